// Someone wanders through the level, and asks at each step which things are near.

import { contains, type Pen, type Point, type Replay, type Report, TERMS } from "../../player/index.ts";
import { CELL_SEARCH, drawSearchedPoints, drawVisitedCells, SEARCH_AREA } from "../shared/cell-search.ts";
import type { Blockmap } from "./blockmap.ts";
import type { BlockmapStage } from "./controls.ts";
import { LEGEND, WORDS } from "./words.ts";

const SPEED = 130;
/** How far ahead a wall turns the walker. */
const SIGHT = 24;

export class Walker implements Point {
  x: number;
  y: number;
  private heading = { x: 0.96, y: 0.28 };

  constructor(
    private readonly map: Blockmap,
    start: Point,
  ) {
    this.x = start.x;
    this.y = start.y;
  }

  walk(seconds: number): void {
    const { x, y } = this.heading;
    const ahead = { x: this.x + x * SIGHT, y: this.y + y * SIGHT };
    const { walls, level } = this.map;
    const wall = walls.raycast(this.x, this.y, ahead.x, ahead.y, { filter: (id) => level.solid[id] });
    if (wall && wall.t > 0) {
      const towards = 2 * (x * wall.normalX + y * wall.normalY);
      this.heading = { x: x - towards * wall.normalX, y: y - towards * wall.normalY };
    } else if (!contains(level.bounds, ahead)) {
      // Someone put down outside the rooms turns back at the edge of the map.
      this.heading = { x: -y, y: x };
    } else {
      this.x += x * SPEED * seconds;
      this.y += y * SPEED * seconds;
    }
  }
}

function caption(stage: BlockmapStage, map: Blockmap, at: Point, { current }: Replay): string {
  const { radius } = stage.settings;
  if (!current) return stage.say(WORDS.walkerStart, { ...map.facts, radius });
  if (current.type !== "test") return stage.say(WORDS.thingsIn, { cell: map.placeOf(current.box) });
  const distance = stage.number(map.things.distanceTo(current.id, at.x, at.y), 1);
  return stage.say(current.hit ? WORDS.thingNear : WORDS.thingFar, { distance, radius });
}

export function showWalker(pen: Pen, stage: BlockmapStage, map: Blockmap, at: Point): Report {
  const circle = [at.x, at.y, stage.settings.radius] as const;
  const seen = stage.replay(map.things.trace(() => map.things.searchCircle(...circle)).steps);
  map.allThings.searchCircle(...circle);
  drawVisitedCells(pen, seen);
  map.drawWalls(pen);
  pen.circle(...circle, SEARCH_AREA);
  drawSearchedPoints(pen, map.level.things, seen, map.markSize(pen));

  const readout = {
    cellsVisited: seen.entered.length,
    tests: seen.tested.length,
    bruteForceTests: map.allThings.stats.itemsTested,
    found: seen.passed.length,
  };
  return {
    readout,
    counts: [
      { label: WORDS.thingTests, value: readout.tests, color: "amber" },
      { label: TERMS.bruteForce, value: readout.bruteForceTests },
      { label: CELL_SEARCH.found, value: readout.found, color: "green" },
    ],
    details: [{ label: CELL_SEARCH.cells, value: readout.cellsVisited }],
    legend: [LEGEND.thing, CELL_SEARCH.candidate, CELL_SEARCH.inside],
    sentence: seen.stepping ? caption(stage, map, at, seen) : stage.say(WORDS.walker, readout),
    question: stage.say(WORDS.walkerStart, { ...map.facts, radius: circle[2] }),
  };
}
