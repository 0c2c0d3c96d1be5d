// A top tree holds the ships. Each ship has a tree of its own parts that never changes: the query is
// moved into the ship's coordinates instead.

import { CELL_SEARCH, SEARCH_AREA } from "../../kit/cell-search.ts";
import { testsByBruteForce } from "../../kit/counts.ts";
import { turned } from "../../kit/shapes.ts";
import { Bvh, DynamicBvh, type TraceStep } from "../../lib/index.ts";
import {
  type Box,
  type Pen,
  type Point,
  type Run,
  range,
  type Stage,
  seededRandom,
  TERMS,
} from "../../player/index.ts";
import { LEGEND, WORDS } from "./words.ts";

export const twoLevelControls = { radius: range(TERMS.radius, { min: 5, max: 80, step: 5, value: 20, live: true }) };

const PART_RADIUS = 6.5;
const PITCH = 14;
const SHIPS = [
  ["##.....", ".####..", ".######", ".####..", "##....."],
  ["######.", "..##...", ".######", "..##...", "######."],
  ["..###..", ".#...#.", "###.###", ".#...#.", "..###.."],
];

/** Each ship's parts as circles round its own origin. */
export const MODELS: number[][] = SHIPS.map((rows) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) => (sign === "#" ? [(x - 3) * PITCH, (y - 2) * PITCH, PART_RADIUS] : [])),
  ),
);
/** No part reaches further from the origin, however the ship is turned. */
export const MODEL_REACH = Math.hypot(3 * PITCH, 2 * PITCH) + PART_RADIUS;

interface Pose extends Point {
  angle: number;
}

const SHIP_COUNT = 8;

/** Each ship circles slowly round a place of its own, and turns. */
export function posesAt(seconds: number, seed: number): Pose[] {
  const random = seededRandom(seed);
  return Array.from({ length: SHIP_COUNT }, (_, id) => {
    const orbit = random.between(0, 2 * Math.PI) + seconds * random.between(0.2, 0.5);
    return {
      x: 96 + 176 * (id % 4) + 26 * Math.cos(orbit),
      y: 88 + 164 * Math.floor(id / 4) + 18 * Math.sin(orbit),
      angle: random.between(0, 2 * Math.PI) + seconds * random.between(-0.4, 0.4),
    };
  });
}

/** A step in the top tree, or in the tree of `ship`. */
type Step = TraceStep & { ship?: number };

const partsOf = (ship: number): number[] => MODELS[ship % MODELS.length];

function toWorld(pose: Pose, x: number, y: number): [number, number] {
  const offset = turned({ x, y }, pose.angle);
  return [pose.x + offset.x, pose.y + offset.y];
}

const placedParts = (pose: Pose, ship: number): number[] =>
  partsOf(ship).flatMap((x, at, parts) => (at % 3 ? [] : [...toWorld(pose, x, parts[at + 1]), parts[at + 2]]));

function outlineOf(pose: Pose, { minX, minY, maxX, maxY }: Box): number[] {
  const ys = [minY, minY, maxY, maxY, minY];
  return [minX, maxX, maxX, minX, minX].flatMap((x, corner) => toWorld(pose, x, ys[corner]));
}

function drawStep(pen: Pen, step: Step, poses: Pose[], parts: number[][], isCurrent: boolean): void {
  const { ship } = step;
  if (step.type === "test") {
    if (ship === undefined) {
      const { x, y } = poses[step.id];
      if (isCurrent) pen.circle(x, y, MODEL_REACH, { stroke: "ink", width: 2.5, inside: true, dashed: !step.hit });
      return;
    }
    const [x, y] = parts[ship].slice(3 * step.id);
    const { mark, color } = step.hit ? CELL_SEARCH.inside : CELL_SEARCH.candidate;
    pen.mark(x, y, "dot", "paper", 7);
    pen.mark(x, y, mark, color, 5.5);
    if (isCurrent) pen.mark(x, y, "ring", "ink", 10);
  } else if (isCurrent || step.type === "enter") {
    const outline = outlineOf(ship === undefined ? { x: 0, y: 0, angle: 0 } : poses[ship], step.box);
    const stroke = ship === undefined ? "blue" : "purple";
    pen.path(outline, isCurrent ? { stroke: "ink", width: 2, dashed: step.type === "prune" } : { stroke, width: 1.6 });
  }
}

