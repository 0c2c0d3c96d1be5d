// Finds the coordinates among a table's columns: by name if it can, and otherwise by what they hold.

import { isGeometry } from "./geometry.ts";
import { isNumeric, roughValue } from "./numbers.ts";
import { type Axes, isBlank, type Layout, ROLES, type Row, type Shape, type Table } from "./table.ts";

const MOST_NUMERIC_TITLES = 10;
const LONGITUDE = "longitude lon lng long boylam";
const LATITUDE = "latitude lat enlem";
// The last two of each are what is left of the Turkish name in a Windows code page.
const WIDTH = "width w genislik genilik genlk";
const HEIGHT = "height h yukseklik ykseklik ykseklk";
const GEOMETRY = /^(wkt|(the_)?geom(etry)?)$/i;

/** "min" and "x" give "minx xmin". */
const joined = (firsts: string, seconds: string): string =>
  firsts
    .split(" ")
    .flatMap((first) => seconds.split(" ").flatMap((second) => [first + second, second + first]))
    .join(" ");

const extremes = (x: string, y: string): string[] =>
  ["min minimum", "max maximum"].flatMap((end) => [joined(end, x), joined(end, y)]);

const centers = (axis: string): string => joined("c center centre", axis);

/** The names for each role, most telling set first. A name beyond the roles tells the format: COCO's bbox is x, y, width, height. */
const NAMINGS: [Shape, Axes, string[]][] = [
  ["min-max", "down", extremes("x", "y")],
  ["min-max", "degrees", extremes(LONGITUDE, LATITUDE)],
  ["min-max", "up", ["west", "south", "east", "north"]],
  ["corners", "down", ["left", "top", "right", "bottom"]],
  ["corners", "down", ["x0", "y0", "x1", "y1"]],
  ["corners", "down", ["x1", "y1", "x2", "y2"]],
  ["corner-size", "down", ["x left minx xmin", "y top miny ymin", WIDTH, HEIGHT]],
  ["center-size", "down", [centers("x"), centers("y"), WIDTH, HEIGHT]],
  ["corner-size", "down", ["bbox0", "bbox1", "bbox2", "bbox3", "imageid categoryid"]],
  ["points", "degrees", [LONGITUDE, LATITUDE]],
  [
    "points",
    "down",
    [`x ${centers("x")} ${joined("pos coord", "x")}`, `y ${centers("y")} ${joined("pos coord", "y")}`],
  ],
  ["points", "up", ["easting", "northing"]],
];

/** "Pickup_Longitude (°)" and "pickupLongitude" both give pickup, longitude. */
function wordsOf(name: unknown): string[] {
  return (typeof name === "string" ? name.slice(0, 100) : "")
    .replace(/(?<=\S.*)[([].*/, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replaceAll("ı", "i")
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);
}

type Match = (words: string[], name: string) => boolean;
const isWholeName: Match = (words, name) => words.join("") === name;
const isPartOfName: Match = (words, name) =>
  words.some((word, at) => word === name || word + (words[at + 1] ?? "") === name);

/** Whole names beat parts of names, so x and y are not passed over for min_x_error and the like. */
export function layoutByName(header: Row, ways = [isWholeName, isPartOfName]): Layout | undefined {
  const named = header.map(wordsOf);
  for (const matches of ways) {
    const find = (role: string) =>
      role
        .split(" ")
        .map((name) => named.findIndex((words) => matches(words, name)))
        .find((column) => column >= 0) ?? -1;
    for (const [shape, axes, roles] of NAMINGS) {
      const columns = roles.map(find);
      if (!columns.includes(-1) && new Set(columns).size === columns.length)
        return { shape, axes, columns: columns.slice(0, ROLES[shape].length) };
    }
  }
  return undefined;
}

/** Where the coordinates are, and how that is known. */
export interface Finding {
  layout: Layout;
  /** No name was known, so the columns were picked by their numbers. */
  guessed: boolean;
  /** Other columns would have done as well. */
  unsure: boolean;
}

function findByNumbers(names: string[], sample: Row[]): Finding | undefined {
  const valuesIn = (column: number) =>
    sample.map((row) => roughValue(row[column])).filter((value) => !Number.isNaN(value));
  const filledIn = (column: number) => sample.filter((row) => !isBlank(row[column])).length;
  const numeric = [...names.keys()].filter((column) => 2 * valuesIn(column).length >= Math.max(1, filledIn(column)));
  if (numeric.length < 2) return undefined;

  const bbox = numeric.filter((column) => /(box|bounds)\.[0-3]$/i.test(names[column]));
  const fractional = numeric.filter((column) => !valuesIn(column).every(Number.isInteger));
  const countsUp = valuesIn(numeric[0]).every((id, at, ids) => Number.isInteger(id) && (at === 0 || id > ids[at - 1]));
  const columns = bbox.length === 4 ? bbox : numeric.slice(numeric.length % 2 === 1 && countsUp ? 1 : 0);
  const isOrdered = (row: Row) =>
    [0, 1].every((axis) => !(roughValue(row[columns[axis]]) > roughValue(row[columns[axis + 2]])));

  const pair = (fractional.length >= 2 ? fractional : columns).slice(0, 2);
  let layout: Layout = { shape: "points", axes: "down", columns: pair };
  if (columns.length === 4 && sample.every(isOrdered)) layout = { shape: "min-max", axes: "down", columns };
  else if (columns === bbox) layout = { shape: "corner-size", axes: "down", columns };
  return { layout, guessed: true, unsure: names.filter((name, column) => name || filledIn(column) > 0).length > 2 };
}

export function findColumns({ names, sample, axes = "up" }: Table): Finding | undefined {
  const geometryIn = ([column, other]: number[]): Finding | undefined =>
    column === undefined
      ? undefined
      : { layout: { shape: "geometry", axes, columns: [column] }, guessed: false, unsure: other !== undefined };
  const all = [...names.keys()];
  const filled = geometryIn(all.filter((column) => sample.some((row) => isGeometry(row[column]))));
  if (filled) return filled;

  const layout = layoutByName(names);
  if (layout) {
    // Such as pickup_lat beside dropoff_lat.
    const others = names.filter((_, column) => !layout.columns.includes(column));
    return { layout, guessed: false, unsure: !layoutByName(names, [isWholeName]) && Boolean(layoutByName(others)) };
  }
  const isUnfilled = (column: number) => GEOMETRY.test(names[column]) && sample.every((row) => isBlank(row[column]));
  return geometryIn(all.filter(isUnfilled)) ?? findByNumbers(names, sample);
}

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
