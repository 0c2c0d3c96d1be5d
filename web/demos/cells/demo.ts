import { cellUnder } from "../../kit/cell-search.ts";
import { anyCellSize, exampleControls } from "../../kit/example/attributes.ts";
import { NOT_OWN, ownScene } from "../../kit/example/own.ts";
import { TRACE_WORDS } from "../../kit/working.ts";
import {
  briefControls,
  defineDemo,
  digitsToTellApart,
  distanceBetween,
  keepInside,
  LESSON_WIDGETS,
  lessonControls,
  type Pen,
  type Point,
  point,
  type Report,
  type Run,
  range,
  type Stage,
  say,
  sheetControls,
  TERMS,
} from "../../player/index.ts";
import { startChunks } from "./chunks.ts";
import { drawPoint, drawRuleCells, drawRulers, drawSheet, pageOf, viewOf } from "./draw.ts";
import { floorLesson } from "./lesson.ts";
import { startOwnQuery, startQuery } from "./query.ts";
import { ABOUT, REFERENCE, RULES, SCENES, WORDS } from "./words.ts";

const FARTHEST = 30_000_000;
const WORLD = { minX: -FARTHEST, minY: -FARTHEST, maxX: FARTHEST, maxY: FARTHEST };
/** In world units. */
const GRAB_RADIUS = 20;
/** How far outside the circle a press still grabs it. */
const RIM = 5;
const NAMES = ["floor", "round", "truncate"] as const;
const STEPS = [WORDS.stepStart, WORDS.stepDivide, WORDS.stepFloor, WORDS.stepRound, WORDS.stepTruncate];

const controls = {
  "cell-size": range(TERMS.cellSize, { min: 40, max: 100, step: 5, value: 50, live: true }),
  radius: range(TERMS.radius, { min: 5, max: 80, step: 5, value: 30, live: true }),
  distance: range(WORDS.distance, { min: 1, max: 4, value: 3, live: true }),
  point: point({ x: -10, y: 20 }, { within: WORLD }),
  ...exampleControls("point"),
  ...lessonControls,
  ...briefControls,
  ...sheetControls,
};

type CellsStage = Stage<typeof controls>;

/** Enough decimals to show on which side of a cell's borders and middle each coordinate lies. */
function writePair(stage: CellsStage, pair: Point, size: number, fewestDigits: number): string {
  const cell = cellUnder(pair, size);
  const write = (axis: "x" | "y") => {
    const turns = [0, 0.5, 1].map((part) => (cell[axis] + part) * size);
    return stage.number(pair[axis], digitsToTellApart([pair[axis], ...turns], fewestDigits));
  };
  return stage.say(TRACE_WORDS.at, { at: { x: write("x"), y: write("y") } });
}

/** One point's cell by the library's floor, beside the two usual mistakes. */
function showFloor(pen: Pen, stage: CellsStage): Report {
  const { point, "cell-size": size } = stage.settings;
  const quotient = { x: point.x / size, y: point.y / size };
  // Adding 0 turns −0 into 0.
  const by = (rule: (value: number) => number) => ({ x: rule(quotient.x) + 0, y: rule(quotient.y) + 0 });
  const cells = { floor: cellUnder(point, size), round: by(Math.round), truncate: by(Math.trunc) };
  const written = { point: writePair(stage, point, size, 1), quotient: writePair(stage, quotient, 1, 3) };
  stage.teach(floorLesson(stage, { point, size, written, cells, area: viewOf(point) }));
  const step = stage.step(STEPS.length - 1);
  const shown = stage.guess === "asking" ? [] : NAMES.filter((_, at) => step === undefined || step >= at + 2);
  drawSheet(pen, stage, point, size);
  drawRuleCells(
    pen,
    stage,
    point,
    size,
    shown.map((name) => ({ ...RULES[name], label: RULES[name].short, cell: cells[name] })),
  );
  if (stage.settings.practice && step === 0) drawRulers(pen, stage, size);
  else drawPoint(pen, stage, point, size, shown.length > 0);

  const [cell, rounded, truncated] = NAMES.map((name) => [cells[name].x, cells[name].y]);
  const [roundErrs, truncateErrs] = [rounded, truncated].map((other) => other.join() !== cell.join());
  const [ifRoundAgrees, ifRoundErrs] = truncateErrs
    ? [WORDS.truncateWrong, WORDS.bothWrong]
    : [WORDS.allAgree, WORDS.roundWrong];
  const texts = step === undefined ? [WORDS.divided, roundErrs ? ifRoundErrs : ifRoundAgrees] : [STEPS[step]];
  const fillers = { ...cells, size, ...written };
  return {
    readout: { cell, rounded, truncated },
    counts: NAMES.map((name) => ({
      ...RULES[name],
      value: shown.includes(name) ? stage.say(TRACE_WORDS.at, { at: cells[name] }) : "?",
    })),
    legend: Object.values(RULES),
    sentence: texts.map((text) => stage.say(text, fillers)).join(" "),
    question: stage.say(WORDS.stepStart, fillers),
    task: stage.say(WORDS.floorTask, fillers),
  };
}

