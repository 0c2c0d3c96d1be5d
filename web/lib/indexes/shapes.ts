import type { Box } from "../box.ts";
import { checkCoordinate, checkOrder, checkRange } from "../checks.ts";
import { sp_shape_kind } from "../wasm/bindings.ts";
import { type Copy, copyNumbers, release } from "../wasm/copies.ts";
import { float64s, type Pointer, wasm } from "../wasm/instance.ts";

/** An item, with the numbers that it was given. */
export type Shape =
  | { type: "point"; x: number; y: number }
  | ({ type: "box" } & Box)
  | { type: "circle"; x: number; y: number; radius: number }
  | { type: "segment"; x0: number; y0: number; x1: number; y1: number };

/** In the order of sp_shape_kind. */
export const SHAPES = [
  { loader: "loadPoints", fields: ["x", "y"] },
  { loader: "loadBoxes", fields: ["minX", "minY", "maxX", "maxY"] },
  { loader: "loadCircles", fields: ["x", "y", "radius"] },
  { loader: "loadSegments", fields: ["x0", "y0", "x1", "y1"] },
] as const;

export function readShape(kind: sp_shape_kind, numbers: Pointer): Shape {
  const memory = float64s();
  const at = numbers >> 3;
  const x = memory[at];
  const y = memory[at + 1];
  if (kind === sp_shape_kind.SP_POINT) return { type: "point", x, y };
  if (kind === sp_shape_kind.SP_CIRCLE) return { type: "circle", x, y, radius: memory[at + 2] };
  if (kind === sp_shape_kind.SP_BOX)
    return { type: "box", minX: x, minY: y, maxX: memory[at + 2], maxY: memory[at + 3] };
  return { type: "segment", x0: x, y0: y, x1: memory[at + 2], y1: memory[at + 3] };
}

/** Throws the error for an item of a load, or a query's point, that C has refused. */
export function explainBadShape(kind: sp_shape_kind, numbers: Pointer, position: number, what?: string): void {
  const { loader, fields } = SHAPES[kind];
  const prefix = `${what ?? `${loader}: item`} ${position}'s `;
  const shape = readShape(kind, numbers + 8 * fields.length * position);
  for (const [field, value] of Object.entries(shape).slice(1)) checkCoordinate(prefix + field, value);
  if (shape.type === "box") checkOrder(prefix, shape.minX, shape.minY, shape.maxX, shape.maxY);
  if (shape.type === "circle") checkRange(`${prefix}radius`, shape.radius, 0);
}

/** Gives `use` a copy of x, y, x, y … in the module's memory. In errors, `name` is the list and `what` is a point. */
export function withPoints<Result>(
  name: string,
  xy: ArrayLike<number>,
  what: string,
  use: (points: Copy) => Result,
): Result {
  const points = copyNumbers(name, xy, SHAPES[sp_shape_kind.SP_POINT].fields);
  try {
    const bad = wasm().sp_find_bad_shape(sp_shape_kind.SP_POINT, points.pointer, points.count);
    if (bad >= 0) explainBadShape(sp_shape_kind.SP_POINT, points.pointer, bad, what);
    return use(points);
  } finally {
    release(points);
  }
}
