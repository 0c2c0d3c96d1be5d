import { drawDust, type Pen } from "../../player/index.ts";
import type { Armies } from "./armies.ts";

/** Past these, things are drawn as dust. */
const MOST_BULLETS_MARKED = 1000;
const MOST_HITS_MARKED = 1500;

/** A bullet can hit several enemies, and is drawn once. */
export function strikersOf(pairs: Uint32Array, bullets: number): number[] {
  const seen = new Uint8Array(bullets);
  const ids: number[] = [];
  for (let at = 1; at < pairs.length; at += 2) {
    if (!seen[pairs[at]]) ids.push(pairs[at]);
    seen[pairs[at]] = 1;
  }
  return ids;
}

export function drawArmies(pen: Pen, { bullets, enemyCircles }: Armies, pairs: Uint32Array): void {
  const strikers = strikersOf(pairs, bullets.count);
  if (bullets.count <= MOST_BULLETS_MARKED) pen.marks(bullets.xy, "square", "grey", 1.3);
  else
    drawDust(pen, bullets.xy, "grey", {
      opacity: bullets.count > 30_000 ? 0.5 : 1,
      side: bullets.count > 5000 ? 1 : 2,
    });
  if (strikers.length <= MOST_HITS_MARKED) pen.marks(bullets.xy, "diamond", "red", 2.1, strikers);
  else drawDust(pen, bullets.xy, "red", {}, strikers);
  pen.circles(enemyCircles, { stroke: "purple", width: 1.5 });
}
