// What the table of results says, on screen and as CSV.

import Papa from "papaparse";
import type { Text } from "../../../player/index.ts";
import { hasDecimalComma } from "../../../player/words.ts";
import { type Comparison, totalMs, totalTests } from "../comparison.ts";
import { type CompareStage, rowsShown } from "../controls.ts";
import { STRUCTURE_NAMES, TABLE, WORDS } from "../words.ts";
import type { Measurement } from "../work/measure.ts";
import { SEARCHES, STRUCTURES, type StructureName } from "../work/structures.ts";

interface Column {
  label: Text;
  kind: "count" | "time";
  value(result?: Measurement): number | undefined;
}

const SHORT: Column[] = [
  { label: TABLE.tests, kind: "count", value: totalTests },
  { label: TABLE.time, kind: "time", value: totalMs },
];

const FULL: Column[] = [
  { label: TABLE.pairTests, kind: "count", value: (result) => result?.pairs?.tests },
  { label: TABLE.searchTests, kind: "count", value: (result) => result?.searches?.tests },
  { label: TABLE.totalTests, kind: "count", value: totalTests },
  { label: TABLE.buildMs, kind: "time", value: (result) => result?.buildMs },
  { label: TABLE.pairsMs, kind: "time", value: (result) => result?.pairs?.ms },
  { label: TABLE.searchesMs, kind: "time", value: (result) => result?.searches?.ms },
  { label: TABLE.totalMs, kind: "time", value: totalMs },
];

export interface Cell {
  /** Empty while it is being measured. */
  text: string;
  kind?: Column["kind"];
  /** For a total: its share of the column's largest. */
  bar?: number;
}

export function tableOf(stage: CompareStage, comparison: Comparison) {
  const { say, settings, language } = stage;
  const { results, failures, waiting, state, hasWorker } = comparison;
  const [names, columns, asking] = [rowsShown(stage), settings.full ? FULL : SHORT, stage.guess === "asking"];
  // A fixed number of decimals lines a column up.
  const digits = comparison.count < 20_000 ? 2 : 1;
  const ms = new Intl.NumberFormat(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });

  function cell(name: StructureName, { kind, value }: Column): Cell {
    const number = value(results.get(name));
    if (asking) return { kind, text: "?" };
    if (number === undefined) {
      if (waiting.includes(name)) return { kind, text: state === "running" ? "" : "–" };
      return { kind, text: failures.has(name) ? "–" : say(TABLE.skipped) };
    }
    const text = kind === "time" ? ms.format(number) : stage.number(number);
    const largest = Math.max(...names.map((one) => value(results.get(one)) ?? 0));
    return value === totalTests || value === totalMs ? { kind, text, bar: number / largest } : { kind, text };
  }

  function agreement(name: StructureName): Cell {
    const agrees = comparison.agrees(name);
    return { text: asking ? "?" : agrees === null ? "–" : agrees ? "✓" : "✗" };
  }

  const skipped = names.filter((name) => comparison.skipped.includes(name)).map((name) => say(STRUCTURE_NAMES[name]));
  const notes = [
    say(TABLE.method, { searches: SEARCHES }),
    skipped.length > 0 && !asking && say(TABLE.skippedNote, { names: skipped.join(", ") }),
    skipped.length > 0 && !hasWorker && say(TABLE.noWorker),
    ...[...failures].map(([name, reason]) => `${say(STRUCTURE_NAMES[name])}: ${reason}`),
  ];
  const headings: Cell[] = columns.map(({ label, kind }) => ({ text: say(label), kind }));
  return {
    headings: settings.full ? [...headings, { text: say(TABLE.agrees) }] : headings,
    rows: names.map((name) => ({
      name,
      cells: [...columns.map((column) => cell(name, column)), ...(settings.full ? [agreement(name)] : [])],
    })),
    note: notes.filter(Boolean).join(" "),
    timed: !names.some((name) => waiting.includes(name)),
  };
}

/**
 * Every structure, as that language's spreadsheets expect it: in Turkish they would take 1.234 for a thousand and more.
 * The byte order mark tells them that it is UTF-8, and text that could run as a formula gets a leading quote.
 */
export function csvOf({ say, language }: CompareStage, comparison: Comparison): string {
  const [delimiter, mark] = hasDecimalComma(language) ? [";", ","] : [",", "."];
  const written = (value?: number) => (value === undefined ? "" : String(Number(value.toFixed(4))).replace(".", mark));
  const headings = [WORDS.structure, ...FULL.map(({ label }) => label), TABLE.agrees, TABLE.pairsFound, TABLE.note];
  const rows = STRUCTURES.map((name) => {
    const [result, agrees] = [comparison.results.get(name), comparison.agrees(name)];
    const gap = result?.buildMs === undefined ? TABLE.untimed : totalMs(result) === undefined && TABLE.tooSlow;
    return [
      say(STRUCTURE_NAMES[name]),
      ...FULL.map(({ value }) => written(value(result))),
      agrees === null ? "" : say(agrees ? TABLE.yes : TABLE.no),
      written(result?.pairs?.found),
      comparison.failures.get(name) ?? (gap ? say(gap) : ""),
    ];
  });
  const escapeFormulae = /^\s*[=+\-@\t\r]/;
  return `\ufeff${Papa.unparse([headings.map((label) => say(label)), ...rows], { delimiter, escapeFormulae })}\r\n`;
}
