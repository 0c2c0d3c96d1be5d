import asideCss from "../../kit/aside.css";
import { defineDemo, type Run, range, type Stage, TERMS } from "../../player/index.ts";
import { costOf, GRID, gridStorage, ITEM_STOPS, itemsOf, meanCosts, newIndexes, treeStorage } from "./contest.ts";
import { drawPanel, queryAt } from "./draw.ts";
import { PLOT_CSS, plotPanel } from "./plot.ts";
import { ABOUT, CONTENDERS, LEGEND, verdictHere, verdictOnAverage, WORDS } from "./words.ts";

const controls = {
  items: range({ en: "Items", tr: "Nesne sayısı" }, { min: 50, max: 1600, value: 400, stops: ITEM_STOPS }),
  "cell-size": range(TERMS.cellSize, { min: 6, max: 80, value: 30, stops: [6, 10, 15, 20, 30, 40, 60, 80] }),
  radius: range(TERMS.radius, { min: 2, max: 30, value: 4 }),
};

function start(stage: Stage<typeof controls>): Run {
  const { items: count, radius } = stage.settings;
  const all = itemsOf(stage.scene, stage.random);
  const items = all.slice(0, count);
  const indexes = newIndexes(stage.settings["cell-size"]).map(stage.own);
  const measure = (n: number) => ({ n, means: meanCosts(indexes, all.slice(0, n), radius) });
  const others = ITEM_STOPS.filter((n) => n !== count).map(measure);
  // Last, so that the indexes are left holding the items that are drawn.
  const shown = measure(count);
  const curve = [...others, shown]
    .sort((a, b) => a.n - b.n)
    .map(({ n, means }) => [n, ...means.map(({ tests }) => tests)]);
  const stored = indexes.slice(0, -1).map((index, at) => (at === GRID ? gridStorage : treeStorage)(index));

  return {
    panel: () => plotPanel(stage, curve, count),
    draw(pen) {
      const at = queryAt(stage.pointer);
      const searches = indexes.map((index) => {
        const { result: cost, steps } = index.trace(() => costOf(index, [at], radius));
        return { cost, steps };
      });
      const costs = searches.map(({ cost }) => cost);
      for (const [which, storage] of stored.entries()) {
        const search = stage.guess === "asking" ? undefined : searches[which];
        drawPanel(pen, stage, which, { items, storage, circle: [at.x, at.y, radius], search });
      }
      const [gridTests, quadtreeTests, bvhTests, bruteForceTests] = costs.map(({ tests }) => tests);
      return {
        readout: { gridTests, quadtreeTests, bvhTests, bruteForceTests, curve },
        counts: CONTENDERS.map(({ label, color }, which) => ({ label, color, value: costs[which].tests })),
        legend: LEGEND,
        sentence: `${verdictOnAverage(stage, shown.means, stored)} ${verdictHere(stage, costs)}`,
        question: stage.say(WORDS.question),
      };
    },
  };
}

export const sideBySide = defineDemo({
  name: "side-by-side",
  group: "choosing",
  ...ABOUT,
  snippet: `import { Bvh } from "spacepart";

const bvh = new Bvh().loadPoints([0, 0,  1, 1,  8, 8,  9, 9]);
bvh.searchCircle(0, 0, 1); // => [0]
const { nodesEntered, nodesPruned, itemsTested } = bvh.stats;
nodesEntered + nodesPruned + itemsTested; // => 5`,
  controls,
  main: ["scene", "items", "cell-size"],
  scenes: {
    uniform: { label: { en: "Uniform", tr: "Düzgün" } },
    clustered: { label: { en: "Clustered", tr: "Kümeli" } },
    mixed: {
      label: { en: "Mixed sizes", tr: "Karışık boy" },
      values: { "cell-size": 80 },
      pointer: { x: 335, y: 215 },
    },
  },
  presets: [
    { label: { en: "Clusters", tr: "Kümeler" }, scene: "clustered", values: { "cell-size": 30 } },
    {
      label: { en: "Clusters, tiny cells", tr: "Kümeler, küçük hücre" },
      scene: "clustered",
      values: { "cell-size": 6 },
    },
    { label: { en: "Mixed, large cells", tr: "Karışık, büyük hücre" }, scene: "mixed", values: { "cell-size": 80 } },
    { label: { en: "Mixed, tiny cells", tr: "Karışık, küçük hücre" }, scene: "mixed", values: { "cell-size": 6 } },
  ],
  pointer: { x: 400, y: 98 },
  css: asideCss + PLOT_CSS,
  start,
});
