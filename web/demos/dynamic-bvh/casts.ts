// Who moves in each scene.

import { type Box, type Point, seededRandom } from "../../player/index.ts";
import { MovingBoxes } from "../shared/movers.ts";
import { grown } from "../shared/shapes.ts";

export const FRAME_SECONDS = 1 / 60;
/** Frames run before anything is shown or measured, since every fat box starts out fresh. */
export const WARM_UP = 90;

/** The fat boxes' part of the canvas. The plots have the rest. */
export const FIELD: Box = { minX: 0, minY: 0, maxX: 480, maxY: 340 };
export const CLOSE_UP: Box = { minX: 0, minY: 0, maxX: 96, maxY: 68 };
/** Each of the refit scene's two pictures. */
export const HALF: Box = { minX: 0, minY: 0, maxX: 350, maxY: 304 };

const halves = (min: number, max: number): Box => ({ minX: min, minY: min, maxX: max, maxY: max });

const STAGGER_FRAMES = 30;

/** Each sets off in a frame of its own. Setting off together, they would be reinserted in waves. */
class StaggeredBoxes extends MovingBoxes {
  private readonly waiting = this.velocities.slice();
  private frame = 0;

  override move(seconds: number): void {
    if (this.frame === 0) this.velocities.fill(0);
    for (let id = this.frame; this.frame < STAGGER_FRAMES && id < this.count; id += STAGGER_FRAMES) {
      this.velocities.set(this.waiting.subarray(2 * id, 2 * id + 2), 2 * id);
    }
    this.frame++;
    super.move(seconds);
  }
}

export function moversOf(scene: string, seed: number): MovingBoxes {
  const random = seededRandom(seed);
  if (scene === "close-up") return new MovingBoxes(8, grown(CLOSE_UP, -8), 16, halves(2, 4), random);
  if (scene === "refit") return new MovingBoxes(160, grown(HALF, -8), 18, halves(2.5, 4), random);
  return new StaggeredBoxes(500, grown(FIELD, -6), 9, halves(1.5, 2.5), random);
}

const PART_RADIUS = 6.5;
const PITCH = 14;
const SHIPS = [
  ["##.....", ".####..", ".######", ".####..", "##....."],
  ["######.", "..##...", ".######", "..##...", "######."],
  ["..###..", ".#...#.", "###.###", ".#...#.", "..###.."],
];

/** Each ship's parts as circles round its own origin. */
export const MODELS: number[][] = SHIPS.map((rows) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) => (sign === "#" ? [(x - 3) * PITCH, (y - 2) * PITCH, PART_RADIUS] : [])),
  ),
);
/** No part reaches further from the origin, however the ship is turned. */
export const MODEL_REACH = Math.hypot(3 * PITCH, 2 * PITCH) + PART_RADIUS;

export interface Pose extends Point {
  angle: number;
}

export const SHIP_COUNT = 8;

/** Each ship circles slowly round a place of its own, and turns. */
export function posesAt(seconds: number, seed: number): Pose[] {
  const random = seededRandom(seed);
  return Array.from({ length: SHIP_COUNT }, (_, id) => {
    const orbit = random.between(0, 2 * Math.PI) + seconds * random.between(0.2, 0.5);
    return {
      x: 96 + 176 * (id % 4) + 26 * Math.cos(orbit),
      y: 88 + 164 * Math.floor(id / 4) + 18 * Math.sin(orbit),
      angle: random.between(0, 2 * Math.PI) + seconds * random.between(-0.4, 0.4),
    };
  });
}
