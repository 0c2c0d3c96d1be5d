// A tile map as its own broad phase. The game runs in world units at a fixed step; the camera only draws.

import { aabb, type TileHit, TileMap, type TileRange } from "../../lib/index.ts";
import { type Box, centerOf, clamp, HEIGHT, type LegendEntry, type Pen, type Run, WIDTH } from "../../player/index.ts";
import type { AabbStage } from "./controls.ts";
import { LEVEL, TILE_SIZE } from "./level.ts";
import { PLATFORMER_WORDS as WORDS } from "./words.ts";

const LEGEND: LegendEntry[] = [
  { label: { en: "player", tr: "oyuncu" }, mark: "square", color: "blue" },
  { label: { en: "tile range", tr: "karo aralığı" }, mark: "tint", color: "amber" },
  { label: { en: "tile that was hit", tr: "çarpılan karo" }, mark: "frame", color: "red" },
];

const KEYS = { left: ["ArrowLeft", "a"], right: ["ArrowRight", "d"], jump: ["ArrowUp", "w", " "] };
/** In units and seconds. */
const RUN_SPEED = 150;
const JUMP_SPEED = 520;
const GRAVITY = 1500;

const tileBox = (column: number, row: number): Box =>
  aabb.fromRect(column * TILE_SIZE, row * TILE_SIZE, TILE_SIZE, TILE_SIZE);

function* tilesIn({ minColumn, minRow, maxColumn, maxRow }: TileRange): Generator<[number, number]> {
  for (let row = minRow; row <= maxRow; row++) {
    for (let column = minColumn; column <= maxColumn; column++) yield [column, row];
  }
}

class Runner {
  box = aabb.fromRect(3.6 * TILE_SIZE, 8 * TILE_SIZE - 44, 26, 44);
  hits: TileHit[] = [];
  steps = 0;
  private fallSpeed = 0;

  constructor(private readonly map: TileMap) {}

  get onGround(): boolean {
    return this.hits.some((hit) => hit.normalY < 0);
  }

  jump(): void {
    if (this.onGround) this.fallSpeed = -JUMP_SPEED;
  }

  step(direction: number, seconds: number): void {
    this.fallSpeed += GRAVITY * seconds;
    const moved = this.map.moveBox(this.box, direction * RUN_SPEED * seconds, this.fallSpeed * seconds);
    this.box = moved.box;
    this.hits = moved.hits;
    if (moved.hits.some((hit) => hit.normalY !== 0)) this.fallSpeed = 0;
    this.steps++;
  }
}

function drawLevel(pen: Pen, map: TileMap, runner: Runner, covered: Box[]): void {
  const { visible } = pen;
  const onScreen = map.range(visible);
  const solid = [...tilesIn(onScreen)].filter((tile) => map.get(...tile)).map((tile) => tileBox(...tile));
  pen.boxes(solid, { fill: "grey", alpha: 0.5 });
  pen.cells(TILE_SIZE);
  pen.boxes(covered, { fill: "amber", tint: 0.3, stroke: "amber", width: 1.5 });
  pen.boxes(
    runner.hits.map((hit) => tileBox(hit.column, hit.row)),
    { fill: "red", tint: 0.2, stroke: "red", width: 2.5 },
  );
  pen.box(runner.box, { fill: "blue" });

  const range = map.range(runner.box);
  const style = (marked: boolean) =>
    marked ? ({ color: "amber", bold: true, size: 16 } as const) : ({ color: "muted" } as const);
  for (let column = onScreen.minColumn; column <= onScreen.maxColumn; column++) {
    const x = (column + 0.5) * TILE_SIZE;
    // Half of "21" would read as another number.
    if (x - TILE_SIZE / 2 < visible.minX || x + TILE_SIZE / 2 > visible.maxX) continue;
    pen.label(String(column), x, TILE_SIZE / 2, style(column >= range.minColumn && column <= range.maxColumn));
  }
  for (let row = 1; row < map.rows; row++) {
    pen.label(
      String(row),
      visible.minX + TILE_SIZE / 2,
      (row + 0.5) * TILE_SIZE,
      style(row >= range.minRow && row <= range.maxRow),
    );
  }
}

export function startPlatformer(stage: AabbStage): Run {
  const solid = (column: number, row: number) => LEVEL[row][column] === "#";
  const map = stage.own(new TileMap({ columns: LEVEL[0].length, rows: LEVEL.length, tileSize: TILE_SIZE, solid }));
  const runner = new Runner(map);
  const held = { left: 0, right: 0 };
  /** The way that it runs by itself, until a key is pressed. */
  let wandering = 1;

  function wander(): void {
    const wall = runner.hits.find((hit) => hit.normalX !== 0);
    if (wall?.column === 0 || wall?.column === map.columns - 1) wandering = wall.normalX;
    else if (wall) runner.jump();
  }

  return {
    actions: [
      {
        label: { en: "Left", tr: "Sol" },
        keys: KEYS.left,
        run: () => stage.play("left", 1),
        release: () => stage.play("left", 0),
      },
      {
        label: { en: "Right", tr: "Sağ" },
        keys: KEYS.right,
        run: () => stage.play("right", 1),
        release: () => stage.play("right", 0),
      },
      { label: { en: "Jump", tr: "Zıpla" }, keys: KEYS.jump, run: () => stage.play("jump") },
    ],
    react(name, [down]) {
      wandering = 0;
      if (name === "jump") runner.jump();
      if (name === "left" || name === "right") held[name] = down ? 1 : 0;
    },
    click: () => stage.play("jump"),
    tick(seconds) {
      if (wandering) wander();
      runner.step(wandering || held.right - held.left, seconds);
    },
    draw(pen) {
      const { box, hits, steps, onGround } = runner;
      const cameraX = clamp(centerOf(box).x - WIDTH / 2, 0, map.columns * TILE_SIZE - WIDTH);
      stage.look(aabb.fromRect(cameraX, 0, WIDTH, HEIGHT));
      const range = map.range(box);
      const covered = [...tilesIn(range)].map((tile) => tileBox(...tile));
      drawLevel(pen, map, runner, covered);
      const tiles = map.columns * map.rows;
      return {
        readout: {
          x: box.minX,
          y: box.minY,
          onGround,
          range,
          tilesInRange: covered.length,
          tiles,
          hits: hits.length,
          steps,
          cameraX,
        },
        counts: [
          { label: WORDS.covered, value: covered.length, color: "amber" },
          { label: WORDS.all, value: tiles },
          { label: WORDS.hits, value: hits.length, color: "red" },
        ],
        details: [
          { label: WORDS.worldX, value: Math.round(box.minX) },
          { label: WORDS.screenX, value: Math.round(box.minX - cameraX) },
          { label: WORDS.steps, value: steps },
        ],
        legend: LEGEND,
        sentence: stage.say(WORDS.summary),
      };
    },
  };
}
