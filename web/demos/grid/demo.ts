import { defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { start } from "./run.ts";

export const grid = defineDemo({
  name: "grid",
  group: "main",
  title: { en: "Uniform grid", tr: "Düzgün ızgara" },
  summary: {
    en: "Which balls touch? Brute force tests every pair. A grid files each ball in a cell and tests it only against the 3 × 3 cells round it.",
    tr: "Hangi toplar birbirine değiyor? Kaba kuvvet her çifti test eder. Izgara her topu bir hücreye yazar ve onu yalnızca çevresindeki 3 × 3 hücreyle karşılaştırır.",
  },
  description: {
    en: "Balls bounce in a box divided into square cells. A frame marks the 3 by 3 cells round the pointer.",
    tr: "Toplar kare hücrelere bölünmüş bir kutuda sekiyor. Bir çerçeve, imlecin çevresindeki 3’e 3 hücreyi gösteriyor.",
  },
  hint: { en: "Point anywhere to see the candidates there.", tr: "Adayları görmek için imleci gezdirin." },
  snippet: `import { Grid } from "spacepart";

const bounds = { minX: 0, minY: 0, maxX: 720, maxY: 340 };
const grid = new Grid({ cellSize: 40, bounds });
grid.loadCircles([20, 20, 5,  28, 20, 5,  60, 30, 5,  600, 300, 5]);
[...grid.pairs()]; // => [0, 1]
grid.stats.itemsTested; // => 3`,
  controls,
  scenes: {
    scattered: { label: { en: "Scattered", tr: "Dağınık" } },
    "big-balls": {
      label: { en: "Larger than a cell", tr: "Hücreden büyük" },
      values: { balls: 50, "cell-size": 20 },
    },
    heap: { label: { en: "One heap", tr: "Tek yığın" } },
  },
  presets: [
    { label: { en: "Brute force, 300", tr: "Kaba kuvvet, 300" }, values: { method: "brute" } },
    { label: { en: "Brute force, 600", tr: "Kaba kuvvet, 600" }, values: { method: "brute", balls: 600 } },
    { label: { en: "Brute force, 1,200", tr: "Kaba kuvvet, 1.200" }, values: { method: "brute", balls: 1200 } },
    { label: { en: "Grid, 1,200", tr: "Izgara, 1.200" }, values: { balls: 1200 } },
    { label: { en: "Cell size 160", tr: "Hücre boyu 160" }, values: { "cell-size": 160 } },
    { label: { en: "Cell size 10", tr: "Hücre boyu 10" }, values: { "cell-size": 10 } },
    { label: { en: "In a crowd", tr: "Kalabalığın içinde" }, values: { balls: 1500 } },
    { label: { en: "Guess the count", tr: "Sayıyı tahmin edin" }, guess: true },
  ],
  main: ["method", "balls", "cell-size"],
  pointer: { x: 380, y: 180 },
  start,
});
