// The page that prints exercise sheets and their keys.

import { type Attributes, readValues } from "../../player/state/config.ts";
import type { Controls } from "../../player/state/controls.ts";
import { toQuery } from "../../player/state/links.ts";
import { h } from "../../player/ui/dom.ts";
import type { Language } from "../../player/words.ts";
import { heading } from "../page/prose.ts";
import { replaceHistoryEntry } from "../page/visit.ts";
import { CHOICES, type Choices, SHEETS } from "./choices.ts";
import { choicesForm } from "./form.ts";
import { type Paper, paperElement, papersFor } from "./papers.ts";
import { WORDS } from "./words.ts";

/** How long papers are added for before the browser gets a turn. */
const SLICE_MILLISECONDS = 30;

let given: Attributes = Object.fromEntries(new URLSearchParams(globalThis.location?.search));

export const showsSheets = SHEETS in given && !("demo" in given);
export const SHEETS_TITLE = WORDS.title;

export const sheetsLink = (language: Language): HTMLElement =>
  h(
    "p",
    { class: "text" },
    h("a", { href: `?${SHEETS}&lang=${language}` }, WORDS.title[language]),
    `: ${WORDS.lead[language]}`,
  );

/** Many papers take seconds to draw, so they are added a few at a time. */
class Stack {
  readonly element = h("div", { class: "papers" });
  private waiting: (() => HTMLElement)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  show(papers: Paper[], language: Language): void {
    // An element that only leaves the document keeps its indexes.
    for (const demo of this.element.querySelectorAll("spacepart-demo")) demo.removeAttribute("name");
    this.element.replaceChildren();
    this.waiting = papers.map((paper) => () => paperElement(paper, language));
    this.addLater();
  }

  /** The new elements have missed the event that makes them draw for paper. */
  finishForPrint(): void {
    if (this.waiting.length === 0) return;
    this.addFor(Number.POSITIVE_INFINITY);
    dispatchEvent(new Event("beforeprint"));
  }

  private addFor(milliseconds: number): void {
    const end = performance.now() + milliseconds;
    while (this.waiting.length > 0 && performance.now() < end) this.element.append(this.waiting.shift()?.() ?? "");
    this.addLater();
  }

  private addLater(): void {
    clearTimeout(this.timer);
    this.element.ariaBusy = String(this.waiting.length > 0);
    if (this.waiting.length > 0) this.timer = setTimeout(() => this.addFor(SLICE_MILLISECONDS));
  }
}

let stack: Stack | undefined;

/** Every choice is written out, so that a saved link prints the same sheets if a default changes. */
function writeAddress(choices: Choices, appearance: Attributes): void {
  const values: Record<string, unknown> = choices;
  const texts = Object.entries(CHOICES as Controls).map(([name, { format }]) => [name, format(values[name])]);
  const written = Object.fromEntries(texts.filter(([name, text]) => text || name !== "own"));
  replaceHistoryEntry(() => [
    { isChanged: true, scrollY: 0 },
    `?${toQuery({ [SHEETS]: "", ...written, ...appearance })}`,
    "",
  ]);
}

export function sheetsSection(appearance: Attributes, language: Language, setLanguage: (lang: string) => void) {
  stack ??= new Stack();
  const shown = stack;
  const notices = h("div", { role: "status" });

  function refresh(): Choices {
    const wrong: string[] = [];
    const choices = readValues(CHOICES, given, language, wrong);
    const { papers, problems } = papersFor(choices, language);
    notices.replaceChildren(...[...wrong, ...problems].map((line) => h("p", { class: "notice" }, line)));
    document.documentElement.dataset.paper = choices.paper;
    shown.show(papers, language);
    writeAddress(choices, appearance);
    return choices;
  }

  const form = choicesForm(refresh(), language, ({ lang, ...fields }) => {
    given = fields;
    if (lang === language) return void refresh();
    setLanguage(lang);
    document.querySelector<HTMLElement>(".choices [name=lang]")?.focus();
  });
  const lead = h("p", { class: "lead" }, WORDS.lead[language]);
  return h("section", { class: "sheets" }, heading(WORDS.title[language]), lead, form, notices, shown.element);
}

if (showsSheets) addEventListener("beforeprint", () => stack?.finishForPrint());
