// Copies answers out of WASM memory, so that they are the caller's. Offsets follow the structs of c/spacepart.h.
import { BOX_BYTES, type Box, readBox } from "./box.ts";
import { float64s, int32s, type Pointer, readBool, readInt32 } from "./wasm.ts";

export interface Hit {
  id: number;
  /** From 0 at the ray's start to 1 at its end. */
  t: number;
  x: number;
  y: number;
  /** A unit vector out of the shape, or (0, 0) when the ray starts in or on it. */
  normalX: number;
  normalY: number;
}

export interface Stats {
  nodesEntered: number;
  nodesPruned: number;
  itemsTested: number;
}

export interface IndexNode extends Box {
  depth: number;
  /** A position in the list of nodes, or -1. */
  parent: number;
  leaf: boolean;
  ids: number[];
}

export type TraceStep =
  { type: "enter" | "prune"; box: Box; depth: number } | { type: "test"; id: number; other?: number; hit: boolean };

export interface Trace<Result> {
  result: Result;
  steps: TraceStep[];
  truncated: boolean;
}

export const STATS_BYTES = 24;
const HIT_BYTES = 48;
const NODE_BYTES = 56;
const STEP_BYTES = 56;

function resize(ids: number[], count: number): number[] {
  // Setting a length costs as much as some dozens of pops.
  if (Math.abs(ids.length - count) > 48) ids.length = count;
  for (let length = ids.length; length > count; length--) ids.pop();
  for (let length = ids.length; length < count; length++) ids.push(0);
  return ids;
}

export function readIds(pointer: Pointer, count: number, out?: number[]): number[] {
  const ids = out === undefined ? new Array<number>(count) : resize(out, count);
  const memory = int32s();
  let at = pointer >> 2;
  let i = 0;
  // Four at a time, since the engine checks both arrays once for each turn of the loop.
  for (; i + 4 <= count; i += 4, at += 4) {
    ids[i] = memory[at] as number;
    ids[i + 1] = memory[at + 1] as number;
    ids[i + 2] = memory[at + 2] as number;
    ids[i + 3] = memory[at + 3] as number;
  }
  for (; i < count; i++) ids[i] = memory[at++] as number;
  return ids;
}

/** Uint32Array<ArrayBuffer>, in a form that TypeScript before 5.7 reads too. */
export type NewIds = ReturnType<Uint32Array["slice"]>;

export function readPairs<Out extends Uint32Array>(pointer: Pointer, count: number, out?: Out): Out | NewIds {
  const ids = new Uint32Array(int32s().buffer, pointer, 2 * count);
  if (out === undefined || out.length < ids.length) return ids.slice();
  out.set(ids);
  return out.subarray(0, ids.length) as Out;
}

export function readHits(pointer: Pointer, count: number): Hit[] {
  const hits = new Array<Hit>(count);
  for (let i = 0; i < count; i++) hits[i] = readHit(pointer + i * HIT_BYTES);
  return hits;
}

export function readHit(pointer: Pointer): Hit {
  const memory = float64s();
  const at = pointer >> 3;
  return {
    id: readInt32(pointer + 40),
    t: memory[at] as number,
    x: memory[at + 1] as number,
    y: memory[at + 2] as number,
    normalX: memory[at + 3] as number,
    normalY: memory[at + 4] as number,
  };
}

const readCount = (pointer: Pointer): number => (readInt32(pointer) >>> 0) + readInt32(pointer + 4) * 2 ** 32;

export function readStats(pointer: Pointer): Stats {
  return {
    nodesEntered: readCount(pointer),
    nodesPruned: readCount(pointer + 8),
    itemsTested: readCount(pointer + 16),
  };
}

/** What follows the box in a node, flat or in space. */
export function readNodeFields(fields: Pointer, ids: Pointer): Omit<IndexNode, keyof Box> {
  return {
    depth: readInt32(fields),
    parent: readInt32(fields + 4),
    leaf: readBool(fields + 16),
    ids: readIds(ids + 4 * readInt32(fields + 8), readInt32(fields + 12)).sort((a, b) => a - b),
  };
}

export function readNodes(nodes: Pointer, count: number, allIds: Pointer): IndexNode[] {
  return Array.from({ length: count }, (_, position) => {
    const pointer = nodes + position * NODE_BYTES;
    const { minX, minY, maxX, maxY } = readBox(pointer);
    const { depth, parent, leaf, ids } = readNodeFields(pointer + BOX_BYTES, allIds);
    return { minX, minY, maxX, maxY, depth, parent, leaf, ids };
  });
}

export function readStep(steps: Pointer, position: number): TraceStep {
  const pointer = steps + position * STEP_BYTES;
  const fields = pointer + BOX_BYTES;
  const type = (["enter", "prune", "test"] as const)[readInt32(fields + 4) as 0 | 1 | 2];
  if (type !== "test") return { type, box: readBox(pointer), depth: readInt32(fields) };
  const id = readInt32(fields + 8);
  const other = readInt32(fields + 12);
  const hit = readBool(fields + 16);
  return other < 0 ? { type, id, hit } : { type, id, other, hit };
}

/** SP_MAX_TRACE_STEPS, which here covers all the queries of one trace. */
const MAX_TRACE_STEPS = 250_000;

/** `trace` is an sp_trace, or the same three fields of an octree's answer. */
export function appendSteps<Step>(
  trace: Pointer,
  to: { steps: Step[]; truncated: boolean },
  read: (steps: Pointer, position: number) => Step,
): void {
  const steps = readInt32(trace);
  const count = readInt32(trace + 4);
  const kept = Math.min(count, MAX_TRACE_STEPS - to.steps.length);
  for (let i = 0; i < kept; i++) to.steps.push(read(steps, i));
  to.truncated ||= kept < count || readBool(trace + 8);
}
