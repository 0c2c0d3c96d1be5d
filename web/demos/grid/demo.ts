import { cellUnder, placeOfCell } from "../../kit/cell-search.ts";
import { method } from "../../kit/controls.ts";
import { besideBruteForce } from "../../kit/counts.ts";
import { meanTests, roughTests } from "../../kit/estimates.ts";
import { Movers } from "../../kit/movers.ts";
import { grown } from "../../kit/shapes.ts";
import { aabb, BruteForce, Grid, type IndexNode } from "../../lib/index.ts";
import {
  type Box,
  CANVAS,
  defineDemo,
  HEIGHT,
  lessonControls,
  type Pen,
  type Point,
  type Preset,
  type Report,
  type Run,
  range,
  type Stage,
  TERMS,
  type Text,
  WIDTH,
} from "../../player/index.ts";
import { drawBalls, drawBlock, drawCells, drawMisses, drawReach, drawStep } from "./draw.ts";
import { bruteForceLesson, FILED, gridLesson, LOCATED } from "./lesson.ts";
import { ABOUT, conclusion, LEGEND, REFERENCE, WORDS } from "./words.ts";

const controls = {
  method,
  balls: range({ en: "Balls", tr: "Top sayısı" }, { min: 50, max: 1500, step: 50, value: 300 }),
  "cell-size": range(TERMS.cellSize, { min: 10, max: 160, step: 5, value: 40, live: true }),
  ...lessonControls,
};
type GridPreset = Preset<typeof controls>;

const TOP_SPEED = 33;
/** Four cells of the default size, all of them neighbours. */
const HEAP: Box = { minX: 320, minY: 120, maxX: 400, maxY: 200 };

/** The 3 × 3 cells round `home`, in the order that a search enters them. */
function blockRound(home: Point, centers: Grid, size: number): { box: Box; ids: number[] }[] {
  const { steps } = centers.trace(() => centers.searchCircle((home.x + 0.5) * size, (home.y + 0.5) * size, size));
  const cells: ReturnType<typeof blockRound> = [];
  for (const step of steps) {
    if (step.type === "test") cells.at(-1)?.ids.push(step.id);
    else cells.push({ box: step.box, ids: [] });
  }
  return cells;
}

/** The overlapping pairs whose cells are not neighbours, flat. */
function pairsBeyondBlock(pairs: Uint32Array, occupied: IndexNode[], size: number): number[] {
  const reaches: Box[] = [];
  for (const cell of occupied) for (const id of cell.ids) reaches[id] = grown(cell, size / 4);
  const beyond: number[] = [];
  for (let at = 0; at < pairs.length; at += 2) {
    if (!aabb.overlaps(reaches[pairs[at]], reaches[pairs[at + 1]])) beyond.push(pairs[at], pairs[at + 1]);
  }
  return beyond;
}

