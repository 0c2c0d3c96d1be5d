import { type Box, CANVAS, type Random } from "../../player/index.ts";
import { Movers } from "../shared/movers.ts";
import { grown } from "../shared/shapes.ts";

export const BOSS_RADIUS = 120;
/** Where the heap's player stands, in the middle of a cell of the default size. */
const PLAYER: Box = { minX: 370, minY: 170, maxX: 370, maxY: 170 };
const HEAP_VIEW: Box = { minX: 338.5, minY: 155.125, maxX: 401.5, maxY: 184.875 };

export class Armies {
  readonly bullets: Movers;
  readonly enemies: Movers;
  /** The part of the world to show. */
  readonly view: Box;
  private readonly boss: Movers | undefined;
  private readonly enemyRadius: number;

  constructor(scene: string, bullets: number, enemies: number, random: Random) {
    const isHeap = scene === "heap";
    this.view = isHeap ? HEAP_VIEW : CANVAS;
    this.enemyRadius = isHeap ? 0.6 : 4.5;
    this.bullets = new Movers(bullets, isHeap ? grown(PLAYER, 11) : CANVAS, isHeap ? 5 : 60, random);
    this.enemies = new Movers(enemies, isHeap ? grown(PLAYER, 8.5) : grown(CANVAS, -6), isHeap ? 1.2 : 14, random);
    this.boss = scene === "boss" ? new Movers(1, grown(CANVAS, -BOSS_RADIUS - 10), 14, random) : undefined;
  }

  /** The boss, if there is one, comes last. */
  get enemyCircles(): Float64Array {
    const circles = this.enemies.circles(this.enemyRadius);
    return this.boss ? Float64Array.of(...circles, ...this.boss.circles(BOSS_RADIUS)) : circles;
  }

  move(seconds: number): void {
    for (const movers of [this.bullets, this.enemies, this.boss]) movers?.move(seconds);
  }
}
