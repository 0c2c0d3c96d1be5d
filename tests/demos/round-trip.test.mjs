// Whatever a user does to any demo, a link, another window and another language show the same, and Reset undoes it.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { samplesOf, widgetsIn } from "./support/claims.mjs";
import { CHOSEN_DEMOS, Demo, reset } from "./support/demo.mjs";

const pick = (all, number) => all[number % all.length];
const onCanvas = (a, b) => [a % 720, b % 340];

/** Each takes the demo and three whole numbers. */
const DEEDS = {
  control(demo, a, b) {
    const [name, control] = pick(widgetsIn(demo.state.demo, demo.state.config.sceneName), a) ?? [];
    // The largest scenes are slow to draw, and no different in kind.
    const samples = control ? samplesOf(control).filter((text) => !(Number(text) > 2000)) : [];
    if (name) demo.change({ [name]: pick(samples, b) });
  },
  preset(demo, a) {
    const light = demo.state.demo.presets.filter(({ values = {} }) => !Object.values(values).some((one) => one > 5000));
    demo.press(pick(light, a).label.en);
  },
  action(demo, a, b) {
    const action = pick(demo.state.playback.current.run.actions ?? [], a);
    action?.run();
    demo.frames(b % 20);
    action?.release?.();
    demo.draw();
  },
  grab(demo, a, b, c) {
    const { lens } = demo.state.camera;
    const handle = pick(demo.state.playback.current.run.handles?.() ?? [], c);
    demo.drag(handle ? [lens.x(handle.x), lens.y(handle.y)] : onCanvas(c, a), onCanvas(a, b));
  },
  hover: (demo, a, b) => demo.hover(...onCanvas(a, b)),
  click: (demo, a, b) => demo.click(...onCanvas(a, b)),
  zoom: (demo, a, b) => demo.zoom(...onCanvas(a, b), 2),
  run: (demo, a) => demo.frames(1 + (a % 25)),
  step: (demo) => demo.next(),
  pause: (demo) => demo.togglePause(),
};

const whole = fc.noBias(fc.nat(9999));
const deeds = fc.array(fc.tuple(fc.constantFrom(...Object.keys(DEEDS), "run"), whole, whole, whole), {
  minLength: 5,
  maxLength: 9,
});

/** `compare` measures in the background, and has its own tests. */
for (const { name, scenes } of CHOSEN_DEMOS.filter((demo) => demo.name !== "compare")) {
  for (const scene of Object.keys(scenes)) {
    test(`${name}, ${scene}`, () => {
      const property = fc.property(deeds, (history) => {
        const [demo, hall] = [new Demo(name, { scene }), new Demo(name, { scene })];
        const first = demo.screen;
        for (const [deed, ...numbers] of history) {
          DEEDS[deed](demo, ...numbers);
          demo.frames(2);
        }
        if (!demo.state.playback.paused) demo.togglePause();
        const { screen } = demo;

        const copy = demo.copy();
        assert.deepEqual(copy.screen, screen, `a link with ${JSON.stringify(demo.link)}`);
        hall.follow(demo);
        assert.deepEqual(hall.screen, screen, "another window");
        assert.deepEqual(demo.set({ lang: "tr" }), screen.readout, "another language");

        demo.set({ lang: null });
        demo.state.aim.hover(undefined);
        reset(demo.state);
        demo.draw();
        assert.deepEqual(demo.screen, first, "Reset");
        for (const one of [demo, hall, copy]) one.dispose();
      });
      fc.assert(property, {
        seed: Number(process.env.SEED ?? 1),
        numRuns: Number(process.env.RUNS ?? 5),
        endOnFailure: !process.env.RUNS,
      });
    });
  }
}
