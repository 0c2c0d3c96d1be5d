// Argument checks. Each error names the argument, shows the value and suggests the fix.

import type { Box } from "./box.ts";
import { SP_MAX_COORDINATE, SP_MIN_CELL_SIZE } from "./wasm/bindings.ts";

export const MAX_INT32 = 2 ** 31 - 1;

const withArticle = (name: string): string => `${/^[AEIO]/.test(name) ? "an" : "a"} ${name}`;

/** A value as an error message shows it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (Symbol.toStringTag in value) return withArticle(String(value[Symbol.toStringTag]));
  return `an object {${Object.keys(value).slice(0, 6).join(", ")}}`;
}

function likelyFix(value: unknown): string {
  if (value === undefined) return "Is it missing or misspelt?";
  if (typeof value === "object" && value !== null) return "Pass its numbers one by one.";
  return "Convert it first, for example with Number().";
}

function refuseNumber(name: string, value: unknown, wanted: string): never {
  if (typeof value !== "number") {
    throw new TypeError(`${name} must be a number, but is ${show(value)}. ${likelyFix(value)}`);
  }
  const fix = Number.isNaN(value) ? " Look for a missing field or a 0 / 0 where it was computed." : "";
  throw new RangeError(`${name} must be ${wanted}, but is ${value}.${fix}`);
}

function isCoordinate(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) <= SP_MAX_COORDINATE;
}

export function checkCoordinate(name: string, value: unknown): asserts value is number {
  if (!isCoordinate(value)) refuseNumber(name, value, "a finite number from -1e100 to 1e100");
}

export function checkPoint(x: number, y: number): void {
  checkCoordinate("x", x);
  checkCoordinate("y", y);
}

export function checkEnds(x0: number, y0: number, x1: number, y1: number): void {
  checkCoordinate("x0", x0);
  checkCoordinate("y0", y0);
  checkCoordinate("x1", x1);
  checkCoordinate("y1", y1);
}

/** Any number but NaN. */
export function checkNumber(name: string, value: unknown): asserts value is number {
  if (typeof value !== "number" || Number.isNaN(value)) refuseNumber(name, value, "a number or ±Infinity");
}

/** From `min` to `max`, both included. */
export function checkRange(
  name: string,
  value: unknown,
  min: number,
  max = SP_MAX_COORDINATE,
): asserts value is number {
  if (!(typeof value === "number" && value >= min && value <= max)) {
    refuseNumber(name, value, max === Infinity ? `${min} or more` : `from ${min} to ${max}`);
  }
}

export function checkInteger(name: string, value: unknown, min: number, max = MAX_INT32): asserts value is number {
  if (!(Number.isInteger(value) && (value as number) >= min && (value as number) <= max)) {
    refuseNumber(name, value, `a whole number from ${min} to ${max}`);
  }
}

export function checkId(id: unknown): asserts id is number {
  checkInteger("id", id, 0);
}

export function checkCellSize(name: string, value: unknown): asserts value is number {
  checkRange(name, value, SP_MIN_CELL_SIZE);
}

export function checkBoolean(name: string, value: unknown): asserts value is boolean {
  if (typeof value !== "boolean") throw new TypeError(`${name} must be true or false, but is ${show(value)}.`);
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== "function") throw new TypeError(`${name} must be a function, but is ${show(value)}.`);
}

/** Returns the value's position among the choices, which is its C enum value. */
export function checkChoice(name: string, value: unknown, choices: readonly string[]): number {
  const position = choices.indexOf(value as string);
  if (position < 0)
    throw new RangeError(`${name} must be one of ${choices.map(show).join(", ")}, but is ${show(value)}.`);
  return position;
}

/** Refuses a misspelt option, which would otherwise be ignored in silence. */
export function checkOptions(owner: string, options: unknown, names: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    const takes = names.length > 0 ? `its options as an object {${names.join(", ")}}` : "no options";
    throw new TypeError(`${owner} takes ${takes}, but got ${show(options)}.`);
  }
  for (const name in options) {
    // A loop is compiled inline, where `includes` would be a call.
    let at = 0;
    while (at < names.length && names[at] !== name) at++;
    if (at === names.length) {
      const known = names.length > 0 ? `Its options are ${names.join(", ")}.` : "It takes none.";
      throw new RangeError(`${owner} has no option ${show(name)}. ${known}`);
    }
  }
}

/** `prefix` says whose numbers they are, such as "bounds." or "item 3: ". */
export function checkOrder(prefix: string, minX: number, minY: number, maxX: number, maxY: number): void {
  if (minX > maxX) refuseInverted(prefix, "X", minX, maxX);
  if (minY > maxY) refuseInverted(prefix, "Y", minY, maxY);
}

function refuseInverted(prefix: string, axis: string, min: number, max: number): never {
  throw new RangeError(
    `${prefix}min${axis} (${min}) is greater than max${axis} (${max}). The order is minX, minY, maxX, maxY. ` +
      "Use aabb.normalize for two corners in any order, or aabb.fromRect for x, y, width, height.",
  );
}

type NumberCheck = (name: string, value: unknown) => void;

const hasCorners = (box: unknown): box is Box => typeof box === "object" && box !== null && "minX" in box;

