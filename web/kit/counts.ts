// The counts that several demos report: a structure's work beside brute force's, and a tree's size.

import { BruteForce, type Index, type Stats } from "../lib/index.ts";
import { type Count, type Stage, TERMS, type Text } from "../player/index.ts";

/** What brute force tests for a query that `ask` loads and runs. */
export function testsByBruteForce(ask: (index: Index) => unknown): number {
  using index = new BruteForce();
  ask(index);
  return index.stats.itemsTested;
}

/** In a tree, reaching a node is a box test too. */
export const nodeAndItemTests = (stats: Stats): number => stats.nodesEntered + stats.nodesPruned + stats.itemsTested;

const TIMES = { en: "{ratio}×", tr: "{ratio} kat" };

export function besideBruteForce(stage: Pick<Stage, "say">, label: Text, tests: number, brute: number): Count[] {
  const ratio = brute / tests;
  const saving = { label: TERMS.fewer, value: stage.say(TIMES, { ratio: Number(ratio.toFixed(ratio < 10 ? 1 : 0)) }) };
  // "1× fewer" would claim a saving where there is none, and no tests at all have no ratio.
  return [
    { label, value: tests, color: "blue" },
    { label: TERMS.bruteForce, value: brute },
    ...(tests === 0 || ratio < 1.05 ? [] : [saving]),
  ];
}

const SHAPE_WORDS = {
  nodes: { en: "{|node|nodes}", tr: "düğüm" },
  leaves: { en: "{|leaf|leaves}", tr: "yaprak" },
  depth: { en: "{|level|levels} below the root", tr: "düzey (kök hariç)" },
};

/** A tree's size, as the counts of a report. */
export function shapeCounts(nodes: readonly { leaf: boolean; depth: number }[]) {
  return [
    { label: SHAPE_WORDS.nodes, value: nodes.length },
    { label: SHAPE_WORDS.leaves, value: nodes.filter((node) => node.leaf).length },
    { label: SHAPE_WORDS.depth, value: nodes.reduce((deepest, node) => Math.max(deepest, node.depth), 0) },
  ];
}
