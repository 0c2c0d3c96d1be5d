import type { Box } from "../box.ts";
import { checkCoordinate, checkOrder, checkRange } from "../checks.ts";
import { sp_shape_kind } from "../wasm/bindings.ts";
import { copyIn, type Pointer, readFloat64, wasm } from "../wasm/instance.ts";

/** An item, with the numbers that it was given. */
export type Shape =
  | { type: "point"; x: number; y: number }
  | ({ type: "box" } & Box)
  | { type: "circle"; x: number; y: number; radius: number }
  | { type: "segment"; x0: number; y0: number; x1: number; y1: number };

/** In the order of sp_shape_kind. */
export const SHAPES = [
  { type: "point", loader: "loadPoints", fields: ["x", "y"] },
  { type: "box", loader: "loadBoxes", fields: ["minX", "minY", "maxX", "maxY"] },
  { type: "circle", loader: "loadCircles", fields: ["x", "y", "radius"] },
  { type: "segment", loader: "loadSegments", fields: ["x0", "y0", "x1", "y1"] },
] as const;

export function readShape(kind: sp_shape_kind, numbers: Pointer): Shape {
  const { type, fields } = SHAPES[kind];
  const shape: Record<string, unknown> = { type };
  fields.forEach((field, i) => {
    shape[field] = readFloat64(numbers + 8 * i);
  });
  return shape as Shape;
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

/** Gives `use` a copy of x, y, x, y … in the module's memory. `what` names a point in the error for a bad one. */
export function withPoints<Result>(xy: ArrayLike<number>, what: string, use: (points: Pointer) => Result): Result {
  const points = copyIn(xy);
  try {
    const bad = wasm().sp_find_bad_shape(sp_shape_kind.SP_POINT, points, xy.length / 2);
    if (bad >= 0) explainBadShape(sp_shape_kind.SP_POINT, points, bad, what);
    return use(points);
  } finally {
    wasm().sp_free(points);
  }
}
