// From a file's bytes to points, circles or boxes. Nothing in this folder touches the DOM.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { findColumns, imageColumn, shapingLeftOut } from "./columns.ts";
import { delimitedTable } from "./delimited.ts";
import { flatLayout } from "./flat.ts";
import { boxOf, type Items, makeItems, type Stride } from "./items.ts";
import { asJson, jsonTables } from "./json.ts";
import type { DecimalMark } from "./numbers.ts";
import { refuseOtherFormats } from "./other-formats.ts";
import { MOST_BYTES, type Problem, placeName, type Question, quoted, Refusal, type Unit } from "./problems.ts";
import { type Doubt, Gathering, type Rejection } from "./rows.ts";
import { type Finding, isBlank, type Layout, ROLES, type Table } from "./table.ts";

/** What the user has decided. The rest is found from the file. */
export interface Choices {
  /** A position in `Account.lists`. */
  list?: number | undefined;
  layout?: Layout | undefined;
  /** The list and the columns are right, though others were possible. */
  confirmed?: boolean;
  decimal?: DecimalMark | undefined;
}

/** How the file was understood. */
export interface Account {
  names: string[];
  /** A value from each column. */
  examples: string[];
  layout: Layout;
  /** The columns were picked by their contents, as no name was known. */
  guessed: boolean;
  /** Why nothing is opened until the user confirms. */
  question?: Question | undefined;
  /** Columns that would change the items' outlines, and are not used. */
  leftOut: number[];
  /** The column that says which of several images a row is from. */
  imageColumn: number | undefined;
  titleLines: number;
  hasRowNames: boolean;
  /** The file is a flat list of numbers. */
  isFlat: boolean;
  /** The lists of a JSON file that could be its rows, and the one that is. */
  lists: NonNullable<Table["list"]>[];
  list: number;
  /** What the numbers called lines count. */
  unit: Unit;
  doubt?: Doubt | undefined;
  /** What settled the doubt: the user's choice, or the file's other numbers. */
  decimal?: DecimalMark | undefined;
  rejectedLines: Uint32Array;
  rejections: Rejection[];
  /** The lines of the geometries that lie on both sides of the 180th meridian. */
  cutLines: number[];
}

