// CSV, TSV and their relatives. Papa Parse finds the delimiter and splits the fields; this finds the header and the lines.

import Papa from "papaparse";
import { layoutByName } from "./columns.ts";
import { SRID } from "./geometry.ts";
import { commonest, filledWidth, findHeader, looksLikeData, rowNamesUnder } from "./header.ts";
import { checkRowCount, type Fault } from "./problems.ts";
import { isBlank, lineCounter, MOST_COLUMNS, SAMPLE_ROWS, type Table } from "./table.ts";

const HEAD_CHARACTERS = 200_000;
const TITLE_LINES = 30;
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

/** Visits the rows that are not empty. */
function eachEntry(text: string, delimiter: string, visit: (entry: Entry) => void, base = 0): void {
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
      else if (broken || !cells.every(isBlank)) visit({ cells, offset, broken });
    },
  });
}

const BARE_WKT = /(?<=^ ?|, ?)(MULTI)?(POINT|LINESTRING|POLYGON)[ ZM]*\([-+\dE.,() ]*\)(?= ?(,|$))/gim;
const QUOTED_OR_BARE_WKT = new RegExp(`"[^"\\n]*"|${BARE_WKT.source}`, "gim");

/** Columns lined up with spaces, spaces before a quote, and WKT whose commas lack quotes are made regular. No line moves. */
function tidied(text: string, delimiter: string): string {
  if (delimiter === " ") return text.replace(/[ \t]+/g, " ").replace(/^ ?(# )?| $/gm, "");
  const needsQuotes = delimiter === "," && text.slice(0, HEAD_CHARACTERS).search(BARE_WKT) >= 0;
  const quoted = needsQuotes
    ? text.replace(QUOTED_OR_BARE_WKT, (found) => (found[0] === '"' ? found : `"${found}"`))
    : text;
  return quoted.replace(new RegExp(`([${delimiter}]) +(?="[^"\\n${delimiter}])`, "g"), "$1");
}

/** Commas that part no fields: in quotes, in WKT, in prose, and in a number whose field ends in another way. */
const INNER_COMMAS =
  /"[^"]*"|(POINT|STRING|POLYGON|CURVE|SURFACE|TRIANGLE|TIN)[ ZM]*\([-+\dE.,() ]*\)|, (?=\p{L})|,(?=[\dE+-]+ *[;\t|])|,(?<=[;\t|][-+\d.\s]{1,30},)(?=[\dE+-]+ *$)/gimu;

/** Papa Parse judges by ten lines, so it is shown the header and rows from the middle, and no title or footer. */
function delimiterOf(head: string): string {
  const lines = head.replace(INNER_COMMAS, "0").split("\n");
  const header = head.split("\n", TITLE_LINES).findLast((line) => layoutByName(line.split(/[\t;|,]/, MOST_COLUMNS)));
  const rows = lines.filter((line) => /\d/.test(line) && /[\t;|, ]/.test(line));
  const middle = rows.slice(Math.round(rows.length / 3), Math.ceil((2 * rows.length) / 3));
  const shown = [header ?? "", ...(middle.length > 0 ? middle : lines)].join("\n");
  const { errors, meta } = Papa.parse(shown, { delimitersToGuess: ["\t", ";", "|", ","], skipEmptyLines: true });
  // With no delimiter, the columns are lined up with spaces, or there is only one.
  return errors.some(({ type }) => type === "Delimiter") ? (/\d +[-+.\d]/.test(shown) ? " " : "\t") : meta.delimiter;
}

export function delimitedTable(given: string): Table {
  // Excel's own line that names the delimiter.
  const [sepLine = "", named] = /^"?sep=([\t;|,])"?(?=\n)/i.exec(given) ?? [];
  // The semicolon after an SRID parts no fields, though it is seldom quoted.
  const stripped = given.slice(sepLine.length).replace(SRID, "");
  const head = stripped.slice(0, stripped.indexOf("\n", HEAD_CHARACTERS) + 1 || undefined);
  const delimiter = named ?? delimiterOf(head);
  const entries: Entry[] = [];
  const tidyHead = tidied(head, delimiter);
  eachEntry(tidyHead, delimiter, (entry) => entries.push(entry));

  const rows = entries.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.slice(0, MOST_COLUMNS));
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
