// The controls that the demos of trees have in common.

import { choice, TERMS, toggle } from "../player/index.ts";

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
