// Asks the library what is hit, and counts the tests, without ever running so many that the page stalls.

import { testsByBruteForce } from "../../kit/counts.ts";
import { BruteForce, Grid, type Index } from "../../lib/index.ts";
import { type Box, CANVAS, replay, type Stage } from "../../player/index.ts";
import type { Armies, Blast } from "./armies.ts";

/** Past this many tests, a method runs on a sample of the bullets. */
const MOST_TESTS = 1_000_000;

interface Measured {
  tests: number;
  milliseconds: number;
  /** An enemy, then a bullet, for each hit. Undefined if the numbers are scaled up from the sample. */
  pairs: Uint32Array | undefined;
}

export class HitFinder {
  readonly sampleSize: number;
  private readonly bullets: BruteForce;
  /** Its cells fit the enemies, so it needs few tests in any scene. */
  private readonly fitted: Grid;

  constructor(
    stage: Pick<Stage, "own">,
    private readonly armies: Armies,
  ) {
    const { bullets, enemies, enemyRadius, view } = armies;
    this.sampleSize = Math.min(bullets.count, Math.floor(MOST_TESTS / enemies.count));
    this.bullets = stage.own(new BruteForce());
    this.fitted = stage.own(new Grid({ cellSize: 2 * enemyRadius, bounds: view }));
  }

  measure(index: Index): Measured {
    const all = this.armies.bullets.count;
    const sample = this.run(index, this.sampleSize);
    if (this.sampleSize === all) return sample;
    return sample.tests > MOST_TESTS ? { ...sample, pairs: undefined } : this.run(index, all);
  }

  /** How many hits there are, and the bullets that make them: one can hit several enemies. */
  hitsOf({ pairs }: Measured): { hits: number; hitting: number[] } {
    const { count } = this.armies.bullets;
    const all = pairs ?? this.run(this.fitted, count).pairs;
    const seen = new Uint8Array(count);
    for (let at = 1; at < all.length; at += 2) seen[all[at]] = 1;
    const hitting: number[] = [];
    for (let id = 0; id < count; id++) if (seen[id]) hitting.push(id);
    return { hits: all.length / 2, hitting };
  }

  private run(index: Index, count: number) {
    const { bullets, enemyCircles } = this.armies;
    const started = performance.now();
    const pairs = index.loadCircles(enemyCircles).pairsWith(this.bullets.loadPoints(bullets.xy.subarray(0, 2 * count)));
    const scale = bullets.count / count;
    return {
      pairs,
      tests: Math.round(index.stats.itemsTested * scale),
      milliseconds: (performance.now() - started) * scale,
    };
  }
}

export const gridOf = (cellSize: number) => new Grid({ cellSize, bounds: CANVAS });

/** The cells that these circles are filed in, or search. `nodes()` would show a small circle in only one of them. */
export function cellsUnder(circles: ArrayLike<number>, cellSize: number): Box[] {
  // An empty grid enters no cell.
  using grid = gridOf(cellSize).loadPoints([0, 0]);
  const { steps } = grid.trace(() => {
    for (let at = 0; at < circles.length; at += 3) grid.searchCircle(circles[at], circles[at + 1], circles[at + 2]);
  });
  return [...new Map(replay(steps).entered.map(({ box }) => [`${box.minX} ${box.minY}`, box])).values()];
}

/** What finding an explosion's targets takes: in a grid or, with no cell size, by brute force. */
export function searchFor({ circle, targets, caught }: Blast, cellSize: number | undefined) {
  using index = cellSize ? gridOf(cellSize) : new BruteForce();
  index.loadPoints(targets).searchCircle(...circle);
  const cells = cellSize ? cellsUnder(circle, cellSize) : [];
  const counts = {
    blastCells: cells.length,
    blastTests: index.stats.itemsTested,
    blastBruteForceTests: testsByBruteForce((all) => all.loadPoints(targets).searchCircle(...circle)),
    pushed: caught.length,
  };
  return { cells, counts };
}
