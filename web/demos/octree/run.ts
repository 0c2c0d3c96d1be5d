import { Octree } from "../../lib/index.ts";
import { clamp, type Point, type Replay, type Report, type Run, TERMS } from "../../player/index.ts";
import type { OctreeStage } from "./controls.ts";
import { drawSearch, partitionsOf } from "./drawing.ts";
import { SIDE, type Vector, View } from "./view.ts";
import { LEGEND, WORDS } from "./words.ts";

const BOUNDS = { minX: 0, minY: 0, minZ: 0, maxX: SIDE, maxY: SIDE, maxZ: SIDE };
const CLUSTERS = [
  [74, 30, 68],
  [26, 74, 30],
];
const FLAT_VIEWS = [
  { name: WORDS.top, view: new View({ x: 618, y: 88 }, 1.5, 0, 90) },
  { name: WORDS.front, view: new View({ x: 618, y: 252 }, 1.5, 0, 0) },
];
const DEGREES_A_SECOND = 6;
const DEGREES_A_UNIT = 0.5;

function makePoints({ settings, scene, random }: OctreeStage): Vector[] {
  const scattered = () => [0, 1, 2].map(() => random.between(0, SIDE));
  const near = (center: Vector) => center.map((value) => value + 24 * (random() - random()));
  return Array.from({ length: settings.points }, (_, i) =>
    scene === "clustered" && i % 3 < 2 ? near(CLUSTERS[i % 3]) : scattered(),
  );
}

function makeTree(stage: OctreeStage, points: Vector[], maxDepth: number): Octree {
  const tree = stage.own(new Octree({ bounds: BOUNDS, capacity: stage.settings.capacity, maxDepth }));
  for (const [id, [x, y, z]] of points.entries()) tree.setPoint(id, x, y, z);
  return tree;
}

function caption(stage: OctreeStage, step: Replay["current"]): string {
  if (!step) return stage.say(WORDS.start, { points: stage.settings.points });
  if (step.type === "test") return stage.say(step.hit ? WORDS.inside : WORDS.outside, { id: String(step.id) });
  return stage.say(WORDS[step.type], { side: step.box.maxX - step.box.minX });
}

function report(stage: OctreeStage, seen: Replay, points: number): Report {
  const [pruned, examined, found] = [seen.pruned.length, seen.tested.length, seen.passed.length];
  return {
    readout: { points, nodesEntered: seen.entered.length, nodesPruned: pruned, pointsExamined: examined, found },
    counts: [
      { label: WORDS.examined, value: examined, color: "amber" },
      { label: TERMS.bruteForce, value: points },
      { label: WORDS.found, value: found, color: "green" },
    ],
    details: [
      { label: TERMS.nodesEntered, value: seen.entered.length },
      { label: TERMS.nodesPruned, value: pruned },
    ],
    legend: Object.values(LEGEND),
    sentence: seen.stepping
      ? caption(stage, seen.current)
      : stage.say(WORDS.summary, { pruned, examined, points, found }),
    question: stage.say(WORDS.question, { points }),
  };
}

export function start(stage: OctreeStage): Run {
  const { settings } = stage;
  const points = makePoints(stage);
  const tree = makeTree(stage, points, 8);
  const nodes = tree.nodes();
  const partitions = partitionsOf(nodes);
  // A tree that cannot split is brute force.
  const bruteForce = makeTree(stage, points, 0);
  let spun = 0;
  const mainView = () => new View({ x: 250, y: 170 }, 1.96, settings.turn[0] + spun, settings.turn[1]);

  function grab(from: Point): (to: Point) => void {
    const { center, radius } = settings;
    const [around, above] = settings.turn;
    const view = [mainView(), ...FLAT_VIEWS.map((flat) => flat.view)].find((one) => {
      const [x, y] = one.project(center);
      return Math.hypot(from.x - x, from.y - y) <= Math.max(12, radius * one.scale);
    });
    return (to) => {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      if (view)
        return stage.set(
          "center",
          view.dragged(center, dx, dy).map((value) => Math.round(clamp(value, 0, SIDE))),
        );
      stage.set(
        "turn",
        [(around + DEGREES_A_UNIT * dx) % 360, clamp(above + DEGREES_A_UNIT * dy, -90, 90)].map(Math.round),
      );
    };
  }

  return {
    grab,
    tick(seconds) {
      spun += DEGREES_A_SECOND * seconds;
    },
    draw(pen) {
      const { center, radius } = settings;
      const search = (index: Octree) => index.searchSphere(center[0], center[1], center[2], radius);
      const { steps } = tree.trace(() => search(tree));
      search(bruteForce);
      const seen = stage.replay(steps);
      const shown = { points, nodes, partitions, center, radius, seen };
      drawSearch(pen, mainView(), shown, 3);
      for (const { name, view } of FLAT_VIEWS) {
        drawSearch(pen, view, shown, 2);
        pen.label(stage.say(name), view.middle.x - 84, view.middle.y, { color: "muted", align: "right" });
      }
      return report(stage, seen, bruteForce.stats.itemsTested);
    },
  };
}
