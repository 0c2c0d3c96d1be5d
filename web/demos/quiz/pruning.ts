// A ray at a BVH whose root has two children of 5,000 objects each.

import { BruteForce, Bvh } from "../../lib/index.ts";
import type { Stage } from "../../player/index.ts";
import { pointsInDiscs } from "./discs.ts";
import { drawPruning, type Situation } from "./draw.ts";
import { PRUNING } from "./words.ts";

const EACH = 5000;
const CLOUDS = [
  { x: 235, y: 125 },
  { x: 560, y: 215 },
];
const [CLOUD_RADIUS, OBJECT_RADIUS] = [100, 0.5];
const SHOOTER = { x: 36, y: 290 };

export function startPruning(stage: Stage): Situation {
  const xy = pointsInDiscs(stage.random, CLOUDS, CLOUD_RADIUS, EACH);
  const circles = Array.from({ length: 2 * EACH }, (_, id) => [xy[2 * id], xy[2 * id + 1], OBJECT_RADIUS]).flat();
  const [tree, bruteForce] = [new Bvh(), new BruteForce()].map((index) => stage.own(index).loadCircles(circles));
  const nodes = tree.nodes();
  const [root, left, right] = nodes.filter(({ depth }) => depth < 2);

  return (pen, proof) => {
    // The question is about one ray, so it holds still until there is an answer.
    const to = proof === undefined ? PRUNING.aim : stage.pointer;
    const picture = { xy, root, left, right, from: SHOOTER, to, rootName: stage.say(PRUNING.root) };
    if (proof === undefined) {
      drawPruning(pen, picture);
      return {
        counts: PRUNING.givens.map((label) => ({ label, value: EACH })),
        sentence: stage.say(PRUNING.situation),
      };
    }
    const ray = [SHOOTER.x, SHOOTER.y, to.x, to.y] as const;
    const { result: hit, steps } = tree.trace(() => tree.raycast(...ray));
    bruteForce.raycast(...ray);
    const entered = steps.flatMap((step) => (step.type === "enter" ? [nodes[step.node]] : []));
    const tested = steps.flatMap((step) => (step.type === "test" ? [step.id] : []));
    drawPruning(pen, picture, { entered, tested, hit });

    const inLeft = tested.filter((id) => id < EACH).length;
    const values = [inLeft, tested.length - inLeft, steps.length - tested.length, bruteForce.stats.itemsTested];
    return {
      counts: values.map((value, at) => ({ ...PRUNING.counts[at], value })),
      legend: PRUNING.legend,
      sentence: stage.say(entered.includes(left) ? PRUNING.entered : PRUNING.missed, { inLeft }),
    };
  };
}
