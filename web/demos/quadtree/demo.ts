import { defineDemo, range, TERMS } from "../../player/index.ts";
import { CAPACITY, controls } from "./controls.ts";
import { start } from "./run.ts";

const CIRCLE_CONTROLS = ["capacity", "radius", "phase", "tree"];
const FIVE_CLICKS = [
  [250, 110],
  [290, 140],
  [240, 150],
  [300, 100],
  [200, 125],
].map(([x, y]) => ({ x, y }));

export const quadtree = defineDemo({
  name: "quadtree",
  group: "main",
  title: { en: "Quadtree", tr: "Dörtlü ağaç" },
  summary: {
    en: "Which points lie in the circle? A square splits in four when it gets too full, so crowds get small squares. A query skips every branch that the circle cannot reach.",
    tr: "Hangi noktalar çemberin içinde? Dolan kare dörde bölünür; böylece kalabalık yerlerde kareler küçülür. Sorgu, çemberin ulaşamadığı her dalı budar.",
  },
  description: {
    en: "Points in a rectangle that is split into ever smaller squares where they crowd. A circle round the pointer is the query.",
    tr: "Noktaların sıklaştığı yerde gitgide küçülen karelere bölünmüş bir dikdörtgen. İmlecin çevresindeki çember sorguyu gösteriyor.",
  },
  hint: {
    en: "The circle follows the pointer. Click to add a point.",
    tr: "Çember imleci izler. Nokta eklemek için tıklayın.",
  },
  snippet: `import { Quadtree } from "spacepart";

const bounds = { minX: 0, minY: 0, maxX: 8, maxY: 8 };
const tree = new Quadtree({ bounds, capacity: 2 });
tree.loadPoints([1, 1,  6, 2,  2, 6,  1, 3,  3, 1,  7, 7]);
tree.searchCircle(7, 1, 1.5); // => [1]
tree.stats; // => { nodesEntered: 2, nodesPruned: 3, itemsTested: 1 }`,
  controls,
  scenes: {
    mixed: { label: { en: "Mixed", tr: "Karışık" } },
    "six-points": {
      label: { en: "Six points", tr: "Altı nokta" },
      values: { capacity: 2, tree: true },
      controls: { radius: range(TERMS.radius, { min: 0.5, max: 4, step: 0.1, value: 1.5, live: true }) },
      show: CIRCLE_CONTROLS,
      pointer: { x: 315, y: 59.75 },
    },
    heap: { label: { en: "One heap", tr: "Tek yığın" }, pointer: { x: 480, y: 140 } },
    stars: {
      label: { en: "10,000 stars", tr: "10.000 yıldız" },
      controls: { capacity: range(CAPACITY, { min: 1, max: 64, value: 16 }) },
      show: ["capacity"],
      description: {
        en: "Ten thousand stars in clusters, under the squares of a quadtree. A box selects some of them.",
        tr: "Dörtlü ağacın kareleri altında, kümeler hâlinde on bin yıldız. Bir kutu bunların bir kısmını seçiyor.",
      },
      hint: {
        en: "Drag to select. Scroll or pinch to zoom; pan with Shift and drag, or with two fingers.",
        tr: "Seçmek için sürükleyin. Tekerlekle ya da iki parmakla yakınlaştırın; Shift ile sürükleyerek ya da iki parmakla kaydırın.",
      },
    },
  },
  presets: [
    {
      label: { en: "Five clicks", tr: "Beş tıklama" },
      values: { add: ["clear", ...FIVE_CLICKS], phase: "build" },
      step: 5,
    },
    { label: { en: "Empty space", tr: "Boş bölge" }, aim: { x: 90, y: 260 } },
    { label: { en: "Capacity 1", tr: "Kapasite 1" }, values: { capacity: 1 } },
    { label: { en: "Capacity 10", tr: "Kapasite 10" }, values: { capacity: 10 } },
    { label: { en: "Several clusters", tr: "Birkaç küme" }, values: { add: ["clustered", "clustered", "clustered"] } },
    { label: { en: "Worked example", tr: "Çözümlü örnek" }, scene: "six-points", step: 0 },
    { label: { en: "10,000 stars", tr: "10.000 yıldız" }, scene: "stars" },
  ],
  pointer: { x: 440, y: 160 },
  start,
});
