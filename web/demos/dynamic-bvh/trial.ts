// Movers in a DynamicBvh with one margin, and what that margin costs.

import { DynamicBvh } from "../../lib/index.ts";
import type { Box } from "../../player/index.ts";
import type { MovingBoxes } from "../shared/movers.ts";
import { FRAME_SECONDS, moversOf, WARM_UP } from "./casts.ts";
import type { DynamicStage } from "./controls.ts";

/** Reinsertions are averaged over this many frames. */
const WINDOW = 60;
export const FLASH_FRAMES = 8;

export class Trial {
  readonly movers: MovingBoxes;
  readonly tree: DynamicBvh;
  /** By id: the fat box, the one before it, and the frames since it changed. Only `watch` keeps them. */
  readonly leaves: { box: Box; before: Box; age: number }[] = [];
  /** The reinsertions of each recent frame. */
  private readonly recent: number[] = [];

  constructor(stage: DynamicStage, margin: number, frames = WARM_UP) {
    this.movers = moversOf(stage.scene, stage.seed);
    this.tree = new DynamicBvh({ margin, prediction: stage.settings.prediction }).loadBoxes(this.movers.flat);
    for (let frame = 0; frame < frames; frame++) this.advance();
  }

  /** A trial that has been watched for long enough to have its flashes. */
  static watched(stage: DynamicStage, margin: number, frames: number): Trial {
    const trial = new Trial(stage, margin, frames - FLASH_FRAMES - 1);
    for (let frame = 0; frame <= FLASH_FRAMES; frame++) trial.watch();
    return trial;
  }

  get latestReinsertions(): number {
    return this.recent.at(-1) ?? 0;
  }

  get meanReinsertions(): number {
    return this.recent.reduce((sum, count) => sum + count, 0) / this.recent.length;
  }

  findPairs(): { pairs: number; tests: number; nodeTests: number } {
    const pairs = this.tree.countPairs();
    const { itemsTested, nodesEntered, nodesPruned } = this.tree.stats;
    return { pairs, tests: itemsTested, nodeTests: nodesEntered + nodesPruned };
  }

  /** Advances, and notes which fat boxes were replaced. */
  watch(): void {
    const reinserted = this.advance();
    for (const box of this.tree.nodes()) {
      if (!box.leaf) continue;
      const [id] = box.ids;
      const known = this.leaves[id] ?? { box, before: box, age: FLASH_FRAMES };
      this.leaves[id] = reinserted.has(id) ? { box, before: known.box, age: 0 } : { ...known, age: known.age + 1 };
    }
  }

  dispose(): void {
    this.tree.dispose();
  }

  /** Returns the ids that the tree had to reinsert. */
  private advance(): Set<number> {
    const { tree, movers } = this;
    const reinserted = new Set<number>();
    movers.move(FRAME_SECONDS);
    for (const [id, { minX, minY, maxX, maxY }] of movers.boxes.entries()) {
      const before = tree.reinsertions;
      tree.setBox(id, minX, minY, maxX, maxY);
      if (tree.reinsertions > before) reinserted.add(id);
    }
    this.recent.push(reinserted.size);
    if (this.recent.length > WINDOW) this.recent.shift();
    return reinserted;
  }
}
