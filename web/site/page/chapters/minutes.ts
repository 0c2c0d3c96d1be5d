// How long the chapters take, estimated from what is in them. The rates are assumed, and the manual states them.

import { TERMS } from "../../closing/glossary.ts";
import { TABLES } from "../../closing/tables.ts";
import type { Chapter } from "./chapter.ts";

export const SECONDS = { word: 0.5, demo: 90, check: 30, step: 20, line: 60 };

/** The English words of every `Text` inside. Both languages get the same estimate. */
function wordsIn(content: unknown): number {
  if (typeof content !== "object" || content === null) return 0;
  if ("en" in content && typeof content.en === "string") return content.en.split(/\s+/).length;
  return Object.values(content).reduce<number>((sum, one) => sum + wordsIn(one), 0);
}

/** At least 1. A sum is that of the chapters' whole minutes, so that the figures on screen add up. */
function minutesOfChapter(chapter: Chapter): number {
  const { shows, check, steps = 0, lines = 0 } = chapter;
  const figure = shows === "glossary" ? TERMS : TABLES[shows];
  const reading = wordsIn([chapter, figure]) * SECONDS.word;
  const trying = (figure ? 0 : SECONDS.demo) + (check ? SECONDS.check : 0);
  return Math.max(1, Math.round((reading + trying + steps * SECONDS.step + lines * SECONDS.line) / 60));
}

export const minutesOf = (chapters: readonly Chapter[]): number =>
  chapters.reduce((sum, chapter) => sum + minutesOfChapter(chapter), 0);
