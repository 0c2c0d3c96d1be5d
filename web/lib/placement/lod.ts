import { type Box, readBox, writeBox } from "../box.ts";
import { checkBox, checkInteger, checkOptions, checkPoint, checkRange } from "../checks.ts";
import { SP_MAX_LOD_DEPTH, sp_lod_tile, sp_status } from "../wasm/bindings.ts";
import { allocate, int32s, type Pointer, scratch, succeed, wasm } from "../wasm/instance.ts";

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

/** Most views have fewer tiles, and so are listed in one pass. */
const USUAL_TILES = 4096;

function readTiles(pointer: Pointer, count: number): LodTile[] {
  const tiles = new Array<LodTile>(count);
  const words = int32s();
  for (let i = 0, at = pointer; i < count; i++, at += sp_lod_tile.SIZE) {
    tiles[i] = {
      z: words[(at + sp_lod_tile.z) >> 2],
      x: words[(at + sp_lod_tile.x) >> 2],
      y: words[(at + sp_lod_tile.y) >> 2],
      box: readBox(at + sp_lod_tile.box),
    };
  }
  return tiles;
}

/** Tiles that cover `bounds` once, and are finer near the camera. */
export function lodTiles(options: LodOptions): LodTile[] {
  checkOptions("lodTiles", options, ["bounds", "x", "y", "maxDepth", "detail"]);
  const { x, y, maxDepth = 8, detail = 1 } = options;
  const bounds = checkBox("bounds", options.bounds);
  checkPoint(x, y);
  checkInteger("maxDepth", maxDepth, 0, SP_MAX_LOD_DEPTH);
  checkRange("detail", detail, 0, Infinity);
  for (let capacity = USUAL_TILES; ; ) {
    const tiles = allocate(sp_lod_tile.SIZE * capacity);
    try {
      const count = wasm().sp_lod_tiles(writeBox(scratch(), bounds), x, y, maxDepth, detail, tiles, capacity);
      if (count === sp_status.SP_TOO_MANY_TILES)
        throw new RangeError("lodTiles would exceed its limit of 2^20 tiles. Lower detail or maxDepth.");
      if (succeed(count) <= capacity) return readTiles(tiles, count);
      capacity = count;
    } finally {
      wasm().sp_free(tiles);
    }
  }
}
