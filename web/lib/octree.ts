import { BOX3_BYTES, type Box3, checkBox3, checkOrderOfZ, readBox3, writeBox3 } from "./box3.ts";
import {
  checkCoordinate,
  checkFunction,
  checkId,
  checkInteger,
  checkNumber,
  checkOptions,
  checkRange,
  checkSearchBox,
} from "./checks.ts";
import { checkIdList, checkPoint } from "./query-arguments.ts";
import { disposeSymbol, Resource } from "./resource.ts";
import { appendSteps, type IndexNode, readIds, readNodeFields, readStats, type Stats } from "./results.ts";
import { NOT_FOUND, type Pointer, readBool, readFloat64, readInt32, scratch, succeed, wasm } from "./wasm.ts";

interface OctreeFunctions {
  sp_octree_create(created: Pointer, bounds: Pointer, capacity: number, maxDepth: number): number;
  sp_octree_destroy(tree: Pointer): void;
  sp_octree_set_point(tree: Pointer, id: number, x: number, y: number, z: number): number;
  sp_octree_delete(tree: Pointer, id: number): number;
  sp_octree_clear(tree: Pointer): void;
  sp_octree_get(tree: Pointer, id: number): Pointer;
  sp_octree_size(tree: Pointer): number;
  sp_octree_search_box(tree: Pointer, box: Pointer): number;
  sp_octree_search_sphere(tree: Pointer, x: number, y: number, z: number, radius: number): number;
  sp_octree_list_nodes(tree: Pointer): number;
  sp_octree_set_tracing(tree: Pointer, on: number): void;
  sp_octree_answer_of(tree: Pointer): Pointer;
}

export interface OctreeOptions {
  /** Points outside it are found too, but each is tested in every search. */
  bounds: Box3;
  /** How many points a leaf holds before it splits. The default is 4. */
  capacity?: number;
  /** The default is 8. */
  maxDepth?: number;
}

export interface OctreeNode extends IndexNode, Box3 {}

export type OctreeStep =
  { type: "enter" | "prune"; box: Box3; depth: number } | { type: "test"; id: number; hit: boolean };

export interface OctreeTrace<Result> {
  result: Result;
  steps: OctreeStep[];
  truncated: boolean;
}

const c = wasm<OctreeFunctions>;
/** Offsets in sp_octree_answer. */
const ANSWER = { ids: 24, nodes: 28, trace: 32 };
const NODE_BYTES = 72;
const STEP_BYTES = 64;
const MAX_DEPTH = 64;
/** Roughly what a tree holds: for itself, and for each point with its share of the nodes. */
const BASE_BYTES = 8192;
const BYTES_PER_POINT = 160;

function readNode(node: Pointer, ids: Pointer): OctreeNode {
  return { ...readBox3(node), ...readNodeFields(node + BOX3_BYTES, ids) };
}

function readStep(steps: Pointer, position: number): OctreeStep {
  const step = steps + STEP_BYTES * position;
  const fields = step + BOX3_BYTES;
  const type = (["enter", "prune", "test"] as const)[readInt32(fields + 4)];
  if (type === "test") return { type, id: readInt32(fields + 8), hit: readBool(fields + 12) };
  return { type, box: readBox3(step), depth: readInt32(fields) };
}

/** The quadtree in 3D, for points. It keeps to an index's rules. */
export class Octree {
  readonly #resource: Resource;
  #traces: OctreeTrace<unknown>[] = [];

  constructor(options: OctreeOptions) {
    checkOptions("Octree", options, ["bounds", "capacity", "maxDepth"]);
    const { capacity = 4, maxDepth = 8 } = options;
    const bounds = checkBox3("bounds", options.bounds);
    checkInteger("capacity", capacity, 1);
    checkInteger("maxDepth", maxDepth, 0, MAX_DEPTH);
    const created = scratch() + BOX3_BYTES;
    succeed(c().sp_octree_create(created, writeBox3(scratch(), bounds), capacity, maxDepth));
    this.#resource = new Resource("Octree", readInt32(created), c().sp_octree_destroy);
  }

  get #tree(): Pointer {
    return this.#resource.pointer;
  }

  get #answer(): Pointer {
    return c().sp_octree_answer_of(this.#tree);
  }

  /** Adds the point, or moves the one with that id. */
  setPoint(id: number, x: number, y: number, z: number): void {
    checkId(id);
    checkPoint(x, y);
    checkCoordinate("z", z);
    succeed(c().sp_octree_set_point(this.#tree, id, x, y, z));
    this.#resource.weigh(BASE_BYTES + BYTES_PER_POINT * this.size);
  }

  /** Whether there was such a point. */
  delete(id: number): boolean {
    checkId(id);
    const status = c().sp_octree_delete(this.#tree, id);
    return status !== NOT_FOUND && succeed(status) === 0;
  }

  has(id: number): boolean {
    return this.get(id) !== undefined;
  }

  get(id: number): { x: number; y: number; z: number } | undefined {
    checkId(id);
    const at = c().sp_octree_get(this.#tree, id);
    return at === 0 ? undefined : { x: readFloat64(at), y: readFloat64(at + 8), z: readFloat64(at + 16) };
  }

  get size(): number {
    return c().sp_octree_size(this.#tree);
  }

  clear(): void {
    c().sp_octree_clear(this.#tree);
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
    return this.#ids(
      c().sp_octree_search_box(this.#tree, writeBox3(scratch(), { minX, minY, minZ, maxX, maxY, maxZ })),
      out,
    );
  }

  /** The ids of the points within `radius` of (x, y, z). */
  searchSphere(x: number, y: number, z: number, radius: number, out?: number[]): number[] {
    checkPoint(x, y);
    checkCoordinate("z", z);
    checkRange("radius", radius, 0, Infinity);
    checkIdList(out);
    return this.#ids(c().sp_octree_search_sphere(this.#tree, x, y, z, radius), out);
  }

  #ids(status: number, out?: number[]): number[] {
    const count = succeed(status);
    const answer = this.#answer;
    for (const trace of this.#traces) appendSteps(answer + ANSWER.trace, trace, readStep);
    return readIds(readInt32(answer + ANSWER.ids), count, out);
  }

  /** The work of the latest search. */
  get stats(): Stats {
    return readStats(this.#answer);
  }

  /** Parents before children. The root also lists the points outside `bounds`. */
  nodes(): OctreeNode[] {
    const length = succeed(c().sp_octree_list_nodes(this.#tree));
    const nodes = readInt32(this.#answer + ANSWER.nodes);
    const ids = readInt32(this.#answer + ANSWER.ids);
    return Array.from({ length }, (_, i) => readNode(nodes + NODE_BYTES * i, ids));
  }

  /** Runs `query`, and returns its result with the steps that this tree took meanwhile. */
  trace<Result>(query: () => Result): OctreeTrace<Result> {
    checkFunction("The argument of trace", query);
    const trace = { result: undefined as Result, steps: [], truncated: false };
    c().sp_octree_set_tracing(this.#tree, 1);
    this.#traces.push(trace);
    try {
      trace.result = query();
      return trace;
    } finally {
      this.#traces.pop();
      if (!this.#resource.disposed) c().sp_octree_set_tracing(this.#tree, Number(this.#traces.length > 0));
    }
  }

  /** Frees the tree now. Optional: a forgotten one is freed too. */
  dispose(): void {
    this.#resource.dispose();
  }

  [disposeSymbol](): void {
    this.dispose();
  }
}
