// An example is a plain module with no DOM, which a programmer can copy, and a view that lets the player run it.

import { type Controls, type Demo, defineDemo } from "../player/index.ts";

export interface Example extends Demo {
  sources: Excerpts;
}

type Own = "name" | "title" | "summary" | "description" | "hint" | "controls" | "main" | "start";

/** Only the page has the examples, so a tag would not work in a deck. They have no presets or fold, and a thumbnail no buttons. */
const css =
  '[name="copy-tag"], [name="more"], .row.presets, :host(:not([data-page])) .transport { display: none !important; }';

export function defineExample<C extends Controls>(sources: Excerpts, own: Pick<Demo<C>, Own>): Example {
  const reference = { about: "", attributes: {} as Record<keyof C, string>, scenes: {}, readout: {} };
  const scenes = { main: { label: own.title } };
  return { ...defineDemo({ ...own, group: "examples", snippet: "", reference, scenes, presets: [], css }), sources };
}
