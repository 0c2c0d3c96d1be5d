import { readBox } from "../box.ts";
import { type Exports, sp_step, sp_trace } from "../wasm/bindings.ts";
import { type Filter, withFilter } from "../wasm/callbacks.ts";
import { type Pointer, readBool, readInt32, succeed, wasm } from "../wasm/instance.ts";
import { Resource } from "../wasm/resource.ts";
import { Tracer } from "./tracer.ts";

/** Roughly what an index holds: for itself, and for each item with its share of the structure. */
const BASE_BYTES = 2048;
const BYTES_PER_ITEM = 128;
const WEIGH_EVERY = 32;
const REFUSAL = "A filter cannot change the index that is being queried. Make the change after the query returns.";

/** One C index, and what JavaScript keeps beside it. */
export class IndexHandle extends Resource {
  readonly c: Exports = wasm();
  readonly #fixedBytes: number;
  #ids: Pointer = 0;
  #unweighed = 0;

  readonly tracer = new Tracer({
    layout: sp_step,
    readBox,
    isDisposed: () => this.disposed,
    switchTracing: (queries, changes) => {
      this.c.sp_index_set_tracing(this.pointer, queries);
      this.c.sp_index_set_tracing_changes(this.pointer, changes);
    },
    recording: () => {
      const trace = this.c.sp_index_trace(this.pointer);
      return {
        steps: readInt32(trace + sp_trace.steps),
        facts: this.c.sp_index_step_facts(this.pointer),
        count: readInt32(trace + sp_trace.count),
        truncated: readBool(trace + sp_trace.truncated),
      };
    },
  });

  constructor(name: string, pointer: Pointer, fixedBytes = 0) {
    super(name, pointer, wasm().sp_index_destroy, REFUSAL);
    this.c.sp_index_set_reentrant_filters(pointer, true);
    this.#fixedBytes = BASE_BYTES + fixedBytes;
    this.noteSize();
  }

  /** Where C leaves the ids that it finds. That moves only when the index grows, and asking costs a call. */
  get ids(): Pointer {
    if (this.#ids === 0) this.#ids = this.c.sp_index_ids(this.pointer);
    return this.#ids;
  }

  /** Every change ends here, even one that failed. */
  finishChange(status: number, addedAtMost = 0): void {
    this.#ids = 0;
    succeed(status);
    this.tracer.afterChange();
    this.#unweighed += addedAtMost;
    if (this.#unweighed >= WEIGH_EVERY) this.noteSize();
  }

  noteSize(answerBytes = 0): void {
    this.#unweighed = 0;
    this.weigh(this.#fixedBytes + BYTES_PER_ITEM * this.c.sp_index_size(this.pointer) + answerBytes);
  }

  /** Every query ends here: it passes on the count or throws, and hands the query's steps to any trace. */
  finish(status: number): number {
    succeed(status);
    this.tracer.afterQuery();
    return status;
  }

  /** Gives a query its sp_filter, and returns its status. */
  filtered(filter: Filter, query: (filter: Pointer) => number): number {
    try {
      return this.tracer.withoutNestedSteps(() => withFilter(this, filter, query));
    } catch (error) {
      // The walk was taken all the same, and may have built the structure.
      this.tracer.afterQuery();
      throw error;
    }
  }
}
