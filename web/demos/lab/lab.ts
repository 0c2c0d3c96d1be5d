// What makes a lab. `I` is one input, and `A` an answer in a form whose JSON is the same whatever its order was.

import type { Box, LegendEntry, Pen, Point, Text } from "../../player/index.ts";
import type { Fillers } from "../../player/words.ts";
import type { Call, Outcome } from "./running/messages.ts";

export interface Trial<I = unknown, A = unknown> {
  input: I;
  outcome: Outcome;
  expected: A;
  /** Undefined if the code threw, or returned something of another form. */
  got: A | undefined;
  right: boolean;
}

/** What the student is told about a failure. */
export interface Advice {
  text: Text;
  fillers?: Fillers;
  line?: number | undefined;
}

/** Stands for any result that it accepts. */
export type Pattern<A> = (got: A | undefined, error: string) => boolean;

export interface View<I, A> {
  /** The smallest failing input, or else the input of `field` that is nearest to the pointer. */
  input: I;
  /** Undefined until the code has run. */
  trial: Trial<I, A> | undefined;
  trials: Trial<I, A>[];
}

export interface Lab<I = unknown, A = unknown, M extends string = string> {
  /** In these two, code stands between backticks. */
  task: Text;
  hint: Text;
  /** Finishes the sentence "It must return …". */
  returns: Text;
  starter: string;
  solution: string;

  /** From plain to awkward, each with its inputs from small to large. */
  checks: [label: Text, inputs: I[]][];
  /** The inputs that the picture is made of. They are one more check. */
  field: I[];
  /** Where the pointer picks an input of the field. */
  place(input: I): Point;
  /** The input with each of its items left out in turn. */
  smaller?(input: I): I[];
  calls(input: I): Call[];
  /** The library's answer. */
  expected(input: I): A;
  read(value: unknown): A | undefined;
  /** An answer as it is shown, where that is not as it is compared. */
  spell?(answer: A): string;
  /** What is wrong with the way to a right answer, if anything. */
  wastedWork?(input: I, outcome: Outcome): Advice | undefined;

  mistakes: Record<M, Text>;
  /** What code would give that makes these mistakes and no others. */
  imitate(input: I, makes: Partial<Record<M, boolean>>): NoInfer<A | Pattern<A>>;

  legend: LegendEntry[];
  draw(pen: Pen, view: View<I, A>): void;
  /** The part of the world that is drawn. */
  world(input: I): Box;
}

/** Checks a lab against its own types, then forgets them so that labs fit in one list. */
export const defineLab = <I, A, M extends string>(lab: Lab<I, A, M>): Lab => lab as unknown as Lab;

export const ANY_ANSWER: Pattern<unknown> = (_, error) => !error;

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const range = (from: number, to: number, step = 1): number[] =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => from + at * step);

/** Every x with every y, those nearest to the origin first. */
export const lattice = (xs: number[], ys: number[]): Point[] =>
  ys.flatMap((y) => xs.map((x) => ({ x, y }))).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

export const eachLeftOut = <T>(all: T[]): T[][] => all.map((_, at) => all.filter((_, other) => other !== at));
