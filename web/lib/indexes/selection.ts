// Which items a query may find: its mask, its filter and the item that it leaves out, checked and handed to C.

import { checkFunction, checkInteger } from "../checks.ts";
import { sp_mask, sp_optional_id, sp_options } from "../wasm/bindings.ts";
import { type Filter, filterPointer } from "../wasm/callbacks.ts";
import { int32s, type Pointer, scratch } from "../wasm/instance.ts";

export interface Selection {
  /** Only the items whose group shares a bit with it are seen. With none, all are. */
  mask?: number;
  /** Keeps an item by returning a truthy value. */
  filter?: Filter;
  /** The id of an item to leave out. It need not be in the index. */
  except?: number;
}

/** JavaScript's own bit operators give negative numbers, such as `1 << 31` and `~ENEMY`. They mean the same 32 bits. */
export const LEAST_BITS = -(2 ** 31);
export const MOST_BITS = 2 ** 32 - 1;

export function checkMask(mask: unknown, name = "mask"): void {
  if (mask !== undefined) checkInteger(name, mask, LEAST_BITS, MOST_BITS);
}

export function checkSelection(mask: unknown, filter: unknown, except: unknown): void {
  checkMask(mask);
  if (except !== undefined) checkInteger("except", except, 0);
  if (filter !== undefined) checkFunction("filter", filter);
}

export function writeMask(pointer: Pointer, mask: number | undefined, words = int32s()): void {
  words[(pointer + sp_mask.on) >> 2] = mask === undefined ? 0 : 1;
  words[(pointer + sp_mask.bits) >> 2] = mask ?? 0;
}

/** An sp_options at the start of the scratch memory, with the fields that every kind of query reads. */
export function writeOptions(mask: number | undefined, filter?: Filter, except?: number): Pointer {
  const options = scratch();
  const words = int32s();
  writeMask(options + sp_options.mask, mask, words);
  words[(options + sp_options.filter) >> 2] = filter ? filterPointer() : 0;
  words[(options + sp_options.except + sp_optional_id.on) >> 2] = except === undefined ? 0 : 1;
  words[(options + sp_options.except + sp_optional_id.id) >> 2] = except ?? 0;
  return options;
}
