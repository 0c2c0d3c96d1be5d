// What stands around a demo, in one language.

import { EXAMPLES } from "../../examples/list.ts";
import type { Demo } from "../../player/demo.ts";
import type { Attributes } from "../../player/state/config.ts";
import { button, download, h } from "../../player/ui/dom.ts";
import type { Language } from "../../player/words.ts";
import { glossary } from "../closing/glossary.ts";
import { programFile, programFrame, SOURCES } from "../closing/program.ts";
import { type HrefOf, tableOf } from "../closing/table.ts";
import { TABLES } from "../closing/tables.ts";
import type { Chapter } from "./chapters/chapter.ts";
import { CORE } from "./chapters/route.ts";
import { checkOf } from "./check.ts";
import { goDeeper, previousAndNext } from "./contents.ts";
import { placeAt } from "./places.ts";
import { heading, listing } from "./prose.ts";
import { withTerms } from "./terms.ts";
import { WORDS } from "./words.ts";

/** Its address follows the demo, and is set elsewhere. */
const ownPageLink = (language: Language): HTMLElement => h("a", { id: "own-page" }, WORDS.ownPage[language]);

type Parts = (HTMLElement | false | undefined)[];

/** On a wide screen `intro`, the demo's controls and `rest` stand in a column beside its picture, and `code` below. */
function withDemo(attributes: Attributes, intro: Parts, player: HTMLElement, rest: Parts, code: Parts): HTMLElement {
  const box = (name: string, parts: Parts) => h("div", { class: name }, ...parts);
  const stage = h("div", { class: "stage" }, box("intro", intro), player, box("rest", rest));
  return h("section", attributes, stage, ...code);
}

export function demoSection(demo: Demo, player: HTMLElement, language: Language, alone: boolean): HTMLElement {
  const sources = EXAMPLES.find((example) => example === demo)?.sources;
  return withDemo(
    { id: demo.name },
    [heading(demo.title[language]), h("p", { class: "text" }, demo.summary[language])],
    player,
    [!alone && ownPageLink(language)],
    sources?.map(({ file, text }) => listing(file, text, true)) ?? [listing(WORDS.code[language], demo.snippet, alone)],
  );
}

function program(language: Language): HTMLElement {
  const screen = h("div", { class: "screen" });
  const run = (running: boolean) => {
    screen.replaceChildren(running ? programFrame(language) : "");
    toggle.textContent = WORDS[running ? "stop" : "run"][language];
  };
  const toggle = button("", () => run(!screen.firstElementChild));
  run(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  const save = () => download("balls.html", new Blob([programFile(language)], { type: "text/html" }));
  const tools = h("div", { class: "answers" }, button(WORDS.save[language], save, { class: "primary" }), toggle);
  const sources = SOURCES.map(({ file, text }, at) => listing(file, text, at === SOURCES.length - 1));
  return h("div", {}, screen, tools, ...sources);
}

function figure(name: string, language: Language, hrefOf: HrefOf): HTMLElement[] {
  const table = TABLES[name];
  if (!table) return [(name === "glossary" ? glossary : program)(language)];
  return [h("p", { class: "advice" }, table.advice[language]), tableOf(table, language, hrefOf)];
}

function games({ games }: Chapter, language: Language): HTMLElement[] {
  if (!games) return [];
  const links = games.demos.map((name) => h("a", { href: `#${name}` }, placeAt(name)?.demo.title[language]));
  const text = withTerms(games.text, language);
  return [h("p", { class: "games" }, h("b", {}, WORDS.inGames[language]), " ", ...text, " ", ...links)];
}

export function chapterSection(
  chapter: Chapter,
  player: HTMLElement | undefined,
  language: Language,
  hrefOf: HrefOf,
): HTMLElement {
  const title = chapter.core
    ? [h("span", { class: "number", "aria-hidden": "true" }, `${CORE.indexOf(chapter) + 1}. `), chapter.title[language]]
    : [chapter.title[language], " ", h("span", { class: "badge" }, WORDS.deeperChapter[language])];
  const demo = chapter.setUp ? undefined : placeAt(chapter.id)?.demo;
  const attributes = { id: chapter.id, "data-chapter": chapter.id };
  const intro = [
    heading(...title),
    h("p", { class: "lead" }, ...withTerms(chapter.goal, language)),
    h("p", { class: "text" }, ...withTerms(chapter.text, language)),
  ];
  const rest = [
    chapter.check && checkOf(chapter.id, chapter.check, language),
    ...games(chapter, language),
    ...goDeeper(chapter, language),
    previousAndNext(chapter, language),
  ];
  if (!player) return h("section", attributes, ...intro, ...figure(chapter.shows, language, hrefOf), ...rest);
  const code = demo && listing(WORDS.code[language], demo.snippet, false);
  return withDemo(attributes, intro, player, [...rest, ownPageLink(language)], [code]);
}
