// Pair tests against cell size: measured on the flock, and as the lecture's formula predicts.

import { Grid } from "../../lib/index.ts";
import { drawPlot, HEIGHT, type Pen, type Point, WIDTH } from "../../player/index.ts";
import { meanTests, roughTests } from "../shared/estimates.ts";
import { type BoidsStage, LARGEST_CELL } from "./controls.ts";
import { type Flock, SIGHT, SKY } from "./flock.ts";
import { LEGEND, WORDS } from "./words.ts";

const SIZES = [SIGHT, 20, 28, 36, 44, 52, LARGEST_CELL];
/** One size is measured again every so many ticks, which spreads the cost. */
const TICKS_PER_SIZE = 10;

/** The estimate is for the whole canvas, and the sky is narrower. */
export const formulaTests = (count: number, cellSize: number): number =>
  Math.round((roughTests(count, cellSize) * WIDTH) / SKY.maxX);

export const exactMeanTests = (count: number, cellSize: number): number => Math.round(meanTests(count, cellSize, SKY));

export class Curve {
  readonly measured: Point[];
  private ticks = 0;

  constructor(private readonly flock: Flock) {
    this.measured = SIZES.map((size) => this.measure(size));
  }

  tick(): void {
    const turn = ++this.ticks / TICKS_PER_SIZE;
    if (Number.isInteger(turn)) this.measured[turn % SIZES.length] = this.measure(SIZES[turn % SIZES.length]);
  }

  draw(pen: Pen, stage: BoidsStage, marker: Point): void {
    const formula = SIZES.map((x) => ({ x, y: formulaTests(this.flock.count, x) }));
    drawPlot(pen, {
      area: { minX: SKY.maxX, minY: 0, maxX: WIDTH, maxY: HEIGHT },
      title: stage.say(WORDS.plotTitle),
      xLabel: stage.say(WORDS.cellSize),
      series: [
        { points: formula, color: LEGEND.formula.color, dashed: true },
        { points: this.measured, color: LEGEND.measured.color },
      ],
      marker,
      format: stage.number,
    });
  }

  private measure(cellSize: number): Point {
    const grid = new Grid({ cellSize, bounds: SKY });
    grid.loadCircles(this.flock.sights).countPairs();
    const y = grid.stats.itemsTested;
    grid.dispose();
    return { x: cellSize, y };
  }
}
