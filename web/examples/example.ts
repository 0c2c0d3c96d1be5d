// An example is a plain module with no DOM, which a programmer can copy, and a view that lets the player run it.

import { type Action, type Demo, defineDemo, type Stage, type Text } from "../player/index.ts";
import type { Controls } from "../player/state/controls.ts";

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

const BUTTONS = {
  left: { label: { en: "Left", tr: "Sol" }, keys: ["ArrowLeft", "a"] },
  right: { label: { en: "Right", tr: "Sağ" }, keys: ["ArrowRight", "d"] },
  up: { label: { en: "Up", tr: "Yukarı" }, keys: ["ArrowUp", "w"] },
  down: { label: { en: "Down", tr: "Aşağı" }, keys: ["ArrowDown", "s"] },
  jump: { label: { en: "Jump", tr: "Zıpla" }, keys: ["ArrowUp", "w", " "] },
} satisfies Record<string, { label: Text; keys: string[] }>;

/** Each plays its name with 1 as it goes down, and with 0 as it comes up. */
export const heldButtons = (stage: Pick<Stage, "play">, ...names: (keyof typeof BUTTONS)[]): Action[] =>
  names.map((name) => ({ ...BUTTONS[name], run: () => stage.play(name, 1), release: () => stage.play(name, 0) }));
