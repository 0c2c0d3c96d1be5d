import {
  checkCoordinate,
  checkFunction,
  checkId,
  checkInteger,
  checkNumber,
  checkOptions,
  checkPoint,
  checkRange,
  checkSearchBox,
} from "../checks.ts";
import { SP_MAX_QUADTREE_DEPTH, sp_box3, sp_status } from "../wasm/bindings.ts";
import { readFloat64, readInt32, scratch, succeed, wasm } from "../wasm/instance.ts";
import { type Inspect, keepState, PRINT, print, STATE } from "../wasm/owner.ts";
import { disposeSymbol, Resource } from "../wasm/resource.ts";
import { type Box3, checkBox3, checkOrderOfZ, readBox3, writeBox3 } from "./box3.ts";
import { checkIdList } from "./query-arguments.ts";
import { countOfNodes, type IndexNode, readFound, readNodes, readStats, type Stats } from "./results.ts";
import { type NodeStep, type Trace, Tracer, type TraceSource } from "./tracer.ts";

export interface OctreeOptions {
  /** Points outside it are found too, but each is tested in every search. */
  bounds: Box3;
  /** How many points a leaf holds before it splits. The default is 4. */
  capacity?: number;
  /** The default is 8. */
  maxDepth?: number;
}

export interface OctreeNode extends IndexNode, Box3 {}

export type OctreeStep = NodeStep<Box3> | { type: "test"; id: number; hit: boolean };

export interface OctreeTrace<Result> extends Trace<Result, OctreeStep> {}

/** Roughly what a tree holds: for itself, and for each point with its share of the nodes. */
const BASE_BYTES = 8192;
const BYTES_PER_POINT = 160;

/** @internal One C octree, and its traces. */
class OctreeHandle extends Resource implements TraceSource {
  readonly answer = wasm().sp_octree_answer(this.pointer);
  readonly readBox = readBox3;
  readonly tracer: Tracer = new Tracer(this);

  switchTracing(queries: boolean): void {
    wasm().sp_octree_set_tracing(this.pointer, queries);
  }

  readIds(status: number, out?: number[]): number[] {
    const count = succeed(status);
    this.tracer.afterQuery();
    return readFound(this.answer, count, out);
  }
}

/** The quadtree in 3D, for points. It keeps to an index's rules. */
export class Octree {
  /** @internal */
  declare readonly [STATE]: () => OctreeHandle;

  constructor(options: OctreeOptions) {
    checkOptions("Octree", options, ["bounds", "capacity", "maxDepth"]);
    const { capacity = 4, maxDepth = 8 } = options;
    const bounds = checkBox3("bounds", options.bounds);
    checkInteger("capacity", capacity, 1);
    checkInteger("maxDepth", maxDepth, 0, SP_MAX_QUADTREE_DEPTH);
    const created = scratch() + sp_box3.SIZE;
    succeed(wasm().sp_octree_create(created, writeBox3(scratch(), bounds), capacity, maxDepth));
    keepState(this, new OctreeHandle("Octree", readInt32(created), wasm().sp_octree_destroy));
  }

  /** Adds the point, or moves the one with that id. */
  setPoint(id: number, x: number, y: number, z: number): void {
    checkId(id);
    checkPoint(x, y);
    checkCoordinate("z", z);
    succeed(wasm().sp_octree_set_point(this[STATE]().pointer, id, x, y, z));
    this[STATE]().weigh(BASE_BYTES + BYTES_PER_POINT * this.size);
  }

  /** Whether there was such a point. */
  delete(id: number): boolean {
    checkId(id);
    return wasm().sp_octree_delete(this[STATE]().pointer, id) !== sp_status.SP_NOT_FOUND;
  }

  has(id: number): boolean {
    return this.get(id) !== undefined;
  }

  get(id: number): { x: number; y: number; z: number } | undefined {
    checkId(id);
    const at = wasm().sp_octree_get(this[STATE]().pointer, id);
    return at === 0 ? undefined : { x: readFloat64(at), y: readFloat64(at + 8), z: readFloat64(at + 16) };
  }

  get size(): number {
    return wasm().sp_octree_size(this[STATE]().pointer);
  }

  clear(): void {
    wasm().sp_octree_clear(this[STATE]().pointer);
  }

  /** The ids of the points in or on the box. `out` is emptied, filled and returned. */
  searchBox(
    minX: number,
    minY: number,
    minZ: number,
    maxX: number,
    maxY: number,
    maxZ: number,
    out?: number[],
  ): number[] {
    checkSearchBox(minX, minY, maxX, maxY);
    checkNumber("minZ", minZ);
    checkNumber("maxZ", maxZ);
    checkOrderOfZ("", minZ, maxZ);
    checkIdList(out);
    return this[STATE]().readIds(
      wasm().sp_octree_search_box(this[STATE]().pointer, writeBox3(scratch(), { minX, minY, minZ, maxX, maxY, maxZ })),
      out,
    );
  }

  /** The ids of the points within `radius` of (x, y, z). */
  searchSphere(x: number, y: number, z: number, radius: number, out?: number[]): number[] {
    checkPoint(x, y);
    checkCoordinate("z", z);
    checkRange("radius", radius, 0, Infinity);
    checkIdList(out);
    return this[STATE]().readIds(wasm().sp_octree_search_sphere(this[STATE]().pointer, x, y, z, radius), out);
  }

  /** The work of the latest search. */
  get stats(): Stats {
    const handle = this[STATE]();
    handle.refuseIfDisposed();
    return readStats(handle.answer);
  }

  /** Parents before children. The root also lists the points outside `bounds`. */
  nodes(): OctreeNode[] {
    const status = wasm().sp_octree_list_nodes(this[STATE]().pointer);
    const count = countOfNodes(status, "Use a larger capacity or a smaller maxDepth.");
    return readNodes(this[STATE]().answer, count, readBox3);
  }

  /** Runs `query`, and returns its result with the steps that this tree took meanwhile. */
  trace<Result>(query: () => Result): OctreeTrace<Result> {
    checkFunction("The argument of trace", query);
    return this[STATE]().tracer.run(query);
  }

  /** Frees the tree now. Optional: a forgotten one is freed too. */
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
