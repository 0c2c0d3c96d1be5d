import { type Box, readBox } from "../box.ts";
import {
  checkBox,
  checkCoordinate,
  checkEnds,
  checkFunction,
  checkId,
  checkInteger,
  checkNumber,
  checkOrder,
  checkPoint,
  checkRange,
  checkSearchBox,
  MAX_INT32,
  show,
} from "../checks.ts";
import { type CircleMove, type Move, type MoveOptions, moveBox, moveCircle } from "../collision/move.ts";
import { sp_options, sp_shape_kind, sp_status } from "../wasm/bindings.ts";
import { withMemory } from "../wasm/copies.ts";
import { readFloat64, readInt32, scratch, succeed, writeFloat64, writeInt32 } from "../wasm/instance.ts";
import { type Inspect, keepState, PRINT, print, STATE } from "../wasm/owner.ts";
import { disposeSymbol } from "../wasm/resource.ts";
import { loadBytes, type NewBytes, toBytes } from "./bytes.ts";
import type { IndexHandle } from "./handle.ts";
import { type LoadOptions, load } from "./load.ts";
import { type NearestEachOptions, type Neighbors, nearestEach } from "./nearest-each.ts";
import { nearestByOwnDistance } from "./own-distance.ts";
import {
  checkNearestOptions,
  checkPairOptions,
  checkPolygonOptions,
  checkRaycastOptions,
  checkSearchOptions,
  checkTraceOptions,
  type NearestOptions,
  NO_OPTIONS,
  type PairOptions,
  type PairsWithOptions,
  type PolygonOptions,
  type RaycastOptions,
  type SearchOptions,
  writeNearestOptions,
  writeSearchOptions,
} from "./query-arguments.ts";
import {
  type Hit,
  type IndexNode,
  type NewIds,
  readHit,
  readHits,
  readNodes,
  readStats,
  type Stats,
} from "./results.ts";
import { LEAST_BITS, MOST_BITS, writeOptions } from "./selection.ts";
import { readShape, type Shape, withPoints } from "./shapes.ts";
import type { ChangeStep, Trace, TraceOptions, TraceStep } from "./tracer.ts";

const NOWHERE: Box = { minX: Infinity, minY: Infinity, maxX: Infinity, maxY: Infinity };

function checkFound(status: number, id: number): number {
  if (status === sp_status.SP_NOT_FOUND)
    throw new RangeError(`There is no item with id ${id}. Check with has(id) first.`);
  return status;
}

/** Returns the count of hits. */
function cast(handle: IndexHandle, x0: number, y0: number, x1: number, y1: number, k: number, options: RaycastOptions) {
  checkEnds(x0, y0, x1, y1);
  const { c } = handle;
  if (options === NO_OPTIONS) return handle.finish(c.sp_index_raycast(handle.pointer, x0, y0, x1, y1, k, 0));
  const { radius, mask, filter, except } = checkRaycastOptions(k === 1 ? "raycast" : "raycastAll", options);
  const written = writeOptions(mask, filter, except);
  writeFloat64(written + sp_options.ray_radius, radius);
  if (!filter) return handle.finish(c.sp_index_raycast(handle.pointer, x0, y0, x1, y1, k, written));
  return handle.finish(handle.query(filter, c.sp_index_raycast, x0, y0, x1, y1, k, written));
}

/** What every index can do. The classes differ in speed and in what `nodes` and `trace` show, never in answers. */
export abstract class BaseIndex {
  /** @internal */
  declare readonly [STATE]: () => IndexHandle;

  /** @internal */
  constructor(handle: IndexHandle) {
    keepState(this, handle);
  }

  /** Adds the point, or moves the item with that id. */
  setPoint(id: number, x: number, y: number): void {
    checkId(id);
    checkPoint(x, y);
    const handle = this[STATE]();
    handle.finishChange(handle.c.sp_index_set_point(handle.changeable, id, x, y), 1);
  }

  setBox(id: number, minX: number, minY: number, maxX: number, maxY: number): void {
    checkId(id);
    checkCoordinate("minX", minX);
    checkCoordinate("minY", minY);
    checkCoordinate("maxX", maxX);
    checkCoordinate("maxY", maxY);
    checkOrder("", minX, minY, maxX, maxY);
    const handle = this[STATE]();
    handle.finishChange(handle.c.sp_index_set_box(handle.changeable, id, minX, minY, maxX, maxY), 1);
  }

