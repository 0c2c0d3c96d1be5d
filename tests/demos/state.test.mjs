// The player's state: whose change is whose, frames, the aim, and what cannot travel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { roomLumps, wadOf } from "../support/wads.mjs";
import { applyPreset, openDemo, reset, togglePause } from "./support/demo.mjs";

test("Reset returns to the slide as written, and what the author sets later is part of that", (t) => {
  const demo = openDemo(t, "quadtree", { scene: "six-points", phase: "build", step: 0 });
  demo.change({ phase: "query", capacity: 3 });
  demo.next();
  demo.set({ capacity: 1 });
  demo.press("10,000 stars");
  reset(demo.state);
  assert.deepEqual(demo.state.attributes, { scene: "six-points", phase: "build", step: "0", capacity: "1" });
});

test("another scene keeps the settings that neither scene has its own value for", (t) => {
  const demo = openDemo(t, "grid", { paused: true });
  demo.change({ method: "brute", balls: 600, aim: "5,5" });
  applyPreset(demo.state, { scene: "heap" });
  assert.deepEqual(demo.link, { scene: "heap", method: "brute", balls: "600", paused: "" });
  applyPreset(demo.state, { scene: "big-balls" });
  assert.deepEqual(demo.link, { scene: "big-balls", method: "brute", paused: "" });
});

test("a pause writes the frame, playing drops it, and the attribute goes to any frame, earlier ones too", (t) => {
  const demo = openDemo(t, "grid");
  demo.frames(40);
  demo.togglePause();
  assert.deepEqual(demo.state.attributes, { paused: "", frame: "40" });
  const [at40, other] = [demo.screen, openDemo(t, "grid", { paused: true, frame: 100 })];
  assert.notEqual(other.picture, at40.picture);
  other.set({ frame: 40 });
  assert.deepEqual(other.screen, at40);
  demo.togglePause();
  assert.deepEqual(demo.state.attributes, {});
  demo.frames(60);
  demo.togglePause();
  other.set({ frame: 100 });
  assert.deepEqual(other.screen, demo.screen);
});

test("stepping holds the frame that was on screen, and a setting that starts the run again drops it", (t) => {
  const demo = openDemo(t, "grid");
  const { tests } = demo.frames(40);
  assert.equal(demo.next().tests, tests);
  assert.deepEqual(demo.link, { step: "0", frame: "40" });
  demo.change({ balls: 100 });
  assert.deepEqual(demo.link, { balls: "100", step: "0" });
});

test("a run too long to replay at once says so, comes in parts, and Play goes on from where it is", (t) => {
  const demo = openDemo(t, "grid", { paused: true });
  let now = 0;
  t.mock.method(performance, "now", () => (now += 10));
  demo.state.rewrite({ frame: "150" });
  assert.match(demo.notices, /^Replaying: frame 100 of 150/);
  assert.equal(demo.link.frame, "150");
  demo.draw();
  assert.equal(demo.notices, "");
  assert.match(demo.caveats, /took about 2 seconds/);

  demo.state.rewrite({ frame: "1e9" });
  assert.match(demo.notices, /frame=“1e9” became 216000.*frame 250 of 216,000/);
  togglePause(demo.state);
  assert.equal(demo.state.playback.current.timeline.moment.frame, 250);
});

test("inputs travel with a pause, and where they cannot, that is said", (t) => {
  const demo = openDemo(t, "aabb", { scene: "platformer" });
  const { stage } = demo.state.playback.current;
  demo.frames(5);
  stage.play("jump");
  assert.match(demo.caveats, /Pause the demo first/);
  demo.togglePause();
  assert.deepEqual([demo.link.inputs, demo.caveats], ["5:jump", ""]);
  for (let times = 0; times < 1000; times++) stage.play("jump");
  assert.deepEqual(demo.link, { scene: "platformer", paused: "" });
  assert.match(demo.caveats, /too long to replay/);
});

test("wrong inputs and controls are named, and inputs that a demo does not know do no harm", (t) => {
  for (const [attributes, message] of [
    [{ inputs: "9:jump 3:jump" }, /in order and separated by spaces/],
    [{ inputs: "jump" }, /such as 120:jump/],
    [{ controls: "balls size" }, /one of: all, none, picture; or any of these.*: scene, method, balls, cell-size/],
    [{ aim: "1" }, /a position x,y/],
    [{ inputs: "0:anything,1e99,-4", frame: 3, controls: "Balls, scene" }, /^$/],
  ]) {
    assert.match(openDemo(t, "grid", attributes).notices, message);
  }
});

