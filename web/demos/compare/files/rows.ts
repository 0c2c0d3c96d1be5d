// Turns a table's rows into coordinates, and keeps account of every row that it cannot use.

import { boxesOf } from "./geometry.ts";
import { boxOf, LARGEST } from "./items.ts";
import { type DecimalMark, meaningsOf, valueWith } from "./numbers.ts";
import { checkRowCount, type Fault, quoted } from "./problems.ts";
import { isBlank, type Layout, type Row, type Shape, type Table } from "./table.ts";

const MOST_EXPLAINED = 100;
const ROWS_PER_REPORT = 20_000;

export interface Rejection extends Fault {
  line: number;
}

/** A value such as 1.234, which means one thing with a decimal point and another with a decimal comma. */
export interface Doubt {
  line: number;
  text: string;
}

function itemFrom(shape: Shape, values: number[]): number[] {
  const [x, y, c, d] = values;
  if (shape === "corners") return [Math.min(x, c), Math.min(y, d), Math.max(x, c), Math.max(y, d)];
  if (shape === "corner-size") return [x, y, x + c, y + d];
  if (shape === "center-diameter") return [x, y, c / 2];
  return shape === "center-size" ? [x - c / 2, y - d / 2, x + c / 2, y + d / 2] : values;
}

function faultOfCell(cell: unknown, column: number): Fault {
  const text = quoted(cell);
  return {
    reason: isBlank(cell) ? "missing" : text.includes("\ufffd") ? "notUtf8" : "notNumber",
    column,
    facts: { text },
  };
}

function faultIn({ shape, axes }: Layout, values: number[], item: number[]): Fault | undefined {
  const isCircle = item.length === 3;
  const corners = isCircle ? Object.values(boxOf({ coordinates: item, stride: 3 }, 0)) : item;
  if (!corners.every((value) => Math.abs(value) <= LARGEST)) return { reason: "tooLarge" };
  if (isCircle && values[2] < 0) return { reason: "negativeRadius" };
  if (shape.endsWith("size") && (values[2] < 0 || values[3] < 0)) return { reason: "negativeSize" };
  if (corners[0] > corners[2] || corners[1] > corners[3]) return { reason: "inverted" };
  // Some maps count longitude from 0 to 360.
  const places = isCircle ? item.slice(0, 2) : item;
  const offTheGlobe = axes === "degrees" && places.some((value, at) => Math.abs(value) > (at % 2 === 0 ? 360 : 90));
  return offTheGlobe ? { reason: "notDegrees" } : undefined;
}

export class Gathering {
  readonly coordinates: number[] = [];
  /** The line of each item. */
  readonly lines: number[] = [];
  readonly rejectedLines: number[] = [];
  /** The first of them, with reasons. */
  readonly rejections: Rejection[] = [];
  /** The decimal marks of numbers that can be read in only one way. */
  readonly marks = new Set<DecimalMark>();
  /** The first doubtful number that is written with each mark. */
  readonly doubts = new Map<DecimalMark, Doubt>();

  constructor(
    table: Table,
    private readonly layout: Layout,
    private readonly mark: DecimalMark,
    progress?: (done: number) => void,
  ) {
    let row = 0;
    table.each(layout.columns, (cells, line, done) => {
      if (++row % ROWS_PER_REPORT === 0) progress?.(done);
      const fault = Array.isArray(cells) ? this.add(cells, line) : cells;
      if (!fault) return;
      this.rejectedLines.push(line);
      if (this.rejections.length < MOST_EXPLAINED) this.rejections.push({ ...fault, line });
    });
  }

  private add(cells: Row, line: number): Fault | undefined {
    if (this.layout.shape === "geometry") {
      const boxes = boxesOf(cells[0]);
      return Array.isArray(boxes) ? this.keep(boxes, [], line) : boxes;
    }
    const values = cells.map((cell) => this.read(cell, line));
    const bad = values.findIndex(Number.isNaN);
    if (bad >= 0) return faultOfCell(cells[bad], this.layout.columns[bad]);
    return this.keep([itemFrom(this.layout.shape, values)], values, line);
  }

  private keep(items: number[][], values: number[], line: number): Fault | undefined {
    for (const item of items) {
      const fault = faultIn(this.layout, values, item);
      if (fault) return fault;
    }
    for (const item of items) {
      this.coordinates.push(...item);
      checkRowCount(this.lines.push(line));
    }
    return undefined;
  }

  private read(cell: unknown, line: number): number {
    const meanings = meaningsOf(cell);
    const [noPoint, noComma] = [Number.isNaN(meanings["."]), Number.isNaN(meanings[","])];
    if (noPoint !== noComma) this.marks.add(noPoint ? "," : ".");
    else if (!noPoint && meanings["."] !== meanings[","]) this.noteDoubt(String(cell).trim(), line);
    return valueWith(meanings, this.mark);
  }

  private noteDoubt(text: string, line: number): void {
    const written = text.includes(",") ? "," : ".";
    if (!this.doubts.has(written)) this.doubts.set(written, { line, text });
    // No place lies thousands of degrees away.
    if (this.layout.axes === "degrees") this.marks.add(written);
  }
}
