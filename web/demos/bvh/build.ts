// Each step uncovers one split of the finished tree, level by level.

import { depthColor, type Pen, type Report, type TreeNode } from "../../player/index.ts";
import { shapeCounts } from "../counts.ts";
import type { Targets } from "./targets.ts";
import { depthLabel, WORDS } from "./words.ts";

/** The tree as it stands after these splits: a node not yet split is a leaf with all its objects. */
function treeAfter(targets: Targets, splits: TreeNode[]): TreeNode[] {
  const { nodes } = targets;
  const made = nodes.filter((node) => node.parent < 0 || splits.includes(nodes[node.parent]));
  return made.map((node) => {
    const leaf = !splits.includes(node);
    const ids = leaf ? targets.idsUnder(node).sort((a, b) => a - b) : [];
    return { ...node, parent: made.indexOf(nodes[node.parent]), leaf, ids };
  });
}

function caption(targets: Targets, split: TreeNode | undefined): string {
  if (!split) return targets.stage.say(WORDS.buildStart, { objects: targets.boxes.length });
  const [left, right] = targets.childrenOf(split).map((child) => targets.contentsOf(child));
  const axis = split.maxX - split.minX >= split.maxY - split.minY ? "x" : "y";
  return targets.stage.say(WORDS.split, { node: targets.describe(split), axis, left, right });
}

export function showBuild(pen: Pen, targets: Targets): Report {
  const { stage, boxes } = targets;
  const branches = targets.nodes.filter((node) => !node.leaf).sort((a, b) => a.depth - b.depth);
  const step = stage.step(branches.length);
  const splits =
    step === undefined ? branches.filter((node) => node.depth < stage.settings.depth) : branches.slice(0, step);
  const latest = step === undefined ? undefined : splits.at(-1);
  const nodes = treeAfter(targets, splits);

  for (const node of nodes) targets.drawFrame(pen, node, step !== undefined, { width: 1.5 });
  for (const child of latest ? targets.childrenOf(latest) : []) {
    targets.drawFrame(pen, child, step !== undefined, { fill: depthColor(child.depth), tint: 0.14, width: 3 });
  }
  targets.drawObjects(pen);
  targets.drawNames(pen);

  const diagram = targets.diagramOf(nodes);
  const depths = [...new Set(nodes.map((node) => node.depth))].sort();
  const isLatest = (at: number) =>
    nodes[at].depth === latest?.depth && nodes[at].minX === latest.minX && nodes[at].minY === latest.minY;
  return {
    readout: { nodeTests: 0, objectTests: 0, bruteForceTests: boxes.length, hit: null },
    counts: [{ label: WORDS.objects, value: boxes.length }, ...shapeCounts(nodes)],
    legend: depths.map((depth) => ({ label: depthLabel(depth), mark: "frame", color: depthColor(depth) })),
    sentence: step === undefined ? stage.say(WORDS.built) : caption(targets, latest),
    tree: diagram && { ...diagram, replay: { stateOf: () => "entered", isCurrent: isLatest } },
  };
}
