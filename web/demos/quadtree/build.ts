// Each step inserts one point. The picture is a real tree of the points so far.

import type { Pen, Report, TreeNode } from "../../player/index.ts";
import { shapeCounts } from "../shared/counts.ts";
import { Field } from "./field.ts";
import { LEGEND, WORDS } from "./words.ts";

function caption(field: Field, leaf: TreeNode | undefined, splits: number): string {
  const { stage } = field;
  const { capacity } = stage.settings;
  if (!leaf) return stage.say(WORDS.buildStart, { capacity });
  const id = field.count - 1;
  const text = [WORDS.insert, WORDS.split][splits] ?? WORDS.splitAgain;
  return stage.say(text, { name: field.nameOf(id), at: field.pointOf(id), count: leaf.ids.length, capacity, splits });
}

export function showBuild(pen: Pen, whole: Field): Report {
  const { stage } = whole;
  const step = stage.step(whole.count);
  const field = step === undefined ? whole : new Field(stage, whole.xy.slice(0, 2 * Math.max(0, step - 1)));
  const splits = step ? field.insert(whole.pointOf(step - 1)) : 0;
  const newest = step ? [step - 1] : [];
  const leaf = field.nodes.find((node) => Array.from(node.ids).includes(newest[0]));

  if (leaf) pen.box(leaf, { fill: "blue", alpha: 0.13 });
  field.drawSquares(pen);
  field.drawPoints(pen, [{ ...LEGEND.newest, ids: newest }]);
  const { diagram } = field;
  const report: Report = {
    readout: { points: field.count, nodesEntered: 0, nodesPruned: 0, pointsExamined: 0, found: 0 },
    counts: [{ label: WORDS.points, value: field.count }, ...shapeCounts(field.nodes)],
    legend: [LEGEND.newest],
    sentence:
      step === undefined ? stage.say(WORDS.built, { capacity: stage.settings.capacity }) : caption(field, leaf, splits),
    tree: diagram && { ...diagram, ...(leaf && { replay: pathTo(leaf, field.nodes), colorOf: () => "blue" }) },
  };
  if (field !== whole) field.dispose();
  return report;
}

/** Lights up the way from the root to a leaf in the diagram. */
function pathTo(leaf: TreeNode, nodes: TreeNode[]) {
  const path = new Set<unknown>();
  for (let node: TreeNode | undefined = leaf; node; node = nodes[node.parent]) path.add(node);
  return {
    stateOf: (at: number) => (path.has(nodes[at]) ? ("entered" as const) : ("unvisited" as const)),
    isCurrent: (at: number) => nodes[at] === leaf,
  };
}
