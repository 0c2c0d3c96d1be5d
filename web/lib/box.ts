import { sp_box } from "./wasm/bindings.ts";
import { float64s, type Pointer } from "./wasm/instance.ts";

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
  const memory = float64s();
  memory[(pointer + sp_box.min_x) >> 3] = box.minX;
  memory[(pointer + sp_box.min_y) >> 3] = box.minY;
  memory[(pointer + sp_box.max_x) >> 3] = box.maxX;
  memory[(pointer + sp_box.max_y) >> 3] = box.maxY;
  return pointer;
}
