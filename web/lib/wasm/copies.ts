// Room in the module's memory for the length of one call.

import { allocate, int32s, type Pointer, wasm } from "./instance.ts";

export function withMemory<Result>(bytes: number, use: (pointer: Pointer) => Result): Result {
  const pointer = allocate(bytes);
  try {
    return use(pointer);
  } finally {
    wasm().sp_free(pointer);
  }
}

/** Gives `use` a copy of the words, or NULL if there are none. */
export function withCopy<Result>(words: Int32Array | undefined, use: (copy: Pointer) => Result): Result {
  if (!words) return use(0);
  return withMemory(words.byteLength, (copy) => {
    int32s().set(words, copy >> 2);
    return use(copy);
  });
}

export function withCopies<Result>(
  first: Int32Array | undefined,
  second: Int32Array | undefined,
  use: (first: Pointer, second: Pointer) => Result,
): Result {
  return withCopy(first, (one) => withCopy(second, (other) => use(one, other)));
}
