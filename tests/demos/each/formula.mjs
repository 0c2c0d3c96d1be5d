import assert from "node:assert/strict";
import { test } from "node:test";
import { count, countPairs } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";
import { drawingOf, entryInto } from "../support/drawing.mjs";

const HIDDEN = { prediction: null, estimate: null, exact: null, tests: null };
const ballsIn = (demo) => drawingOf(demo)("mark", { color: "grey" });
const objectsIn = (demo) => drawingOf(demo)("box", { fill: "grey" });

/** How many cells apart two balls are, along the axis on which they are farther. */
const cellsApart = (a, b, size) =>
  Math.max(...["x", "y"].map((axis) => Math.abs(Math.floor(a[axis] / size) - Math.floor(b[axis] / size))));

function pairTests(demo, size) {
  const cells = ballsIn(demo).map(({ x, y }) => [Math.floor(x / size), Math.floor(y / size)]);
  return countPairs(cells, (a, b) => Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1);
}

/** Along one side of the field, the mean share of a ball's three cells that lies inside it. */
function shareOfBlock(side, size) {
  const firsts = Array.from({ length: side }, (_, x) => (Math.floor(x / size) - 1) * size);
  return (
    firsts.reduce((sum, first) => sum + Math.min(first + 3 * size, side) - Math.max(first, 0), 0) / (3 * size * side)
  );
}

function treeOver(boxes) {
  if (boxes.length === 1) return boxes[0];
  const [minX, minY] = ["minX", "minY"].map((side) => Math.min(...boxes.map((box) => box[side])));
  const [maxX, maxY] = ["maxX", "maxY"].map((side) => Math.max(...boxes.map((box) => box[side])));
  const side = maxX - minX >= maxY - minY ? "minX" : "minY";
  const sorted = boxes.toSorted((a, b) => a[side] - b[side]);
  const halves = [sorted.splice(0, boxes.length / 2), sorted].map(treeOver);
  return { minX, minY, maxX, maxY, halves };
}

/** The box tests of the lecture's traversal, by plain recursion. */
function rayTests(tree, ray) {
  let best = 1;
  function visit(node) {
    const t = entryInto(node, ray);
    if (!node.halves) best = Math.min(best, t);
    if (!node.halves || t > best) return 1;
    const [near, far] = node.halves.toSorted((a, b) => entryInto(a, ray) - entryInto(b, ray));
    return 1 + visit(near) + visit(far);
  }
  return visit(tree);
}

test("the estimates and exact means are those of the lecture's table", (t) => {
  const rows = [10, 20, 40, 80, 160].map((size) => openDemo(t, "formula", { "cell-size": size, wait: false }).readout);
  assert.deepEqual(
    rows.map(({ estimate, exact }) => `${estimate} ${exact}`),
    ["165 160", "662 622", "2647 2316", "10588 8095", "42353 23537"],
  );
});

test("each step's pair tests are those of the balls that it draws", (t) => {
  for (const size of [10, 40, 75, 160]) {
    const demo = openDemo(t, "formula", { "cell-size": size, balls: 150, seed: size, wait: false });
    for (const step of [4, 5]) assert.equal(demo.set({ step }).tests, pairTests(demo, size), `${size}, step ${step}`);
  }
  const game = openDemo(t, "formula", { wait: false, step: 6 });
  assert.deepEqual([ballsIn(game).length, game.readout.tests], [2500, pairTests(game, 20)]);
});