  setCircle(id: number, x: number, y: number, radius: number): void {
    checkId(id);
    checkPoint(x, y);
    checkRange("radius", radius, 0);
    const handle = this[STATE]();
    handle.finishChange(handle.c.sp_index_set_circle(handle.changeable, id, x, y, radius), 1);
  }

  setSegment(id: number, x0: number, y0: number, x1: number, y1: number): void {
    checkId(id);
    checkEnds(x0, y0, x1, y1);
    const handle = this[STATE]();
    handle.finishChange(handle.c.sp_index_set_segment(handle.changeable, id, x0, y0, x1, y1), 1);
  }

  /** Gives the item 32 bits for a query's `mask` to test. They are 1 at first, and a move keeps them. */
  setGroup(id: number, bits: number): void {
    checkId(id);
    checkInteger("bits", bits, LEAST_BITS, MOST_BITS);
    const handle = this[STATE]();
    handle.finishChange(checkFound(handle.c.sp_index_set_group(handle.changeable, id, bits), id));
  }

  groupOf(id: number): number | undefined {
    checkId(id);
    const { c, pointer } = this[STATE]();
    return c.sp_index_group_of(pointer, id, scratch()) < 0 ? undefined : readInt32(scratch()) >>> 0;
  }

  /** Replaces the contents with x, y, x, y …; ids count from 0 unless they are given. */
  loadPoints(xy: ArrayLike<number>, options?: LoadOptions): this {
    load(this[STATE](), sp_shape_kind.SP_POINT, xy, options);
    return this;
  }

  /** Replaces the contents with minX, minY, maxX, maxY for each box. */
  loadBoxes(boxes: ArrayLike<number>, options?: LoadOptions): this {
    load(this[STATE](), sp_shape_kind.SP_BOX, boxes, options);
    return this;
  }

  /** Replaces the contents with x, y, radius for each circle. */
  loadCircles(circles: ArrayLike<number>, options?: LoadOptions): this {
    load(this[STATE](), sp_shape_kind.SP_CIRCLE, circles, options);
    return this;
  }

  /** Replaces the contents with x0, y0, x1, y1 for each segment. */
  loadSegments(segments: ArrayLike<number>, options?: LoadOptions): this {
    load(this[STATE](), sp_shape_kind.SP_SEGMENT, segments, options);
    return this;
  }

  /** The ids, shapes and groups, to store or to transfer from a worker. Every later release opens them. */
  toBytes(): NewBytes {
    return toBytes(this[STATE]());
  }

  /** Replaces the contents with what `toBytes` gave, on an index of any class. */
  loadBytes(bytes: ArrayBufferView | ArrayBufferLike): this {
    loadBytes(this[STATE](), bytes);
    return this;
  }

  /** Whether there was such an item. */
  delete(id: number): boolean {
    checkId(id);
    const handle = this[STATE]();
    const status = handle.c.sp_index_delete(handle.changeable, id);
    if (status === sp_status.SP_NOT_FOUND) return false;
    handle.finishChange(status);
    return true;
  }

  has(id: number): boolean {
    checkId(id);
    const { c, pointer } = this[STATE]();
    return c.sp_index_has(pointer, id) !== 0;
  }

  get(id: number): Shape | undefined {
    checkId(id);
    const { c, pointer } = this[STATE]();
    const kind = c.sp_index_get(pointer, id, scratch());
    return kind === sp_status.SP_NOT_FOUND ? undefined : readShape(kind, scratch());
  }

  get size(): number {
    const { c, pointer } = this[STATE]();
    return c.sp_index_size(pointer);
  }

  /** Every id, in ascending order. */
  ids(): NewIds {
    const { c, pointer } = this[STATE]();
    const count = c.sp_index_size(pointer);
    return withMemory(4 * count, (ids) => {
      succeed(c.sp_index_list_ids(pointer, ids));
      return new Uint32Array(c.memory.buffer, ids, count).slice();
    });
  }

  /** The smallest box round all items, or null if there are none. */
  get bounds(): Box | null {
    const { c, pointer } = this[STATE]();
    return c.sp_index_bounds(pointer, scratch()) ? readBox(scratch()) : null;
  }

