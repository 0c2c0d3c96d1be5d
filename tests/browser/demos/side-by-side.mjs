import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "../support/index.mjs";

test("side by side plots the curve on logarithmic axes, and hides it for a guess", async (t) => {
  const demo = await openDemo(t, "side-by-side", { scene: "clustered" });
  const { curve } = await demo.readout();
  const lines = await demo.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("polyline[stroke-width]")].map((line) => [
      line.nextSibling.nextSibling.textContent,
      [...line.points].map(({ y }) => y),
    ]),
  );
  const heights = Object.fromEntries(lines);
  // Brute force's tests are N, so its line gives the scale.
  const [at50, at100] = heights["Brute force"];
  for (const [at, name] of ["Grid", "Quadtree", "BVH", "Brute force"].entries()) {
    const drawn = heights[name].map((y) => (50 * 2 ** ((y - at50) / (at100 - at50))).toFixed(2));
    assert.deepEqual(
      drawn,
      curve.map((row) => row[at + 1].toFixed(2)),
    );
  }
  await demo.set({ guess: true });
  assert.equal(await demo.element.locator(".aside").isVisible(), false);
});
