// A question must be one that its picture and its words can decide, and the mark must agree with both.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";
import { askAnother, giveAnswer, openDemo } from "./support/demo.mjs";
import { apart, distanceToBox, drawingOf, entryInto, padded } from "./support/drawing.mjs";

const { feedback } = await importSource("player/state/practice.ts");

const saidOf = ({ state }) => feedback(state.study.marks, "en").text;
const questionOf = ({ state }) => state.study.marks.open?.question;
function answer(demo, ...names) {
  for (const name of names) {
    giveAnswer(demo.state, name);
    demo.draw();
  }
}
const numbersIn = (text) =>
  text
    .replaceAll("−", "-")
    .match(/-?[\d.]*\d/g)
    .map(Number);

test("a stale entry's answer stands under the search that it is about", (t) => {
  for (const [ball, isFound] of [
    ["10,160", false],
    ["88,70", true],
  ]) {
    const demo = openDemo(t, "hash", { scene: "stale", practice: true, ball });
    assert.ok(demo.sentence.includes(`(${ball.replace(",", ", ")})`));
    answer(demo, "yes");
    assert.match(saidOf(demo), isFound ? /^Right\. The search covers/ : /^Wrong\. The search does not cover/);
    assert.match(demo.sentence, isFound ? /and finds it/ : /misses the ball/);
    assert.equal(demo.readout.found, Number(isFound));
  }
});

test("the cure for a stale entry lights code that removes it", (t) => {
  const { lesson } = openDemo(t, "hash", { scene: "stale", code: "js" }).state.study;
  const [[name], { text, marks }] = [lesson.workingOf(3).plain, lesson.plain.js];
  assert.match(text.en.split("\n").slice(marks[name]).join("\n"), /^[^}]*this\.clear\(\)[^}]*this\.insert\(/);
});

test("with balls wider than a cell, a cell is right if a ball in it can overlap", (t) => {
  for (const [size, aim] of [
    [20, "380,180"],
    [15, "33,301"],
    [40, "215,97"],
  ]) {
    const attributes = { scene: "big-balls", practice: true, "cell-size": size, aim };
    const demo = openDemo(t, "grid", attributes);
    const [reach] = drawingOf(demo)("circle", { dashed: true });
    assert.equal([reach.x, reach.y, reach.radius].join(), `${aim},44`);
    const between = (least, most) =>
      questionOf(demo)
        .options.filter(({ box }) => distanceToBox(reach, box) >= least && distanceToBox(reach, box) <= most)
        .map(({ name }) => name);
    const [near, plain, far] = [between(0, 45), between(0, 43), between(46, 90)];
    const scoreOf = (answers) => {
      const { right, wrong } = openDemo(t, "grid", { ...attributes, answers: answers.join(" ") }).readout;
      return [right, wrong];
    };
    assert.deepEqual(scoreOf([...near, "all"]), [near.length + 1, 0]);
    assert.deepEqual(scoreOf([...plain, "all"]), [plain.length + 1, 0]);
    assert.deepEqual(scoreOf([...plain.slice(0, 3), "all"]), [3, 1]);
    assert.deepEqual(scoreOf(far), [0, far.length]);
  }
});

test("a BVH's question gives the numbers where the eye cannot decide, and its sign keeps off the deciding corner", (t) => {
  let closeCalls = 0;
  const demo = openDemo(t, "bvh", { practice: true });
  for (let round = 0; round < 50; round++) {
    askAnother(demo.state);
    demo.draw();
    const ray = [demo.settings.shooter, demo.state.aim.pointer].flatMap(({ x, y }) => [x, y]);
    for (let question = questionOf(demo); question; question = questionOf(demo)) {
      const { about, right } = question;
      const drawn = drawingOf(demo);
      const [sign] = drawn("circle", { stroke: "purple" });
      const fromRay = ({ x, y }) => Math.abs(y - ray[1] - ((x - ray[0]) * (ray[3] - ray[1])) / (ray[2] - ray[0]));
      const corners = [about.minX, about.maxX].flatMap((x) => [about.minY, about.maxY].map((y) => ({ x, y })));
      const [deciding] = corners.sort((a, b) => fromRay(a) - fromRay(b));
      assert.ok(apart(sign, deciding) > 2 * sign.radius && distanceToBox(sign, about) > 0, demo.sentence);
      const [hit] = drawn("mark", { color: "red" });
      const best = hit ? (hit.x - ray[0]) / (ray[2] - ray[0]) : 1;
      const [larger, smaller] = [2.5, -2.5].map((by) => entryInto(padded(about, by), ray) <= best);
      if (larger !== smaller) {
        closeCalls++;
        const [x0, x1, y0, y1] = numbersIn(demo.sentence.match(/\((x: .*)\)/)[1]);
        const stated = hit ? numbersIn(demo.sentence)[0] : 1;
        assert.equal(Math.max(0, x0, y0) <= Math.min(stated, x1, y1) ? "enter" : "prune", right, demo.sentence);
      }
      answer(demo, right);
    }
  }
  assert.ok(closeCalls > 5);
});

