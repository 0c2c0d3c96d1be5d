import type { Box } from "../box.ts";
import { checkCoordinate, checkOrder, checkRange } from "../checks.ts";
import type { sp_shape_kind } from "../wasm/bindings.ts";
import { type Pointer, readFloat64 } from "../wasm/instance.ts";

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

/** Throws the error for an item of a load, or a polygon's corner, that C has refused. */
export function explainBadShape(kind: sp_shape_kind, numbers: Pointer, position: number, what?: string): void {
  const { loader, fields } = SHAPES[kind];
  const prefix = `${what ?? `${loader}: item`} ${position}'s `;
  const shape = readShape(kind, numbers + 8 * fields.length * position);
  for (const [field, value] of Object.entries(shape).slice(1)) checkCoordinate(prefix + field, value);
  if (shape.type === "box") checkOrder(prefix, shape.minX, shape.minY, shape.maxX, shape.maxY);
  if (shape.type === "circle") checkRange(`${prefix}radius`, shape.radius, 0);
}
