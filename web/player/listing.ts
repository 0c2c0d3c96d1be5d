// What the listing shows at a step, whatever the programming language.

import type { Excerpt, Lesson, Working } from "./lesson.ts";
import { type PlainLanguage, type PlainListing, spell, variableIn } from "./plain.ts";
import type { Language } from "./words.ts";

export type Code = PlainLanguage | "c";

/** It is -1 for a blank line. */
export const indentOf = (line: string): number => line.search(/\S/);

/** A plain function has no blank line in it, so it ends at one, or where its class does. */
function partsOf({ file, text }: PlainListing, language: Language): Excerpt[] {
  const parts: Excerpt[] = [];
  for (const [at, line] of text[language].split("\n").entries()) {
    const last = parts.at(-1);
    if (last?.text && indentOf(line) >= indentOf(last.text)) last.text += `\n${line}`;
    else parts.push({ file, firstLine: at + 1, text: line });
  }
  return parts;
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

/** Where to look while no line is lit. */
export function firstLitLineOf(lesson: Lesson, code: Code): LitLine | undefined {
  for (let step = 0; step <= lesson.steps; step++) {
    const line = litLineOf(lesson, code, lesson.workingOf(step));
    if (line) return line;
  }
  return undefined;
}
