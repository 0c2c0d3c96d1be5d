// Which items a query may find: its mask and its filter, checked and handed to C.

import { checkFunction, checkInteger } from "../checks.ts";
import { sp_mask, sp_selection } from "../wasm/bindings.ts";
import type { Filter } from "../wasm/callbacks.ts";
import { type Pointer, scratch, writeInt32 } from "../wasm/instance.ts";

export interface Selection {
  /** Only the items whose group shares a bit with it are seen. With none, all are. */
  mask?: number;
  /** Keeps an item by returning a truthy value. */
  filter?: Filter;
}

/** JavaScript's own bit operators give negative numbers, such as `1 << 31` and `~ENEMY`. They mean the same 32 bits. */
export const LEAST_BITS = -(2 ** 31);
export const MOST_BITS = 2 ** 32 - 1;

export function checkMask(mask: unknown, name = "mask"): void {
  if (mask !== undefined) checkInteger(name, mask, LEAST_BITS, MOST_BITS);
}

export function checkSelection(mask: unknown, filter: unknown): void {
  checkMask(mask);
  if (filter !== undefined) checkFunction("filter", filter);
}

export function writeMask(pointer: Pointer, mask: number | undefined): void {
  writeInt32(pointer + sp_mask.on, mask === undefined ? 0 : 1);
  writeInt32(pointer + sp_mask.bits, mask ?? 0);
}

/** An sp_selection in the scratch memory, or NULL for all items. */
export function writeSelection(mask: number | undefined, filter: Pointer = 0): Pointer {
  if (mask === undefined && filter === 0) return 0;
  writeMask(scratch() + sp_selection.mask, mask);
  writeInt32(scratch() + sp_selection.filter, filter);
  return scratch();
}
