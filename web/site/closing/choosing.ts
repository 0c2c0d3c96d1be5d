import type { Table } from "./table.ts";

export const CHOOSING: Table = {
  title: { en: "Which one?", tr: "Hangisi?" },
  advice: {
    en: "Start with a grid, and measure before you change.",
    tr: "Izgarayla başlayın; değiştirmeden önce ölçün.",
  },
  columns: [
    { en: "Best at", tr: "En iyi olduğu iş" },
    { en: "Weakness", tr: "Zayıf yanı" },
    { en: "In games", tr: "Oyunlarda" },
  ],
  rows: [
    [
      { en: "Grid, spatial hash", tr: "Izgara, uzaysal hash" },
      { en: "many moving things of similar size", tr: "benzer boyda, hareketli çok nesne" },
      { en: "mixed sizes; a crowd in one cell", tr: "karışık boylar; tek hücrede yığılma" },
      { en: "DOOM’s blockmap, Minecraft’s chunks", tr: "DOOM’un blockmap’i, Minecraft’ın chunk’ları" },
    ],
    [
      { en: "Quadtree", tr: "Dörtlü ağaç" },
      { en: "clusters in a mostly empty world", tr: "çoğu boş bir dünyada kümeler" },
      { en: "large things that lie across its lines", tr: "çizgilerine denk gelen büyük nesneler" },
      { en: "terrain detail, map tiles", tr: "arazi ayrıntısı, harita karoları" },
    ],
    [
      { en: "kd-tree", tr: "kd-ağacı" },
      { en: "the nearest of many static points", tr: "sabit noktalar arasında en yakını bulmak" },
      { en: "a move means building it again", tr: "her harekette yeniden kurulması" },
      { en: "finding the nearest waypoint", tr: "en yakın yol noktasını bulmak" },
    ],
    [
      { en: "BVH", tr: "BVH" },
      { en: "rays, and things of mixed sizes", tr: "ışınlar ve karışık boyda nesneler" },
      { en: "upkeep when everything moves far", tr: "her şey çok yer değiştirince bakımı" },
      { en: "Titanfall’s collisions, Box2D", tr: "Titanfall’un çarpışmaları, Box2D" },
    ],
    [
      { en: "Sweep and prune", tr: "Sweep and prune (süpür ve buda)" },
      { en: "all pairs in a scene that changes little", tr: "az değişen bir sahnede bütün çiftler" },
      { en: "things piled up on its axis", tr: "ekseninde yığılan nesneler" },
      { en: "physics engines’ broad phase", tr: "fizik motorlarının geniş aşaması" },
    ],
  ],
};
