// Each step uncovers one split of the finished tree, level by level.

import { depthColor, type Pen, type Report } from "../../player/index.ts";
import { shapeCounts } from "../shared/counts.ts";
import type { Split } from "../shared/splits.ts";
import type { Targets } from "./targets.ts";
import { depthLabel, WORDS } from "./words.ts";

function caption(targets: Targets, split: Split | undefined): string {
  if (!split) return targets.stage.say(WORDS.buildStart, { objects: targets.boxes.length });
  const [left, right] = split.children.map((child) => targets.contentsOf(child));
  return targets.stage.say(WORDS.split, { node: targets.describe(split.node), axis: split.axis, left, right });
}

export function showBuild(pen: Pen, targets: Targets): Report {
  const { stage, boxes, splits } = targets;
  const { all } = splits;
  const step = stage.step(all.length);
  const made = step === undefined ? all.filter(({ node }) => node.depth < stage.settings.depth) : all.slice(0, step);
  const latest = step === undefined ? undefined : made.at(-1);
  const nodes = splits.treeAfter(made);

  for (const node of nodes) targets.drawFrame(pen, node, step !== undefined, { width: 1.5 });
  for (const child of latest?.children ?? []) {
    targets.drawFrame(pen, child, step !== undefined, { fill: depthColor(child.depth), tint: 0.14, width: 3 });
  }
  targets.drawObjects(pen);
  targets.drawNames(pen);

  const diagram = targets.diagramOf(nodes);
  const depths = [...new Set(nodes.map((node) => node.depth))].sort();
  const isLatest = (at: number) => latest !== undefined && nodes[at].split === latest;
  return {
    readout: { nodeTests: 0, objectTests: 0, bruteForceTests: boxes.length, hit: null },
    counts: [{ label: WORDS.objects, value: boxes.length }, ...shapeCounts(nodes)],
    legend: depths.map((depth) => ({ label: depthLabel(depth), mark: "frame", color: depthColor(depth) })),
    sentence: step === undefined ? stage.say(WORDS.built) : caption(targets, latest),
    tree: diagram && { ...diagram, replay: { stateOf: () => "entered", isCurrent: isLatest } },
  };
}
