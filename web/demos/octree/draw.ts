import { SEARCH_LEGEND } from "../../kit/point-search.ts";
import type { Box3, OctreeNode } from "../../lib/index.ts";
import type { Pen, Point, Replay } from "../../player/index.ts";

export type Vector = readonly number[];

export const SIDE = 100;
/** More split or opened cubes than this are a blot, and would not fit in a frame. */
export const MOST_CUBES = 150;
/** One stroke over all twelve edges. A corner's bits say whether its x, y and z are the max. */
const CUBE_STROKE = [0, 1, 3, 2, 0, 4, 5, 1, 5, 7, 3, 7, 6, 2, 6, 4];

/** The cube as seen from one direction, without perspective, so that a sphere is a circle. */
export class View {
  private readonly right: Vector;
  private readonly down: Vector;

  /** The angles are in degrees: round the upright axis, and above the horizon. */
  constructor(
    readonly middle: Point,
    readonly scale: number,
    around: number,
    above: number,
  ) {
    const [yaw, pitch] = [around, above].map((degrees) => (degrees * Math.PI) / 180);
    this.right = [Math.cos(yaw), 0, Math.sin(yaw)];
    this.down = [Math.sin(yaw) * Math.sin(pitch), Math.cos(pitch), -Math.cos(yaw) * Math.sin(pitch)];
  }

  project(point: Vector): Point {
    return { x: this.middle.x + this.along(this.right, point), y: this.middle.y + this.along(this.down, point) };
  }

  /** As x, y pairs. */
  projectAll(points: Vector[]): number[] {
    const xy: number[] = [];
    for (const { x, y } of points.map((point) => this.project(point))) xy.push(x, y);
    return xy;
  }

  /** Where a point goes when its image is dragged by (dx, dy). */
  dragged(point: Vector, dx: number, dy: number): number[] {
    return point.map((value, axis) => value + (this.right[axis] * dx + this.down[axis] * dy) / this.scale);
  }

  private along(axis: Vector, point: Vector): number {
    const half = SIDE / 2;
    return this.scale * (axis[0] * (point[0] - half) + axis[1] * (point[1] - half) + axis[2] * (point[2] - half));
  }
}

const cornerOf = (box: Box3, bits: number): Vector => [
  bits & 1 ? box.maxX : box.minX,
  bits & 2 ? box.maxY : box.minY,
  bits & 4 ? box.maxZ : box.minZ,
];

/** The outlines that part a cube's children: a square through its middle across each axis. */
function partitionsOf(cube: Box3): Vector[][] {
  const middle = cornerOf(cube, 0).map((min) => min + (cube.maxX - cube.minX) / 2);
  return [0, 1, 2].map((across) => {
    const [u, v] = [1, 2, 4].filter((bit) => bit !== 1 << across);
    return [0, u, u | v, v, 0].map((bits) => cornerOf(cube, bits).with(across, middle[across]));
  });
}

interface Search {
  points: Vector[];
  nodes: OctreeNode[];
  center: Vector;
  radius: number;
  seen: Replay;
}

/** The first view is the large one. Returns whether small cubes were left out. */
export function drawSearch(pen: Pen, views: View[], { points, nodes, center, radius, seen }: Search): boolean {
  const { skipped, examined, found } = SEARCH_LEGEND;
  const { tested, passed, current } = seen;
  const largest = (cubes: OctreeNode[]) => cubes.toSorted((a, b) => a.depth - b.depth).slice(0, MOST_CUBES);
  const edgesOf = (cube: Box3) => CUBE_STROKE.map((bits) => cornerOf(cube, bits));
  const split = nodes.filter((node) => !node.leaf);
  const opened = seen.entered.map(({ node }) => nodes[node]).filter((node) => node.leaf);
  const [partitions, outlines] = [largest(split).flatMap(partitionsOf), largest(opened).map(edgesOf)];
  const inside = new Set(passed);
  const outside = tested.filter((id) => !inside.has(id));

  for (const view of views) {
    const size = view === views[0] ? 3 : 2;
    for (const outline of partitions) pen.path(view.projectAll(outline), { stroke: "muted", alpha: 0.3 });
    pen.path(view.projectAll(edgesOf(nodes[0])), { stroke: "muted", width: 1.5 });
    const xy = view.projectAll(points);
    pen.marks(xy, "square", skipped.color, 0.6 * size);
    for (const outline of outlines) pen.path(view.projectAll(outline), { stroke: "amber", alpha: 0.85 });
    const { x, y } = view.project(center);
    pen.circle(x, y, radius * view.scale, { fill: "green", tint: 0.12, stroke: "green", width: 2, inside: true });
    pen.marks(xy, examined.mark, examined.color, size, outside);
    pen.marks(xy, passed.length > MOST_CUBES ? "dot" : found.mark, found.color, 1.1 * size, passed);
    if (current?.type === "test") {
      pen.marks(xy, "ring", "ink", 2 * size + 3, [current.id]);
    } else if (current) {
      const style = { stroke: current.type === "prune" ? "red" : "ink", width: 0.8 * size } as const;
      pen.named("current").path(view.projectAll(edgesOf(nodes[current.node])), style);
    }
  }
  return Math.max(split.length, opened.length) > MOST_CUBES;
}
