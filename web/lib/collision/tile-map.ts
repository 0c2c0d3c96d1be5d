import { type Box, writeBox } from "../box.ts";
import { checkBox, checkInteger, checkOptions, checkRange, MAX_INT32, show } from "../checks.ts";
import { SP_MAX_COORDINATE, SP_MAX_GRID_CELLS, SP_MIN_CELL_SIZE, sp_box, sp_tile_range } from "../wasm/bindings.ts";
import { withFilter } from "../wasm/callbacks.ts";
import { type Pointer, readInt32, scratch, succeed, wasm } from "../wasm/instance.ts";
import { disposeSymbol, Resource } from "../wasm/resource.ts";
import { type Move, type MoveHit, type MoveOptions, moveBox } from "./move.ts";

export interface TileMapOptions {
  columns: number;
  rows: number;
  tileSize: number;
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

const REFUSAL = "A filter cannot change the TileMap that is being queried. Make the change after moveBox returns.";

const isFlag = (value: unknown) => typeof value === "boolean" || (typeof value === "number" && !Number.isNaN(value));

function refuseFlag(name: string, value: unknown): never {
  const fix = Array.isArray(value) ? " Flatten the rows with .flat()." : "";
  const Refusal = typeof value === "number" ? RangeError : TypeError;
  throw new Refusal(`${name} must be true, false or a number (0 for empty), but is ${show(value)}.${fix}`);
}

function readTiles(solid: NonNullable<TileMapOptions["solid"]>, columns: number, rows: number): Uint8Array {
  const tiles = new Uint8Array(columns * rows);
  if (typeof solid !== "function") {
    const wanted = `solid must be a flat array of ${columns} × ${rows} = ${tiles.length} tiles, row after row`;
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

/** A grid of solid and empty square tiles that starts at (0, 0). Outside it nothing is solid. */
export class TileMap {
  readonly columns: number;
  readonly rows: number;
  readonly tileSize: number;
  readonly #resource: Resource;
  #view = new Uint8Array(0);

  constructor(options: TileMapOptions) {
    checkOptions("TileMap", options, ["columns", "rows", "tileSize", "solid"]);
    const { columns, rows, tileSize, solid } = options;
    checkInteger("columns", columns, 1);
    checkInteger("rows", rows, 1);
    if (columns * rows > SP_MAX_GRID_CELLS) {
      throw new RangeError(`A TileMap holds at most 2^26 tiles, not ${columns} × ${rows}. Split it into several maps.`);
    }
    checkRange("tileSize", tileSize, SP_MIN_CELL_SIZE, SP_MAX_COORDINATE / Math.max(columns, rows));
    const tiles = solid === undefined ? [] : readTiles(solid, columns, rows);
    succeed(wasm().sp_tile_map_create(scratch(), columns, rows, tileSize));
    this.#resource = new Resource("TileMap", readInt32(scratch()), wasm().sp_tile_map_destroy, REFUSAL);
    this.#resource.weigh(columns * rows);
    this.columns = columns;
    this.rows = rows;
    this.tileSize = tileSize;
    this.#tiles().set(tiles);
  }

  #tiles(): Uint8Array {
    const map = this.#resource.pointer;
    if (this.#view.length === 0) {
      this.#view = new Uint8Array(wasm().memory.buffer, wasm().sp_tile_map_tiles(map), this.columns * this.rows);
    }
    return this.#view;
  }

  /** Whether the tile is solid. */
  get(column: number, row: number): boolean {
    checkInteger("column", column, -MAX_INT32);
    checkInteger("row", row, -MAX_INT32);
    return this.#tiles()[row * this.columns + column] === 1 && column >= 0 && column < this.columns;
  }

  set(column: number, row: number, solid: number | boolean): void {
    checkInteger("column", column, 0, this.columns - 1);
    checkInteger("row", row, 0, this.rows - 1);
    if (!isFlag(solid)) refuseFlag("solid", solid);
    this.#resource.refuseInCallback();
    this.#tiles()[row * this.columns + column] = solid ? 1 : 0;
  }

  /** The map's tiles that the box covers. A tile that it only touches is not among them. */
  range(box: Box): TileRange {
    const checked = checkBox("box", box);
    const range = scratch() + sp_box.SIZE;
    succeed(wasm().sp_tile_map_range(this.#resource.pointer, writeBox(scratch(), checked), range));
    return {
      minColumn: readInt32(range + sp_tile_range.min_column),
      minRow: readInt32(range + sp_tile_range.min_row),
      maxColumn: readInt32(range + sp_tile_range.max_column),
      maxRow: readInt32(range + sp_tile_range.max_row),
    };
  }

  /** Moves a box among the solid tiles, without tunnelling at any speed. */
  moveBox(box: Box, dx: number, dy: number, options?: MoveOptions): Move<TileHit> {
    const moved = moveBox(box, dx, dy, options, (move, filter) => {
      const run = (asked: Pointer) => wasm().sp_tile_map_move_box(this.#resource.pointer, move, asked);
      return filter ? withFilter(this.#resource, filter, run) : run(0);
    });
    const { columns } = this;
    const hits = moved.hits.map((hit) =>
      Object.assign(hit, { column: hit.id % columns, row: Math.floor(hit.id / columns) }),
    );
    return { box: moved.box, hits };
  }

  /** Frees the map now. One that is forgotten is freed too. */
  dispose(): void {
    this.#resource.dispose();
  }

  [disposeSymbol](): void {
    this.dispose();
  }
}
