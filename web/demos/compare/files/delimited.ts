// CSV, TSV and their relatives. Papa Parse splits the fields; this finds the table among the rows.

import Papa from "papaparse";
import { layoutByName } from "./columns.ts";
import { isGeometry, rejoinWkt, SRID } from "./geometry.ts";
import { commonest, filledWidth, findHeader, looksLikeData, rowNamesUnder } from "./header.ts";
import { checkRowCount, type Fault } from "./problems.ts";
import { isBlank, lineCounter, MOST_COLUMNS, SAMPLE_ROWS, type Table } from "./table.ts";

const HEAD_CHARACTERS = 200_000;
const TITLE_LINES = 30;
/** Commas and spaces also occur inside values, so they come last and lose a tie. */
const DELIMITERS = ["\t", ";", "|", ",", " "];
const [QUOTE, LINE_BREAK, ZERO, NINE] = [34, 10, 48, 57];
const TOTAL = /^\s*((grand |sub)?totals?|sum|average|(genel )?toplam|ortalama):?\s*$/i;
/** As R writes a row: its name in quotes, and numbers without. */
const QUOTED_THEN_BARE = /^("[^"]*".)+[^"]/;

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
    else if (code >= ZERO && code <= NINE && !hasDigit) [rows, hasDigit] = [rows + 1, true];
  }
  return rows;
}

/** Text pasted from a chat or a README may still have its code fence. */
const holdsNothing = (cells: string[]): boolean => cells.every(isBlank) || cells[0].startsWith("```");

/** Visits the rows that hold something. */
function eachEntry(text: string, delimiter: string, visit: (entry: Entry) => void, base = 0): void {
  const maySplitWkt = delimiter === "," && text.includes("(");
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data: cells, errors, meta }) {
      const [offset, broken] = [base + start, errors.length > 0];
      // A stray quote swallows the lines after it, so those are read again one by one.
      const lines = broken ? [...text.slice(start, meta.cursor).matchAll(/[^\n]+/g)] : [];
      start = meta.cursor;
      if (lines.length > 1) for (const line of lines) eachEntry(line[0], delimiter, visit, offset + line.index);
      else if (broken || !holdsNothing(cells)) visit({ cells: maySplitWkt ? rejoinWkt(cells) : cells, offset, broken });
    },
  });
}

function entriesIn(text: string, delimiter: string): Entry[] {
  const entries: Entry[] = [];
  eachEntry(text, delimiter, (entry) => entries.push(entry));
  return entries;
}

const firstRows = (entries: Entry[]) => entries.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.slice(0, MOST_COLUMNS));

/** Removes the spaces that line up columns or stand before a quote. No line moves. */
function tidied(text: string, delimiter: string): string {
  if (delimiter === " ") return text.replace(/[ \t]+/g, " ").replace(/^ ?(# )?| $/gm, "");
  return text.replace(new RegExp(`([${delimiter}]) +(?="[^"\\n${delimiter}])`, "g"), "$1");
}

/** A file with one column counts as comma-separated, and spaces do not count where another delimiter follows a number. */
function isSplitBy(delimiter: string, row: string[]): boolean {
  if (delimiter === " " && row.some((cell) => /\d[,;|]/.test(cell) && !isGeometry(cell))) return false;
  return row.length > 1 || delimiter === ",";
}

/** The delimiter that gives the most rows of coordinates. Papa Parse's own guess is misled by titles and decimal commas. */
function delimiterOf(head: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = firstRows(entriesIn(tidied(head, delimiter), delimiter)).filter((row) => isSplitBy(delimiter, row));
    const hasKnownNames = rows.slice(0, TITLE_LINES).some(layoutByName);
    return (rows.filter(looksLikeData).length + 1) * (hasKnownNames ? 2 : 1);
  });
  const best = Math.max(...scores);
  // With no coordinates, the delimiter only matters to the message that lists the columns.
  return best > 1 ? DELIMITERS[scores.indexOf(best)] : Papa.parse(head, { skipEmptyLines: true }).meta.delimiter;
}

export function delimitedTable(given: string): Table {
  // Excel's own line that names the delimiter.
  const [sepLine = "", named] = /^"?sep=([\t;|,])"?(?=\n)/i.exec(given) ?? [];
  // The semicolon after an SRID parts no fields, though it is seldom quoted.
  const stripped = given.slice(sepLine.length).replace(SRID, "");
  const head = stripped.slice(0, stripped.indexOf("\n", HEAD_CHARACTERS) + 1 || undefined);
  const delimiter = named ?? delimiterOf(head);
  const tidyHead = tidied(head, delimiter);
  const entries = entriesIn(tidyHead, delimiter);
  const rows = firstRows(entries);
  const found = findHeader(rows);
  const top = Math.max(0, found);
  const lineFrom = (offset: number) => tidyHead.slice(offset).split("\n", 1)[0];
  const quotesNames = entries.slice(top + 1).every(({ offset }) => QUOTED_THEN_BARE.test(lineFrom(offset)));
  const rowNames = rowNamesUnder(rows[top] ?? [], rows.slice(top + 1), quotesNames);
  const headerAt = rowNames ? top : found;
  checkRowCount(countRows(stripped) - countRows(rows.slice(0, headerAt + 1).join("\n")));
  const text = tidied(stripped, delimiter);
  const sample = rows.slice(headerAt + 1);
  const header = rowNames ? ["", ...rows[top]] : (rows[headerAt] ?? []);
  const usualWidth = commonest(sample.filter(looksLikeData).map((row) => row.length));
  const width = header.length || usualWidth;
  const headerOffset = entries[headerAt]?.offset ?? -1;

  function faultOf({ cells, broken, offset }: Entry): Fault | undefined {
    if (broken) return { reason: "brokenQuote" };
    const isTotal = TOTAL.test(cells.find((cell) => !isBlank(cell)) ?? "");
    if (isTotal && !/\n.*\d/.test(text.slice(offset))) return { reason: "total" };
    // More fields than names means that a delimiter inside a value has shifted the rest.
    const facts = { found: filledWidth(cells), width };
    return facts.found > width && width < MOST_COLUMNS ? { reason: "extraFields", facts } : undefined;
  }

  return {
    names: Array.from({ length: width }, (_, column) => header[column]?.trim() ?? ""),
    sample,
    unit: "line",
    titleLines: Math.max(0, headerAt),
    rowNames,
    favorsPoint: delimiter === ",",
    each(columns, visit) {
      const lineAt = lineCounter(text);
      eachEntry(text, delimiter, (entry) => {
        const { cells, offset } = entry;
        if (offset > headerOffset)
          visit(faultOf(entry) ?? columns.map((column) => cells[column]), lineAt(offset), offset / text.length);
      });
    },
  };
}
