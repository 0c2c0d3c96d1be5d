// The arguments of the index queries, and their checks. Each option is read once, before C is called.
import {
  checkBoolean,
  checkChoice,
  checkFunction,
  checkInteger,
  checkOptions,
  checkRange,
  MAX_INT32,
  show,
} from "../checks.ts";
import { sp_options } from "../wasm/bindings.ts";
import { type Distance, distancePointer } from "../wasm/callbacks.ts";
import { type Pointer, writeFloat64, writeInt32 } from "../wasm/instance.ts";
import { checkMask, checkSelection, type Selection, writeMask, writeOptions } from "./selection.ts";
import type { TraceOptions } from "./tracer.ts";

export interface SearchOptions extends Selection {
  /** The search stops once it has found this many. With 1 it asks whether anything is there. */
  limit?: number;
  /** It is emptied, filled and returned. */
  out?: number[];
  /** With true, the ids ascend, and a `limit` keeps the lowest. */
  sorted?: boolean;
}

export interface PolygonOptions extends SearchOptions {
  /** What is inside a polygon that crosses itself, as on a canvas. The default is `"evenodd"`. */
  fillRule?: "evenodd" | "nonzero";
}

export interface NearestOptions extends Selection {
  /** How many to find; Infinity for all. */
  k?: number;
  maxDistance?: number;
  /** Your own distance to the item, which then decides the order and `maxDistance`. It may not be below `distanceTo`. */
  distance?: Distance;
  /** It is emptied, filled and returned. */
  out?: number[];
}

export interface RaycastOptions extends Selection {
  /** Makes the ray a moving circle. A hit's x and y are then its centre. */
  radius?: number;
}

export interface PairOptions<Out extends Uint32Array = Uint32Array> {
  /** With false, a pair counts only if no tiny move would part it. */
  touching?: boolean;
  /** Shapes that are no farther apart than this are a pair. */
  maxDistance?: number;
  /** Of this index's items, only those whose group shares a bit with it are seen. */
  mask?: number;
  /** The result is a view of this array if the pairs fit in it. */
  out?: Out;
}

export interface PairsWithOptions<Out extends Uint32Array = Uint32Array> extends PairOptions<Out> {
  /** The mask for the other index's items. */
  otherMask?: number;
}

export type Checked<Options, Filled extends keyof Options> = Options & Required<Pick<Options, Filled>>;

export const NO_OPTIONS = {};
const SEARCH_OPTIONS = ["out", "mask", "filter", "limit", "except", "sorted"];
const POLYGON_OPTIONS = [...SEARCH_OPTIONS, "fillRule"];
/** In the order of sp_fill_rule. */
const FILL_RULES = ["evenodd", "nonzero"];
const NEAREST_OPTIONS = ["k", "maxDistance", "filter", "mask", "except", "out", "distance"];
const RAYCAST_OPTIONS = ["filter", "mask", "radius", "except"];
const PAIR_OPTIONS = {
  countPairs: ["touching", "mask", "maxDistance"],
  pairs: ["touching", "out", "mask", "maxDistance"],
  pairsWith: ["touching", "out", "mask", "otherMask", "maxDistance"],
};

export function checkIdList(out: unknown): void {
  if (out !== undefined && !Array.isArray(out)) {
    throw new TypeError(`out must be a plain array such as [], but is ${show(out)}.`);
  }
}

/** How many to find, as C takes it. */
function checkCount(name: string, count: number): number {
  if (count !== Infinity) checkInteger(name, count, 0, Infinity);
  return Math.min(count, MAX_INT32);
}

/** Anything but an object of options was meant as `out`, and is checked as that. */
function asOptions<Options>(given: Options | number[]): Options {
  const meantAsOut = typeof given !== "object" || given === null || Symbol.iterator in given;
  return (meantAsOut ? { out: given } : given) as Options;
}

type CheckedSearch = Checked<SearchOptions, "limit" | "sorted">;

