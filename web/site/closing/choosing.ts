import type { Table } from "./table.ts";

export const CHOOSING: Table = {
  title: { en: "Which one?", tr: "Hangisi?" },
  advice: {
    en: "Start with a grid, and measure before you switch to another structure.",
    tr: "Izgarayla başlayın. Başka bir yapıya geçmeden önce ölçüm yapın.",
  },
  columns: [
    { en: "Best at", tr: "En iyi olduğu iş" },
    { en: "Weakness", tr: "Zayıf yanı" },
    { en: "In games", tr: "Oyunlarda" },
  ],
  rows: [
    [
      { en: "Grid, spatial hash", tr: "Izgara, uzaysal hash" },
      { en: "many moving objects of similar size", tr: "benzer boyda çok sayıda hareketli nesne" },
      { en: "mixed sizes, or a crowd in one cell", tr: "farklı boyda nesneler, tek hücrede yığılma" },
      { en: "DOOM’s blockmap, Minecraft’s chunks", tr: "DOOM’un blockmap’i, Minecraft’ın chunk’ları" },
    ],
    [
      { en: "Quadtree", tr: "Dörtlü ağaç" },
      { en: "clusters in a mostly empty world", tr: "çoğu boş bir dünyada kümeler" },
      { en: "large objects that cross dividing lines", tr: "bölme çizgilerine denk gelen büyük nesneler" },
      { en: "terrain detail, map tiles", tr: "arazi ayrıntısı, harita karoları" },
    ],
    [
      { en: "kd-tree", tr: "kd-ağacı" },
      { en: "the nearest of many static points", tr: "sabit noktalar arasında en yakını bulmak" },
      { en: "must be rebuilt when points move", tr: "noktalar hareket edince yeniden kurulur" },
      { en: "finding the nearest waypoint", tr: "en yakın yol noktasını bulmak" },
    ],
    [
      { en: "BVH", tr: "BVH" },
      { en: "rays, and objects of mixed sizes", tr: "ışınlar ve farklı boyda nesneler" },
      { en: "costly to update when everything moves", tr: "her şey hareket edince güncellemesi pahalıdır" },
      { en: "Titanfall’s collisions, Box2D", tr: "Titanfall’un çarpışmaları, Box2D" },
    ],
    [
      { en: "Sweep and prune", tr: "Sweep and prune (süpür ve buda)" },
      { en: "finding overlaps when objects move little", tr: "az değişen bir sahnede çakışmaları bulmak" },
      { en: "many objects that overlap along the sweep axis", tr: "süpürme ekseninde yığılan nesneler" },
      { en: "the broad phase of physics engines", tr: "fizik motorlarının geniş aşaması" },
    ],
  ],
};
