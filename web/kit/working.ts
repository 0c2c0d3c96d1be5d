// What the hand traces of all the lessons share.

import {
  type Box,
  digitsToTellApart,
  type Option,
  type Point,
  type Random,
  type Stage,
  type Text,
} from "../player/index.ts";

export const TRACE_WORDS = {
  what: { en: "step", tr: "adım" },
  working: { en: "calculation", tr: "işlem" },
  result: { en: "result", tr: "sonuç" },
  at: { en: "{at}", tr: "{at}" },
  named: { en: "{name} {at}", tr: "{name} {at}" },
  region: { en: "{from}–{to}", tr: "{from}–{to}" },
  distanceIs: { en: "distance {distance}", tr: "uzaklık {distance}" },
  found: { en: "found", tr: "bulundu" },
  outside: { en: "outside", tr: "dışarıda" },
  enter: { en: "enter", tr: "gir" },
  prune: { en: "prune", tr: "buda" },
} satisfies Record<string, Text>;

/** In canvas units. Nobody can tell a gap narrower than this from a touch, so no answer may rest on seeing one. */
export const TOO_CLOSE_TO_SEE = 3;

export const TRACE_COLUMNS = [TRACE_WORDS.what, TRACE_WORDS.working, TRACE_WORDS.result];

/** A sum that breaks across lines is hard to read. */
export const unbroken = (text: string): string => text.replaceAll(" ", "\u00a0");

/** The decimals that keep the values apart, and that leave whole any number which an author may have written. */
export function digitsToShow({ decimals }: Stage, values: number[], fewest = 2): number {
  const choices = Array.from({ length: decimals + 1 }, (_, digits) => digits);
  const exact = values.map((value) => choices.find((digits) => Number(value.toFixed(digits)) === value) ?? 0);
  return digitsToTellApart(values, Math.max(fewest, ...exact));
}

/** An item's name, to stand with its noun. Turkish says whether it is a number or a name. */
export const called = (name: string): Text => ({
  en: name,
  tr: `${name} ${/^#?\d+$/.test(name) ? "numaralı" : "adlı"}`,
});

/** "3 > 1.5", with the decimals that make it true. The library has decided which it is. */
export function inequality(stage: Stage, key: number, limit: number, isWithin: boolean): string {
  const digits = digitsToShow(stage, [key, limit]);
  return [stage.number(key, digits), isWithin ? "≤" : ">", stage.number(limit, digits)].join("\u00a0");
}

/** The C knows an item by its slot. In a worked example the picture calls it something else. */
export const slotOf = (id: number, name: string): string => (name === `#${id}` ? String(id) : `${id} (“${name}”)`);

const ENTER_OR_PRUNE = { enter: { en: "Enter", tr: "Gir" }, prune: { en: "Prune", tr: "Buda" } };

export const enterOrPrune = (stage: Stage): Option[] =>
  Object.entries(ENTER_OR_PRUNE).map(([name, label]) => ({ name, label: stage.say(label) }));

/** A point for a new question, with coordinates that can be worked with by hand. */
export function roundPointIn(random: Random, box: Box, unit = 1): Point {
  const { x, y } = random.inBox(box);
  // Adding 0 turns −0 into 0.
  return { x: unit * Math.round(x / unit) + 0, y: unit * Math.round(y / unit) + 0 };
}
