// Squared paper with numbered columns and rows.

import { cellBox, cellUnder } from "../../kit/cell-search.ts";
import { grown } from "../../kit/shapes.ts";
import {
  type Box,
  centerOf,
  contains,
  HEIGHT,
  type LegendEntry,
  type Pen,
  type Point,
  type Stage,
  WIDTH,
} from "../../player/index.ts";

const SCALE = 1.45;
const RULER = 24;
const FIRST_PAGE = { x: -210, y: -50, width: 460, height: 200 };

/** What the canvas shows at a scale, with `center` in the middle. */
export function viewAround(center: Point, scale: number): Box {
  const [across, down] = [WIDTH / 2 / scale, HEIGHT / 2 / scale];
  return { minX: center.x - across, minY: center.y - down, maxX: center.x + across, maxY: center.y + down };
}

/** The whole numbers on the point's page. Pages make the view follow from the point, yet hold still under a drag. */
export function pageOf(point: Point): Box {
  const { x, y, width, height } = FIRST_PAGE;
  const minX = x + width * Math.floor((point.x - x) / width);
  const minY = y + height * Math.floor((point.y - y) / height);
  return { minX, minY, maxX: minX + width - 1, maxY: minY + height - 1 };
}

/** Column numbers along the top and row numbers down the left, as many as fit. Those of `marked` are bold. */
export function drawRulers(pen: Pen, stage: Stage, size: number, marked?: Point): void {
  const { visible, lens, screen } = pen;
  const first = cellUnder({ x: visible.minX, y: visible.minY }, size);
  const last = cellUnder({ x: visible.maxX, y: visible.maxY }, size);
  const widest = (axis: "x" | "y") => Math.max(...[first, last].map((cell) => pen.measure(stage.number(cell[axis]))));
  const [left, top] = [Math.max(RULER, widest("y") + 12), RULER * pen.textScale];
  const every = Math.ceil((widest("x") + 8) / (size * lens.scale));
  const style = (bold: boolean) => ({ color: bold ? "ink" : "muted", bold }) as const;
  screen.box({ minX: 0, minY: 0, maxX: WIDTH, maxY: top }, { fill: "paper" });
  screen.box({ minX: 0, minY: 0, maxX: left, maxY: HEIGHT }, { fill: "paper" });
  screen.path([left, HEIGHT, left, top, WIDTH, top], { stroke: "grey" });
  for (let column = first.x; column <= last.x; column++) {
    const [x, text] = [lens.x((column + 0.5) * size), stage.number(column)];
    const fits = x > left + 4 && x + pen.measure(text) / 2 < WIDTH - 2;
    if (fits && (column - (marked?.x ?? 0)) % every === 0) screen.label(text, x, top / 2, style(column === marked?.x));
  }
  for (let row = first.y; row <= last.y; row++) {
    const y = lens.y((row + 0.5) * size);
    if (y > top + 6 && y < HEIGHT - top / 3) screen.label(stage.number(row), left / 2, y, style(row === marked?.y));
  }
}

/** A little above the page's middle, to leave room for the column numbers. */
export function viewOf(point: Point): Box {
  const page = pageOf(point);
  return viewAround({ x: page.minX + 230, y: page.minY + 95 }, SCALE);
}

export function drawSheet(pen: Pen, stage: Stage, point: Point, size: number): void {
  const view = viewOf(point);
  const { minX, minY, maxX, maxY } = view;
  stage.look(view);
  pen.cells(size, { stroke: "blue", alpha: 0.4 });
  pen.segments([0, minY, 0, maxY, minX, 0, maxX, 0], { stroke: "muted", width: 2 });
  pen.label("x = 0", 0, maxY, { color: "muted", align: "left", dx: 6, dy: -9 });
  pen.label("y = 0", maxX, 0, { color: "muted", align: "right", dx: -6, dy: -11 });
}

export function drawPoint(pen: Pen, stage: Stage, point: Point, size: number, marksCell: boolean): void {
  drawRulers(pen, stage, size, marksCell ? cellUnder(point, size) : undefined);
  pen.circle(point.x, point.y, 7.5, { fill: "blue", alpha: 0.2 });
  pen.circle(point.x, point.y, 4.5, { fill: "blue", stroke: "paper", width: 2 });
}

/** The cells are in the point's row or the next, so names above the one and below the other cover nothing. */
export function drawRuleCells(
  pen: Pen,
  stage: Stage,
  point: Point,
  size: number,
  rules: (LegendEntry & { cell: Point })[],
): void {
  for (const [at, { cell, color, mark, label }] of rules.entries()) {
    const box = cellBox(cell, size);
    const sharing = (others: typeof rules) => others.filter((one) => one.cell.x === cell.x && one.cell.y === cell.y);
    const [earlier, later] = [sharing(rules.slice(0, at)).length, sharing(rules.slice(at + 1)).length];
    const tint = mark === "tint" ? 0.2 : 0;
    // Where rules agree, each outline covers a part of the thicker one before it.
    const width = 2.5 * (later + 1) + 0.5;
    pen.growing(point).box(box, { fill: color, tint, stroke: color, width, inside: true, dashed: mark === "dashed" });
    const text = stage.say(label);
    const down = ((earlier + 0.7) * 15 * pen.textScale) / SCALE;
    const name = { x: centerOf(box).x, y: box.minY > point.y ? box.maxY + down : box.minY - down };
    const beside = { x: box.minX - 3, y: box.minY + down };
    const fits = (where: Point) => contains(grown(pageOf(point), -4), where);
    if (fits(name)) pen.label(text, name.x, name.y, { color, bold: true, room: size * SCALE - 4 });
    // The top row has no room above it.
    else if (contains(box, point) && fits(beside) && fits({ ...beside, x: beside.x - pen.measure(text) })) {
      pen.label(text, beside.x, beside.y, { color, bold: true, align: "right" });
    }
  }
}
