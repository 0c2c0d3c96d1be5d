// Moving among walls: what `moveBox` and `moveCircle` do on an index and on a tile map.

import { type Box, readBox, writeBox } from "../box.ts";
import { checkBox, checkChoice, checkCoordinate, checkOptions, checkPoint, checkRange, show } from "../checks.ts";
import { hitAt } from "../indexes/results.ts";
import { checkSelection, writeOptions } from "../indexes/selection.ts";
import { SP_MAX_MOVE_WALLS, sp_hit, sp_move, sp_options, sp_status } from "../wasm/bindings.ts";
import { type Callbacks, type Filter, respondPointer } from "../wasm/callbacks.ts";
import { type Pointer, readBool, readFloat64, readInt32, writeFloat64, writeInt32 } from "../wasm/instance.ts";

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
  /** The id of an item or a tile that is no wall, such as the mover's own. */
  except?: number;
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

export const MAP_MOVE_OPTIONS = ["response", "restitution", "filter", "except"];
export const INDEX_MOVE_OPTIONS = [...MAP_MOVE_OPTIONS, "mask"];

/** @internal An index or a tile map. */
export interface Walls {
  readonly answer: Pointer;
  readonly moveOptions: string[];
  /** Calls C with an sp_move and an sp_options. */
  runMove(move: Pointer, options: Pointer): number;
  runWith(callbacks: Partial<Callbacks>, query: () => number): number;
  /** Passes on the count, or throws. */
  finish(status: number): number;
}

function readMove(move: Pointer, answer: Pointer, count: number): Move {
  const hits: MoveHit[] = [];
  for (let i = 0; i < count; i++) {
    const at = hitAt(answer, i);
    hits.push({
      id: readInt32(at + sp_hit.id),
      t: readFloat64(at + sp_hit.t),
      normalX: readFloat64(at + sp_hit.normal_x),
      normalY: readFloat64(at + sp_hit.normal_y),
      overlap: readBool(at + sp_hit.overlap),
    });
  }
  return {
    box: readBox(move + sp_move.box),
    dx: readFloat64(move + sp_move.dx),
    dy: readFloat64(move + sp_move.dy),
    hits,
  };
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
function runAsking(walls: Walls, move: Pointer, options: Pointer, filter?: Filter, response?: Responder): number {
  const respond = (id: number, normalX: number, normalY: number) =>
    checkChoice("The result of response", response?.(id, normalX, normalY), ANSWERS);
  return walls.runWith({ filter: filter && refusingResponses(filter), respond }, () => walls.runMove(move, options));
}

/** A circle is a box of no size at its centre, with a radius. */
function move(
  walls: Walls,
  start: Box,
  radius: number | undefined,
  dx: number,
  dy: number,
  options: MoveOptions = {},
): Move {
  checkCoordinate("dx", dx);
  checkCoordinate("dy", dy);
  checkOptions(radius === undefined ? "moveBox" : "moveCircle", options, walls.moveOptions);
  const { response = "slide", restitution = 1, filter, mask, except } = options;
  const responder = typeof response === "function" ? response : undefined;
  const kind = responder ? 0 : checkChoice("response", response, RESPONSES);
  checkRange("restitution", restitution, 0, 1);
  checkSelection(mask, filter, except);

  // C reads both before any callback can use the scratch memory, and writes the move's end after the last.
  const written = writeOptions(mask, filter, except);
  const given = written + sp_options.SIZE;
  writeBox(given + sp_move.box, start);
  writeFloat64(given + sp_move.radius, radius ?? 0);
  writeFloat64(given + sp_move.dx, dx);
  writeFloat64(given + sp_move.dy, dy);
  writeFloat64(given + sp_move.restitution, restitution);
  writeInt32(given + sp_move.response, kind);
  writeInt32(given + sp_move.respond, responder ? respondPointer() : 0);
  const status =
    filter || responder ? runAsking(walls, given, written, filter, responder) : walls.runMove(given, written);
  return readMove(given, walls.answer, walls.finish(checkWallCount(status)));
}

/** @internal */
export function moveBox(walls: Walls, box: Box, dx: number, dy: number, options?: MoveOptions): Move {
  return move(walls, checkBox("box", box), undefined, dx, dy, options);
}

/** @internal */
export function moveCircle(
  walls: Walls,
  x: number,
  y: number,
  radius: number,
  dx: number,
  dy: number,
  options?: MoveOptions,
): CircleMove {
  checkPoint(x, y);
  checkRange("radius", radius, 0);
  const moved = move(walls, { minX: x, minY: y, maxX: x, maxY: y }, radius, dx, dy, options);
  return { x: moved.box.minX, y: moved.box.minY, dx: moved.dx, dy: moved.dy, hits: moved.hits };
}
