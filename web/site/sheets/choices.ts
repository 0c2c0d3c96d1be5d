// What the sheets page is asked to print. Each choice is a parameter of its address.

import { type Control, number, oneOf, type Values } from "../../player/state/controls.ts";
import { EXERCISES } from "./exercises.ts";

/** The parameter that opens the page. */
export const SHEETS = "sheets";
export const MOST_GROUPS = 40;
export const LAST_SEED = 1e9;

const NAMES = EXERCISES.map(({ name }) => name);

const exercises: Control<string[]> = {
  value: ["cells", "quadtree-build", "bvh-query"],
  live: true,
  expected: {
    en: `any of these, separated by spaces: ${NAMES.join(", ")}`,
    tr: `boşlukla ayırarak şunlardan birkaçı: ${NAMES.join(", ")}`,
  },
  parse(text) {
    const words: string[] = text.match(/[^\s,]+/g) ?? [];
    return words.every((word) => NAMES.includes(word)) ? words : undefined;
  },
  format: (names) => names.join(" "),
};

const own: Control<string> = { value: "", live: true, expected: { en: "", tr: "" }, parse: String, format: String };

export const CHOICES = {
  exercises,
  own,
  groups: number({ min: 1, max: MOST_GROUPS, value: 2 }),
  seed: number({ min: 0, max: LAST_SEED, value: 1 }),
  paper: oneOf(["a4", "letter"], "a4"),
  print: oneOf(["both", "questions", "keys"], "both"),
};

export type Choices = Values<typeof CHOICES>;
