// Movers in a DynamicBvh, frame by frame, and what their fat boxes cost.

import { MovingBoxes } from "../../kit/movers.ts";
import { grown } from "../../kit/shapes.ts";
import { DynamicBvh } from "../../lib/index.ts";
import { type Box, seededRandom } from "../../player/index.ts";

/** Frames run before frame 0, since every fat box starts out fresh. */
export const WARM_UP = 90;
/** The frames in a second: as many are averaged, and as many can be stepped through. */
export const SECOND = 60;
/** So few movers are shown close up. */
export const FEW = 8;
const STAGGER_FRAMES = 30;
const SAMPLES = 10;

export const FIELD: Box = { minX: 0, minY: 0, maxX: 480, maxY: 340 };
export const CLOSE_UP: Box = { minX: 0, minY: 0, maxX: 96, maxY: 68 };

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
  return scene === "close-up"
    ? new MovingBoxes(FEW, grown(CLOSE_UP, -8), 16, { minX: 2, minY: 2, maxX: 4, maxY: 4 }, random)
    : new StaggeredBoxes(500, grown(FIELD, -6), 9, { minX: 1.5, minY: 1.5, maxX: 2.5, maxY: 2.5 }, random);
}

export interface Frame {
  /** These two go by id. */
  boxes: Box[];
  fatBoxes: Box[];
  /** The ids of each pair that is tested, if the movers are few. */
  tested: number[][];
  counts: Record<"reinsertions" | "meanReinsertions" | "tests" | "nodeTests" | "pairs", number>;
}

/** Averages for a frame. */
export type Costs = Record<"margin" | "reinsertions" | "tests" | "pairs", number>;

/** A tree depends on its whole past and cannot go back, so the frames that steps may return to are recorded. */
export class Trial {
  private readonly tree: DynamicBvh;
  private readonly recorded = new Map<number, Frame>();
  /** The tree's count of reinsertions after each recent frame. */
  private readonly totals = [0];
  private frame = -WARM_UP;

  constructor(
    private readonly movers: MovingBoxes,
    private readonly options: { margin: number; prediction: number },
  ) {
    this.tree = new DynamicBvh(options).loadBoxes(movers.flat);
  }

  /** Lets go of the frame before this one. */
  skipTo(frame: number): void {
    this.runTo(frame);
    this.recorded.delete(frame - 1);
  }

  at(frame: number): Frame {
    for (let next = this.frame; next <= frame; next++) {
      this.runTo(next);
      if (!this.recorded.has(next)) this.recorded.set(next, this.record());
    }
    return this.recorded.get(frame) as Frame;
  }

  /** Uses the trial up. Pairs are counted in `SAMPLES` of the frames. */
  measure(frames: number): Costs {
    const { tree } = this;
    this.runTo(0);
    const before = tree.reinsertions;
    let [pairs, tests] = [0, 0];
    for (let sample = 1; sample <= SAMPLES; sample++) {
      this.runTo((sample * frames) / SAMPLES);
      pairs += tree.countPairs();
      tests += tree.stats.itemsTested;
    }
    const reinsertions = (tree.reinsertions - before) / frames;
    this.dispose();
    return { margin: this.options.margin, reinsertions, tests: tests / SAMPLES, pairs: pairs / SAMPLES };
  }

  dispose(): void {
    this.tree.dispose();
  }

  private runTo(frame: number): void {
    for (; this.frame < frame; this.frame++) {
      this.movers.move(1 / SECOND);
      this.totals.push(this.tree.loadBoxes(this.movers.flat).reinsertions);
      if (this.totals.length > SECOND + 1) this.totals.shift();
    }
  }

  private record(): Frame {
    const { tree, totals } = this;
    const pairs = tree.countPairs();
    const { itemsTested: tests, nodesEntered, nodesPruned } = tree.stats;
    const reinsertions = totals[SECOND] - totals[SECOND - 1];
    const meanReinsertions = (totals[SECOND] - totals[0]) / SECOND;
    const fatBoxes: Box[] = [];
    for (const node of tree.nodes()) if (node.leaf) fatBoxes[node.ids[0]] = node;
    const steps = tree.size > FEW ? [] : tree.trace(() => tree.pairs()).steps;
    return {
      boxes: this.movers.boxes,
      fatBoxes,
      tested: steps.flatMap((step) => (step.type === "test" ? [[step.id, step.other as number]] : [])),
      counts: { reinsertions, meanReinsertions, tests, nodeTests: nodesEntered + nodesPruned, pairs },
    };
  }
}
