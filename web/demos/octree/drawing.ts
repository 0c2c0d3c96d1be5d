import type { Box3, OctreeNode, OctreeStep } from "../../lib/index.ts";
import type { Pen } from "../../player/index.ts";
import type { Vector, View } from "./view.ts";
import { LEGEND } from "./words.ts";

export interface Search {
  points: Vector[];
  nodes: OctreeNode[];
  partitions: Vector[][];
  center: Vector;
  radius: number;
  /** So far. */
  openedLeaves: Box3[];
  tested: number[];
  passed: number[];
  current: OctreeStep | undefined;
}

/** The outlines that part each split node's children: a square through its middle across each axis. */
export function partitionsOf(nodes: OctreeNode[]): Vector[][] {
  return nodes
    .filter(({ leaf }) => !leaf)
    .flatMap(({ minX, minY, minZ, maxX, maxY, maxZ }) => {
      const [min, max] = [
        [minX, minY, minZ],
        [maxX, maxY, maxZ],
      ];
      const corner = (across: number, ends: Vector[]) =>
        ends[1].with(across, (min[across] + max[across]) / 2).with((across + 1) % 3, ends[0][(across + 1) % 3]);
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
  const { points, nodes, center, radius, current } = search;
  for (const outline of search.partitions) pen.path(view.projectAll(outline), { stroke: "muted", alpha: 0.28 });
  pen.path(view.edgesOf(nodes[0]), { stroke: "muted", width: 1.5 });
  const xy = view.projectAll(points);
  pen.marks(xy, LEGEND.skipped.mark, LEGEND.skipped.color, 0.55 * markSize);
  for (const leaf of search.openedLeaves) pen.path(view.edgesOf(leaf), { stroke: "amber", alpha: 0.85 });
  pen.circle(...view.project(center), radius * view.scale, { fill: "green", tint: 0.12, stroke: "green", width: 2 });
  const missed = search.tested.filter((id) => !search.passed.includes(id));
  pen.marks(xy, LEGEND.examined.mark, LEGEND.examined.color, markSize, missed);
  pen.marks(xy, LEGEND.found.mark, LEGEND.found.color, 1.1 * markSize, search.passed);
  if (current?.type === "test") pen.marks(xy, "ring", "ink", 2 * markSize + 3, [current.id]);
  else if (current)
    pen.path(view.edgesOf(current.box), { stroke: current.type === "prune" ? "red" : "ink", width: 0.8 * markSize });
}
