// The controls that the demos of trees have in common.

import { choice, TERMS, toggle } from "../../player/index.ts";

export const treeControls = {
  phase: choice(
    { en: "Phase", tr: "Aşama" },
    { query: { en: "Query", tr: "Sorgu" }, build: { en: "Build", tr: "Kurulum" } },
    { live: true },
  ),
  tree: toggle(TERMS.tree, { live: true }),
};
