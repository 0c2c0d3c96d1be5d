// From a file's bytes to points or boxes. Nothing in this folder touches the DOM.

import { layoutByContent, layoutByName } from "./columns.ts";
import { decode } from "./decode.ts";
import { delimitedTable } from "./delimited.ts";
import { type Items, makeItems } from "./items.ts";
import { asJson, jsonTable } from "./json.ts";
import type { DecimalMark } from "./numbers.ts";
import { MOST_BYTES, type Problem, Refusal, shortened } from "./problems.ts";
import { type Doubt, Gathering, type Rejection } from "./rows.ts";
import type { Layout, Table } from "./table.ts";

/** What the user has decided. The rest is found from the file. */
export interface Choices {
  layout?: Layout | undefined;
  decimal?: DecimalMark | undefined;
}

/** How the file was understood. */
export interface Account {
  names: string[];
  layout: Layout;
  /** The columns were picked by their contents, as no name was known. */
  guessed: boolean;
  titleLines: number;
  list: string | undefined;
  doubt: Doubt | undefined;
  /** What settled the doubt: the user's choice, or the file's other numbers. */
  decimal: DecimalMark | undefined;
  rejectedLines: Uint32Array;
  rejections: Rejection[];
}

export interface Success {
  account: Account;
  items: Items;
  /** The line of each item. */
  lines: Uint32Array;
}

/** It has an account if other choices might help. */
export interface Failure {
  problem: Problem;
  account?: Account;
}

export type Reading = Success | Failure;

export function sizeProblem(bytes: number): Problem | undefined {
  return bytes > MOST_BYTES
    ? { code: "tooLarge", facts: { size: Math.ceil(bytes / 2 ** 20), limit: MOST_BYTES / 2 ** 20 } }
    : undefined;
}

function chooseLayout(table: Table, chosen: Layout | undefined): Pick<Account, "layout" | "guessed"> {
  const known = chosen ?? table.layout ?? layoutByName(table.names);
  const layout = known ?? layoutByContent(table.names.length, table.sample);
  if (layout) return { layout, guessed: !known };
  const names = table.names.filter(Boolean).slice(0, 8).map(shortened).join(", ");
  throw names ? new Refusal("noColumnsAmong", { names }) : new Refusal("noColumns");
}

/** Leaves no doubt only where other numbers prove that the doubtful ones are plain decimals. */
function settle(
  { marks, doubts }: Gathering,
  favorsPoint: boolean,
  chosen?: DecimalMark,
): Pick<Account, "decimal" | "doubt"> {
  const possible = new Set<DecimalMark>(favorsPoint && doubts.has(".") ? [".", ...marks] : marks);
  const decimal = chosen ?? (possible.size === 1 ? [...possible][0] : undefined);
  const grouped = doubts.get(decimal === "," ? "." : ",");
  const isProven = !chosen && decimal && marks.has(decimal);
  return { decimal, doubt: grouped ?? (isProven ? undefined : [...doubts.values()][0]) };
}

function readTable(table: Table, choices: Choices, reached: (offset: number) => void): Reading {
  const { layout, guessed } = chooseLayout(table, choices.layout);
  const tried = choices.decimal ?? ".";
  let rows = new Gathering(table, layout, tried, reached);
  const { decimal, doubt } = settle(rows, table.favorsPoint, choices.decimal);
  if (rows.doubts.size > 0 && decimal && decimal !== tried) rows = new Gathering(table, layout, decimal, reached);

  const { names, titleLines, list } = table;
  const { rejections, coordinates, lines } = rows;
  const rejectedLines = Uint32Array.from(rows.rejectedLines);
  const account = {
    names: names.map(shortened),
    layout,
    guessed,
    titleLines,
    list,
    doubt,
    decimal,
    rejectedLines,
    rejections,
  };
  if (doubt && !decimal)
    return { account, problem: { code: "ambiguous", facts: { ...doubt, line: String(doubt.line) } } };
  if (lines.length + rejectedLines.length === 0) throw new Refusal("noRows");
  if (lines.length === 0) return { account, problem: { code: "noUsableRows" } };
  const items = makeItems(layout.shape === "points" ? 2 : 4, new Float64Array(coordinates));
  return { account, items, lines: new Uint32Array(lines) };
}

/** `progress` gets the part that is done, from 0 to 1. */
export function readBytes(bytes: Uint8Array, choices: Choices = {}, progress?: (done: number) => void): Reading {
  const problem = sizeProblem(bytes.length);
  if (problem) return { problem };
  try {
    const text = decode(bytes);
    const json = asJson(text);
    const table = json ? jsonTable(json) : delimitedTable(text);
    return readTable(table, choices, (offset) => progress?.(offset / text.length));
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}
