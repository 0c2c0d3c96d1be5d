import { defineDemo } from "../player/index.ts";
import { controls } from "./controls.ts";
import css from "./panel/panel.css";
import { start } from "./run.ts";

const show = ["structure", "objects", "radius"];
const OWN_DATA = { en: "Your own data", tr: "Kendi veriniz" };

export const compare = defineDemo({
  name: "compare",
  group: "choosing",
  title: { en: "Which structure?", tr: "Hangi yapı?" },
  summary: {
    en: "Measure before you choose. One scene goes through every structure: the answers are the same, and the work is not. Drop in a file of your own points or boxes to see what suits them.",
    tr: "Seçmeden önce ölçün. Aynı sahne bütün yapılardan geçer: yanıtlar aynıdır, harcanan emek değil. Kendi nokta ya da kutu dosyanızı bırakın, ona hangi yapının uyduğunu görün.",
  },
  description: {
    en: "Points or boxes under the cells or nodes of the chosen structure. A circle round the pointer is a query. A table of results follows.",
    tr: "Seçilen yapının hücreleri ya da düğümleri altında noktalar veya kutular. İmlecin çevresindeki çember bir sorgu. Ardından sonuç tablosu geliyor.",
  },
  hint: {
    en: "The circle follows the pointer. Scroll or pinch to zoom, and drag to pan. Drop or paste a file to open it.",
    tr: "Çember imleci izler. Tekerlekle ya da iki parmakla yakınlaştırın, sürükleyerek kaydırın. Açmak istediğiniz dosyayı bırakın ya da yapıştırın.",
  },
  snippet: `import { BruteForce, Bvh, SpatialHash } from "spacepart";

const boxes = [0, 0, 2, 2,  1, 1, 3, 3,  50, 0, 52, 2,  90, 9, 92, 11];
const indexes = [new BruteForce(), new SpatialHash({ cellSize: 4 }), new Bvh()];
indexes.map((index) => index.loadBoxes(boxes).countPairs()); // => [1, 1, 1]
indexes[0].stats.itemsTested; // => 6
indexes[1].stats.itemsTested; // => 1`,
  controls,
  scenes: {
    uniform: { label: { en: "Uniform", tr: "Düzgün dağılım" }, values: { structure: "grid" }, show },
    clustered: { label: { en: "Clustered", tr: "Kümeli" }, values: { structure: "quadtree" }, show },
    mixed: { label: { en: "Mixed sizes", tr: "Karışık boyutlar" }, values: { structure: "bvh" }, show },
    file: { label: OWN_DATA, values: { structure: "quadtree" }, show: ["structure", "fit", "radius"] },
  },
  presets: [
    {
      label: { en: "Clusters crowd a grid", tr: "Kümeler ızgarayı tıkar" },
      scene: "clustered",
      values: { structure: "grid" },
    },
    { label: { en: "A boss among bullets", tr: "Mermilerin arasında bir dev" }, scene: "mixed" },
    { label: { en: "Only 100 objects", tr: "Yalnızca 100 nesne" }, values: { objects: 100 } },
    { label: { en: "100,000 objects", tr: "100.000 nesne" }, values: { objects: 100_000, structure: "quadtree" } },
    { label: OWN_DATA, scene: "file" },
  ],
  pointer: { x: 415, y: 150 },
  css,
  start,
});
