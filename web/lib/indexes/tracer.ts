// Traces: the steps that C took, gathered after each call. An index and an octree differ only in their boxes.

import type { Box } from "../box.ts";
import { SP_MAX_TRACE_STEPS, sp_answer, sp_step, sp_trace } from "../wasm/bindings.ts";
import { type Pointer, readBool, readFloat64, readInt32 } from "../wasm/instance.ts";

/** The walk compared `key` with `limit`, and entered the node unless the key was greater. */
export interface NodeStep<Region> {
  type: "enter" | "prune";
  box: Region;
  depth: number;
  /** Its position in `nodes()`, or -1 if it is not listed, as for an empty cell. */
  node: number;
  /** A distance, a ray's `t` (Infinity for a miss), or for a box, 0 or Infinity. */
  key: number;
  limit: number;
}

export type TraceStep = NodeStep<Box> | { type: "test"; id: number; other?: number; hit: boolean };

export type ChangeStep =
  | { type: "descend" | "file"; id: number; box: Box; depth: number }
  | { type: "split"; box: Box; depth: number; axis?: "x" | "y"; at?: number }
  | { type: "merge"; box: Box; depth: number };

export interface Trace<Result, Step = TraceStep> {
  result: Result;
  steps: Step[];
  truncated: boolean;
}

export interface TraceOptions {
  /** With true, building and editing leave steps too. */
  changes?: boolean;
}

/** @internal */
export interface TraceSource {
  readonly answer: Pointer;
  readonly disposed: boolean;
  readBox(pointer: Pointer): Box;
  switchTracing(queries: boolean, changes: boolean): void;
}

/** In the order of sp_step_type. */
const TYPES = ["enter", "prune", "test", "descend", "file", "split", "merge"] as const;
const isChange = ({ type }: TraceStep | ChangeStep) => type !== "enter" && type !== "prune" && type !== "test";

function readStep({ readBox }: TraceSource, step: Pointer): TraceStep | ChangeStep {
  const type = TYPES[readInt32(step + sp_step.type)];
  const id = readInt32(step + sp_step.id);
  if (type === "test") {
    const other = readInt32(step + sp_step.other);
    const hit = readBool(step + sp_step.hit);
    return other < 0 ? { type, id, hit } : { type, id, other, hit };
  }
  const box = readBox(step + sp_step.box);
  const depth = readInt32(step + sp_step.depth);
  if (type === "enter" || type === "prune") {
    const node = readInt32(step + sp_step.node);
    const key = readFloat64(step + sp_step.key);
    return { type, box, depth, node, key, limit: readFloat64(step + sp_step.limit) };
  }
  if (type === "descend" || type === "file") return { type, id, box, depth };
  const axis = readInt32(step + sp_step.axis);
  if (axis < 0) return { type, box, depth };
  return { type: "split", box, depth, axis: axis === 0 ? "x" : "y", at: readFloat64(step + sp_step.at) };
}

interface OpenTrace {
  trace: Trace<unknown, unknown>;
  changes: boolean;
}

/** @internal The traces that are open on one object. They may be nested. */
export class Tracer {
  readonly #source: TraceSource;
  #open: OpenTrace[] = [];

  constructor(source: TraceSource) {
    this.#source = source;
  }

  run<Result, Step>(traced: () => Result, changes = false): Trace<Result, Step> {
    const outer = this.#open;
    const trace = { result: undefined as Result, steps: [], truncated: false };
    this.#switchTo([...outer, { trace, changes }]);
    try {
      trace.result = traced();
      return trace;
    } finally {
      if (!this.#source.disposed) this.#switchTo(outer);
    }
  }

  #switchTo(open: OpenTrace[]): void {
    this.#source.switchTracing(open.length > 0, open.some(wantsChanges));
    this.#open = open;
  }

  /** For a call in which a filter runs. C sets its own tracing aside for the filter's queries. */
  withoutNestedSteps(call: () => number): number {
    const open = this.#open;
    this.#open = [];
    try {
      return call();
    } finally {
      this.#open = open;
    }
  }

  afterQuery(): void {
    if (this.#open.length > 0) this.#gather();
  }

  afterChange(): void {
    if (this.#open.length > 0 && this.#open.some(wantsChanges)) this.#gather();
  }

  /** The limit on steps covers all the calls of one trace. */
  #gather(): void {
    const source = this.#source;
    const recorded = readInt32(source.answer + sp_answer.trace);
    const [steps, count] = [readInt32(recorded + sp_trace.steps), readInt32(recorded + sp_trace.count)];
    for (const { trace, changes } of this.#open) {
      for (let i = 0; i < count && !trace.truncated; i++) {
        const step = readStep(source, steps + i * sp_step.SIZE);
        if (!changes && isChange(step)) continue;
        if (trace.steps.length < SP_MAX_TRACE_STEPS) trace.steps.push(step);
        else trace.truncated = true;
      }
      trace.truncated ||= readBool(recorded + sp_trace.truncated);
    }
  }
}

const wantsChanges = (open: OpenTrace): boolean => open.changes;
