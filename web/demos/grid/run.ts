// Asks the library about each frame. drawing.ts and report.ts show the answers.

import { aabb, BruteForce, Grid, type IndexNode } from "../../lib/index.ts";
import { CANVAS, type Run } from "../../player/index.ts";
import { grown } from "../shared/shapes.ts";
import { Balls } from "./balls.ts";
import type { GridStage } from "./controls.ts";
import { drawFrame } from "./drawing.ts";
import { type Frame, LOCATED } from "./frame.ts";
import { neighborhoodOf } from "./neighborhood.ts";
import { reportFrame } from "./report.ts";

/** The touching pairs that the lecture's 3 × 3 rule alone would miss. */
function pairsBeyondReach({ balls, pairs }: Frame, occupied: IndexNode[], cellSize: number): number[] {
  const lines: number[] = [];
  if (2 * balls.radius <= cellSize) return lines;
  const homes: IndexNode[] = [];
  for (const cell of occupied) for (const id of cell.ids) homes[id] = cell;
  for (let at = 0; at < pairs.length; at += 2) {
    const [a, b] = [pairs[at], pairs[at + 1]];
    if (!aabb.overlaps(grown(homes[a], cellSize / 2), homes[b])) lines.push(...balls.centerOf(a), ...balls.centerOf(b));
  }
  return lines;
}

export function start(stage: GridStage): Run {
  const { settings } = stage;
  const balls = new Balls(settings.balls, stage.scene, stage.random);
  const currentGrid = stage.cached(
    () => settings["cell-size"],
    () => new Grid({ cellSize: settings["cell-size"], bounds: CANVAS }),
  );
  const bruteForce = stage.own(new BruteForce());
  // Brute force does the same work wherever the balls are, so it is counted once.
  bruteForce.loadCircles(balls.circles()).countPairs();
  const bruteForceTests = bruteForce.stats.itemsTested;

  function findPairs(index: Grid | BruteForce): Frame {
    const pairs = index.loadCircles(balls.circles()).pairs();
    return { balls, pairs, tests: index.stats.itemsTested, bruteForceTests };
  }

  function useGrid(): Frame {
    const cellSize = settings["cell-size"];
    const grid = currentGrid();
    const frame = findPairs(grid);
    // The library lists a large ball in every cell that it covers, but the lecture's rule files only its centre.
    const occupied = grid.loadPoints(balls.xy).nodes();
    const near = neighborhoodOf(grid, stage.pointer, cellSize);
    const lastStep = LOCATED + near.cells.length + 1;
    const taken = stage.step(lastStep);
    const step = taken === lastStep ? undefined : taken;
    if (step !== undefined) near.cells.length = Math.max(0, step - LOCATED);
    const beyondReach = pairsBeyondReach(frame, occupied, cellSize);
    return { ...frame, grid: { occupied, near, beyondReach, step } };
  }

  return {
    tick: (seconds) => balls.move(seconds),
    draw(pen) {
      const frame = settings.method === "grid" ? useGrid() : findPairs(bruteForce);
      drawFrame(pen, frame, settings["cell-size"]);
      return reportFrame(stage, frame);
    },
  };
}
