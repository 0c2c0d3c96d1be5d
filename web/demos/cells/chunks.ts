// An endless world, of which a spatial hash holds only the chunks round the player.

import { aabb, SpatialHash } from "../../lib/index.ts";
import { type Box, type Pen, type Point, type Report, type Run, TERMS } from "../../player/index.ts";
import { CELL_SEARCH, cellUnder, SEARCH_AREA } from "../shared/cell-search.ts";
import { testsByBruteForce } from "../shared/counts.ts";
import type { CellsStage } from "./controls.ts";
import { cellBox, drawRulers, viewRound } from "./sheet.ts";
import { CHUNK, treesOf } from "./terrain.ts";
import { CHUNK_LEGEND, WORDS } from "./words.ts";

const SCALE = 1.9;
const SPEED = 22;
const REACH = 14;
/** How many unloaded chunks stay in the picture as a trail. */
const TRAIL = 150;

class World {
  readonly hash: SpatialHash;
  readonly trail = new Map<string, Box>();
  unloaded = 0;
  private readonly chunks = new Map<string, { place: Point; ids: number[] }>();
  private nextId = 0;

  constructor(private readonly stage: CellsStage) {
    this.hash = stage.own(new SpatialHash({ cellSize: CHUNK }));
  }

  keepRound(home: Point, distance: number): void {
    for (const [key, { place }] of this.chunks) {
      if (Math.max(Math.abs(place.x - home.x), Math.abs(place.y - home.y)) > distance) this.unload(key, place);
    }
    for (let y = home.y - distance; y <= home.y + distance; y++) {
      for (let x = home.x - distance; x <= home.x + distance; x++) this.load({ x, y });
    }
  }

  positionsOf(ids: number[]): number[] {
    return ids.flatMap((id) => {
      const { x, y } = this.hash.get(id) as Point;
      return [x, y];
    });
  }

  private load(place: Point): void {
    const key = `${place.x},${place.y}`;
    if (this.chunks.has(key)) return;
    const ids = treesOf(place, this.stage.seed).map(({ x, y }) => {
      this.hash.setPoint(this.nextId, x, y);
      return this.nextId++;
    });
    this.chunks.set(key, { place, ids });
    this.trail.delete(key);
  }

  private unload(key: string, place: Point): void {
    for (const id of this.chunks.get(key)?.ids ?? []) this.hash.delete(id);
    this.chunks.delete(key);
    this.unloaded++;
    this.trail.set(key, cellBox(place, CHUNK));
    if (this.trail.size > TRAIL) this.trail.delete(this.trail.keys().next().value as string);
  }
}

function show(pen: Pen, stage: CellsStage, world: World, player: Point): Report {
  const { hash } = world;
  const home = cellUnder(player, CHUNK);
  world.keepRound(home, stage.settings.distance);
  const chunks = hash.nodes();
  const trees = world.positionsOf(chunks.flatMap((chunk) => chunk.ids));
  const found = hash.searchCircle(player.x, player.y, REACH);
  const readout = {
    cell: [home.x, home.y],
    loadedChunks: chunks.length,
    unloadedChunks: world.unloaded,
    tests: hash.stats.itemsTested,
    bruteForceTests: testsByBruteForce((index) => index.loadPoints(trees).searchCircle(player.x, player.y, REACH)),
    found: found.length,
  };

  const { visible } = pen;
  pen.cells(CHUNK, { stroke: "line" });
  pen.boxes(
    [...world.trail.values()].filter((box) => aabb.overlaps(box, visible)),
    { fill: "grey", tint: 0.1, stroke: "grey", dashed: true },
  );
  pen.boxes(chunks, { fill: "blue", tint: 0.13, stroke: "blue", width: 1.2 });
  pen.circle(player.x, player.y, REACH, SEARCH_AREA);
  pen.marks(trees, "dot", "muted", 2.2);
  pen.marks(world.positionsOf(found), "target", "green", 4.5);
  pen.line(player.x, player.y, stage.pointer.x, stage.pointer.y, { stroke: "ink", dashed: true, width: 1.2 });
  pen.mark(stage.pointer.x, stage.pointer.y, "cross", "ink", 4);
  pen.circle(player.x, player.y, 4, { fill: "blue", stroke: "paper", width: 2 });
  drawRulers(pen, stage, CHUNK, home);

  return {
    readout,
    counts: [
      { label: WORDS.loaded, value: readout.loadedChunks, color: "blue" },
      { label: WORDS.tests, value: readout.tests, color: "green" },
      { label: TERMS.bruteForce, value: readout.bruteForceTests },
    ],
    details: [{ label: WORDS.unloaded, value: readout.unloadedChunks }],
    legend: [...Object.values(CHUNK_LEGEND), CELL_SEARCH.inside],
    sentence: stage.say(WORDS.chunks, { home, loaded: readout.loadedChunks, tests: readout.tests }),
  };
}

export function startChunks(stage: CellsStage): Run {
  const world = new World(stage);
  const player = stage.cached(
    () => `${stage.settings.point.x},${stage.settings.point.y}`,
    () => ({ ...stage.settings.point }),
  );
  const follow = () => stage.look(viewRound(player(), SCALE));
  return {
    tick(seconds) {
      follow();
      const at = player();
      const [dx, dy] = [stage.pointer.x - at.x, stage.pointer.y - at.y];
      const length = Math.hypot(dx, dy);
      if (length < REACH) return;
      at.x += (dx / length) * SPEED * seconds;
      at.y += (dy / length) * SPEED * seconds;
    },
    draw(pen) {
      follow();
      return show(pen, stage, world, player());
    },
  };
}