  clear(): void {
    const handle = this[STATE]();
    handle.finishChange(handle.c.sp_index_clear(handle.changeable));
  }

  /** The ids of the items that touch the box. An array in place of the options is `out`. */
  searchBox(minX: number, minY: number, maxX: number, maxY: number, options?: SearchOptions | number[]): number[] {
    checkSearchBox(minX, minY, maxX, maxY);
    const handle = this[STATE]();
    const { c } = handle;
    if (options === undefined || Array.isArray(options)) {
      return handle.readIds(c.sp_index_search_box(handle.pointer, minX, minY, maxX, maxY, 0), options);
    }
    const checked = checkSearchOptions("searchBox", options);
    const { out, filter } = checked;
    const written = writeSearchOptions(checked);
    if (!filter) return handle.readIds(c.sp_index_search_box(handle.pointer, minX, minY, maxX, maxY, written), out);
    return handle.readIds(handle.query(filter, c.sp_index_search_box, minX, minY, maxX, maxY, written), out);
  }

  /** The ids of the items within `radius` of the point. */
  searchCircle(x: number, y: number, radius: number, options?: SearchOptions | number[]): number[] {
    checkPoint(x, y);
    checkRange("radius", radius, 0, Infinity);
    const handle = this[STATE]();
    const { c } = handle;
    if (options === undefined || Array.isArray(options)) {
      return handle.readIds(c.sp_index_search_circle(handle.pointer, x, y, radius, 0), options);
    }
    const checked = checkSearchOptions("searchCircle", options);
    const { out, filter } = checked;
    const written = writeSearchOptions(checked);
    if (!filter) return handle.readIds(c.sp_index_search_circle(handle.pointer, x, y, radius, written), out);
    return handle.readIds(handle.query(filter, c.sp_index_search_circle, x, y, radius, written), out);
  }

  /** The ids of the items that touch the closed polygon x, y, x, y …, or are inside it. */
  searchPolygon(xy: ArrayLike<number>, options: PolygonOptions | number[] = NO_OPTIONS): number[] {
    const checked = checkPolygonOptions(options);
    const handle = this[STATE]();
    return withPoints("The polygon", xy, "searchPolygon: corner", ({ pointer, count }) => {
      const written = writeSearchOptions(checked);
      writeInt32(written + sp_options.fill_rule, checked.rule);
      const status = handle.query(checked.filter, handle.c.sp_index_search_polygon, pointer, count, written);
      return handle.readIds(status, checked.out);
    });
  }

  /** The ids of the `k` nearest items, nearest first. An array in place of the options is `out`. */
  nearest(x: number, y: number, options?: NearestOptions | number[]): number[] {
    checkPoint(x, y);
    const handle = this[STATE]();
    const { c } = handle;
    if (options === undefined || Array.isArray(options)) {
      return handle.readIds(c.sp_index_nearest(handle.pointer, x, y, 1, Infinity, 0), options);
    }
    const checked = checkNearestOptions(options);
    const { k, maxDistance, filter, distance, out } = checked;
    if (distance) return handle.readIds(nearestByOwnDistance(handle, x, y, { ...checked, distance }), out);
    const written = writeNearestOptions(checked);
    if (!filter) return handle.readIds(c.sp_index_nearest(handle.pointer, x, y, k, maxDistance, written), out);
    return handle.readIds(handle.query(filter, c.sp_index_nearest, x, y, k, maxDistance, written), out);
  }

  /** The `k` nearest items to each of the points x, y, x, y …, and their distances. */
  nearestEach(xy: ArrayLike<number>, options: NearestEachOptions = NO_OPTIONS): Neighbors {
    return nearestEach(this[STATE](), xy, options);
  }

  /** The first hit on the way from (x0, y0) to (x1, y1). */
  raycast(x0: number, y0: number, x1: number, y1: number, options: RaycastOptions = NO_OPTIONS): Hit | null {
    const handle = this[STATE]();
    return cast(handle, x0, y0, x1, y1, 1, options) === 0 ? null : readHit(handle.answer);
  }

  /** Every hit, by `t`. */
  raycastAll(x0: number, y0: number, x1: number, y1: number, options: RaycastOptions = NO_OPTIONS): Hit[] {
    const handle = this[STATE]();
    return readHits(handle.answer, cast(handle, x0, y0, x1, y1, MAX_INT32, options));
  }

