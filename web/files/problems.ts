// What can be wrong with a file or a row. The sentences are in words.ts, so the worker does without them.

import type { FAULTS, PROBLEMS } from "./words.ts";

export const MOST_BYTES = 100 * 2 ** 20;
export const MOST_ROWS = 2_000_000;

export interface Problem {
  code: keyof typeof PROBLEMS;
  facts?: Record<string, string | number>;
}

/** Why one row cannot be used. */
export interface Fault {
  reason: keyof typeof FAULTS;
  facts?: Record<string, string | number>;
}

/** Thrown for a file that no choice of columns would save. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(code: Problem["code"], facts: Problem["facts"] = {}) {
    super(code);
    this.problem = { code, facts };
  }
}

export function checkRowCount(rows: number, allowance = 0): void {
  if (rows > MOST_ROWS + allowance) throw new Refusal("tooManyRows", { limit: MOST_ROWS });
}

const LONGEST_QUOTE = 40;

/** A user's text, short enough for a message. */
export const shortened = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
