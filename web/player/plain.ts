// The plain structures that a student takes away. Each is written in several languages, which name the same lines.

import type { Box, Point } from "./geometry.ts";
import type { Text } from "./words.ts";

export type PlainLanguage = "js" | "python" | "csharp";

/** A row of the table "Reading the code". */
export interface Remark {
  expression: string;
  means: Text;
  why: Text;
}

export interface PlainListing {
  file: string;
  /** With its comments in each language. The lines of code are the same in all. */
  text: Text;
  /** The position of each named line, from 0. The source names a line by ending it with a comment such as `@prune`. */
  marks: Record<string, number>;
  reading: Remark[];
}

export type PlainModule = Record<PlainLanguage, PlainListing>;

/** What a spatial hash stores a cell under. */
export interface CellKey {
  column: number;
  row: number;
}

export type Value = number | boolean | string | Point | Box | CellKey;

const DIALECTS: Record<PlainLanguage, (expression: string) => string> = {
  js: (expression) => expression,
  python: (expression) =>
    expression
      .replace(/^(.+)\.length$/, "len($1)")
      .replace(/\bthis\./g, "self.")
      .replace(/\B[A-Z]/g, "_$&")
      .toLowerCase(),
  csharp: (expression) =>
    expression
      .replace(/\bthis\./g, "")
      .replace(/\.length$/, ".Count")
      .replace(/\.\w|\b\w(?=\w*\()/g, (first) => first.toUpperCase()),
};

/** A lesson names a variable as the JavaScript does: `this.points.length` is `len(self.points)` and `points.Count`. */
export const variableIn = (code: PlainLanguage, expression: string): string => DIALECTS[code](expression);

/** As a debugger for that language writes it. A string stands as it is. */
export function spell(value: Value, code: PlainLanguage | "c"): string {
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return code === "python" ? (value ? "True" : "False") : String(value);
  if (typeof value === "number") return String(Number(value.toFixed(3))).replace("Infinity", "∞");
  if ("column" in value) return code === "js" ? `"${value.column},${value.row}"` : `(${value.column}, ${value.row})`;
  if ("x" in value) return `(${spell(value.x, code)}, ${spell(value.y, code)})`;
  const corners = [value.minX, value.minY, value.maxX, value.maxY].map((one) => Number(one.toFixed(1)));
  return `(${corners[0]}, ${corners[1]})–(${corners[2]}, ${corners[3]})`;
}
