// A level filed in 128-unit cells: one grid of walls, and one of things.

import { BLOCK, type Level } from "../../files/level.ts";
import { BruteForce, Grid, type IndexNode } from "../../lib/index.ts";
import { type Box, type Pen, type Point, WIDTH } from "../../player/index.ts";
import { placeOfCell } from "../shared/cell-search.ts";

export class Blockmap {
  readonly walls: Grid;
  readonly things: Grid;
  readonly allWalls: BruteForce;
  readonly allThings: BruteForce;
  /** The size of the map and of its blockmap. */
  readonly facts: { walls: number; things: number; columns: number; rows: number; entries: number };
  private readonly cells: IndexNode[];
  private readonly solid: number[];
  private readonly open: number[];

  constructor(readonly level: Level) {
    const { bounds, walls, things, solid } = level;
    this.walls = new Grid({ cellSize: BLOCK, bounds }).loadSegments(walls);
    this.things = new Grid({ cellSize: BLOCK, bounds }).loadPoints(things);
    this.allWalls = new BruteForce().loadSegments(walls);
    this.allThings = new BruteForce().loadPoints(things);
    this.solid = [...solid.keys()].filter((id) => solid[id]);
    this.open = [...solid.keys()].filter((id) => !solid[id]);
    this.cells = this.walls.nodes();
    this.facts = {
      walls: this.walls.size,
      things: this.things.size,
      columns: (bounds.maxX - bounds.minX) / BLOCK,
      rows: (bounds.maxY - bounds.minY) / BLOCK,
      entries: this.cells.reduce((sum, cell) => sum + cell.ids.length, 0),
    };
  }

  /** Takes a step's `node`. */
  wallsIn(node: number): number[] {
    return this.cells[node]?.ids ?? [];
  }

  placeOf(cell: Box): Point {
    return placeOfCell(cell, { x: this.level.bounds.minX, y: this.level.bounds.minY });
  }

  /** Marks shrink with the cells, or a whole DOOM map would vanish under them. */
  markSize(pen: Pen): number {
    return Math.min(3, Math.max(1.4, (BLOCK * pen.lens.scale) / 14));
  }

  drawCells(pen: Pen): void {
    const { minX, minY, maxX, maxY } = this.level.bounds;
    const lines: number[] = [];
    for (let x = minX; x <= maxX; x += BLOCK) lines.push(x, minY, x, maxY);
    for (let y = minY; y <= maxY; y += BLOCK) lines.push(minX, y, maxX, y);
    pen.segments(lines, { stroke: "blue", alpha: Math.min(0.28, 2 * pen.lens.scale) });
  }

  drawWalls(pen: Pen): void {
    const width = this.markSize(pen) * 0.7;
    pen.segments(this.level.walls, { stroke: "grey", width: Math.max(0.8, width / 1.6) }, this.open);
    pen.segments(this.level.walls, { stroke: "ink", width: Math.max(1.3, width) }, this.solid);
  }

  dispose(): void {
    for (const index of [this.walls, this.things, this.allWalls, this.allThings]) index.dispose();
  }
}

export function drawCompass(pen: Pen, north: string): void {
  pen.screen.arrow(WIDTH - 11, 46, WIDTH - 11, 26, "muted", 1.5);
  pen.screen.label(north, WIDTH - 11, 14, { color: "muted", bold: true });
}
