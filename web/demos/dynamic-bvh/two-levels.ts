// A top tree holds the ships. Each ship has a tree of its own parts that never changes: the query is
// moved into the ship's coordinates instead.

import { Bvh, DynamicBvh, type TraceStep } from "../../lib/index.ts";
import { type Box, type Pen, type Point, type Run, TERMS } from "../../player/index.ts";
import { CELL_SEARCH, SEARCH_AREA } from "../shared/cell-search.ts";
import { testsByBruteForce } from "../shared/counts.ts";
import { turned } from "../shared/shapes.ts";
import { MODEL_REACH, MODELS, type Pose, posesAt, SHIP_COUNT } from "./casts.ts";
import type { DynamicStage } from "./controls.ts";
import { LEGEND, WORDS } from "./words.ts";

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
  const corners = [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
    [minX, minY],
  ];
  return corners.flatMap(([x, y]) => toWorld(pose, x, y));
}

function drawStep(pen: Pen, step: Step, poses: Pose[], parts: number[][], isCurrent: boolean): void {
  const { ship } = step;
  if (step.type === "test") {
    if (ship === undefined) return;
    const [x, y] = parts[ship].slice(3 * step.id);
    const { mark, color } = step.hit ? CELL_SEARCH.inside : CELL_SEARCH.candidate;
    pen.mark(x, y, "dot", "paper", 7);
    pen.mark(x, y, mark, color, 5.5);
    if (isCurrent) pen.mark(x, y, "ring", "ink", 10);
  } else if (isCurrent || step.type === "enter") {
    const outline = outlineOf(ship === undefined ? { x: 0, y: 0, angle: 0 } : poses[ship], step.box);
    const stroke = ship === undefined ? "blue" : "purple";
    pen.path(outline, isCurrent ? { stroke: "ink", width: 3, dashed: step.type === "prune" } : { stroke, width: 1.6 });
  }
}

function caption(stage: DynamicStage, step: Step | undefined): string {
  if (!step) return stage.say(WORDS.topStart, { ships: SHIP_COUNT });
  const { ship } = step;
  if (step.type === "test" && ship === undefined) return stage.say(step.hit ? WORDS.shipNear : WORDS.shipFar);
  if (step.type === "test") return stage.say(step.hit ? WORDS.partHit : WORDS.partMiss);
  const tree = ship === undefined ? WORDS.topTree : WORDS.shipTree;
  return stage.say(step.type === "enter" ? WORDS.enter : WORDS.prune, { tree, depth: step.depth });
}

export function startTwoLevels(stage: DynamicStage): Run {
  const top = stage.own(new DynamicBvh({ margin: 3 }));
  const trees = Array.from({ length: SHIP_COUNT }, (_, ship) => stage.own(new Bvh()).loadCircles(partsOf(ship)));
  let time = 0;

  function search(poses: Pose[], { x, y }: Point, radius: number): Step[] {
    top.loadCircles(poses.flatMap((pose) => [pose.x, pose.y, MODEL_REACH]));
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

  return {
    tick(seconds) {
      time += seconds;
    },
    draw(pen) {
      const circle = [stage.pointer.x, stage.pointer.y, stage.settings.radius] as const;
      const poses = posesAt(time, stage.seed);
      const parts = poses.map(placedParts);
      const all = search(poses, stage.pointer, stage.settings.radius);
      const taken = stage.step(all.length);
      const steps = all.slice(0, taken);
      const current = taken === undefined ? undefined : steps.at(-1);

      pen.boxes(
        top.nodes().filter((node) => node.leaf),
        { stroke: "grey", dashed: true },
      );
      pen.circles(parts.flat(), { fill: "grey" });
      pen.circle(...circle, SEARCH_AREA);
      for (const step of steps) drawStep(pen, step, poses, parts, step === current);

      const inShips = steps.filter((step) => step.ship !== undefined);
      const readout = {
        topTests: steps.length - inShips.length,
        modelTests: inShips.length,
        bruteForceTests: testsByBruteForce((index) => index.loadCircles(parts.flat()).searchCircle(...circle)),
        modelsOpened: new Set(inShips.map((step) => step.ship)).size,
        found: inShips.filter((step) => step.type === "test" && step.hit).length,
      };
      return {
        readout,
        counts: [
          { label: WORDS.topTests, value: readout.topTests, color: "blue" },
          { label: WORDS.modelTests, value: readout.modelTests, color: "purple" },
          { label: TERMS.bruteForce, value: readout.bruteForceTests },
        ],
        details: [{ label: CELL_SEARCH.found, value: readout.found, color: "green" }],
        legend: [LEGEND.shipBox, LEGEND.entered, CELL_SEARCH.candidate, CELL_SEARCH.inside],
        sentence:
          taken === undefined ? stage.say(WORDS.twoLevels, { ...readout, ships: SHIP_COUNT }) : caption(stage, current),
      };
    },
  };
}
