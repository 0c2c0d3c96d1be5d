import assert from "node:assert/strict";
import { test } from "node:test";
import { boxesTouch, count, countPairs, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

const { boxesOf, seededRandom } = await importSource("demos/sweep/demo.ts", "player/random.ts");
const boxesIn = (scene, total) => records(boxesOf(scene, total, seededRandom(1)).flat, 4);
const overlapOn = (axis) => (a, b) => a[axis] <= b[axis + 2] && b[axis] <= a[axis + 2];

test("the sweep tests just the pairs that overlap on its axis", (t) => {
  const pointer = [310, 120];
  const demo = openDemo(t, "sweep", { paused: true, pointer: pointer.join(), boxes: 40 });
  for (const scene of ["scattered", "pile-up"]) {
    const boxes = boxesIn(scene, 40);
    for (const [axis, name] of ["x", "y"].entries()) {
      assert.deepEqual(demo.set({ scene, axis: name }), {
        tests: countPairs(boxes, overlapOn(axis)),
        bruteForceTests: 780,
        pairs: countPairs(boxes, boxesTouch),
        active: count(boxes, (box) => box[axis] <= pointer[axis] && pointer[axis] <= box[axis + 2]),
      });
    }
  }
});

test("the pile-up costs as much as brute force", (t) => {
  const demo = openDemo(t, "sweep", { paused: true, axis: "y" });
  assert.equal(demo.press("The pile-up").tests, 45);
  assert.match(demo.sentence, /prunes nothing/);
  assert.equal(demo.press("The pile-up along y").tests, countPairs(boxesIn("pile-up", 10), overlapOn(1)));
  assert.match(demo.sentence, /on y they are spread out/);
});

test("each step brings one box, and tests it against the intervals that are still open", (t) => {
  const demo = openDemo(t, "sweep", { paused: true });
  const boxes = boxesIn("scattered", 20).sort((a, b) => a[0] - b[0]);
  for (let step = 1; step <= boxes.length; step++) {
    const reached = boxes.slice(0, step);
    assert.deepEqual(demo.set({ step }), {
      tests: countPairs(reached, overlapOn(0)),
      bruteForceTests: 190,
      pairs: countPairs(reached, boxesTouch),
      active: count(reached.slice(0, -1), (box) => box[2] >= reached.at(-1)[0]),
    });
  }
  assert.match(demo.sentence, /In total, /);
});

test("while the boxes move, the counts change and the sentence does not", (t) => {
  const demo = openDemo(t, "sweep", { boxes: 40 });
  const { sentence, readout } = demo;
  assert.notEqual(demo.frames(400).tests, readout.tests);
  assert.equal(demo.sentence, sentence);
});

test("a guess is not given away", (t) => {
  const demo = openDemo(t, "sweep", { paused: true, guess: true, boxes: 40 });
  const painted = () => ["amber", "red"].filter((color) => demo.colors.includes(color));
  assert.deepEqual([painted(), demo.counts], [[], "? pair tests ? brute force"]);
  demo.next();
  assert.deepEqual(painted(), ["amber", "red"]);
});

test("every sentence is true", () => {
  function boxesOn({ state, settings }) {
    const movers = boxesOf(state.config.sceneName, settings.boxes, seededRandom(1));
    for (let frame = 0; frame < state.playback.current.timeline.frame; frame++) movers.move(1 / 60);
    return records(movers.flat, 4);
  }
  const overlapping = (demo, axis) => countPairs(boxesOn(demo), overlapOn("xy".indexOf(axis)));
  const allPairs = ({ settings: { boxes } }) => (boxes * (boxes - 1)) / 2;
  /** The boxes whose intervals are open where this one's starts. */
  function openAt(id, demo) {
    const [boxes, axis] = [boxesOn(demo), "xy".indexOf(demo.settings.axis)];
    const start = boxes[id][axis];
    const ids = [...boxes.keys()].filter((other) => boxes[other][axis] < start && start <= boxes[other][axis + 2]);
    return { start, ids, touching: count(ids, (other) => boxesTouch(boxes[id], boxes[other])) };
  }
  assertClaims("sweep", [
    [/(?:interval on|start on|, at|overlap on|but on) ([xy])/, (_, [axis], { settings }) => axis === settings.axis],
    [/Brute force tests all (\d+) pairs/, (_, [pairs], demo) => pairs === allPairs(demo)],
    [
      /(\d+) tests? instead of (\d+)/,
      (_, [tests, pairs], demo) =>
        tests === overlapping(demo, demo.settings.axis) && tests < pairs && pairs === allPairs(demo),
    ],
    [
      /All (\d+) intervals overlap on (.).* makes (\d+) tests, the same as brute force/,
      (_, [boxes, axis, tests], demo) =>
        boxes === demo.settings.boxes && tests === overlapping(demo, axis) && tests === allPairs(demo),
    ],
    [/On (.) all the intervals overlap/, (_, [axis], demo) => overlapping(demo, axis) === allPairs(demo)],
    [/Sort the (\d+) intervals/, (_, [boxes], { settings }) => boxes === settings.boxes],
    [/box (\d+), at . = (\d+)/, (_, [id, at], demo) => at === Math.round(openAt(id, demo).start)],
    [/box (\d+),.*active set is empty/, (_, [id], demo) => openAt(id, demo).ids.length === 0],
    [
      /box (\d+),.*active set (\{.*\}) takes (\d+) tests? and finds (\d+) hit/,
      (_, [id, names, tests, hits], demo) => {
        const { ids, touching } = openAt(id, demo);
        return (
          tests === ids.length && hits === touching && names.match(/\d+/g).every((name) => ids.includes(Number(name)))
        );
      },
    ],
    [
      /In total, (\d+) of (\d+) pairs were tested, with (\d+) hit/,
      (_, said, demo) =>
        said.join() ===
        [overlapping(demo, demo.settings.axis), allPairs(demo), countPairs(boxesOn(demo), boxesTouch)].join(),
    ],
  ]);
});
