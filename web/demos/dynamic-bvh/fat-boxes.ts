// Movers in fat boxes, beside plots of what each margin costs.

import { drawPlot, HEIGHT, type Pen, type Point, type Run, TERMS, WIDTH } from "../../player/index.ts";
import { testsByBruteForce } from "../shared/counts.ts";
import { pointAt } from "../shared/shapes.ts";
import { CLOSE_UP, FIELD, moversOf, WARM_UP } from "./casts.ts";
import { type DynamicStage, MOST_MARGIN } from "./controls.ts";
import { FLASH_FRAMES, Trial } from "./trial.ts";
import { LEGEND, WORDS } from "./words.ts";

const PLOTTED_MARGINS = [0, 0.5, 1, 2, 3, 5, 7, MOST_MARGIN];
const STEPS = 60;

type Costs = Record<"reinsertions" | "tests", Point>;

const costsOf = (trial: Trial, margin: number): Costs => ({
  reinsertions: { x: margin, y: trial.meanReinsertions },
  tests: { x: margin, y: trial.findPairs().tests },
});

function measureMargins(stage: DynamicStage): Costs[] {
  return PLOTTED_MARGINS.map((margin) => {
    const trial = new Trial(stage, margin);
    const costs = costsOf(trial, margin);
    trial.dispose();
    return costs;
  });
}

function drawPlots(pen: Pen, stage: DynamicStage, curve: Costs[], now: Costs): void {
  for (const [row, cost] of (["reinsertions", "tests"] as const).entries()) {
    drawPlot(pen, {
      area: { minX: FIELD.maxX, minY: (row * HEIGHT) / 2, maxX: WIDTH, maxY: ((row + 1) * HEIGHT) / 2 },
      title: stage.say(row === 0 ? WORDS.reinsertions : WORDS.pairTests),
      xLabel: stage.say(WORDS.margin),
      series: [{ points: curve.map((costs) => costs[cost]), color: row === 0 ? "red" : "blue" }],
      marker: now[cost],
      format: stage.number,
    });
  }
}

function drawMovers(pen: Pen, { movers, leaves }: Trial, isClose: boolean, flashFrames: number): void {
  const resting = leaves.filter(({ age }) => age >= flashFrames).map(({ box }) => box);
  pen.boxes(resting, { stroke: "blue", ...(isClose ? { width: 2 } : { alpha: 0.6 }) });
  for (const { box, before, age } of leaves) {
    if (age >= flashFrames) continue;
    if (isClose) pen.box(before, { stroke: "grey", width: 1.5, dashed: true });
    pen.box(box, { fill: "red", tint: 0.6 * (1 - age / flashFrames), stroke: "red", width: isClose ? 3 : 1.2 });
  }
  pen.boxes(movers.boxes, { fill: "muted" });
  for (let id = 0; isClose && id < movers.count; id++) {
    const { x, y } = pointAt(movers.xy, id);
    pen.label(String(id), x, y, { bold: true });
  }
}

function caption(stage: DynamicStage, { leaves, latestReinsertions: count }: Trial, frame: number): string {
  const fillers = { frame, count, rest: leaves.length - count };
  return stage.say(count === 0 ? WORDS.stepQuiet : WORDS.stepReinsert, fillers);
}

export function startFatBoxes(stage: DynamicStage): Run {
  const { settings } = stage;
  const isClose = stage.scene === "close-up";
  const curve = measureMargins(stage);
  const { flat, count } = moversOf(stage.scene, stage.seed);
  const bruteForceTests = testsByBruteForce((index) => index.loadBoxes(flat).countPairs());
  let step: number | undefined;
  const currentTrial = stage.cached(
    () => `${settings.margin} ${step}`,
    () => Trial.watched(stage, settings.margin, WARM_UP + (step ?? 0)),
  );
  return {
    tick: () => currentTrial().watch(),
    draw(pen) {
      step = stage.step(STEPS);
      const trial = currentTrial();
      const { margin } = settings;
      const { pairs, tests, nodeTests } = trial.findPairs();
      const mean = trial.meanReinsertions;
      // A step's caption counts this frame's reinsertions, so only they may be lit.
      const flashFrames = step === undefined ? FLASH_FRAMES : 1;
      pen.inset(isClose ? CLOSE_UP : FIELD, FIELD, (inner) => drawMovers(inner, trial, isClose, flashFrames));
      if (stage.guess !== "asking") {
        drawPlots(pen, stage, curve, { reinsertions: { x: margin, y: mean }, tests: { x: margin, y: tests } });
      }
      const fillers = { margin, count, mean: stage.number(mean, 1) };
      return {
        readout: {
          reinsertions: trial.latestReinsertions,
          meanReinsertions: mean,
          tests,
          nodeTests,
          bruteForceTests,
          pairs,
        },
        counts: [
          step === undefined
            ? { label: WORDS.reinsertions, value: fillers.mean, color: "red" }
            : { label: WORDS.reinsertedNow, value: trial.latestReinsertions, color: "red" },
          { label: TERMS.pairTests, value: tests, color: "blue" },
          { label: TERMS.bruteForce, value: bruteForceTests },
        ],
        details: [
          { label: WORDS.nodeTests, value: nodeTests },
          { label: WORDS.pairs, value: pairs },
        ],
        legend: [LEGEND.mover, LEGEND.fatBox, LEGEND.reinserted, ...(isClose ? [LEGEND.oldBox] : [])],
        sentence: step === undefined ? stage.say(WORDS.fatBoxes, fillers) : caption(stage, trial, step),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