  /** How far the point is from the item: 0 in or on it. */
  distanceTo(id: number, x: number, y: number): number {
    checkId(id);
    checkPoint(x, y);
    const { c, pointer } = this[STATE]();
    checkFound(c.sp_index_distance_to(pointer, id, x, y, scratch()), id);
    return readFloat64(scratch());
  }

  /** The point of the item that is nearest to (x, y): that point itself in or on the item. */
  closestPoint(id: number, x: number, y: number): { x: number; y: number } {
    checkId(id);
    checkPoint(x, y);
    const { c, pointer } = this[STATE]();
    const point = scratch();
    checkFound(c.sp_index_closest_point(pointer, id, x, y, point), id);
    return { x: readFloat64(point), y: readFloat64(point + 8) };
  }

  /** Every two items that meet, as a0, b0, a1, b1 … with a < b. */
  pairs<Out extends Uint32Array = never>(options: PairOptions<Out> = NO_OPTIONS): NoInfer<Out> | NewIds {
    const handle = this[STATE]();
    const { written, out } = checkPairOptions("pairs", options);
    return handle.readPairs(handle.c.sp_index_pairs_with(handle.pointer, 0, written), out);
  }

  /** The same between two indexes: an id here, then an id in `other`, which may be this one. */
  pairsWith<Out extends Uint32Array = never>(
    other: BaseIndex,
    options: PairsWithOptions<Out> = NO_OPTIONS,
  ): NoInfer<Out> | NewIds {
    if (!(other instanceof BaseIndex)) {
      throw new TypeError(`other must be an index from this copy of spacepart, but is ${show(other)}.`);
    }
    const [handle, others] = [this[STATE](), other[STATE]()];
    const { written, out } = checkPairOptions("pairsWith", options);
    return handle.readPairs(handle.c.sp_index_pairs_with(handle.pointer, others.pointer, written), out);
  }

  countPairs(options: Omit<PairOptions, "out"> = NO_OPTIONS): number {
    const handle = this[STATE]();
    const { written } = checkPairOptions("countPairs", options);
    return handle.finish(handle.c.sp_index_count_pairs(handle.pointer, written));
  }

  /** Moves a box among the items, without tunnelling at any speed. */
  moveBox(box: Box, dx: number, dy: number, options?: MoveOptions): Move {
    return moveBox(this[STATE](), box, dx, dy, options);
  }

  /** The same for a circle. */
  moveCircle(x: number, y: number, radius: number, dx: number, dy: number, options?: MoveOptions): CircleMove {
    return moveCircle(this[STATE](), x, y, radius, dx, dy, options);
  }

  /** The work of the latest query. */
  get stats(): Stats {
    const handle = this[STATE]();
    handle.refuseIfDisposed();
    return readStats(handle.answer);
  }

  /** The structure's nodes, parents before children; or only those that touch `view`. A grid lists its occupied cells. */
  nodes(view?: Box): IndexNode[] {
    const count = this[STATE]().listNodes(view === undefined ? view : checkBox("view", view, checkNumber));
    return readNodes(this[STATE]().answer, count, readBox);
  }

  /** Runs `query`, and returns its result with the steps that this index took meanwhile. */
  trace<Result>(query: () => Result, options?: { changes?: false }): Trace<Result>;
  trace<Result>(query: () => Result, options: TraceOptions): Trace<Result, TraceStep | ChangeStep>;
  trace<Result>(query: () => Result, options: TraceOptions = NO_OPTIONS): Trace<Result, TraceStep | ChangeStep> {
    checkFunction("The argument of trace", query);
    const handle = this[STATE]();
    if (!checkTraceOptions(options)) return handle.tracer.run(query);
    return handle.tracer.run(() => {
      const result = query();
      // A build that the changes call for would otherwise wait for the next query, after the trace has ended.
      if (!handle.disposed) handle.listNodes(NOWHERE);
      return result;
    }, true);
  }

  /** Frees the index now. Optional: a forgotten index is freed too. */
  dispose(): void {
    this[STATE]().dispose();
  }

  [disposeSymbol](): void {
    this.dispose();
  }

  /** @internal */
  [PRINT](_depth: number, options: unknown, inspect: Inspect): string {
    return print(this, ["size"], options, inspect);
  }
}
