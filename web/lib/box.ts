import { float64s, type Pointer, readFloat64 } from "./wasm.ts";

/** An axis-aligned box. The y axis points down, so `minY` is its top. */
export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export const BOX_BYTES = 32;

export function readBox(pointer: Pointer): Box {
  return {
    minX: readFloat64(pointer),
    minY: readFloat64(pointer + 8),
    maxX: readFloat64(pointer + 16),
    maxY: readFloat64(pointer + 24),
  };
}

/** Writes a box that `checkBox` returned, and gives the pointer back. */
export function writeBox(pointer: Pointer, box: Box): Pointer {
  const memory = float64s();
  const at = pointer >> 3;
  memory[at] = box.minX;
  memory[at + 1] = box.minY;
  memory[at + 2] = box.maxX;
  memory[at + 3] = box.maxY;
  return pointer;
}
