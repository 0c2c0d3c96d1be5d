import type { IndexNode } from "../../lib/index.ts";
import { type Box, centerOf, depthColor, type Pen, type Point, type Replay, type Style } from "../../player/index.ts";
import { grown } from "../shared/shapes.ts";

export interface Picture {
  boxes: Box[];
  /** Only the worked example names its boxes. */
  nameOf: ((id: number) => string) | undefined;
  /** The deepest level that may be drawn. */
  innermost: number;
}

type Hit = (Point & { id: number }) | null | undefined;

const FRAMES = {
  entered: { width: 2.4 },
  pruned: { dashed: true, width: 1.6 },
  unvisited: { dashed: true, width: 1.1, alpha: 0.55 },
} satisfies Record<string, Style>;

/** A child shares edges with its parent, so each level is drawn a little outside the next. */
function drawFrame(pen: Pen, { nameOf, innermost }: Picture, node: IndexNode, style: Style): void {
  const spacing = nameOf ? 6 : Math.min(3.5, 14 / (innermost + 1));
  pen.box(grown(node, (innermost - node.depth + 1) * spacing), { stroke: depthColor(node.depth), ...style });
}

function drawObjects(pen: Pen, { boxes, nameOf }: Picture, tested: number[] = [], hit?: Hit): void {
  for (const [id, box] of boxes.entries()) {
    const { x, y } = centerOf(box);
    const color = id === hit?.id ? "red" : "amber";
    const isTested = tested.includes(id);
    pen.box(box, isTested ? { fill: color, tint: 0.4, stroke: color, width: 1.5 } : { fill: "grey", tint: 0.5 });
    if (nameOf) pen.label(nameOf(id), x, y, { size: 20, bold: true });
    else if (isTested && color === "amber") pen.mark(x, y, "diamond", color, 4);
  }
}

export function drawBuild(pen: Pen, picture: Picture, nodes: IndexNode[], newest: IndexNode[]): void {
  for (const node of nodes) drawFrame(pen, picture, node, { width: 1.8 });
  for (const node of newest) drawFrame(pen, picture, node, { fill: depthColor(node.depth), tint: 0.14, width: 3 });
  drawObjects(pen, picture);
}

export function drawCast(pen: Pen, picture: Picture, nodes: IndexNode[], depth: number, seen: Replay, hit: Hit): void {
  for (const [at, node] of nodes.entries()) {
    const state = seen.stateOf(at);
    // A step may go deeper than the shown depth, and must still be seen.
    if (node.depth > depth && (!seen.stepping || state === "unvisited")) continue;
    const emphasis: Style = seen.isCurrent(at) ? { fill: "blue", tint: 0.12, width: 4 } : {};
    drawFrame(pen, picture, node, { ...FRAMES[state], ...emphasis });
  }
  drawObjects(pen, picture, seen.tested, hit);
  if (seen.current?.type === "test") pen.box(picture.boxes[seen.current.id], { stroke: "ink", width: 3 });
}

export function drawRay(pen: Pen, from: Point, to: Point, hit: Hit): void {
  if (hit) {
    pen.line(hit.x, hit.y, to.x, to.y, { stroke: "ink", alpha: 0.6, width: 1.3, dashed: true });
    pen.mark(to.x, to.y, "ring", "muted", 3);
    pen.line(from.x, from.y, hit.x, hit.y, { stroke: "ink", width: 2 });
    pen.circle(hit.x, hit.y, 7.5, { fill: "paper" });
    pen.mark(hit.x, hit.y, "target", "red", 6.5);
  } else {
    pen.arrow(from.x, from.y, to.x, to.y, "ink");
  }
  pen.circle(from.x, from.y, 15, { fill: "blue", alpha: 0.18 });
  pen.circle(from.x, from.y, 8.5, { fill: "blue", stroke: "paper", width: 2 });
}
