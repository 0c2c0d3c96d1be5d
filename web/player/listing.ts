// What the listing shows at a step, whatever the programming language.

import type { Excerpt, Lesson, Working } from "./lesson.ts";
import { type PlainLanguage, type PlainListing, spell, variableIn } from "./plain.ts";
import type { Language } from "./words.ts";

export type Code = PlainLanguage | "c";

/** Blank lines part a plain module's functions, and none has a blank line inside it. */
function partsOf({ file, text }: PlainListing, language: Language): Excerpt[] {
  return [...text[language].matchAll(/.+(\n.+)*/g)].map(({ 0: part, index, input }) => ({
    file,
    firstLine: input.slice(0, index).split("\n").length,
    text: part,
  }));
}

export const excerptsOf = (lesson: Lesson, code: Code, language: Language): Excerpt[] =>
  code === "c" ? lesson.c : partsOf(lesson.plain[code], language);

export interface LitLine {
  file: string;
  number: number;
  /** Such as "radius = 1.5". */
  variables: string[];
}

function findInC(excerpts: Excerpt[], piece: string) {
  for (const { file, firstLine, text } of excerpts) {
    const at = text.split("\n").findIndex((line) => line.includes(piece));
    if (at >= 0) return { file, number: firstLine + at };
  }
  return undefined;
}

const findInPlain = ({ file, marks }: PlainListing, name: string) =>
  name in marks ? { file, number: marks[name] + 1 } : undefined;

export function litLineOf(lesson: Lesson, code: Code, working: Working | undefined): LitLine | undefined {
  const [line, values = {}] = (code === "c" ? working?.c : working?.plain) ?? [];
  const place = line && (code === "c" ? findInC(lesson.c, line) : findInPlain(lesson.plain[code], line));
  if (!place) return undefined;
  const variables = Object.entries(values).map(
    ([name, value]) => `${code === "c" ? name : variableIn(code, name)} = ${spell(value, code)}`,
  );
  return { ...place, variables };
}
