// An explosion: a circle search for what it pushes, and the cells that the search looked in.

import { Grid } from "../../lib/index.ts";
import { type Box, CANVAS, keepInside, type Pen, type Point } from "../../player/index.ts";
import { cellsEntered } from "../shared/cell-search.ts";
import { testsByBruteForce } from "../shared/counts.ts";
import type { Movers } from "../shared/movers.ts";
import { pointAt } from "../shared/shapes.ts";
import type { Armies } from "./armies.ts";

/** As a share of the view's width. */
const RADIUS = 1 / 12;
const PUSH_SECONDS = 0.4;
const SHOWN_SECONDS = 3;

export class Blast {
  readonly radius: number;
  readonly counts: { blastCells: number; blastTests: number; blastBruteForceTests: number; pushed: number };
  private readonly cells: Box[];
  private readonly caught: [Movers, number[]][];
  private age = 0;

  constructor(
    private readonly at: Point,
    { bullets, enemies, view }: Armies,
    cellSize: number,
  ) {
    this.radius = RADIUS * (view.maxX - view.minX);
    const circle = [at.x, at.y, this.radius] as const;
    const xy = new Float64Array(bullets.xy.length + enemies.xy.length);
    xy.set(bullets.xy);
    xy.set(enemies.xy, bullets.xy.length);
    const grid = new Grid({ cellSize, bounds: CANVAS }).loadPoints(xy);
    const { result, steps } = grid.trace(() => grid.searchCircle(...circle));
    this.cells = cellsEntered(steps).map(({ box }) => box);
    this.counts = {
      blastCells: grid.stats.nodesEntered,
      blastTests: grid.stats.itemsTested,
      blastBruteForceTests: testsByBruteForce((index) => index.loadPoints(xy).searchCircle(...circle)),
      pushed: result.length,
    };
    grid.dispose();
    this.caught = [
      [bullets, result.filter((id) => id < bullets.count)],
      [enemies, result.filter((id) => id >= bullets.count).map((id) => id - bullets.count)],
    ];
  }

  get isOver(): boolean {
    return this.age > SHOWN_SECONDS;
  }

  tick(seconds: number): void {
    this.age += seconds;
    if (this.age > PUSH_SECONDS) return;
    const distance = (this.radius * seconds) / PUSH_SECONDS;
    for (const [movers, ids] of this.caught) for (const id of ids) this.push(movers, id, distance);
  }

  drawCells(pen: Pen): void {
    const { alpha } = this;
    pen.boxes(this.cells, { fill: "amber", tint: 0.22 * alpha, stroke: "amber", alpha, width: 1.2 });
  }

  drawRim(pen: Pen): void {
    const { alpha } = this;
    pen.circle(this.at.x, this.at.y, this.radius, { stroke: "ink", width: 2.5, alpha });
  }

  private get alpha(): number {
    return Math.min(1, SHOWN_SECONDS - this.age);
  }

  /** Moves one thing outwards, and leaves it heading that way at its own speed. */
  private push({ xy, velocities, room }: Movers, id: number, distance: number): void {
    const from = pointAt(xy, id);
    const angle = Math.atan2(from.y - this.at.y, from.x - this.at.x);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const speed = Math.hypot(velocities[2 * id], velocities[2 * id + 1]);
    const to = keepInside(room, { x: from.x + cos * distance, y: from.y + sin * distance });
    xy.set([to.x, to.y], 2 * id);
    velocities.set([cos * speed, sin * speed], 2 * id);
  }
}
