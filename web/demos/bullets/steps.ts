// One bullet's share of the grid's work, step by step.

import { BruteForce, type Grid } from "../../lib/index.ts";
import type { Pen, Point } from "../../player/index.ts";
import { cellsEntered, placeOfCell } from "../shared/cell-search.ts";
import { pointAt } from "../shared/shapes.ts";
import type { Armies } from "./armies.ts";
import type { BulletsStage } from "./controls.ts";
import { strikersOf } from "./drawing.ts";
import { WORDS } from "./words.ts";

const STEPS = [WORDS.stepStart, WORDS.stepFile, WORDS.stepLocate, WORDS.stepTest];
/** The last step is the whole frame. */
export const STEP_COUNT = STEPS.length;

/** The bullet nearest to the pointer among those that hit, since the others often have nothing to test. */
function bulletToFollow({ bullets }: Armies, pairs: Uint32Array, pointer: Point): Point {
  const strikers = strikersOf(pairs, bullets.count).flatMap((id) => [bullets.xy[2 * id], bullets.xy[2 * id + 1]]);
  const xy = strikers.length > 0 ? strikers : bullets.xy;
  const index = new BruteForce().loadPoints(xy);
  const [nearest] = index.nearest(pointer.x, pointer.y);
  index.dispose();
  return pointAt(xy, nearest);
}

/** Draws over the frame, and returns the caption. */
export function showStep(
  pen: Pen,
  stage: BulletsStage,
  grid: Grid,
  armies: Armies,
  pairs: Uint32Array,
  step: number,
): string {
  const { x, y } = bulletToFollow(armies, pairs, stage.pointer);
  const { result, steps } = grid.trace(() => grid.searchCircle(x, y, 0));
  const [{ box: cell }] = cellsEntered(steps);
  const tested = steps.flatMap((one) => (one.type === "test" ? [one.id] : []));
  const cells = grid.nodes();
  const reached = (text: (typeof STEPS)[number]) => step >= STEPS.indexOf(text);

  if (reached(WORDS.stepFile)) pen.boxes(cells, { fill: "blue", alpha: 0.12 });
  if (reached(WORDS.stepLocate)) pen.box(cell, { fill: "amber", tint: 0.25, stroke: "amber", width: 2.5 });
  if (reached(WORDS.stepTest)) pen.circles(armies.enemyCircles, { stroke: "ink", width: 3 }, tested);
  pen.mark(x, y, "dot", "blue", 3);
  pen.mark(x, y, "ring", "blue", 26);
  const counts = { enemies: grid.size, bullets: armies.bullets.count, tests: tested.length, hits: result.length };
  return stage.say(STEPS[step], { ...counts, cell: placeOfCell(cell) });
}
