// The buttons of a game.

import type { Action, Stage } from "./demo.ts";
import type { Text } from "./words.ts";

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
