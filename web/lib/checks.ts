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
  if (typeof value === "object" && value !== null) return "Give its numbers one by one.";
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
    `${prefix}min${axis} (${min}) is above max${axis} (${max}). A box is minX, minY, maxX, maxY: ` +
      "use aabb.normalize for two corners in any order, or aabb.fromRect for x, y, width, height.",
  );
}

type NumberCheck = (name: string, value: unknown) => void;

/** A copy of an object's four corner numbers, in whatever order they are. */
export function checkCorners(name: string, box: unknown, check: NumberCheck = checkCoordinate): Box {
  if (typeof box !== "object" || box === null || !("minX" in box)) {
    throw new TypeError(`${name} must be a box {minX, minY, maxX, maxY}, but is ${show(box)}. See aabb.fromRect.`);
  }
  const { minX, minY, maxX, maxY } = box as Box;
  const copy = { minX, minY, maxX, maxY };
  // Coordinates pass every check, and joining their names would slow every move.
  if (isCoordinate(minX) && isCoordinate(minY) && isCoordinate(maxX) && isCoordinate(maxY)) return copy;
  for (const [side, value] of Object.entries(copy)) check(`${name}.${side}`, value);
  return copy;
}

/** A copy of a valid box. */
export function checkBox(name: string, box: unknown, check?: NumberCheck): Box {
  const copy = checkCorners(name, box, check);
  const { minX, minY, maxX, maxY } = copy;
  if (minX > maxX || minY > maxY) checkOrder(`${name}.`, minX, minY, maxX, maxY);
  return copy;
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
    throw new TypeError(`${name} is detached: its buffer was transferred, as by postMessage. Transfer a copy.`, {
      cause,
    });
  }
}

const holdsOnlyNumbers = (array: unknown): boolean =>
  ArrayBuffer.isView(array) && typeof (array as Float64Array)[0] === "number";

/**
 * Checks that `numbers` is a flat list of whole items with the given fields, and returns it in a form that can be
 * copied without running the caller's code. The values' ranges are not checked.
 */
export function checkFlatNumbers(
  name: string,
  numbers: ArrayLike<number>,
  fields: readonly string[],
): ArrayLike<number> {
  const wanted = () => `${name} must be a flat array of numbers [${fields.join(", ")}, ${fields.join(", ")}, …]`;
  if (typeof numbers !== "object" || numbers === null || !Number.isInteger(numbers.length) || numbers.length < 0) {
    throw new TypeError(`${wanted()}, but is ${show(numbers)}.`);
  }
  const { length } = numbers;
  if (length === 0) checkAttached(name, numbers);
  if (length > 2 ** 28) throw new RangeError(`${name} has ${length} numbers, more than fit in the 2 GB of memory.`);
  let checked = numbers;
  if (!holdsOnlyNumbers(numbers)) {
    const copy = new Float64Array(length);
    for (let i = 0; i < length; i++) {
      const value = numbers[i];
      if (typeof value !== "number") {
        const field = `item ${Math.floor(i / fields.length)}'s ${fields[i % fields.length]}`;
        throw new TypeError(`${wanted()}, but position ${i} (${field}) holds ${show(value)}.`);
      }
      copy[i] = value;
    }
    checked = copy;
  }
  if (length % fields.length !== 0) {
    throw new RangeError(`${wanted()}, but its length, ${length}, is not a multiple of ${fields.length}.`);
  }
  return checked;
}

/** The same for whole numbers from `min` to `max`, and returns a copy of their low 32 bits. */
export function checkIntegers(
  name: string,
  given: ArrayLike<number>,
  fields: readonly string[],
  min = 0,
  max = MAX_INT32,
): Int32Array {
  const numbers = checkFlatNumbers(name, given, fields);
  const words = new Int32Array(numbers.length);
  for (let i = 0; i < words.length; i++) {
    const value = numbers[i] as number;
    if (!(Number.isInteger(value) && value >= min && value <= max)) checkInteger(`${name}[${i}]`, value, min, max);
    words[i] = value;
  }
  return words;
}
