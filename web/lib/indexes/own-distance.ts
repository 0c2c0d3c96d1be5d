// Nearest by the caller's own distance, and the errors for one that cannot be used.

import { show } from "../checks.ts";
import { sp_status } from "../wasm/bindings.ts";
import { readFloat64, scratch } from "../wasm/instance.ts";
import type { IndexHandle } from "./handle.ts";
import { type Checked, type NearestOptions, writeNearestOptions } from "./query-arguments.ts";

/** @internal The options have been checked. Returns the query's status. */
export function nearestByOwnDistance(
  handle: IndexHandle,
  x: number,
  y: number,
  options: Checked<NearestOptions, "k" | "maxDistance" | "distance">,
): number {
  const { k, maxDistance, filter, distance: given } = options;
  const { c, pointer } = handle;
  const latest = { id: 0, distance: 0 };
  const distance = (id: number): number => {
    const own: unknown = given(id);
    if (typeof own !== "number" || Number.isNaN(own)) {
      const Refusal = typeof own === "number" ? RangeError : TypeError;
      throw new Refusal(`distance must return a number, but returned ${show(own)} for the id ${id}.`);
    }
    latest.id = id;
    latest.distance = own;
    return own;
  };
  const written = writeNearestOptions(options);
  const status = handle.runWith({ filter, distance }, () => c.sp_index_nearest(pointer, x, y, k, maxDistance, written));
  if (status !== sp_status.SP_BAD_DISTANCE) return status;
  handle.tracer.afterQuery();
  c.sp_index_distance_to(pointer, latest.id, x, y, scratch());
  throw new RangeError(
    `distance returned ${latest.distance} for the id ${latest.id}, which is below its distanceTo, ${readFloat64(scratch())}. ` +
      "The item in the index must enclose the shape that you measure to, and the distance must not be squared or in other units.",
  );
}
