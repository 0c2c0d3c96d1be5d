import { type Box, readBox, writeBox } from "../box.ts";
import {
  checkBox,
  checkCoordinate,
  checkEnds,
  checkFlatNumbers,
  checkFunction,
  checkId,
  checkNumber,
  checkOrder,
  checkPoint,
  checkRange,
  checkSearchBox,
  MAX_INT32,
  show,
} from "../checks.ts";
import { type Move, type MoveOptions, moveBox } from "../collision/move.ts";
import { sp_node, sp_shape_kind, sp_status } from "../wasm/bindings.ts";
import type { Filter } from "../wasm/callbacks.ts";
import { copyIn, type Pointer, readFloat64, scratch, succeed, wasm } from "../wasm/instance.ts";
import { disposeSymbol } from "../wasm/resource.ts";
import type { IndexHandle } from "./handle.ts";
import {
  checkIdList,
  checkNearestOptions,
  checkPairOptions,
  checkRaycastOptions,
  checkTraceOptions,
  type NearestOptions,
  NO_OPTIONS,
  type PairOptions,
  type RaycastOptions,
} from "./query-arguments.ts";
import {
  type Hit,
  type IndexNode,
  type NewIds,
  readHit,
  readHits,
  readIds,
  readNodes,
  readPairs,
  readStats,
  type Stats,
} from "./results.ts";
import { explainBadShape, readShape, SHAPES, type Shape } from "./shapes.ts";
import type { ChangeStep, Trace, TraceOptions, TraceStep } from "./tracer.ts";

const EVERYWHERE: Box = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };
const NOWHERE: Box = { minX: Infinity, minY: Infinity, maxX: Infinity, maxY: Infinity };

/** What every index can do. The classes differ in speed and in what `nodes` and `trace` show, never in answers. */
export abstract class BaseIndex {
  readonly #handle: IndexHandle;

  /** @internal */
  constructor(handle: IndexHandle) {
    this.#handle = handle;
  }

  /** Adds the point, or moves the item with that id. */
  setPoint(id: number, x: number, y: number): void {
    checkId(id);
    checkPoint(x, y);
    this.#added(this.#handle.c.sp_index_set_point(this.#handle.changeable, id, x, y));
  }

  setBox(id: number, minX: number, minY: number, maxX: number, maxY: number): void {
    checkId(id);
    checkCoordinate("minX", minX);
    checkCoordinate("minY", minY);
    checkCoordinate("maxX", maxX);
    checkCoordinate("maxY", maxY);
    checkOrder("", minX, minY, maxX, maxY);
    this.#added(this.#handle.c.sp_index_set_box(this.#handle.changeable, id, minX, minY, maxX, maxY));
  }

  setCircle(id: number, x: number, y: number, radius: number): void {
    checkId(id);
    checkPoint(x, y);
    checkRange("radius", radius, 0);
    this.#added(this.#handle.c.sp_index_set_circle(this.#handle.changeable, id, x, y, radius));
  }

  setSegment(id: number, x0: number, y0: number, x1: number, y1: number): void {
    checkId(id);
    checkEnds(x0, y0, x1, y1);
    this.#added(this.#handle.c.sp_index_set_segment(this.#handle.changeable, id, x0, y0, x1, y1));
  }

