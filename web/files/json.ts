// JSON as a table: a list of objects, of arrays or of bare numbers; JSON Lines; or GeoJSON.

import { findHeader } from "./columns.ts";
import { featureLayout, featureReader, isGeoJson } from "./geojson.ts";
import { findRecords } from "./json-spans.ts";
import { checkRowCount, Refusal } from "./problems.ts";
import { lineCounter, MOST_COLUMNS, SAMPLE_ROWS, type Table } from "./table.ts";

type Path = string[];

const DEEPEST_PATH = 3;
const DAMAGED = Symbol();

const OPENING_COMMENTS = /^(\s*(\/\/.*\n|#.*\n|\/\*[\s\S]*?\*\/)){1,100}/;
const OPENING = /^\s*(\{\s*["'}\w/]|\[\s*([-[\]{"/\d]|null|$))/;
const TITLE_IN_BRACKETS = /^\s*\[[^\]\n]*\] *\p{L}/u;

/** The text if it is JSON, with any comments before it blanked. */
export function asJson(text: string): string | undefined {
  const json = text.replace(OPENING_COMMENTS, (comments) => comments.replace(/[^\n]+/g, ""));
  return OPENING.test(json) && !TITLE_IN_BRACKETS.test(json) ? json : undefined;
}

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return DAMAGED;
  }
}

/** The places that hold a plain value in any of the records: x, position.x, 0, position.0. */
function pathsIn(records: unknown[]): Path[] {
  const paths = new Map<string, Path>();
  const visit = (value: unknown, path: Path) => {
    if (!isContainer(value)) {
      if (path.length > 0 && paths.size < MOST_COLUMNS) paths.set(JSON.stringify(path), path);
    } else if (path.length < DEEPEST_PATH) {
      for (const key of Object.keys(value).slice(0, MOST_COLUMNS)) visit(value[key], [...path, key]);
    }
  };
  for (const record of records) visit(record, []);
  return [...paths.values()];
}

const cellAt = (record: unknown, path: Path): unknown =>
  path.reduce((value, key) => (isContainer(value) ? value[key] : undefined), record);

export function jsonTable(text: string): Table {
  const { spans, list } = findRecords(text);
  if (spans.length === 0) throw new Refusal("noRows");
  // Bare numbers are x, y, x, y …, as the library takes them.
  const isFlat = /[-\d]/.test(text[spans[0]]);
  const stride = isFlat ? 4 : 2;
  const count = Math.ceil(spans.length / stride);

  function recordAt(position: number): unknown {
    const json = text.slice(spans[position * stride], spans[Math.min((position + 1) * stride, spans.length) - 1]);
    return parse(isFlat ? `[${json}]` : json);
  }

  const first = Array.from({ length: Math.min(count, SAMPLE_ROWS) }, (_, position) => recordAt(position));
  if (first.every((record) => record === DAMAGED))
    throw new Refusal("invalidJson", { line: String(lineCounter(text)(spans[0])) });
  const isGeographic = first.some(isGeoJson);
  const expand = isGeographic ? featureReader(text) : (record: unknown) => [record];
  const header = first.every(Array.isArray) && findHeader(first) === 0 ? first.shift() : undefined;
  checkRowCount(header ? count - 1 : count);
  const records = first.flatMap((record) => (record === DAMAGED ? [] : expand(record))).slice(0, SAMPLE_ROWS);
  const paths = pathsIn(records);
  const nameOf = (path: Path) => (records.some(Array.isArray) ? (cellAt(header, path) ?? "") : path.join("."));
  const names = paths.map((path) => (typeof nameOf(path) === "string" ? (nameOf(path) as string) : ""));
  const sample = records.map((record) => paths.map((path) => cellAt(record, path)));

  return {
    names,
    sample,
    list,
    titleLines: 0,
    favorsPoint: true,
    ...(isGeographic && names.length > 0 && { layout: featureLayout(names, sample) }),
    each(columns, visit) {
      const lineAt = lineCounter(text);
      for (let position = header ? 1 : 0; position < count; position++) {
        const offset = spans[position * stride];
        const [record, line] = [recordAt(position), lineAt(offset)];
        const rows = record === DAMAGED ? [] : expand(record);
        if (rows.length === 0) visit({ reason: record === DAMAGED ? "invalidJson" : "noGeometry" }, line, offset);
        for (const row of rows)
          visit(
            columns.map((column) => cellAt(row, paths[column] ?? [])),
            line,
            offset,
          );
      }
    },
  };
}
