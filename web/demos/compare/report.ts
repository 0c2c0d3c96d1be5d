// The numbers and the sentence round the picture. The sentence speaks only of the rows that the table shows.

import { type Count, type Report, TERMS } from "../../player/index.ts";
import { type Comparison, totalMs, totalTests } from "./comparison.ts";
import { type CompareStage, rowsShown } from "./controls.ts";
import type { Success } from "./files/read.ts";
import type { Picture } from "./viewer.ts";
import { FINDINGS, ITEM_NAMES, LEGEND, STRUCTURE_NAMES, WORDS } from "./words.ts";
import { STRUCTURES, type StructureName } from "./work/structures.ts";

/** Times closer than this change places from run to run. */
const LEVEL = 1.25;
/** The least ratio that is worth a lesson. */
const CLEAR = 2;

const namesOf = ({ say }: CompareStage, rows: { name: StructureName }[]) =>
  rows.map(({ name }) => say(STRUCTURE_NAMES[name])).join(", ");
const times = (stage: CompareStage, ratio: number) => ({ ratio: stage.number(ratio, ratio < 10 ? 1 : 0) });

function onTests(stage: CompareStage, comparison: Comparison, rows: StructureName[]): string {
  const { plan, results } = comparison;
  const ranked = comparison.ranked(rows, totalTests);
  if (ranked.length === 0) return stage.say(FINDINGS.heaped);
  const tests = (name: StructureName) => totalTests(results.get(name)) ?? Number.NaN;
  const crowding = tests("grid") / tests("quadtree");
  if (plan?.clustered && crowding >= CLEAR) return stage.say(FINDINGS.clusters, times(stage, crowding));
  const fewest = ranked.filter(({ value }) => value === ranked[0].value);
  return stage.say(FINDINGS.fewest, { names: namesOf(stage, fewest) });
}

function onTimes(stage: CompareStage, comparison: Comparison, rows: StructureName[]): string[] {
  const ranked = comparison.ranked(rows, totalMs);
  if (ranked.length === 0) return [];
  const best = ranked.filter(({ value }) => value <= LEVEL * ranked[0].value);
  const ratio = (totalMs(comparison.results.get("brute-force")) ?? Infinity) / ranked[0].value;
  const { quickest, level, bruteEnough, bruteClose, bruteSlow, bruteSkipped } = FINDINGS;
  const brute = ratio <= LEVEL ? bruteEnough : ratio < 3 ? bruteClose : ratio < Infinity ? bruteSlow : bruteSkipped;
  return [
    stage.say(best.length > 1 ? level : quickest, { names: namesOf(stage, best) }),
    comparison.failures.has("brute-force") ? "" : stage.say(brute, times(stage, ratio)),
  ];
}

export function sentence(stage: CompareStage, comparison: Comparison): string {
  const { state, waiting, results } = comparison;
  const rows = rowsShown(stage);
  const timed = !rows.some((name) => waiting.includes(name));
  const counted = timed || rows.every((name) => results.has(name));
  const cancelled = state === "cancelled" && stage.say(FINDINGS.cancelled, { left: waiting.length });
  const findings =
    comparison.agrees(...STRUCTURES) === false
      ? [stage.say(FINDINGS.disagree)]
      : [
          counted && comparison.agrees(...rows) && stage.say(FINDINGS.agree),
          counted && onTests(stage, comparison, rows),
          ...(timed ? onTimes(stage, comparison, rows) : []),
        ];
  return [cancelled, ...findings].filter(Boolean).join(" ") || stage.say(FINDINGS.starting);
}

/** With no comparison, as before a file is opened, every field is there and says that nothing is known. */
export function readoutOf(comparison?: Comparison, picture?: Picture) {
  const results = [...(comparison?.results ?? [])];
  return {
    items: comparison?.count ?? 0,
    pairs: comparison?.pairs ?? null,
    agree: comparison?.agrees(...STRUCTURES) ?? null,
    pairTests: Object.fromEntries(results.map(([name, { pairs }]) => [name, pairs?.tests ?? null])),
    skipped: comparison?.skipped ?? [],
    fastest: comparison?.ranked(STRUCTURES, totalMs)[0]?.name ?? null,
    tested: picture?.search?.stats.itemsTested ?? null,
    found: picture?.search?.count ?? null,
  };
}

export function report(
  stage: CompareStage,
  comparison: Comparison,
  picture: Picture,
  outliers: number,
  file?: Success,
): Report {
  const readout = readoutOf(comparison, picture);
  const { items, pairs, tested, found } = readout;
  const { search, outline, shapes, stride } = picture;
  const details: Count[] = [{ label: TERMS.nodesEntered, value: search?.stats.nodesEntered ?? "–" }];
  // A file that is one long line has no line worth naming.
  if (file?.lines && search && file.lines[0] !== file.lines.at(-1)) {
    details.push({ label: WORDS.nearest, value: stage.say(WORDS.line, { line: String(file.lines[search.nearest]) }) });
  }
  if (outliers > 0) details.push({ label: WORDS.outliers, value: outliers });
  const nodes = outline?.hasMore ? [LEGEND.largerNode] : outline?.levels.length ? [LEGEND.node] : [];
  return {
    readout,
    counts: [
      { label: ITEM_NAMES[stride], value: items },
      { label: WORDS.pairs, value: pairs ?? "–" },
      { label: WORDS.tested, value: tested ?? "–", color: "amber" },
      { label: WORDS.found, value: found ?? "–", color: "green" },
    ],
    details,
    legend: [
      ...nodes,
      ...(shapes?.isCrowded ? [LEGEND.dot] : []),
      ...(search?.leaves.length ? [LEGEND.entered] : []),
      ...(stride === 3 ? [LEGEND.testedCircle, LEGEND.foundCircle] : [LEGEND.tested, LEGEND.found]),
    ],
    sentence: sentence(stage, comparison),
    question: stage.say(WORDS.question, { items }),
  };
}
