// How the chapters lead to one another: along the core, and aside from it to go deeper.

import type { Chapter, Part } from "./chapter.ts";
import { CHAPTERS, PARTS } from "./path.ts";

export const CORE: readonly Chapter[] = CHAPTERS.filter(({ core }) => core);

/** Each chapter with the core chapter of its part that it follows. Those before the part's first belong to that one. */
function withBases({ chapters }: Part): [Chapter, Chapter][] {
  let base = chapters.find(({ core }) => core) ?? chapters[0];
  return chapters.map((chapter) => {
    if (chapter.core) base = chapter;
    return [chapter, base];
  });
}

const BASES = new Map(PARTS.flatMap(withBases));

/** The core chapter that offers this one. A core chapter is its own. */
export const baseOf = (chapter: Chapter): Chapter => BASES.get(chapter) ?? chapter;

export const deeperThan = (base: Chapter): Chapter[] => CHAPTERS.filter((one) => !one.core && baseOf(one) === base);

/** The nearest core chapter after this one, or before it. */
export function coreBeside(chapter: Chapter, by: 1 | -1): Chapter | undefined {
  let at = CHAPTERS.indexOf(chapter) + by;
  while (CHAPTERS[at] && !CHAPTERS[at].core) at += by;
  return CHAPTERS[at];
}

/** A deeper chapter leads to the others that were offered with it, and then to the core. The core leads to the ending. */
export function neighbourOf(chapter: Chapter, by: 1 | -1, visitsAll: boolean): Chapter | undefined {
  const adjacent = CHAPTERS[CHAPTERS.indexOf(chapter) + by];
  const isSibling = !chapter.core && baseOf(adjacent) === baseOf(chapter);
  return visitsAll || isSibling ? adjacent : (coreBeside(chapter, by) ?? adjacent);
}
