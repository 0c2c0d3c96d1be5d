// The controls that several demos have in common.

import { type Action, choice, type Stage, TERMS, type Text, toggle } from "../player/index.ts";

/** For the demos that switch between a grid and brute force. */
export const method = choice(
  { en: "Method", tr: "Yöntem" },
  { grid: { en: "Grid", tr: "Izgara" }, brute: { en: "Brute force", tr: "Kaba kuvvet" } },
  { live: true },
);

export const treeControls = {
  phase: {
    ...choice(
      { en: "Phase", tr: "İşlem" },
      { query: { en: "Query", tr: "Sorgu" }, build: { en: "Build", tr: "Kurma" } },
      { live: true },
    ),
    hasOwnSteps: true,
  },
  tree: toggle(TERMS.tree, { live: true }),
};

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
