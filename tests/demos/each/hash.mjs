import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";
import { visitClaim } from "../support/point-search.mjs";

const keyOf = (point, size = 50) => point.map((value) => Math.floor(value / size) + 0).join();

function ballsOf({ settings: { ball }, state, example }) {
  if (example) return example.points;
  const far = state.config.sceneName === "array" ? 220 : -10;
  return [
    [130, 75],
    [26, 24],
    [170, 160],
    [ball.x, ball.y],
    [68, 136],
    [far, 20],
    [84, 114],
  ];
}

/** The search at a point, worked out from the balls alone. */
function searchAt([x, y, radius = 30], balls, size = 50) {
  const offsets = [-1, -0.5, 0, 0.5, 1].map((part) => part * radius);
  const keys = new Set(offsets.flatMap((down) => offsets.map((across) => keyOf([x + across, y + down], size))));
  const tested = balls.filter((ball) => keys.has(keyOf(ball, size)));
  const isInside = (ball) => Math.hypot(ball[0] - x, ball[1] - y) <= radius;
  return { keys, isInside, counts: [keys.size, tested.length, tested.filter(isInside).length] };
}

test("the dictionary and the array fill a ball at a time", (t) => {
  for (const scene of ["dictionary", "array"]) {
    const demo = openDemo(t, "hash", { scene });
    const filling = [0, 1, 2, 3, 4, 5, 6, 7]
      .map((step) => demo.set({ step }))
      .map(({ entries, lists }) => [entries, lists].join());
    assert.deepEqual(filling, ["0,0", "1,1", "2,2", "3,3", "4,3", "5,4", "6,5", "7,5"]);
  }
  assert.match(openDemo(t, "hash").labels.join(" "), /"2,1" → +\[0, 3\].*"-1,0" → +\[5\]/);
  assert.match(openDemo(t, "hash", { scene: "array" }).labels.join(" "), / 7 \[0, 3\] 8 \[\] /);
});

test("a dragged ball is reinserted, except in the stale scene, where only the fix does it", (t) => {
  const demo = openDemo(t, "hash");
  demo.drag([276, 125], [123, 272]);
  assert.match(demo.labels.join(" "), /"2,1" → +\[0\] .*"0,3" → +\[3\]/);
  const stale = openDemo(t, "hash", { scene: "stale" });
  assert.match(stale.labels.join(" "), /"2,1" → +\[0, 3\]/);
  assert.deepEqual([stale.readout.found, stale.set({ step: 4 }).found], [0, 1]);
  assert.match(stale.labels.join(" "), /"2,1" → +\[0\] .*"0,3" → +\[3\]/);
});

test("every sentence is true", () => {
  const keysIn = (demo) => ballsOf(demo).map((ball) => keyOf(ball, demo.example?.size));
  const listsIn = (demo) => new Set(keysIn(demo)).size;
  const idOf = (name, demo) => demo.example?.names.indexOf(name) ?? name;
  const moved = (demo) => ballsOf(demo)[3];
  const inWorld = ({ x, y }) => [Math.min(169, Math.max(-20, x)), Math.min(169, Math.max(30, y))].map(Math.round);
  const circleIn = (demo) => demo.example?.query ?? [...inWorld(demo.state.aim.pointer), 30];
  const searchIn = (demo) => searchAt(circleIn(demo), ballsOf(demo), demo.example?.size);
  const hasKey = (demo, key, count) => keysIn(demo).slice(0, count).includes(key);
  const looksUpOld = (demo) => searchAt(moved(demo), []).keys.has("2,1");
  /** A key is matched as two numbers. */
  const claim = (text, holds) => [new RegExp(text.replaceAll("KEY", '"(-?\\d),(-?\\d)"')), holds];
  const claims = [
    claim(
      "(\\d) keys? for (\\d) ball",
      (_, [keys, all], demo) => keys === listsIn(demo) && all === ballsOf(demo).length,
    ),
    claim("(\\d+) of the 20 are empty", (_, [empty], demo) => empty === 20 - listsIn(demo)),
    claim("no ball has been inserted", ({ entries }) => entries === 0),
    claim(
      "^Ball (\\w+) is at \\((\\S+), (\\S+)\\)",
      ({ entries }, [name, ...at], demo) =>
        idOf(name, demo) === entries - 1 && ballsOf(demo)[entries - 1].join() === at.join(),
    ),
    claim(
      "no key KEY yet",
      ({ entries }, key, demo) => !hasKey(demo, key.join(), entries - 1) && hasKey(demo, key.join(), entries),
    ),
    claim("The key KEY already has a list", ({ entries }, key, demo) => hasKey(demo, key.join(), entries - 1)),
    claim(
      "Its slot is (\\d) × 5 \\+ (\\d)",
      ({ entries }, [row, column], demo) => keyOf(ballsOf(demo)[entries - 1]) === `${column},${row}`,
    ),
    claim("bounding box runs from \\((\\S+), (\\S+)\\)", (_, [x, y], demo) =>
      [x, y].every((edge, axis) => edge === circleIn(demo)[axis] - circleIn(demo)[2]),
    ),
    claim(
      "looks up (\\d+) keys? and gets (\\d) candidates?.* keeps (\\d)",
      (_, said, demo) => said.join() === searchIn(demo).counts.join(),
    ),
    claim(
      "Look up KEY. (The balls|There is no)",
      (_, [x, y, word], demo) =>
        searchIn(demo).keys.has(`${x},${y}`) && hasKey(demo, `${x},${y}`) === (word === "The balls"),
    ),
    claim(
      "Ball (\\w+) (is within|was a candidate)",
      (_, [name, word], demo) => searchIn(demo).isInside(ballsOf(demo)[idOf(name, demo)]) === (word === "is within"),
    ),
    visitClaim((demo) => ({
      points: ballsOf(demo),
      nameOf: (id) => demo.example?.names[id] ?? `#${id}`,
      circle: circleIn(demo),
      size: demo.example?.size ?? 50,
    })),
    claim('stored under "2,1". Now', (_, __, demo) => demo.state.steps.taken === 0),
    claim(
      'moved to cell KEY.* "2,1" is stale',
      (_, key, demo) => key.join() === keyOf(moved(demo)) && key.join() !== "2,1",
    ),
    claim('still in cell "2,1"', (_, __, demo) => keyOf(moved(demo)) === "2,1"),
    claim('never looks up "2,1"', (_, __, demo) => !looksUpOld(demo)),
    claim('happens to look up "2,1"', ({ found }, _, demo) => looksUpOld(demo) && found > 0),
    claim("now under KEY", (_, key, demo) => key.join() === keyOf(moved(demo))),
    claim(
      "(?:now finds ball 3|finds ball 3 again)",
      ({ found }, _, demo) => found === searchAt(moved(demo), ballsOf(demo)).counts[2],
    ),
  ];
  assertClaims("hash", claims, {
    also: [{ phase: "query" }, { scene: "own", phase: "build" }, { scene: "stale", ball: "120,90" }],
  });
});
