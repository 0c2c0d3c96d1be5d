// The Play button, while stepping and in a scene that moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";
import { openDemo } from "./support/demo.mjs";

const { canPlay, isPlaying, togglePlay } = await importSource("player/state/autoplay.ts");

/** Lets time pass until Play takes a step. Returns the milliseconds. */
function wait(t, { state }) {
  let passed = 0;
  for (const from = state.steps.position; state.steps.position === from; passed += 100) t.mock.timers.tick(100);
  return passed;
}

/** Presses Play, and returns the positions that are shown until it stops by itself. */
function playToEnd(t, demo) {
  const shown = [];
  for (togglePlay(demo.state); demo.draw(); wait(t, demo)) {
    shown.push(demo.state.steps.position);
    if (!isPlaying(demo.state)) return shown;
  }
}

function open(t, name, attributes) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  return openDemo(t, name, attributes);
}

test("Play visits the steps that Next does, stops at the last, and then starts again from the first", (t) => {
  const demo = open(t, "quadtree", { scene: "six-points", phase: "build", table: "", brief: "", step: 0 });
  const played = playToEnd(t, demo);
  assert.deepEqual(played, demo.state.steps.stops);
  assert.deepEqual(playToEnd(t, demo), [0, ...played]);
});

test("Play leaves more time for a longer sentence", (t) => {
  const demo = open(t, "quadtree", { scene: "six-points", step: 0 });
  const shown = [];
  for (togglePlay(demo.state); demo.draw() && isPlaying(demo.state); )
    shown.push([demo.sentence.length, wait(t, demo)]);
  const times = shown.sort(([a], [b]) => a - b).map(([, time]) => time);
  assert.deepEqual(
    times,
    times.toSorted((a, b) => a - b),
  );
  assert.ok(times[0] < times.at(-1), `${shown}`);
});

test("Pause and a step by hand both stop it", (t) => {
  const demo = open(t, "bvh", { step: 0 });
  for (const [interrupt, position] of [
    [() => togglePlay(demo.state), 1],
    [() => demo.next(), 3],
  ]) {
    togglePlay(demo.state);
    assert.ok(isPlaying(demo.state));
    interrupt();
    assert.ok(!isPlaying(demo.state));
    t.mock.timers.tick(10_000);
    assert.equal(demo.state.steps.position, position);
  }
});

test("a scene that moves plays its frames unless it is stepping, and a practice has nothing to play", (t) => {
  const demo = open(t, "grid", { paused: "" });
  togglePlay(demo.state);
  assert.deepEqual([demo.state.playback.moving, demo.state.steps.position], [true, undefined]);
  demo.change({ step: "0" });
  assert.equal(playToEnd(t, demo).at(-1), demo.state.steps.count);
  demo.change({ practice: "" });
  assert.ok(!canPlay(demo.state));
});
