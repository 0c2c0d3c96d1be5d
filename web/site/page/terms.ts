// The links from a chapter to the glossary, and back. Their anchor is `glossary/`, the term, a slash and the chapter.

import { h } from "../../player/ui/dom.ts";
import { type Language, say, type Text } from "../../player/words.ts";
import { firstUses } from "./chapters/first-uses.ts";
import { chapterAt } from "./chapters/path.ts";
import { prose } from "./prose.ts";
import { WORDS } from "./words.ts";

/** A passage of a chapter, with a link on each term that first appears in it. */
export function withTerms(passage: Text, language: Language): (Node | string)[] {
  const [text, uses] = [passage[language], firstUses(language).filter((use) => use.passage === passage)];
  const nodes: (Node | string)[] = [];
  let done = 0;
  for (const { term, chapter, start, end } of uses.sort((a, b) => a.start - b.start)) {
    const link = { class: "term", href: `#glossary/${term.id}/${chapter.id}`, title: term.meaning[language] };
    nodes.push(...prose(text.slice(done, start)), h("a", link, text.slice(start, end)));
    done = end;
  }
  return [...nodes, ...prose(text.slice(done))];
}

/** Marks the entry that an anchor names, and gives it the way back. */
export function markTerm(anchor: string, language: Language): HTMLElement | undefined {
  const [, id, from] = anchor.split("/");
  const entry = [...document.querySelectorAll<HTMLElement>("[data-term]")].find(({ dataset }) => dataset.term === id);
  const chapter = chapterAt(from);
  entry?.setAttribute("aria-current", "true");
  entry?.setAttribute("tabindex", "-1");
  if (chapter)
    entry?.append(h("dd", {}, h("a", { href: `#${from}` }, say(language, WORDS.backTo, { title: chapter.title }))));
  return entry;
}
