import { SpatialIndex } from "spacepart";
import { megabytes, wasmBytes } from "../memory.mjs";
import { timed } from "../race.mjs";

/** Findings for the time of one cold run of `work`, and for how far it makes the WASM memory grow past its first 16 MiB. */
export function costOf(label, work, limits) {
  new SpatialIndex().dispose();
  const before = wasmBytes();
  const { ms } = timed(work);
  return [
    { label: `${label}: time`, figure: ms, unit: "ms", atMost: limits.ms },
    { label: `${label}: memory taken`, figure: megabytes(wasmBytes() - before), unit: "MB", atMost: limits.megabytes },
  ];
}
