// Craig Reynolds's three rules: keep apart, fly the same way, stay together.

import { Movers } from "../../kit/movers.ts";
import type { Index } from "../../lib/index.ts";
import type { Box, Random } from "../../player/index.ts";

/** The plot has the rest of the canvas. */
export const SKY: Box = { minX: 0, minY: 0, maxX: 480, maxY: 340 };
/** Boids this near are neighbours. */
export const SIGHT = 12;

export const SPEED = 42;
const ELBOW_ROOM = 7;
/** How hard each rule pulls. */
const [SEPARATION, ALIGNMENT, COHESION] = [200, 7, 3];
const WARM_UP = { ticks: 75, boids: 2000, seconds: 1 / 30 };

export class Flock extends Movers {
  constructor(count: number, random: Random) {
    super(count, SKY, SPEED, random);
    this.cruise();
  }

  /** Circles of half the sight touch just when two boids see each other. */
  get sights(): Float64Array {
    return this.circles(SIGHT / 2);
  }

  /** So that the first frame already shows flocks. A larger flock gets fewer ticks, since each costs the square. */
  warmUp(index: Index): void {
    const ticks = WARM_UP.ticks * Math.min(1, WARM_UP.boids / this.count) ** 2;
    for (let tick = 0; tick < ticks; tick++) {
      this.steer(index, WARM_UP.seconds);
      this.move(WARM_UP.seconds);
    }
  }

  /** The order of the pairs decides how the sums round, and so in time the path: always give it the same index. */
  steer(index: Index, seconds: number): void {
    const { xy, velocities } = this;
    const pairs = index.loadCircles(this.sights).pairs();
    const pulls = new Float64Array(xy.length);
    const neighbors = new Uint16Array(this.count);
    for (let at = 0; at < pairs.length; at += 2) {
      const a = 2 * pairs[at];
      const b = 2 * pairs[at + 1];
      const dx = xy[b] - xy[a];
      const dy = xy[b + 1] - xy[a + 1];
      const attraction = COHESION - SEPARATION * Math.max(0, ELBOW_ROOM / (Math.sqrt(dx * dx + dy * dy) + 0.1) - 1);
      const pullX = attraction * dx + ALIGNMENT * (velocities[b] - velocities[a]);
      const pullY = attraction * dy + ALIGNMENT * (velocities[b + 1] - velocities[a + 1]);
      pulls[a] += pullX;
      pulls[b] -= pullX;
      pulls[a + 1] += pullY;
      pulls[b + 1] -= pullY;
      neighbors[a >> 1]++;
      neighbors[b >> 1]++;
    }
    for (let at = 0; at < xy.length; at++) velocities[at] += (pulls[at] / (neighbors[at >> 1] || 1)) * seconds;
    this.cruise();
  }

  /** A boid that leaves on one side comes back on the other. */
  override move(seconds: number): void {
    const { xy, velocities } = this;
    for (let at = 0; at < xy.length; at++) {
      const length = at % 2 === 0 ? SKY.maxX : SKY.maxY;
      xy[at] = (xy[at] + velocities[at] * seconds + length) % length;
    }
  }

  private cruise(): void {
    const { velocities } = this;
    for (let at = 0; at < velocities.length; at += 2) {
      const scale = SPEED / (Math.sqrt(velocities[at] * velocities[at] + velocities[at + 1] * velocities[at + 1]) || 1);
      velocities[at] *= scale;
      velocities[at + 1] *= scale;
    }
  }
}
