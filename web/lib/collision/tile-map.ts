import { type Box, writeBox } from "../box.ts";
import { checkBox, checkEnds, checkInteger, checkOptions, checkRange, MAX_INT32, show } from "../checks.ts";
import { type Hit, readHit } from "../indexes/results.ts";
import { checkSelection, writeOptions } from "../indexes/selection.ts";
import {
  SP_MAX_COORDINATE,
  SP_MAX_GRID_CELLS,
  SP_MAX_TILE_OFFSET,
  SP_MIN_CELL_SIZE,
  sp_box,
  sp_tile_range,
} from "../wasm/bindings.ts";
import { type Callbacks, type Filter, withCallbacks } from "../wasm/callbacks.ts";
import { int32s, type Pointer, readInt32, scratch, succeed, wasm } from "../wasm/instance.ts";
import { type Inspect, keepState, PRINT, print, STATE } from "../wasm/owner.ts";
import { disposeSymbol, Resource } from "../wasm/resource.ts";
import {
  type CircleMove,
  MAP_MOVE_OPTIONS,
  type Move,
  type MoveHit,
  type MoveOptions,
  moveBox,
  moveCircle,
  type Walls,
} from "./move.ts";

export interface TileMapOptions {
  columns: number;
  rows: number;
  tileSize: number;
  /** The map's top left corner. The default is (0, 0). */
  x?: number;
  y?: number;
  /** Row after row, with `true` or any number but 0 for a solid tile; or a function that says so for each tile. */
  solid?: ArrayLike<number | boolean> | ((column: number, row: number) => number | boolean);
}

/** Both ends are included. It is empty if a max is below its min. */
export interface TileRange {
  minColumn: number;
  minRow: number;
  maxColumn: number;
  maxRow: number;
}

/** Its `id` is `row * columns + column`. */
export interface TileHit extends MoveHit {
  column: number;
  row: number;
}

const RAY_OPTIONS = ["filter", "except"];

const REFUSAL =
  "A response or filter cannot change the TileMap that is being queried. Make the change after the query returns.";

const isFlag = (value: unknown) => typeof value === "boolean" || (typeof value === "number" && !Number.isNaN(value));

function refuseFlag(name: string, value: unknown): never {
  const fix = Array.isArray(value) ? " Flatten the rows with .flat()." : "";
  const Refusal = typeof value === "number" ? RangeError : TypeError;
  throw new Refusal(`${name} must be true, false or a number (0 for empty), but is ${show(value)}.${fix}`);
}

function readTiles(solid: NonNullable<TileMapOptions["solid"]>, columns: number, rows: number): Uint8Array {
  const tiles = new Uint8Array(columns * rows);
  if (typeof solid !== "function") {
    const wanted = `solid must be a flat array of ${columns} × ${rows} = ${tiles.length} tiles, row by row`;
    if (typeof solid !== "object" || !Number.isInteger(solid?.length))
      throw new TypeError(`${wanted}, but is ${show(solid)}.`);
    if (solid.length > 0 && !isFlag(solid[0])) refuseFlag("solid[0]", solid[0]);
    if (solid.length !== tiles.length) throw new RangeError(`${wanted}, but its length is ${solid.length}.`);
  }
  for (let row = 0, id = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, id++) {
      const value = typeof solid === "function" ? solid(column, row) : solid[id];
      if (!isFlag(value)) refuseFlag(`solid at column ${column}, row ${row}`, value);
      tiles[id] = value ? 1 : 0;
    }
  }
  return tiles;
}

function checkCorner(name: string, corner: number, tiles: number, tileSize: number): void {
  const farthest = Math.min(SP_MAX_TILE_OFFSET * tileSize, SP_MAX_COORDINATE);
  const most = Math.min(farthest, SP_MAX_COORDINATE - tiles * tileSize);
  checkRange(`With tiles of ${tileSize}, ${name}`, corner, -farthest, Math.max(0, most));
}

/** One C tile map. */
class MapHandle extends Resource implements Walls {
  readonly answer: Pointer;
  readonly moveOptions = MAP_MOVE_OPTIONS;
  readonly finish = succeed;
  readonly #count: number;
  #view = new Uint8Array(0);

  constructor(pointer: Pointer, count: number) {
    super("TileMap", pointer, wasm().sp_tile_map_destroy, REFUSAL);
    this.answer = wasm().sp_tile_map_answer(pointer);
    this.#count = count;
    this.weigh(count);
  }

  get tiles(): Uint8Array {
    const { pointer } = this;
    if (this.#view.length === 0) {
      this.#view = new Uint8Array(wasm().memory.buffer, wasm().sp_tile_map_tiles(pointer), this.#count);
    }
    return this.#view;
  }

  runMove(move: Pointer, options: Pointer): number {
    return wasm().sp_tile_map_move(this.pointer, move, options);
  }

  raycast(x0: number, y0: number, x1: number, y1: number, filter?: Filter, except?: number): number {
    return wasm().sp_tile_map_raycast(this.pointer, x0, y0, x1, y1, writeOptions(undefined, filter, except));
  }

  /** Apart from `TileMap.raycast`, so that a plain ray makes no closure. */
  raycastAsking(x0: number, y0: number, x1: number, y1: number, filter: Filter, except?: number): number {
    return this.runWith({ filter }, () => this.raycast(x0, y0, x1, y1, filter, except));
  }

