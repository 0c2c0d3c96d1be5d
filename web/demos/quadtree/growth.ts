// How a quadtree grew, step by step as the C took them, and the tree as it stood after some of those steps.

import type { IndexNode, Quadtree } from "../../lib/index.ts";
import type { Box } from "../../player/index.ts";

/** A point goes "down" from a square to a child, and is "filed" in a leaf. After a split it is "handed" to a child. */
export interface Move {
  type: "down" | "filed" | "split" | "handed" | "stray";
  /** The point, or the one that caused the split. */
  id: number;
  /** Where the point is afterwards, as a position in `nodes`. */
  node: number;
  /** How many points that square holds, if it is a leaf. */
  count: number;
}

const nameOf = (depth: number, { minX, minY, maxX }: Box): string => [depth, minX, minY, maxX].join();

export class Growth {
  readonly nodes: IndexNode[];
  readonly moves: Move[] = [];
  /** For each point, how many moves have been made once it is in. */
  readonly ends: number[] = [];

  constructor(tree: Quadtree, xy: number[]) {
    const { steps } = tree.trace(() => tree.loadPoints(xy), { changes: true });
    this.nodes = tree.nodes();
    const positions = new Map(this.nodes.map((node, at) => [nameOf(node.depth, node), at]));
    const counts = this.nodes.map(() => 0);
    let newest = 0;
    for (const [at, step] of steps.entries()) {
      // A descent names the square that is left, and the step after it the one that is reached.
      const reached = step.type === "descend" ? steps[at + 1] : step;
      if (!reached || !("box" in reached)) break;
      const node = positions.get(nameOf(reached.depth, reached.box));
      const isHanding = /split|handed/.test(this.moves.at(-1)?.type ?? "");
      const filing = node === undefined ? "stray" : isHanding ? "handed" : "filed";
      const type = step.type === "file" ? filing : step.type === "split" ? "split" : "down";
      const id = "id" in step ? step.id : newest;
      newest = Math.max(newest, id);
      if (type === "filed" || type === "handed") counts[node ?? 0]++;
      this.moves.push({ type, id, node: node ?? 0, count: counts[node ?? 0] });
      this.ends[newest] = this.moves.length;
    }
  }

  /** `positionOf` leads from a position in the finished tree to one in these nodes. */
  after(taken: number): { nodes: IndexNode[]; points: number; positionOf(node: number): number } {
    const past = this.moves.slice(0, taken);
    const split = new Set(past.filter(({ type }) => type === "split").map(({ node }) => node));
    const made = [...this.nodes.keys()].filter((at) => at === 0 || split.has(this.nodes[at].parent));
    const positions = new Map(made.map((node, at) => [node, at]));
    const positionOf = (node: number) => positions.get(node) ?? -1;
    const nodes = made.map((at): IndexNode => {
      const node = this.nodes[at];
      return { ...node, parent: positionOf(node.parent), leaf: !split.has(at), ids: [] };
    });
    const homes = new Map(
      past.filter(({ type }) => type !== "split" && type !== "down").map(({ id, node }) => [id, node]),
    );
    for (const [id, node] of homes) nodes[positionOf(node)].ids.push(id);
    return { nodes, points: past.reduce((most, { id }) => Math.max(most, id + 1), 0), positionOf };
  }
}
