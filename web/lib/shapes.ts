import type { Box } from "./box.ts";
import { checkCoordinate, checkOrder, checkRange } from "./checks.ts";
import { type Pointer, readFloat64 } from "./wasm.ts";

/** An item, with the numbers that it was given. */
export type Shape =
  | { type: "point"; x: number; y: number }
  | ({ type: "box" } & Box)
  | { type: "circle"; x: number; y: number; radius: number }
  | { type: "segment"; x0: number; y0: number; x1: number; y1: number };

/** The values of sp_shape_kind. */
export const POINT = 0;
export const BOX = 1;
export const CIRCLE = 2;
export const SEGMENT = 3;
export type ShapeKind = 0 | 1 | 2 | 3;

export const SHAPES = [
  { type: "point", loader: "loadPoints", fields: ["x", "y"] },
  { type: "box", loader: "loadBoxes", fields: ["minX", "minY", "maxX", "maxY"] },
  { type: "circle", loader: "loadCircles", fields: ["x", "y", "radius"] },
  { type: "segment", loader: "loadSegments", fields: ["x0", "y0", "x1", "y1"] },
] as const;

export function readShape(kind: ShapeKind, numbers: Pointer): Shape {
  const { type, fields } = SHAPES[kind];
  const shape: Record<string, unknown> = { type };
  fields.forEach((field, i) => {
    shape[field] = readFloat64(numbers + 8 * i);
  });
  return shape as Shape;
}

/** Throws the error for an item of a load that C has refused. */
export function explainBadShape(kind: ShapeKind, numbers: Pointer, position: number): void {
  const { loader, fields } = SHAPES[kind];
  const prefix = `${loader}: item ${position}'s `;
  const shape = readShape(kind, numbers + 8 * fields.length * position);
  for (const [field, value] of Object.entries(shape).slice(1)) checkCoordinate(prefix + field, value);
  if (shape.type === "box") checkOrder(prefix, shape.minX, shape.minY, shape.maxX, shape.maxY);
  if (shape.type === "circle") checkRange(`${prefix}radius`, shape.radius, 0);
}
