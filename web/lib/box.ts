import { sp_box } from "./wasm/bindings.ts";
import { float64s, type Pointer, writeFloat64 } from "./wasm/instance.ts";

/** An axis-aligned box. The y axis points down, so `minY` is its top. */
export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export function readBox(pointer: Pointer): Box {
  const memory = float64s();
  return {
    minX: memory[(pointer + sp_box.min_x) >> 3] as number,
    minY: memory[(pointer + sp_box.min_y) >> 3] as number,
    maxX: memory[(pointer + sp_box.max_x) >> 3] as number,
    maxY: memory[(pointer + sp_box.max_y) >> 3] as number,
  };
}

/** Writes a box that `checkBox` returned, and gives the pointer back. */
export function writeBox(pointer: Pointer, box: Box): Pointer {
  writeFloat64(pointer + sp_box.min_x, box.minX);
  writeFloat64(pointer + sp_box.min_y, box.minY);
  writeFloat64(pointer + sp_box.max_x, box.maxX);
  writeFloat64(pointer + sp_box.max_y, box.maxY);
  return pointer;
}
