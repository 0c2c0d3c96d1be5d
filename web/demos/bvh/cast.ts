// The ray from the shooter to the pointer.

import { aabb, type Bvh } from "../../lib/index.ts";
import { centerOf, type Pen, type Replay, type Report, TERMS } from "../../player/index.ts";
import type { Targets } from "./targets.ts";
import { LEGEND, WORDS } from "./words.ts";

type Ray = [x0: number, y0: number, x1: number, y1: number];
type Hit = ReturnType<Bvh["raycast"]>;

function caption(targets: Targets, ray: Ray, { current }: Replay, hit: Hit): string {
  const { stage } = targets;
  if (!current) return stage.say(WORDS.stepStart, { objects: targets.boxes.length });
  if (current.type === "test") {
    // The step says only whether this hit is the best so far.
    const slabs = aabb.raycast(targets.boxes[current.id], ...ray);
    const fillers = { name: targets.nameOf(current.id), t: slabs.enter, best: hit?.t ?? 0 };
    return stage.say(slabs.hit ? WORDS.testHit : WORDS.testMiss, fillers);
  }
  const node = targets.nodes[current.node];
  const entering = node.leaf ? WORDS.enterLeaf : WORDS.enterBranch;
  const pruning = current.key === Infinity ? WORDS.pruneMissed : WORDS.pruneLate;
  const fillers = { node: targets.describe(node), t: current.key, best: current.limit };
  return stage.say(current.type === "enter" ? entering : pruning, fillers);
}

function drawNodes(pen: Pen, targets: Targets, seen: Replay): void {
  const { depth } = targets.stage.settings;
  for (const [at, node] of targets.nodes.entries()) {
    const state = seen.stateOf(at);
    // A step may go deeper than the shown depth, and must still be seen.
    if (node.depth > depth && (!seen.stepping || state === "unvisited")) continue;
    if (seen.isCurrent(at))
      targets.drawFrame(pen, node, seen.stepping, { fill: "blue", tint: 0.12, width: 4, dashed: state === "pruned" });
    else if (state === "entered") targets.drawFrame(pen, node, seen.stepping, { width: 2.2 });
    else
      targets.drawFrame(pen, node, seen.stepping, { dashed: true, width: 1.1, alpha: state === "pruned" ? 0.8 : 0.4 });
  }
}

function drawObjects(pen: Pen, targets: Targets, { tested, current }: Replay, hit: Hit): void {
  targets.drawObjects(pen);
  for (const id of tested) {
    const box = targets.boxes[id];
    const color = id === hit?.id ? "red" : "amber";
    pen.box(box, { fill: "paper" });
    pen.box(box, { fill: color, tint: 0.4, stroke: color, width: 1.5 });
    const { x, y } = centerOf(box);
    if (color === "amber" && !targets.isExample) pen.mark(x, y, "diamond", color, 4);
  }
  if (current?.type === "test") pen.box(targets.boxes[current.id], { stroke: "ink", width: 3 });
  targets.drawNames(pen);
}

function drawRay(pen: Pen, [x0, y0, x1, y1]: Ray, hit: Hit): void {
  if (hit) {
    pen.line(hit.x, hit.y, x1, y1, { stroke: "ink", alpha: 0.55, dashed: true });
    pen.mark(x1, y1, "ring", "muted", 3);
    pen.line(x0, y0, hit.x, hit.y, { stroke: "ink", width: 2 });
    pen.circle(hit.x, hit.y, 7.5, { fill: "paper" });
    pen.mark(hit.x, hit.y, "target", "red", 6.5);
  } else {
    pen.arrow(x0, y0, x1, y1, "ink");
  }
  pen.circle(x0, y0, 15, { fill: "blue", alpha: 0.18 });
  pen.circle(x0, y0, 8.5, { fill: "blue", stroke: "paper", width: 2 });
}

export function showCast(pen: Pen, targets: Targets): Report {
  const { stage, tree, bruteForce } = targets;
  const { shooter } = stage.settings;
  const ray: Ray = [shooter.x, shooter.y, stage.pointer.x, stage.pointer.y];
  const { result, steps } = tree.trace(() => tree.raycast(...ray));
  const seen = stage.replay(steps);
  const hit = seen.finished ? result : tree.raycast(...ray, { filter: (id) => seen.tested.includes(id) });
  bruteForce.raycast(...ray);

  drawNodes(pen, targets, seen);
  drawObjects(pen, targets, seen, hit);
  drawRay(pen, ray, hit);

  const nodeTests = seen.entered.length + seen.pruned.length;
  const objectTests = seen.tested.length;
  const bruteForceTests = bruteForce.stats.itemsTested;
  const fillers = { nodes: nodeTests, tested: objectTests, objects: bruteForceTests };
  const diagram = targets.diagramOf(targets.nodes);
  return {
    readout: { nodeTests, objectTests, bruteForceTests, hit: hit?.id ?? null },
    counts: [
      { label: WORDS.nodeTests, value: nodeTests, color: "blue" },
      { label: WORDS.objectTests, value: objectTests, color: "amber" },
      { label: TERMS.bruteForce, value: bruteForceTests },
    ],
    details: [
      { label: TERMS.nodesEntered, value: seen.entered.length },
      { label: TERMS.nodesPruned, value: seen.pruned.length },
    ],
    legend: Object.values(LEGEND),
    sentence: seen.stepping ? caption(targets, ray, seen, hit) : stage.say(hit ? WORDS.hit : WORDS.miss, fillers),
    question: stage.say(WORDS.question, fillers),
    tree: diagram && { ...diagram, replay: seen },
  };
}
