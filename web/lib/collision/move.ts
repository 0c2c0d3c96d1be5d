// Moving a box among walls: what `moveBox` does on an index and on a tile map.

import { type Box, readBox, writeBox } from "../box.ts";
import { checkBox, checkChoice, checkCoordinate, checkOptions, checkRange } from "../checks.ts";
import { checkSelection } from "../indexes/selection.ts";
import { sp_box, sp_move_hit } from "../wasm/bindings.ts";
import { type Filter, NO_FILTER, withResponder } from "../wasm/callbacks.ts";
import { type Pointer, readBool, readFloat64, readInt32, scratch, succeed, wasm } from "../wasm/instance.ts";

type WallResponse = "slide" | "bounce" | "stop" | "cross";

export interface MoveOptions {
  /**
   * What the box does at a wall. The default is `"slide"`. A function is asked about each wall that the box meets, in
   * order, and first, with a normal of (0, 0), about those that it starts in.
   */
  response?: WallResponse | ((id: number, normalX: number, normalY: number) => WallResponse | "ignore");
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

function readHits(move: Pointer): MoveHit[] {
  const hits: MoveHit[] = [];
  for (
    let left = wasm().sp_move_hit_count(move), at = wasm().sp_move_hits(move);
    left > 0;
    left--, at += sp_move_hit.SIZE
  ) {
    hits.push({
      id: readInt32(at + sp_move_hit.id),
      t: readFloat64(at + sp_move_hit.t),
      normalX: readFloat64(at + sp_move_hit.normal_x),
      normalY: readFloat64(at + sp_move_hit.normal_y),
      overlap: readBool(at + sp_move_hit.overlap),
    });
  }
  return hits;
}

/** `run` takes an sp_move to its end among the caller's walls, and returns its status. */
export function moveBox(
  box: Box,
  dx: number,
  dy: number,
  options: MoveOptions = {},
  run: (move: Pointer, filter?: Filter, mask?: number) => number,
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
    if (typeof response === "function") {
      const respond = (id: number, normalX: number, normalY: number) =>
        checkChoice("The result of response", response(id, normalX, normalY), ANSWERS);
      const runAsking = (responder: Pointer) => {
        wasm().sp_move_set_responder(move, responder, 0);
        return run(move, filter ?? NO_FILTER, mask);
      };
      succeed(withResponder(respond, runAsking));
    } else {
      succeed(run(move, filter, mask));
    }
    const velocity = wasm().sp_move_velocity(move);
    const end = readBox(wasm().sp_move_box(move));
    return { box: end, dx: readFloat64(velocity), dy: readFloat64(velocity + 8), hits: readHits(move) };
  } finally {
    wasm().sp_move_destroy(move);
  }
}
