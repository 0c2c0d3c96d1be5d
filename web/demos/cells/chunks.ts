// An endless world, of which a spatial hash holds only the chunks round the player.

import { CELL_SEARCH, cellBox, cellUnder, SEARCH_AREA } from "../../kit/cell-search.ts";
import { testsByBruteForce } from "../../kit/counts.ts";
import { aabb, SpatialHash } from "../../lib/index.ts";
import {
  type Box,
  type Pen,
  type Point,
  type Report,
  type Run,
  type Stage,
  seededRandom,
  TERMS,
} from "../../player/index.ts";
import { drawRulers, viewAround } from "./draw.ts";
import { CHUNK_LEGEND, WORDS } from "./words.ts";

const CHUNK = 16;
const MOST_TREES = 3;
const SCALE = 1.9;
const SPEED = 22;
const REACH = 14;
/** How many unloaded chunks stay in the picture as a trail. */
const TRAIL = 150;
/** In degrees, towards where the pointer rests. */
const FIRST_HEADING = -17;
/** Every turn goes into a link, so the player turns seldom, and not for a few degrees. */
const STEERING = { frames: 10, degrees: 6 };
const DEGREE = Math.PI / 180;

/** The same trees whenever the chunk is loaded. There is at least one, so that the hash lists the chunk. */
export function treesOf(chunk: Point, seed: number): Point[] {
  const ofColumn = seededRandom(seed ^ Math.imul(chunk.x, 0x2c1b3c6d))() * 2 ** 32;
  const random = seededRandom(ofColumn ^ Math.imul(chunk.y, 0x297a2d39));
  const inside = (cell: number) => cell * CHUNK + random.between(2, CHUNK - 2);
  const count = 1 + Math.floor(random() * MOST_TREES);
  return Array.from({ length: count }, () => ({ x: inside(chunk.x), y: inside(chunk.y) }));
}

class World {
  readonly hash = new SpatialHash({ cellSize: CHUNK });
  readonly trail = new Map<string, Box>();
  unloaded = 0;
  private readonly chunks = new Map<string, { place: Point; ids: number[] }>();
  private nextId = 0;
  private followed = 0;

  constructor(
    private readonly seed: number,
    private readonly distance: number,
  ) {}

  /** Loads and unloads along the part of the path that is new. */
  follow(path: Point[]): this {
    const { distance } = this;
    for (const home of path.slice(this.followed)) {
      for (const [key, { place, ids }] of this.chunks) {
        if (Math.max(Math.abs(place.x - home.x), Math.abs(place.y - home.y)) > distance) this.unload(key, place, ids);
      }
      for (let y = home.y - distance; y <= home.y + distance; y++) {
        for (let x = home.x - distance; x <= home.x + distance; x++) this.load({ x, y });
      }
    }
    this.followed = path.length;
    return this;
  }

  dispose(): void {
    this.hash.dispose();
  }

  private load(place: Point): void {
    const key = `${place.x},${place.y}`;
    if (this.chunks.has(key)) return;
    const ids = treesOf(place, this.seed).map(({ x, y }) => {
      this.hash.setPoint(this.nextId, x, y);
      return this.nextId++;
    });
    this.chunks.set(key, { place, ids });
    this.trail.delete(key);
  }

  private unload(key: string, place: Point, ids: number[]): void {
    for (const id of ids) this.hash.delete(id);
    this.chunks.delete(key);
    this.unloaded++;
    this.trail.set(key, cellBox(place, CHUNK));
    if (this.trail.size > TRAIL) this.trail.delete(this.trail.keys().next().value as string);
  }
}

