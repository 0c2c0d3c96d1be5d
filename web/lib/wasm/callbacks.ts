// How C consults JavaScript. The module has no imports, so it calls a relay through its function table, and the relay
// asks the callback of the innermost call. No error unwinds through C: it waits here until C has returned.

import { sp_filter, sp_response } from "./bindings.ts";
import { allocate, int32s, type Pointer, wasm, writeInt32 } from "./instance.ts";
import { asWasmFunction } from "./relays.ts";
import type { Resource } from "./resource.ts";

export type Filter = (id: number) => unknown;
type Callback = (first: number, second: number, third: number) => number;

interface Consultation {
  callback: Callback;
  depth: number;
  failure?: { error: unknown };
}

/** Well short of where either stack would overflow, which would leave C half way through a call. */
const MAX_DEPTH = 200;
const I32 = 0x7f;
const F64 = 0x7c;

let innermost: Consultation | undefined;
let filterStruct: Pointer = 0;
let sieveFunction: Pointer = 0;
let judgeFunction: Pointer = 0;
let responderFunction: Pointer = 0;
/** That of the innermost move that has one. */
let responder: Callback;

/** The filter of a call that consults only a responder. C is not given it. */
export const NO_FILTER: Filter = () => true;

/** A C function pointer. Once a callback has thrown, it gives `quickestWayOut` without asking again. */
function addRelay(parameters: number[], result: number, quickestWayOut: number, callback?: Callback): Pointer {
  const relay = (_context: Pointer, first: number, second: number, third: number) => {
    const consultation = innermost as Consultation;
    if (consultation.failure) return quickestWayOut;
    try {
      return (callback ?? consultation.callback)(first, second, third);
    } catch (error) {
      consultation.failure = { error };
      return quickestWayOut;
    }
  };
  const table = wasm().__indirect_function_table;
  const pointer = table.grow(1);
  table.set(pointer, asWasmFunction(relay, [I32, ...parameters], result));
  return pointer;
}

function consult(owner: Resource, callback: Callback, call: (argument: Pointer) => number, argument: Pointer): number {
  const outer = innermost;
  const consultation: Consultation = { callback, depth: (outer?.depth ?? 0) + 1, failure: undefined };
  if (consultation.depth > MAX_DEPTH) {
    throw new RangeError(`Callbacks are nested over ${MAX_DEPTH} deep. Does a filter's own query use that filter?`);
  }
  innermost = consultation;
  owner.runningCallbacks++;
  try {
    const status = call(argument);
    if (consultation.failure) throw consultation.failure.error;
    return status;
  } finally {
    owner.runningCallbacks--;
    innermost = outer;
  }
}

/** One call from C for a whole run of refusals. */
function sift(ids: Pointer, stride: number, count: number): number {
  const { callback } = innermost as Consultation;
  let refused = 0;
  for (let at = ids >> 2; refused < count && !callback(int32s()[at] as number, 0, 0); at += stride) refused++;
  return refused;
}

/** An sp_sieve that asks the filter of `withFilter`. */
export function sieve(): Pointer {
  sieveFunction ||= addRelay([I32, I32, I32], I32, 0, sift);
  return sieveFunction;
}

/** Gives `call` an sp_filter. `owner` refuses changes meanwhile. */
export function withFilter(owner: Resource, filter: Filter, call: (filter: Pointer) => number): number {
  if (filterStruct === 0) {
    const accepts = addRelay([I32], I32, 1);
    filterStruct = allocate(sp_filter.SIZE);
    writeInt32(filterStruct + sp_filter.accepts, accepts);
  }
  return consult(owner, (id) => (filter(id) ? 1 : 0), call, filter === NO_FILTER ? 0 : filterStruct);
}

/** The same for an sp_poisson_judge. If it throws, its candidate is left waiting. */
export function withJudge(owner: Resource, judge: Callback, call: (judge: Pointer) => number): number {
  judgeFunction ||= addRelay([F64, F64], F64, Number.NaN);
  return consult(owner, judge, call, judgeFunction);
}

/** Gives `call` an sp_responder, which C may ask only inside `withFilter`: the two share its guard and its error. */
export function withResponder(respond: Callback, call: (responder: Pointer) => number): number {
  responderFunction ||= addRelay([I32, F64, F64], I32, sp_response.SP_STOP, (id, x, y) => responder(id, x, y));
  const outer = responder;
  responder = respond;
  try {
    return call(responderFunction);
  } finally {
    responder = outer;
  }
}
