import type { Text } from "../../player/words.ts";

export const WORDS = {
  sentence: {
    en: "Each structure finds the points in the circle without testing all {dots} points.",
    tr: "Üç yapı da dairedeki noktaları, {dots} noktanın hepsini test etmeden buluyor.",
  },
  grid: { en: "Grid", tr: "Izgara" },
  quadtree: { en: "Quadtree", tr: "Dörtlü ağaç" },
  bvh: { en: "BVH", tr: "BVH" },
  gridIdea: { en: "Cells of one size", tr: "Eşit büyüklükte hücreler" },
  quadtreeIdea: { en: "A tree that splits crowded areas", tr: "Kalabalık yerleri bölen bir ağaç" },
  bvhIdea: { en: "A hierarchy of bounding boxes", tr: "İç içe sınırlayıcı kutular" },
  tested: { en: "{count} tested", tr: "{count} test edildi" },
  found: { en: "{count} found", tr: "{count} bulundu" },

  learn: { en: "Learn how they work", tr: "Nasıl çalıştıklarını öğrenin" },
  learnText: {
    en: "Go from brute force to your own program in {chapters} chapters, or about {minutes} minutes.",
    tr: "Kaba kuvvetle başlayın, {chapters} bölümün sonunda kendi programınızı yazın. Toplam süre yaklaşık {minutes} dakika.",
  },
  start: { en: "Start at chapter 1", tr: "1. bölümden başla" },
  resume: { en: "Continue: {title}", tr: "Devam et: {title}" },
  present: { en: "Put it on a slide", tr: "Slayda koyun" },
  presentText: {
    en: "Each demo is one HTML tag. It works offline, and your presentation remote steps through it.",
    tr: "Her demo tek bir HTML etiketidir. Çevrimdışı çalışır, sunum kumandanızla ilerler.",
  },
  deck: { en: "Open the example deck", tr: "Örnek sunumu aç" },
  program: { en: "Use it in a program", tr: "Programınızda kullanın" },
  programText: {
    en: "The code behind these pictures is a JavaScript library with no dependencies.",
    tr: "Bu resimlerin arkasındaki kod, bağımlılığı olmayan bir JavaScript kütüphanesidir.",
  },
  example: { en: "See a game that uses it", tr: "Örnek oyunu gör" },
} satisfies Record<string, Text>;