test("the rays' tests are those of a plain BVH over the objects that are drawn", (t) => {
  for (const objects of [16, 64, 1024]) {
    for (const density of ["sparse", "dense"]) {
      const demo = openDemo(t, "formula", { scene: "ray", objects, density, seed: objects, wait: false });
      const [boxes, drawn] = [objectsIn(demo), drawingOf(demo)];
      const [tree, [shooter]] = [treeOver(boxes), drawn("circle", { fill: "blue" })];
      const testsTo = (x, y) => rayTests(tree, [shooter.x, shooter.y, x, y]);
      const [target] = drawn("mark", { mark: "ring" });
      assert.equal(demo.readout.tests, testsTo(target.x, target.y));

      const all = boxes.slice(0, 64).map((box) => testsTo((box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2));
      const { tests, exact } = demo.set({ step: 5 });
      assert.equal(tests, Number((all.reduce((sum, one) => sum + one) / all.length).toFixed(1)));
      assert.match(
        demo.sentence,
        new RegExp(`${all.length} rays take from ${Math.min(...all)} to ${Math.max(...all)} `),
      );
      assert.ok(Math.min(...all) >= exact);
    }
  }
});

test("no step shows a count before there is a prediction for these very numbers", (t) => {
  const demo = openDemo(t, "formula", { step: 99 });
  assert.deepEqual([demo.readout, demo.state.steps.count], [HIDDEN, 3]);
  assert.doesNotMatch(demo.counts, /\d/);
  const { prediction, tests } = demo.change({ prediction: 2500, "predicted-for": "300,40,1", step: 4 });
  assert.deepEqual([prediction, tests], [2500, pairTests(demo, 40)]);
  assert.deepEqual(demo.copy().screen, demo.screen);
  assert.match(demo.counts, /^2,500 predicted 2,647 formula 2,316 expected [\d,]+ measured$/);
  for (const [name, other] of Object.entries({ balls: 600, "cell-size": 20, seed: 2, scene: "ray" })) {
    assert.deepEqual(demo.change({ [name]: other }), HIDDEN, name);
    assert.equal(demo.change({ [name]: null }).prediction, 2500, name);
  }
});

test("with guess, Reveal shows the count", (t) => {
  const demo = openDemo(t, "formula", { guess: true });
  assert.deepEqual(demo.readout, HIDDEN);
  assert.equal(demo.next().estimate, 2647);
});

test("a number of objects that cannot be halved to the end is adjusted, with a message", (t) => {
  const demo = openDemo(t, "formula", { scene: "ray", objects: 1000, wait: false });
  assert.equal(demo.readout.estimate, 20);
  assert.match(demo.notices, /1000.*power of two/);
});

test("a prediction is read with either language's thousands, and a decimal is refused", async () => {
  const { parsePrediction } = await importSource("demos/formula/panel.ts");
  for (const text of ["2500", " 2,500 ", "2.500", "2 500"]) assert.equal(parsePrediction(text), 2500, text);
  for (const text of ["", "0", "-3", "2.5", "2647,06", "0.500", "many", "1e3", "9".repeat(12)])
    assert.equal(parsePrediction(text), undefined, text);
});

test("every sentence is true", () => {
  const sizeOf = (demo) => demo.settings["cell-size"];
  const within = (demo, cells, ball) => count(ballsIn(demo), (one) => cellsApart(one, ball, sizeOf(demo)) <= cells);
  const marked = (demo, color) => drawingOf(demo)("mark", { color })[0];
  const outlines = (demo, stroke) => drawingOf(demo)("box", { stroke }).length;
  const claims = [
    [/^N = ([\d,]+) balls.* s = (\d+)/, (_, [n, s], demo) => n === ballsIn(demo).length && s === sizeOf(demo)],
    [/happens to hold (\d+)/, (_, [held], demo) => held === within(demo, 0, marked(demo, "blue"))],
    [/marked ball has ([\d,]+)/, (_, [others], demo) => others === within(demo, 1, marked(demo, "ink")) - 1],
    [
      /^Each purple line is one test/,
      (_, __, demo) =>
        drawingOf(demo)("line", { stroke: "purple" }).length === within(demo, 1, marked(demo, "ink")) - 1,
    ],
    [
      /gives ([\d,]+)\. It overestimates, mainly.* expect about ([\d,]+) tests, and these balls take ([\d,]+)/,
      ({ estimate, exact, tests }, said, demo) =>
        // The other cause is that the formula counts a ball among its own candidates.
        `${said}` === `${[estimate, exact, tests]}` &&
        estimate >= exact &&
        1 - shareOfBlock(720, sizeOf(demo)) * shareOfBlock(340, sizeOf(demo)) > 1 / demo.settings.balls,
    ],
    [
      /k stays the same.* needs ([\d.]+) times as many/,
      ({ estimate, tests }, [growth], demo) => {
        const before = demo.set({ step: 4 });
        demo.set({ step: 5 });
        return Math.abs(estimate - 4 * before.estimate) <= 2 && Math.abs(tests / before.tests - growth) <= 0.051;
      },
    ],
    [
      /^Put 2,000 bullets and 500 enemies.* 20\sns, they need ([\d.]+)\sms.* need (\d+)\sms/,
      ({ estimate, tests }, [time, brute]) =>
        time === Number((estimate * 20e-6).toFixed(2)) && tests <= estimate && brute === (2000 * 500 * 20) / 1e6,
    ],
    [/^A BVH holds N = ([\d,]+)/, (_, [n], demo) => n === objectsIn(demo).length],
    [
      /from ([\d,]+) objects .* = (\d+) levels/,
      (_, [n, levels], demo) => n === 2 ** levels && outlines(demo, "blue") === levels,
    ],
    [/both halves|a dashed one too/, (_, __, demo) => 2 ** outlines(demo, "amber") === demo.settings.objects],
    [
      /enters (\d+) red box.*: (\d+) \+ 1 \+ 2 × \1 = (\d+)/,
      ({ estimate, tests }, [red, formula, sum], demo) =>
        red === outlines(demo, "red") && formula === estimate && sum === tests && formula + 1 + 2 * red === sum,
    ],
    [
      /from (\d+) to (\d+) tests, and ([\d.]+) on average/,
      ({ estimate, tests }, [fewest, most, mean]) =>
        estimate < fewest && fewest <= mean && mean <= most && mean === tests,
    ],
  ];
  const also = [
    { prediction: 2500 },
    { wait: false, balls: 100, "cell-size": 10 },
    { wait: false, balls: 100, "cell-size": 160 },
    { wait: false, scene: "ray" },
    { wait: false, scene: "ray", objects: 16, density: "dense" },
  ];
  assertClaims("formula", claims, { also });
});
