// The balls, the index that they are filed in, and the picture that all three scenes share.

import { keyOf } from "../../kit/cell-lesson.ts";
import { cellBox, drawSearchedPoints, drawVisitedCells, placeOfCell } from "../../kit/cell-search.ts";
import { grown, pointAt } from "../../kit/shapes.ts";
import { roundPointIn } from "../../kit/working.ts";
import { Grid, type Index, SpatialHash } from "../../lib/index.ts";
import type { Box, LegendEntry, Pen, Point, Replay, Report, Stage, TraceStep } from "../../player/index.ts";
import { drawArray, drawDictionary, drawWorld, type List, type Lit, nameBalls, RADIUS, SIZE, worldOf } from "./draw.ts";
import type { Filing } from "./lesson.ts";
import { WORDS } from "./words.ts";

/** The ball that can be moved. */
export const MOVER = 3;
const EXAMPLE = [130, 75, 26, 24, 170, 160, 112, 62, 68, 136, -10, 20, 84, 114];
/** An array has no cell for the ball at x = −10. */
const ARRAY_EXAMPLE = EXAMPLE.map((value) => (value < 0 ? 220 : value));
export const FIRST_PLACE = pointAt(EXAMPLE, MOVER);

export const listsAfter = (filings: Filing[]): List[] => [
  ...new Map(filings.map((one) => [keyOf(one.cell), one])).values(),
];

export class Board {
  readonly isArray: boolean;
  readonly world: Box;
  private readonly index: Index;
  private readonly others: number[];

  constructor(private readonly stage: Stage) {
    this.isArray = stage.scene === "array";
    const bounds = worldOf(this.isArray);
    this.world = bounds;
    this.index = stage.own(this.isArray ? new Grid({ cellSize: SIZE, bounds }) : new SpatialHash({ cellSize: SIZE }));
    const scattered = () => Object.values(roundPointIn(stage.random, grown(bounds, -12)));
    const example = this.isArray ? ARRAY_EXAMPLE : EXAMPLE;
    this.others = stage.seed === 1 ? example : Array.from({ length: EXAMPLE.length / 2 }, scattered).flat();
  }

  ballsWith({ x, y }: Point): number[] {
    return this.others.toSpliced(2 * MOVER, 2, x, y);
  }

  /** Fills the index afresh. */
  file(xy: number[]): Filing[] {
    const { steps } = this.index.trace(() => this.index.loadPoints(xy), { changes: true });
    const filed = steps.flatMap((step) => (step.type === "file" ? [{ id: step.id, cell: placeOfCell(step.box) }] : []));
    return filed.map(({ id, cell }, step) => {
      const together = filed.slice(0, step + 1).filter((other) => keyOf(other.cell) === keyOf(cell));
      return { id, at: pointAt(xy, id), cell, ids: together.map((other) => other.id) };
    });
  }

  search({ x, y }: Point): TraceStep[] {
    return this.index.trace(() => this.index.searchCircle(x, y, RADIUS)).steps;
  }

  show(
    pen: Pen,
    xy: number[],
    lists: List[],
    lit: Lit[],
    seen: Replay,
    legend: LegendEntry[],
  ): Omit<Report, "sentence"> {
    const { stage, isArray } = this;
    drawWorld(pen, stage, this.world);
    drawVisitedCells(pen, seen);
    for (const [cell, color] of lit) pen.box(cellBox(cell, SIZE), { fill: color, tint: 0.16, stroke: color, width: 2 });
    drawSearchedPoints(pen, xy, seen, 4.5);
    nameBalls(pen, xy);
    const title = stage.say(isArray ? WORDS.array : WORDS.dictionary);
    (isArray ? drawArray : drawDictionary)(pen, title, stage.guess === "asking" ? [] : lists, lit);
    const entries = lists.flatMap(({ ids }) => ids).length;
    const [cellsVisited, tests, found] = [seen.entered.length, seen.tested.length, seen.passed.length];
    return {
      readout: { entries, lists: lists.length, cellsVisited, tests, found },
      counts: [
        { label: WORDS.entries, value: entries, color: "blue" },
        { label: isArray ? WORDS.used : WORDS.keys, value: lists.length },
      ],
      legend,
    };
  }
}
