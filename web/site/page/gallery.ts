// All the demos, by group.

import type { Demo, Group } from "../../player/demo.ts";
import { h } from "../../player/ui/dom.ts";
import type { Language } from "../../player/words.ts";
import { sheetsLink } from "../sheets/page.ts";
import { GALLERY_DEMOS } from "./places.ts";
import { heading } from "./prose.ts";
import { GROUPS, WORDS } from "./words.ts";

const grouped = (Object.keys(GROUPS) as Group[]).map((group) => ({
  title: GROUPS[group],
  members: GALLERY_DEMOS.filter((demo) => demo.group === group),
}));

export function gallery(language: Language, thumbnailOf: (demo: Demo) => HTMLElement): HTMLElement[] {
  const card = (demo: Demo) => h("li", {}, h("a", { href: `#${demo.name}` }, thumbnailOf(demo), demo.title[language]));
  const groups = grouped.map(({ title, members }) =>
    h("div", {}, h("h2", { class: "group" }, title[language]), h("ul", { class: "cards" }, ...members.map(card))),
  );
  return [
    heading(WORDS.allDemos[language]),
    h("p", { class: "lead" }, WORDS.galleryLead[language]),
    sheetsLink(language),
    h("div", { class: "groups" }, ...groups),
  ];
}

/** The same in words alone, under a demo on its own page. */
export function demoList(language: Language, hrefOf: (demo: Demo) => string): HTMLElement {
  const lists = grouped.map(({ title, members }) => {
    const links = members.map((demo) => h("li", {}, h("a", { href: hrefOf(demo) }, demo.title[language])));
    return h("div", {}, h("p", {}, title[language]), h("ul", {}, ...links));
  });
  return h("nav", { class: "lists", id: "contents", "aria-label": WORDS.allDemos[language] }, ...lists);
}
