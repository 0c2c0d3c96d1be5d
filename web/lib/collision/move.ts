// Moving among walls: what `moveBox` and `moveCircle` do on an index and on a tile map.

import { type Box, readBox, writeBox } from "../box.ts";
import { checkBox, checkChoice, checkCoordinate, checkOptions, checkPoint, checkRange, show } from "../checks.ts";
import { hitAt } from "../indexes/results.ts";
import { checkSelection, writeOptions } from "../indexes/selection.ts";
import { SP_MAX_MOVE_WALLS, sp_box, sp_hit, sp_move, sp_options, sp_status } from "../wasm/bindings.ts";
import { type Callbacks, type Filter, respondPointer } from "../wasm/callbacks.ts";
import { float64s, int32s, type Pointer, scratch } from "../wasm/instance.ts";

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

function readMoveHits(answer: Pointer, count: number): MoveHit[] {
  if (count === 0) return [];
  const hits = new Array<MoveHit>(count);
  const words = int32s();
  const numbers = float64s();
  for (let i = 0, at = hitAt(answer, 0); i < count; i++, at += sp_hit.SIZE) {
    hits[i] = {
      id: words[(at + sp_hit.id) >> 2],
      t: numbers[(at + sp_hit.t) >> 3],
      normalX: numbers[(at + sp_hit.normal_x) >> 3],
      normalY: numbers[(at + sp_hit.normal_y) >> 3],
      overlap: (words[(at + sp_hit.overlap) >> 2] & 0xff) !== 0,
    };
  }
  return hits;
}

/** Passes on the status of a call that runs moves. */
export function checkWallCount(status: number): number {
  if (status === sp_status.SP_TOO_MANY_WALLS) refuseWallCount();
  return status;
}

function refuseWallCount(): never {
  const limit = SP_MAX_MOVE_WALLS.toLocaleString("en");
  throw new RangeError(`A move may meet at most ${limit} walls. Use a smaller mover, or fewer and larger walls.`);
}

const refusingResponses =
  (filter: Filter): Filter =>
  (id) => {
    const answer = filter(id);
    if (typeof answer !== "string" || !NOT_FOR_FILTERS.includes(answer)) return answer;
    throw new TypeError(
      `filter returned ${show(answer)}, but a filter only decides which items are walls. Pass this function as response.`,
    );
  };

/** Apart from `move`, so that a plain move makes no closures. */
function runAsking(walls: Walls, move: Pointer, options: Pointer, filter?: Filter, response?: Responder): number {
  const respond = (id: number, normalX: number, normalY: number) =>
    checkChoice("The result of response", response?.(id, normalX, normalY), ANSWERS);
  return walls.runWith({ filter: filter && refusingResponses(filter), respond }, () => walls.runMove(move, options));
}

/** A move's options, once they have been checked. */
interface Rules {
  kind: number;
  responder: Responder | undefined;
  restitution: number;
  filter: Filter | undefined;
  mask: number | undefined;
  except: number | undefined;
}

function checkRules(owner: string, options: MoveOptions, names: string[]): Rules {
  checkOptions(owner, options, names);
  const { response = "slide", restitution = 1, filter, mask, except } = options;
  const responder = typeof response === "function" ? response : undefined;
  const kind = responder ? 0 : checkChoice("response", response, RESPONSES);
  checkRange("restitution", restitution, 0, 1);
  checkSelection(mask, filter, except);
  return { kind, responder, restitution, filter, mask, except };
}

const USUAL_RULES = /* @__PURE__ */ checkRules("", {}, []);

/** A circle is a box of no size at its centre, with a radius. */
function writeMove(start: Box, radius: number, dx: number, dy: number): Pointer {
  // It follows the options. C reads both before any callback can use the scratch memory, and writes the end after the last.
  const move = scratch() + sp_options.SIZE;
  const numbers = float64s();
  writeBox(move + sp_move.box, start);
  numbers[(move + sp_move.radius) >> 3] = radius;
  numbers[(move + sp_move.dx) >> 3] = dx;
  numbers[(move + sp_move.dy) >> 3] = dy;
  return move;
}

function run(walls: Walls, move: Pointer, { kind, responder, restitution, filter, mask, except }: Rules): MoveHit[] {
  const options = writeOptions(mask, filter, except);
  const words = int32s();
  float64s()[(move + sp_move.restitution) >> 3] = restitution;
  words[(move + sp_move.response) >> 2] = kind;
  words[(move + sp_move.respond) >> 2] = responder ? respondPointer() : 0;
  const status =
    filter || responder ? runAsking(walls, move, options, filter, responder) : walls.runMove(move, options);
  return readMoveHits(walls.answer, walls.finish(checkWallCount(status)));
}

/** @internal */
export function moveBox(walls: Walls, box: Box, dx: number, dy: number, options?: MoveOptions): Move {
  const start = checkBox("box", box);
  checkCoordinate("dx", dx);
  checkCoordinate("dy", dy);
  const rules = options === undefined ? USUAL_RULES : checkRules("moveBox", options, walls.moveOptions);
  const move = writeMove(start, 0, dx, dy);
  const hits = run(walls, move, rules);
  const numbers = float64s();
  return {
    box: readBox(move + sp_move.box),
    dx: numbers[(move + sp_move.dx) >> 3],
    dy: numbers[(move + sp_move.dy) >> 3],
    hits,
  };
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
  checkCoordinate("dx", dx);
  checkCoordinate("dy", dy);
  const rules = options === undefined ? USUAL_RULES : checkRules("moveCircle", options, walls.moveOptions);
  const move = writeMove({ minX: x, minY: y, maxX: x, maxY: y }, radius, dx, dy);
  const hits = run(walls, move, rules);
  const numbers = float64s();
  return {
    x: numbers[(move + sp_move.box + sp_box.min_x) >> 3],
    y: numbers[(move + sp_move.box + sp_box.min_y) >> 3],
    dx: numbers[(move + sp_move.dx) >> 3],
    dy: numbers[(move + sp_move.dy) >> 3],
    hits,
  };
}
