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
const SEQUENCE_RECORD = new RegExp(`[^\\s${RECORD_SEPARATOR}][^${RECORD_SEPARATOR}]*`, "g");
/** No document has two values with only a line break between them. */
const JSON_LINES = /^\s*\S[^\n]*[\]}][ \t]*\n\s*[[{]/;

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

const asRecord = (value: unknown): unknown => (isGeoJson(value) ? { geometry: value } : value);

/** Bare numbers are x, y, x, y …, as the library takes them. */
const paired = (numbers: unknown[]): unknown[] =>
  Array.from({ length: Math.ceil(numbers.length / 2) }, (_, at) => numbers.slice(2 * at, 2 * at + 2));

function tableOf(list: List): Table {
  const { name, axes, holdsAll, lines } = list;
  const isFlat = typeof list.records[0] === "number";
  const top = list.records.slice(0, SAMPLE_ROWS);
  const header = top.every(Array.isArray) && findHeader(top) === 0 ? top[0] : undefined;
  const start = header ? 1 : 0;
  checkRowCount(list.records.length / (isFlat ? 2 : 1) - start);
  const records = isFlat ? paired(list.records) : list.records.slice(start).map(asRecord);

  // Features that have no place tell nothing of where the others have theirs.
  const firstPlaced = records.findIndex((record) => cellAt(record, ["geometry"]) !== null);
  const sample = records.slice(Math.max(0, firstPlaced), firstPlaced + SAMPLE_ROWS);
  const paths = pathsIn(sample);
  const names = paths.map((path) => (top.some(Array.isArray) ? cellAt(header, path) : path.join(".")));

  return {
    names: names.map((name) => (typeof name === "string" ? name : "")),
    sample: sample.map((record) => paths.map((path) => cellAt(record, path))),
    list: { name, size: records.length, holdsAll },
    axes,
    unit: lines ? "line" : "item",
    titleLines: 0,
    favorsPoint: true,
    each(columns, visit) {
      for (const [at, record] of records.entries()) {
        const cells = record instanceof Unusable ? record : columns.map((column) => cellAt(record, paths[column]));
        visit(cells, lines?.[start + at] ?? start + at + 1, at / records.length);
      }
    },
  };
}

/** A table for each list that could be the rows. In a sequence, a damaged record fails alone. */
export function jsonTables(text: string): Table[] {
  const pattern = text.startsWith(RECORD_SEPARATOR) ? SEQUENCE_RECORD : JSON_LINES.test(text) ? /\S[^\n]*/g : /\S.*/gs;
  const [texts, lines] = [[] as string[], [] as number[]];
  const lineAt = lineCounter(text);
  for (const { 0: record, index } of text.matchAll(pattern)) {
    checkRowCount(texts.push(record) - 1);
    lines.push(lineAt(index));
  }
  const records = texts.map(parse);
  if (records.every((record) => record instanceof Unusable))
    throw records[0] ? new Refusal("invalidJson", records[0].facts) : new Refusal("noRows");
  return (records.length === 1 ? listsIn(records[0]) : [{ name: "", records, lines }]).map(tableOf);
}
