// The points, their tree, and the lines that it cuts along.

import { KdTree } from "../../lib/index.ts";
import type { Pen, Report, TreeNode } from "../../player/index.ts";
import { shapeCounts } from "../counts.ts";
import type { KdStage } from "./controls.ts";
import { pointsOf } from "./points.ts";
import { LEGEND, WORDS } from "./words.ts";

const LEAF_SIZE = 4;

export interface Split {
  node: TreeNode;
  axis: "x" | "y";
  at: number;
  children: TreeNode[];
}

export class Splits {
  readonly xy: Float64Array;
  readonly tree: KdTree;
  readonly nodes: TreeNode[];
  /** Level by level. */
  readonly all: Split[];

  constructor(readonly stage: KdStage) {
    this.xy = pointsOf(stage.scene, stage.settings.points, stage.random);
    this.tree = stage.own(new KdTree({ leafSize: LEAF_SIZE })).loadPoints(this.xy);
    this.nodes = this.tree.nodes();
    const branches = this.nodes.filter((node) => !node.leaf).sort((a, b) => a.depth - b.depth);
    this.all = branches.map((node) => {
      const children = this.nodes.filter((child) => this.nodes[child.parent] === node);
      const axis = node.depth % 2 === 0 ? "x" : "y";
      return { node, axis, at: axis === "x" ? children[1].minX : children[1].minY, children };
    });
  }

  get markSize(): number {
    return this.tree.size > 200 ? 2.3 : 3;
  }

  splitOf(node: TreeNode): Split | undefined {
    return this.all.find((split) => split.node === node);
  }

  countUnder(node: TreeNode): number {
    return this.splitOf(node)?.children.reduce((sum, child) => sum + this.countUnder(child), 0) ?? node.ids.length;
  }

  /** The nearer the root, the heavier the line. */
  draw(pen: Pen, splits = this.all): void {
    pen.box(this.nodes[0], { stroke: "grey" });
    for (const { node, axis, at } of splits) {
      const ends = axis === "x" ? [at, node.minY, at, node.maxY] : [node.minX, at, node.maxX, at];
      pen.path(ends, { stroke: LEGEND[axis].color, width: Math.max(1, 3 - 0.55 * node.depth), alpha: 0.85 });
    }
  }
}

function caption(splits: Splits, split: Split | undefined): string {
  const { stage } = splits;
  if (!split) return stage.say(WORDS.buildStart, { points: splits.tree.size });
  const [low, high] = split.children.map((child) => splits.countUnder(child));
  return stage.say(WORDS.split, { depth: split.node.depth, axis: split.axis, at: Math.round(split.at), low, high });
}

export function showBuild(pen: Pen, splits: Splits): Report {
  const { stage } = splits;
  const step = stage.step(splits.all.length);
  const made = splits.all.slice(0, step);
  const latest = step === undefined ? undefined : made.at(-1);
  const reached = [splits.nodes[0], ...made.flatMap((split) => split.children)];
  const nodes = reached.map((node) => ({
    ...node,
    parent: reached.indexOf(splits.nodes[node.parent]),
    leaf: !made.some((split) => split.node === node),
  }));

  if (latest) pen.box(latest.node, { fill: "amber", tint: 0.15, stroke: "amber", width: 2 });
  splits.draw(pen, made);
  pen.marks(splits.xy, "dot", "muted", splits.markSize);
  return {
    readout: { nodesEntered: 0, nodesPruned: 0, tests: 0, bruteForceTests: 0, nearest: [], radius: null },
    counts: [{ label: WORDS.points, value: splits.tree.size }, ...shapeCounts(nodes)],
    legend: [LEGEND.x, LEGEND.y],
    sentence: step === undefined ? stage.say(WORDS.built, { leafSize: LEAF_SIZE }) : caption(splits, latest),
    tree: stage.settings.tree ? { nodes } : undefined,
  };
}
