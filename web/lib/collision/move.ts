// Moving a box among walls: what `moveBox` does on an index and on a tile map.

import { type Box, readBox, writeBox } from "../box.ts";
import { checkBox, checkChoice, checkCoordinate, checkOptions, checkRange } from "../checks.ts";
import { checkSelection } from "../indexes/selection.ts";
import { sp_box, sp_move_hit } from "../wasm/bindings.ts";
import { type Filter, NO_FILTER, withResponder } from "../wasm/callbacks.ts";
import { type Pointer, readBool, readFloat64, readInt32, scratch, succeed, wasm } from "../wasm/instance.ts";

type WallResponse = "slide" | "bounce" | "stop" | "cross";
type Responder = (id: number, normalX: number, normalY: number) => WallResponse | "ignore";

export interface MoveOptions {
  /**
   * What the box does at a wall. The default is `"slide"`. A function is asked about each wall that the box meets, in
   * order, and first, with a normal of (0, 0), about those that it starts in.
   */
  response?: WallResponse | Responder;
  /** The part of its speed into a wall that a bouncing box keeps, from 0 to 1. The default is 1. */
  restitution?: number;
  /** Says which ids are walls for this move. */
  filter?: Filter;
  /** In an index, only the items whose group shares a bit with it are walls. */
  mask?: number;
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
  /** The given move as the walls turned it: the velocity for the next frame. */
  dx: number;
  dy: number;
  /** The walls that the box started in, by id, and then those that it hit, in order. */
  hits: Hit[];
}

/** In the order of sp_response. */
const RESPONSES = ["slide", "bounce", "stop", "cross"];
const ANSWERS = [...RESPONSES, "ignore"];
/** Tiles have no groups. */
export const TILE_OPTIONS = ["response", "restitution", "filter"];
const OPTIONS = [...TILE_OPTIONS, "mask"];

function readMove(move: Pointer): Move {
  const c = wasm();
  const hits: MoveHit[] = [];
  for (let left = c.sp_move_hit_count(move), at = left && c.sp_move_hits(move); left > 0; left--) {
    hits.push({
      id: readInt32(at + sp_move_hit.id),
      t: readFloat64(at + sp_move_hit.t),
      normalX: readFloat64(at + sp_move_hit.normal_x),
      normalY: readFloat64(at + sp_move_hit.normal_y),
      overlap: readBool(at + sp_move_hit.overlap),
    });
    at += sp_move_hit.SIZE;
  }
  const velocity = c.sp_move_velocity(move);
  return { box: readBox(c.sp_move_box(move)), dx: readFloat64(velocity), dy: readFloat64(velocity + 8), hits };
}

/** Takes an sp_move to its end among the caller's walls, and returns its status. */
type Run = (move: Pointer, filter?: Filter, mask?: number) => number;

/** Apart from `moveBox`, so that a plain move makes no closures. */
function runAsking(response: Responder, run: Run, move: Pointer, filter = NO_FILTER, mask?: number): number {
  const respond = (id: number, normalX: number, normalY: number) =>
    checkChoice("The result of response", response(id, normalX, normalY), ANSWERS);
  return withResponder(respond, (responder) => {
    wasm().sp_move_set_responder(move, responder, 0);
    return run(move, filter, mask);
  });
}

export function moveBox(
  box: Box,
  dx: number,
  dy: number,
  options: MoveOptions = {},
  run: Run,
  optionNames = OPTIONS,
): Move {
  const start = checkBox("box", box);
  checkCoordinate("dx", dx);
  checkCoordinate("dy", dy);
  checkOptions("moveBox", options, optionNames);
  const { response = "slide", restitution = 1, filter, mask } = options;
  const kind = typeof response === "function" ? 0 : checkChoice("response", response, RESPONSES);
  checkRange("restitution", restitution, 0, 1);
  checkSelection(mask, filter);

  const created = scratch() + sp_box.SIZE;
  succeed(wasm().sp_move_create(created, writeBox(scratch(), start), dx, dy, kind, restitution));
  const move = readInt32(created);
  try {
    succeed(typeof response === "function" ? runAsking(response, run, move, filter, mask) : run(move, filter, mask));
    return readMove(move);
  } finally {
    wasm().sp_move_destroy(move);
  }
}
