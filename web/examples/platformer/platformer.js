// A platformer. The level is one index, and an item's group says how the player meets it.
import { aabb, SpatialIndex } from "spacepart";

export const [SOLID, ONE_WAY, COIN] = [1, 2, 4];
export const [LIFT, RAMP] = [0, 99];
// In units and frames. y points down.
const [RUN, JUMP, GRAVITY] = [3, 7.5, 0.4];

// Each is a group, x, y, width and height, and its place here is its id.
const LEVEL = [
  [ONE_WAY, 40, 310, 80, 8],
  [SOLID, 0, 310, 720, 30],
  [SOLID, 0, -100, 12, 410],
  [SOLID, 708, -100, 12, 410],
  [SOLID, 330, 265, 60, 45],
  [ONE_WAY, 150, 110, 150, 6],
  [ONE_WAY, 540, 255, 120, 6],
  [ONE_WAY, 540, 200, 120, 6],
  [ONE_WAY, 540, 145, 120, 6],
  ...[180, 220, 260].map((x) => [COIN, x, 86, 12, 12]),
  ...[231, 176, 121].map((y) => [COIN, 594, y, 12, 12]),
  [COIN, 354, 241, 12, 12],
  [COIN, 74, 170, 12, 12],
];

export class Platformer {
  world = new SpatialIndex().loadBoxes(
    LEVEL.flatMap(([, x, y, width, height]) => [x, y, x + width, y + height]),
    { groups: LEVEL.map(([group]) => group) },
  );
  lift = aabb.fromRect(40, 310, 80, 8);
  player = aabb.fromRect(71, 282, 18, 28);
  /** @type {number | undefined} */
  standingOn = LIFT;
  fall = 0;
  coins = 0;
  frame = 0;

  constructor() {
    // A new item's group is 1, which is SOLID.
    this.world.setSegment(RAMP, 390, 265, 500, 310);
  }

  // One frame. `run` is -1, 0 or 1.
  step(run = 0, jump = false) {
    // The lift dips into the floor, to pick up whoever waits there.
    this.moveLift(212 + 102 * Math.cos(0.3 + ++this.frame / 80));
    // Pressing down keeps a player on the ramp when running downhill, and on the lift when it sinks.
    if (this.standingOn !== undefined) this.fall = jump ? -JUMP : RUN / 2;
    // Running slides up the ramp. Falling stops on it, or the player would slide back down.
    this.move(run * RUN, 0, "slide");
    const { dy, hits } = this.move(0, this.fall + GRAVITY, "stop");
    this.fall = dy;
    // A coin that was crossed from above is a hit too, but is gone by now.
    this.standingOn = hits.find((hit) => hit.normalY < 0 && this.world.has(hit.id))?.id;
  }

  // Walls are still during a move, so the lift goes first. Whoever it runs into is raised, and set down on it.
  /** @param {number} top */
  moveLift(top) {
    const wasAbove = this.player.maxY <= this.lift.minY;
    const rise = this.lift.minY - top;
    this.lift = { ...this.lift, minY: top, maxY: top + 8 };
    this.world.setBox(LIFT, this.lift.minX, top, this.lift.maxX, top + 8);
    if (wasAbove && aabb.overlaps(this.player, this.lift)) {
      this.move(0, -2 * rise, "stop");
      this.move(0, 2 * rise, "stop");
    }
  }

  /** @type {(dx: number, dy: number, atWall: "slide" | "stop") => import("spacepart").Move} */
  move(dx, dy, atWall) {
    const move = this.world.moveBox(this.player, dx, dy, {
      response: (id, _normalX, normalY) => {
        const group = this.world.groupOf(id);
        if (group === COIN) return "cross";
        // A one-way platform stops only what lands on its top.
        return group === SOLID || normalY < 0 ? atWall : "ignore";
      },
    });
    this.player = move.box;
    // A response cannot change the index, so coins are taken afterwards.
    for (const { id } of move.hits) if (this.world.groupOf(id) === COIN && this.world.delete(id)) this.coins++;
    return move;
  }
}
