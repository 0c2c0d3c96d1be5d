// The arguments of the index queries, and their checks. Each option is read once, before C is called.
import { checkBoolean, checkFunction, checkInteger, checkOptions, checkRange, show } from "../checks.ts";
import type { Filter } from "../wasm/callbacks.ts";
import type { TraceOptions } from "./tracer.ts";

export interface NearestOptions {
  /** How many to find; Infinity for all. */
  k?: number;
  maxDistance?: number;
  filter?: Filter;
}

export interface RaycastOptions {
  filter?: Filter;
}

export interface PairOptions<Out extends Uint32Array = Uint32Array> {
  /** With false, a pair counts only if no tiny move would part it. */
  touching?: boolean;
  /** The result is a view of this array if the pairs fit in it. */
  out?: Out;
}

export const NO_OPTIONS = {};
const NEAREST_OPTIONS = ["k", "maxDistance", "filter"];
const RAYCAST_OPTIONS = ["filter"];
const PAIR_OPTIONS = ["touching", "out"];

export function checkIdList(out: unknown): void {
  if (out !== undefined && !Array.isArray(out)) {
    throw new TypeError(`out must be a plain array such as [], but is ${show(out)}.`);
  }
}

export function checkNearestOptions(options: NearestOptions): { k: number; maxDistance: number; filter?: Filter } {
  checkOptions("nearest", options, NEAREST_OPTIONS);
  const { k = 1, maxDistance = Infinity, filter } = options;
  if (k !== Infinity) checkInteger("k", k, 0, Infinity);
  checkRange("maxDistance", maxDistance, 0, Infinity);
  if (filter !== undefined) checkFunction("filter", filter);
  return { k, maxDistance, filter };
}

export function checkRaycastOptions(method: string, options: RaycastOptions): Filter | undefined {
  if (options === NO_OPTIONS) return undefined;
  checkOptions(method, options, RAYCAST_OPTIONS);
  const { filter } = options;
  if (filter !== undefined) checkFunction("filter", filter);
  return filter;
}

export function checkPairOptions<Out extends Uint32Array>(
  method: string,
  options: PairOptions<Out>,
  names = PAIR_OPTIONS,
): { touching: boolean; out?: Out } {
  checkOptions(method, options, names);
  const { touching = true, out } = options;
  checkBoolean("touching", touching);
  // By its tag, since an array from another frame fails instanceof.
  if (out !== undefined && out?.[Symbol.toStringTag] !== "Uint32Array") {
    throw new TypeError(`out must be a Uint32Array, but is ${show(out)}.`);
  }
  return { touching, out };
}

export function checkTraceOptions(options: TraceOptions): boolean {
  checkOptions("trace", options, ["changes"]);
  const { changes = false } = options;
  checkBoolean("changes", changes);
  return changes;
}
