// The bullets and enemies of each scene, and the explosion that pushes them about.

import { Movers } from "../../kit/movers.ts";
import { grown, pointAt } from "../../kit/shapes.ts";
import { BruteForce } from "../../lib/index.ts";
import { type Box, CANVAS, keepInside, type Point, type Random } from "../../player/index.ts";

export const BOSS_RADIUS = 120;
/** The middle of a cell of the default size. */
const HEAP: Box = { minX: 370, minY: 170, maxX: 370, maxY: 170 };
const HEAP_VIEW: Box = { minX: 338.5, minY: 155.125, maxX: 401.5, maxY: 184.875 };
const BLAST = { radiiInView: 12, pushSeconds: 0.4, shownSeconds: 3 };

export interface Blast {
  circle: [x: number, y: number, radius: number];
  /** Where the bullets, and then the enemies, were when it went off. */
  targets: Float64Array;
  /** Positions in `targets`. */
  caught: number[];
  /** Tells it from any other of the run. */
  key: string;
  secondsLeft: number;
}

export class Armies {
  readonly bullets: Movers;
  readonly enemies: Movers;
  readonly boss: Movers | undefined;
  /** The part of the world to show. */
  readonly view: Box;
  readonly enemyRadius: number;
  blast: Blast | undefined;
  private time = 0;

  constructor(scene: string, bullets: number, enemies: number, random: Random) {
    const isHeap = scene === "heap";
    this.view = isHeap ? HEAP_VIEW : CANVAS;
    this.enemyRadius = isHeap ? 0.6 : 4.5;
    this.bullets = new Movers(bullets, isHeap ? grown(HEAP, 11) : CANVAS, isHeap ? 5 : 60, random);
    this.enemies = new Movers(enemies, isHeap ? grown(HEAP, 8.5) : grown(CANVAS, -6), isHeap ? 1.2 : 14, random);
    this.boss = scene === "boss" ? new Movers(1, grown(CANVAS, -BOSS_RADIUS - 10), 14, random) : undefined;
  }

  /** The boss, if there is one, comes last. */
  get enemyCircles(): Float64Array {
    const circles = this.enemies.circles(this.enemyRadius);
    return this.boss ? Float64Array.of(...circles, ...this.boss.circles(BOSS_RADIUS)) : circles;
  }

  /** The explosion that would go off now at x, y. */
  blastAt([x, y]: number[]): Blast | undefined {
    if (y === undefined) return undefined;
    const { bullets, enemies, view } = this;
    const circle: Blast["circle"] = [x, y, (view.maxX - view.minX) / BLAST.radiiInView];
    const targets = new Float64Array(bullets.xy.length + enemies.xy.length);
    targets.set(bullets.xy);
    targets.set(enemies.xy, bullets.xy.length);
    using index = new BruteForce().loadPoints(targets);
    const caught = index.searchCircle(...circle);
    return { circle, targets, caught, key: `${circle} ${this.time}`, secondsLeft: BLAST.shownSeconds };
  }

  move(seconds: number): void {
    const { blast, bullets, enemies } = this;
    this.time += seconds;
    if (blast) {
      blast.secondsLeft -= seconds;
      if (blast.secondsLeft < 0) this.blast = undefined;
      const [x, y, radius] = blast.circle;
      const distance = (radius * seconds) / BLAST.pushSeconds;
      for (const id of BLAST.shownSeconds - blast.secondsLeft <= BLAST.pushSeconds ? blast.caught : []) {
        if (id < bullets.count) push(bullets, id, { x, y }, distance);
        else push(enemies, id - bullets.count, { x, y }, distance);
      }
    }
    for (const movers of [bullets, enemies, this.boss]) movers?.move(seconds);
  }
}

/** Moves one thing away from `center`, and leaves it heading that way at its own speed. */
function push({ xy, velocities, room }: Movers, id: number, center: Point, distance: number): void {
  const [from, velocity] = [pointAt(xy, id), pointAt(velocities, id)];
  const [dx, dy] = [from.x - center.x, from.y - center.y];
  // Of the functions that could give the direction, only the square root rounds alike in every browser.
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length === 0) return;
  const speed = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
  const to = keepInside(room, { x: from.x + (dx / length) * distance, y: from.y + (dy / length) * distance });
  [xy[2 * id], xy[2 * id + 1]] = [to.x, to.y];
  [velocities[2 * id], velocities[2 * id + 1]] = [(dx / length) * speed, (dy / length) * speed];
}
