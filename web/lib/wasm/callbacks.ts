// How C calls JavaScript. The module has no imports, so it calls a relay through its function table, and the relay
// asks the callback of the innermost call. If a callback throws, the error is rethrown after the C function returns.

import { sp_response } from "./bindings.ts";
import { type Pointer, wasm } from "./instance.ts";
import { asWasmFunction } from "./relays.ts";
import type { Resource } from "./resource.ts";

export type Filter = (id: number) => unknown;
export type Distance = (id: number) => number;

/** Named as in c/spacepart.h. */
export interface Callbacks {
  filter: Filter;
  distance: Distance;
  respond(id: number, normalX: number, normalY: number): sp_response;
  roomAt(x: number, y: number, existing: number): number;
}

interface Call extends Callbacks {
  depth: number;
  failure: { error: unknown } | undefined;
}

/** Well short of where either stack would overflow, which would leave C half way through a call. */
const MAX_DEPTH = 200;
const I32 = 0x7f;
const F64 = 0x7c;

const QUICKEST_WAYS_OUT: Callbacks = {
  filter: () => true,
  distance: () => Number.NaN,
  respond: () => sp_response.SP_STOP,
  roomAt: () => Number.NaN,
};

let innermost: Call;

/** Gives the relay's C function pointer, which is made at first use. */
function pointerTo(relay: (context: Pointer, ...given: number[]) => number, parameters: number[], result: number) {
  let pointer: Pointer = 0;
  return (): Pointer => {
    pointer ||= wasm().__indirect_function_table.grow(1, asWasmFunction(relay, [I32, ...parameters], result));
    return pointer;
  };
}

/** From now on, the innermost call's callbacks give the answers that end it soonest. */
function fail(error: unknown): Callbacks {
  return Object.assign(innermost, QUICKEST_WAYS_OUT, { failure: { error } });
}

// Each relay is a function of its own, so that the engine can inline the caller's function into it.
function askFilter(_context: Pointer, id: number): number {
  const { filter } = innermost;
  try {
    return filter(id) ? 1 : 0;
  } catch (error) {
    return Number(fail(error).filter(id));
  }
}

function askDistance(_context: Pointer, id: number): number {
  try {
    return innermost.distance(id);
  } catch (error) {
    return fail(error).distance(id);
  }
}

function askRespond(_context: Pointer, id: number, normalX: number, normalY: number): number {
  try {
    return innermost.respond(id, normalX, normalY);
  } catch (error) {
    return fail(error).respond(id, normalX, normalY);
  }
}

function askRoomAt(_context: Pointer, x: number, y: number, existing: number): number {
  try {
    return innermost.roomAt(x, y, existing);
  } catch (error) {
    return fail(error).roomAt(x, y, existing);
  }
}

export const filterPointer = pointerTo(askFilter, [I32], I32);
export const distancePointer = pointerTo(askDistance, [I32], F64);
export const respondPointer = pointerTo(askRespond, [I32, F64, F64], I32);
export const roomAtPointer = pointerTo(askRoomAt, [F64, F64, I32], F64);

/** Runs a call into C that has been given the pointers of these callbacks. `owner` refuses changes meanwhile. */
export function withCallbacks(
  owner: Resource,
  { filter, distance, respond, roomAt }: Partial<Callbacks>,
  run: () => number,
): number {
  const outer = innermost;
  const call = { filter, distance, respond, roomAt, depth: (outer?.depth ?? 0) + 1, failure: undefined } as Call;
  if (call.depth > MAX_DEPTH) {
    throw new RangeError(`Callbacks are nested over ${MAX_DEPTH} deep. Does a filter's own query use that filter?`);
  }
  innermost = call;
  owner.runningCallbacks++;
  try {
    const status = run();
    if (call.failure) throw call.failure.error;
    return status;
  } finally {
    owner.runningCallbacks--;
    innermost = outer;
  }
}
