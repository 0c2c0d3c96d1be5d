// Saved bytes: out of the module's memory and back in. C writes and reads the format.

import { checkAttached, show } from "../checks.ts";
import { sp_status } from "../wasm/bindings.ts";
import { withMemory } from "../wasm/copies.ts";
import { type Pointer, succeed } from "../wasm/instance.ts";
import type { IndexHandle } from "./handle.ts";

/** Uint8Array<ArrayBuffer>, in a form that TypeScript before 5.7 reads too. */
export type NewBytes = ReturnType<Uint8Array["slice"]>;

const REFUSALS: Record<number, string> = {
  [sp_status.SP_FOREIGN_BYTES]:
    "are not a saved index, or are damaged: the signature is wrong. Check that they are not an error page, compressed, or converted to text.",
  [sp_status.SP_NEWER_BYTES]: "were saved in a newer version of the format. Update spacepart.",
  [sp_status.SP_CUT_BYTES]: "are cut short. Was the whole file written and fetched?",
  [sp_status.SP_DAMAGED_BYTES]: "are damaged: they differ from what toBytes wrote.",
};

const viewOf = ({ c }: IndexHandle, pointer: Pointer, count: number) => new Uint8Array(c.memory.buffer, pointer, count);

/** @internal */
export function toBytes(handle: IndexHandle): NewBytes {
  const { c, pointer } = handle;
  const count = c.sp_index_byte_count(pointer) >>> 0;
  return withMemory(count, (bytes) => {
    succeed(c.sp_index_to_bytes(pointer, bytes));
    return viewOf(handle, bytes, count).slice();
  });
}

function checkBytes(given: ArrayBufferView | ArrayBufferLike): Uint8Array {
  // By its tag, since a buffer from another frame fails instanceof.
  if (!ArrayBuffer.isView(given) && !/ArrayBuffer$/.test(given?.[Symbol.toStringTag])) {
    throw new TypeError(
      `loadBytes takes a Uint8Array or an ArrayBuffer, such as the result of toBytes(), but got ${show(given)}.`,
    );
  }
  checkAttached("The argument of loadBytes", given);
  return ArrayBuffer.isView(given)
    ? new Uint8Array(given.buffer, given.byteOffset, given.byteLength)
    : new Uint8Array(given);
}

/** @internal */
export function loadBytes(handle: IndexHandle, given: ArrayBufferView | ArrayBufferLike): void {
  const bytes = checkBytes(given);
  const { c, changeable } = handle;
  const status = withMemory(bytes.length, (copy) => {
    viewOf(handle, copy, bytes.length).set(bytes);
    return c.sp_index_load_bytes(changeable, copy, bytes.length);
  });
  if (status in REFUSALS) throw new RangeError(`loadBytes: these ${bytes.length} bytes ${REFUSALS[status]}`);
  handle.finishChange(status, c.sp_index_size(changeable));
}
