// The frames between two steps: first for small pictures drawn here, then for the demos' own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";
import { recordingContext } from "./support/canvas.mjs";
import { CHOSEN_DEMOS, giveAnswer, openDemo } from "./support/demo.mjs";

const { Pen, Recording, Motion, MOTION_SECONDS, MOST_SHAPES, drawTree, layOut, changeBetween, progressOf } =
  await importSource(
    "player/draw/pen.ts",
    "player/draw/recording.ts",
    "player/draw/motion.ts",
    "player/draw/tree-diagram.ts",
    "player/ui/step-change.ts",
  );

function record(draw, lens) {
  const recording = new Recording();
  draw(new Pen(recordingContext(), {}, lens, 1, 0, recording));
  return recording.shapes;
}

function motionBetween(before, after, change = "forwards") {
  const motion = new Motion();
  motion.headFor(before, "other");
  motion.headFor(after, change);
  return motion;
}

function halfway(before, after, change) {
  const motion = motionBetween(before, after, change);
  motion.advance(MOTION_SECONDS / 2);
  return motion;
}

/** Adding 0 turns −0 into 0. */
const tidy = (value) => Number(value.toFixed(2)) + 0;
const brief = ({ sprites }) =>
  sprites.map(({ shape: { look }, at, opacity }) => [look.color ?? look.style.stroke, at.map(tidy), tidy(opacity)]);
const square = (x, side = 10) => ({ minX: x, minY: 0, maxX: x + side, maxY: side });
const [INK, RED] = [{ stroke: "ink" }, { stroke: "red" }];

test("a look that changes place travels, while what stays does not flicker", () => {
  const [before, after] = [0, 40].map((x) =>
    record((pen) => {
      pen.box(square(100), RED);
      pen.box(square(x), INK);
    }),
  );
  assert.deepEqual(brief(halfway(before, after)), [
    ["red", [100, 0, 110, 10], 1],
    ["ink", [20, 0, 30, 10], 1],
  ]);
});

test("two shapes that exchange their looks stay where they are", () => {
  const [before, after] = [
    [0, 40],
    [40, 0],
  ].map(([ink, red]) =>
    record((pen) => {
      pen.box(square(ink), INK);
      pen.box(square(red), RED);
    }),
  );
  assert.deepEqual(brief(halfway(before, after)).sort(), [
    ["ink", [0, 0, 10, 10], 0.5],
    ["ink", [40, 0, 50, 10], 0.5],
    ["red", [0, 0, 10, 10], 0.5],
    ["red", [40, 0, 50, 10], 0.5],
  ]);
});

test("shapes fade when there is no telling which became which, and one that leaves keeps its layer", () => {
  const picture = (...xs) =>
    record((pen) => {
      pen.boxes(
        xs.map((x) => square(x)),
        INK,
      );
      pen.box(square(100), RED);
    });
  assert.deepEqual(brief(halfway(picture(0), picture(20, 40))), [
    ["ink", [0, 0, 10, 10], 0.5],
    ["ink", [20, 0, 30, 10], 0.5],
    ["ink", [40, 0, 50, 10], 0.5],
    ["red", [100, 0, 110, 10], 1],
  ]);
});

test("a named box travels and turns into a ring", () => {
  const before = record((pen) => pen.named("current").box(square(0, 40), INK));
  const after = record((pen) => pen.named("current").mark(30, 30, "ring", "red", 2));
  assert.deepEqual(brief(halfway(before, after)), [
    ["red", [14, 14, 36, 36], 0.5],
    ["ink", [14, 14, 36, 36], 0.5],
  ]);
});

test("a shape grows from its origin, and shrinks into it only on the way back", () => {
  const grown = record((pen) => pen.growing({ x: 0, y: 0 }).line(20, 0, 40, 0, INK));
  assert.deepEqual(brief(halfway([], grown)), [["ink", [10, 0, 20, 0], 1]]);
  assert.deepEqual(brief(halfway(grown, [], "backwards")), [["ink", [10, 0, 20, 0], 1]]);
  assert.deepEqual(brief(halfway(grown, [])), [["ink", [20, 0, 40, 0], 0.5]]);
});