export function checkSearchOptions(
  method: string,
  given: SearchOptions | number[],
  names = SEARCH_OPTIONS,
): CheckedSearch {
  const options = asOptions(given);
  checkOptions(method, options, names);
  const { out, mask, filter, except, limit, sorted = false } = options;
  checkIdList(out);
  checkSelection(mask, filter, except);
  checkBoolean("sorted", sorted);
  // To C, 0 is no limit, and below 0 is nothing.
  return { out, mask, filter, except, sorted, limit: limit === undefined ? 0 : checkCount("limit", limit) || -1 };
}

export function writeSearchOptions({ mask, filter, except, limit, sorted }: CheckedSearch): Pointer {
  const written = writeOptions(mask, filter, except);
  writeInt32(written + sp_options.search_limit, limit);
  writeInt32(written + sp_options.sorted, sorted ? 1 : 0);
  return written;
}

export function checkPolygonOptions(given: PolygonOptions | number[]): CheckedSearch & { rule: number } {
  const checked = checkSearchOptions("searchPolygon", given, POLYGON_OPTIONS);
  const { fillRule = "evenodd" } = given as PolygonOptions;
  return Object.assign(checked, { rule: checkChoice("fillRule", fillRule, FILL_RULES) });
}

export function checkNearestOptions(given: NearestOptions): Checked<NearestOptions, "k" | "maxDistance"> {
  // A number was more likely meant as k.
  const options = typeof given === "object" && given !== null ? asOptions(given) : given;
  checkOptions("nearest", options, NEAREST_OPTIONS);
  const { k = 1, maxDistance = Infinity, mask, filter, except, distance, out } = options;
  checkRange("maxDistance", maxDistance, 0, Infinity);
  checkSelection(mask, filter, except);
  if (distance !== undefined) checkFunction("distance", distance);
  checkIdList(out);
  return { k: checkCount("k", k), maxDistance, mask, filter, except, distance, out };
}

export function writeNearestOptions({ mask, filter, except, distance }: NearestOptions): Pointer {
  const written = writeOptions(mask, filter, except);
  writeInt32(written + sp_options.distance, distance ? distancePointer() : 0);
  return written;
}

export function checkRaycastOptions(method: string, options: RaycastOptions): Checked<RaycastOptions, "radius"> {
  checkOptions(method, options, RAYCAST_OPTIONS);
  const { radius = 0, mask, filter, except } = options;
  checkRange("radius", radius, 0);
  checkSelection(mask, filter, except);
  return { radius, mask, filter, except };
}

/** Leaves an sp_options in the scratch memory. */
export function checkPairOptions<Out extends Uint32Array>(
  method: keyof typeof PAIR_OPTIONS,
  options: PairsWithOptions<Out>,
): { written: Pointer; out?: Out } {
  checkOptions(method, options, PAIR_OPTIONS[method]);
  const { touching = true, maxDistance = 0, mask, otherMask, out } = options;
  checkBoolean("touching", touching);
  checkRange("maxDistance", maxDistance, 0, Infinity);
  if (!touching && maxDistance > 0) {
    throw new RangeError(
      "touching: false cannot be combined with maxDistance, which is inclusive. Remove one of them.",
    );
  }
  checkMask(mask);
  checkMask(otherMask, "otherMask");
  // By its tag, since an array from another frame fails instanceof.
  if (out !== undefined && out?.[Symbol.toStringTag] !== "Uint32Array") {
    throw new TypeError(`out must be a Uint32Array, but is ${show(out)}.`);
  }
  const written = writeOptions(mask);
  writeFloat64(written + sp_options.pair_distance, maxDistance);
  writeMask(written + sp_options.other_mask, otherMask);
  writeInt32(written + sp_options.strict, touching ? 0 : 1);
  return { written, out };
}

export function checkTraceOptions(options: TraceOptions): boolean {
  checkOptions("trace", options, ["changes"]);
  const { changes = false } = options;
  checkBoolean("changes", changes);
  return changes;
}
