// The attributes in which an author writes an example: `items`, `query`, `world` and `cell-size`.

import { type Box, type Complaint, type Control, parseNumbers, shortened, type Text } from "../../player/index.ts";
import { WORDS } from "./words.ts";

/** A point is a box with no size. */
export interface Item extends Box {
  name: string;
}

export type Shape = "point" | "box";
/** Left to the seed, or to what the other attributes suggest. */
export const AUTO = "auto";
export type OrAuto<T> = T | typeof AUTO;

export const MOST_ITEMS = 40;
const LONGEST_NAME = 12;
const FARTHEST = 1e9;
/** The decimals that are written on screen. No length may be too small for them. */
export const DECIMALS = 6;
const SHORTEST = 10 ** -DECIMALS;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Numbers may also be written as the screen shows them, in brackets and with a true minus sign. */
function numbersIn(text: string): number[] | undefined {
  const numbers = parseNumbers(text.replace(/[()]/g, " ").replaceAll("\u2212", "-"));
  return numbers?.every((one) => Math.abs(one) <= FARTHEST) ? numbers : undefined;
}

export const numbersOf = ({ minX, minY, maxX, maxY }: Box): number[] => [minX, minY, maxX, maxY];

export const itemAt = (name: string, [minX, minY, maxX = minX, maxY = minY]: number[]): Item => ({
  name,
  minX,
  minY,
  maxX,
  maxY,
});

/** Gives each item that has no name the first letter that is free. */
export function named(items: Item[]): Item[] {
  const free = [...LETTERS].filter((letter) => !items.some(({ name }) => name === letter));
  return items.map((item) => ({ ...item, name: item.name || (free.shift() as string) }));
}

const entriesIn = (text: string): string[] => text.match(/(?:[^\s,:]|[,:]\s*)+/g) ?? [];

/** The entries that make sense, their places among all the entries, and why each of the others does not. */
function readItems(text: string, shape: Shape): { items: Item[]; places: number[]; complaints: Complaint[] } {
  const [items, places, complaints]: [Item[], number[], Complaint[]] = [[], [], []];
  for (const [at, entry] of entriesIn(text)
    .slice(0, MOST_ITEMS + 1)
    .entries()) {
    const colon = entry.lastIndexOf(":");
    const [name, numbers] = [entry.slice(0, Math.max(0, colon)), numbersIn(entry.slice(colon + 1))];
    const item = itemAt(name, numbers ?? []);
    const faults: [boolean, Text][] = [
      [at === MOST_ITEMS, WORDS.tooMany],
      [numbers?.length !== (shape === "point" ? 2 : 4), shape === "point" ? WORDS.notPoint : WORDS.notBox],
      [item.minX > item.maxX || item.minY > item.maxY, WORDS.insideOut],
      [[...name].length > LONGEST_NAME, WORDS.longName],
      [name !== "" && items.some((other) => other.name === name), WORDS.nameTaken],
    ];
    const [, fault] = faults.find(([isSo]) => isSo) ?? [];
    if (fault)
      complaints.push([fault, { nth: at + 1, entry: shortened(entry), name, most: MOST_ITEMS, longest: LONGEST_NAME }]);
    else {
      items.push(item);
      places.push(at);
    }
  }
  return { items: named(items), places, complaints };
}

/** A control that is typed in, and is `auto` until then. */
function typed<T>(
  label: Text,
  expected: Text,
  parse: (text: string) => T | undefined,
  format: (value: T) => string,
): Control<OrAuto<T>> {
  return {
    value: AUTO,
    live: false,
    expected,
    parse: (text) => (text.trim().toLowerCase() === AUTO ? AUTO : (parse(text) ?? (text.trim() ? undefined : AUTO))),
    format: (value) => (value === AUTO ? AUTO : format(value)),
    widget: { kind: "text", label },
  };
}

function typedNumbers(label: Text, expected: Text, length: number, isValid: (numbers: number[]) => boolean) {
  const parse = (text: string) => {
    const numbers = numbersIn(text);
    return numbers?.length === length && isValid(numbers) ? numbers : undefined;
  };
  return typed(label, expected, parse, (numbers) => numbers.join(","));
}

function itemsControl(shape: Shape): Control<OrAuto<Item[]>> {
  const write = (item: Item) => `${item.name}:${numbersOf(item).slice(0, shape === "point" ? 2 : 4)}`;
  const [label, expected] = shape === "point" ? [WORDS.points, WORDS.pointList] : [WORDS.boxes, WORDS.boxList];
  const control = typed(
    label,
    expected,
    (text) => readItems(text, shape).items,
    (items) => items.map(write).join(" "),
  );
  return {
    ...control,
    widget: { kind: "text", label, isLong: true },
    complain: (text) => (control.parse(text) === AUTO ? [] : readItems(text, shape).complaints),
    reformat(items, text) {
      if (items === AUTO || control.parse(text) === AUTO) return control.format(items);
      const [{ places }, written] = [readItems(text, shape), items.map(write)];
      const entries = entriesIn(text).map((entry, at) => (places.includes(at) ? written[places.indexOf(at)] : entry));
      // Not at the very end, where an unfinished entry such as "9," would swallow the first new one.
      entries.splice((places.at(-1) ?? -1) + 1, 0, ...written.slice(places.length));
      return entries.filter(Boolean).join(" ");
    },
  };
}

const hasArea = ([minX, minY, maxX, maxY]: number[]): boolean => Math.min(maxX - minX, maxY - minY) >= SHORTEST;

export const exampleControls = (shape: Shape) => ({
  items: itemsControl(shape),
  query:
    shape === "point"
      ? typedNumbers(WORDS.circleField, WORDS.circleForm, 3, ([, , radius]) => radius >= 0)
      : typedNumbers(WORDS.rayField, WORDS.rayForm, 4, () => true),
  world: { ...typedNumbers(WORDS.worldField, WORDS.worldForm, 4, hasArea), follows: true },
});

export const anyCellSize: Control<OrAuto<number>> = typed(
  WORDS.cellSizeField,
  WORDS.cellSizeForm,
  (text) => {
    const [size, extra] = numbersIn(text) ?? [];
    return size >= SHORTEST && extra === undefined ? size : undefined;
  },
  String,
);
