// What a demo draws must bear out what it says. Each verdict is worked out again from the shapes given to the pen alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { countPairs, crossing } from "../support/plain-geometry.mjs";
import { importSource } from "../support/source.mjs";
import { recordingContext } from "./support/canvas.mjs";
import { CHOSEN_DEMOS, Demo } from "./support/demo.mjs";
import {
  apart,
  boxAround,
  distanceToBox,
  drawingOf,
  entryInto,
  overhangOf,
  Pen,
  sharedBy,
} from "./support/drawing.mjs";

const { seededRandom } = await importSource("player/random.ts");

const ROUNDING = 1e-9;
const AIMS = 5;
const MOST_STEPS = 24;

/** A shape that a verdict rests on. A wide outline around it would make it look larger than it is. */
function unpadded(shape) {
  assert.ok(overhangOf(shape) <= 1, `This is painted too large: ${JSON.stringify(shape)}`);
  return shape;
}

const queryIn = (drawn) => unpadded(drawn("circle", { fill: "green" })[0]);
const currentBox = (drawn) => unpadded(drawn("box", { stroke: "ink" })[0]);
const isWithin = (circle, point) => apart(circle, point) <= circle.radius + ROUNDING;
const reaches = (circle, box) => distanceToBox(circle, box) <= circle.radius + ROUNDING;
const endsOf = ({ xy }) => [0, 2].map((at) => ({ x: xy[at], y: xy[at + 1] }));
const boundsOf = (points) => {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { minX: Math.min(...xs), minY: Math.min(...ys), maxX: Math.max(...xs), maxY: Math.max(...ys) };
};
const cornersOf = ({ xy }) => xy.flatMap((x, at) => (at % 2 ? [] : [{ x, y: xy[at + 1] }]));
const ringIsInQuery = (drawn) => isWithin(queryIn(drawn), drawn("mark", { mark: "ring", color: "ink" })[0]);
const cellMeetsSquare = (drawn) => sharedBy(currentBox(drawn), boxAround(queryIn(drawn))) >= 0;
const marksAgree = (drawn) =>
  drawn("mark", { color: "green", mark: "target" }).every((point) => isWithin(queryIn(drawn), point)) &&
  drawn("mark", { color: "amber" }).every((point) => !isWithin(queryIn(drawn), point));

/** After a hit, the ray is a solid line up to it and a dashed one from there. */
function rayIn(drawn) {
  const [solid, rest] = [2, 1.3].map((width) => drawn("line", { stroke: "ink", width })[0]);
  return [...solid.xy.slice(0, 2), ...(rest ?? solid).xy.slice(2)];
}
const rayMeets = (drawn, box) => entryInto(box, rayIn(drawn)) <= 1;
function isBeforeHit(drawn, box) {
  const [ray, [hit]] = [rayIn(drawn), drawn("mark", { color: "red" })];
  const [from, to] = endsOf({ xy: ray });
  return entryInto(box, ray) <= (hit ? apart(from, hit) / apart(from, to) : 1) + ROUNDING;
}

/** Whether each side of each outline lies on a side of an object within it. */
function outlinesAreTight(drawn) {
  const objects = drawn("box", { stroke: undefined, tint: 0.5 });
  const holds = (box, one) =>
    one.minX >= box.minX && one.minY >= box.minY && one.maxX <= box.maxX && one.maxY <= box.maxY;
  const isTight = (box) =>
    ["minX", "minY", "maxX", "maxY"].every((side) => objects.some((one) => holds(box, one) && one[side] === box[side]));
  return drawn("box")
    .filter(({ stroke }) => stroke && stroke !== "line")
    .every((box) => overhangOf(box) === 0 && isTight(box));
}

function isInPolygon(point, corners) {
  const sides = corners.slice(1).map((to, at) => [corners[at], to]);
  const turns = sides.map(([a, b]) => Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)));
  return new Set(turns).size === 1;
}

/** Of a turned rectangle too. */
function reachesOutline(circle, outline) {
  const corners = cornersOf(unpadded(outline));
  const isNear = (b, at) => {
    const a = corners[at];
    const along = ((circle.x - a.x) * (b.x - a.x) + (circle.y - a.y) * (b.y - a.y)) / apart(a, b) ** 2;
    const t = Math.min(1, Math.max(0, along));
    return isWithin(circle, { x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) });
  };
  return isInPolygon(circle, corners) || corners.slice(1).some(isNear);
}

