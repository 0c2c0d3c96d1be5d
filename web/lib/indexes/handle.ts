import { type Box, readBox, writeBox } from "../box.ts";
import { type Exports, sp_status, sp_step, sp_trace } from "../wasm/bindings.ts";
import { type Filter, sieve, withFilter } from "../wasm/callbacks.ts";
import { readIds } from "../wasm/id-lists.ts";
import { type Pointer, readBool, readInt32, scratch, succeed, wasm } from "../wasm/instance.ts";
import { Resource } from "../wasm/resource.ts";
import { countOfNodes, type NewIds, readPairs } from "./results.ts";
import { writeSelection } from "./selection.ts";
import { Tracer } from "./tracer.ts";

/** Roughly what an index holds: for itself, and for each item with its share of the structure. */
const BASE_BYTES = 2048;
const BYTES_PER_ITEM = 128;
const WEIGH_EVERY = 32;
const REFUSAL =
  "A response or filter cannot change the index that is being queried. Make the change after the query returns.";

/** One C index, and what JavaScript keeps beside it. */
export class IndexHandle extends Resource {
  readonly c: Exports = wasm();
  readonly #fixedBytes: number;
  #ids: Pointer = 0;
  #hits: Pointer = 0;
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

  /** The ids that a query found. Their place moves only when the index grows, and asking for it costs a call. */
  readIds(status: number, out?: number[]): number[] {
    const count = this.finish(status);
    if (this.#ids === 0 && count > 0) this.#ids = this.c.sp_index_ids(this.pointer);
    return readIds(this.#ids, count, out);
  }

  /** The same for the hits of a ray, whose place moves only to make room for more than one. */
  hits(count: number): Pointer {
    if (this.#hits === 0 || count > 1) this.#hits = this.c.sp_index_hits(this.pointer);
    return this.#hits;
  }

  /** A change may move the answers. */
  forgetAnswers(): void {
    this.#ids = 0;
    this.#hits = 0;
  }

  readPairs<Out extends Uint32Array>(status: number, out?: Out): Out | NewIds {
    if (status === sp_status.SP_TOO_MANY_PAIRS) {
      throw new RangeError(
        "There are over 50 million pairs, the limit for a list. Use countPairs(), or look for items piled on one spot.",
      );
    }
    const count = this.finish(status);
    this.noteSize(8 * count);
    return readPairs(this.c.sp_index_pair_ids(this.pointer), count, out);
  }

  /** Also brings the structure up to date. */
  listNodes(view: Box): number {
    const status = this.c.sp_index_list_nodes_in(this.pointer, writeBox(scratch(), view));
    const count = countOfNodes(status, "Ask for those in a smaller box, with nodes(view).");
    this.tracer.afterChange();
    return count;
  }

  /** Every change ends here, even one that failed. */
  finishChange(status: number, addedAtMost = 0): void {
    this.forgetAnswers();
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

  /**
   * Calls a C query with this index, the arguments and then an sp_selection, and returns its status. The busiest
   * queries call C themselves when they have no filter, since this shared call is slower.
   */
  among<Arguments extends number[]>(
    mask: number | undefined,
    filter: Filter | undefined,
    query: (index: Pointer, ...rest: [...Arguments, Pointer]) => number,
    ...given: Arguments
  ): number {
    const { pointer } = this;
    if (!filter) return query(pointer, ...given, writeSelection(mask));
    this.c.sp_index_set_sieve(pointer, sieve());
    const filtered = (asked: Pointer) => query(pointer, ...given, writeSelection(mask, asked));
    try {
      return this.tracer.withoutNestedSteps(() => withFilter(this, filter, filtered));
    } catch (error) {
      this.#hits = 0;
      // The walk was taken all the same, and may have built the structure.
      this.tracer.afterQuery();
      throw error;
    }
  }
}
