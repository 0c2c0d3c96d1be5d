import type { IndexFunctions } from "./index-functions.ts";
import { Resource } from "./resource.ts";
import { appendSteps, readStep, STATS_BYTES, type Trace } from "./results.ts";
import { int32s, type Pointer, succeed, wasm } from "./wasm.ts";

export type Filter = (id: number) => unknown;

/** Roughly what an index holds: for itself, and for each item with its share of the structure. */
const BASE_BYTES = 2048;
const BYTES_PER_ITEM = 128;
const WEIGH_EVERY = 32;

const destroy = (pointer: Pointer): void => wasm<IndexFunctions>().sp_index_destroy(pointer);

/** One C index, and what JavaScript keeps beside it: who is tracing it, and whether a filter is running. */
export class IndexHandle extends Resource {
  readonly c: IndexFunctions = wasm<IndexFunctions>();
  readonly #fixedBytes: number;
  #traces: Trace<unknown>[] = [];
  #runningFilters = 0;
  #ids: Pointer = 0;
  #unweighed = 0;

  constructor(name: string, pointer: Pointer, fixedBytes = 0) {
    super(name, pointer, destroy);
    this.#fixedBytes = BASE_BYTES + fixedBytes;
    this.noteSize();
  }

  /** The pointer, for a call that changes the index. */
  get changeable(): Pointer {
    this.refuseInFilter();
    return this.pointer;
  }

  refuseInFilter(): void {
    if (this.#runningFilters > 0) {
      throw new Error(
        "A filter cannot change the index that is being queried. Make the change after the query returns.",
      );
    }
  }

  /** Where C leaves the ids that it finds. That moves only when the index grows, and asking costs a call. */
  get ids(): Pointer {
    if (this.#ids === 0) this.#ids = this.c.sp_index_ids(this.pointer);
    return this.#ids;
  }

  /** Every change that may add items ends here, even one that failed. */
  finishChange(status: number, addedAtMost: number): void {
    this.#ids = 0;
    succeed(status);
    this.#unweighed += addedAtMost;
    if (this.#unweighed >= WEIGH_EVERY) this.noteSize();
  }

  noteSize(answerBytes = 0): void {
    this.#unweighed = 0;
    this.weigh(this.#fixedBytes + BYTES_PER_ITEM * this.c.sp_index_size(this.pointer) + answerBytes);
  }

  /** Every query ends here: it passes on the count or throws, and hands the query's steps to any trace. */
  finish(status: number): number {
    if (this.#traces.length > 0 && status >= 0) this.#collectSteps();
    return succeed(status);
  }

  #collectSteps(): void {
    for (const trace of this.#traces) appendSteps(this.c.sp_index_trace(this.pointer), trace, readStep);
  }

  /** Runs the caller's filters. They cannot change this index, and their own queries leave its stats as they were. */
  filtering<Result>(run: () => Result): Result {
    const stats = this.c.sp_index_stats(this.pointer) >> 2;
    const saved = int32s().slice(stats, stats + STATS_BYTES / 4);
    const traces = this.#traces;
    this.#traces = [];
    this.#runningFilters++;
    try {
      return run();
    } finally {
      this.#runningFilters--;
      this.#setTraces(traces);
      int32s().set(saved, stats);
    }
  }

  /** Returns a function that takes back the steps traced from now on, for a query that has to be asked again. */
  markTraces(): () => void {
    const marks = this.#traces.map((trace) => ({ trace, length: trace.steps.length, truncated: trace.truncated }));
    return () => {
      for (const { trace, length, truncated } of marks) {
        trace.steps.length = length;
        trace.truncated = truncated;
      }
    };
  }

  trace<Result>(run: () => Result): Trace<Result> {
    const outer = this.#traces;
    const trace = { result: undefined as Result, steps: [], truncated: false };
    this.c.sp_index_set_tracing(this.pointer, 1);
    this.#traces = [...outer, trace];
    try {
      trace.result = run();
      return trace;
    } finally {
      this.#setTraces(outer);
    }
  }

  #setTraces(traces: Trace<unknown>[]): void {
    this.#traces = traces;
    if (!this.disposed) this.c.sp_index_set_tracing(this.pointer, Number(traces.length > 0));
  }
}
