// The way through the chapters.

import { button, h } from "../../player/ui/dom.ts";
import { type Language, say, type Text } from "../../player/words.ts";
import type { Chapter, Part } from "./chapters/chapter.ts";
import { minutesOf } from "./chapters/minutes.ts";
import { CHAPTERS, PARTS } from "./chapters/path.ts";
import { baseOf, CORE, coreBeside, deeperThan, neighbourOf } from "./chapters/route.ts";
import { hasPassed, setVisitsAll, visitsAll } from "./progress.ts";
import { WORDS } from "./words.ts";

const neighbours = (chapter: Chapter) =>
  (
    [
      ["prev", -1],
      ["next", 1],
    ] as const
  ).map(([rel, by]) => ({ rel, to: neighbourOf(chapter, by, visitsAll()) }));

/** Brings every sign of progress on the page up to date. */
export function showProgress(language: Language): void {
  for (const sign of document.querySelectorAll<HTMLElement>("[data-chapter]"))
    sign.classList.toggle("passed", hasPassed(sign.dataset.chapter ?? ""));
  const fillers = { passed: CORE.filter(({ id }) => hasPassed(id)).length, all: CORE.length };
  document.querySelector(".tally")?.replaceChildren(say(language, WORDS.tally, fillers));
}

const progressAttributes = (chapter: Chapter, current?: Chapter) => ({
  "data-chapter": chapter.id,
  ...(chapter === current && { "aria-current": "page" }),
});

function entry(chapter: Chapter, language: Language, current?: Chapter): HTMLElement {
  const tick = h("span", { class: "stamp", role: "img", "aria-label": WORDS.passed[language] });
  const link = { href: `#${chapter.id}`, ...progressAttributes(chapter, current) };
  const minutes = h("small", {}, say(language, WORDS.minutes, { minutes: minutesOf([chapter]) }));
  return h("li", {}, h("a", link, chapter.title[language], " ", tick), minutes);
}

const deeperList = (base: Chapter, language: Language, current?: Chapter): HTMLElement =>
  h("ul", { "aria-label": WORDS.goDeeper[language] }, ...deeperThan(base).map((one) => entry(one, language, current)));

function sizesOf(chapters: readonly Chapter[]) {
  const [core, deeper] = [chapters.filter((one) => one.core), chapters.filter((one) => !one.core)];
  return { core: core.length, deeper: deeper.length, minutes: minutesOf(core), more: minutesOf(deeper) };
}

function partList({ title, chapters }: Part, language: Language, current?: Chapter): HTMLElement {
  const [core, sizes] = [chapters.filter((one) => one.core), sizesOf(chapters)];
  const entries = core.map((chapter) => {
    const item = entry(chapter, language, current);
    if (deeperThan(chapter).length > 0) item.append(deeperList(chapter, language, current));
    return item;
  });
  const minutes = say(language, sizes.deeper > 0 ? WORDS.partMinutes : WORDS.minutes, sizes);
  const start = `${CORE.indexOf(core[0]) + 1}`;
  return h("div", {}, h("p", {}, title[language], h("small", {}, minutes)), h("ol", { start }, ...entries));
}

function partMarks({ short, chapters }: Part, language: Language, current?: Chapter): HTMLElement {
  const core = chapters.filter((one) => one.core);
  const marks = core.map((one) => h("i", progressAttributes(one, current && baseOf(current))));
  const part = h("span", {}, h("small", {}, short[language]), ...marks);
  part.style.flexGrow = `${core.length + 1}`;
  return part;
}

function arrows(chapter: Chapter | undefined, language: Language): HTMLElement[] {
  return (chapter ? neighbours(chapter) : []).map(({ rel, to }) =>
    h("a", { class: rel, ...(to && { href: `#${to.id}`, "aria-label": WORDS[rel][language] }) }),
  );
}

/** A bar with a mark for each core chapter, which unfolds into the list of all. */
export function contents(current: Chapter | undefined, language: Language, clear: () => void): HTMLElement {
  const everyChapter = h("input", { type: "checkbox", ...(visitsAll() && { checked: "" }) });
  everyChapter.addEventListener("change", () => {
    setVisitsAll(everyChapter.checked);
    for (const arrow of bar.querySelectorAll(":scope > a")) arrow.remove();
    bar.append(...arrows(current, language));
    if (current) document.querySelector(".turns")?.replaceWith(previousAndNext(current, language));
  });
  const summary = h(
    "summary",
    {},
    h("span", {}, h("b", {}, WORDS.contents[language]), current && h("small", { class: "tally" })),
    current &&
      h("span", { class: "marks", "aria-hidden": "true" }, ...PARTS.map((part) => partMarks(part, language, current))),
  );
  const list = h(
    "div",
    { class: "lists" },
    h("p", { class: "overview" }, say(language, WORDS.overview, sizesOf(CHAPTERS))),
    ...PARTS.map((part) => partList(part, language, current)),
    h(
      "div",
      { class: "options" },
      h("label", {}, everyChapter, WORDS.visitAll[language]),
      button(WORDS.forget[language], clear),
    ),
  );
  const details = h("details", {}, summary, list);
  details.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    details.open = false;
    summary.focus();
  });
  // The list covers the page, so a click beside it or on any of its links puts it away.
  details.addEventListener("click", ({ target }) => {
    if (target === details || (target as Element).closest("a")) details.open = false;
  });
  const bar = h("nav", { class: "path", "aria-label": WORDS.contents[language] }, details);
  bar.append(...arrows(current, language));
  return bar;
}

/** What a core chapter offers besides Next. */
export function goDeeper(chapter: Chapter, language: Language): HTMLElement[] {
  if (deeperThan(chapter).length === 0) return [];
  const title = chapter === CORE.at(-1) ? WORDS.endOfCore : WORDS.goDeeper;
  return [h("div", { class: "deeper" }, h("h2", {}, title[language]), deeperList(chapter, language))];
}

/** The chapters before and after this one, by name, and from a deeper one the way back to the core. */
export function previousAndNext(chapter: Chapter, language: Language): HTMLElement {
  const turn = (label: Text, { id, title }: Pick<Chapter, "id" | "title">, attributes = {}) =>
    h("a", { ...attributes, href: `#${id}` }, h("small", {}, label[language]), title[language]);
  const [{ to: previous }, { to: next }] = neighbours(chapter);
  const rejoin = chapter.core ? undefined : coreBeside(chapter, 1);
  return h(
    "div",
    { class: "turns" },
    previous && turn(WORDS.prev, previous, { rel: "prev" }),
    rejoin && rejoin !== next && turn(WORDS.backToCore, rejoin, { class: "rejoin" }),
    turn(WORDS.next, next ?? { id: "contents", title: WORDS.allDemos }, { rel: "next" }),
  );
}
