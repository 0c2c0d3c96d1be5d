// The splits that built a BVH or a kd-tree, and the tree as it stood after some of them.

import type { Index, IndexNode } from "../lib/index.ts";

export interface Split {
  node: IndexNode;
  axis: "x" | "y";
  at: number;
  children: IndexNode[];
}

export class Splits {
  readonly nodes: IndexNode[];
  /** In the order in which they were made: depth first. */
  readonly made: Split[];
  /** Level by level. */
  readonly all: Split[];

  /** `load` fills the tree. */
  constructor(tree: Index, load: () => unknown) {
    const cuts = tree.trace(load, { changes: true }).steps.filter((step) => step.type === "split");
    const nodes = tree.nodes();
    this.nodes = nodes;
    // The splits come in the order in which their nodes are listed.
    this.made = nodes
      .filter((node) => !node.leaf)
      .map(
        (node, k) => ({ ...cuts[k], node, children: nodes.filter(({ parent }) => nodes[parent] === node) }) as Split,
      );
    this.all = this.made.toSorted((a, b) => a.node.depth - b.node.depth);
  }

  of(node: IndexNode): Split | undefined {
    return this.all.find((split) => split.node === node);
  }

  /** In ascending order. */
  idsUnder(node: IndexNode): number[] {
    const ids = this.of(node)?.children.flatMap((child) => this.idsUnder(child));
    return ids?.sort((a, b) => a - b) ?? node.ids;
  }

  /** The nodes that these splits made. One that is not yet split is a leaf with all its items. */
  treeAfter(made: Split[]): (IndexNode & { split: Split | undefined })[] {
    const reached = this.nodes.filter(
      (node) => node.parent < 0 || made.some(({ children }) => children.includes(node)),
    );
    return reached.map((node) => {
      const split = made.find((one) => one.node === node);
      const parent = reached.indexOf(this.nodes[node.parent]);
      return { ...node, split, parent, leaf: !split, ids: split ? [] : this.idsUnder(node) };
    });
  }
}
