// A tile map as its own broad phase. The game runs in world units at a fixed step; the camera only draws.

import { aabb, type TileHit, TileMap, type TileRange } from "../../lib/index.ts";
import { centerOf, clamp, HEIGHT, heldButtons, type Run, type Stage, WIDTH } from "../../player/index.ts";
import { drawLevel, LEGENDS } from "./draw.ts";
import { PLATFORMER_WORDS as WORDS } from "./words.ts";

const TILE_SIZE = 34;
const LEVEL = [
  "################################################",
  "#..............................................#",
  "#..............................................#",
  "#.......................#####..................#",
  "#..........####.......................###......#",
  "#....................###.......................#",
  "#......##.......................##.............#",
  "#.....###..........#...........####.......#....#",
  "##############...#######..######################",
  "################################################",
];
/** In units and seconds. */
const RUN_SPEED = 150;
const JUMP_SPEED = 520;
const GRAVITY = 1500;

const countOf = (range: TileRange): number =>
  (range.maxColumn - range.minColumn + 1) * (range.maxRow - range.minRow + 1);

export function startPlatformer(stage: Stage): Run {
  const solid = (column: number, row: number) => LEVEL[row][column] === "#";
  const map = stage.own(new TileMap({ columns: LEVEL[0].length, rows: LEVEL.length, tileSize: TILE_SIZE, solid }));
  const held = { left: 0, right: 0, jump: 0 };
  let box = aabb.fromRect(3.6 * TILE_SIZE, 8 * TILE_SIZE - 44, 26, 44);
  /** Round where the latest step began and where it was headed. */
  let swept = box;
  let hits: TileHit[] = [];
  let [steps, fallSpeed] = [0, 0];
  /** The way that it runs by itself, until the user takes over. */
  let wandering = 1;

  const onGround = () => hits.some((hit) => hit.normalY < 0);
  function jump(): void {
    if (onGround()) fallSpeed = -JUMP_SPEED;
  }

  return {
    // Jump is held too: while another finger is down, a tap on a button makes no click.
    actions: heldButtons(stage, "left", "right", "jump"),
    click: () => stage.play("jump"),
    react(name, [down]) {
      if (name !== "left" && name !== "right" && name !== "jump") return;
      wandering = 0;
      if (down !== undefined) held[name] = down ? 1 : 0;
      if (name === "jump" && down !== 0) jump();
    },
    tick(seconds) {
      const wall = wandering ? hits.find((hit) => hit.normalX !== 0) : undefined;
      if (wall?.column === 0 || wall?.column === map.columns - 1) wandering = wall.normalX;
      else if (wall || held.jump) jump();
      fallSpeed += GRAVITY * seconds;
      const [dx, dy] = [(wandering || held.right - held.left) * RUN_SPEED * seconds, fallSpeed * seconds];
      swept = {
        minX: box.minX + Math.min(0, dx),
        minY: box.minY + Math.min(0, dy),
        maxX: box.maxX + Math.max(0, dx),
        maxY: box.maxY + Math.max(0, dy),
      };
      ({ box, hits } = map.moveBox(box, dx, dy));
      if (hits.some((hit) => hit.normalY !== 0)) fallSpeed = 0;
      steps++;
    },
    draw(pen) {
      const cameraX = clamp(centerOf(box).x - WIDTH / 2, 0, map.columns * TILE_SIZE - WIDTH);
      stage.look(aabb.fromRect(cameraX, 0, WIDTH, HEIGHT));
      const [range, reach] = [map.range(box), map.range(swept)];
      drawLevel(pen, map, box, stage.guess === "asking" ? undefined : { covered: range, reach, hits });
      const [tilesInRange, tiles] = [countOf(range), map.columns * map.rows];
      const player = { x: box.minX, y: box.minY, onGround: onGround() };
      return {
        readout: { ...player, range, tilesInRange, tiles, hits: hits.length, steps, cameraX },
        counts: [
          { label: WORDS.covered, value: tilesInRange, color: "amber" },
          { label: WORDS.reach, value: countOf(reach), color: "purple" },
          { label: WORDS.all, value: tiles },
          { label: WORDS.hits, value: hits.length, color: "red" },
        ],
        details: [
          { label: WORDS.worldX, value: Math.round(box.minX) },
          { label: WORDS.screenX, value: Math.round(box.minX - cameraX) },
          { label: WORDS.steps, value: steps },
        ],
        legend: LEGENDS.platformer,
        sentence: stage.say(WORDS.summary),
        question: stage.say(WORDS.question, { tiles }),
      };
    },
  };
}
