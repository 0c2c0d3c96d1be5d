import { type Exports, sp_status } from "./bindings.ts";
import { mainModule } from "./built-in.ts";

/** An address in the module's memory. */
export type Pointer = number;

const MAX_BYTES = 2 ** 31;
const SCRATCH_BYTES = 256;

let instance: Exports | undefined;
let scratchPointer = 0;
let int32View = new Int32Array(0);
let float64View = new Float64Array(0);

/** Makes the one instance. */
export function start(module: WebAssembly.Module): Exports {
  instance = new WebAssembly.Instance(module).exports as unknown as Exports;
  scratchPointer = instance.sp_alloc(SCRATCH_BYTES);
  return instance;
}

/** The one instance, made at first use. */
export function wasm(): Exports {
  return instance ?? start(mainModule());
}

/** The memory as 32-bit integers. A view goes empty when memory grows, so ask again after each call into C. */
export function int32s(): Int32Array<ArrayBuffer> {
  if (int32View.length === 0) int32View = new Int32Array(wasm().memory.buffer);
  return int32View;
}

/** The memory as doubles, with the same caution. */
export function float64s(): Float64Array<ArrayBuffer> {
  if (float64View.length === 0) float64View = new Float64Array(wasm().memory.buffer);
  return float64View;
}

export const readInt32 = (pointer: Pointer): number => int32s()[pointer >> 2] as number;
export const readFloat64 = (pointer: Pointer): number => float64s()[pointer >> 3] as number;
/** For a C bool that starts a 32-bit word. */
export const readBool = (pointer: Pointer): boolean => (readInt32(pointer) & 0xff) !== 0;

export function writeInt32(pointer: Pointer, value: number): void {
  int32s()[pointer >> 2] = value;
}

export function writeFloat64(pointer: Pointer, value: number): void {
  float64s()[pointer >> 3] = value;
}

/** 256 bytes for one call's arguments and results. Any other call may overwrite them. */
export function scratch(): Pointer {
  wasm();
  return scratchPointer;
}

function outOfMemory(): RangeError {
  return new RangeError(
    "Out of memory: all of spacepart's objects share at most 2 GB. Use fewer items, or dispose() of those that you no longer need.",
  );
}

/** Memory for `wasm().sp_free`. */
export function allocate(bytes: number): Pointer {
  const pointer = bytes < MAX_BYTES ? wasm().sp_alloc(bytes) : 0;
  if (pointer === 0) throw outOfMemory();
  return pointer;
}

/** A copy of the numbers in the module's memory, for `wasm().sp_free`. */
export function copyIn(numbers: ArrayLike<number>, spare = 0): Pointer {
  const pointer = allocate(8 * (numbers.length + spare));
  float64s().set(numbers, pointer >> 3);
  return pointer;
}

/** Passes on a count, and throws for a negative sp_status. */
export function succeed(status: number): number {
  if (status >= 0) return status;
  throw status === sp_status.SP_NO_MEMORY
    ? outOfMemory()
    : new RangeError(`spacepart refused the call with sp_status ${status}.`);
}