function refuseAsBox(name: string, box: unknown): never {
  throw new TypeError(`${name} must be a box {minX, minY, maxX, maxY}, but is ${show(box)}. See aabb.fromRect.`);
}

/** A copy of an object's four corner numbers, in whatever order they are. */
export function checkCorners(name: string, box: unknown, check: NumberCheck = checkCoordinate): Box {
  if (!hasCorners(box)) refuseAsBox(name, box);
  const copy = { minX: box.minX, minY: box.minY, maxX: box.maxX, maxY: box.maxY };
  for (const [side, value] of Object.entries(copy)) check(`${name}.${side}`, value);
  return copy;
}

const isExtent = (min: unknown, max: unknown): boolean =>
  typeof min === "number" &&
  typeof max === "number" &&
  min >= -SP_MAX_COORDINATE &&
  min <= max &&
  max <= SP_MAX_COORDINATE;

function checkOddBox(name: string, minX: number, minY: number, maxX: number, maxY: number, check?: NumberCheck): void {
  checkCorners(name, { minX, minY, maxX, maxY }, check);
  checkOrder(`${name}.`, minX, minY, maxX, maxY);
}

/** A copy of a valid box. This is short and passes the copy to nothing, so V8 inlines it and makes no object. */
export function checkBox(name: string, box: unknown, check?: NumberCheck): Box {
  if (!hasCorners(box)) refuseAsBox(name, box);
  const { minX, minY, maxX, maxY } = box;
  if (!(isExtent(minX, maxX) && isExtent(minY, maxY))) checkOddBox(name, minX, minY, maxX, maxY, check);
  return { minX, minY, maxX, maxY };
}

/** A search box may be infinite. */
export function checkSearchBox(minX: number, minY: number, maxX: number, maxY: number): void {
  checkNumber("minX", minX);
  checkNumber("minY", minY);
  checkNumber("maxX", maxX);
  checkNumber("maxY", maxY);
  checkOrder("", minX, minY, maxX, maxY);
}

/** An array whose buffer has been transferred looks empty. */
export function checkAttached(name: string, array: unknown): void {
  try {
    const buffer = ArrayBuffer.isView(array) ? array.buffer : (array as ArrayBuffer);
    if (buffer.byteLength === 0) new Uint8Array(buffer);
  } catch (cause) {
    throw new TypeError(`${name} is detached, because its buffer was transferred. Give postMessage a copy.`, {
      cause,
    });
  }
}

const flatArrayOf = (fields: readonly string[]): string =>
  `a flat array of numbers [${fields.join(", ")}, ${fields.join(", ")}, …]`;

function refuseEntry(name: string, fields: readonly string[], position: number, value: unknown): never {
  const field = `item ${Math.floor(position / fields.length)}'s ${fields[position % fields.length]}`;
  throw new TypeError(
    `${name} must be ${flatArrayOf(fields)}, but position ${position} (${field}) holds ${show(value)}.`,
  );
}

/** The length of a flat list of whole items with the given fields. Only its first entry is checked. */
export function checkFlatLength(name: string, numbers: ArrayLike<number>, fields: readonly string[]): number {
  const length = typeof numbers === "object" && numbers !== null ? numbers.length : -1;
  if (!Number.isInteger(length) || length < 0) {
    throw new TypeError(`${name} must be ${flatArrayOf(fields)}, but is ${show(numbers)}.`);
  }
  if (length > 2 ** 28) throw new RangeError(`${name} has ${length} numbers, which do not fit in the 2 GB of memory.`);
  if (length === 0) checkAttached(name, numbers);
  else if (typeof numbers[0] !== "number") refuseEntry(name, fields, 0, numbers[0]);
  if (length % fields.length !== 0) {
    throw new RangeError(
      `${name} must be ${flatArrayOf(fields)}, but its length, ${length}, is not a multiple of ${fields.length}.`,
    );
  }
  return length;
}

/** Fills `target` from `start` to `end` with a list's entries, which must be numbers. This may run the caller's code. */
export function readEntries(
  name: string,
  numbers: ArrayLike<number>,
  fields: readonly string[],
  target: Float64Array,
  start: number,
  end: number,
): void {
  let i = 0;
  // Four at a time, since the engine checks both arrays once for each turn of the loop.
  for (let at = start; at + 4 <= end; at += 4, i += 4) {
    const a = numbers[i];
    const b = numbers[i + 1];
    const c = numbers[i + 2];
    const d = numbers[i + 3];
    if (typeof a !== "number" || typeof b !== "number" || typeof c !== "number" || typeof d !== "number") break;
    target[at] = a;
    target[at + 1] = b;
    target[at + 2] = c;
    target[at + 3] = d;
  }
  for (; start + i < end; i++) {
    const value = numbers[i];
    if (typeof value !== "number") refuseEntry(name, fields, i, value);
    target[start + i] = value;
  }
}

/** Checks a flat list, but not its values' ranges, and returns it in a form whose copying runs no code of the caller's. */
export function checkFlatNumbers(
  name: string,
  numbers: ArrayLike<number>,
  fields: readonly string[],
): ArrayLike<number> {
  const length = checkFlatLength(name, numbers, fields);
  if (ArrayBuffer.isView(numbers)) return numbers;
  const copy = new Float64Array(length);
  readEntries(name, numbers, fields, copy, 0, length);
  return copy;
}
