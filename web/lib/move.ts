// Moving a box among walls: what `moveBox` does on an index and on a tile map.
import { BOX_BYTES, type Box, readBox, writeBox } from "./box.ts";
import { checkBox, checkChoice, checkCoordinate, checkFunction, checkOptions, checkRange } from "./checks.ts";
import type { Filter, IndexHandle } from "./handle.ts";
import { int32s, type Pointer, readBool, readFloat64, readInt32, scratch, succeed, wasm } from "./wasm.ts";

interface MoveFunctions {
  sp_move_create(created: Pointer, box: Pointer, dx: number, dy: number, response: number, restitution: number): number;
  sp_move_destroy(move: Pointer): void;
  sp_index_move_box(index: Pointer, move: Pointer, filter: Pointer): number;
  sp_index_find_walls(index: Pointer, move: Pointer): number;
  sp_move_box(move: Pointer): Pointer;
  sp_move_hits(move: Pointer): Pointer;
  sp_move_hit_count(move: Pointer): number;
  sp_move_walls(move: Pointer): Pointer;
  sp_move_advance(move: Pointer): number;
}

export interface MoveOptions {
  /** What the box does at a wall. The default is `"slide"`. */
  response?: "slide" | "bounce" | "stop";
  /** The part of its speed into a wall that a bouncing box keeps, from 0 to 1. The default is 1. */
  restitution?: number;
  /** Says which ids are walls for this move. */
  filter?: Filter;
}

export interface MoveHit {
  id: number;
  /** The part of the move that was done, from 0 to 1. */
  t: number;
  /** Points out of the face that was hit. */
  normalX: number;
  normalY: number;
  /** The box started in this wall. `t` and the normal are then 0. */
  overlap: boolean;
}

export interface Move<Hit = MoveHit> {
  box: Box;
  /** The walls that the box started in, by id, and then those that it hit, in order. */
  hits: Hit[];
}

/** Where the walls come from. The first two return what their C function returns. */
export interface Walls {
  moveAmongAll(move: Pointer): number;
  find(move: Pointer): number;
  /** Runs the caller's filter, and refuses changes to the walls meanwhile. */
  guard(filtering: () => void): void;
}

const c = wasm<MoveFunctions>;
const RESPONSES = ["slide", "bounce", "stop"];
const HIT_BYTES = 32;
const WALL_BYTES = 40;

export function itemsOf(index: IndexHandle): Walls {
  return {
    moveAmongAll: (move) => index.finish(c().sp_index_move_box(index.pointer, move, 0)),
    find: (move) => index.finish(c().sp_index_find_walls(index.pointer, move)),
    guard: (filtering) => index.filtering(filtering),
  };
}

function readHits(move: Pointer): MoveHit[] {
  const hits: MoveHit[] = [];
  for (let left = c().sp_move_hit_count(move), at = c().sp_move_hits(move); left > 0; left--, at += HIT_BYTES) {
    hits.push({
      id: readInt32(at + 24),
      t: readFloat64(at),
      normalX: readFloat64(at + 8),
      normalY: readFloat64(at + 16),
      overlap: readBool(at + 28),
    });
  }
  return hits;
}

function moveAmongAccepted(move: Pointer, walls: Walls, filter: Filter): void {
  do {
    const count = succeed(walls.find(move));
    walls.guard(() => {
      for (let i = 0, at = c().sp_move_walls(move) + BOX_BYTES; i < count; i++, at += WALL_BYTES) {
        const ignored = !filter(readInt32(at));
        int32s()[(at + 4) >> 2] = Number(ignored);
      }
    });
  } while (succeed(c().sp_move_advance(move)));
}

export function moveBox(walls: Walls, box: Box, dx: number, dy: number, options: MoveOptions = {}): Move {
  const start = checkBox("box", box);
  checkCoordinate("dx", dx);
  checkCoordinate("dy", dy);
  checkOptions("moveBox", options, ["response", "restitution", "filter"]);
  const { response = "slide", restitution = 1, filter } = options;
  const kind = checkChoice("response", response, RESPONSES);
  checkRange("restitution", restitution, 0, 1);
  if (filter !== undefined) checkFunction("filter", filter);

  const created = scratch() + BOX_BYTES;
  succeed(c().sp_move_create(created, writeBox(scratch(), start), dx, dy, kind, restitution));
  const move = readInt32(created);
  try {
    if (filter) moveAmongAccepted(move, walls, filter);
    else succeed(walls.moveAmongAll(move));
    return { box: readBox(c().sp_move_box(move)), hits: readHits(move) };
  } finally {
    c().sp_move_destroy(move);
  }
}
