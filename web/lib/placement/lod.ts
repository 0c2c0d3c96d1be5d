import { type Box, readBox, writeBox } from "../box.ts";
import { checkBox, checkInteger, checkOptions, checkPoint, checkRange } from "../checks.ts";
import { SP_MAX_LOD_DEPTH, sp_lod_tile, sp_status } from "../wasm/bindings.ts";
import { allocate, type Pointer, readInt32, scratch, succeed, wasm } from "../wasm/instance.ts";

export interface LodOptions {
  bounds: Box;
  /** The camera. */
  x: number;
  y: number;
  /** The finest level, from 0 to 30. The default is 8. */
  maxDepth?: number;
  /** A tile splits if the camera is nearer to it than this many times its longer side. The default is 1. */
  detail?: number;
}

/** Column `x` and row `y` of the 2^z × 2^z tiles of level `z`. */
export interface LodTile {
  z: number;
  x: number;
  y: number;
  box: Box;
}

function readTile(at: Pointer): LodTile {
  return {
    z: readInt32(at + sp_lod_tile.z),
    x: readInt32(at + sp_lod_tile.x),
    y: readInt32(at + sp_lod_tile.y),
    box: readBox(at + sp_lod_tile.box),
  };
}

/** Tiles that cover `bounds` once, and are finer near the camera. */
export function lodTiles(options: LodOptions): LodTile[] {
  checkOptions("lodTiles", options, ["bounds", "x", "y", "maxDepth", "detail"]);
  const { x, y, maxDepth = 8, detail = 1 } = options;
  const bounds = checkBox("bounds", options.bounds);
  checkPoint(x, y);
  checkInteger("maxDepth", maxDepth, 0, SP_MAX_LOD_DEPTH);
  checkRange("detail", detail, 0, Infinity);
  const list = (tiles: Pointer, capacity: number) =>
    wasm().sp_lod_tiles(writeBox(scratch(), bounds), x, y, maxDepth, detail, tiles, capacity);

  const count = list(0, 0);
  if (count === sp_status.SP_TOO_MANY_TILES)
    throw new RangeError("That is over 2^20 tiles, the limit. Lower detail or maxDepth.");
  const tiles = allocate(sp_lod_tile.SIZE * succeed(count));
  try {
    list(tiles, count);
    return Array.from({ length: count }, (_, i) => readTile(tiles + sp_lod_tile.SIZE * i));
  } finally {
    wasm().sp_free(tiles);
  }
}
