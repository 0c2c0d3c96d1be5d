import { type Control, numbers, type Point, point, range, type Stage, TERMS } from "../../player/index.ts";
import { treeControls } from "../shared/tree-controls.ts";

const BATCHES = ["scattered", "clustered", "clear"] as const;

/** One press of a button, or one click. */
export type Addition = (typeof BATCHES)[number] | Point;

const MOST_ADDITIONS = 500;
const position = point({ x: 0, y: 0 });

/** Everything the user has added, in order, so that a link can repeat it. */
const add: Control<Addition[]> = {
  value: [],
  live: false,
  expected: {
    en: `up to ${MOST_ADDITIONS} positions x,y and words scattered, clustered or clear, separated by spaces`,
    tr: `boşlukla ayrılmış en çok ${MOST_ADDITIONS} öğe: x,y konumları ya da scattered, clustered, clear sözcükleri`,
  },
  parse(text) {
    const words = text
      .replace(/\s*,\s*/g, ",")
      .split(/\s+/)
      .filter(Boolean);
    const additions = words.map((word) => BATCHES.find((batch) => batch === word) ?? position.parse(word));
    return additions.every((addition) => addition !== undefined) ? additions : undefined;
  },
  limit: (additions) => (additions.length > MOST_ADDITIONS ? additions.slice(0, MOST_ADDITIONS) : additions),
  format: (additions) => additions.map((one) => (typeof one === "string" ? one : position.format(one))).join(" "),
};

export const CAPACITY = { en: "Capacity", tr: "Kare kapasitesi" };

export const controls = {
  capacity: range(CAPACITY, { min: 1, max: 10, value: 4 }),
  radius: range(TERMS.radius, { min: 15, max: 150, step: 5, value: 55, live: true }),
  ...treeControls,
  add,
  selection: numbers([400, 90, 520, 190], { length: 4 }),
};

export type QuadtreeStage = Stage<typeof controls>;
