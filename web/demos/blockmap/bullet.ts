// A bullet's walk from cell to cell, up to the first solid wall.

import type { Hit, Trace, TraceStep } from "../../lib/index.ts";
import { type Pen, type Point, type Replay, type Report, TERMS } from "../../player/index.ts";
import { CELL_SEARCH, drawVisitedCells } from "../shared/cell-search.ts";
import type { Blockmap } from "./blockmap.ts";
import type { BlockmapStage } from "./controls.ts";
import { LEGEND, WORDS } from "./words.ts";

/** The whole ray's steps, less the cells and the crossings that lie behind the wall that stops the bullet. */
function stepsUpTo(stop: Hit, { result, steps }: Trace<Hit[]>): TraceStep[] {
  const crossed = new Set(result.filter(({ t }) => t <= stop.t).map(({ id }) => id));
  const found = steps.findIndex((step) => step.type === "test" && step.id === stop.id);
  const behind = steps.findIndex((step, at) => at > found && step.type === "enter" && step.key > stop.t);
  return steps
    .slice(0, behind < 0 ? undefined : behind)
    .map((step) => (step.type === "test" ? { ...step, hit: crossed.has(step.id) } : step));
}

/** How many walls of the entered cells were listed by an earlier cell too. */
function repeatsIn(map: Blockmap, cells: Replay["entered"]): number {
  const listed = cells.flatMap(({ node }) => map.wallsIn(node));
  return listed.length - new Set(listed).size;
}

function caption(stage: BlockmapStage, map: Blockmap, { current, entered }: Replay): string {
  if (!current) return stage.say(WORDS.bulletStart, map.facts);
  if (current.type === "test") {
    const crossing = map.level.solid[current.id] ? WORDS.wallHit : WORDS.wallOpen;
    return stage.say(current.hit ? crossing : WORDS.wallMiss, { wall: String(current.id) });
  }
  const stamped = repeatsIn(map, entered) - repeatsIn(map, entered.slice(0, -1));
  const listed = map.wallsIn(current.node).length;
  const text = listed === 0 ? WORDS.cellEmpty : stamped === 0 ? WORDS.cellNew : WORDS.cellStamped;
  return stage.say(text, { cell: map.placeOf(current.box), listed, stamped });
}

export function showBullet(pen: Pen, stage: BlockmapStage, map: Blockmap, from: Point): Report {
  const { pointer } = stage;
  const { walls, solid } = map.level;
  const ray = [from.x, from.y, pointer.x, pointer.y] as const;
  const trace = map.walls.trace(() => map.walls.raycastAll(...ray));
  const stop = trace.result.find(({ id }) => solid[id]);
  const seen = stage.replay(stop ? stepsUpTo(stop, trace) : trace.steps);
  const end = stop ?? pointer;
  const hit = stop && seen.tested.includes(stop.id) ? stop : undefined;
  map.allWalls.raycastAll(...ray);

  const size = map.markSize(pen);
  drawVisitedCells(pen, seen);
  map.drawWalls(pen);
  pen.segments(walls, { stroke: "amber", width: 1.6 * size }, seen.tested);
  if (seen.current?.type === "test") pen.segments(walls, { stroke: "blue", width: 2.4 * size }, [seen.current.id]);
  pen.line(from.x, from.y, end.x, end.y, { stroke: "red", width: 2 });
  pen.line(end.x, end.y, pointer.x, pointer.y, { stroke: "muted", dashed: true });
  pen.mark(pointer.x, pointer.y, "cross", "muted", 4);
  if (hit) pen.mark(hit.x, hit.y, "target", "red", 3.5 + size);

  const counted = {
    cellsVisited: seen.entered.length,
    tests: seen.tested.length,
    bruteForceTests: map.allWalls.stats.itemsTested,
    repeatsSkipped: repeatsIn(map, seen.entered),
  };
  return {
    readout: { ...counted, hit: hit?.id ?? null },
    counts: [
      { label: WORDS.wallTests, value: counted.tests, color: "amber" },
      { label: TERMS.bruteForce, value: counted.bruteForceTests },
      { label: CELL_SEARCH.cells, value: counted.cellsVisited, color: "blue" },
    ],
    details: [{ label: WORDS.repeats, value: counted.repeatsSkipped }],
    legend: [CELL_SEARCH.visited, LEGEND.tested, LEGEND.hit],
    sentence: seen.stepping ? caption(stage, map, seen) : stage.say(WORDS.bullet, counted),
    question: stage.say(WORDS.bulletStart, map.facts),
  };
}
