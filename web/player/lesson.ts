// What a demo adds to its steps so that they can be studied: the code beside them, a hand trace, and questions.

import type { Box, Point } from "./geometry.ts";
import type { PlainModule, Value } from "./plain.ts";
import { WORDS } from "./player-words.ts";
import type { Random } from "./random.ts";
import { type Control, choice, toggle } from "./state/controls.ts";
import type { Text } from "./words.ts";

/** A function, as it stands in its file. */
export interface Excerpt {
  file: string;
  firstLine: number;
  text: string;
}

/** A line of a listing, and its variables once that line has run. */
export type Line = [line: string, values: Record<string, Value>];

export interface Working {
  /** By a piece of text that only one line has. */
  c?: Line;
  /** By the name that the line has in every plain language. The variables are written as in JavaScript. */
  plain?: Line;
  /** What the step adds to the hand trace. */
  rows: string[][];
}

/** One with a label is a button, and one with a box can be clicked in the picture. */
export interface Option {
  /** Without spaces. */
  name: string;
  label?: string;
  box?: Box;
}

export interface Question {
  /** The steps that are taken while it is asked. */
  after: number;
  text: string;
  /** It is framed in the picture. */
  about?: Box;
  /** Grows with a point's distance from what decides the answer. The frame's sign goes where it is greatest. */
  clearance?(at: Point): number;
  options: Option[];
  /** With a list, the student gives each of them, in any order, and then says that these are all. */
  right: string | string[];
  /** Options that are too close to call. Beside a list, they are right if given, and not missed if left out. */
  borderline?: string[];
  /** For a wrong option or, with none, for the whole question. */
  working(wrong?: string): string;
}

export interface Lesson {
  c: Excerpt[];
  plain: PlainModule;
  columns: Text[];
  steps: number;
  /** With `stage.brief`: the steps that end a group. A click goes to the next, and only they have rows. */
  stops?: number[];
  /** Where practice ends, if later steps would contradict the last answer. */
  practiceEnd?: number;
  /** Of step 1 and on, and of what comes before them at 0. */
  workingOf(step: number): Working;
  /** In order. Their right answers come from the library's trace. */
  questions(): Iterable<Question>;
  /** What a new question changes besides the seed. */
  another(random: Random): { scene?: string; values?: Record<string, unknown>; aim?: Point };
}

const MOST_ANSWERS = 2000;

const answers: Control<string[]> = {
  value: [],
  live: true,
  expected: {
    en: `up to ${MOST_ANSWERS} answers separated by spaces`,
    tr: `boşlukla ayrılmış en çok ${MOST_ANSWERS} yanıt`,
  },
  parse: (text) => text.match(/\S+/g) ?? [],
  limit: (all) => (all.length > MOST_ANSWERS ? all.slice(0, MOST_ANSWERS) : all),
  format: (all) => all.join(" "),
};

/** For the `controls` of a demo that calls `stage.teach`. */
export const lessonControls = {
  code: choice(
    WORDS.code,
    {
      off: WORDS.noCode,
      c: { en: "C", tr: "C" },
      js: { en: "JavaScript", tr: "JavaScript" },
      python: { en: "Python", tr: "Python" },
      csharp: { en: "C#", tr: "C#" },
    },
    { live: true },
  ),
  // Its button is in the listing.
  reading: { ...toggle(WORDS.reading, { live: true }), widget: undefined },
  table: toggle(WORDS.table, { live: true }),
  practice: toggle(WORDS.practice),
  answers,
};

/** For a demo whose lessons can have `stops`. */
export const briefControls = { brief: toggle(WORDS.brief, { live: true }) };

/** For a scene's `show`. */
export const LESSON_WIDGETS = ["code", "table", "practice"];
