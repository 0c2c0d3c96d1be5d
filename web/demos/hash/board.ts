// The index that the balls are filed in, and the picture that all the scenes share.

import { keyOf } from "../../kit/cell-lesson.ts";
import { cellBox, drawSearchedPoints, drawVisitedCells, placeOfCell } from "../../kit/cell-search.ts";
import { drawNames } from "../../kit/example/axes.ts";
import { givenOf, pointItems } from "../../kit/example/example.ts";
import { pointAt } from "../../kit/shapes.ts";
import { Grid, type Index, SpatialHash } from "../../lib/index.ts";
import type { Box, LegendEntry, Pen, Point, Replay, Report, Stage, TraceStep } from "../../player/index.ts";
import { drawArray, drawDictionary, type List, type Lit } from "./draw.ts";
import { WORDS } from "./words.ts";

/** A ball, the cell that the library filed it in, and that cell's list afterwards. */
export interface Filing extends List {
  id: number;
  at: Point;
}

export const listsAfter = (filings: Filing[]): List[] => [
  ...new Map(filings.map((one) => [keyOf(one.cell), one])).values(),
];

interface Shown {
  /** All the balls, of which the first `drawn` are in the picture. */
  xy: number[];
  drawn?: number | undefined;
  lists: List[];
  lit: Lit[];
  seen: Replay;
  legend: LegendEntry[];
  query?: number[];
}

export class Board {
  readonly isArray: boolean;
  private readonly index: Index;

  /** With no `names`, the balls go by their ids. */
  constructor(
    private readonly stage: Stage,
    readonly world: Box,
    readonly size: number,
    private readonly names?: string[],
  ) {
    this.isArray = stage.scene === "array";
    this.index = stage.own(
      this.isArray ? new Grid({ cellSize: size, bounds: world }) : new SpatialHash({ cellSize: size }),
    );
  }

  readonly nameOf = (id: number): string => this.names?.[id] ?? String(id);
  /** Beside other numbers, an id needs its sign. */
  readonly titleOf = (id: number): string => this.names?.[id] ?? `#${id}`;

  /** Fills the index afresh. */
  file(xy: number[]): Filing[] {
    const { steps } = this.index.trace(() => this.index.loadPoints(xy), { changes: true });
    const filed = steps.flatMap((step) => (step.type === "file" ? [{ id: step.id, cell: placeOfCell(step.box) }] : []));
    return filed.map(({ id, cell }, step) => {
      const ids = filed.slice(0, step + 1).flatMap((other) => (keyOf(other.cell) === keyOf(cell) ? other.id : []));
      return { id, at: pointAt(xy, id), cell, ids, text: `[${ids.map(this.nameOf).join(", ")}]` };
    });
  }

  search({ x, y }: Point, radius: number): TraceStep[] {
    return this.index.trace(() => this.index.searchCircle(x, y, radius)).steps;
  }

  show(pen: Pen, { xy: all, drawn, lists, lit, seen, legend, query }: Shown): Omit<Report, "sentence"> {
    const { stage, isArray, size } = this;
    const xy = all.slice(0, drawn === undefined ? undefined : 2 * drawn);
    drawVisitedCells(pen, seen);
    for (const [cell, color] of lit) pen.box(cellBox(cell, size), { fill: color, tint: 0.16, stroke: color, width: 2 });
    drawSearchedPoints(pen, xy, seen, 4.5);
    drawNames(pen, pointItems(xy, this.nameOf), this.world);
    const [title, known] = [stage.say(isArray ? WORDS.array : WORDS.dictionary), stage.guess === "asking" ? [] : lists];
    if (isArray) drawArray(pen, title, known, lit);
    else drawDictionary(pen, title, known, lit, this.index.nodes().length, size);
    const entries = lists.flatMap(({ ids }) => ids).length;
    const [cellsVisited, tests, found] = [seen.entered.length, seen.tested.length, seen.passed.length];
    return {
      readout: { entries, lists: lists.length, cellsVisited, tests, found },
      counts: [
        { label: WORDS.entries, value: entries, color: "blue" },
        { label: isArray ? WORDS.used : WORDS.keys, value: lists.length },
      ],
      legend,
      given: givenOf(stage, { shape: "point", items: pointItems(all, this.titleOf), cellSize: size, query }),
    };
  }
}
