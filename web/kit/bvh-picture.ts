// Drawing a BVH: its objects, its bounding boxes and a ray.

import type { IndexNode } from "../lib/index.ts";
import {
  type Box,
  centerOf,
  depthColor,
  type NodeState,
  type Pen,
  type Point,
  type Replay,
  type Style,
} from "../player/index.ts";
import { ruledOut } from "./ruled-out.ts";

export interface Picture {
  boxes: Box[];
  /** In an example to work by hand, whose names are drawn over this. */
  isNamed?: boolean;
  /** The deepest level that may be drawn. */
  innermost: number;
}

type Hit = (Point & { id: number }) | null | undefined;

const CURRENT: Style = { stroke: "ink", width: 3, inside: true };
const SKIPPED = {
  pruned: { dashed: true, width: 2 },
  unvisited: { dashed: true, width: 1.1, alpha: 0.6 },
} satisfies Record<string, Style>;

const outline = (pen: Pen, node: IndexNode, style: Style): void =>
  pen.box(node, { stroke: depthColor(node.depth), inside: true, ...style });

/**
 * A child shares edges with its parent. Every outline grows inwards from the true edge, and a parent's is thicker than
 * its child's, so a shared edge shows a stripe for each box that ends there.
 */
function drawNested(penFor: (node: IndexNode) => Pen, { isNamed, innermost }: Picture, nodes: IndexNode[]): void {
  const stripe = Math.min(isNamed ? 1.8 : 1.6, 4.8 / (innermost + 1));
  for (const node of nodes.toSorted((a, b) => a.depth - b.depth)) {
    outline(penFor(node), node, { width: 0.6 + (innermost - node.depth + 1) * stripe });
  }
}

function drawObjects(
  full: Pen,
  { boxes, isNamed }: Picture,
  tested: number[] = [],
  hit?: Hit,
  pale?: Set<number>,
): void {
  for (const [id, box] of boxes.entries()) {
    const pen = pale?.has(id) ? full.faded() : full;
    const { x, y } = centerOf(box);
    const color = id === hit?.id ? "red" : "amber";
    const isTested = tested.includes(id);
    pen.box(box, { fill: isTested ? color : "grey", tint: 0.5 });
    const isThin = Math.min(box.maxX - box.minX, box.maxY - box.minY) * pen.lens.scale < 2;
    if (isThin) pen.line(box.minX, box.minY, box.maxX, box.maxY, { stroke: isTested ? color : "grey", width: 3 });
    if (isThin || (!isNamed && isTested && color === "amber")) pen.mark(x, y, "diamond", isTested ? color : "grey", 4);
  }
}

/** A new child starts as its parent's box, and shrinks to fit its own objects. */
export function drawBuild(pen: Pen, picture: Picture, nodes: IndexNode[], newest: IndexNode[]): void {
  const fromParent = (node: IndexNode) => pen.growing(node.parent < 0 ? node : nodes[node.parent]);
  for (const node of newest) fromParent(node).box(node, { fill: depthColor(node.depth), tint: 0.16 });
  drawObjects(pen, picture);
  drawNested(fromParent, picture, nodes);
}

export function drawCast(pen: Pen, picture: Picture, nodes: IndexNode[], depth: number, seen: Replay, hit: Hit): void {
  // A step may go deeper than the shown depth, and must still be seen.
  const shown = (state: NodeState) =>
    nodes.filter(
      (node, at) => seen.stateOf(at) === state && (node.depth <= depth || (seen.stepping && state !== "unvisited")),
    );
  const out = ruledOut(nodes, seen);
  drawObjects(pen, picture, seen.tested, hit, out.ids);
  for (const node of shown("unvisited")) outline(out.nodes.has(node) ? pen.faded() : pen, node, SKIPPED.unvisited);
  drawNested(() => pen, picture, shown("entered"));
  for (const node of shown("pruned")) {
    // Dashes would not show on a parent's outline.
    outline(pen, node, { stroke: "paper", width: SKIPPED.pruned.width });
    outline(pen, node, SKIPPED.pruned);
  }
  const [{ current }, frame] = [seen, pen.named("current")];
  if (current?.type === "test") frame.box(picture.boxes[current.id], CURRENT);
  else if (current) frame.box(current.box, { ...CURRENT, dashed: current.type === "prune", fill: "blue", tint: 0.14 });
}

/** Lights the ray up to `t`, where it enters the latest box that it has met. */
export function drawAdvance(pen: Pen, from: Point, to: Point, t: number): void {
  const [x, y] = [from.x + t * (to.x - from.x), from.y + t * (to.y - from.y)];
  const advance = pen.named("advance").growing(from);
  advance.line(from.x, from.y, x, y, { stroke: "blue", alpha: 0.4, width: 7 });
  advance.mark(x, y, "dot", "blue", 5);
}

export function drawRay(pen: Pen, from: Point, to: Point, hit: Hit): void {
  const { scale } = pen.lens;
  if (hit) {
    pen
      .named("beyond")
      .growing(to)
      .line(hit.x, hit.y, to.x, to.y, { stroke: "ink", alpha: 0.6, width: 1.3, dashed: true });
    pen.mark(to.x, to.y, "ring", "muted", 3);
    pen.named("ray").line(from.x, from.y, hit.x, hit.y, { stroke: "ink", width: 2 });
    const spot = pen.named("hit").growing();
    spot.circle(hit.x, hit.y, 7.5 / scale, { fill: "paper" });
    spot.mark(hit.x, hit.y, "target", "red", 6.5);
  } else {
    pen.named("ray").arrow(from.x, from.y, to.x, to.y, "ink");
  }
  pen.circle(from.x, from.y, 15 / scale, { fill: "blue", alpha: 0.18 });
  pen.circle(from.x, from.y, 8.5 / scale, { fill: "blue", stroke: "paper", width: 2 });
}
