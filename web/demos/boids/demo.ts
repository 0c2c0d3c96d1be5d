import { defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { start } from "./run.ts";

export const boids = defineDemo({
  name: "boids",
  group: "choosing",
  title: { en: "Boids and the cell size", tr: "Kuş sürüsü ve hücre boyu" },
  summary: {
    en: "Every boid needs its neighbours in every frame. How large should the cells be? Measure it, and hold the result against the formula.",
    tr: "Her kuş (boid) her karede komşularını bilmek zorunda. Hücreler ne kadar büyük olmalı? Ölçün ve sonucu formülle karşılaştırın.",
  },
  description: {
    en: "Boids fly over a grid. Beside them, a plot shows the measured pair tests and the formula’s, both rising with the square of the cell size.",
    tr: "Kuşlar bir ızgaranın üzerinde uçuyor. Yandaki grafikte ölçülen çift testi de formülün verdiği de hücre boyunun karesiyle artıyor.",
  },
  hint: {
    en: "Point anywhere to see what a boid there would see.",
    tr: "Bir kuşun neyi gördüğünü görmek için imleci gezdirin.",
  },
  snippet: `import { Grid } from "spacepart";

// Circles of half the sight touch when two boids see each other.
const bounds = { minX: 0, minY: 0, maxX: 480, maxY: 340 };
const sky = new Grid({ cellSize: 12, bounds });
sky.loadCircles([100, 100, 6,  110, 104, 6,  300, 200, 6]);
[...sky.pairs()]; // => [0, 1]`,
  controls,
  scenes: {
    flocking: { label: { en: "Flocking", tr: "Sürü hâlinde" } },
    uniform: { label: { en: "Evenly spread", tr: "Düzgün dağılmış" } },
  },
  presets: [
    { label: { en: "Cells as wide as the sight", tr: "Hücre, görüş kadar" }, values: { "cell-size": 12 } },
    { label: { en: "Cell size 60", tr: "Hücre boyu 60" }, values: { "cell-size": 60 } },
    { label: { en: "Where the formula holds", tr: "Formülün tuttuğu yer" }, scene: "uniform" },
    { label: { en: "4,000 boids", tr: "4.000 kuş" }, values: { boids: 4000 } },
  ],
  pointer: { x: 250, y: 170 },
  start,
});
