// Traces: the steps that C took, gathered after each call. An index and an octree differ only in their boxes.

import type { Box } from "../box.ts";
import { SP_MAX_TRACE_STEPS, type sp_octree_step, type sp_step, sp_step_facts } from "../wasm/bindings.ts";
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

/** What the latest call left in C. */
interface Recording {
  steps: Pointer;
  facts: Pointer;
  count: number;
  truncated: boolean;
}

/** @internal */
export interface TraceSource {
  layout: typeof sp_step | typeof sp_octree_step;
  readBox(pointer: Pointer): Box;
  isDisposed(): boolean;
  switchTracing(queries: boolean, changes: boolean): void;
  recording(): Recording;
}

/** In the order of sp_step_type. */
const TYPES = ["enter", "prune", "test", "descend", "file", "split", "merge"] as const;
const isChange = ({ type }: TraceStep | ChangeStep) => type !== "enter" && type !== "prune" && type !== "test";

function readStep({ layout, readBox }: TraceSource, step: Pointer, facts: Pointer): TraceStep | ChangeStep {
  const type = TYPES[readInt32(step + layout.type)];
  const id = readInt32(step + layout.id);
  if (type === "test") {
    const other = "other" in layout ? readInt32(step + layout.other) : -1;
    const hit = readBool(step + layout.hit);
    return other < 0 ? { type, id, hit } : { type, id, other, hit };
  }
  const box = readBox(step + layout.box);
  const depth = readInt32(step + layout.depth);
  if (type === "enter" || type === "prune") {
    const node = readInt32(facts + sp_step_facts.node);
    const key = readFloat64(facts + sp_step_facts.key);
    return { type, box, depth, node, key, limit: readFloat64(facts + sp_step_facts.limit) };
  }
  if (type === "descend" || type === "file") return { type, id, box, depth };
  const axis = readInt32(facts + sp_step_facts.axis);
  if (axis < 0) return { type, box, depth };
  return { type: "split", box, depth, axis: axis === 0 ? "x" : "y", at: readFloat64(facts + sp_step_facts.at) };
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
      if (!this.#source.isDisposed()) this.#switchTo(outer);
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
    const { steps, facts, count, truncated } = source.recording();
    for (const { trace, changes } of this.#open) {
      for (let i = 0; i < count && !trace.truncated; i++) {
        const step = readStep(source, steps + i * source.layout.SIZE, facts + i * sp_step_facts.SIZE);
        if (!changes && isChange(step)) continue;
        if (trace.steps.length < SP_MAX_TRACE_STEPS) trace.steps.push(step);
        else trace.truncated = true;
      }
      trace.truncated ||= truncated;
    }
  }
}

const wantsChanges = (open: OpenTrace): boolean => open.changes;
