import type { Group } from "../../player/demo.ts";
import type { Text } from "../../player/words.ts";

export const WORDS = {
  title: { en: "Who is near me?", tr: "Yakınımda kim var?" },
  contents: { en: "Contents", tr: "İçindekiler" },
  tally: { en: "{passed} of {all} done", tr: "{passed} / {all} tamam" },
  overview: {
    en: "The {core} numbered chapters are the main path, and take about {minutes} minutes. The other {deeper} are optional. All times are estimates.",
    tr: "Temel bölümler numaralıdır. Bu {core} bölüm toplam yaklaşık {minutes} dakika sürer. Öteki {deeper} bölüm, derinleşmek isteyenler içindir. Süreler tahminidir.",
  },
  minutes: { en: "{minutes} min", tr: "{minutes} dk" },
  partMinutes: { en: "{minutes} min, plus {more} min of optional chapters", tr: "{minutes} dk; ek bölümler {more} dk" },
  goDeeper: { en: "Go deeper", tr: "Derinleşmek için" },
  deeperChapter: { en: "Optional", tr: "Ek bölüm" },
  endOfCore: { en: "The main path ends here. To go deeper:", tr: "Temel bölümler burada bitiyor. Derinleşmek için:" },
  backToCore: { en: "Back to the main path", tr: "Temel bölümlere dön" },
  backTo: { en: "Back to “{title}”", tr: "“{title}” bölümüne dön" },
  visitAll: { en: "Include the optional chapters in “Next”", tr: "“Sonraki” düğmesi ek bölümleri atlamasın" },
  forget: { en: "Clear my progress", tr: "İlerlememi sil" },
  cleared: { en: "Your progress has been cleared.", tr: "İlerlemeniz silindi." },
  undo: { en: "Undo", tr: "Geri al" },
  prev: { en: "Previous", tr: "Önceki" },
  next: { en: "Next", tr: "Sonraki" },
  inGames: { en: "In games:", tr: "Oyunlarda:" },
  check: { en: "Check yourself", tr: "Kendinizi sınayın" },
  passed: { en: "done", tr: "tamam" },
  right: { en: "Right.", tr: "Doğru." },
  wrong: { en: "Not quite.", tr: "Doğru değil." },
  run: { en: "Run", tr: "Çalıştır" },
  stop: { en: "Stop", tr: "Durdur" },
  save: { en: "Save as one file", tr: "Tek dosya olarak kaydet" },
  noAnchor: {
    en: "There is no chapter or demo named “{name}”.",
    tr: "“{name}” adında bir bölüm ya da demo yok.",
  },
  demos: { en: "All demos", tr: "Demolar" },
  allDemos: { en: "All demos", tr: "Bütün demolar" },
  galleryLead: {
    en: "Every cell, node and count in these demos comes from the library itself, whose core is written in C.",
    tr: "Demolardaki her hücre, düğüm ve sayı, çekirdeği C ile yazılmış olan kütüphanenin kendisinden gelir.",
  },
  slides: { en: "Slides", tr: "Slaytlar" },
  ownPage: { en: "Open this demo on its own page", tr: "Bu demoyu ayrı sayfada aç" },
  code: { en: "How to do this with the library", tr: "Kütüphaneyle nasıl yapılır?" },
  light: { en: "Light", tr: "Açık" },
  dark: { en: "Dark", tr: "Koyu" },
  languageName: { en: "English", tr: "Türkçe" },
  footer: {
    en: "This page is one file and works offline. To put a demo on a slide, set it up on its own page and press “Export”.",
    tr: "Bu sayfa tek bir dosyadır ve çevrimdışı çalışır. Bir demoyu slayda koymak için ayrı sayfada açıp ayarlayın ve “Dışa aktar”a basın.",
  },
} satisfies Record<string, Text>;

/** In the lecture's order. */
export const GROUPS: Record<Group, Text> = {
  main: { en: "The three main structures", tr: "Üç ana yapı" },
  grids: { en: "More on grids", tr: "Izgaralar" },
  trees: { en: "More on trees", tr: "Ağaçlar" },
  choosing: { en: "Choosing and measuring", tr: "Seçmek ve ölçmek" },
  exercises: { en: "Your turn", tr: "Sıra sizde" },
  collision: { en: "Collision", tr: "Çarpışma" },
  placement: { en: "Placement", tr: "Yerleştirme" },
  examples: { en: "Programs to copy", tr: "Kopyalanacak programlar" },
};