  #added(status: number): void {
    this.#handle.finishChange(status, 1);
  }

  /** Replaces the contents with x, y, x, y …; ids count from 0. */
  loadPoints(xy: ArrayLike<number>): this {
    return this.#load(sp_shape_kind.SP_POINT, xy);
  }

  /** Replaces the contents with minX, minY, maxX, maxY for each box. */
  loadBoxes(boxes: ArrayLike<number>): this {
    return this.#load(sp_shape_kind.SP_BOX, boxes);
  }

  /** Replaces the contents with x, y, radius for each circle. */
  loadCircles(circles: ArrayLike<number>): this {
    return this.#load(sp_shape_kind.SP_CIRCLE, circles);
  }

  /** Replaces the contents with x0, y0, x1, y1 for each segment. */
  loadSegments(segments: ArrayLike<number>): this {
    return this.#load(sp_shape_kind.SP_SEGMENT, segments);
  }

  #load(kind: sp_shape_kind, given: ArrayLike<number>): this {
    const { loader, fields } = SHAPES[kind];
    const numbers = checkFlatNumbers(`The argument of ${loader}`, given, fields);
    const { c, changeable } = this.#handle;
    const count = numbers.length / fields.length;
    const copy = copyIn(numbers);
    const status = c.sp_index_adopt(changeable, kind, copy, count);
    if (status < 0) {
      try {
        if (status !== sp_status.SP_NO_MEMORY) explainBadShape(kind, copy, c.sp_find_bad_shape(kind, copy, count));
      } finally {
        wasm().sp_free(copy);
      }
    }
    this.#handle.finishChange(status, count);
    return this;
  }

  /** Whether there was such an item. */
  delete(id: number): boolean {
    checkId(id);
    const status = this.#handle.c.sp_index_delete(this.#handle.changeable, id);
    if (status === sp_status.SP_NOT_FOUND) return false;
    this.#handle.finishChange(status);
    return true;
  }

  has(id: number): boolean {
    checkId(id);
    return this.#handle.c.sp_index_has(this.#handle.pointer, id) !== 0;
  }

  get(id: number): Shape | undefined {
    checkId(id);
    const kind = this.#handle.c.sp_index_get(this.#handle.pointer, id, scratch());
    return kind === sp_status.SP_NOT_FOUND ? undefined : readShape(kind, scratch());
  }

  get size(): number {
    return this.#handle.c.sp_index_size(this.#handle.pointer);
  }

  clear(): void {
    this.#handle.finishChange(this.#handle.c.sp_index_clear(this.#handle.changeable));
  }

  /** The ids of the items that touch the box. `out` is emptied, filled and returned. */
  searchBox(minX: number, minY: number, maxX: number, maxY: number, out?: number[]): number[] {
    checkSearchBox(minX, minY, maxX, maxY);
    checkIdList(out);
    return this.#ids(this.#handle.c.sp_index_search_box(this.#handle.pointer, minX, minY, maxX, maxY), out);
  }

  /** The ids of the items within `radius` of the point. */
  searchCircle(x: number, y: number, radius: number, out?: number[]): number[] {
    checkPoint(x, y);
    checkRange("radius", radius, 0, Infinity);
    checkIdList(out);
    return this.#ids(this.#handle.c.sp_index_search_circle(this.#handle.pointer, x, y, radius), out);
  }

  #ids(status: number, out?: number[]): number[] {
    return readIds(this.#handle.ids, this.#handle.finish(status), out);
  }

  /** The ids of the `k` nearest items, nearest first. */
  nearest(x: number, y: number, options: NearestOptions = NO_OPTIONS): number[] {
    checkPoint(x, y);
    const { k, maxDistance, filter } = checkNearestOptions(options);
    const handle = this.#handle;
    const wanted = Math.min(k, MAX_INT32);
    if (!filter) return this.#ids(handle.c.sp_index_nearest(handle.pointer, x, y, wanted, maxDistance, 0));
    return this.#ids(this.#filteredNearest(x, y, wanted, maxDistance, filter));
  }

  /** Apart, like the next, so that a query with no filter makes no closure. */
  #filteredNearest(x: number, y: number, k: number, maxDistance: number, filter: Filter): number {
    const { c, pointer } = this.#handle;
    return this.#handle.filtered(filter, (asked) => c.sp_index_nearest(pointer, x, y, k, maxDistance, asked));
  }

  #filteredRaycast(x0: number, y0: number, x1: number, y1: number, k: number, filter: Filter): number {
    const { c, pointer } = this.#handle;
    return this.#handle.filtered(filter, (asked) => c.sp_index_raycast(pointer, x0, y0, x1, y1, k, asked));
  }

  #countHits(x0: number, y0: number, x1: number, y1: number, k: number, filter?: Filter): number {
    const handle = this.#handle;
    if (filter) return handle.finish(this.#filteredRaycast(x0, y0, x1, y1, k, filter));
    return handle.finish(handle.c.sp_index_raycast(handle.pointer, x0, y0, x1, y1, k, 0));
  }

  /** The first hit on the way from (x0, y0) to (x1, y1). */
  raycast(x0: number, y0: number, x1: number, y1: number, options: RaycastOptions = NO_OPTIONS): Hit | null {
    checkEnds(x0, y0, x1, y1);
    const count = this.#countHits(x0, y0, x1, y1, 1, checkRaycastOptions("raycast", options));
    return count === 0 ? null : readHit(this.#handle.c.sp_index_hits(this.#handle.pointer));
  }

  /** Every hit, by `t`. */
  raycastAll(x0: number, y0: number, x1: number, y1: number, options: RaycastOptions = NO_OPTIONS): Hit[] {
    checkEnds(x0, y0, x1, y1);
    const count = this.#countHits(x0, y0, x1, y1, MAX_INT32, checkRaycastOptions("raycastAll", options));
    return readHits(this.#handle.c.sp_index_hits(this.#handle.pointer), count);
  }

  /** How far the point is from the item: 0 in or on it. */
  distanceTo(id: number, x: number, y: number): number {
    checkId(id);
    checkPoint(x, y);
    if (this.#handle.c.sp_index_distance_to(this.#handle.pointer, id, x, y, scratch()) === sp_status.SP_NOT_FOUND) {
      throw new RangeError(`There is no item with id ${id}. Check with has(id) first.`);
    }
    return readFloat64(scratch());
  }

  /** Every two items that meet, as a0, b0, a1, b1 … with a < b. */
  pairs<Out extends Uint32Array = never>(options: PairOptions<Out> = NO_OPTIONS): NoInfer<Out> | NewIds {
    const { touching, out } = checkPairOptions("pairs", options);
    return this.#pairs(this.#handle.c.sp_index_pairs(this.#handle.pointer, touching), out);
  }

  /** The same between two indexes: an id here, then an id in `other`. This index's structure does the work. */
  pairsWith<Out extends Uint32Array = never>(
    other: BaseIndex,
    options: PairOptions<Out> = NO_OPTIONS,
  ): NoInfer<Out> | NewIds {
    if (typeof other !== "object" || other === null || !(#handle in other)) {
      throw new TypeError(`other must be an index from this copy of spacepart, but is ${show(other)}.`);
    }
    const { touching, out } = checkPairOptions("pairsWith", options);
    return this.#pairs(this.#handle.c.sp_index_pairs_with(this.#handle.pointer, other.#handle.pointer, touching), out);
  }

  #pairs<Out extends Uint32Array>(status: number, out?: Out): Out | NewIds {
    if (status === sp_status.SP_TOO_MANY_PAIRS) {
      throw new RangeError(
        "There are over 50 million pairs, the limit for a list. Use countPairs(), or look for items piled on one spot.",
      );
    }
    const handle = this.#handle;
    const count = handle.finish(status);
    handle.noteSize(8 * count);
    return readPairs(handle.c.sp_index_pair_ids(handle.pointer), count, out);
  }

  countPairs(options: Pick<PairOptions, "touching"> = NO_OPTIONS): number {
    const { touching } = checkPairOptions("countPairs", options, ["touching"]);
    return this.#handle.finish(this.#handle.c.sp_index_count_pairs(this.#handle.pointer, touching));
  }

  /** Moves a box among the items' bounding boxes, without tunnelling at any speed. */
  moveBox(box: Box, dx: number, dy: number, options?: MoveOptions): Move {
    const handle = this.#handle;
    return moveBox(box, dx, dy, options, (move, filter) => {
      const run = (asked: Pointer) => handle.c.sp_index_move_box(handle.pointer, move, asked);
      return handle.finish(filter ? handle.filtered(filter, run) : run(0));
    });
  }

  /** The work of the latest query. */
  get stats(): Stats {
    return readStats(this.#handle.c.sp_index_stats(this.#handle.pointer));
  }

  /** The structure's nodes, parents before children; or only those that touch `view`. A grid lists its occupied cells. */
  nodes(view?: Box): IndexNode[] {
    const count = this.#listNodes(view === undefined ? EVERYWHERE : checkBox("view", view, checkNumber));
    const { c, pointer } = this.#handle;
    return readNodes(sp_node, readBox, { nodes: c.sp_index_nodes(pointer), ids: c.sp_index_node_ids(pointer), count });
  }

  /** Also brings the structure up to date. */
  #listNodes(view: Box): number {
    const { c, pointer, tracer } = this.#handle;
    const count = succeed(c.sp_index_list_nodes_in(pointer, writeBox(scratch(), view)));
    tracer.afterChange();
    return count;
  }

  /** Runs `query`, and returns its result with the steps that this index took meanwhile. */
  trace<Result>(query: () => Result, options?: { changes?: false }): Trace<Result>;
  trace<Result>(query: () => Result, options: TraceOptions): Trace<Result, TraceStep | ChangeStep>;
  trace<Result>(query: () => Result, options: TraceOptions = NO_OPTIONS): Trace<Result, TraceStep | ChangeStep> {
    checkFunction("The argument of trace", query);
    const handle = this.#handle;
    if (!checkTraceOptions(options)) return handle.tracer.run(query);
    return handle.tracer.run(() => {
      const result = query();
      // A build that the changes call for would otherwise wait for the next query, after the trace has ended.
      if (!handle.disposed) this.#listNodes(NOWHERE);
      return result;
    }, true);
  }

  /** Frees the index now. Optional: a forgotten index is freed too. */
  dispose(): void {
    this.#handle.dispose();
  }

  [disposeSymbol](): void {
    this.dispose();
  }
}
