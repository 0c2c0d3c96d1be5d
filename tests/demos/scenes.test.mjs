// What happens to the user's settings when the scene changes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { samplesOf, widgetsIn } from "./support/claims.mjs";
import { applyPreset, CHOSEN_DEMOS, Demo, openDemo, reset } from "./support/demo.mjs";

function goTo(demo, scene) {
  applyPreset(demo.state, { scene });
  return demo.draw();
}

/** `compare` draws in the background, so only its settings are looked at. */
function lookOf(demo) {
  const { settings, link, state } = demo;
  const hasTree = state.playback.report.tree !== undefined;
  return { settings, link, ...(state.demo.name !== "compare" && { ...demo.screen, hasTree }) };
}

for (const definition of CHOSEN_DEMOS) {
  const { name } = definition;
  const scenes = Object.keys(definition.scenes);
  const widgets = new Map(scenes.flatMap((scene) => widgetsIn(definition, scene)));

  test(`${name}: a setting does nothing in a scene that hides its control, and is in no link`, () => {
    for (const scene of scenes) {
      const shown = new Map(widgetsIn(definition, scene));
      const demo = new Demo(name, { scene });
      const plain = lookOf(demo);
      for (const [setting, control] of widgets) {
        if (shown.has(setting)) continue;
        for (const text of [...samplesOf(control), "nonsense"]) {
          demo.change({ [setting]: text });
          assert.deepEqual(lookOf(demo), plain, `${setting}="${text}" in ${scene}`);
        }
      }
      demo.dispose();
    }
  });

  test(`${name}: what was clicked and dragged in a scene is still there after a visit to another`, () => {
    for (const [at, scene] of name === "compare" ? [] : scenes.entries()) {
      const demo = new Demo(name, { scene, paused: true });
      const { lens } = demo.state.camera;
      const [handle] = demo.state.playback.current.run.handles?.() ?? [];
      demo.drag(handle ? [lens.x(handle.x), lens.y(handle.y)] : [200, 100], [300, 200]);
      demo.click(260, 140);
      const { settings } = demo;
      goTo(demo, scenes[(at + 1) % scenes.length]);
      goTo(demo, scene);
      assert.deepEqual(demo.settings, settings, scene);
      demo.dispose();
    }
  });
}

test("a hidden setting acts again in a scene that shows it", (t) => {
  const demo = openDemo(t, "quadtree", { code: "js" });
  demo.change({ radius: 100 });
  goTo(demo, "stars");
  assert.deepEqual([demo.link, demo.notices], [{ scene: "stars" }, ""]);
  goTo(demo, "mixed");
  assert.deepEqual(demo.link, { radius: "100", code: "js" });
});

test("each scene keeps its own clicked points, a preset still sets what it names, and Reset forgets them", (t) => {
  const demo = openDemo(t, "quadtree");
  assert.equal(demo.click(100, 100).points, 121);
  assert.equal(goTo(demo, "six-points").points, 6);
  assert.equal(demo.click(200, 200).points, 7);
  assert.equal(demo.press("Empty space").points, 121);
  assert.equal(goTo(demo, "six-points").points, 7);
  goTo(demo, "mixed");
  assert.equal(demo.press("Worked example").points, 6);
  reset(demo.state, ["scene"]);
  assert.equal(goTo(demo, "mixed").points, 120);
});

test("answers do not come back to questions that may have changed meanwhile", (t) => {
  const demo = openDemo(t, "quadtree", { practice: true });
  const { right, wrong } = demo.change({ answers: "enter" });
  assert.equal(right + wrong, 1);
  goTo(demo, "heap");
  demo.change({ capacity: 1 });
  goTo(demo, "mixed");
  assert.deepEqual(demo.settings.answers, []);
});

test("a preset that promises motion moves, whatever had paused the demo", (t) => {
  for (const [name, label] of [
    ["aabb", "Play"],
    ["poisson", "Watch it grow"],
    ["lod", "Fly over"],
  ]) {
    for (const reason of ["user", "link", "system"]) {
      const demo = openDemo(t, name, reason === "link" ? { paused: true } : {});
      demo.state.rewrite({}, { language: "en", reducedMotion: reason === "system" });
      demo.press(label);
      assert.ok(demo.state.playback.moving, `${label}, paused by the ${reason}`);
      demo.togglePause();
      demo.press(label);
      assert.ok(demo.state.playback.moving, `${label}, a second time`);
    }
  }
});
