// Programs store a seed in place of its points, so a seed must give the released points to the last bit.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { PoissonSampler, place, poissonDisc } from "spacepart";

const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);

const REGION = { width: 120, height: 70, radius: 4 };
const islands = (x, y) => x % 40 < 25 && y % 35 < 20;
const widening = (x) => x / 10;

/** The options, then digests of: the points, every call of a callback, and the sampler's every step. */
const CASES = {
  "the defaults": [{}, "1d018648d38a 4f53cda18c2b 11d2c2a4e530"],
  "a seed": [{ seed: 42 }, "ec9b200a9c94 4f53cda18c2b 5d54a86c58d2"],
  "a negative, fractional seed": [{ seed: -0.37 }, "609ea6c0a49d 4f53cda18c2b 7856d721e40c"],
  "few tries": [{ seed: 2 ** 40, tries: 2 }, "7270245f2ca1 4f53cda18c2b b85af5f64d76"],
  "a thin region": [{ seed: 1, width: 500, height: 1.5 }, "1c47ee49aac4 4f53cda18c2b 78b0b663106c"],
  existing: [{ seed: 2, existing: [60, 35, 10, 10, -1, 30] }, "b1c682f82b29 4f53cda18c2b 1277d48b49c4"],
  accept: [{ seed: 3, accept: islands }, "7530de4b9e28 5bd3e07e651e 2e43ccf05821"],
  radiusAt: [{ seed: 4, radiusAt: widening }, "94760e6680ff c1f9478e07ed 16d5b7b4c7e3"],
  "far more room than the radius": [
    { seed: 6, radius: 0.5, radiusAt: (x) => (x < 3 ? 0.7 : 7) },
    "ace76b2945e6 42ed2b1cfd28 b83cb75bb8b0",
  ],
  "radiusAt round the edges": [
    { seed: 7, radius: 0.8, wrap: true, existing: [-130, 9], radiusAt: widening },
    "e0c7d5980fd0 a822527297d4 4c3c512235d8",
  ],
  "all together": [
    { seed: 5, tries: 12, existing: [50, 10], accept: islands, radiusAt: widening },
    "71e71116edf5 a0050bd6d173 8747507a9f7a",
  ],
};

for (const [name, [given, expected]] of Object.entries(CASES)) {
  test(`the released points, callbacks and steps: ${name}`, () => {
    const options = { ...REGION, ...given };
    const calls = [];
    const logged = { ...options };
    for (const key of ["accept", "radiusAt"]) {
      if (given[key]) logged[key] = (x, y) => calls.push([key, x, y]) && given[key](x, y);
    }
    const points = poissonDisc(logged);

    const sampler = new PoissonSampler(options);
    const steps = [];
    for (let step = sampler.step(); step; step = sampler.step()) {
      const { x, y, fate, from } = step;
      steps.push([x, y, fate, from?.x, from?.y, from?.radius], steps.length % 100 === 0 && [...sampler.active]);
    }
    assert.deepEqual(sampler.points, points);
    assert.equal([[...points], calls, steps].map(digest).join(" "), expected);
  });
}

test("place deals the released points", () => {
  const { trees, rocks } = place(poissonDisc(REGION), { trees: 40, rocks: 9 }, { seed: 7 });
  assert.equal(digest([[...trees], [...rocks]]), "0a36cbd7d0c9");
});
