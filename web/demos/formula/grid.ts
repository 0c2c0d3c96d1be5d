// The pair tests in a grid: k = N · s² / A balls to a cell, and 9kN / 2 in all.

import { cellBox, cellUnder, drawVisitedCells } from "../../kit/cell-search.ts";
import { areaOf, itemsPerCell, meanTests, roughTests } from "../../kit/estimates.ts";
import { pairsFrom, pointAt } from "../../kit/shapes.ts";
import { Grid } from "../../lib/index.ts";
import { type Box, CANVAS, centerOf, HEIGHT, type Pen, replay, type Stage, WIDTH } from "../../player/index.ts";
import { type Derivation, type Line, MEASURING } from "./derivation.ts";
import { GRID, GRID_LEGEND, WORDS } from "./words.ts";

const [GROWING, TIMING] = [MEASURING + 1, MEASURING + 2];
const FOUR_FIELDS: Box = { ...CANVAS, maxX: 2 * WIDTH, maxY: 2 * HEIGHT };
const GAME = { bullets: 2000, enemies: 500, cellSize: 20 };
/** An assumption, and a cautious one. */
const NANOSECONDS_A_TEST = 20;

const millisecondsFor = (tests: number): number => (tests * NANOSECONDS_A_TEST) / 1e6;

/** Points spread evenly over a field, and the pair tests that the library counts for them. */
function scatter(stage: Stage, count: number, size: number, field: Box) {
  const xy = pairsFrom(count, () => stage.random.inBox(field));
  const grid = stage.own(new Grid({ cellSize: size, bounds: field })).loadPoints(xy);
  grid.countPairs();
  return { count, size, field, xy, grid, tests: grid.stats.itemsTested };
}
type Crowd = ReturnType<typeof scatter>;

/** The ball nearest to a place, its cell, and a search of the 3 × 3 cells around it. */
function neighborhood({ grid, xy, size }: Crowd, x: number, y: number) {
  const [id] = grid.nearest(x, y);
  const ball = pointAt(xy, id);
  const cell = cellBox(cellUnder(ball, size), size);
  const middle = centerOf(cell);
  const block = replay(grid.trace(() => grid.searchCircle(middle.x, middle.y, size)).steps);
  const inCell = grid.searchBox(cell.minX, cell.minY, cell.maxX, cell.maxY);
  return { ball, cell, block, inCell, others: block.tested.filter((other) => other !== id) };
}

/** Tints the cells whose 3 × 3 block does not fit in the field. */
function drawBorder(pen: Pen, size: number): void {
  const [maxX, maxY] = [WIDTH, HEIGHT].map((side) => (Math.floor(side / size) - 1) * size);
  pen.box(CANVAS, { fill: "red", tint: 0.16 });
  pen.box({ minX: size, minY: size, maxX, maxY }, { fill: "paper" });
}

function draw(pen: Pen, crowd: Crowd, near: ReturnType<typeof neighborhood>, step: number): void {
  const { xy, count, size } = crowd;
  const radius = count > 1000 ? 1.6 : 2.6;
  if (step === MEASURING) drawBorder(pen, size);
  pen.cells(size, { stroke: "grey", alpha: 0.45 });
  if (step === GROWING) pen.box(CANVAS, { fill: "green", tint: 0.12, stroke: "green", width: 2.5, inside: true });
  pen.marks(xy, "dot", "grey", radius);
  if (step === TIMING) pen.marks(xy.subarray(2 * GAME.bullets), "square", "teal", 2);
  if (step >= 2) {
    drawVisitedCells(pen, near.block);
    pen.marks(xy, "diamond", "amber", 1.6 * radius, near.block.tested);
  }
  if (step >= 1) pen.box(near.cell, { fill: "blue", tint: 0.2, stroke: "blue", width: 2.5, inside: true });
  if (step === 1) pen.marks(xy, "dot", "blue", 1.5 * radius, near.inCell);
  if (step >= 3) {
    const pairs = near.others.flatMap((id) => [near.ball.x, near.ball.y, xy[2 * id], xy[2 * id + 1]]);
    pen.segments(pairs, { stroke: "purple", width: 1.2, alpha: near.others.length > 60 ? 0.3 : 0.9 });
  }
  if (step >= 2) pen.mark(near.ball.x, near.ball.y, "target", "ink", 2 * radius);
}

function linesFor({ say, number }: Stage, { count, size, field }: Crowd, step: number): Line[] {
  const perCell = itemsPerCell(count, size, field);
  const [k, candidates] = [perCell, 9 * perCell].map((value) => number(Number(value.toPrecision(3)), 4));
  const tests = roughTests(count, size, field);
  const [N, total] = [number(count), step < MEASURING ? "?" : number(tests, 0)];
  const time: Line = {
    name: say(GRID.time),
    formula: "",
    working: `${total} × ${NANOSECONDS_A_TEST} ns ≈ ${number(millisecondsFor(tests))} ms`,
    color: "ink",
  };
  return [
    {
      name: say(GRID.perCell),
      formula: "k = N·s²/A",
      working: `${N} × ${size}² / ${number(areaOf(field))} ≈ ${k}`,
      color: "blue",
    },
    { name: say(GRID.candidates), formula: "9k", working: `9 × ${k} ≈ ${candidates}`, color: "amber" },
    { name: say(GRID.tests), formula: "9kN/2", working: `9 × ${k} × ${N} / 2 ≈ ${total}`, color: "purple" },
    ...(step === TIMING ? [time] : []),
  ];
}

export function deriveGrid(stage: Stage, balls: number, cellSize: number): Derivation {
  const { say, number } = stage;
  // First, so that it is the same whatever the settings.
  const game = scatter(stage, GAME.bullets + GAME.enemies, GAME.cellSize, CANVAS);
  const asked = scatter(stage, balls, cellSize, CANVAS);
  const larger = scatter(stage, 4 * balls, cellSize, FOUR_FIELDS);

  function show(pen: Pen, step: number) {
    const crowd = step === GROWING ? larger : step === TIMING ? game : asked;
    const { count, size, field, tests } = crowd;
    const scale = field.maxX / WIDTH;
    const near = neighborhood(crowd, stage.pointer.x * scale, stage.pointer.y * scale);
    pen.inset(field, CANVAS, (inset) => draw(inset, crowd, near, step));

    const [estimate, mean] = [roughTests, meanTests].map((formula) => Math.round(formula(count, size, field)));
    const facts = {
      ...GAME,
      count,
      size,
      estimate,
      mean,
      tests,
      inCell: near.inCell.length,
      others: near.others.length,
      growth: number(larger.tests / asked.tests, 1),
      nanoseconds: NANOSECONDS_A_TEST,
      time: millisecondsFor(estimate),
      bruteTime: millisecondsFor(GAME.bullets * GAME.enemies),
    };
    return {
      lines: linesFor(stage, crowd, step),
      given: [
        `N = ${number(count)}`,
        `s = ${size}`,
        `A = ${number(field.maxX)} × ${number(field.maxY)} = ${number(areaOf(field))}`,
      ],
      legend: GRID_LEGEND[step],
      sentence: say(GRID.steps[step], facts),
      estimate,
      exact: { label: GRID.mean, value: mean },
      measured: { label: WORDS.measured, value: tests },
    };
  }

  return { steps: TIMING, question: [balls, cellSize], show };
}