function start(stage: Stage<typeof controls>): Run {
  const { settings, scene, say } = stage;
  const { balls } = settings;
  const radius = scene === "big-balls" ? 22 : 5;
  const movers = new Movers(balls, grown(scene === "heap" ? HEAP : CANVAS, -radius), TOP_SPEED, stage.random);
  const currentGrid = stage.cached(
    () => settings["cell-size"],
    () => new Grid({ cellSize: settings["cell-size"], bounds: CANVAS }),
  );
  const bruteForce = stage.own(new BruteForce());
  // Brute force does the same work wherever the balls are, so it is counted once.
  bruteForce.loadCircles(movers.circles(radius)).countPairs();
  const bruteForceTests = bruteForce.stats.itemsTested;

  function byBruteForce(pen: Pen): Report {
    const pairs = bruteForce.loadCircles(movers.circles(radius)).pairs();
    const tests = bruteForce.stats.itemsTested;
    stage.teach(bruteForceLesson(stage, balls, tests));
    drawBalls(pen, movers, radius, pairs, []);
    return {
      readout: { tests, bruteForceTests, pairs: pairs.length / 2, occupiedCells: 0, fullestCell: 0, candidates: balls },
      counts: [{ label: TERMS.pairTests, value: tests, color: "red" }],
      details: [{ label: WORDS.pairs, value: pairs.length / 2 }],
      legend: [LEGEND.apart, LEGEND.overlapping],
      sentence: say(WORDS.brute, { balls, others: balls - 1, tests }),
      question: say(WORDS.bruteQuestion, { balls }),
      about: { description: WORDS.bruteDescription, hint: null },
    };
  }

  function byGrid(pen: Pen): Report {
    const [grid, size, width] = [currentGrid(), settings["cell-size"], 2 * radius];
    const pairs = grid.loadCircles(movers.circles(radius)).pairs();
    const tests = grid.stats.itemsTested;
    // The library lists a large ball in every cell that it covers, but the lecture's rule files only its centre.
    const occupied = grid.loadPoints(movers.xy).nodes();
    const beyond = width > size ? pairsBeyondBlock(pairs, occupied, size) : undefined;
    // In whole units, so that a caption's division can be checked by eye.
    const { x, y } = stage.pointer;
    const at = { x: Math.min(Math.floor(x), WIDTH - 1), y: Math.min(Math.floor(y), HEIGHT - 1) };
    const home = cellUnder(at, size);
    const block = blockRound(home, grid, size);
    const found = { tests, pairs: pairs.length / 2, occupiedCells: occupied.length };
    const nearPairs = (pairs.length - (beyond?.length ?? 0)) / 2;
    const lesson = gridLesson(stage, { ...found, xy: movers.xy, size, width, at, block, nearPairs });
    const last = lesson.steps;
    stage.teach(lesson);
    const taken = stage.step(last);
    const step = taken ?? last;
    const visited = block.slice(0, Math.max(0, step - LOCATED));
    const candidates = visited.flatMap((cell) => cell.ids);
    const current = step < last ? visited.at(-1) : undefined;

    if (step >= FILED) drawCells(pen, occupied, size);
    if (step >= LOCATED) drawBlock(pen, block, visited);
    drawBalls(pen, movers, radius, step === last ? pairs : [], candidates);
    const isCut = beyond && step === last && drawMisses(pen, movers.xy, beyond);
    if (beyond && settings.practice) drawReach(pen, at, width);
    if (taken !== undefined) drawStep(pen, at, current?.box);

    const readout = {
      ...found,
      bruteForceTests,
      fullestCell: Math.max(...occupied.map((cell) => cell.ids.length)),
      candidates: candidates.length,
    };
    const facts = { ...readout, balls, size, width, at, home, ballMean: meanTests(balls, size, movers.room) };
    const caption = current
      ? say(WORDS.stepCell, { ...facts, cell: placeOfCell(current.box), here: current.ids.length })
      : say([WORDS.stepStart, WORDS.stepFile, WORDS.stepLocate][step] ?? (beyond ? WORDS.endShort : WORDS.end), facts);
    const report: Report = {
      readout,
      counts: besideBruteForce(stage, TERMS.pairTests, tests, bruteForceTests),
      details: [
        { label: WORDS.pairs, value: readout.pairs },
        { label: WORDS.occupiedCells, value: readout.occupiedCells },
        { label: WORDS.candidates, value: readout.candidates, color: "amber" },
        ...(beyond ? [{ label: WORDS.beyond, value: beyond.length / 2 }] : []),
      ],
      legend: [LEGEND.apart, LEGEND.overlapping, LEGEND.candidate],
      sentence: taken === undefined ? conclusion(stage, facts) : caption,
      question: say(WORDS.question, facts),
    };
    if (beyond) report.legend?.push(isCut ? LEGEND.someBeyond : LEGEND.beyond);
    if (stage.guess !== "revealed" || scene !== "scattered" || taken !== undefined) return report;

    const [rough, mean, ballMean] = [roughTests(balls, size), meanTests(balls, size), facts.ballMean].map(Math.round);
    const counts: Report["counts"] = [
      { label: WORDS.rough, value: rough },
      { label: WORDS.mean, value: mean },
      { label: WORDS.measured, value: tests, color: "blue" },
    ];
    return { ...report, counts, sentence: say(WORDS.answer, { rough, mean, ballMean }) };
  }

  return {
    tick: (seconds) => movers.move(seconds),
    draw: (pen) => (settings.method === "grid" ? byGrid(pen) : byBruteForce(pen)),
  };
}

const preset = (label: Text, values: GridPreset["values"]): GridPreset => ({
  label,
  scene: "scattered",
  values: { method: "grid", ...values },
});

export const grid = defineDemo({
  name: "grid",
  group: "main",
  ...ABOUT,
  snippet: `import { Grid } from "spacepart";

const bounds = { minX: 0, minY: 0, maxX: 720, maxY: 340 };
const grid = new Grid({ cellSize: 40, bounds });
grid.loadCircles([20, 20, 5,  28, 20, 5,  60, 30, 5,  600, 300, 5]);
[...grid.pairs()]; // => [0, 1]
grid.stats.itemsTested; // => 3`,
  reference: REFERENCE,
  controls,
  main: ["method", "balls", "cell-size"],
  scenes: {
    scattered: { label: { en: "Scattered", tr: "Dağınık" } },
    "big-balls": { label: { en: "Larger than a cell", tr: "Hücreden büyük" }, values: { balls: 50, "cell-size": 20 } },
    heap: { label: { en: "All in one place", tr: "Hepsi bir yerde" } },
  },
  presets: [
    preset({ en: "Brute force, 300", tr: "Kaba kuvvet, 300" }, { method: "brute", balls: 300 }),
    preset({ en: "Brute force, 600", tr: "Kaba kuvvet, 600" }, { method: "brute", balls: 600 }),
    preset({ en: "Brute force, 1,200", tr: "Kaba kuvvet, 1.200" }, { method: "brute", balls: 1200 }),
    preset({ en: "Grid, 1,200", tr: "Izgara, 1.200" }, { balls: 1200 }),
    preset({ en: "Cell size 160", tr: "Hücre boyu 160" }, { "cell-size": 160 }),
    preset({ en: "Cell size 10", tr: "Hücre boyu 10" }, { "cell-size": 10 }),
    preset({ en: "In a crowd", tr: "Kalabalığın içinde" }, { balls: 1500 }),
    { ...preset({ en: "Guess the count", tr: "Sayıyı tahmin edin" }, {}), guess: true },
  ],
  pointer: { x: 380, y: 180 },
  start,
});
