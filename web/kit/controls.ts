// The controls that several demos have in common.

import { choice, TERMS, toggle } from "../player/index.ts";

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
