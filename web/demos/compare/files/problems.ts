// What can be wrong with a file or a row. The sentences are in words.ts, so the worker does without them.

import type { Text } from "../../../player/words.ts";
import type { FAULTS, PROBLEMS, QUESTIONS } from "./words.ts";

export const MOST_BYTES = 100 * 2 ** 20;
export const MOST_ROWS = 2_000_000;

type Facts = Record<string, string | number | Text>;

export interface Problem {
  code: keyof typeof PROBLEMS;
  facts?: Facts;
}

/** Why a guess has to be confirmed, with the columns that its sentence names. */
export interface Question {
  kind: keyof typeof QUESTIONS;
  these?: number[];
  those?: number[];
}

/** Why one row cannot be used. */
export interface Fault {
  reason: keyof typeof FAULTS;
  column?: number;
  facts?: Facts;
}

/** Stands in a JSON list for a record that could not be made. */
export class Unusable implements Fault {
  constructor(
    readonly reason: Fault["reason"],
    readonly facts: Facts = {},
  ) {}
}

/** Thrown for a file that no choice of columns would save. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(code: Problem["code"], facts: Facts = {}) {
    super(code);
    this.problem = { code, facts };
  }
}

export function checkRowCount(rows: number): void {
  if (rows > MOST_ROWS) throw new Refusal("tooManyRows", { limit: MOST_ROWS });
}

/** What rows are numbered by. A JSON document is parsed whole, so its rows have no lines. */
export type Unit = "line" | "item";

export const placeName = (unit: Unit, number: number): Text => ({
  en: `${unit} ${number}`,
  tr: `${number}. ${unit === "line" ? "satır" : "öğe"}`,
});

const LONGEST_QUOTE = 40;

/** A user's name or value, short enough for a message. */
export function quoted(cell: unknown): string {
  const text = typeof cell === "object" ? "{…}" : String(cell).trim();
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