function caption(stage: Pick<Stage, "say">, step: Step | undefined): string {
  if (!step) return stage.say(WORDS.topStart, { ships: SHIP_COUNT });
  const { ship } = step;
  if (step.type === "test" && ship === undefined) return stage.say(step.hit ? WORDS.shipNear : WORDS.shipFar);
  if (step.type === "test") return stage.say(step.hit ? WORDS.partHit : WORDS.partMiss);
  const tree = ship === undefined ? WORDS.topTree : WORDS.shipTree;
  return stage.say(step.type === "enter" ? WORDS.enter : WORDS.prune, { tree, depth: step.depth });
}

export function startTwoLevels(stage: Stage<typeof twoLevelControls>): Run {
  const top = stage.own(new DynamicBvh({ margin: 3 }));
  const trees = Array.from({ length: SHIP_COUNT }, (_, ship) => stage.own(new Bvh()).loadCircles(partsOf(ship)));
  let time = 0;
  let poses: Pose[] = [];

  function advance(seconds: number): void {
    time += seconds;
    poses = posesAt(time, stage.seed);
    top.loadCircles(poses.flatMap((pose) => [pose.x, pose.y, MODEL_REACH]));
  }

  function search(x: number, y: number, radius: number): Step[] {
    return top
      .trace(() => top.searchCircle(x, y, radius))
      .steps.flatMap((step): Step[] => {
        if (step.type !== "test" || !step.hit) return [step];
        const [pose, tree] = [poses[step.id], trees[step.id]];
        const local = turned({ x: x - pose.x, y: y - pose.y }, -pose.angle);
        const { steps } = tree.trace(() => tree.searchCircle(local.x, local.y, radius));
        return [step, ...steps.map((inner) => ({ ...inner, ship: step.id }))];
      });
  }

  advance(0);
  return {
    tick: advance,
    draw(pen) {
      const circle = [stage.pointer.x, stage.pointer.y, stage.settings.radius] as const;
      const asking = stage.guess === "asking";
      const parts = poses.map(placedParts);
      const all = search(...circle);
      const taken = stage.step(all.length);
      const steps = all.slice(0, taken);
      const current = taken === undefined ? undefined : steps.at(-1);

      pen.boxes(
        top.nodes().filter((node) => node.leaf),
        { stroke: "grey", dashed: true },
      );
      pen.circles(parts.flat(), { fill: "grey" });
      pen.circle(...circle, SEARCH_AREA);
      for (const step of asking ? [] : steps) drawStep(pen, step, poses, parts, step === current);

      const inShips = steps.filter((step) => step.ship !== undefined);
      const readout = {
        topTests: steps.length - inShips.length,
        modelTests: inShips.length,
        bruteForceTests: testsByBruteForce((index) => index.loadCircles(parts.flat()).searchCircle(...circle)),
        modelsOpened: new Set(inShips.map((step) => step.ship)).size,
        found: inShips.filter((step) => step.type === "test" && step.hit).length,
      };
      const fillers = { ...readout, tests: steps.length, ships: SHIP_COUNT };
      const answer = taken === all.length ? ` ${stage.say(WORDS.partsFound, fillers)}` : "";
      const searched = [LEGEND.topNode, LEGEND.shipNode, CELL_SEARCH.candidate, CELL_SEARCH.inside];
      return {
        readout,
        counts: [
          { label: WORDS.topTests, value: readout.topTests, color: "blue" },
          { label: WORDS.modelTests, value: readout.modelTests, color: "purple" },
          { label: TERMS.bruteForce, value: readout.bruteForceTests },
        ],
        details: [{ label: CELL_SEARCH.found, value: readout.found, color: "green" }],
        legend: [LEGEND.shipBox, ...(asking ? [] : searched)],
        sentence: taken === undefined ? stage.say(WORDS.twoLevels, fillers) : caption(stage, current) + answer,
        question: stage.say(WORDS.partsQuestion, fillers),
      };
    },
  };
}
