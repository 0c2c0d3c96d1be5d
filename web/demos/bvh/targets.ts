// The boxes, their tree, and the drawing that the cast and the build share.

import { BruteForce, Bvh, type IndexNode } from "../../lib/index.ts";
import {
  type Box,
  centerOf,
  depthColor,
  HEIGHT,
  type Pen,
  type Random,
  type Style,
  type TreeNode,
  WIDTH,
} from "../../player/index.ts";
import { flatten, grown } from "../shared/shapes.ts";
import { Splits } from "../shared/splits.ts";
import type { BvhStage } from "./controls.ts";
import { WORDS } from "./words.ts";

/** The worked example's centres: x as the lecture gives it, and a y that keeps x the longer side. */
const EXAMPLE = [
  [1, -0.7],
  [2, 0.6],
  [4, -0.3],
  [7, -0.7],
  [8, 0.7],
  [9, -0.4],
];
const EXAMPLE_UNIT = 64;
const exampleX = (x: number): number => WIDTH / 2 + (x - 5) * EXAMPLE_UNIT;

/** Leaves the shooter's first position outside the root. */
const FIELD: Box = { minX: 80, minY: 16, maxX: WIDTH - 16, maxY: HEIGHT - 16 };
const GAP = 6;

function exampleBoxes(): Box[] {
  return EXAMPLE.map(([x, y]) => {
    const [centerX, centerY] = [exampleX(x), 150 + y * EXAMPLE_UNIT];
    return { minX: centerX - 23, minY: centerY - 23, maxX: centerX + 23, maxY: centerY + 23 };
  });
}

function scatteredBoxes(random: Random, count: number): Box[] {
  const boxes: Box[] = [];
  const placed = new BruteForce();
  while (boxes.length < count) {
    const [width, height] = [random.between(16, 50), random.between(16, 50)];
    const { x, y } = random.inBox({ ...FIELD, maxX: FIELD.maxX - width, maxY: FIELD.maxY - height });
    if (placed.searchBox(x - GAP, y - GAP, x + width + GAP, y + height + GAP).length > 0) continue;
    placed.setBox(boxes.length, x, y, x + width, y + height);
    boxes.push({ minX: x, minY: y, maxX: x + width, maxY: y + height });
  }
  placed.dispose();
  return boxes;
}

export class Targets {
  readonly isExample: boolean;
  readonly boxes: Box[];
  readonly tree: Bvh;
  readonly bruteForce: BruteForce;
  readonly splits: Splits;
  readonly nodes: IndexNode[];
  readonly deepest: number;

  constructor(readonly stage: BvhStage) {
    this.isExample = stage.scene === "six-boxes";
    this.boxes = this.isExample ? exampleBoxes() : scatteredBoxes(stage.random, stage.settings.objects);
    this.tree = stage.own(new Bvh());
    this.splits = new Splits(this.tree, () => this.tree.loadBoxes(flatten(this.boxes)));
    this.bruteForce = stage.own(new BruteForce()).loadBoxes(flatten(this.boxes));
    this.nodes = this.splits.nodes;
    this.deepest = Math.max(...this.nodes.map((node) => node.depth));
  }

  nameOf = (id: number): string => (this.isExample ? String(EXAMPLE[id][0]) : `#${id}`);

  /** "{1, 2, 4}" in the worked example, and otherwise the count. */
  contentsOf(node: IndexNode): string {
    const ids = this.splits.idsUnder(node);
    return this.isExample ? `{${ids.map(this.nameOf).join(", ")}}` : String(ids.length);
  }

  describe(node: IndexNode): string {
    if (this.isExample) return this.stage.say(WORDS.namedGroup, { names: this.contentsOf(node) });
    return this.stage.say(WORDS.group, { count: this.splits.idsUnder(node).length, depth: node.depth });
  }

  /** What the player needs to draw the diagram, if that is switched on. */
  diagramOf(nodes: TreeNode[]) {
    if (!this.stage.settings.tree) return undefined;
    return {
      nodes,
      nameOf: this.isExample ? this.nameOf : undefined,
      colorOf: (node: TreeNode) => depthColor(node.depth),
    };
  }

  /** A child shares edges with its parent, so each level is drawn a little outside the next. */
  drawFrame(pen: Pen, node: TreeNode, stepping: boolean, style: Style): void {
    const innermost = stepping ? this.deepest : Math.min(this.deepest, this.stage.settings.depth);
    const margin = (innermost - node.depth + 1) * (this.isExample ? 6 : Math.min(3.5, 14 / (innermost + 1)));
    pen.box(grown(node, margin), { stroke: depthColor(node.depth), ...style });
  }

  drawObjects(pen: Pen): void {
    pen.boxes(this.boxes, { fill: "grey", tint: 0.38 });
  }

  drawNames(pen: Pen): void {
    if (!this.isExample) return;
    for (const [id, box] of this.boxes.entries()) {
      const { x, y } = centerOf(box);
      pen.label(this.nameOf(id), x, y, { size: 20, bold: true });
    }
  }
}
