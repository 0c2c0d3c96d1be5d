// Where the glossary's terms first appear, which is where they link to it.

import type { Language, Text } from "../../../player/words.ts";
import { TERMS, type Term } from "../../closing/glossary.ts";
import type { Chapter } from "./chapter.ts";
import { CHAPTERS } from "./path.ts";
import { CORE } from "./route.ts";

export interface Use {
  term: Term;
  chapter: Chapter;
  passage: Text;
  start: number;
  end: number;
}

function firstUse(term: Term, chapters: readonly Chapter[], language: Language): Use | undefined {
  const word = new RegExp(`(?<!\\p{L})(?:${term.stem?.[language]?.source ?? term.name[language]})\\p{L}*`, "iu");
  for (const chapter of chapters) {
    for (const passage of [chapter.goal, chapter.text, chapter.games?.text ?? []].flat()) {
      const outsideCode = passage[language].replace(/`.*?`/g, (code) => " ".repeat(code.length));
      const found = word.exec(outsideCode);
      if (found) return { term, chapter, passage, start: found.index, end: found.index + found[0].length };
    }
  }
  return undefined;
}

/** A term has two if a reader of the core would miss the first. */
export const firstUses = (language: Language): Use[] =>
  TERMS.flatMap((term) => {
    const first = firstUse(term, CHAPTERS, language);
    return [first ?? [], (!first?.chapter.core && firstUse(term, CORE, language)) || []].flat();
  });
