import asideCss from "../../kit/aside.css";
import {
  type Control,
  type Count,
  choice,
  defineDemo,
  number,
  numbers,
  type Run,
  range,
  type Stage,
  TERMS,
  toggle,
} from "../../player/index.ts";
import { ASKING, MEASURING } from "./derivation.ts";
import { deriveGrid } from "./grid.ts";
import panelCss from "./panel.css";
import { type Board, boardPanel, MOST_PREDICTED } from "./panel.ts";
import { COVER, deriveRay } from "./ray.ts";
import { ABOUT, RAY, REFERENCE, WORDS } from "./words.ts";

const SIZES = [16, 32, 64, 128, 256, 512, 1024];
const objects: Control<number> = {
  ...range({ en: "Objects", tr: "Nesne sayısı" }, { min: 16, max: 1024, value: 64, stops: SIZES }),
  expected: { en: "a power of two from 16 to 1024", tr: "16 ile 1024 arasında, ikinin kuvveti olan bir sayı" },
  limit: (given) => SIZES.find((size) => given < 1.5 * size) ?? 1024,
};

const controls = {
  balls: range({ en: "Balls", tr: "Top sayısı" }, { min: 100, max: 1500, step: 50, value: 300 }),
  "cell-size": range(TERMS.cellSize, { min: 10, max: 160, step: 5, value: 40 }),
  objects,
  density: choice(
    { en: "Density", tr: "Yoğunluk" },
    { sparse: { en: "Sparse", tr: "Seyrek" }, dense: { en: "Dense", tr: "Yoğun" } },
  ),
  wait: toggle({ en: "Wait for a prediction", tr: "Tahmini bekle" }, { value: true, live: true }),
  prediction: number({ min: 0, max: MOST_PREDICTED, value: 0, live: true }),
  "predicted-for": numbers([], { length: 3 }),
};

function start(stage: Stage<typeof controls>): Run {
  const { settings } = stage;
  const derivation =
    stage.scene === "ray"
      ? deriveRay(stage, settings.objects, COVER[settings.density])
      : deriveGrid(stage, settings.balls, settings["cell-size"]);
  const question = [...derivation.question, stage.seed];
  let board: Board;

  function predict(tests: number): void {
    stage.set("predicted-for", question);
    stage.set("prediction", tests);
    stage.finishSteps(MEASURING);
  }

  return {
    panel: () => boardPanel(stage, () => board, predict),
    draw(pen) {
      const isCurrent = settings["predicted-for"].every((value, at) => value === question[at]);
      const prediction = (isCurrent && settings.prediction) || null;
      const isOpen = prediction !== null || !settings.wait || stage.guess === "revealed";
      const taken = stage.step(isOpen ? derivation.steps : ASKING);
      const step = taken ?? (isOpen && stage.guess !== "asking" ? MEASURING : ASKING);
      const { lines, estimate, exact, measured, ...report } = derivation.show(pen, step);
      board = { lines, written: step, isAsking: step === ASKING && prediction === null };

      const isMeasured = step >= MEASURING;
      const results: Count[] = [{ label: WORDS.estimate, value: estimate }, exact, { ...measured, color: "green" }];
      // The later steps are about other numbers than the prediction was.
      const predicted = prediction && step <= MEASURING ? [{ label: WORDS.prediction, value: prediction }] : [];
      const [shownEstimate, shownExact, tests] = results.map(({ value }) => (isMeasured ? value : null));
      return {
        ...report,
        readout: { prediction, estimate: shownEstimate, exact: shownExact, tests },
        counts: [...predicted, ...results.map((count) => (isMeasured ? count : { ...count, value: "?" }))],
        question: report.sentence,
      };
    },
  };
}

export const formula = defineDemo({
  name: "formula",
  group: "exercises",
  ...ABOUT,
  snippet: `import { Grid } from "spacepart";

const xy = Array.from({ length: 100 }, (_, at) => [at % 10, Math.floor(at / 10)]).flat();
const grid = new Grid({ cellSize: 1, bounds: { minX: 0, minY: 0, maxX: 10, maxY: 10 } });
grid.loadPoints(xy).countPairs();
const k = (100 * 1 ** 2) / (10 * 10);
(9 * k * 100) / 2; // => 450
grid.stats.itemsTested; // => 342`,
  reference: REFERENCE,
  controls,
  main: ["balls", "cell-size"],
  scenes: {
    grid: { label: { en: "Pairs in a grid", tr: "Izgarada çiftler" }, show: ["balls", "cell-size", "wait"] },
    ray: {
      label: { en: "A ray in a BVH", tr: "BVH’de bir ışın" },
      description: RAY.description,
      show: ["objects", "density", "wait"],
      main: ["objects", "density"],
    },
  },
  presets: [
    { label: { en: "Derive it", tr: "Formülü türetin" }, values: { prediction: 0 }, step: 0 },
    { label: { en: "600 balls", tr: "600 top" }, scene: "grid", values: { balls: 600 } },
    { label: { en: "Cell size 160", tr: "Hücre boyu 160" }, scene: "grid", values: { "cell-size": 160 } },
    { label: { en: "1,024 objects", tr: "1.024 nesne" }, scene: "ray", values: { objects: 1024 } },
  ],
  pointer: { x: 380, y: 180 },
  css: asideCss + panelCss,
  start,
});
