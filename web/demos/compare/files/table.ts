// What every format is turned into: named columns, and rows that know their place in the file.

import type { Fault, Question, Unit } from "./problems.ts";

/** The roles that columns play for each shape, in order. */
export const ROLES = {
  points: ["x", "y"],
  "min-max": ["minX", "minY", "maxX", "maxY"],
  corners: ["x1", "y1", "x2", "y2"],
  "corner-size": ["x", "y", "width", "height"],
  "center-size": ["x", "y", "width", "height"],
  "center-radius": ["x", "y", "radius"],
  "center-diameter": ["x", "y", "diameter"],
  geometry: ["geometry"],
} as const;

export type Shape = keyof typeof ROLES;

/** Which way y points. "degrees" is longitude and latitude, north up. */
export type Axes = "down" | "up" | "degrees";

export interface Layout {
  shape: Shape;
  /** A position in `Table.names` for each of the shape's roles. */
  columns: number[];
  axes: Axes;
}

/** Where the coordinates are, and how that is known. */
export interface Finding {
  layout: Layout;
  /** No name was known, so the columns were picked by their numbers. */
  guessed: boolean;
  /** Why the layout has to be confirmed. */
  question?: Question | undefined;
}

export type Row = unknown[];

/** Records of a JSON file that could be its rows. */
export interface List {
  name: string;
  /** Any of them may be an `Unusable`. */
  records: unknown[];
  /** The line of each, if it has its own. */
  lines?: number[] | undefined;
  axes?: Axes;
  /** The file's other lists are parts of this one. */
  holdsAll?: boolean;
}

export interface Table {
  /** An empty name for a column that has none. */
  names: string[];
  /** The first rows, whole. */
  sample: Row[];
  /** Lines of text above the header. */
  titleLines: number;
  /** The first column holds row names, and has no heading. */
  rowNames?: "certain" | "likely" | undefined;
  /** Set for a flat list of numbers, whose rows are as long as the shape needs. */
  flat?: { finding: Finding; grouped(width: number): Table };
  /** The format itself suggests that 1.234 has a decimal point. */
  favorsPoint: boolean;
  /** Set by a format that says which way y points. */
  axes?: Axes | undefined;
  list?: { name: string; size: number; holdsAll: boolean | undefined };
  unit: Unit;
  /** Visits each row's wanted cells, with its line or item number and the share of the table that is done. */
  each(columns: number[], visit: (cells: Row | Fault, line: number, done: number) => void): void;
}

export const SAMPLE_ROWS = 300;
export const MOST_COLUMNS = 2000;

export const isBlank = (cell: unknown): boolean =>
  cell === undefined || cell === null || (typeof cell === "string" && cell.trim() === "");

export const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Gives the line, from 1, of each offset. They must be asked for in order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let nextBreak = text.indexOf("\n");
  return (offset) => {
    for (; nextBreak !== -1 && nextBreak < offset; line++) nextBreak = text.indexOf("\n", nextBreak + 1);
    return line;
  };
}