test("a child grows from where its parent was, even if the parent is new too", () => {
  const before = record((pen) => pen.named("root").mark(0, 0, "dot", "ink", 0));
  const after = record((pen) => {
    pen.named("root").mark(100, 0, "dot", "ink", 0);
    pen.named("child").growing("root").mark(100, 40, "dot", "red", 0);
    pen.growing("child").mark(100, 80, "dot", "blue", 0);
  });
  assert.deepEqual(
    brief(halfway(before, after)).map(([, [x, y]]) => [x, y]),
    [
      [50, 0],
      [50, 20],
      [50, 40],
    ],
  );
});

test("a second step goes on from what is on screen, and ends in the usual time", () => {
  const at = (x) => record((pen) => pen.box(square(x), INK));
  const motion = halfway(at(0), at(40));
  motion.headFor(at(100), "forwards");
  assert.deepEqual(brief(motion), [["ink", [20, 0, 30, 10], 1]]);
  motion.advance(MOTION_SECONDS);
  assert.deepEqual([motion.isUnderWay, brief(motion)], [false, [["ink", [100, 0, 110, 10], 1]]]);
});

test("a step in every frame leaves no pile of fading shapes", () => {
  const motion = new Motion();
  for (let step = 0; step < 300; step++) {
    motion.headFor(
      record((pen) => pen.label(String(step), 0, 0)),
      "forwards",
    );
    motion.advance(1 / 60);
  }
  assert.ok(motion.sprites.length < 40);
});

test("a redraw of the same step lets the motion go on, and any other change ends it", () => {
  const at = (x) => record((pen) => pen.box(square(x), INK));
  const motion = halfway(at(0), at(40));
  motion.headFor(at(40), "none");
  assert.deepEqual(brief(motion), [["ink", [20, 0, 30, 10], 1]]);
  motion.headFor(at(60), "other");
  assert.equal(motion.isUnderWay, false);
});

test("a picture with too many shapes jumps, in both directions", () => {
  const dots = (count) => record((pen) => pen.marks(new Float64Array(2 * count), "dot", "ink"));
  const [most, tooMany] = [dots(MOST_SHAPES), dots(MOST_SHAPES + 1)];
  const moves = (before, after) => motionBetween(before, after).isUnderWay;
  assert.deepEqual([moves([], most), moves([], tooMany), moves(tooMany, [])], [true, false, false]);
});

test("only a step or an answer counts as a step", (t) => {
  const demo = openDemo(t, "quadtree", { step: 3 });
  function changeBy(work) {
    const before = progressOf(demo.state);
    work();
    return changeBetween(before, progressOf(demo.state));
  }
  const changes = [{ step: 4 }, { step: 2 }, {}, { radius: 90 }, { aim: "50,50" }, { step: 5, capacity: 2 }];
  assert.deepEqual(
    changes.map((attributes) => changeBy(() => demo.change(attributes))),
    ["forwards", "backwards", "none", "other", "other", "other"],
  );
  demo.change({ practice: true });
  giveAnswer(demo.state, demo.state.study.marks.open.question.options[0].name);
  const answered = demo.state.changed.answers;
  demo.change({ answers: null });
  assert.equal(
    changeBy(() => demo.change({ answers: answered })),
    "forwards",
  );
});

const pictureOf = ({ state }) => record((pen) => state.playback.draw(pen), state.camera.lens);
const diagramOf = ({ state }) => {
  const { tree } = state.playback.report;
  return tree ? record((pen) => drawTree(pen, tree, layOut(tree))) : [];
};