/** In each of the octree's views, the sphere's circle and what is drawn with it. */
const inEachView = (drawn, shapes, holds) =>
  drawn("circle", { fill: "green" }).map((circle, view) => holds(unpadded(circle), shapes[view]));

/**
 * For each demo, the set-ups to look at and its rules. A rule is `[yes, no, seen]`: where the sentence matches `yes`,
 * `seen(drawn, readout)` must be true, and where it matches `no`, false. Each pattern must be met at least once.
 */
const DEMOS = {
  grid: {
    setUps: [{ balls: 100 }, { scene: "big-balls" }],
    rules: [
      [
        /^Cell .* candidates? so far/,
        undefined,
        (drawn) => {
          const cells = drawn("box", { fill: "amber" });
          const isInCells = (ball) => cells.some((cell) => distanceToBox(ball, cell) === 0);
          const [candidates, others] = ["amber", "grey"].map((stroke) => drawn("circle", { stroke }));
          return candidates.every(isInCells) && !others.some(isInCells);
        },
      ],
      [
        /^That leaves/,
        undefined,
        (drawn, { pairs }) => {
          const balls = drawn("circle").filter(({ fill }) => fill !== "paper");
          return countPairs(balls.map(unpadded), (a, b) => apart(a, b) <= a.radius + b.radius) === pairs;
        },
      ],
    ],
  },
  cells: {
    setUps: [
      { scene: "query" },
      { scene: "own", brief: false },
      { scene: "chunks" },
      ...["101,51", "149,99", "-1,-1"].map((point) => ({ point })),
    ],
    rules: [
      [/is within the radius/, /too far away/, ringIsInQuery],
      [/^The search moves to (?!.*The search visits)/, undefined, cellMeetsSquare],
      [/The search visits|trees in the circle/, undefined, marksAgree],
      [
        /so the point is in cell/,
        undefined,
        (drawn, { cell, rounded, truncated }) =>
          [cell, rounded, truncated].every(([column, row], at) => {
            const { minX, minY, maxX, maxY } = unpadded(drawn("box").filter(({ stroke }) => stroke)[at]);
            return (
              [minX, minY, maxX - 50, maxY - 50].join() === [column, row, column, row].map((one) => 50 * one).join()
            );
          }),
      ],
    ],
  },
  hash: {
    setUps: [
      { phase: "query" },
      { scene: "own", phase: "query", brief: false },
      { scene: "stale" },
      { scene: "stale", ball: "88,70" },
    ],
    rules: [
      [/is within the radius/, /too far away/, ringIsInQuery],
      [/^Look up (?!.*The search)/, undefined, cellMeetsSquare],
      [
        /happens to look up/,
        /so it misses the ball/,
        (drawn) => sharedBy(drawn("box", { fill: "red" })[0], boxAround(queryIn(drawn))) >= 0,
      ],
    ],
  },
  blockmap: {
    setUps: [{}, { scene: "walker", radius: 320 }, { scene: "walker", radius: 160, frame: 200 }],
    rules: [
      [/which is within/, /which is outside/, ringIsInQuery],
      [
        /The bullet hits it|It is in the line of fire/,
        /does not cross it/,
        (drawn) => {
          const [from] = endsOf(drawn("line", { stroke: "red" })[0]);
          const [aim] = drawn("mark", { mark: "cross" });
          return crossing([from.x, from.y, aim.x, aim.y], drawn("line", { stroke: "blue" }).at(-1).xy) <= 1;
        },
      ],
    ],
  },
  boids: {
    setUps: [{ scene: "uniform", boids: 1000 }],
    rules: [
      [/is within the view radius/, /too far away/, ringIsInQuery],
      [
        /overlaps the dashed bounding box/,
        undefined,
        (drawn) => sharedBy(currentBox(drawn), drawn("box", { dashed: true })[0]) >= 0,
      ],
    ],
  },
  bullets: {
    setUps: [
      { bullets: 1000, enemies: 100 },
      { scene: "boss", bullets: 1000, enemies: 100 },
    ],
    rules: [
      [
        /testing gives [1-9]/,
        undefined,
        (drawn) => {
          const [bullet] = drawn("mark", { color: "red" });
          const isHit = drawn("circle", { stroke: "ink" }).some((enemy) => isWithin(unpadded(enemy), bullet));
          return isHit && distanceToBox(bullet, unpadded(drawn("box", { fill: "amber" })[0])) === 0;
        },
      ],
      [
        /^The whole frame/,
        undefined,
        (drawn, { hits }) => {
          const [bullets, enemies] = [
            drawn("mark", { color: "grey" }),
            drawn("circle", { stroke: "purple" }).map(unpadded),
          ];
          return enemies.flatMap((enemy) => bullets.filter((bullet) => isWithin(enemy, bullet))).length === hits;
        },
      ],
    ],
  },
  quadtree: {
    setUps: [{}, { scene: "six-points" }, { scene: "own" }],
    rules: [
      [/Enter (the node|this leaf)/, /prune the node/, (drawn) => reaches(queryIn(drawn), currentBox(drawn))],
      [/is inside, so it is a hit/, /is outside\./, ringIsInQuery],
    ],
  },
  bvh: {
    setUps: [
      {},
      { objects: 60, depth: 5, seed: 12 },
      { scene: "six-boxes" },
      { scene: "own" },
      { scene: "six-boxes", aim: "715,208" },
      { phase: "build", objects: 12 },
    ],
    rules: [
      [/./, undefined, outlinesAreTight],
      [
        /^The ray (enters|reaches|hits)/,
        /^The ray misses (a node|the node|object)/,
        (drawn) => rayMeets(drawn, drawn("box", { stroke: "ink" }).at(-1)),
      ],
      [
        /^The ray enters|the nearest hit so far/,
        /after the nearest hit/,
        (drawn) => isBeforeHit(drawn, drawn("box", { stroke: "ink" }).at(-1)),
      ],
      [/takes \d+ \+/, /misses the root’s/, (drawn) => rayMeets(drawn, drawn("box", { stroke: "muted" })[0])],
    ],
  },
  formula: {
    setUps: [{}, { "cell-size": 75 }, { scene: "ray", wait: false }, { scene: "ray", objects: 512, wait: false }],
    rules: [
      [
        /9k candidates/,
        undefined,
        (drawn) => {
          const cells = drawn("box", { fill: "amber" });
          const inCells = drawn("mark", { color: "grey" }).filter((ball) =>
            cells.some((cell) => !distanceToBox(ball, cell)),
          );
          return inCells.length === drawn("mark", { color: "amber" }).length;
        },
      ],
      [
        /red box/,
        undefined,
        (drawn) =>
          ["blue", "red"].every((stroke) => drawn("box", { stroke }).every((box) => isBeforeHit(drawn, unpadded(box)))),
      ],
    ],
  },
  slab: {
    setUps: [{ scene: "hit" }, { scene: "miss" }, { scene: "parallel" }],
    rules: [[/so it hits/, /so it misses/, (drawn) => rayMeets(drawn, currentBox(drawn))]],
  },
  "kd-tree": {
    setUps: [{}, { neighbors: 3 }],
    rules: [
      [
        /^This region’s|^This region is a leaf/,
        /skip its/,
        (drawn) => drawn("circle", { fill: "green" }).length === 0 || reaches(queryIn(drawn), currentBox(drawn)),
      ],
      [/so the circle shrinks|From now on/, /^This point .* away, outside the circle/, ringIsInQuery],
    ],
  },
  // A flat view may show a miss as an overlap, so only what the sphere reaches is certain to look reached.
  octree: {
    setUps: [{}],
    everyStep: true,
    rules: [
      [
        /is inside the sphere/,
        undefined,
        (drawn) => inEachView(drawn, drawn("mark", { mark: "ring", color: "ink" }), isWithin).every(Boolean),
      ],
      [
        /^The sphere reaches/,
        undefined,
        (drawn) => {
          const outlines = drawn("line", { stroke: "ink" }).map((cube) => boundsOf(cornersOf(cube)));
          return inEachView(drawn, outlines, reaches).every(Boolean);
        },
      ],
    ],
  },
  "dynamic-bvh": {
    setUps: [
      { scene: "two-levels", radius: 30 },
      { scene: "two-levels", radius: 5, aim: "40,140" },
      { scene: "close-up" },
    ],
    rules: [
      [
        /^Enter a node/,
        /^The circle misses this node/,
        (drawn) => reachesOutline(queryIn(drawn), drawn("line", { stroke: "ink" })[0]),
      ],
      [
        /touches this ship’s bounding circle/,
        /cannot reach the ship/,
        (drawn) => {
          const [query, ship] = [queryIn(drawn), unpadded(drawn("circle", { stroke: "ink" })[0])];
          return apart(query, ship) <= query.radius + ship.radius;
        },
      ],
      [
        /the circle touches it/,
        /this part: the circle misses/,
        (drawn) => {
          const [query, [ring]] = [queryIn(drawn), drawn("mark", { mark: "ring" })];
          const part = drawn("circle", { fill: "grey" }).find((one) => apart(one, ring) === 0);
          return apart(query, part) <= query.radius + part.radius;
        },
      ],
      [
        /but the pair is not tested/,
        /^Frame (?!.*(is not tested|In these))/,
        (drawn) => {
          const fatBoxes = ["blue", "red"].flatMap((stroke) => drawn("box", { stroke })).map(unpadded);
          return (
            countPairs(fatBoxes, (a, b) => sharedBy(a, b) >= 0) > drawn("line", { stroke: "amber", width: 4 }).length
          );
        },
      ],
    ],
  },
  sweep: {
    setUps: [{}],
    rules: [
      [
        /and finds [1-9]\d* hit/,
        /and finds 0 hits|nothing to test/,
        (drawn) => {
          // Each box is followed by its bar.
          const [[arriving], active] = ["blue", "amber"].map((fill) =>
            drawn("box", { fill }).filter((_, at) => at % 2 === 0),
          );
          return active.some((box) => sharedBy(unpadded(box), unpadded(arriving)) >= 0);
        },
      ],
    ],
  },
  "side-by-side": {
    setUps: [{}, { scene: "mixed" }],
    rules: [
      [
        /./,
        undefined,
        (drawn) => {
          const square = boxAround(drawn("circle", { stroke: "ink" })[0]);
          return drawn("box", { width: 2.2 }).every((entered) => sharedBy(unpadded(entered), square) >= 0);
        },
      ],
    ],
  },
  quiz: {
    setUps: [{ scene: "pruning" }, { scene: "boss" }],
    rules: [
      [
        /stored only at its centre/,
        undefined,
        (drawn) => {
          const boss = unpadded(drawn("circle", { stroke: "purple" })[0]);
          const [all, found, missed] = ["grey", "green", "red"].map((color) => drawn("mark", { color }));
          const hits = all.filter((bullet) => isWithin(boss, bullet));
          return (
            hits.length === found.length + missed.length && [...found, ...missed].every((one) => isWithin(boss, one))
          );
        },
      ],
      [
        /enters L/,
        /misses L/,
        (drawn) => {
          const [[from], [, to]] = [{ width: 2 }, { dashed: true }].map((style) => endsOf(drawn("line", style)[0]));
          return entryInto(unpadded(drawn("box", { width: 2.5 })[0]), [from.x, from.y, to.x, to.y]) <= 1;
        },
      ],
    ],
  },
  aabb: {
    setUps: [
      {},
      { a: "10,10,50,50" },
      { scene: "tunnel" },
      { scene: "tunnel", speed: 20 },
      { scene: "chain" },
      { scene: "chain", crates: 12 },
    ],
    rules: [
      [
        /^The boxes overlap|The depth is/,
        /^The boxes do not overlap/,
        (drawn) => sharedBy(...["blue", "grey"].map((stroke) => unpadded(drawn("box", { stroke })[0]))) > 0,
      ],
      [
        /^Step \d+: the bullet has not reached/,
        /^Step \d+ ends in the wall/,
        (drawn) => {
          const [wall] = drawn("box", { fill: "grey" });
          return sharedBy(unpadded(wall), unpadded(drawn("box", { tint: 1 })[0])) < 0;
        },
      ],
      [
        /pass/,
        undefined,
        (drawn, { overlapsLeft, passes }) => {
          // The lanes are drawn one after another, each with its own two walls.
          const crates = drawn("box", { tint: 0.14 });
          const lanes = Array.from({ length: passes + 1 }, (_, lane) => {
            const each = crates.length / (passes + 1);
            const solids = [
              ...crates.slice(lane * each, (lane + 1) * each),
              ...drawn("box", { fill: "grey" }).slice(0, 2),
            ];
            return countPairs(solids.map(unpadded), (a, b) => sharedBy(a, b) > 0);
          });
          const marked = drawn("mark", { color: "red" }).length;
          return lanes.at(-1) === overlapsLeft && marked === lanes.reduce((sum, one) => sum + one);
        },
      ],
    ],
  },
  poisson: {
    setUps: [{ scene: "growth" }],
    rules: [
      [
        /it is rejected/,
        /it is kept/,
        (drawn, { fate }) => {
          const circle = unpadded(drawn("circle", { dashed: true })[0]);
          return (
            fate === "outside" ||
            drawn("mark", { color: "muted" }).some((point) => apart(point, circle) < circle.radius)
          );
        },
      ],
    ],
  },
  lod: {
    setUps: [{}],
    rules: [
      [
        /./,
        undefined,
        (drawn) =>
          distanceToBox(drawn("mark", { color: "red" })[0], unpadded(drawn("box", { stroke: "red" })[0])) === 0,
      ],
    ],
  },
};

