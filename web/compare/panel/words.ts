import type { Text } from "../../player/index.ts";

export const PANEL = {
  results: { en: "Tests and times of each structure", tr: "Her yapının test sayıları ve süreleri" },
  pairTests: { en: "Pair tests", tr: "Çift testi" },
  searchTests: { en: "Search tests", tr: "Arama testi" },
  buildMs: { en: "Build ms", tr: "Kurma ms" },
  pairsMs: { en: "Pairs ms", tr: "Çiftler ms" },
  searchesMs: { en: "Search ms", tr: "Arama ms" },
  totalMs: { en: "Total ms", tr: "Toplam ms" },
  same: { en: "Agrees", tr: "Tutarlı" },
  pairsFound: { en: "Pairs found", tr: "Bulunan çift" },
  note: { en: "Note", tr: "Not" },
  yes: { en: "yes", tr: "evet" },
  no: { en: "no", tr: "hayır" },
  skipped: { en: "skipped", tr: "atlandı" },
  tooSlow: { en: "skipped where it would take too long", tr: "çok uzun sürecek işler atlandı" },
  unmeasured: { en: "not timed", tr: "süre ölçülmedi" },
  skippedNote: {
    en: "Skipped where it would take too long on this data: {names}.",
    tr: "Bu veride çok uzun süreceği için atlananlar: {names}.",
  },
  noWorker: {
    en: "This page does not allow background workers, so more is skipped than usual.",
    tr: "Bu sayfa arka plan iş parçacıklarına izin vermediği için her zamankinden çok iş atlanıyor.",
  },
  method: {
    en: "One build, all pairs and {searches} searches, timed on this device.",
    tr: "Yapıyı bir kez kurma, bütün çiftler ve {searches} arama; süreler bu cihazda ölçüldü.",
  },
  save: { en: "Save as CSV", tr: "CSV olarak kaydet" },
  again: { en: "Measure again", tr: "Yeniden ölç" },
  cancel: { en: "Cancel", tr: "İptal" },
} satisfies Record<string, Text>;
