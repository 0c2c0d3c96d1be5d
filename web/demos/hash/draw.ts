// A small world on the left, and on the right the lists that it is kept in.

import { keyOf } from "../../kit/cell-lesson.ts";
import { cellBox } from "../../kit/cell-search.ts";
import type { Box, Color, Pen, Point } from "../../player/index.ts";

export const SIZE = 50;
/** Of a search. */
export const RADIUS = 30;
export const [COLUMNS, ROWS] = [5, 4];

/** A cell and the balls that are filed in it. */
export interface List {
  cell: Point;
  ids: number[];
  /** Such as "[0, 3]". */
  text: string;
}

/** The cell that a step is about, and in which colour. */
export type Lit = [cell: Point, color: Color];

/** An array has no column −1. */
export const worldOf = (isArray: boolean): Box => {
  const minX = isArray ? 0 : -SIZE;
  return { minX, minY: 0, maxX: minX + COLUMNS * SIZE, maxY: ROWS * SIZE };
};

/** Where the world is on the canvas, in the worked examples and in the author's own. */
export const WORKED_AREA: Box = { minX: 33, minY: 32, maxX: 408, maxY: 332 };
export const OWN_AREA: Box = { minX: 50, minY: 26, maxX: 408, maxY: 312 };
const DICTIONARY: Box = { minX: 453, minY: 32, maxX: 712, maxY: 336 };
const MOST_LINES_IN_COLUMN = 14;

export const slotOf = ({ x, y }: Point): number => y * COLUMNS + x;

/** Two columns of ten, since twenty would be too small to read. */
export function slotBox(slot: number): Box {
  const [minX, minY] = [288 + 94 * Math.floor(slot / 10), 20 * (slot % 10)];
  return { minX, minY, maxX: minX + 66, maxY: minY + 20 };
}

/** A cell that is looked up but has no entry gets a pale last line. A line that is lit comes out of its cell. */
export function drawDictionary(
  pen: Pen,
  title: string,
  lists: List[],
  lit: Lit[],
  keys: number,
  cellSize: number,
): void {
  const { screen } = pen;
  const { minX, minY, maxX, maxY } = DICTIONARY;
  screen.label(title, minX, minY - 15, { color: "muted", size: 15, align: "left", room: maxX - minX });
  const litByKey = new Map(lit.map((one) => [keyOf(one[0]), one]));
  const lines = lists.map(({ cell, text }) => [keyOf(cell), text]);
  const absent = [...litByKey.keys()].filter((key) => !lines.some(([other]) => other === key));
  // There is room for all `keys` and that line from the start, so that no entry moves.
  const columns = Math.ceil((keys + 1) / MOST_LINES_IN_COLUMN);
  const rows = Math.max(8, Math.ceil((keys + 1) / columns));
  const [width, pitch] = [(maxX - minX) / columns, (maxY - minY) / rows];
  for (const [at, [key, list]] of [...lines, ...absent.slice(0, 1).map((one) => [one, ""])].entries()) {
    const [cell, color] = litByKey.get(key) ?? [];
    const line = (cell ? pen.growing(cellBox(cell, cellSize)) : pen).screen;
    const [x, y] = [minX + width * Math.floor(at / rows), minY + pitch * (at % rows)];
    const box = { minX: x, minY: y, maxX: x + width - 4, maxY: y + 0.88 * pitch };
    if (list) screen.box(box, { stroke: "line" });
    if (color)
      line.named(`lit ${key}`).box(box, { fill: color, tint: list ? 0.2 : 0, stroke: color, width: 2, dashed: !list });
    const size = Math.min(17, (0.75 * pitch) / screen.textScale);
    const style = { size, color: list ? "ink" : "muted", bold: Boolean(color && list) } as const;
    const [split, middle] = [columns > 1 ? 0.42 : 0.32, y + 0.44 * pitch];
    line
      .named(`key ${key}`)
      .label(`"${key}"`, x + split * width, middle, { ...style, align: "right", room: split * width - 4 });
    const room = (1 - split) * width - 12;
    line
      .named(`list ${key}`)
      .label(`→ ${list || "∅"}`, x + split * width + 5, middle, { ...style, align: "left", room });
  }
}

export function drawArray(pen: Pen, title: string, lists: List[], lit: Lit[]): void {
  pen.label(title, 270, -10, { color: "muted", size: 15, align: "left", room: 270 });
  for (let slot = 0; slot < COLUMNS * ROWS; slot++) {
    const [box, list] = [slotBox(slot), lists.find(({ cell }) => slotOf(cell) === slot)?.text];
    const [cell, color] = lit.find(([one]) => slotOf(one) === slot) ?? [];
    pen.box(box, { stroke: "grey" });
    if (cell && color) pen.growing(cellBox(cell, SIZE)).box(box, { fill: color, tint: 0.2, stroke: color, width: 2 });
    pen.label(String(slot), box.minX - 4, box.minY + 10, { color: "muted", size: 14, align: "right" });
    pen.label(list ?? "[]", box.minX + 5, box.minY + 10, {
      color: list ? "ink" : "grey",
      size: 15,
      align: "left",
      room: 88,
    });
  }
}
