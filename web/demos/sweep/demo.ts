import { defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { start } from "./run.ts";

export const sweep = defineDemo({
  name: "sweep",
  group: "trees",
  title: { en: "Sweep and prune", tr: "Süpür ve buda" },
  summary: {
    en: "Boxes can touch only if their shadows on an axis overlap. Sort the shadows, sweep along them, and test just those that are open together.",
    tr: "İki kutu ancak bir eksendeki gölgeleri çakışıyorsa birbirine değebilir. Gölgeleri sırala, eksen boyunca süpür ve yalnızca aynı anda açık olanları test et.",
  },
  description: {
    en: "Drifting boxes, with their intervals on x below them and on y to their right. A line crosses the boxes of the active set.",
    tr: "Süzülen kutular; x aralıkları altta, y aralıkları sağda. Bir çizgi etkin kümedeki kutuları kesiyor.",
  },
  hint: { en: "The sweep line follows the pointer.", tr: "Süpürme çizgisi imleci izler." },
  snippet: `import { SweepAndPrune } from "spacepart";

const sweep = new SweepAndPrune({ axis: "x" });
sweep.loadBoxes([0, 0, 4, 2,  3, 1, 6, 3,  5, 8, 7, 9,  20, 0, 22, 2]);
[...sweep.pairs()]; // => [0, 1]
sweep.stats.itemsTested; // => 2`,
  controls,
  scenes: {
    scattered: { label: { en: "Scattered", tr: "Dağınık" } },
    "pile-up": {
      label: { en: "Piled up on x", tr: "x’te yığılmış" },
      values: { boxes: 10 },
      pointer: { x: 310, y: 120 },
    },
  },
  presets: [
    { label: { en: "Box by box", tr: "Kutu kutu" }, step: 0 },
    { label: { en: "40 boxes", tr: "40 kutu" }, values: { boxes: 40 } },
    { label: { en: "The pile-up", tr: "Yığılma" }, scene: "pile-up" },
    { label: { en: "The pile-up along y", tr: "Yığılma, y boyunca" }, scene: "pile-up", values: { axis: "y" } },
  ],
  pointer: { x: 445, y: 120 },
  start,
});
