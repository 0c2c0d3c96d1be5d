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
  /** In a build, items whose names are not written are shown as dots, to be seen going to the children. */
  isGrowing?: boolean;
  /** Covers the right of the canvas, for a scene that leaves it empty, instead of standing beside it. */
  inset?: boolean;
  /** Of entered nodes; amber unless given. */
  colorOf?(node: TreeNode): Color;
}

export interface Spot extends Point {
  node: TreeNode;
  /** The node's position in the tree's list. */
  at: number;
  /** The turns that lead to it from the root. Unlike its position, they stay the same as the tree grows. */
  path: string;
  parent: Spot | undefined;
  folded: boolean;
}

export const DIAGRAM_WIDTH = 320;
const MARGIN = 22;
const MOST_LEAVES_UNFOLDED = 32;
const MOST_NAMES = 6;
/** Items without names hang under their leaf as dots, which move closer together to fit this height. */
const DOTS = { size: 1.7, pitch: 4.6, height: 44 };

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
  const place = (at: number, path: string, parent?: Spot): number => {
    const node = nodes[at] as TreeNode;
    const spot = { node, at, path, parent, folded: isFolded(node, at), x: 0, y: node.depth };
    spots.push(spot);
    const below = spot.folded ? [] : (children[at] ?? []).map((child, turn) => place(child, `${path}/${turn}`, spot));
    spot.x = below.length > 0 ? (Math.min(...below) + Math.max(...below)) / 2 : columns++;
    return spot.x;
  };
  if (nodes.length > 0) place(0, "root");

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
  if (state === "pruned" && size >= 6) pen.growing().mark(x, folded ? y + 1.4 * size : y, "cross", "ink", size / 2.2);
}

/** An item is named by its id, so it travels to its new leaf when the old one splits. */
function drawItems(pen: Pen, { nameOf, isGrowing }: Tree, { node, x, y }: Spot, size: number, pitch: number): void {
  const hasNames = nameOf && pitch >= 18;
  if (!hasNames && !isGrowing) return;
  const gap = Math.min(DOTS.pitch, DOTS.height / node.ids.length);
  for (const [row, id] of Array.from(node.ids).entries()) {
    const item = pen.named(`item ${id}`);
    if (!hasNames) item.mark(x, y + size + 5 + row * gap, "dot", "muted", DOTS.size);
    else if (row < MOST_NAMES) item.label(nameOf(id), x, y + size + (21 + row * 17) * pen.textScale, { size: 16 });
  }
}

export function drawTree(pen: Pen, tree: Tree, { spots, pitch }: Layout, hovered?: Spot): void {
  const size = Math.max(2.2, Math.min(10, pitch * 0.36));
  const isOut = (spot?: Spot): boolean => !!spot && (tree.replay?.stateOf(spot.at) === "pruned" || isOut(spot.parent));
  const paleUnder = (spot?: Spot) => (isOut(spot) ? pen.faded() : pen);
  const penFor = ({ parent, path }: Spot, part: string) =>
    paleUnder(parent)
      .named(`${part} ${path}`)
      .growing(parent && `node ${parent.path}`);
  for (const spot of spots) {
    const { node, at, parent, x, y } = spot;
    if (!parent) continue;
    const state = tree.replay?.stateOf(at);
    const stroke = state === "entered" ? (tree.colorOf?.(node) ?? "amber") : "grey";
    const width = state === "entered" ? 2 : 1;
    penFor(spot, "edge").line(parent.x, parent.y, x, y, { stroke, width, dashed: state === "pruned" });
  }
  if (hovered) pen.circle(hovered.x, hovered.y, size * 1.5 + 6, { fill: "blue", alpha: 0.3 });
  for (const spot of spots) drawNode(penFor(spot, "node"), tree, spot, size);
  // A new item comes down from the root. Those of a node that has just split wait under it until they are handed on.
  for (const spot of spots) drawItems(paleUnder(spot).growing("node root"), tree, spot, size, pitch);
  for (const { x, y } of spots.filter(({ at }) => tree.replay?.isCurrent(at))) {
    pen.named("current").circle(x, y, size * 1.5 + 4, { stroke: "ink", width: 2 });
  }
}
