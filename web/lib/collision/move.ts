// Moving among walls: what `moveBox` and `moveCircle` do on an index and on a tile map.

import { type Box, readBox, writeBox } from "../box.ts";
import { checkBox, checkChoice, checkCoordinate, checkOptions, checkPoint, checkRange, show } from "../checks.ts";
import { checkSelection } from "../indexes/selection.ts";
import { SP_MAX_MOVE_WALLS, sp_box, sp_move_hit, sp_status } from "../wasm/bindings.ts";
import { type Filter, NO_FILTER, withResponder } from "../wasm/callbacks.ts";
import { type Pointer, readBool, readFloat64, readInt32, scratch, succeed, wasm } from "../wasm/instance.ts";

type WallResponse = "slide" | "bounce" | "stop" | "cross";
type Responder = (id: number, normalX: number, normalY: number) => WallResponse | "ignore";

export interface MoveOptions {
  /**
   * What the mover does at a wall. The default is `"slide"`. A function is asked about each wall that the mover meets, in
   * order, and first, with a normal of (0, 0), about those that it starts in.
   */
  response?: WallResponse | Responder;
  /** The part of its speed into a wall that a bouncing mover keeps, from 0 to 1. The default is 1. */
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
  /** A unit vector from the wall to the mover. */
  normalX: number;
  normalY: number;
  /** The mover started in this wall. `t` and the normal are then 0. */
  overlap: boolean;
}

interface Outcome<Hit> {
  /** The given move as the walls turned it: the velocity for the next frame. */
  dx: number;
  dy: number;
  /** The walls that the mover started in, by id, and then those that it hit, in order. */
  hits: Hit[];
}

export interface Move<Hit = MoveHit> extends Outcome<Hit> {
  box: Box;
}

export interface CircleMove<Hit = MoveHit> extends Outcome<Hit> {
  /** Where its centre ends. */
  x: number;
  y: number;
}

/** In the order of sp_response. */
const RESPONSES = ["slide", "bounce", "stop", "cross"];
const ANSWERS = [...RESPONSES, "ignore"];
/** A filter that returns one of these was meant to be a response, as it is in bump. */
const NOT_FOR_FILTERS: unknown[] = [...ANSWERS, "touch"];

/** The walls of an index or of a tile map. */
export interface Walls<Owner> {
  optionNames: string[];
  /** Takes an sp_move to its end, or throws. */
  run(owner: Owner, move: Pointer, filter?: Filter, mask?: number): number;
}

export const MOVE_OPTIONS = ["response", "restitution", "filter"];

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

/** Passes on the status of a call that runs moves. */
export function checkWallCount(status: number): number {
  if (status !== sp_status.SP_TOO_MANY_WALLS) return status;
  const limit = SP_MAX_MOVE_WALLS.toLocaleString("en");
  throw new RangeError(`A move may meet at most ${limit} walls. Use a smaller mover, or fewer and larger walls.`);
}

const refusingResponses =
  (filter: Filter): Filter =>
  (id) => {
    const answer = filter(id);
    if (typeof answer !== "string" || !NOT_FOR_FILTERS.includes(answer)) return answer;
    throw new TypeError(
      `filter returned ${show(answer)}, but it only says whether an item is a wall. Give that function as response.`,
    );
  };

/** Apart from `move`, so that a plain move makes no closures. */
function runAsking<Owner>(
  walls: Walls<Owner>,
  owner: Owner,
  created: Pointer,
  response: Responder,
  filter = NO_FILTER,
  mask?: number,
): number {
  const respond = (id: number, normalX: number, normalY: number) =>
    checkChoice("The result of response", response(id, normalX, normalY), ANSWERS);
  return withResponder(respond, (responder) => {
    wasm().sp_move_set_responder(created, responder, 0);
    return walls.run(owner, created, filter, mask);
  });
}

/** A circle is a box of no size at its centre, with a radius. */
function move<Owner>(
  walls: Walls<Owner>,
  owner: Owner,
  start: Box,
  radius: number | undefined,
  dx: number,
  dy: number,
  options: MoveOptions = {},
): Move {
  checkCoordinate("dx", dx);
  checkCoordinate("dy", dy);
  checkOptions(radius === undefined ? "moveBox" : "moveCircle", options, walls.optionNames);
  const { response = "slide", restitution = 1, filter, mask } = options;
  const kind = typeof response === "function" ? 0 : checkChoice("response", response, RESPONSES);
  checkRange("restitution", restitution, 0, 1);
  checkSelection(mask, filter);

  const c = wasm();
  const out = scratch() + sp_box.SIZE;
  succeed(
    radius === undefined
      ? c.sp_move_create(out, writeBox(scratch(), start), dx, dy, kind, restitution)
      : c.sp_move_create_circle(out, start.minX, start.minY, radius, dx, dy, kind, restitution),
  );
  const created = readInt32(out);
  const isWall = filter && refusingResponses(filter);
  try {
    if (typeof response === "function") runAsking(walls, owner, created, response, isWall, mask);
    else walls.run(owner, created, isWall, mask);
    return readMove(created);
  } finally {
    c.sp_move_destroy(created);
  }
}

export function moveBox<Owner>(
  walls: Walls<Owner>,
  owner: Owner,
  box: Box,
  dx: number,
  dy: number,
  options?: MoveOptions,
): Move {
  return move(walls, owner, checkBox("box", box), undefined, dx, dy, options);
}

export function moveCircle<Owner>(
  walls: Walls<Owner>,
  owner: Owner,
  x: number,
  y: number,
  radius: number,
  dx: number,
  dy: number,
  options?: MoveOptions,
): CircleMove {
  checkPoint(x, y);
  checkRange("radius", radius, 0);
  const moved = move(walls, owner, { minX: x, minY: y, maxX: x, maxY: y }, radius, dx, dy, options);
  return { x: moved.box.minX, y: moved.box.minY, dx: moved.dx, dy: moved.dy, hits: moved.hits };
}
