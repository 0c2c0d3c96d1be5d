// CSV, TSV and their relatives. Papa Parse splits the fields; this finds the delimiter, the header and the lines.

import Papa from "papaparse";
import { commonest, filledWidth, findHeader, layoutByName, looksLikeData } from "./columns.ts";
import { isNumeric } from "./numbers.ts";
import { checkRowCount, type Fault } from "./problems.ts";
import { isBlank, lineCounter, MOST_COLUMNS, SAMPLE_ROWS, type Table } from "./table.ts";

const DELIMITERS = ["\t", ";", "|", ",", " "];
const HEAD_CHARACTERS = 200_000;
const [QUOTE, LINE_BREAK] = [34, 10];
const TOTAL = /^\s*((grand |sub)?totals?|sum|average|(genel )?toplam|ortalama):?\s*$/i;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

interface Entry {
  cells: string[];
  offset: number;
  broken: boolean;
}

/** Counts in one quick pass, so that a file over the limit is refused before any of it is parsed. */
function countRows(text: string): number {
  let [rows, quoted, hasDigit] = [0, false, false];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) quoted = !quoted;
    else if (code === LINE_BREAK && !quoted) hasDigit = false;
    else if (isDigit(code) && !hasDigit) [rows, hasDigit] = [rows + 1, true];
  }
  return rows;
}

/** Visits the rows that are not empty. */
function eachEntry(text: string, delimiter: string, visit: (entry: Entry) => void, base = 0): void {
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data: cells, errors, meta }) {
      const [offset, broken] = [base + start, errors.length > 0];
      const lines = broken ? text.slice(start, meta.cursor).split("\n") : [];
      start = meta.cursor;
      if (lines.length > 1) eachLine(lines, delimiter, visit, offset);
      else if (broken || !cells.every(isBlank)) visit({ cells, offset, broken });
    },
  });
}

/** A stray quote swallows the lines after it, so those are read again one by one. */
function eachLine(lines: string[], delimiter: string, visit: (entry: Entry) => void, base: number): void {
  let offset = base;
  for (const line of lines) {
    eachEntry(line, delimiter, visit, offset);
    offset += line.length + 1;
  }
}

/** Columns lined up with spaces, and spaces before a quote, are made regular. No line moves. */
function tidied(text: string, delimiter: string): string {
  if (delimiter === " ") return text.replace(/[ \t]+/g, " ").replace(/^ ?(# )?/gm, "");
  return text.replace(new RegExp(`([${delimiter}]) +(?="[^"\\n${delimiter}])`, "g"), "$1");
}

function firstEntries(text: string, delimiter: string): Entry[] {
  const head =
    text.length > HEAD_CHARACTERS
      ? text.slice(0, text.lastIndexOf("\n", HEAD_CHARACTERS) + 1 || HEAD_CHARACTERS)
      : text;
  const entries: Entry[] = [];
  eachEntry(tidied(head, delimiter), delimiter, (entry) => {
    if (entries.length < SAMPLE_ROWS) entries.push({ ...entry, cells: entry.cells.slice(0, MOST_COLUMNS) });
  });
  return entries;
}

/** The right delimiter lays bare known names, and leaves the most cells that are numbers. */
function merit(entries: Entry[]): number {
  const rows = entries.map(({ cells }) => cells);
  const shares = rows.filter(looksLikeData).map((row) => row.filter(isNumeric).length / filledWidth(row));
  const header = rows[findHeader(rows)];
  const fitsHeader = header && rows.some((row) => row !== header && row.length >= filledWidth(header));
  const names = header && layoutByName(header) ? (fitsHeader ? 2 : 0.01) : header ? 0.001 : 0;
  return names + shares.reduce((sum, share) => sum + share, 0) / Math.max(1, rows.length);
}

function findDelimiter(text: string): { delimiter: string; entries: Entry[] } {
  const tried = DELIMITERS.map((delimiter) => {
    const entries = firstEntries(text, delimiter);
    // Spaces also part the words of a name or a title, so they must win clearly.
    return { delimiter, entries, merit: merit(entries) * (delimiter === " " ? 0.75 : 1) };
  });
  return tried.reduce((best, one) => (one.merit > best.merit ? one : best));
}

function startOfLastRow(text: string): number {
  let at = text.length - 1;
  while (at > 0 && !isDigit(text.charCodeAt(at))) at--;
  return text.lastIndexOf("\n", at) + 1;
}

export function delimitedTable(given: string): Table {
  // Excel's own line that names the delimiter.
  const stripped = given.replace(/^"?sep=."?(?=\n)/i, "");
  const { delimiter, entries } = findDelimiter(stripped);

  const rows = entries.map(({ cells }) => cells);
  const headerAt = findHeader(rows);
  checkRowCount(countRows(stripped) - countRows(rows.slice(0, headerAt + 1).join("\n")));
  const text = tidied(stripped, delimiter);
  const lastRow = startOfLastRow(text);
  const sample = rows.slice(headerAt + 1);
  const header = rows[headerAt] ?? [];
  const usualWidth = commonest(sample.filter(looksLikeData).map((row) => row.length));
  const width = header.length || usualWidth;
  const headerOffset = entries[headerAt]?.offset ?? -1;

  function faultOf({ cells, broken, offset }: Entry): Fault | undefined {
    if (broken) return { reason: "brokenQuote" };
    if (offset === lastRow && TOTAL.test(cells.find((cell) => !isBlank(cell)) ?? "")) return { reason: "total" };
    // More fields than names means that a delimiter inside a value has shifted the rest.
    const found = filledWidth(cells);
    return found > width && width < MOST_COLUMNS ? { reason: "extraFields", facts: { found, width } } : undefined;
  }

  return {
    names: Array.from({ length: width }, (_, column) => header[column]?.trim() ?? ""),
    sample,
    titleLines: Math.max(0, headerAt),
    favorsPoint: delimiter === ",",
    each(columns, visit) {
      const lineAt = lineCounter(text);
      eachEntry(text, delimiter, (entry) => {
        const { cells, offset } = entry;
        if (offset > headerOffset)
          visit(faultOf(entry) ?? columns.map((column) => cells[column]), lineAt(offset), offset);
      });
    },
  };
}
