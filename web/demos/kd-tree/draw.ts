import { drawSearchedPoints, SEARCH_AREA } from "../../kit/cell-search.ts";
import { ruledOut } from "../../kit/ruled-out.ts";
import { pointAt } from "../../kit/shapes.ts";
import type { Split, Splits } from "../../kit/splits.ts";
import type { IndexNode } from "../../lib/index.ts";
import { centerOf, type Pen, type Point, type Replay } from "../../player/index.ts";
import { LEGEND } from "./words.ts";

const MOST_CIRCLES = 4;

const markSize = (xy: Float64Array): number => (xy.length / 2 > 200 ? 2.3 : 3);

/** The nearer the root, the heavier the line. */
function drawCuts(pen: Pen, splits: Splits, made: Split[], pale?: Set<IndexNode>): void {
  pen.box(splits.nodes[0], { stroke: "grey" });
  for (const { node, axis, at } of made) {
    const ends = axis === "x" ? [at, node.minY, at, node.maxY] : [node.minX, at, node.maxX, at];
    (pale?.has(node) ? pen.faded() : pen)
      .growing()
      .path(ends, { stroke: LEGEND[axis].color, width: Math.max(1, 3 - 0.55 * node.depth), alpha: 0.85 });
  }
}

export function drawBuild(pen: Pen, xy: Float64Array, splits: Splits, made: Split[], latest: Split | undefined): void {
  if (latest) pen.box(latest.node, { fill: "amber", tint: 0.15, stroke: "amber", width: 2 });
  drawCuts(pen, splits, made);
  pen.marks(xy, "dot", "muted", markSize(xy));
}

/** `seen.passed` are the best points so far, and `radii` all that the circle has had. */
export function drawSearch(
  pen: Pen,
  xy: Float64Array,
  splits: Splits,
  seen: Replay,
  { x, y }: Point,
  radii: number[],
): void {
  const opened = splits.nodes.filter((node, at) => node.leaf && seen.stateOf(at) === "entered");
  pen.boxes(opened, { fill: "amber", alpha: 0.2 });
  for (const { box } of seen.stepping ? seen.pruned : []) {
    pen.box(box, { fill: "grey", alpha: 0.18 });
    pen.mark(centerOf(box).x, centerOf(box).y, "cross", "ink", 5);
  }
  const out = ruledOut(splits.nodes, seen);
  drawCuts(pen, splits, splits.all, out.nodes);
  const { current } = seen;
  if (current && current.type !== "test") {
    pen.named("current").box(current.box, { stroke: "ink", width: 3, inside: true, dashed: current.type === "prune" });
  }
  // Each earlier circle stays where it is, while the best one shrinks away from it.
  for (const radius of radii.slice(-MOST_CIRCLES, -1))
    pen.named(`earlier ${radius}`).circle(x, y, radius, { stroke: "green", width: 1.3, dashed: true });
  for (const radius of radii.slice(-1)) pen.named("best").growing().circle(x, y, radius, SEARCH_AREA);
  for (const id of seen.passed) {
    const to = pointAt(xy, id);
    pen.line(x, y, to.x, to.y, { stroke: "green", width: 1.5 });
  }
  drawSearchedPoints(pen, xy, seen, markSize(xy), out.ids);
  pen.circle(x, y, 4.5, { fill: "ink", stroke: "paper", width: 1.5 });
}