test("the aim is in world units: a zoom leaves it, hovering still moves it, and stepping keeps it", (t) => {
  const demo = openDemo(t, "blockmap");
  const aimed = demo.hover(500, 100);
  demo.next();
  demo.state.aim.hover(undefined);
  demo.zoom(100, 300, 4);
  assert.deepEqual(demo.set({ step: 1e6 }), aimed);
  const copy = demo.copy();
  assert.equal(copy.link.pointer, undefined);
  assert.deepEqual(copy.set({ step: null }), aimed);
  assert.notDeepEqual(copy.hover(50, 50), aimed);
  copy.dispose();
});

test("a pinned pointer stays where it is in the world under a zoom", (t) => {
  const demo = openDemo(t, "lod", { pointer: "100,100" });
  assert.deepEqual(demo.zoom(600, 300, 4), openDemo(t, "lod", { pointer: "100,100" }).readout);
});

test("a moving demo's sentence stays up for three seconds, but answers the user at once", (t) => {
  const demo = openDemo(t, "grid");
  const { run, timeline } = demo.state.playback.current;
  const { draw } = run;
  run.draw = (pen) => ({ ...draw(pen), sentence: `frame ${timeline.frame}` });
  demo.state.redraw();
  const seen = [0, 179, 1, 10].map((frames) => demo.frames(frames) && demo.sentence);
  assert.deepEqual(seen, ["frame 0", "frame 0", "frame 180", "frame 180"]);
  demo.change({ "cell-size": 50 });
  assert.equal(demo.sentence, "frame 190");
});

test("an opened file is said to stay behind, and another window opens it too", async (t) => {
  const [desk, hall] = [openDemo(t, "blockmap"), openDemo(t, "blockmap")];
  await desk.open("rooms.wad", wadOf(roomLumps("E1M1")));
  desk.zoom(100, 100, 2);
  assert.match(desk.caveats, /“rooms.wad” stays on this computer/);
  hall.follow(desk);
  assert.deepEqual(hall.screen, desk.screen);
});

test("a link stays short enough for a web server, and says so when that leaves the run out", (t) => {
  const demo = openDemo(t, "aabb", { scene: "platformer", paused: true });
  const { stage } = demo.state.playback.current;
  let longest = 0;
  for (let presses = 0; presses < 1000; presses++) {
    stage.play("right", presses % 2);
    const { length } = new URLSearchParams(demo.link).toString().replace(/%../g, ",");
    longest = Math.max(longest, length);
    assert.equal(demo.caveats === "", "inputs" in demo.link);
  }
  assert.ok(longest > 6900 && longest < 7010, `${longest} characters`);
  assert.equal(demo.state.attributes.inputs.split(" ").length, 1000);
});

test("under reduced motion a game says why it is paused, and a click starts it", (t) => {
  const [game, other] = [openDemo(t, "aabb", { scene: "platformer" }), openDemo(t, "bullets", { bullets: 500 })];
  for (const demo of [game, other]) demo.state.rewrite({}, { language: "en", reducedMotion: true });
  game.draw();
  assert.match(game.sentence, /reduced motion/);
  for (const demo of [game, other]) demo.click(300, 100);
  assert.deepEqual([game.state.playback.moving, other.state.playback.moving], [true, false]);
  game.togglePause();
  for (const demo of [game, other]) assert.doesNotMatch(demo.sentence, /reduced motion/);
});

test("where a click adds no point it moves no query either, but a drag does", (t) => {
  for (const by of ["mouse", "finger"]) {
    const demo = openDemo(t, "quadtree", { scene: "six-points", step: 2, controls: "radius" });
    const { screen } = demo;
    demo.click(150, 250, by);
    assert.deepEqual(demo.screen, screen);
    demo.drag([315, 60], [150, 250]);
    assert.notEqual(demo.picture, screen.picture);
  }
});

test("a query's circle is dragged from anywhere inside it, without a jump", (t) => {
  const onCanvas = ({ state: { camera } }, x, y) => [camera.lens.x(x), camera.lens.y(y)];
  const cells = openDemo(t, "cells", { scene: "query", point: "120,80", radius: 60 });
  cells.drag(onCanvas(cells, 70, 90), onCanvas(cells, 20, 70));
  assert.deepEqual(cells.settings.point, { x: 70, y: 60 });
  const own = openDemo(t, "quadtree", { scene: "own", items: "1,1", query: "8,8,5", world: "0,0,16,16" });
  own.drag(onCanvas(own, 10, 10), onCanvas(own, 7, 11));
  assert.deepEqual(own.example.query, [5, 9, 5]);
  own.click(...onCanvas(own, 7, 11));
  assert.deepEqual(own.example.points.at(-1), [7, 11]);
});
