import { type Box, readBox, writeBox } from "../box.ts";
import { INDEX_MOVE_OPTIONS, type Walls } from "../collision/move.ts";
import { type Exports, sp_status } from "../wasm/bindings.ts";
import { type Callbacks, type Filter, withCallbacks } from "../wasm/callbacks.ts";
import { type Pointer, scratch, succeed, wasm } from "../wasm/instance.ts";
import { Resource } from "../wasm/resource.ts";
import { countOfNodes, idsOf, type NewIds, readFound, readPairs } from "./results.ts";
import { Tracer, type TraceSource } from "./tracer.ts";

/** Roughly what an index holds: for itself, and for each item with its share of the structure. */
const BASE_BYTES = 2048;
const BYTES_PER_ITEM = 128;
const WEIGH_EVERY = 32;
const REFUSAL =
  "A response, distance or filter cannot change the index that is being queried. Make the change after the query returns.";

/** @internal One C index, and what JavaScript keeps beside it. */
export class IndexHandle extends Resource implements Walls, TraceSource {
  readonly c: Exports = wasm();
  readonly answer: Pointer;
  readonly moveOptions = INDEX_MOVE_OPTIONS;
  readonly readBox = readBox;
  readonly tracer: Tracer = new Tracer(this);
  readonly #fixedBytes: number;
  #unweighed = 0;

  constructor(name: string, pointer: Pointer, fixedBytes = 0) {
    super(name, pointer, wasm().sp_index_destroy, REFUSAL);
    this.answer = this.c.sp_index_answer(pointer);
    this.#fixedBytes = BASE_BYTES + fixedBytes;
    this.noteSize();
  }

  switchTracing(queries: boolean, changes: boolean): void {
    this.c.sp_index_set_tracing(this.pointer, queries, changes);
  }

  readIds(status: number, out?: number[]): number[] {
    return readFound(this.answer, this.finish(status), out);
  }

  readPairs<Out extends Uint32Array>(status: number, out?: Out): Out | NewIds {
    if (status === sp_status.SP_TOO_MANY_PAIRS) {
      throw new RangeError(
        "There are over 50 million pairs, which is too many to list. Use countPairs(), or look for items piled on one spot.",
      );
    }
    const count = this.finish(status);
    this.noteSize(8 * count);
    return readPairs(idsOf(this.answer), count, out);
  }

  /** Also brings the structure up to date. */
  listNodes(view?: Box): number {
    const status = this.c.sp_index_list_nodes(this.pointer, view ? writeBox(scratch(), view) : 0);
    const count = countOfNodes(status, "Pass a smaller box to nodes(view).");
    this.tracer.afterChange();
    return count;
  }

  /** Every change ends here. */
  finishChange(status: number, addedAtMost = 0): void {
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
   * Calls a C query with this index and the arguments, and returns its status. The shortest queries call C themselves
   * when they have no filter, since this shared call takes about 10 ns more.
   */
  query<Given extends number[]>(
    filter: Filter | undefined,
    query: (index: Pointer, ...given: Given) => number,
    ...given: Given
  ): number {
    const { pointer } = this;
    return filter ? this.runWith({ filter }, () => query(pointer, ...given)) : query(pointer, ...given);
  }

  runMove(move: Pointer, options: Pointer): number {
    return this.c.sp_index_move(this.pointer, move, options);
  }

  /** Runs a C query that calls these callbacks, and returns its status. */
  runWith(callbacks: Partial<Callbacks>, query: () => number): number {
    try {
      return this.tracer.withoutNestedSteps(() => withCallbacks(this, callbacks, query));
    } catch (error) {
      // The walk was taken all the same, and may have built the structure.
      this.tracer.afterQuery();
      throw error;
    }
  }
}
