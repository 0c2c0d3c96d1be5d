// JSON as tables: a list of objects, of arrays or of bare numbers, in a document or with a record on each line.

import { findHeader } from "./columns.ts";
import { isGeoJson } from "./geometry.ts";
import { listsIn } from "./lists.ts";
import { checkRowCount, Refusal, Unusable } from "./problems.ts";
import { isContainer, type List, lineCounter, MOST_COLUMNS, SAMPLE_ROWS, type Table } from "./table.ts";

type Path = string[];

const DEEPEST_PATH = 3;
/** It starts each record of a sequence (RFC 7464 and 8142). */
const RECORD_SEPARATOR = "\x1e";

const OPENING_COMMENTS = /^(\s*(\/\/.*\n|#.*\n|\/\*[\s\S]*?\*\/)){1,100}/;
const OPENING = /^\s*(\{\s*["'}\w/]|\[\s*([-[\]{"/\d]|null|$))/;
const TITLE_IN_BRACKETS = /^\s*\[[^\]\n]*\] *\p{L}/u;

/** The text if it is meant as JSON, with any comments before it blanked. */
export function asJson(text: string): string | undefined {
  const json = text.replace(OPENING_COMMENTS, (comments) => comments.replace(/[^\n]+/g, ""));
  return json.startsWith(RECORD_SEPARATOR) || (OPENING.test(json) && !TITLE_IN_BRACKETS.test(json)) ? json : undefined;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return new Unusable("invalidJson", { reason: (error as Error).message });
  }
}

/** Inside a record, it is no position or box. */
const isLongArray = (value: unknown): boolean => Array.isArray(value) && value.length > 6;

/** The places that hold a plain value or a geometry in any of the records: x, position.x, 0, position.0. */
function pathsIn(records: unknown[]): Path[] {
  const paths = new Map<string, Path>();
  const visit = (value: unknown, path: Path) => {
    if (!isContainer(value) || isGeoJson(value)) {
      if (path.length > 0 && paths.size < MOST_COLUMNS) paths.set(JSON.stringify(path), path);
    } else if (path.length === 0 || (path.length < DEEPEST_PATH && !isLongArray(value))) {
      for (const key of Object.keys(value).slice(0, MOST_COLUMNS)) visit(value[key], [...path, key]);
    }
  };
  for (const record of records) if (!(record instanceof Unusable)) visit(record, []);
  return [...paths.values()];
}

const cellAt = (record: unknown, path: Path = []): unknown =>
  path.reduce((value, key) => (isContainer(value) ? value[key] : undefined), record);

/** Bare numbers are x, y, x, y …, as the library takes them. */
const paired = (numbers: unknown[]): unknown[] =>
  Array.from({ length: Math.ceil(numbers.length / 2) }, (_, at) => numbers.slice(2 * at, 2 * at + 2));

/** `lines` has the line of each record, if it has one of its own. */
function tableOf(list: List, lines?: number[]): Table {
  const { name, axes, holdsAll, convert = (record) => record } = list;
  const isFlat = typeof list.records[0] === "number";
  const top = list.records.slice(0, SAMPLE_ROWS).map(convert);
  const header = top.every(Array.isArray) && findHeader(top) === 0 ? top[0] : undefined;
  const start = header ? 1 : 0;
  checkRowCount(list.records.length / (isFlat ? 2 : 1) - start);
  const records = isFlat ? paired(list.records) : list.records;
  const recordAt = (at: number) => {
    const record = convert(records[at]);
    return isGeoJson(record) ? { geometry: record } : record;
  };

  // Features that have no place tell nothing of where the others have theirs.
  const first: unknown[] = [];
  for (let at = start; at < records.length && first.length < SAMPLE_ROWS; at++) {
    const record = recordAt(at);
    if (cellAt(record, ["geometry"]) !== null || at >= records.length - SAMPLE_ROWS) first.push(record);
  }
  const paths = pathsIn(first);
  const names = paths.map((path) => (first.some(Array.isArray) ? cellAt(header, path) : path.join(".")));

  return {
    names: names.map((name) => (typeof name === "string" ? name : "")),
    sample: first.map((record) => paths.map((path) => cellAt(record, path))),
    list: { name, size: records.length - start, holdsAll },
    axes,
    unit: lines ? "line" : "item",
    titleLines: 0,
    favorsPoint: true,
    each(columns, visit) {
      for (let at = start; at < records.length; at++) {
        const record = recordAt(at);
        const cells = record instanceof Unusable ? record : columns.map((column) => cellAt(record, paths[column]));
        visit(cells, lines?.[at] ?? at + 1, at / records.length);
      }
    },
  };
}

/** Each record is parsed by itself, so a damaged one fails alone. */
function sequenceTable(text: string, pattern: RegExp): Table {
  const [records, lines] = [[] as string[], [] as number[]];
  const lineAt = lineCounter(text);
  for (const { 0: record, index } of text.matchAll(pattern)) {
    checkRowCount(records.length);
    records.push(record.trimEnd().replace(/,$/, ""));
    lines.push(lineAt(index));
  }
  return tableOf({ name: "", records, convert: (record) => parse(record as string) }, lines);
}

/** A table for each list that could be the rows. */
export function jsonTables(text: string): Table[] {
  if (text.startsWith(RECORD_SEPARATOR))
    return [sequenceTable(text, new RegExp(`[^\\s${RECORD_SEPARATOR}][^${RECORD_SEPARATOR}]*`, "g"))];
  const [, firstLine = ""] = /^\s*(\S[^\n]*[\]}]),?[ \t]*\n\s*[[{]/.exec(text) ?? [];
  if (!(parse(firstLine) instanceof Unusable)) return [sequenceTable(text, /\S[^\n]*/g)];
  const document = parse(text);
  if (document instanceof Unusable) throw new Refusal("invalidJson", document.facts);
  return listsIn(document as Record<string, unknown>).map((list) => tableOf(list));
}