export interface Success {
  account: Account;
  items: Items;
  /** The line of each item, if they have lines. */
  lines: Uint32Array | undefined;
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

interface Candidate extends Finding {
  table: Table;
}

/** The tables that have coordinates, the likeliest first. */
function candidatesIn(text: string): Candidate[] {
  const json = asJson(text);
  const tables = json ? jsonTables(json) : [delimitedTable(text)];
  const candidates = tables.flatMap((table) => {
    const finding = table.flat?.finding ?? findColumns(table);
    return finding ? { ...finding, table } : [];
  });
  // A column such as boxes.0.x is only the first of each row's own list.
  const isWeak = ({ guessed, table, layout }: Candidate) => guessed || /\.\d+\./.test(table.names[layout.columns[0]]);
  if (candidates.length > 0) return candidates.sort((a, b) => Number(isWeak(a)) - Number(isWeak(b)));
  if (tables[0].list?.size === 0) throw new Refusal("noRows");
  const names = tables[0].names.filter(Boolean).slice(0, 8).map(quoted).join(", ");
  throw names ? new Refusal("noColumnsAmong", { names }) : new Refusal("noColumns");
}

/** A list with known names needs no question beside shorter ones with none. */
function hasRival([first, ...others]: Candidate[]): boolean {
  const sizeOf = ({ table }: Candidate) => table.list?.size ?? 0;
  const rivals = others.filter((other) => first.guessed || !other.guessed || sizeOf(other) > sizeOf(first));
  const hasValues = ({ table }: Candidate) => table.sample.some((row) => !row.every(isBlank));
  return rivals.some(hasValues) && !first.table.list?.holdsAll;
}

function questionFor(candidates: Candidate[], { confirmed, list, layout }: Choices): Question | undefined {
  if (confirmed) return undefined;
  if (list === undefined && hasRival(candidates)) return { kind: "lists" };
  const { table, question } = candidates[list ?? 0];
  // For a flat list, the choice of a shape is the whole answer.
  if (table.flat && layout) return undefined;
  return table.rowNames === "likely" ? { kind: "rowNames" } : question;
}

/** Only a square's width and height can share a column. */
function repeatsColumn({ shape, columns }: Layout): boolean {
  const distinct = shape.endsWith("size") && columns[2] === columns[3] ? columns.slice(0, 3) : columns;
  return new Set(distinct).size < distinct.length;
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

/** Geometries are points if none has a size. */
function itemsOf({ shape }: Layout, numbers: number[]): Items {
  const coordinates = new Float64Array(numbers);
  if (shape !== "geometry") return makeItems(ROLES[shape].length as Stride, coordinates);
  if (coordinates.some((value, at) => at % 4 >= 2 && value !== coordinates[at - 2])) return makeItems(4, coordinates);
  const corners = coordinates.filter((_, at) => at % 4 < 2);
  return makeItems(2, corners);
}

/** Maps cut a shape at the 180th meridian, which leaves its parts at both ends of the world. */
function cutAtMeridian({ shape, axes }: Layout, items: Items, lines: number[]): number[] {
  const { minX, minY, maxX, maxY } = items.bounds;
  const isGlobe = axes !== "down" && Math.max(-minX, maxX) < 181 && Math.max(-minY, maxY) < 91;
  if (shape !== "geometry" || !isGlobe) return [];
  return lines.filter((_, id) => boxOf(items, id).minX < -170 && boxOf(items, id).maxX > 170);
}

function readText(text: string, choices: Choices, progress?: (done: number) => void): Reading {
  const candidates = candidatesIn(text);
  const list = choices.list ?? 0;
  const { table: whole, guessed, layout: found } = candidates[list];
  const layout = whole.flat ? flatLayout(choices.layout ?? found) : (choices.layout ?? found);
  const table = whole.flat?.grouped(layout.columns.length) ?? whole;
  const exampleOf = (column: number) => table.sample.find((row) => !isBlank(row[column]))?.[column] ?? "";
  const account: Account = {
    names: table.names.map(quoted),
    examples: table.names.map((_, column) => quoted(exampleOf(column))),
    layout,
    guessed: guessed && !choices.layout && !choices.confirmed,
    question: questionFor(candidates, choices),
    leftOut: shapingLeftOut(table, layout),
    imageColumn: imageColumn(table),
    titleLines: table.titleLines,
    hasRowNames: table.rowNames !== undefined,
    isFlat: whole.flat !== undefined,
    lists: candidates.flatMap(({ table }) => table.list ?? []),
    list,
    unit: table.unit,
    rejectedLines: new Uint32Array(),
    rejections: [],
    cutLines: [],
  };
  if (account.question) return { account, problem: { code: "unconfirmed" } };
  if (repeatsColumn(layout)) return { account, problem: { code: "repeatedColumn" } };

  const tried = choices.decimal ?? ".";
  let rows = new Gathering(table, layout, tried, progress);
  const { decimal, doubt } = settle(rows, table.favorsPoint, choices.decimal);
  if (rows.doubts.size > 0 && decimal && decimal !== tried) rows = new Gathering(table, layout, decimal, progress);
  const { rejections, rejectedLines, coordinates, lines } = rows;
  Object.assign(account, { doubt, decimal, rejections, rejectedLines: Uint32Array.from(rejectedLines) });

  if (doubt && !decimal) {
    const facts = { text: doubt.text, place: placeName(table.unit, doubt.line) };
    return { account, problem: { code: "ambiguous", facts } };
  }
  if (lines.length + rejectedLines.length === 0) throw new Refusal("noRows");
  if (lines.length === 0) return { account, problem: { code: "noUsableRows" } };
  const items = itemsOf(layout, coordinates);
  account.cutLines = cutAtMeridian(layout, items, lines);
  return { account, items, lines: table.unit === "line" ? new Uint32Array(lines) : undefined };
}

/** `progress` gets the part that is done, from 0 to 1. */
export function readBytes(bytes: Uint8Array, choices: Choices = {}, progress?: (done: number) => void): Reading {
  const problem = sizeProblem(bytes.length);
  if (problem) return { problem };
  try {
    // The Encoding Standard's "decode". A Windows code page loses its own letters here, but no digit.
    const text = legacyHookDecode(bytes, "utf-8");
    refuseOtherFormats(bytes, text);
    if (isBlank(text)) throw new Refusal("empty");
    return readText(text.replace(/\r\r?\n|\r/g, "\n"), choices, progress);
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}
