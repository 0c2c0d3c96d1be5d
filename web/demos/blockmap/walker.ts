// Someone wanders through the level, and asks at each step which things are near.

import { CELL_SEARCH, drawSearchedPoints, placeOfCell, SEARCH_AREA } from "../../kit/cell-search.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { BruteForce, Grid } from "../../lib/index.ts";
import {
  contains,
  digitsToTellApart,
  type Point,
  type Replay,
  type Run,
  type Stage,
  TERMS,
} from "../../player/index.ts";
import { drawPlan, drawPlayerAndCompass, markSize } from "./draw.ts";
import { BLOCK, type Level } from "./level.ts";
import { LEGEND, WORDS } from "./words.ts";

const SPEED = 130;
/** How far ahead a wall turns the walker. */
const SIGHT = 24;
const FIRST_HEADING = { x: 0.96, y: 0.28 };

export function startWalker(stage: Stage, settings: { radius: number }, level: Level, walls: Grid, from: Point): Run {
  const { say } = stage;
  const { bounds } = level;
  const things = stage.own(new Grid({ cellSize: BLOCK, bounds })).loadPoints(level.things);
  const allThings = stage.own(new BruteForce()).loadPoints(level.things);
  let at = from;
  let heading = FIRST_HEADING;

  function caption({ current }: Replay, radius: number): string {
    if (!current) return say(WORDS.walkerStart, { things: things.size, radius });
    if (current.type !== "test")
      return say(WORDS.thingsIn, { cell: placeOfCell(current.box, { x: bounds.minX, y: bounds.minY }) });
    const distance = things.distanceTo(current.id, at.x, at.y);
    return say(current.hit ? WORDS.thingNear : WORDS.thingFar, {
      distance: stage.number(distance, digitsToTellApart([distance, radius], 1)),
      radius,
    });
  }

  return {
    react() {
      [at, heading] = [from, FIRST_HEADING];
    },
    tick(seconds) {
      const { x, y } = heading;
      const along = (distance: number) => ({ x: at.x + x * distance, y: at.y + y * distance });
      const ahead = along(SIGHT);
      const wall = walls.raycast(at.x, at.y, ahead.x, ahead.y, { filter: (id) => level.solid[id] });
      if (wall && wall.t > 0) {
        const towards = 2 * (x * wall.normalX + y * wall.normalY);
        heading = { x: x - towards * wall.normalX, y: y - towards * wall.normalY };
      } else if (contains(bounds, ahead)) at = along(SPEED * seconds);
      // Someone put down outside the rooms turns back at the edge of the map.
      else heading = { x: -y, y: x };
    },
    draw(pen) {
      const { radius } = settings;
      const circle = [at.x, at.y, radius] as const;
      const seen = stage.replay(things.trace(() => things.searchCircle(...circle)).steps);
      const painted = unlessAsking(stage, seen);
      allThings.searchCircle(...circle);
      drawPlan(pen, level, painted);
      pen.circle(...circle, SEARCH_AREA);
      drawSearchedPoints(pen, level.things, painted, markSize(pen));
      drawPlayerAndCompass(pen, stage, at);

      const readout = {
        cellsVisited: seen.entered.length,
        tests: seen.tested.length,
        bruteForceTests: allThings.stats.itemsTested,
        found: seen.passed.length,
      };
      const fillers = { ...readout, things: things.size, radius, side: Math.ceil((2 * radius) / BLOCK) + 1 };
      const lesson = say(stage.moving ? WORDS.walking : WORDS.walker, fillers);
      const answer = seen.finished ? ` ${say(WORDS.walkerEnd, fillers)}` : "";
      return {
        readout,
        counts: [
          { label: WORDS.thingTests, value: readout.tests, color: "amber" },
          { label: TERMS.bruteForce, value: readout.bruteForceTests },
          { label: CELL_SEARCH.found, value: readout.found, color: "green" },
        ],
        details: [{ label: CELL_SEARCH.cells, value: readout.cellsVisited }],
        legend: [LEGEND.thing, CELL_SEARCH.candidate, CELL_SEARCH.inside],
        sentence: seen.stepping ? caption(seen, radius) + answer : lesson,
        question: say(WORDS.walkerStart, fillers),
        subject: at,
      };
    },
  };
}
