// Finds where each record of a JSON file starts and ends. Parsing them one by one, rather than the
// whole file, gives each its line, lets a damaged one fail alone, and counts them before any is built.

import { checkRowCount, MOST_ROWS, Refusal } from "./problems.ts";
import { lineCounter } from "./table.ts";

/** The start and end offset of each value, flat. */
export type Spans = number[];

export interface Records {
  spans: Spans;
  /** The member that holds them, if the file is an object. */
  list?: string;
}

const MOST_NESTING = 3;
const [QUOTE, BACKSLASH, COMMA, SPACE] = [34, 92, 44, 32];
const opens = (code: number) => code === 91 || code === 123;
const closes = (code: number) => code === 93 || code === 125;

function endOfString(text: string, open: number): number {
  for (let at = open + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return at;
    if (code === BACKSLASH) at++;
  }
  return text.length;
}

/** The children of the array or object that opens at `open`, and the offset after it. */
function childrenOf(text: string, open: number): { spans: Spans; end: number } {
  const spans: Spans = [];
  let [depth, start] = [0, -1];
  for (let at = open + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (depth === 0 && (code === COMMA || closes(code))) {
      if (start >= 0) spans.push(start, at);
      // A flat list takes two values for a row.
      checkRowCount(spans.length / 2, MOST_ROWS);
      if (code !== COMMA) return { spans, end: at + 1 };
      start = -1;
    } else if (code > SPACE) {
      if (start < 0) start = at;
      if (code === QUOTE) at = endOfString(text, at);
      else if (opens(code)) depth++;
      else if (closes(code)) depth--;
    }
  }
  throw new Refusal("unfinishedJson", { line: String(lineCounter(text)(start < 0 ? text.length - 1 : start)) });
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

const MEMBER = /"([^"]*)"\s*:\s*/y;
const LIST_OF_RECORDS = /\[\s*[[{]/y;

/** The longest list of records among an object's members. */
function listIn(text: string, members: Spans, nesting: number): Records | undefined {
  let longest: Records | undefined;
  for (let at = 0; at < members.length; at += 2) {
    const [head, name] = matchAt(MEMBER, text, members[at]) ?? ["", ""];
    const value = members[at] + head.length;

    if (name === "features" && text[value] === "[") return { spans: childrenOf(text, value).spans };
    let found: Records | undefined;
    if (matchAt(LIST_OF_RECORDS, text, value)) found = { spans: childrenOf(text, value).spans, list: name };
    else if (head && text[value] === "{" && nesting < MOST_NESTING)
      found = listIn(text, childrenOf(text, value).spans, nesting + 1);
    if (found && found.spans.length > (longest?.spans.length ?? 0)) longest = found;
  }
  return longest;
}

const GEOJSON_RECORD = /"type"\s*:\s*"(Feature|(Multi)?(Point|LineString|Polygon))"/iy;
const NESTED_MEMBER = /"[^"]*"\s*:\s*[[{]/y;

/** An object that holds no list is one record, unless that would leave most of it unread. */
function recordsOfObject(text: string, members: Spans, whole: Spans): Records {
  const has = (pattern: RegExp) => members.some((start, at) => at % 2 === 0 && matchAt(pattern, text, start));
  if (has(GEOJSON_RECORD) || !has(NESTED_MEMBER)) return { spans: whole };
  const records = listIn(text, members, 0);
  if (!records) throw new Refusal("noList");
  return records;
}

/** JSON Lines: a record on each line. */
function lineSpans(text: string): Spans {
  const spans: Spans = [];
  for (const { index, 0: line } of text.matchAll(/\S[^\n]*/g)) {
    spans.push(index, index + line.replace(/,\s*$/, "").length);
    checkRowCount(spans.length / 2, 1);
  }
  return spans;
}

export function findRecords(text: string): Records {
  const open = text.search(/\S/);
  const { spans, end } = childrenOf(text, open);
  const extra = text.slice(end).search(/[^\s;]/);
  if (extra < 0) return text[open] === "[" ? { spans } : recordsOfObject(text, spans, [open, end]);
  const isOneLine = !text.slice(open, end).includes("\n") && text.slice(end, end + extra + 2).includes("\n");
  if (isOneLine) return { spans: lineSpans(text) };
  throw new Refusal("textAfterJson", { line: String(lineCounter(text)(end + extra)) });
}
