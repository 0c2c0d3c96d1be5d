// All the demos, by group.

import type { Demo, Group } from "../../player/demo.ts";
import type { Attributes } from "../../player/state/config.ts";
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

const thumbnails = new Map<Demo, HTMLElement>();

/** The demo itself, held still. It starts only as it comes near the screen. */
function thumbnailOf(demo: Demo, appearance: Attributes): HTMLElement {
  const slot = thumbnails.get(demo) ?? h("div", { class: "thumbnail", inert: "" });
  thumbnails.set(demo, slot);
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((one) => one.isIntersecting)) return;
      observer.disconnect();
      if (!slot.firstChild) slot.append(h("spacepart-demo", { name: demo.name, controls: "picture", paused: "" }));
      for (const [name, text] of Object.entries(appearance)) slot.firstElementChild?.setAttribute(name, text);
    },
    { rootMargin: "100px" },
  );
  observer.observe(slot);
  return slot;
}

export function gallery(language: Language, appearance: Attributes): HTMLElement[] {
  const card = (demo: Demo) =>
    h("li", {}, h("a", { href: `#${demo.name}` }, thumbnailOf(demo, appearance), demo.title[language]));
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
