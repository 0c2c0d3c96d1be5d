import type { Item } from "../../kit/example/attributes.ts";
import { drawNames } from "../../kit/example/axes.ts";
import { SEARCH_LEGEND } from "../../kit/point-search.ts";
import { ruledOut } from "../../kit/ruled-out.ts";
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
  type Style,
} from "../../player/index.ts";

/** Points and their tree. */
export interface Field {
  xy: number[];
  nodes: IndexNode[];
  /** An example to work by hand names its points, and is drawn larger. */
  items: Item[] | undefined;
  /** A point that a question is about. */
  hidden?: number;
}

const EXAMPLE_LINES = { stroke: "muted", width: 1.6 } as const;
const CROWD = 3000;
/** Marks under this size cover about one canvas unit, as dust does. */
const DUST_SIZE = 0.7;
/** In canvas units. A split of a region lower than this is one blot, and a crowd has thousands. */
const LOWEST_SPLIT = 3;

function markSize(pen: Pen, { xy, items }: Field): number {
  if (xy.length / 2 > CROWD) return Math.min(2.4, 0.55 * Math.sqrt(pen.lens.scale));
  return items ? 5 : 2.8;
}

const isSplitShown = (pen: Pen, { xy }: Field, { leaf, minY, maxY }: IndexNode): boolean =>
  !leaf && (xy.length / 2 <= CROWD || (maxY - minY) * pen.lens.scale >= LOWEST_SPLIT);

/** A square divides from its centre outwards. */
export function drawRegions(pen: Pen, field: Field, pale?: Set<IndexNode>): void {
  const { xy, nodes, items } = field;
  const [crosses, paleCrosses]: number[][] = [[], []];
  for (const node of nodes.filter((one) => isSplitShown(pen, field, one))) {
    const { x, y } = centerOf(node);
    (pale?.has(node) ? paleCrosses : crosses).push(x, node.minY, x, node.maxY, node.minX, y, node.maxX, y);
  }
  if (items) pen.box(nodes[0], EXAMPLE_LINES);
  const style: Style = items
    ? EXAMPLE_LINES
    : { stroke: "grey", width: 0.7, alpha: xy.length / 2 > CROWD ? 0.45 : 0.9 };
  pen.growing().segments(crosses, style);
  pen.growing().faded().segments(paleCrosses, style);
}

/** Each point gets the mark of the last group that has it, or a grey one, which may be pale. */
export function drawPoints(
  pen: Pen,
  field: Field,
  groups: [LegendEntry, number[]][],
  pale: Iterable<number> = [],
): void {
  const { xy, nodes, items } = field;
  const size = markSize(pen, field);
  const isTiny = size < 1.5;
  const [PLAIN, PALE] = [-1, -2];
  const groupOf = new Int8Array(xy.length / 2).fill(PLAIN);
  // Dust has no paler shade.
  for (const id of size < DUST_SIZE ? [] : pale) groupOf[id] = PALE;
  for (const [at, [, ids]] of groups.entries()) for (const id of ids) groupOf[id] = at;
  const all = [...groupOf.keys()].filter((id) => id !== field.hidden);
  const members = (group: number) => all.filter((id) => groupOf[id] === group);
  const points = pen.growing();
  const drawGrey = (on: Pen, ids: number[]) =>
    on.marks(xy, isTiny ? "square" : "dot", isTiny ? "muted" : "grey", size, ids);
  if (size < DUST_SIZE) {
    drawDust(pen, xy, "muted", {}, members(PLAIN));
  } else {
    drawGrey(points, members(PLAIN));
    drawGrey(points.faded(), members(PALE));
  }
  for (const [at, [{ mark, color }]] of groups.entries()) {
    points.marks(xy, isTiny ? "square" : mark, color, size * (mark === "target" ? 1.6 : 1.3), members(at));
  }
  if (items)
    drawNames(
      pen,
      all.map((id) => items[id]),
      nodes[0],
    );
}

export function drawSearch(pen: Pen, field: Field, seen: Replay, drawQuery: () => void): void {
  const { xy, nodes, items } = field;
  const isOpen = (node: IndexNode | undefined) => !node || isSplitShown(pen, field, node);
  const opened = seen.entered.map(({ node }) => nodes[node]).filter((one) => !isOpen(one) && isOpen(nodes[one.parent]));
  pen.boxes(opened, { fill: "amber", alpha: 0.2 });
  for (const { box } of seen.stepping || items ? seen.pruned : []) {
    pen.box(box, { fill: "grey", alpha: 0.13 });
    const side = Math.min(box.maxX - box.minX, box.maxY - box.minY);
    const inset = Math.min(side / 2, 10 / pen.lens.scale);
    const { x, y } = items ? { x: box.maxX - inset, y: box.maxY - inset } : centerOf(box);
    pen.mark(x, y, "cross", "muted", Math.min(5, (side * pen.lens.scale) / 4));
  }
  const out = ruledOut(nodes, seen);
  drawRegions(pen, field, out.nodes);
  drawQuery();
  const groups: [LegendEntry, number[]][] = [
    [SEARCH_LEGEND.examined, seen.tested],
    [SEARCH_LEGEND.found, seen.passed],
  ];
  drawPoints(pen, field, groups, out.ids);
  const { current } = seen;
  if (current?.type === "test") {
    const { x, y } = pointAt(xy, current.id);
    pen.named("current").mark(x, y, "ring", "ink", 1.6 * markSize(pen, field) + 4);
  } else if (current) {
    pen
      .named("current")
      .box(current.box, { stroke: "ink", width: 2.5, inside: true, dashed: current.type === "prune" });
  }
}

/** From the circle's centre to the nearest point of a region. */
export function drawReach(pen: Pen, center: Point, box: Box): void {
  const near = keepInside(box, center);
  const reach = pen.named("reach").growing(center);
  reach.line(center.x, center.y, near.x, near.y, { stroke: "purple", width: 2.5 });
  pen.mark(center.x, center.y, "cross", "green", 4);
  reach.mark(near.x, near.y, "dot", "purple", 4.5);
}

/** Lights up the way from the root to a leaf in the diagram. */
export function pathTo(leaf: number, nodes: IndexNode[]): Pick<Replay, "stateOf" | "isCurrent"> {
  const path = new Set<number>();
  for (let at = leaf; at >= 0; at = nodes[at].parent) path.add(at);
  return { stateOf: (at) => (path.has(at) ? "entered" : "unvisited"), isCurrent: (at) => at === leaf };
}
