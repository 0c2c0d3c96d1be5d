// A small world on the left, and on the right the lists that it is kept in. All positions are in world units.

import { keyOf } from "../../kit/cell-lesson.ts";
import { pointAt } from "../../kit/shapes.ts";
import type { Box, Color, Pen, Point, Stage } from "../../player/index.ts";

export const SIZE = 50;
/** Of a search. */
export const RADIUS = 30;
export const [COLUMNS, ROWS] = [5, 4];

/** A cell and the balls that are filed in it. */
export interface List {
  cell: Point;
  ids: number[];
}

/** The cell that a step is about, and in which colour. */
export type Lit = [cell: Point, color: Color];

/** An array has no column −1. */
export const worldOf = (isArray: boolean): Box => {
  const minX = isArray ? 0 : -SIZE;
  return { minX, minY: 0, maxX: minX + COLUMNS * SIZE, maxY: ROWS * SIZE };
};

export const viewOf = ({ minX }: Box): Box => ({ minX: minX - 22, minY: -21, maxX: minX + 458, maxY: 205 });

export const slotOf = ({ x, y }: Point): number => y * COLUMNS + x;

/** Two columns of ten, since twenty would be too small to read. */
export function slotBox(slot: number): Box {
  const [minX, minY] = [288 + 94 * Math.floor(slot / 10), 20 * (slot % 10)];
  return { minX, minY, maxX: minX + 66, maxY: minY + 20 };
}

const spell = (ids: number[]): string => `[${ids.join(", ")}]`;

export function drawWorld(pen: Pen, stage: Stage, world: Box): void {
  pen.cells(SIZE, { stroke: "blue", alpha: 0.45 }, world);
  const style = { color: "muted", size: 15 } as const;
  for (let x = world.minX; x < world.maxX; x += SIZE) pen.label(stage.number(x / SIZE), x + SIZE / 2, -10, style);
  for (let y = 0; y < world.maxY; y += SIZE) pen.label(String(y / SIZE), world.minX - 11, y + SIZE / 2, style);
}

export function nameBalls(pen: Pen, xy: number[]): void {
  for (let id = 0; id < xy.length / 2; id++) {
    const { x, y } = pointAt(xy, id);
    pen.label(String(id), x, y, { size: 16, bold: true, dx: 15, dy: -11 });
  }
}

/** A cell that is looked up but has no entry gets a pale last line. */
export function drawDictionary(pen: Pen, title: string, lists: List[], lit: Lit[]): void {
  pen.label(title, 230, -10, { color: "muted", size: 15, align: "left" });
  const colors = new Map(lit.map(([cell, color]) => [keyOf(cell), color]));
  const lines = lists.map(({ cell, ids }) => [keyOf(cell), spell(ids)]);
  const absent = [...colors.keys()].filter((key) => !lines.some(([other]) => other === key));
  for (const [at, [key, list]] of [...lines, ...absent.slice(0, 1).map((one) => [one, ""])].entries()) {
    const [color, minY] = [colors.get(key), 25 * at];
    const box = { minX: 230, minY, maxX: 400, maxY: minY + 22 };
    pen.box(
      box,
      color ? { fill: color, tint: list ? 0.2 : 0, stroke: color, width: 2, dashed: !list } : { stroke: "line" },
    );
    const style = { size: 17, color: list ? "ink" : "muted", bold: Boolean(color && list) } as const;
    pen.label(`"${key}"`, 280, minY + 11, { ...style, align: "right" });
    pen.label(`→  ${list || "∅"}`, 288, minY + 11, { ...style, align: "left", room: 160 });
  }
}

export function drawArray(pen: Pen, title: string, lists: List[], lit: Lit[]): void {
  pen.label(title, 270, -10, { color: "muted", size: 15, align: "left", room: 270 });
  for (let slot = 0; slot < COLUMNS * ROWS; slot++) {
    const [box, ids] = [slotBox(slot), lists.find(({ cell }) => slotOf(cell) === slot)?.ids];
    const color = lit.find(([cell]) => slotOf(cell) === slot)?.[1];
    pen.box(box, color ? { fill: color, tint: 0.2, stroke: color, width: 2 } : { stroke: "grey" });
    pen.label(String(slot), box.minX - 4, box.minY + 10, { color: "muted", size: 14, align: "right" });
    pen.label(spell(ids ?? []), box.minX + 5, box.minY + 10, {
      color: ids ? "ink" : "grey",
      size: 15,
      align: "left",
      room: 88,
    });
  }
}
