// The box tests of a ray in a BVH: two on each of log₂N levels, at best.

import { drawCast, drawRay } from "../../kit/bvh-picture.ts";
import { nodeAndItemTests } from "../../kit/counts.ts";
import { areaOf, roughRayTests } from "../../kit/estimates.ts";
import { flatten, grown } from "../../kit/shapes.ts";
import { Bvh } from "../../lib/index.ts";
import { type Box, boxBetween, centerOf, HEIGHT, type Pen, replay, type Stage, WIDTH } from "../../player/index.ts";
import { type Derivation, type Line, MEASURING } from "./derivation.ts";
import { RAY, RAY_LEGEND, WORDS } from "./words.ts";

const AVERAGING = MEASURING + 1;
const SHOOTER = { x: 24, y: HEIGHT / 2 };
const FIELD: Box = { minX: 60, minY: 10, maxX: WIDTH - 10, maxY: HEIGHT - 10 };
/** The objects' area, as a share of the field's. */
export const COVER = { sparse: 0.02, dense: 0.25 };
const MOST_RAYS = 64;

/** `count` is a power of two, so every leaf has two objects, and entering any node costs exactly two tests. */
export function deriveRay(stage: Stage, count: number, cover: number): Derivation {
  const { say, number } = stage;
  const half = Math.sqrt((cover * areaOf(FIELD)) / count) / 2;
  const centers = Array.from({ length: count }, () => stage.random.inBox(grown(FIELD, -half)));
  const boxes = centers.map((center) => grown(boxBetween(center, center), half));
  const tree = stage.own(new Bvh()).loadBoxes(flatten(boxes));
  const nodes = tree.nodes();

  // Each is aimed at an object, so each hits something.
  const rays = boxes.slice(0, MOST_RAYS).flatMap((box) => {
    const target = centerOf(box);
    const { result: hit, steps } = tree.trace(() => tree.raycast(SHOOTER.x, SHOOTER.y, target.x, target.y));
    return hit ? [{ target, hit, steps, tests: nodeAndItemTests(tree.stats) }] : [];
  });
  const counts = rays.map((ray) => ray.tests);
  const mean = Number((counts.reduce((sum, one) => sum + one) / rays.length).toFixed(1));
  // A short ray shows too little, and the costliest too much.
  const { target, hit, steps, tests } = rays.toSorted((a, b) => a.tests - b.tests)[(3 * rays.length) / 4];

  const leaf = nodes.findIndex(({ ids }) => ids.includes(hit.id));
  const path: number[] = [];
  for (let at = leaf; at >= 0; at = nodes[at].parent) path.unshift(at);
  const { entered } = replay(steps);
  const detours = entered.filter(({ node }) => !path.includes(node)).map(({ box }) => box);
  const siblings = [
    ...nodes.filter(({ parent }, at) => path.includes(parent) && !path.includes(at)),
    ...nodes[leaf].ids.filter((id) => id !== hit.id).map((id) => boxes[id]),
  ];

  function draw(pen: Pen, step: number): void {
    drawCast(pen, { boxes, innermost: 0 }, [], 0, replay([]), null);
    if (step === AVERAGING) {
      for (const ray of rays) pen.line(SHOOTER.x, SHOOTER.y, ray.hit.x, ray.hit.y, { stroke: "ink", alpha: 0.35 });
      for (const ray of rays) pen.mark(ray.hit.x, ray.hit.y, "dot", "red", 2.5);
    } else if (step >= 1) {
      const onPath = path.map((at) => nodes[at]);
      pen.boxes(onPath, { fill: "blue", tint: 0.06, stroke: "blue", width: 2, inside: true });
      if (step === MEASURING) pen.boxes(detours, { fill: "red", tint: 0.08, stroke: "red", width: 2.5, inside: true });
      else if (step >= 2) pen.boxes(siblings, { stroke: "amber", width: 2.5, inside: true, dashed: true });
      pen.box(boxes[hit.id], { fill: "blue" });
    }
    drawRay(pen, SHOOTER, target, hit);
  }

  const [levels, estimate] = [Math.log2(count), roughRayTests(count)];
  const facts = { count, levels, estimate, tests, mean, detours: detours.length, rays: rays.length };
  const range = { fewest: Math.min(...counts), most: Math.max(...counts), best: estimate + 1 };

  function show(pen: Pen, step: number) {
    draw(pen, step);
    const total = step < MEASURING ? "?" : estimate;
    const lines: Line[] = [
      { name: say(RAY.levels), formula: "log₂N", working: `log₂${number(count)} = ${levels}`, color: "blue" },
      { name: say(RAY.perLevel), formula: "2", working: say(RAY.children), color: "amber" },
      { name: say(RAY.tests), formula: "2·log₂N", working: `2 × ${levels} = ${total}`, color: "ink" },
    ];
    return {
      lines,
      given: [`N = ${number(count)}`],
      legend: RAY_LEGEND[step],
      sentence: say(RAY.steps[step], { ...facts, ...range }),
      estimate,
      exact: { label: RAY.best, value: range.best },
      measured: step === AVERAGING ? { label: RAY.mean, value: mean } : { label: WORDS.measured, value: tests },
    };
  }

  return { steps: AVERAGING, question: [count, cover], show };
}
