// Finds the frame's hits, by grid or by brute force.

import { BruteForce, Grid } from "../../lib/index.ts";
import { CANVAS } from "../../player/index.ts";
import type { Armies } from "./armies.ts";
import type { BulletsStage } from "./controls.ts";

/** Brute force gets no more than this in a frame. Past it, it runs on a sample of the bullets. */
const MOST_BRUTE_FORCE_TESTS = 1_000_000;
/** Timers are coarse, so the time shown is the mean of this many frames. */
const TIMED_FRAMES = 30;

export interface Verdict {
  /** An enemy, then a bullet, for each hit. */
  pairs: Uint32Array;
  tests: number;
}

export class Referee {
  readonly grid: () => Grid;
  readonly sampleSize: number;
  readonly bruteForceTests: number;
  /** Of the chosen method, once enough frames have been timed. */
  milliseconds: number | undefined;
  private readonly bullets: BruteForce;
  private readonly enemies: BruteForce;
  private timing = { of: "", total: 0, frames: 0 };

  constructor(
    private readonly stage: BulletsStage,
    private readonly armies: Armies,
  ) {
    const { settings } = stage;
    this.grid = stage.cached(
      () => settings["cell-size"],
      () => new Grid({ cellSize: settings["cell-size"], bounds: CANVAS }),
    );
    this.bullets = stage.own(new BruteForce());
    this.enemies = stage.own(new BruteForce());
    this.sampleSize = Math.min(settings.bullets, Math.floor(MOST_BRUTE_FORCE_TESTS / settings.enemies));
    // Brute force does the same work wherever things are, so one count serves every frame.
    this.bruteForceTests = this.byBruteForce().tests;
  }

  get isSampled(): boolean {
    return this.sampleSize < this.armies.bullets.count;
  }

  judge(): Verdict {
    const isGrid = this.stage.settings.method === "grid";
    const started = performance.now();
    const verdict = isGrid ? this.byGrid() : this.byBruteForce();
    this.time((performance.now() - started) * (isGrid ? 1 : this.armies.bullets.count / this.sampleSize));
    return isGrid || !this.isSampled ? verdict : { ...this.byGrid(), tests: verdict.tests };
  }

  private byGrid(): Verdict {
    const grid = this.grid().loadCircles(this.armies.enemyCircles);
    return { pairs: grid.pairsWith(this.bullets.loadPoints(this.armies.bullets.xy)), tests: grid.stats.itemsTested };
  }

  private byBruteForce(): Verdict {
    const { enemyCircles, bullets } = this.armies;
    const sample = this.bullets.loadPoints(bullets.xy.subarray(0, 2 * this.sampleSize));
    const pairs = this.enemies.loadCircles(enemyCircles).pairsWith(sample);
    return { pairs, tests: (this.enemies.stats.itemsTested / this.sampleSize) * bullets.count };
  }

  private time(milliseconds: number): void {
    const { settings } = this.stage;
    const of = `${settings.method} ${settings["cell-size"]}`;
    if (this.timing.of !== of) {
      this.timing = { of, total: 0, frames: 0 };
      this.milliseconds = undefined;
    }
    this.timing.total += milliseconds;
    if (++this.timing.frames < TIMED_FRAMES) return;
    this.milliseconds = this.timing.total / TIMED_FRAMES;
    this.timing = { of, total: 0, frames: 0 };
  }
}
