// JSON as tables: a list of objects, of arrays or of bare numbers, in a document or with a record on each line.

import { findInFlat } from "./flat.ts";
import { isGeoJson } from "./geometry.ts";
import { findHeader } from "./header.ts";
import { listsIn, listsInSequence } from "./lists.ts";
import { checkRowCount, Refusal, Unusable } from "./problems.ts";
import { isContainer, type List, lineCounter, MOST_COLUMNS, SAMPLE_ROWS, type Table } from "./table.ts";

type Path = string[];

const DEEPEST_PATH = 3;
/** It starts each record of a sequence (RFC 7464 and 8142). */
const RECORD_SEPARATOR = "\x1e";
const SEQUENCE_RECORD = new RegExp(`[^\\s${RECORD_SEPARATOR}][^${RECORD_SEPARATOR}]*`, "g");
/** No document has two values with only a line break between them. */
const JSON_LINES = /^\s*\S[^\n]*[\]}][ \t]*\n\s*[[{]/;

/** Comments before the JSON, and a code fence around it. */
const WRAPPING = /^(\s*((\/\/|#|```).*\n|\/\*[\s\S]*?\*\/)){1,100}|```\s*$/g;
const OPENING = /^\s*(\{\s*["'}\w/]|\[\s*([-[\]{"/\d]|null|$))/;
const TITLE_IN_BRACKETS = /^\s*\[[^\]\n]*\] *\p{L}/u;

/** The text if it is meant as JSON, with its wrapping blanked. */
export function asJson(text: string): string | undefined {
  const json = text.replace(WRAPPING, (wrapping) => wrapping.replace(/[^\n]+/g, ""));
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

/** The records from `start`, and any later one with a new member, such as the first circle after many points. */
function sampleOf(records: unknown[], start: number): unknown[] {
  const sample: unknown[] = [];
  const seen = new Set<string>();
  for (let at = start; at < records.length && sample.length < 2 * SAMPLE_ROWS; at++) {
    const record = records[at];
    const known = seen.size;
    if (isContainer(record) && !Array.isArray(record)) for (const key in record) seen.add(key);
    if (sample.length < SAMPLE_ROWS || seen.size > known) sample.push(record);
  }
  return sample;
}

const cellAt = (record: unknown, path: Path = []): unknown =>
  path.reduce((value, key) => (isContainer(value) ? value[key] : undefined), record);

const asRecord = (value: unknown): unknown => (isGeoJson(value) ? { geometry: value } : value);

/** Bare numbers are x, y, x, y … for points, and likewise for circles and boxes, as the library takes them. */
function flatTable(list: List, finding = findInFlat(list.records), width = finding.layout.columns.length): Table {
  const numbers = list.records;
  checkRowCount(numbers.length / width);
  const rowAt = (_: unknown, at: number) => Array.from({ length: width }, (_, role) => numbers[width * at + role]);
  const table = recordTable({ ...list, records: Array.from({ length: Math.ceil(numbers.length / width) }, rowAt) });
  return {
    ...table,
    flat: { finding, grouped: (other) => (other === width ? table : flatTable(list, finding, other)) },
  };
}

function recordTable(list: List): Table {
  const { name, axes, holdsAll, lines } = list;
  const top = list.records.slice(0, SAMPLE_ROWS);
  const header = top.every(Array.isArray) && !top[0]?.some(isContainer) && findHeader(top) === 0 ? top[0] : undefined;
  const start = header ? 1 : 0;
  checkRowCount(list.records.length - start);
  const records = list.records.slice(start).map(asRecord);

  // Features that have no place tell nothing of where the others have theirs.
  const firstPlaced = records.findIndex((record) => cellAt(record, ["geometry"]) !== null);
  const sample = sampleOf(records, Math.max(0, firstPlaced));
  // With no usable record, one column is still needed to list the reasons.
  const isUnusable = sample.length > 0 && sample.every((record) => record instanceof Unusable);
  const paths = isUnusable ? [["geometry"]] : pathsIn(sample);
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

const tableOf = (list: List): Table => (typeof list.records[0] === "number" ? flatTable(list) : recordTable(list));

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
  return (records.length === 1 ? listsIn(records[0]) : listsInSequence(records, lines)).map(tableOf);
}
