// The nearest points to the pointer, and the circle that shrinks as better ones turn up.

import { centerOf, type Pen, type Point, type Replay, type Report, TERMS } from "../../player/index.ts";
import { CELL_SEARCH, drawSearchedPoints, SEARCH_AREA } from "../cell-search.ts";
import { testsByBruteForce } from "../counts.ts";
import { pointAt } from "../shapes.ts";
import type { Splits } from "./splits.ts";
import { LEGEND, WORDS } from "./words.ts";

const MOST_CIRCLES = 4;

interface Progress {
  /** The best so far, nearest first. */
  nearest: number[];
  /** Each radius that the circle has had. There is none until enough points are known. */
  radii: number[];
}

function progressOf({ tree, stage }: Splits, { x, y }: Point, kept: number[]): Progress {
  const { neighbors } = stage.settings;
  const distance = (id: number) => tree.distanceTo(id, x, y);
  const radii: number[] = [];
  let nearest: number[] = [];
  for (const id of kept) {
    nearest = [...nearest, id].sort((a, b) => distance(a) - distance(b) || a - b).slice(0, neighbors);
    if (nearest.length === neighbors) radii.push(distance(nearest[neighbors - 1]));
  }
  return { nearest, radii };
}

function caption(splits: Splits, { current }: Replay, { radii }: Progress): string {
  const { stage, tree, nodes } = splits;
  if (!current) return stage.say(WORDS.stepStart, { points: tree.size });
  const radius = stage.number(radii.at(-1) ?? 0, 1);
  if (current.type === "test") {
    const distance = stage.number(tree.distanceTo(current.id, stage.pointer.x, stage.pointer.y), 1);
    const kept = [WORDS.keptFirst, WORDS.firstCircle][radii.length] ?? WORDS.shrinks;
    return stage.say(current.hit ? kept : WORDS.tooFar, { distance, radius });
  }
  const node = nodes[current.node];
  const [split, count] = [splits.splitOf(node), splits.countUnder(node)];
  if (current.type === "prune") return stage.say(WORDS.prune, { count, radius });
  if (!split) return stage.say(WORDS.enterLeaf, { count });
  return stage.say(WORDS.enterBranch, { count, axis: split.axis, at: Math.round(split.at) });
}

function drawSearch(pen: Pen, splits: Splits, seen: Replay, { nearest, radii }: Progress): void {
  const { x, y } = splits.stage.pointer;
  const opened = splits.nodes.filter((node, at) => node.leaf && seen.stateOf(at) === "entered");
  pen.boxes(opened, { fill: "amber", alpha: 0.2 });
  for (const { box } of seen.stepping ? seen.pruned : []) {
    pen.box(box, { fill: "grey", alpha: 0.18 });
    pen.mark(centerOf(box).x, centerOf(box).y, "cross", "ink", 5);
  }
  splits.draw(pen);
  const { current } = seen;
  if (current && current.type !== "test") {
    pen.box(current.box, { stroke: "ink", width: 3, dashed: current.type === "prune" });
  }
  const shown = radii.slice(-MOST_CIRCLES);
  for (const [at, radius] of shown.entries()) {
    pen.circle(x, y, radius, at === shown.length - 1 ? SEARCH_AREA : { stroke: "green", width: 1.3, dashed: true });
  }
  for (const id of nearest) {
    const to = pointAt(splits.xy, id);
    pen.line(x, y, to.x, to.y, { stroke: "green", width: 1.5 });
  }
  drawSearchedPoints(pen, splits.xy, { ...seen, passed: nearest }, splits.markSize);
  pen.circle(x, y, 4.5, { fill: "ink", stroke: "paper", width: 1.5 });
}

export function showSearch(pen: Pen, splits: Splits): Report {
  const { stage, tree, nodes, xy } = splits;
  const { pointer } = stage;
  const options = { k: stage.settings.neighbors };
  const seen = stage.replay(tree.trace(() => tree.nearest(pointer.x, pointer.y, options)).steps);
  const progress = progressOf(splits, pointer, seen.passed);
  drawSearch(pen, splits, seen, progress);

  const readout = {
    nodesEntered: seen.entered.length,
    nodesPruned: seen.pruned.length,
    tests: seen.tested.length,
    bruteForceTests: testsByBruteForce((index) => index.loadPoints(xy).nearest(pointer.x, pointer.y, options)),
    nearest: progress.nearest,
    radius: progress.radii.at(-1) ?? null,
  };
  const radius = readout.radius === null ? "∞" : stage.number(readout.radius, 1);
  const fillers = { radius, tests: readout.tests, points: tree.size, pruned: readout.nodesPruned };
  const summary = stage.scene === "ring" && 2 * readout.tests > tree.size ? WORDS.ring : WORDS.search;
  return {
    readout,
    counts: [
      { label: WORDS.tests, value: readout.tests, color: "amber" },
      { label: TERMS.bruteForce, value: readout.bruteForceTests },
      { label: WORDS.radius, value: radius, color: "green" },
    ],
    details: [
      { label: TERMS.nodesEntered, value: readout.nodesEntered },
      { label: TERMS.nodesPruned, value: readout.nodesPruned },
    ],
    legend: [seen.stepping ? LEGEND.pruned : LEGEND.opened, CELL_SEARCH.candidate, LEGEND.nearest, LEGEND.earlier],
    sentence: seen.stepping ? caption(splits, seen, progress) : stage.say(summary, fillers),
    question: stage.say(WORDS.question, fillers),
    tree: stage.settings.tree ? { nodes, replay: seen } : undefined,
  };
}
