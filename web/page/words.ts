import type { Group } from "../player/demo.ts";
import type { Text } from "../player/words.ts";

export const WORDS = {
  headline: { en: "Who is near me?", tr: "Yakınımda kim var?" },
  lead: {
    en: "Spatial partitioning, live. Every cell, node and count here comes from the same C code that answers the queries.",
    tr: "Uzaysal bölümleme, canlı. Buradaki her hücre, düğüm ve sayı, sorguları yanıtlayan C kodunun kendisinden geliyor.",
  },
  contents: { en: "Demos", tr: "Demolar" },
  allDemos: { en: "All demos", tr: "Bütün demolar" },
  slides: { en: "Slides", tr: "Slaytlar" },
  ownPage: { en: "Own page", tr: "Kendi sayfası" },
  code: { en: "The same in JavaScript", tr: "Aynısı JavaScript ile" },
  light: { en: "Light", tr: "Açık" },
  dark: { en: "Dark", tr: "Koyu" },
  otherLanguage: { en: "Türkçe", tr: "English" },
  footer: {
    en: "This page is one file and works offline. To put a demo on a slide, set it up and press “Take away”.",
    tr: "Bu sayfa tek bir dosyadır ve çevrimdışı çalışır. Bir demoyu slayda koymak için ayarlayıp “Dışa aktar”a basın.",
  },
} satisfies Record<string, Text>;

/** In the lecture's order. */
export const GROUPS: Record<Group, Text> = {
  main: { en: "Start here", tr: "Buradan başlayın" },
  grids: { en: "More on grids", tr: "Izgaralar" },
  trees: { en: "More on trees", tr: "Ağaçlar" },
  choosing: { en: "Choosing and measuring", tr: "Seçmek ve ölçmek" },
  exercises: { en: "Your turn", tr: "Sıra sizde" },
  collision: { en: "Collision", tr: "Çarpışma" },
  placement: { en: "Placement", tr: "Yerleştirme" },
};