test("no verdict of the BVH's worked example, or of the example deck's ray, is too close to see", (t) => {
  for (const attributes of [{ aim: "670,150" }, { scene: "six-boxes" }]) {
    const demo = openDemo(t, "bvh", { ...attributes, practice: true });
    for (const { text } of demo.state.study.lesson.questions()) assert.doesNotMatch(text, /too close/);
  }
});

test("a BVH's build gives the sides of a box that looks square, and the centres that look level", (t) => {
  const seen = new Set();
  for (let seed = 1; seed <= 6; seed++) {
    const { lesson } = openDemo(t, "bvh", { practice: true, phase: "build", seed }).state.study;
    for (const { about, text, options } of lesson.questions()) {
      const [width, height] = [about.maxX - about.minX, about.maxY - about.minY];
      if (Math.abs(Math.log(width / height)) < 0.1) {
        assert.match(text, /wide and .* high/);
        seen.add("square");
      }
      if (!options[0].box) continue;
      const axis = width >= height ? "X" : "Y";
      const centers = options.map(({ box }) => (box[`min${axis}`] + box[`max${axis}`]) / 2).sort((a, b) => a - b);
      const rivals = centers.slice((centers.length >> 1) - 1).slice(0, 2);
      if (rivals[1] - rivals[0] > 5) continue;
      const stated = numbersIn(text.match(/nearly the same .*/)[0]).sort((a, b) => a - b);
      assert.ok(stated[0] < stated[1] && stated.every((one, at) => Math.abs(one - rivals[at]) <= 0.5), text);
      seen.add("level");
    }
  }
  assert.equal(seen.size, 2);
});

test("the working names its box, which is marked beside the next question's", (t) => {
  const demo = openDemo(t, "bvh", { practice: true });
  const { about } = questionOf(demo);
  answer(demo, "prune");
  assert.match(saidOf(demo), /For the box marked ✗,/);
  assert.deepEqual(demo.labels, ["✗", "?"]);
  assert.equal(drawingOf(demo)("box", { stroke: "red", minX: about.minX, maxX: about.maxX }).length, 1);

  const example = openDemo(t, "bvh", { practice: true, scene: "six-boxes", phase: "build" });
  answer(example, "0", "all");
  assert.match(saidOf(example), /2 right choices are missing\. .* the box of \{1, 2, 4, 7, 8, 9\} .* \{1, 2, 4\}\.$/);
});

test("a hint describes only what the pointer does at present", (t) => {
  const hintOf = (name, attributes) => {
    const { playback, config } = openDemo(t, name, attributes).state;
    const { hint = config.scene.hint ?? config.demo.hint } = playback.report.about ?? {};
    return hint?.en ?? "";
  };
  assert.match(hintOf("quadtree", {}), /circle follows .* add a point/);
  assert.equal(hintOf("quadtree", { phase: "build" }), "Click or tap to add a point.");
  assert.equal(hintOf("quadtree", { step: 0, controls: "radius" }), "Drag to move the circle.");
  for (const name of ["bvh", "kd-tree"]) assert.equal(hintOf(name, { phase: "build" }), "");
  assert.equal(hintOf("grid", { method: "brute" }), "");
  assert.equal(hintOf("bvh", { practice: true }), "");
});
