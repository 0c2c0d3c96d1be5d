// A control is an attribute, a URL parameter and, unless it is plain state, something on screen.

import { type Box, clamp, keepInside, type Point } from "../geometry.ts";
import type { Fillers, Text } from "../words.ts";

export type Widget =
  | { kind: "range"; label: Text; min: number; max: number; step: number; stops?: number[] }
  | { kind: "choice"; label: Text; options: Record<string, Text> }
  | { kind: "toggle"; label: Text }
  | { kind: "text"; label: Text; isLong?: boolean };

export type Complaint = [Text, Fillers];

export interface Control<T = unknown> {
  /** The default. */
  value: T;
  /** A live control changes under the running demo; any other starts it again. */
  live: boolean;
  /** Each value has steps of its own, so choosing another goes back to the first. */
  hasOwnSteps?: boolean;
  /** While it is left to the run, it follows what is typed in the other fields. */
  follows?: boolean;
  /** Completes "It takes …" in the message about a wrong value. */
  expected: Text;
  /** Undefined for text that makes no sense. */
  parse(text: string): T | undefined;
  /** Why `parse` leaves out a part of the text. */
  complain?(text: string): Complaint[];
  /** The nearest allowed value, or the very same one if it is allowed. */
  limit?(value: T): T;
  format(value: T): string;
  /** Writes a new value in place of `text`, and keeps the parts of it that `parse` leaves out. */
  reformat?(value: T, text: string): string;
  widget?: Widget;
}

export type Controls = Record<string, Control>;
export type Values<C extends Controls> = { [K in keyof C]: C[K]["value"] };

function parseNumber(text: string): number | undefined {
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : undefined;
}

/** Finite numbers separated by commas or spaces. */
export function parseNumbers(text: string): number[] | undefined {
  const parts = text.split(/[\s,]+/).filter(Boolean);
  const values = parts.map((part) => parseNumber(part) ?? Number.NaN);
  return values.every((value) => Math.abs(value) <= 1e100) ? values : undefined;
}

/** Short enough for a link, and far finer than a pixel. */
const formatNumbers = (values: readonly number[]): string => values.map((value) => Number(value.toFixed(4))).join(",");

interface NumberOptions {
  min: number;
  max: number;
  value: number;
  /** The slider's step (1). If it is whole, so is the value. */
  step?: number;
  live?: boolean;
}

/** A number with no slider. */
export function number(options: NumberOptions): Control<number> {
  const { min, max, value, step = 1, live = false } = options;
  const whole = Number.isInteger(step);
  return {
    value,
    live,
    // The limits are written as they must be typed, whatever the language.
    expected: {
      en: `a ${whole ? "whole " : ""}number from ${min} to ${max}`,
      tr: `${min} ile ${max} arasında bir ${whole ? "tam " : ""}sayı`,
    },
    parse: parseNumber,
    limit: (given) => clamp(whole ? Math.round(given) : given, min, max),
    format: String,
  };
}

/** A slider. With `stops` it offers only those values, which suits a range of several magnitudes. */
export function range(label: Text, options: NumberOptions & { stops?: number[] }): Control<number> {
  return { ...number(options), widget: { kind: "range", label, step: 1, ...options } };
}

/** One of a few words, with nothing on screen. */
export function oneOf<K extends string>(names: readonly K[], value: K): Control<K> {
  const list = names.join(", ");
  return {
    value,
    live: false,
    expected: { en: `one of: ${list}`, tr: `şunlardan biri: ${list}` },
    parse: (text) => names.find((name) => name === text.trim().toLowerCase()),
    format: String,
  };
}

/** The first option is the default. */
export function choice<K extends string>(label: Text, options: Record<K, Text>, { live = false } = {}): Control<K> {
  const names = Object.keys(options) as K[];
  return { ...oneOf(names, names[0] as K), live, widget: { kind: "choice", label, options } };
}

const SWITCH = new Map([
  ...["", "true", "on", "1"].map((text) => [text, true] as const),
  ...["false", "off", "0"].map((text) => [text, false] as const),
]);

export function toggle(label: Text, { value = false, live = false } = {}): Control<boolean> {
  return {
    value,
    live,
    expected: { en: "no value, true or false", tr: "boş değer, true ya da false" },
    parse: (text) => SWITCH.get(text.trim().toLowerCase()),
    format: (on) => (on ? "" : "false"),
    widget: { kind: "toggle", label },
  };
}

/** State with no widget, such as a dragged box: `length` numbers, each kept `within` a range. An empty default stays allowed. */
export function numbers(
  value: number[],
  { length, within }: { length: number; within?: [number, number] },
): Control<number[]> {
  const span = within ? ` (${within.join("…")})` : "";
  return {
    value,
    live: true,
    expected: { en: `${length} numbers separated by commas${span}`, tr: `virgülle ayrılmış ${length} sayı${span}` },
    parse(text) {
      const values = parseNumbers(text);
      return values?.length === length || values?.length === value.length ? values : undefined;
    },
    limit(given) {
      const kept = within ? given.map((one) => clamp(one, ...within)) : given;
      return kept.every((one, at) => one === given[at]) ? given : kept;
    },
    format: formatNumbers,
  };
}

/** State with no widget: a position written "x,y", kept inside `within` if that is given. */
export function point(value: Point, { within, live = true }: { within?: Box; live?: boolean } = {}): Control<Point> {
  const span = within ? ` (${within.minX}…${within.maxX}, ${within.minY}…${within.maxY})` : "";
  return {
    value,
    live,
    expected: { en: `a position x,y${span}`, tr: `x,y biçiminde bir konum${span}` },
    parse(text) {
      const [x, y, extra] = parseNumbers(text) ?? [];
      return x === undefined || y === undefined || extra !== undefined ? undefined : { x, y };
    },
    limit: (at) => (within ? keepInside(within, at) : at),
    format: ({ x, y }) => formatNumbers([x, y]),
  };
}
