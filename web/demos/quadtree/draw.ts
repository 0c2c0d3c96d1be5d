import { SEARCH_LEGEND } from "../../kit/point-search.ts";
import { pointAt } from "../../kit/shapes.ts";
import type { IndexNode } from "../../lib/index.ts";
import {
  type Box,
  centerOf,
  drawDust,
  keepInside,
  type LegendEntry,
  type Pen,
  type Point,
  type Replay,
} from "../../player/index.ts";

/** Points and their tree. */
export interface Field {
  xy: number[];
  nodes: IndexNode[];
  /** Only the worked example names its points. It is drawn larger, and with axes. */
  nameOf: ((id: number) => string) | undefined;
  /** A point that a question is about. */
  hidden?: number;
}

const CROWD = 3000;
/** Marks under this size cover about one canvas unit, as dust does. */
const DUST_SIZE = 0.7;
/** In canvas units. A split of a region lower than this is one blot, and a crowd has thousands. */
const LOWEST_SPLIT = 3;

function markSize(pen: Pen, { xy, nameOf }: Field): number {
  if (xy.length / 2 > CROWD) return Math.min(2.4, 0.55 * Math.sqrt(pen.lens.scale));
  return nameOf ? 5 : 2.8;
}

const isSplitShown = (pen: Pen, { xy }: Field, { leaf, minY, maxY }: IndexNode): boolean =>
  !leaf && (xy.length / 2 <= CROWD || (maxY - minY) * pen.lens.scale >= LOWEST_SPLIT);

export function drawRegions(pen: Pen, field: Field): void {
  const { xy, nodes, nameOf } = field;
  const crosses: number[] = [];
  for (const node of nodes.filter((one) => isSplitShown(pen, field, one))) {
    const { x, y } = centerOf(node);
    crosses.push(x, node.minY, x, node.maxY, node.minX, y, node.maxX, y);
  }
  pen.segments(crosses, { stroke: "grey", width: nameOf ? 1.4 : 0.7, alpha: xy.length / 2 > CROWD ? 0.45 : 0.9 });
  if (!nameOf) return;
  const [root] = nodes;
  pen.box(root, { stroke: "grey", width: 1.4 });
  for (let at = 0; at <= root.maxX; at += 2) {
    pen.label(String(at), at, root.maxY, { color: "muted", dy: 11 });
    pen.label(String(at), 0, at, { color: "muted", dx: -13 });
  }
}

/** Each point gets the mark of the last group that has it, or a grey one. */
export function drawPoints(pen: Pen, field: Field, groups: [LegendEntry, number[]][]): void {
  const { xy, nameOf } = field;
  const size = markSize(pen, field);
  const isTiny = size < 1.5;
  const groupOf = new Int8Array(xy.length / 2).fill(-1);
  for (const [at, [, ids]] of groups.entries()) for (const id of ids) groupOf[id] = at;
  const all = [...groupOf.keys()].filter((id) => id !== field.hidden);
  const members = (group: number) => all.filter((id) => groupOf[id] === group);
  if (size < DUST_SIZE) drawDust(pen, xy, "muted", {}, members(-1));
  else pen.marks(xy, isTiny ? "square" : "dot", isTiny ? "muted" : "grey", size, members(-1));
  for (const [at, [{ mark, color }]] of groups.entries()) {
    pen.marks(xy, isTiny ? "square" : mark, color, size * (mark === "target" ? 1.6 : 1.3), members(at));
  }
  if (!nameOf) return;
  for (const id of all) pen.label(nameOf(id), xy[2 * id], xy[2 * id + 1], { size: 18, bold: true, dx: 13, dy: -11 });
}

/** The worked example's first points, in the place of its diagram. */
export function drawList(pen: Pen, xy: number[], describe: (id: number) => string): void {
  for (let id = 0; id < Math.min(8, xy.length / 2); id++) {
    pen.label(describe(id), 11.5, 0.5 + id, { size: 17, align: "left" });
  }
}

export function drawSearch(pen: Pen, field: Field, seen: Replay, drawQuery: () => void): void {
  const { xy, nodes, nameOf } = field;
  const isOpen = (node: IndexNode | undefined) => !node || isSplitShown(pen, field, node);
  const opened = seen.entered.map(({ node }) => nodes[node]).filter((one) => !isOpen(one) && isOpen(nodes[one.parent]));
  pen.boxes(opened, { fill: "amber", alpha: 0.2 });
  for (const { box } of seen.stepping || nameOf ? seen.pruned : []) {
    pen.box(box, { fill: "grey", alpha: 0.13 });
    const { x, y } = nameOf ? { x: box.maxX - 0.4, y: box.maxY - 0.4 } : centerOf(box);
    pen.mark(x, y, "cross", "muted", Math.min(5, ((box.maxY - box.minY) * pen.lens.scale) / 4));
  }
  drawRegions(pen, field);
  drawQuery();
  drawPoints(pen, field, [
    [SEARCH_LEGEND.examined, seen.tested],
    [SEARCH_LEGEND.found, seen.passed],
  ]);
  const { current } = seen;
  if (current?.type === "test") {
    const { x, y } = pointAt(xy, current.id);
    pen.mark(x, y, "ring", "ink", 1.6 * markSize(pen, field) + 4);
  } else if (current) {
    pen.box(current.box, { stroke: "ink", width: 2.5, inside: true, dashed: current.type === "prune" });
  }
}

/** From the circle's centre to the nearest point of a region. */
export function drawReach(pen: Pen, center: Point, box: Box): void {
  const near = keepInside(box, center);
  pen.line(center.x, center.y, near.x, near.y, { stroke: "purple", width: 2.5 });
  pen.mark(center.x, center.y, "cross", "green", 4);
  pen.mark(near.x, near.y, "dot", "purple", 4.5);
}

/** Lights up the way from the root to a leaf in the diagram. */
export function pathTo(leaf: number, nodes: IndexNode[]): Pick<Replay, "stateOf" | "isCurrent"> {
  const path = new Set<number>();
  for (let at = leaf; at >= 0; at = nodes[at].parent) path.add(at);
  return { stateOf: (at) => (path.has(at) ? "entered" : "unvisited"), isCurrent: (at) => at === leaf };
}