function start(stage: CellsStage): Run {
  const { settings, scene } = stage;
  if (scene === "chunks") return startChunks(stage, settings);
  if (scene === "own") return startOwnQuery(stage);
  const put = (to: Point) => {
    const { x, y } = keepInside(pageOf(settings.point), to);
    stage.set("point", { x: Math.round(x), y: Math.round(y) });
  };
  return {
    ...(scene === "query" ? startQuery(stage, settings) : { draw: (pen) => showFloor(pen, stage) }),
    click: put,
    grab(at) {
      const { point, radius } = settings;
      if (distanceBetween(at, point) > Math.max(GRAB_RADIUS, scene === "query" ? radius + RIM : 0)) return undefined;
      return (to) => put({ x: point.x + to.x - at.x, y: point.y + to.y - at.y });
    },
    handles: () => [settings.point],
  };
}

const WORKED_POINTS = [
  [130, 75],
  [26, 24],
  [49.9, 50],
  [-10, 20],
  [199, 399],
].map(([x, y]) => ({
  label: { en: say("en", TRACE_WORDS.at, { at: { x, y } }), tr: say("tr", TRACE_WORDS.at, { at: { x, y } }) },
  scene: "floor",
  values: { point: { x, y } },
}));

export const cells = defineDemo({
  name: "cells",
  group: "grids",
  ...ABOUT,
  snippet: `import { cellOf, SpatialHash } from "spacepart";

cellOf(130, 75, 50); // => [2, 1]
cellOf(-10, 20, 50); // => [-1, 0]

const hash = new SpatialHash({ cellSize: 50 });
hash.loadPoints([130, 75,  60, 60,  -1e6, 1e6]);
hash.searchCircle(120, 80, 30); // => [0]
hash.stats.nodesEntered; // => 6`,
  reference: REFERENCE,
  controls,
  main: ["scene", "cell-size", "radius", "distance"],
  scenes: {
    floor: { ...NOT_OWN, ...SCENES.floor, show: ["cell-size", ...LESSON_WIDGETS] },
    query: {
      ...NOT_OWN,
      ...SCENES.query,
      values: { point: { x: 120, y: 80 } },
      show: ["cell-size", "radius", "brief", ...LESSON_WIDGETS],
    },
    chunks: {
      ...NOT_OWN,
      ...SCENES.chunks,
      controls: { point: point({ x: -40, y: 24 }, { within: WORLD, live: false }) },
      unused: [...NOT_OWN.unused, ...LESSON_WIDGETS],
      show: ["distance"],
      pointer: { x: 560, y: 110 },
    },
    own: {
      ...ownScene("point", ["point", "radius", "distance"]),
      controls: { "cell-size": anyCellSize },
      values: { brief: true },
    },
  },
  presets: [
    ...WORKED_POINTS,
    {
      label: { en: "The six-cell query", tr: "Altı hücrelik sorgu" },
      scene: "query",
      values: { point: { x: 120, y: 80 }, radius: 30, "cell-size": 50, brief: true },
    },
    {
      label: { en: "A million units away", tr: "Bir milyon birim ötede" },
      scene: "chunks",
      values: { point: { x: 1e6, y: -1e6 } },
    },
  ],
  start,
});