test("when a quadtree's root splits, its square divides and its points travel to their children", (t) => {
  const demo = openDemo(t, "quadtree", { scene: "six-points", phase: "build", step: 2 });
  const [before, after] = [2, 3].map((step) => demo.set({ step }) && [pictureOf(demo), diagramOf(demo)]);
  const [picture, diagram] = [0, 1].map((part) => halfway(before[part], after[part]).sprites);

  const lengthOf = ([x0, y0, x1, y1]) => Math.hypot(x1 - x0, y1 - y0);
  const cross = picture.filter(({ shape: { look } }) => look.kind === "path" && look.style.stroke === "muted");
  assert.deepEqual(
    cross.map(({ at, shape }) => tidy(lengthOf(at) / lengthOf(shape.at))),
    [0.5, 0.5],
  );
  for (const name of ["a", "b"]) {
    const [from, to] = [before, after].map(([, shapes]) => shapes.find(({ look }) => look.text === name).at);
    const seen = diagram.filter(({ shape }) => shape.look.text === name).map(({ at }) => at.map(tidy));
    assert.notDeepEqual(from, to);
    assert.deepEqual(seen, [from.map((value, axis) => tidy((value + to[axis]) / 2))]);
  }
});

test("a pruned subtree fades in the picture and in the diagram", (t) => {
  const demo = openDemo(t, "quadtree", { scene: "six-points", step: 1 });
  const pale = (shapes, kind) => shapes.filter(({ look, opacity }) => look.kind === kind && opacity < 1);
  const faded = () => [
    pale(pictureOf(demo), "mark").length,
    pale(diagramOf(demo), "label").map(({ look }) => look.text),
  ];
  assert.deepEqual(faded(), [0, []]);
  demo.next();
  assert.deepEqual(faded(), [3, ["a", "e", "d"]]);
});

test("the ray advances to where it enters each box", (t) => {
  // The root's left side is at x = 2, and that of the box that is hit at x = 6.
  const example = { scene: "own", items: "2,0,3,1 2,5,3,6 6,2,8,4 7,5,8,6", query: "0,3,10,3" };
  const demo = openDemo(t, "bvh", { ...example, step: 0 });
  const reached = new Set();
  for (let step = 1; step <= demo.state.steps.count; step++) {
    demo.next();
    const [, , x, y] = pictureOf(demo).find(({ name }) => name === "advance").at;
    reached.add(tidy(demo.state.camera.lens.toWorld({ x, y }).x));
  }
  assert.deepEqual([...reached], [2, 6]);
});

const STEPS_TRIED = 5;
/** What is drawn directly changes at once. */
const visible = (sprites) =>
  sprites
    .filter(({ shape, opacity }) => opacity > 1e-6 && shape.look.kind !== "direct")
    .map(({ shape, at, opacity }) => JSON.stringify([shape.look, at.map((value) => tidy(value + 1e-4)), tidy(opacity)]))
    .sort();
const still = (shapes) => visible(shapes.map((shape) => ({ shape, ...shape })));

for (const { name, scenes, controls } of CHOSEN_DEMOS.filter(({ name }) => !["compare", "lab"].includes(name))) {
  const phases = controls.phase ? [{ phase: "query" }, { phase: "build" }] : [{}];
  test(`${name}: each motion starts as one step's picture and ends as the next one's`, (t) => {
    for (const setUp of Object.keys(scenes).flatMap((scene) => phases.map((phase) => ({ scene, ...phase })))) {
      const demo = openDemo(t, name, { ...setUp, ...(controls.tree && { tree: true }), step: 0 });
      const count = Math.min(STEPS_TRIED, demo.state.steps.count);
      const steps = Array.from({ length: count + 1 }, (_, step) => {
        demo.set({ step });
        return [pictureOf(demo), diagramOf(demo)];
      });
      const pairs = steps.slice(1).flatMap((next, step) => next.map((shapes, part) => [steps[step][part], shapes]));
      for (const [earlier, later] of pairs.filter((pair) => pair.every(Boolean))) {
        for (const [from, to, change] of [
          [earlier, later, "forwards"],
          [later, earlier, "backwards"],
        ]) {
          const motion = motionBetween(from, to, change);
          assert.deepEqual(visible(motion.sprites), still(from), JSON.stringify(setUp));
          motion.advance(MOTION_SECONDS * (1 - 1e-7));
          assert.deepEqual(visible(motion.sprites), still(to), JSON.stringify(setUp));
        }
      }
    }
  });
}
