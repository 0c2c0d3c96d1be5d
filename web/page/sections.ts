// The page's text and structure, in one language.

import type { Demo, Group } from "../player/demo.ts";
import { h } from "../player/ui/dom.ts";
import type { Language } from "../player/words.ts";
import { GROUPS, WORDS } from "./words.ts";

const TOKENS = /(\/\/.*|"[^"\n]*"|\b(?:import|from|const|let|new|for|of|if|return)\b)/;

function highlighted(source: string): (Node | string)[] {
  const kindOf = (token: string) => ({ "/": "comment", '"': "string" })[token[0]] ?? "keyword";
  return source.split(TOKENS).map((piece, at) => (at % 2 === 0 ? piece : h("span", { class: kindOf(piece) }, piece)));
}

function code(demo: Demo, language: Language, open: boolean): HTMLElement {
  const listing = h("pre", { tabindex: "0", lang: "en" }, h("code", {}, ...highlighted(demo.snippet)));
  return h("details", open ? { open: "" } : {}, h("summary", {}, WORDS.code[language]), listing);
}

export function demoSection(
  demo: Demo,
  player: HTMLElement,
  language: Language,
  heading: "h1" | "h2" | "h3",
): HTMLElement {
  const alone = heading === "h1";
  const link = !alone && h("a", {}, WORDS.ownPage[language]);
  return h(
    "section",
    { id: demo.name, class: "demo" },
    h("div", { class: "title" }, h(heading, {}, demo.title[language]), link),
    h("p", {}, demo.summary[language]),
    player,
    code(demo, language, alone),
  );
}

function grouped(demos: readonly Demo[]): [Group, Demo[]][] {
  const groups = (Object.keys(GROUPS) as Group[]).map((group): [Group, Demo[]] => [
    group,
    demos.filter((demo) => demo.group === group),
  ]);
  return groups.filter(([, members]) => members.length > 0);
}

export function contents(demos: readonly Demo[], language: Language, hrefOf: (demo: Demo) => string): HTMLElement {
  const lists = grouped(demos).map(([group, members]) => {
    const links = members.map((demo) => h("li", {}, h("a", { href: hrefOf(demo) }, demo.title[language])));
    return h("div", {}, h("p", {}, GROUPS[group][language]), h("ul", {}, ...links));
  });
  return h("nav", { class: "contents", id: "contents", "aria-label": WORDS.contents[language] }, ...lists);
}

/** The three main demos, the table of contents, and then the rest. */
export function allSections(
  demos: readonly Demo[],
  language: Language,
  playerOf: (demo: Demo) => HTMLElement,
): HTMLElement[] {
  const intro = h("div", { class: "intro" }, h("h1", {}, WORDS.headline[language]), h("p", {}, WORDS.lead[language]));
  const groups = grouped(demos).flatMap(([group, members]) => {
    const sections = members.map((demo) => demoSection(demo, playerOf(demo), language, group === "main" ? "h2" : "h3"));
    if (group === "main") return [...sections, contents(demos, language, (demo) => `#${demo.name}`)];
    return [h("h2", { class: "group" }, GROUPS[group][language]), ...sections];
  });
  return [intro, ...groups];
}
