// Room in the module's memory for the length of one call, and checked copies of the caller's lists in it.

import { checkFlatLength, checkInteger, MAX_INT32, readEntries } from "../checks.ts";
import { allocate, float64s, int32s, type Pointer, wasm } from "./instance.ts";

/** A list of `count` items in the module's memory, for `release`. */
export interface Copy {
  readonly pointer: Pointer;
  readonly count: number;
}

/** Stands for a list that was not given. */
export const NO_COPY: Copy = { pointer: 0, count: 0 };

export function release({ pointer }: Copy): void {
  if (pointer !== 0) wasm().sp_free(pointer);
}

export function withMemory<Result>(bytes: number, use: (pointer: Pointer) => Result): Result {
  const pointer = allocate(bytes);
  try {
    return use(pointer);
  } finally {
    wasm().sp_free(pointer);
  }
}

/**
 * Copies a flat list as doubles, whose ranges are not checked. Reading a list may run the caller's code, as a Proxy does,
 * so take an object's pointer only afterwards. `spareFor` says how many more numbers to leave room for.
 */
export function copyNumbers(
  name: string,
  numbers: ArrayLike<number>,
  fields: readonly string[],
  spareFor?: (count: number, length: number) => number,
): Copy {
  const length = checkFlatLength(name, numbers, fields);
  const count = length / fields.length;
  const pointer = allocate(8 * (length + (spareFor?.(count, length) ?? 0)));
  const start = pointer >> 3;
  try {
    let memory: Float64Array;
    // If the caller's code makes the memory grow, the view goes empty and the writes are lost.
    do {
      memory = float64s();
      if (ArrayBuffer.isView(numbers)) memory.set(numbers, start);
      else readEntries(name, numbers, fields, memory, start, start + length);
    } while (memory.length === 0);
  } catch (error) {
    wasm().sp_free(pointer);
    throw error;
  }
  return { pointer, count };
}

/** Turns doubles into 32-bit words in place. Returns the position of the first that is out of range, or -1. */
function narrow(pointer: Pointer, length: number, min: number, max: number): number {
  const [numbers, words] = [float64s(), int32s()];
  for (let i = 0; i < length; i++) {
    const value = numbers[(pointer >> 3) + i];
    if (!(value >= min && value <= max && Math.floor(value) === value)) return i;
    words[(pointer >> 2) + i] = value;
  }
  return -1;
}

/** The same for whole numbers from `min` to `max`, as their low 32 bits. */
export function copyIntegers(
  name: string,
  numbers: ArrayLike<number>,
  fields: readonly string[],
  min = 0,
  max = MAX_INT32,
): Copy {
  const copy = copyNumbers(name, numbers, fields);
  const bad = narrow(copy.pointer, copy.count * fields.length, min, max);
  if (bad >= 0) {
    const value = float64s()[(copy.pointer >> 3) + bad];
    release(copy);
    checkInteger(`${name}[${bad}]`, value, min, max);
  }
  return copy;
}

/** The same, but an array of 32-bit integers is not checked. C finds a bad id sooner, and `explainBadId` names it. */
export function copyWords(
  name: string,
  numbers: ArrayLike<number>,
  fields: readonly string[],
  min?: number,
  max?: number,
): Copy {
  if (!(numbers instanceof Uint32Array || numbers instanceof Int32Array)) {
    return copyIntegers(name, numbers, fields, min, max);
  }
  const length = checkFlatLength(name, numbers, fields);
  const pointer = allocate(4 * length);
  int32s().set(numbers, pointer >> 2);
  return { pointer, count: length / fields.length };
}

export function explainBadId(name: string, ids: ArrayLike<number>): void {
  release(copyIntegers(name, ids, ["id"]));
}