  runWith(callbacks: Partial<Callbacks>, query: () => number): number {
    return withCallbacks(this, callbacks, query);
  }
}

function withTile<Found extends { id: number }>(hit: Found, columns: number): Found & { column: number; row: number } {
  const located = hit as Found & { column: number; row: number };
  located.column = hit.id % columns;
  located.row = Math.floor(hit.id / columns);
  return located;
}

function withTiles<Moved extends { hits: MoveHit[] }>(moved: Moved, columns: number): Moved & { hits: TileHit[] } {
  const { hits } = moved;
  for (let i = 0; i < hits.length; i++) withTile(hits[i], columns);
  return moved as Moved & { hits: TileHit[] };
}

/** A grid of solid and empty square tiles. Outside it nothing is solid. */
export class TileMap {
  readonly columns: number;
  readonly rows: number;
  readonly tileSize: number;
  readonly x: number;
  readonly y: number;
  /** @internal */
  declare readonly [STATE]: () => MapHandle;

  constructor(options: TileMapOptions) {
    checkOptions("TileMap", options, ["columns", "rows", "tileSize", "x", "y", "solid"]);
    const { columns, rows, tileSize, x = 0, y = 0, solid } = options;
    checkInteger("columns", columns, 1);
    checkInteger("rows", rows, 1);
    if (columns * rows > SP_MAX_GRID_CELLS) {
      throw new RangeError(`A TileMap holds at most 2^26 tiles, not ${columns} × ${rows}. Split it into several maps.`);
    }
    checkRange("tileSize", tileSize, SP_MIN_CELL_SIZE, SP_MAX_COORDINATE / Math.max(columns, rows));
    checkCorner("x", x, columns, tileSize);
    checkCorner("y", y, rows, tileSize);
    const tiles = solid === undefined ? [] : readTiles(solid, columns, rows);
    succeed(wasm().sp_tile_map_create(scratch(), columns, rows, tileSize, x, y));
    const handle = new MapHandle(readInt32(scratch()), columns * rows);
    handle.tiles.set(tiles);
    keepState(this, handle);
    this.columns = columns;
    this.rows = rows;
    this.tileSize = tileSize;
    this.x = x;
    this.y = y;
  }

  /** Whether the tile is solid. */
  get(column: number, row: number): boolean {
    checkInteger("column", column, -MAX_INT32);
    checkInteger("row", row, -MAX_INT32);
    const { columns } = this;
    return this[STATE]().tiles[row * columns + column] === 1 && column >= 0 && column < columns;
  }

  set(column: number, row: number, solid: number | boolean): void {
    const { columns, rows } = this;
    checkInteger("column", column, 0, columns - 1);
    checkInteger("row", row, 0, rows - 1);
    if (!isFlag(solid)) refuseFlag("solid", solid);
    const handle = this[STATE]();
    handle.refuseInCallback();
    handle.tiles[row * columns + column] = solid ? 1 : 0;
  }

  /** The map's tiles that the box covers. A tile that it only touches is not among them. */
  range(box: Box): TileRange {
    const checked = checkBox("box", box);
    const { pointer } = this[STATE]();
    const range = scratch() + sp_box.SIZE;
    succeed(wasm().sp_tile_map_range(pointer, writeBox(scratch(), checked), range));
    const words = int32s();
    return {
      minColumn: words[(range + sp_tile_range.min_column) >> 2],
      minRow: words[(range + sp_tile_range.min_row) >> 2],
      maxColumn: words[(range + sp_tile_range.max_column) >> 2],
      maxRow: words[(range + sp_tile_range.max_row) >> 2],
    };
  }

  /** Moves a box among the solid tiles, without tunnelling at any speed. */
  moveBox(box: Box, dx: number, dy: number, options?: Omit<MoveOptions, "mask">): Move<TileHit> {
    return withTiles(moveBox(this[STATE](), box, dx, dy, options), this.columns);
  }

  /** The same for a circle. */
  moveCircle(
    x: number,
    y: number,
    radius: number,
    dx: number,
    dy: number,
    options?: Omit<MoveOptions, "mask">,
  ): CircleMove<TileHit> {
    return withTiles(moveCircle(this[STATE](), x, y, radius, dx, dy, options), this.columns);
  }

  /** The first solid tile that the ray touches, as an index of their boxes would give it. */
  raycast(
    x0: number,
    y0: number,
    x1: number,
    y1: number,
    options?: { filter?: Filter; except?: number },
  ): (Hit & { column: number; row: number }) | null {
    checkEnds(x0, y0, x1, y1);
    if (options !== undefined) checkOptions("raycast", options, RAY_OPTIONS);
    const filter = options?.filter;
    const except = options?.except;
    checkSelection(undefined, filter, except);
    const handle = this[STATE]();
    const status = filter
      ? handle.raycastAsking(x0, y0, x1, y1, filter, except)
      : handle.raycast(x0, y0, x1, y1, filter, except);
    return succeed(status) ? withTile(readHit(handle.answer), this.columns) : null;
  }

  /** Frees the map now. One that is forgotten is freed too. */
  dispose(): void {
    this[STATE]().dispose();
  }

  [disposeSymbol](): void {
    this.dispose();
  }

  /** @internal */
  [PRINT](_depth: number, options: unknown, inspect: Inspect): string {
    return print(this, [], options, inspect);
  }
}
