import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  examined: { en: "{|point|points} examined", tr: "incelenen nokta" },
  found: { en: "found", tr: "bulunan" },
  top: { en: "top", tr: "üstten" },
  front: { en: "front", tr: "önden" },
  summary: {
    en: "{pruned|cube|cubes} out of the sphere’s reach stayed closed. {examined} of {points} points had to be examined to find the {found} inside.",
    tr: "Kürenin ulaşamadığı {pruned} küp hiç açılmadı. İçerideki {found} noktayı bulmak için {points} noktadan {examined} tanesi incelendi.",
  },
  question: {
    en: "The cube holds {points} points. How many must the query examine?",
    tr: "Küpte {points} nokta var. Sorgu bunlardan kaçını incelemek zorunda?",
  },
  start: {
    en: "Which of the {points} points lie in the sphere? The search starts at the whole cube.",
    tr: "{points} noktadan hangileri kürenin içinde? Arama küpün tamamından başlar.",
  },
  enter: {
    en: "The sphere reaches this cube, {side} wide: open it.",
    tr: "Küre, kenarı {side} olan bu küpe ulaşıyor: küpü aç.",
  },
  prune: {
    en: "The sphere does not reach this cube, {side} wide: prune it, with all that it holds.",
    tr: "Küre, kenarı {side} olan bu küpe ulaşmıyor: küpü içindekilerle birlikte buda.",
  },
  inside: { en: "Point #{id} is in the sphere: found.", tr: "#{id} noktası kürenin içinde: bulundu." },
  outside: { en: "Point #{id} is outside the sphere.", tr: "#{id} noktası kürenin dışında." },
} satisfies Record<string, Text>;

export const LEGEND = {
  skipped: { label: { en: "skipped", tr: "atlanan" }, mark: "square", color: "grey" },
  opened: { label: { en: "opened leaf", tr: "açılan yaprak" }, mark: "frame", color: "amber" },
  examined: { label: { en: "examined", tr: "incelenen" }, mark: "diamond", color: "amber" },
  found: { label: { en: "inside", tr: "içeride" }, mark: "target", color: "green" },
} satisfies Record<string, LegendEntry>;
