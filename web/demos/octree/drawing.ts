import type { OctreeNode } from "../../lib/index.ts";
import type { Pen, Replay } from "../../player/index.ts";
import type { Vector, View } from "./view.ts";
import { LEGEND } from "./words.ts";

export interface Search {
  points: Vector[];
  nodes: OctreeNode[];
  partitions: Vector[][];
  center: Vector;
  radius: number;
  seen: Replay;
}

const farCorner = ({ maxX, maxY, maxZ }: OctreeNode): Vector => [maxX, maxY, maxZ];

/** The outlines that part each split node's children: a square through its middle across each axis. */
export function partitionsOf(nodes: OctreeNode[]): Vector[][] {
  return nodes.flatMap((node, at) => {
    if (node.leaf) return [];
    // The lowest octant is listed next.
    const [min, middle, max] = [[node.minX, node.minY, node.minZ], farCorner(nodes[at + 1]), farCorner(node)];
    const corner = (across: number, ends: Vector[]) =>
      ends[1].with(across, middle[across]).with((across + 1) % 3, ends[0][(across + 1) % 3]);
    const round = [
      [min, min],
      [max, min],
      [max, max],
      [min, max],
      [min, min],
    ];
    return [0, 1, 2].map((across) => round.map((ends) => corner(across, ends)));
  });
}

export function drawSearch(pen: Pen, view: View, search: Search, markSize: number): void {
  const { points, nodes, center, radius, seen } = search;
  const { tested, passed, current } = seen;
  for (const outline of search.partitions) pen.path(view.projectAll(outline), { stroke: "muted", alpha: 0.28 });
  pen.path(view.edgesOf(nodes[0]), { stroke: "muted", width: 1.5 });
  const xy = view.projectAll(points);
  pen.marks(xy, LEGEND.skipped.mark, LEGEND.skipped.color, 0.55 * markSize);
  for (const { node } of seen.entered) {
    if (nodes[node].leaf) pen.path(view.edgesOf(nodes[node]), { stroke: "amber", alpha: 0.85 });
  }
  pen.circle(...view.project(center), radius * view.scale, { fill: "green", tint: 0.12, stroke: "green", width: 2 });
  const missed = tested.filter((id) => !passed.includes(id));
  pen.marks(xy, LEGEND.examined.mark, LEGEND.examined.color, markSize, missed);
  pen.marks(xy, LEGEND.found.mark, LEGEND.found.color, 1.1 * markSize, passed);
  if (current?.type === "test") {
    pen.marks(xy, "ring", "ink", 2 * markSize + 3, [current.id]);
  } else if (current) {
    const stroke = current.type === "prune" ? "red" : "ink";
    pen.path(view.edgesOf(nodes[current.node]), { stroke, width: 0.8 * markSize });
  }
}
