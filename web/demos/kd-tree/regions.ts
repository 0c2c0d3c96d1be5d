// The points, their tree, and the lines that it cuts along.

import { KdTree } from "../../lib/index.ts";
import type { Pen, Report } from "../../player/index.ts";
import { shapeCounts } from "../shared/counts.ts";
import { type Split, Splits } from "../shared/splits.ts";
import type { KdStage } from "./controls.ts";
import { pointsOf } from "./points.ts";
import { LEGEND, WORDS } from "./words.ts";

const LEAF_SIZE = 4;

export class Regions {
  readonly xy: Float64Array;
  readonly tree: KdTree;
  readonly splits: Splits;

  constructor(readonly stage: KdStage) {
    this.xy = pointsOf(stage.scene, stage.settings.points, stage.random);
    this.tree = stage.own(new KdTree({ leafSize: LEAF_SIZE }));
    this.splits = new Splits(this.tree, () => this.tree.loadPoints(this.xy));
  }

  get markSize(): number {
    return this.tree.size > 200 ? 2.3 : 3;
  }

  /** The nearer the root, the heavier the line. */
  draw(pen: Pen, splits = this.splits.all): void {
    pen.box(this.splits.nodes[0], { stroke: "grey" });
    for (const { node, axis, at } of splits) {
      const ends = axis === "x" ? [at, node.minY, at, node.maxY] : [node.minX, at, node.maxX, at];
      pen.path(ends, { stroke: LEGEND[axis].color, width: Math.max(1, 3 - 0.55 * node.depth), alpha: 0.85 });
    }
  }
}

function caption(regions: Regions, split: Split | undefined): string {
  const { stage, splits } = regions;
  if (!split) return stage.say(WORDS.buildStart, { points: regions.tree.size });
  const [low, high] = split.children.map((child) => splits.idsUnder(child).length);
  return stage.say(WORDS.split, { depth: split.node.depth, axis: split.axis, at: Math.round(split.at), low, high });
}

export function showBuild(pen: Pen, regions: Regions): Report {
  const { stage, splits } = regions;
  const step = stage.step(splits.all.length);
  const made = splits.all.slice(0, step);
  const latest = step === undefined ? undefined : made.at(-1);
  const nodes = splits.treeAfter(made);

  if (latest) pen.box(latest.node, { fill: "amber", tint: 0.15, stroke: "amber", width: 2 });
  regions.draw(pen, made);
  pen.marks(regions.xy, "dot", "muted", regions.markSize);
  return {
    readout: { nodesEntered: 0, nodesPruned: 0, tests: 0, bruteForceTests: 0, nearest: [], radius: null },
    counts: [{ label: WORDS.points, value: regions.tree.size }, ...shapeCounts(nodes)],
    legend: [LEGEND.x, LEGEND.y],
    sentence: step === undefined ? stage.say(WORDS.built, { leafSize: LEAF_SIZE }) : caption(regions, latest),
    tree: stage.settings.tree ? { nodes } : undefined,
  };
}