function show(pen: Pen, stage: Stage, { hash, trail, unloaded }: World, player: Point, origin: Point): Report {
  // The hash's own order depends on when it was asked, and the picture must not.
  const positionsOf = (ids: number[]) =>
    ids
      .toSorted((a, b) => a - b)
      .map((id) => hash.get(id) as Point)
      .flatMap(({ x, y }) => [x, y]);
  const home = cellUnder(player, CHUNK);
  const chunks = hash.nodes().sort((a, b) => a.minY - b.minY || a.minX - b.minX);
  const trees = positionsOf(chunks.flatMap((chunk) => chunk.ids));
  const { result: found, steps } = hash.trace(() => hash.searchCircle(player.x, player.y, REACH));
  const readout = {
    cell: [home.x, home.y],
    loadedChunks: chunks.length,
    unloadedChunks: unloaded,
    tests: hash.stats.itemsTested,
    bruteForceTests: testsByBruteForce((index) => index.loadPoints(trees).searchCircle(player.x, player.y, REACH)),
    found: found.length,
  };

  const { visible } = pen;
  const { pointer } = stage;
  const behind = [...trail.values()].filter((box) => aabb.overlaps(box, visible));
  pen.cells(CHUNK);
  pen.boxes(behind, { fill: "grey", tint: 0.1, stroke: "grey", dashed: true });
  pen.boxes(chunks, { fill: "blue", tint: 0.13, stroke: "blue", width: 1.2 });
  pen.circle(player.x, player.y, REACH, SEARCH_AREA);
  pen.marks(trees, "dot", "muted", 2.5);
  if (stage.guess !== "asking") {
    const missed = steps.flatMap((step) => (step.type === "test" && !step.hit ? step.id : []));
    pen.marks(positionsOf(missed), "diamond", "amber", 3.8);
    pen.marks(positionsOf(found), "target", "green", 4.5);
  }
  pen.line(player.x, player.y, pointer.x, pointer.y, { stroke: "ink", dashed: true, width: 1.5 });
  pen.mark(pointer.x, pointer.y, "cross", "ink", 5);
  pen.circle(player.x, player.y, 3.5, { fill: "blue", stroke: "paper", width: 2 });
  drawRulers(pen, stage, CHUNK, home);

  const array = (Math.abs(origin.x) + 1) * (Math.abs(origin.y) + 1);
  const text = array > 10 * chunks.length ? WORDS.chunksFar : stage.moving ? WORDS.chunksMoving : WORDS.chunks;
  return {
    readout,
    counts: [
      { label: WORDS.loaded, value: readout.loadedChunks, color: "blue" },
      { label: WORDS.treeTests, value: readout.tests, color: "amber" },
      { label: TERMS.bruteForce, value: readout.bruteForceTests },
    ],
    details: [{ label: WORDS.unloaded, value: unloaded }],
    legend: [...CHUNK_LEGEND, CELL_SEARCH.candidate, CELL_SEARCH.inside],
    sentence: stage.say(text, { home, origin, array, loaded: chunks.length, tests: readout.tests }),
    question: stage.say(WORDS.howManyTrees),
  };
}

export function startChunks(stage: Stage, settings: { point: Point; distance: number }): Run {
  const player = { ...settings.point };
  /** The chunks walked through. With another loading distance, a new world follows the same path. */
  const path = [cellUnder(player, CHUNK)];
  const world = stage.cached(
    () => settings.distance,
    () => new World(stage.seed, settings.distance),
  );
  let heading: number | undefined = FIRST_HEADING;
  let frame = 0;

  function steer(): void {
    stage.look(viewAround(player, SCALE));
    const [dx, dy] = [stage.pointer.x - player.x, stage.pointer.y - player.y];
    const wanted = Math.round(Math.atan2(dy, dx) / DEGREE);
    const isOnCourse =
      heading !== undefined && Math.cos((wanted - heading) * DEGREE) > Math.cos(STEERING.degrees * DEGREE);
    if (Math.hypot(dx, dy) >= REACH) {
      if (!isOnCourse) stage.play("walk", wanted);
    } else if (heading !== undefined) stage.play("stop");
  }

  return {
    react(name, [degrees]) {
      heading = name === "walk" ? degrees : undefined;
    },
    tick(seconds) {
      if (frame++ % STEERING.frames === 0) steer();
      if (heading === undefined) return;
      player.x += Math.cos(heading * DEGREE) * SPEED * seconds;
      player.y += Math.sin(heading * DEGREE) * SPEED * seconds;
      const [home, last] = [cellUnder(player, CHUNK), path[path.length - 1]];
      if (home.x !== last.x || home.y !== last.y) path.push(home);
    },
    draw(pen) {
      stage.look(viewAround(player, SCALE));
      return show(pen, stage, world().follow(path), player, path[0]);
    },
  };
}
