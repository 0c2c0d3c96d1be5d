import { defineDemo } from "../../player/index.ts";
import { startChunks } from "./chunks.ts";
import { controls } from "./controls.ts";
import { startFloor } from "./floor.ts";
import { startQuery } from "./query.ts";

const WORKED_POINTS = [
  [130, 75],
  [26, 24],
  [49.9, 50],
  [-10, 20],
  [199, 399],
].map(([x, y]) => ({
  label: { en: `(${x}, ${y})`.replace("-", "−"), tr: `(${x}; ${y})`.replace("-", "−").replace(".", ",") },
  values: { point: { x, y } },
}));

export const cells = defineDemo({
  name: "cells",
  group: "grids",
  title: { en: "Which cell?", tr: "Hangi hücre?" },
  summary: {
    en: "Divide by the cell size and round down. That one line finds a point’s cell, turns a circle into a range of cells, and works in a world with no edge.",
    tr: "Hücre boyuna böl ve aşağı yuvarla. Bu tek satır bir noktanın hücresini bulur, çemberi bir hücre aralığına çevirir ve sınırsız bir dünyada da çalışır.",
  },
  description: {
    en: "Numbered cells on both sides of zero, and a point. Frames mark the cells that floor, rounding and truncating give for it.",
    tr: "Sıfırın iki yanında numaralı hücreler ve bir nokta. Çerçeveler tabanın, yuvarlamanın ve kesmenin verdiği hücreleri gösteriyor.",
  },
  hint: {
    en: "Drag the blue point, or click where it should go.",
    tr: "Mavi noktayı sürükleyin ya da gideceği yere tıklayın.",
  },
  snippet: `import { cellOf, SpatialHash } from "spacepart";

cellOf(130, 75, 50); // => [2, 1]
cellOf(-10, 20, 50); // => [-1, 0]

const hash = new SpatialHash({ cellSize: 50 });
hash.loadPoints([130, 75,  60, 60,  -1e6, 1e6]);
hash.searchCircle(120, 80, 30); // => [0]
hash.stats.nodesEntered; // => 6`,
  controls,
  scenes: {
    floor: { label: { en: "A point’s cell", tr: "Noktanın hücresi" }, show: ["cell-size"] },
    query: {
      label: { en: "A circle’s cells", tr: "Çemberin hücreleri" },
      values: { point: { x: 120, y: 80 } },
      show: ["cell-size", "radius"],
      description: {
        en: "Points in numbered cells. The cells that a circle spans are tinted, and the points in them are marked.",
        tr: "Numaralı hücrelerde noktalar. Çemberin yayıldığı hücreler boyalı, içlerindeki noktalar işaretli.",
      },
    },
    chunks: {
      label: { en: "Endless chunks", tr: "Sonsuz dünya" },
      values: { point: { x: -40, y: 24 } },
      show: ["distance"],
      pointer: { x: 560, y: 110 },
      hint: { en: "The player walks towards the pointer.", tr: "Oyuncu imlece doğru yürür." },
      description: {
        en: "A player walks through an endless grid. Chunks with trees load ahead and unload behind.",
        tr: "Oyuncu sonsuz bir ızgarada yürüyor. Ağaçlı parçalar önünde yükleniyor, arkasında bellekten atılıyor.",
      },
    },
  },
  presets: [
    ...WORKED_POINTS,
    { label: { en: "The six-cell query", tr: "Altı hücrelik sorgu" }, scene: "query" },
    {
      label: { en: "A million units away", tr: "Bir milyon birim ötede" },
      scene: "chunks",
      values: { point: { x: 1e6, y: -1e6 } },
    },
  ],
  start(stage) {
    if (stage.scene === "chunks") return startChunks(stage);
    return stage.scene === "query" ? startQuery(stage) : startFloor(stage);
  },
});
