// Finds the header among a table's first rows.

import { layoutByName } from "./columns.ts";
import { isGeometry } from "./geometry.ts";
import { isNumeric } from "./numbers.ts";
import { isBlank, type Row, type Table } from "./table.ts";

const MOST_NUMERIC_TITLES = 10;

export const looksLikeData = (row: Row): boolean => row.filter(isNumeric).length >= 2 || row.some(isGeometry);

/** Without the empty cells that spreadsheets leave at the end. */
export const filledWidth = (row: Row): number => row.findLastIndex((cell) => !isBlank(cell)) + 1;

export function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

/** A title may hold known names too, so the header is the row whose names stand over the most numbers. */
function namedHeader(rows: Row[]): number {
  let best = { at: -1, served: 0 };
  let dataAbove = 0;
  for (const [at, row] of rows.entries()) {
    const columns = dataAbove > MOST_NUMERIC_TITLES ? undefined : layoutByName(row)?.columns;
    const served = columns
      ? rows.slice(at + 1).filter((below) => columns.every((column) => isNumeric(below[column]))).length
      : -1;
    if (served >= Math.max(best.served, dataAbove)) best = { at, served };
    if (looksLikeData(row)) dataAbove++;
  }
  return best.at;
}

/** pandas numbers the columns that have no names, after an empty cell over its index. */
const numbersItsColumns = ([corner, ...cells]: Row): boolean =>
  isBlank(corner) && cells.length >= 2 && cells.every((cell, at) => cell === String(at));

/** Which of a table's first rows is the header, or -1. Rows above it are a title. */
export function findHeader(rows: Row[]): number {
  const named = namedHeader(rows);
  if (named >= 0) return named;
  if (rows.length > 1 && numbersItsColumns(rows[0]) && !isBlank(rows[1][0])) return 0;
  const width = commonest(rows.filter(looksLikeData).map(filledWidth));
  const spansTable = (row: Row) => filledWidth(row) >= (width || 2);
  const first = rows.findIndex(spansTable);
  return first >= 0 && !rows[first].some((cell) => isNumeric(cell) || isGeometry(cell)) ? first : -1;
}

/**
 * R writes a name before each row and no heading above those names, so its header is one field short.
 * A last column with no heading looks the same, so where both readings work the names are only "likely".
 */
export function rowNamesUnder(header: Row, rows: Row[], areQuoted: boolean): Table["rowNames"] {
  const isShort =
    commonest(rows.map((row) => row.length)) === header.length + 1 &&
    rows.some((row) => filledWidth(row) > header.length);
  const names = rows.map(([name]) => name);
  if (!isShort || header.length < 2 || header.some(isNumeric) || new Set(names).size < names.length) return undefined;

  const columns = layoutByName(header)?.columns;
  if (!columns) return "certain";
  const worksAt = (shift: number) => rows.some((row) => columns.every((column) => isNumeric(row[column + shift])));
  if (!worksAt(1)) return undefined;
  const countRows = names.length > 2 && [0, 1].some((first) => names.every((name, at) => name === String(first + at)));
  return !worksAt(0) || countRows || (areQuoted && names.every(isNumeric)) ? "certain" : "likely";
}
