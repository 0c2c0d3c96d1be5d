import { sp_box } from "./wasm/bindings.ts";
import { type Pointer, readFloat64, writeFloat64 } from "./wasm/instance.ts";

/** An axis-aligned box. The y axis points down, so `minY` is its top. */
export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export function readBox(pointer: Pointer): Box {
  return {
    minX: readFloat64(pointer + sp_box.min_x),
    minY: readFloat64(pointer + sp_box.min_y),
    maxX: readFloat64(pointer + sp_box.max_x),
    maxY: readFloat64(pointer + sp_box.max_y),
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
