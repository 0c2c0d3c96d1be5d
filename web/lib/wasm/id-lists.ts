// Copies ids from the module's memory into a plain array.
//
// Writing to a reactive array runs its watchers, which may use the library and so overwrite the ids. To copy them aside
// first would slow every search. So they are only moved out of the way if that happens.

import { int32s, type Pointer } from "./instance.ts";

/** The ids that are being copied, until they are done or moved. */
let exposedCount = 0;
let exposedFirst = 0;
const moved: Int32Array[] = [];

/** Comes before any use of an object. */
export function protectIds(): void {
  if (exposedCount === 0) return;
  moved.push(int32s().slice(exposedFirst, exposedFirst + exposedCount));
  exposedCount = 0;
}

function resize(ids: number[], count: number): void {
  // Setting a length costs as much as some dozens of pops.
  if (Math.abs(ids.length - count) > 48) ids.length = count;
  for (let length = ids.length; length > count; length--) ids.pop();
  for (let length = ids.length; length < count; length++) ids.push(0);
}

export function readIds(pointer: Pointer, count: number, out?: number[]): number[] {
  const ids = out ?? new Array<number>(count);
  const first = pointer >> 2;
  const depth = moved.length;
  exposedFirst = first;
  exposedCount = count;
  try {
    if (out) resize(out, count);
    let i = 0;
    // Four at a time, since the engine checks both arrays once for each turn of the loop.
    for (const memory = int32s(); i + 4 <= exposedCount; i += 4) {
      const at = first + i;
      const a = memory[at];
      // A watcher has made the memory grow.
      if (a === undefined) break;
      const b = memory[at + 1];
      const c = memory[at + 2];
      const d = memory[at + 3];
      ids[i] = a;
      ids[i + 1] = b;
      ids[i + 2] = c;
      ids[i + 3] = d;
    }
    for (; i < exposedCount; i++) ids[i] = int32s()[first + i];
    for (; i < count; i++) ids[i] = moved[depth][i];
    return ids;
  } finally {
    exposedCount = 0;
    if (moved.length > depth) moved.pop();
  }
}