/** These judge the user's own code and files, in a worker, and have no steps. */
const APPLICATIONS = ["lab", "compare"];

/** Calls `look` at the demo's own aim and at some others, when not stepping and at each step. */
function sweep(demo, everyStep, look) {
  const random = seededRandom(7);
  for (let aim = 0; aim <= AIMS; aim++) {
    demo.set({ step: null });
    look();
    const { count } = demo.state.steps;
    const stride = everyStep ? 1 : Math.ceil(count / MOST_STEPS);
    for (let step = count; step > 0; step -= stride) {
      demo.state.rewrite({ step: String(step) });
      look();
    }
    demo.state.aim.place({ x: random.between(20, 700), y: random.between(20, 320) });
  }
}

for (const { name } of CHOSEN_DEMOS.filter((one) => !APPLICATIONS.includes(one.name))) {
  test(`${name}: the picture bears out each verdict`, () => {
    const { setUps, rules, everyStep } = DEMOS[name];
    const unmet = new Set(rules.flatMap(([yes, no]) => (no ? [yes, no] : [yes])));
    for (const attributes of setUps) {
      const demo = new Demo(name, { paused: true, ...attributes });
      assert.equal(demo.notices, "");
      sweep(demo, everyStep, () => {
        const drawn = drawingOf(demo);
        const { sentence, readout } = demo;
        for (const [yes, no, seen] of rules) {
          const said = [yes, no].find((pattern) => pattern?.test(sentence));
          if (!said) continue;
          unmet.delete(said);
          assert.equal(seen(drawn, readout), said === yes, `“${sentence}” at ${JSON.stringify(demo.link)}`);
        }
      });
      demo.dispose();
    }
    assert.deepEqual([...unmet], [], "These verdicts were never given.");
  });
}

test("an outline that is kept inside ends at the shape's own edge", () => {
  const context = recordingContext();
  const pen = new Pen(context, {});
  const argumentsOf = (name, count) => context.calls.slice(context.calls.lastIndexOf(name) + 1).slice(0, count);
  pen.box({ minX: 10, minY: 20, maxX: 50, maxY: 80 }, { stroke: "ink", width: 6, inside: true });
  assert.deepEqual(argumentsOf("strokeRect", 4), [13, 23, 34, 54]);
  pen.circle(10, 20, 30, { stroke: "ink", width: 6, inside: true });
  assert.deepEqual(argumentsOf("arc", 3), [10, 20, 27]);
  pen.box({ minX: 10, minY: 20, maxX: 50, maxY: 80 }, { stroke: "ink", width: 6 });
  assert.deepEqual(argumentsOf("strokeRect", 4), [10, 20, 40, 60]);
});
