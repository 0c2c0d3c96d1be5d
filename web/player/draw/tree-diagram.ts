// The node diagram beside the picture. A tree too wide to read is folded: a branch that the
// query did not enter is drawn as one triangle.

import { type Box, contains, distanceBetween, HEIGHT, type Point } from "../geometry.ts";
import type { Replay } from "../replay.ts";
import type { Color } from "./palette.ts";
import type { Pen } from "./pen.ts";

export type TreeNode = Box & {
  depth: number;
  parent: number;
  leaf: boolean;
  ids: ArrayLike<number>;
};

export interface Tree {
  /** From `index.nodes()`. */
  nodes: readonly TreeNode[];
  /** Which nodes the query entered and pruned. */
  replay?: Pick<Replay, "stateOf" | "isCurrent"> | undefined;
  /** Written under the leaves, when there is room. */
  nameOf?: ((id: number) => string) | undefined;
  /** Covers the right of the canvas, for a scene that leaves it empty, instead of standing beside it. */
  inset?: boolean;
  /** Of entered nodes; amber unless given. */
  colorOf?(node: TreeNode): Color;
}

export interface Spot extends Point {
  node: TreeNode;
  /** The node's position in the tree's list. */
  at: number;
  parent: Spot | undefined;
  folded: boolean;
}

export const DIAGRAM_WIDTH = 320;
const MARGIN = 22;
const MOST_LEAVES_UNFOLDED = 32;

export interface Layout {
  spots: Spot[];
  /** The width that each leaf has. */
  pitch: number;
}

export function layOut({ nodes, replay }: Tree): Layout {
  const children = nodes.map((): number[] => []);
  for (const [at, node] of nodes.entries()) children[node.parent]?.push(at);
  const folding = nodes.filter((node) => node.leaf).length > MOST_LEAVES_UNFOLDED;
  const isFolded = (node: TreeNode, at: number) =>
    folding && !node.leaf && (replay ? replay.stateOf(at) !== "entered" : node.depth >= 2);

  const spots: Spot[] = [];
  let columns = 0;
  const place = (at: number, parent?: Spot): number => {
    const node = nodes[at] as TreeNode;
    const spot = { node, at, parent, folded: isFolded(node, at), x: 0, y: node.depth };
    spots.push(spot);
    const below = spot.folded ? [] : (children[at] ?? []).map((child) => place(child, spot));
    spot.x = below.length > 0 ? (Math.min(...below) + Math.max(...below)) / 2 : columns++;
    return spot.x;
  };
  if (nodes.length > 0) place(0);

  const pitch = Math.min(64, (DIAGRAM_WIDTH - MARGIN) / columns);
  const deepest = nodes.reduce((most, node) => Math.max(most, node.depth), 1);
  const rowHeight = Math.min(96, (HEIGHT - 5 * MARGIN) / deepest);
  const top = (HEIGHT - MARGIN - deepest * rowHeight) / 2;
  for (const spot of spots) {
    spot.x = DIAGRAM_WIDTH / 2 + (spot.x - (columns - 1) / 2) * pitch;
    spot.y = top + spot.y * rowHeight;
  }
  return { spots, pitch };
}

/** The node drawn at a point of the diagram. */
export function spotNear({ spots }: Layout, at: Point): Spot | undefined {
  const distance = (spot: Spot) => distanceBetween(spot, at);
  return spots.filter((spot) => distance(spot) < 18).sort((a, b) => distance(a) - distance(b))[0];
}

/** The deepest node of the diagram that covers a point of the world. */
export function spotCovering({ spots }: Layout, at: Point): Spot | undefined {
  return spots.filter(({ node }) => contains(node, at)).sort((a, b) => b.y - a.y)[0];
}

function drawNode(pen: Pen, tree: Tree, { node, at, x, y, folded }: Spot, size: number): void {
  const state = tree.replay?.stateOf(at) ?? "unvisited";
  const color = state === "entered" ? (tree.colorOf?.(node) ?? "amber") : "grey";
  const style = { fill: state === "entered" ? color : "paper", stroke: color, width: 1.3 } as const;
  const square = { minX: x - size, minY: y - size, maxX: x + size, maxY: y + size };
  // Too small to hold a cross, a pruned node is the cross alone.
  if (state === "pruned" && size < 6) pen.mark(x, y, "cross", "muted", Math.min(size, 3.5));
  else if (folded) pen.path([x, y - size, x + size, y + 2.4 * size, x - size, y + 2.4 * size], style);
  else if (node.leaf) pen.box(square, style);
  else pen.circle(x, y, size * 1.1, style);
  if (state === "pruned" && size >= 6) pen.mark(x, folded ? y + 1.4 * size : y, "cross", "ink", size / 2.2);
  if (tree.replay?.isCurrent(at)) pen.circle(x, y, size * 1.5 + 4, { stroke: "ink", width: 2 });
}

export function drawTree(pen: Pen, tree: Tree, { spots, pitch }: Layout, hovered?: Spot): void {
  const size = Math.max(2.2, Math.min(10, pitch * 0.36));
  for (const { node, at, parent, x, y } of spots) {
    if (!parent) continue;
    const state = tree.replay?.stateOf(at);
    const stroke = state === "entered" ? (tree.colorOf?.(node) ?? "amber") : "grey";
    const width = state === "entered" ? 2 : 1;
    pen.line(parent.x, parent.y, x, y, { stroke, width, dashed: state === "pruned" });
  }
  if (hovered) pen.circle(hovered.x, hovered.y, size * 1.5 + 6, { fill: "blue", alpha: 0.3 });
  for (const spot of spots) {
    drawNode(pen, tree, spot, size);
    if (!tree.nameOf || !spot.node.leaf || pitch < 18) continue;
    for (const [row, id] of Array.from(spot.node.ids).slice(0, 6).entries()) {
      pen.label(tree.nameOf(id), spot.x, spot.y + size, { size: 16, dy: 21 + row * 17 });
    }
  }
}
