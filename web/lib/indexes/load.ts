// Replacing an index's contents with a flat array of shapes.

import { checkFlatNumbers, checkIntegers, checkOptions, show } from "../checks.ts";
import { type sp_shape_kind, sp_status } from "../wasm/bindings.ts";
import { withCopies } from "../wasm/copies.ts";
import { copyIn } from "../wasm/instance.ts";
import type { IndexHandle } from "./handle.ts";
import { LEAST_BITS, MOST_BITS } from "./selection.ts";
import { explainBadShape, SHAPES } from "./shapes.ts";

/** Each has one entry for each item. */
export interface LoadOptions {
  /** Without them, ids count from 0. */
  ids?: ArrayLike<number>;
  /** Without them, every group is 1. */
  groups?: ArrayLike<number>;
}

function checkLoadOptions(kind: sp_shape_kind, options: LoadOptions): Record<string, Int32Array | undefined> {
  const { loader, fields } = SHAPES[kind];
  if (Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new TypeError(
      `${loader} takes one flat array [${fields.join(", ")}, ${fields.join(", ")}, …], but its second argument is ` +
        `${show(options)}. Interleave separate columns first. Ids and groups go in {ids, groups}.`,
    );
  }
  checkOptions(loader, options, ["ids", "groups"]);
  const { ids, groups } = options;
  return {
    ids: ids === undefined ? ids : checkIntegers(`${loader}: ids`, ids, ["id"]),
    groups:
      groups === undefined ? groups : checkIntegers(`${loader}: groups`, groups, ["group"], LEAST_BITS, MOST_BITS),
  };
}

function refuseRepeatedId(loader: string, ids: Int32Array): never {
  const id = ids
    .slice()
    .sort()
    .find((value, i, sorted) => value === sorted[i + 1]) as number;
  const [first, last] = [ids.indexOf(id), ids.lastIndexOf(id)];
  throw new RangeError(
    `${loader}: the id ${id} is repeated, at ids[${first}] and ids[${last}]. Each item needs its own.`,
  );
}

/** @internal */
export function load(handle: IndexHandle, kind: sp_shape_kind, given: ArrayLike<number>, options?: LoadOptions): void {
  const { loader, fields } = SHAPES[kind];
  const columns = options === undefined ? {} : checkLoadOptions(kind, options);
  const numbers = checkFlatNumbers(`The argument of ${loader}`, given, fields);
  const count = numbers.length / fields.length;
  for (const [name, column] of Object.entries(columns)) {
    if (column && column.length !== count) {
      throw new RangeError(
        `${loader}: ${name} needs one entry for each of the ${count} items, but has ${column.length}.`,
      );
    }
  }
  const { c, changeable } = handle;
  withCopies(columns.ids, columns.groups, (ids, groups) => {
    // C gives a large load some room to grow, and has no need to move it if the room is there.
    const copy = copyIn(numbers, count >= 2 ** 16 ? numbers.length >> 7 : 0);
    const status = c.sp_index_adopt(changeable, kind, copy, count, ids, groups);
    try {
      if (status === sp_status.SP_REPEATED_ID) refuseRepeatedId(loader, columns.ids as Int32Array);
      if (status < 0 && status !== sp_status.SP_NO_MEMORY) {
        explainBadShape(kind, copy, c.sp_find_bad_shape(kind, copy, count));
      }
    } finally {
      if (status < 0) c.sp_free(copy);
    }
    handle.finishChange(status, count);
  });
}
