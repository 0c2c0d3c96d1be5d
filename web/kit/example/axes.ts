// Graph paper with labelled axes, and the names of the items on it.

import { type Box, centerOf, clamp, HEIGHT, type Pen, type Point, type Stage, WIDTH } from "../../player/index.ts";
import { grown } from "../shapes.ts";
import { DECIMALS, type Item } from "./attributes.ts";
import { anchorsOf, boundsOf, type Example, holds } from "./example.ts";
import { roundBoxAround, roundNumbersNear, roundUp, tidy, unitIn } from "./rounding.ts";

/** Where the axes go on the canvas. `LEFT` leaves the rest to a diagram. */
export const WHOLE: Box = { minX: 45, minY: 26, maxX: 680, maxY: 314 };
export const LEFT: Box = { ...WHOLE, maxX: 380 };

const TICK = { color: "muted", size: 14 } as const;
const CELL_NUMBER = { color: "blue", size: 14, bold: true } as const;
const NAME = { size: 18, bold: true } as const;
/** In canvas units. Lines closer than this are a grey haze. */
const FINEST_LINES = 9;

/** The world, or more if something lies outside it. */
export function extentOf({ world, items, query, cellSize }: Example): Box {
  const all = boundsOf([world, ...items, ...anchorsOf(query)]);
  return holds(world, all) ? world : roundBoxAround(all, cellSize);
}

/** Whether the tree's diagram is to share the canvas. A wide example leaves it no room, unless a table or code takes more. */
export const leavesRoom = ({ settings, studying }: Stage, { minX, minY, maxX, maxY }: Box): boolean =>
  Boolean(settings.tree) && (studying || maxX - minX <= 1.4 * (maxY - minY));

function multiplesOf(step: number, min: number, max: number): number[] {
  const first = Math.ceil(tidy(min / step));
  return Array.from({ length: Math.floor(tidy(max / step)) - first + 1 }, (_, at) => tidy((first + at) * step));
}

/** The first step of at least `least` that is a number of cells or, where it can be, divides the width. */
function tickStep({ minX, maxX }: Box, least: number, unit: number, cellSize: number | undefined): number {
  if (cellSize && cellSize <= maxX - minX) return tidy(cellSize * Math.max(1, roundUp(least / cellSize)));
  const divides = (step: number, length: number) => Number.isInteger(tidy(length / step));
  const steps = roundNumbersNear(least, [1, 2, 4, 5, 8]).filter((step) => step >= least && divides(unit, step));
  return steps.find((step) => step < 2 * least && divides(step, maxX - minX)) ?? Math.max(unit, roundUp(least));
}

/** Coordinates along the top and the left. In a grid, the numbers of the columns and rows stand opposite. */
export function drawAxes(pen: Pen, stage: Stage, extent: Box, cellSize?: number): void {
  const { lens, screen, textScale } = pen;
  const { minX, minY, maxX, maxY } = extent;
  const write = (value: number) => stage.number(value, DECIMALS);
  const widthOf = (values: number[]) => Math.max(...values.map((value) => pen.measure(write(value), TICK)));
  const unit = unitIn(extent, cellSize);
  const step = tickStep(extent, (widthOf([minX, maxX, tidy(maxX - unit)]) + 9) / lens.scale, unit, cellSize);
  pen.cells(unit * lens.scale >= FINEST_LINES ? unit : step, { stroke: "line", alpha: 0.55 }, extent);
  pen.box(extent, { stroke: "line" });
  if (cellSize) pen.cells(cellSize, { stroke: "blue", alpha: 0.55, width: 1.3 }, grown(extent, 0.1 / lens.scale));

  const half = 7.5 * textScale;
  function label(value: number, x: number, y: number, side: number, style: typeof TICK | typeof CELL_NUMBER): void {
    const reach = pen.measure(write(value), style) / 2;
    const across = clamp(x + side * (reach + 6), reach + 1, WIDTH - reach - 1);
    screen.label(write(value), across, clamp(y, half, HEIGHT - half), style);
  }
  // At the canvas's edge, the last would be pushed onto the one before it.
  for (const x of multiplesOf(step, minX, maxX))
    if (lens.x(x) < WIDTH) label(x, lens.x(x), lens.y(minY) - half - 3, 0, TICK);
  // With no margin, the first would stand on the top row's.
  for (const y of multiplesOf(step, minY, maxY))
    if (lens.y(y) > 0) label(y, lens.x(minX), Math.max(lens.y(y), lens.y(minY) + half - 3), -1, TICK);
  if (!cellSize) return;
  const cellsAlong = (min: number, max: number) =>
    multiplesOf(Math.max(step, cellSize), min - cellSize / 2, max - cellSize / 2).map((edge) => [
      Math.round(edge / cellSize),
      edge + cellSize / 2,
    ]);
  for (const [column, x] of cellsAlong(minX, maxX)) label(column, lens.x(x), lens.y(maxY) + half + 3, 0, CELL_NUMBER);
  for (const [row, y] of cellsAlong(minY, maxY)) label(row, lens.x(maxX), lens.y(y), 1, CELL_NUMBER);
}

const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.maxX, b.maxX) - Math.max(a.minX, b.minX)) *
  Math.max(0, Math.min(a.maxY, b.maxY) - Math.max(a.minY, b.minY));

/** Inside a box that has room, and otherwise at the corner where it covers least and stays between the axes. */
export function drawNames(pen: Pen, items: Item[], extent: Box): void {
  const { lens, screen, textScale } = pen;
  const onCanvas = (box: Box): Box => ({
    minX: lens.x(box.minX),
    minY: lens.y(box.minY),
    maxX: lens.x(box.maxX),
    maxY: lens.y(box.maxY),
  });
  // A name that is near another item would be taken for that one's.
  const [paper, taken] = [onCanvas(extent), items.map((item) => grown(onCanvas(item), 20))];
  for (const [id, item] of items.entries()) {
    const [box, across, down] = [onCanvas(item), pen.measure(item.name, NAME) / 2, 7.5 * textScale];
    const around = ({ x, y }: Point): Box => ({ minX: x - across, minY: y - down, maxX: x + across, maxY: y + down });
    const covered = (place: Box) =>
      taken.reduce(
        (sum, other, at) => sum + (at === id ? 0 : overlap(place, other)),
        4 * across * down - overlap(place, paper),
      );
    const corners = [box.maxX + across + 7, box.minX - across - 7].flatMap((x) =>
      [box.minY - down - 3, box.maxY + down + 3].map((y) => around({ x, y })),
    );
    const middle = around(centerOf(box));
    const [place] = holds(grown(box, 2), middle)
      ? [middle]
      : corners.sort((a, b) => Math.round(covered(a)) - Math.round(covered(b)));
    taken.push(place);
    screen.label(item.name, centerOf(place).x, centerOf(place).y, NAME);
  }
}
