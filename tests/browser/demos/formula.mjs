import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "../support/index.mjs";

test("the working grows by a line a step, and a typed prediction leads to the count", async (t) => {
  const demo = await openDemo(t, "formula", { step: 1 });
  const field = demo.control("prediction");
  assert.match(await demo.text(".working"), /k = N·s²\/A\s*300 × 40² \/ 244,800\s*≈ 1\.96/);
  assert.doesNotMatch(await demo.text(".working"), /9k/);
  assert.equal(await field.isVisible(), false);

  await demo.set({ step: 6 });
  assert.match(await demo.text(".working"), /9kN\/2\s*9 × 1\.96 × 300 \/ 2\s*≈ \?$/);
  await field.fill("a lot");
  await field.press("Enter");
  assert.match(await demo.text(".asking [role=alert]"), /^Type a whole number/);
  assert.deepEqual([await field.inputValue(), (await demo.readout()).tests], ["a lot", null]);

  await field.fill("2,500");
  await field.press("Enter");
  const written = (element) => ["prediction", "step"].map((name) => element.readout && element.getAttribute(name));
  assert.deepEqual(await demo.evaluate(written), ["2500", "4"]);
  assert.match(await demo.text(".working"), /≈ 2,647$/);
  assert.equal(await field.isVisible(), false);

  await demo.set({ balls: 600 });
  assert.equal((await demo.readout()).tests, null);
  await field.fill("9000");
  await demo.press("Measure");
  assert.equal((await demo.readout()).prediction, 9000);
});
