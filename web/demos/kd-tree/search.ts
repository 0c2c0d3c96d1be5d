// The nearest points to the pointer, and the circle that shrinks as better ones turn up.

import { centerOf, type Pen, type Point, type Replay, type Report, TERMS } from "../../player/index.ts";
import { CELL_SEARCH, drawSearchedPoints, SEARCH_AREA } from "../shared/cell-search.ts";
import { testsByBruteForce } from "../shared/counts.ts";
import { pointAt } from "../shared/shapes.ts";
import type { Regions } from "./regions.ts";
import { LEGEND, WORDS } from "./words.ts";

const MOST_CIRCLES = 4;

interface Progress {
  /** The best so far, nearest first. */
  nearest: number[];
  /** The latest radii that the circle has had. There is none until enough points are known. */
  radii: number[];
}

function progressOf({ tree, stage }: Regions, { x, y }: Point, kept: number[]): Progress {
  const k = stage.settings.neighbors;
  const nearestAmong = (ids: number[]) => tree.nearest(x, y, { k, filter: (id) => ids.includes(id) });
  const counts = kept.map((_, at) => at + 1).filter((count) => count >= k);
  const latest = counts.slice(-MOST_CIRCLES).map((count) => nearestAmong(kept.slice(0, count)));
  return {
    nearest: latest.at(-1) ?? nearestAmong(kept),
    radii: latest.map((ids) => tree.distanceTo(ids[k - 1], x, y)),
  };
}

function caption(regions: Regions, { current }: Replay, { radii }: Progress): string {
  const { stage, tree, splits } = regions;
  if (!current) return stage.say(WORDS.stepStart, { points: tree.size });
  if (current.type === "test") {
    const radius = stage.number(radii.at(-1) ?? 0, 1);
    const distance = stage.number(tree.distanceTo(current.id, stage.pointer.x, stage.pointer.y), 1);
    const kept = [WORDS.keptFirst, WORDS.firstCircle][radii.length] ?? WORDS.shrinks;
    return stage.say(current.hit ? kept : WORDS.tooFar, { distance, radius });
  }
  const node = splits.nodes[current.node];
  const [split, count] = [splits.of(node), splits.idsUnder(node).length];
  if (current.type === "prune") return stage.say(WORDS.prune, { count, radius: stage.number(current.limit, 1) });
  if (!split) return stage.say(WORDS.enterLeaf, { count });
  return stage.say(WORDS.enterBranch, { count, axis: split.axis, at: Math.round(split.at) });
}

function drawSearch(pen: Pen, regions: Regions, seen: Replay, { nearest, radii }: Progress): void {
  const { x, y } = regions.stage.pointer;
  const opened = regions.splits.nodes.filter((node, at) => node.leaf && seen.stateOf(at) === "entered");
  pen.boxes(opened, { fill: "amber", alpha: 0.2 });
  for (const { box } of seen.stepping ? seen.pruned : []) {
    pen.box(box, { fill: "grey", alpha: 0.18 });
    pen.mark(centerOf(box).x, centerOf(box).y, "cross", "ink", 5);
  }
  regions.draw(pen);
  const { current } = seen;
  if (current && current.type !== "test") {
    pen.box(current.box, { stroke: "ink", width: 3, dashed: current.type === "prune" });
  }
  for (const [at, radius] of radii.entries()) {
    pen.circle(x, y, radius, at === radii.length - 1 ? SEARCH_AREA : { stroke: "green", width: 1.3, dashed: true });
  }
  for (const id of nearest) {
    const to = pointAt(regions.xy, id);
    pen.line(x, y, to.x, to.y, { stroke: "green", width: 1.5 });
  }
  drawSearchedPoints(pen, regions.xy, { ...seen, passed: nearest }, regions.markSize);
  pen.circle(x, y, 4.5, { fill: "ink", stroke: "paper", width: 1.5 });
}

export function showSearch(pen: Pen, regions: Regions): Report {
  const { stage, tree, splits, xy } = regions;
  const { pointer } = stage;
  const options = { k: stage.settings.neighbors };
  const seen = stage.replay(tree.trace(() => tree.nearest(pointer.x, pointer.y, options)).steps);
  const progress = progressOf(regions, pointer, seen.passed);
  drawSearch(pen, regions, seen, progress);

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
    sentence: seen.stepping ? caption(regions, seen, progress) : stage.say(summary, fillers),
    question: stage.say(WORDS.question, fillers),
    tree: stage.settings.tree ? { nodes: splits.nodes, replay: seen } : undefined,
  };
}
