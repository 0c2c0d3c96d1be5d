// Replacing an index's contents with a flat array of shapes.

import { checkOptions, show } from "../checks.ts";
import { type sp_shape_kind, sp_status } from "../wasm/bindings.ts";
import { type Copy, copyNumbers, copyWords, explainBadId, NO_COPY, release } from "../wasm/copies.ts";
import { int32s } from "../wasm/instance.ts";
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

const OPTIONS = ["ids", "groups"];
const NO_COLUMNS: LoadOptions = { ids: undefined, groups: undefined };
const ARGUMENT_NAMES = SHAPES.map(({ loader }) => `The argument of ${loader}`);

function checkLoadOptions(kind: sp_shape_kind, options: LoadOptions): LoadOptions {
  const { loader, fields } = SHAPES[kind];
  if (Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new TypeError(
      `${loader} takes one flat array [${fields.join(", ")}, ${fields.join(", ")}, …], but its second argument is ` +
        `${show(options)}. Interleave separate columns first. Ids and groups go in {ids, groups}.`,
    );
  }
  checkOptions(loader, options, OPTIONS);
  return { ids: options.ids, groups: options.groups };
}

function checkColumn(loader: string, name: string, column: Copy, count: number): void {
  if (column === NO_COPY || column.count === count) return;
  throw new RangeError(`${loader}: ${name} needs one entry for each of the ${count} items, but has ${column.count}.`);
}

function refuseRepeatedId(loader: string, { pointer, count }: Copy): never {
  const ids = int32s().subarray(pointer >> 2, (pointer >> 2) + count);
  const id = ids
    .slice()
    .sort()
    .find((value, i, sorted) => value === sorted[i + 1]) as number;
  const [first, last] = [ids.indexOf(id), ids.lastIndexOf(id)];
  throw new RangeError(`${loader}: the id ${id} is repeated, at ids[${first}] and ids[${last}]. Ids must be unique.`);
}

/** C gives a large load some room to grow, and has no need to move it if the room is there. */
const roomToGrow = (count: number, length: number): number => (count >= 2 ** 16 ? length >> 7 : 0);

/** @internal */
export function load(handle: IndexHandle, kind: sp_shape_kind, given: ArrayLike<number>, options?: LoadOptions): void {
  const { loader, fields } = SHAPES[kind];
  const columns = options === undefined ? NO_COLUMNS : checkLoadOptions(kind, options);
  let ids = NO_COPY;
  let groups = NO_COPY;
  let shapes = NO_COPY;
  try {
    shapes = copyNumbers(ARGUMENT_NAMES[kind], given, fields, roomToGrow);
    const { pointer, count } = shapes;
    if (columns.ids !== undefined) ids = copyWords(`${loader}: ids`, columns.ids, ["id"]);
    if (columns.groups !== undefined) {
      groups = copyWords(`${loader}: groups`, columns.groups, ["group"], LEAST_BITS, MOST_BITS);
    }
    checkColumn(loader, "ids", ids, count);
    checkColumn(loader, "groups", groups, count);
    const { c, changeable } = handle;
    const status = c.sp_index_adopt(changeable, kind, pointer, count, ids.pointer, groups.pointer);
    if (status === sp_status.SP_REPEATED_ID) refuseRepeatedId(loader, ids);
    if (status === sp_status.SP_BAD_ID) explainBadId(`${loader}: ids`, columns.ids as ArrayLike<number>);
    if (status < 0 && status !== sp_status.SP_NO_MEMORY) {
      explainBadShape(kind, pointer, c.sp_find_bad_shape(kind, pointer, count));
    }
    // The index owns them now.
    if (status >= 0) shapes = NO_COPY;
    handle.finishChange(status, count);
  } finally {
    release(shapes);
    release(ids);
    release(groups);
  }
}
