// The numbers and the sentence round the picture.

import { countOf, type Items } from "../files/items.ts";
import { type Count, type Report, TERMS } from "../player/index.ts";
import type { Comparison } from "./comparison.ts";
import type { CompareStage } from "./controls.ts";
import { queryLegend } from "./drawing.ts";
import { type Verdict, verdictOn } from "./verdict.ts";
import { ADVICE, LEGEND, STRUCTURE_NAMES, WORDS } from "./words.ts";
import type { Outline } from "./work/outline.ts";
import type { Probe } from "./work/workbench.ts";

export interface Situation {
  items: Items;
  /** The line of each item, if they are from a file. */
  lines: Uint32Array | undefined;
  /** How many the unzoomed picture leaves out. */
  outliers: number;
  comparison: Comparison;
  outline: Outline | undefined;
  probe: Probe | undefined;
}

function agreement(stage: CompareStage, { state }: Comparison, { agree, pairs, counters }: Verdict): string {
  if (agree === false) return stage.say(WORDS.disagree);
  if (pairs !== null && counters > 1) return stage.say(WORDS.agree, { counters, pairs });
  if (state !== "done") return stage.say(state === "running" ? WORDS.starting : WORDS.cancelled);
  return pairs === null ? stage.say(WORDS.uncounted) : stage.say(WORDS.countedOnce, { pairs });
}

function sentence(stage: CompareStage, comparison: Comparison, verdict: Verdict): string {
  const { plan, state } = comparison;
  const { fastest } = verdict;
  const winner = state === "done" && fastest && stage.say(WORDS.fastest, { name: STRUCTURE_NAMES[fastest] });
  return [agreement(stage, comparison, verdict), winner, plan && stage.say(ADVICE[plan.character])]
    .filter(Boolean)
    .join(" ");
}

function details(stage: CompareStage, { items, lines, outliers, probe }: Situation): Count[] {
  const counts: Count[] = [
    { label: WORDS.bruteForceWould, value: countOf(items) },
    { label: TERMS.nodesEntered, value: probe?.stats.nodesEntered ?? "…" },
  ];
  // A file that is one long line has no line worth naming.
  if (lines && probe && lines[0] !== lines.at(-1)) {
    counts.push({ label: WORDS.nearest, value: stage.say(WORDS.line, { line: String(lines[probe.nearest]) }) });
  }
  if (outliers > 0) counts.push({ label: WORDS.outliers, value: outliers });
  return counts;
}

export function report(stage: CompareStage, situation: Situation): Report {
  const { items, comparison, outline, probe } = situation;
  const verdict = verdictOn(comparison.results);
  const { pairs, agree, fastest, skipped } = verdict;
  const pairTests = Object.fromEntries(
    [...comparison.results].map(([name, result]) => [name, result.pairs?.tests ?? null]),
  );
  const [tested, found] = [probe?.stats.itemsTested ?? null, probe?.found ?? null];
  const node = outline?.hasSmaller ? [LEGEND.largerNode] : outline?.frames.length ? [LEGEND.node] : [];
  return {
    readout: { items: countOf(items), pairs, agree, pairTests, skipped, fastest, tested, found },
    counts: [
      { label: items.stride === 2 ? WORDS.points : WORDS.boxes, value: countOf(items) },
      { label: WORDS.pairs, value: pairs ?? (comparison.state === "running" ? "…" : "–") },
      { label: WORDS.tested, value: tested ?? "…", color: "amber" },
      { label: WORDS.found, value: found ?? "…", color: "green" },
    ],
    details: details(stage, situation),
    legend: [...node, ...queryLegend(items)],
    sentence: sentence(stage, comparison, verdict),
    question: stage.say(WORDS.question, { items: countOf(items) }),
  };
}

export function emptyReport(stage: CompareStage): Report {
  return {
    readout: {
      items: 0,
      pairs: null,
      agree: null,
      pairTests: {},
      skipped: [],
      fastest: null,
      tested: null,
      found: null,
    },
    counts: [],
    sentence: stage.say(WORDS.formats),
  };
}
