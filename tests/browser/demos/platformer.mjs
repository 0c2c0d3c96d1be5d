// Steering the aabb demo's platformer with real keys and fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "../support/index.mjs";

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };
const GROUND = 8 * 34 - 44;

/** How far the player runs in four frames' steps, as a speed: -1, 0 or 1. */
async function heading(demo) {
  const before = await demo.readout();
  await demo.frames(4);
  const after = await demo.readout();
  assert.ok(after.steps > before.steps);
  return Math.round((after.x - before.x) / (after.steps - before.steps) / 2.5);
}

test("keys steer, and a direction holds until both of its keys are up", async (t) => {
  const demo = await openDemo(t, "aabb", { scene: "platformer" });
  const { keyboard } = demo.page;
  await demo.canvas.focus();
  await keyboard.down("ArrowLeft");
  await keyboard.down("a");
  await keyboard.up("ArrowLeft");
  assert.equal(await heading(demo), -1);
  await keyboard.down("d");
  assert.equal(await heading(demo), 0);
  await keyboard.up("a");
  assert.equal(await heading(demo), 1);
  await keyboard.up("d");
  assert.equal(await heading(demo), 0);
  await keyboard.press("w");
  await demo.until(({ y }) => y < 200);

  await demo.control("action-0").focus();
  await keyboard.down("Enter");
  assert.equal(await heading(demo), -1);
  await keyboard.down("Tab");
  assert.equal(await heading(demo), 0, "a button that loses the focus is let go");
  for (const key of ["Tab", "Enter"]) await keyboard.up(key);
});

test("fingers steer, and one jumps while another runs", async (t) => {
  const demo = await openDemo(t, "aabb", { scene: "platformer" }, PHONE);
  const session = await demo.page.context().newCDPSession(demo.page);
  const finger = async (id, target) => {
    const { x, y, width, height } = await target.boundingBox();
    return { id, x: x + width / 2 + id, y: y + height / 2 };
  };
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [left, right, jump] = [0, 1, 2].map((at) => demo.control(`action-${at}`));
  await demo.readout();

  const thumb = await finger(0, left);
  await touch("touchStart", thumb);
  assert.equal(await heading(demo), -1);
  async function tap(target) {
    const other = await finger(1, target);
    await touch("touchStart", thumb, other);
    await touch("touchEnd", other);
  }
  await tap(left);
  assert.equal(await heading(demo), -1);
  for (const target of [jump, demo.canvas]) {
    await tap(target);
    await demo.frames(4);
    assert.ok((await demo.readout()).y < GROUND);
    const { x, hits } = await demo.until(({ onGround }) => onGround);
    assert.deepEqual([x, hits], [34, 2], "it lands still pressing against the wall");
  }
  await touch("touchEnd");
  await touch("touchStart", await finger(0, right));
  assert.equal(await heading(demo), 1);
  await touch("touchCancel");
  assert.equal(await heading(demo), 0);
});

test("after a click on one of its buttons the keys steer, and either of them starts a paused game", async (t) => {
  const demo = await openDemo(t, "aabb", { scene: "platformer" }, { reducedMotion: "reduce" });
  const { keyboard } = demo.page;
  assert.match(await demo.text(".sentence"), /reduced motion/);
  await demo.control("action-0").click();
  assert.equal(await heading(demo), 0);
  await keyboard.down("ArrowRight");
  assert.equal(await heading(demo), 1);
  await keyboard.up("ArrowRight");
  await demo.set({ paused: true });
  await keyboard.down("ArrowLeft");
  assert.equal(await heading(demo), -1);
  await keyboard.up("ArrowLeft");
});
