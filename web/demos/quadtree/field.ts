// The points and their tree, and the drawing that the query and the build share.

import { Quadtree } from "../../lib/index.ts";
import {
  type Box,
  CANVAS,
  type Color,
  drawDust,
  type Mark,
  type Pen,
  type Point,
  type TreeNode,
} from "../../player/index.ts";
import { pointAt } from "../shared/shapes.ts";
import type { QuadtreeStage } from "./controls.ts";
import { EXAMPLE_WORLD } from "./points.ts";
import { WORDS } from "./words.ts";

const LISTED = 8;
/** Marks under this size cover about one canvas unit, as dust does. */
const DUST_SIZE = 0.7;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export class Field {
  readonly bounds: Box;
  readonly tree: Quadtree;
  nodes: TreeNode[];
  readonly isExample: boolean;

  constructor(
    readonly stage: QuadtreeStage,
    readonly xy: number[],
  ) {
    this.isExample = stage.scene === "six-points";
    this.bounds = this.isExample ? EXAMPLE_WORLD : CANVAS;
    this.tree = new Quadtree({ bounds: this.bounds, capacity: stage.settings.capacity }).loadPoints(xy);
    this.nodes = this.tree.nodes();
  }

  /** Adds a point, and returns how many squares that split. */
  insert({ x, y }: Point): number {
    const { steps } = this.tree.trace(() => this.tree.setPoint(this.count, x, y), { changes: true });
    this.xy.push(x, y);
    this.nodes = this.tree.nodes();
    return steps.filter((step) => step.type === "split").length;
  }

  dispose(): void {
    this.tree.dispose();
  }

  get count(): number {
    return this.tree.size;
  }

  nameOf = (id: number): string => (this.isExample && LETTERS[id]) || `#${id}`;

  pointOf(id: number): Point {
    return pointAt(this.xy, id);
  }

  /** What the player needs to draw the diagram, if that is switched on. */
  get diagram() {
    return this.stage.settings.tree
      ? { nodes: this.nodes, nameOf: this.isExample ? this.nameOf : undefined, inset: this.isExample }
      : undefined;
  }

  /** The radius of a plain point. */
  markSize(pen: Pen): number {
    if (this.isExample) return 5;
    return this.count > 3000 ? Math.min(2.4, 0.55 * Math.sqrt(pen.lens.scale)) : 2.4;
  }

  drawSquares(pen: Pen): void {
    const crosses = this.nodes.flatMap(({ leaf, minX, minY, maxX, maxY }, at) => {
      if (leaf) return [];
      // The top left quadrant is listed next.
      const { maxX: x, maxY: y } = this.nodes[at + 1];
      return [x, minY, x, maxY, minX, y, maxX, y];
    });
    pen.segments(crosses, { stroke: "grey", width: this.isExample ? 1.4 : 0.7, alpha: this.count > 3000 ? 0.45 : 0.7 });
    if (!this.isExample) return;
    pen.box(this.bounds, { stroke: "grey", width: 1.4 });
    for (let at = 0; at <= this.bounds.maxX; at += 2) {
      pen.label(String(at), at, this.bounds.maxY, { color: "muted", dy: 14 });
      pen.label(String(at), 0, at, { color: "muted", dx: -13 });
    }
  }

  /** Draws every point: in grey, unless one of the groups has it. */
  drawPoints(pen: Pen, groups: { ids: number[]; mark: Mark; color: Color }[]): void {
    const size = this.markSize(pen);
    const isTiny = size < 1.5;
    const drawn = new Uint8Array(this.count);
    const layers = groups.toReversed().map((group) => {
      const ids = group.ids.filter((id) => !drawn[id]);
      for (const id of ids) drawn[id] = 1;
      return { ...group, ids };
    });
    const rest = [...drawn.keys()].filter((id) => !drawn[id]);
    if (size < DUST_SIZE) drawDust(pen, this.xy, "muted", {}, rest);
    else pen.marks(this.xy, isTiny ? "square" : "dot", isTiny ? "muted" : "grey", size, rest);
    for (const { ids, mark, color } of layers.reverse()) {
      pen.marks(this.xy, isTiny ? "square" : mark, color, size * (mark === "target" ? 1.7 : 1.3), ids);
    }
    if (!this.isExample) return;
    for (const id of drawn.keys()) {
      const { x, y } = this.pointOf(id);
      pen.label(this.nameOf(id), x, y, { size: 18, bold: true, dx: 18, dy: -12 });
      // The diagram takes the place of this list.
      if (id < LISTED && !this.stage.settings.tree) {
        pen.label(this.stage.say(WORDS.listed, { name: this.nameOf(id), at: { x, y } }), 11.5, 0.5 + id, {
          size: 17,
          align: "left",
        });
      }
    }
  }
}
