// The way through the chapters.

import { button, h } from "../../player/ui/dom.ts";
import { type Language, say } from "../../player/words.ts";
import type { Chapter } from "./chapters/chapter.ts";
import { CHAPTERS, PARTS } from "./chapters/path.ts";
import { hasPassed, setPassed } from "./progress.ts";
import { WORDS } from "./words.ts";

const neighbours = (chapter: Chapter) =>
  (
    [
      ["prev", -1],
      ["next", 1],
    ] as const
  ).map(([rel, by]) => ({ rel, to: CHAPTERS[CHAPTERS.indexOf(chapter) + by] }));

/** Brings every sign of progress on the page up to date. */
export function showProgress(language: Language): void {
  for (const sign of document.querySelectorAll<HTMLElement>("[data-chapter]"))
    sign.classList.toggle("passed", hasPassed(sign.dataset.chapter ?? ""));
  const fillers = { passed: CHAPTERS.filter(({ id }) => hasPassed(id)).length, all: CHAPTERS.length };
  document.querySelector(".tally")?.replaceChildren(say(language, WORDS.tally, fillers));
}

/** A bar with a mark for each chapter, which unfolds into their list. */
export function contents(current: Chapter | undefined, language: Language): HTMLElement {
  const progressAttributes = (chapter: Chapter) => ({
    "data-chapter": chapter.id,
    ...(chapter === current && { "aria-current": "page" }),
  });
  const marks = PARTS.map(({ short, chapters }) => {
    const part = h(
      "span",
      {},
      h("small", {}, short[language]),
      ...chapters.map((one) => h("i", progressAttributes(one))),
    );
    part.style.flexGrow = `${chapters.length + 1}`;
    return part;
  });
  const entry = (chapter: Chapter) => {
    const tick = h("span", { class: "stamp", role: "img", "aria-label": WORDS.passed[language] });
    return h(
      "li",
      {},
      h("a", { href: `#${chapter.id}`, ...progressAttributes(chapter) }, chapter.title[language], " ", tick),
    );
  };
  const lists = PARTS.map(({ title, chapters }) => {
    const start = `${CHAPTERS.indexOf(chapters[0]) + 1}`;
    return h("div", {}, h("p", {}, title[language]), h("ol", { start }, ...chapters.map(entry)));
  });
  const forget = () => {
    for (const { id } of CHAPTERS) setPassed(id, false);
    showProgress(language);
  };
  const summary = h(
    "summary",
    {},
    h("span", {}, h("b", {}, WORDS.contents[language]), h("small", { class: "tally" })),
    h("span", { class: "marks", "aria-hidden": "true" }, ...marks),
  );
  const list = h("div", { class: "lists" }, ...lists, button(WORDS.forget[language], forget, { class: "forget" }));
  const arrows = (current ? neighbours(current) : []).map(({ rel, to }) =>
    h("a", { class: rel, ...(to && { href: `#${to.id}`, "aria-label": WORDS[rel][language] }) }),
  );
  return h(
    "nav",
    { class: "path", "aria-label": WORDS.contents[language] },
    h("details", {}, summary, list),
    ...arrows,
  );
}

/** The chapters before and after this one, by name. */
export function previousAndNext(chapter: Chapter, language: Language): HTMLElement {
  const links = neighbours(chapter).map(({ rel, to }) => {
    if (!to && rel === "prev") return undefined;
    const { id, title } = to ?? { id: "contents", title: WORDS.allDemos };
    return h("a", { rel, href: `#${id}` }, h("small", {}, WORDS[rel][language]), title[language]);
  });
  return h("div", { class: "turns" }, ...links);
}
