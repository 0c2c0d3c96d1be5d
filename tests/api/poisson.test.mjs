import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import { PoissonSampler, place, poissonDisc } from "spacepart";
import { deepProxy } from "./box-oracle.mjs";

const listed = (xy) => Array.from({ length: xy.length / 2 }, (_, i) => [xy[2 * i], xy[2 * i + 1]]);

/** The distance from a spot to the nearest of the points, leaving out the spot itself if it is one of them. */
function gapTo(points, spot, [width, height] = [Infinity, Infinity]) {
  const round = (a, b, size) => {
    const gap = Math.abs((a % size) - b) % size;
    return Math.min(gap, size - gap);
  };
  let least = Infinity;
  for (const point of points) {
    if (point !== spot)
      least = Math.min(least, round(point[0], spot[0], width) ** 2 + round(point[1], spot[1], height) ** 2);
  }
  return Math.sqrt(least);
}

/** Checks all that poissonDisc promises, by brute force, and returns the points. */
function checkedPoints(options) {
  const { width, height, radius, existing = [], accept = () => true, radiusAt = () => radius } = options;
  const roomAt = (spot) => Math.max(radius, radiusAt(...spot));
  const points = listed(poissonDisc(options));
  const all = [...points, ...listed(existing)];
  const period = options.wrap ? [width, height] : undefined;
  for (const point of points) {
    const [x, y] = point;
    assert.ok(x >= 0 && x < width && y >= 0 && y < height && accept(x, y), `${point} is out of place`);
    assert.ok(gapTo(all, point, period) >= roomAt(point), `${point} is crowded`);
  }
  const inTile = (spot) => spot.map((value, axis) => ((value % period[axis]) + period[axis]) % period[axis]);
  const fixed = listed(existing).map((spot) => (period ? inTile(spot) : spot));
  for (const spot of fixed) assert.ok(gapTo(points, spot, period) >= roomAt(spot), `the existing ${spot} is crowded`);
  const widest = Math.max(radius, ...[...points, ...fixed].map(roomAt));
  for (let i = 0; i < 41 * 21; i++) {
    const spot = [(width * (i % 41)) / 40.001, (height * Math.floor(i / 41)) / 20.001];
    if (accept(...spot) && !(gapTo(all, spot, period) <= 2 * widest)) assert.fail(`${spot} is bare`);
  }
  return points;
}

test("720 × 340 at radius 10 holds about 1,565 points", () => {
  for (const seed of [1, 2]) {
    const { length } = checkedPoints({ width: 720, height: 340, radius: 10, seed });
    assert.ok(Math.abs(length - 1565) < 40, `${length}`);
  }
});

test("the count does not depend on the scale", () => {
  const counts = [0.01, 1, 1e-90, 1e90].map(
    (radius) => poissonDisc({ width: 50 * radius, height: 50 * radius, radius }).length / 2,
  );
  assert.ok(Math.min(...counts) > 1500 && Math.max(...counts) - Math.min(...counts) < 50, `${counts}`);
});

test("a thin or small region is never empty or bare", () => {
  for (let seed = 0; seed < 100; seed++) {
    for (const [width, height, radius] of [
      [400, 0.2, 2],
      [0.2, 40, 2],
      [14, 14, 10],
      [1e-9, 1e-9, 1e9],
    ]) {
      assert.ok(checkedPoints({ width, height, radius, seed }).length > 0);
    }
  }
});

test("even one try leaves no spot bare", () => {
  for (let seed = 0; seed < 10; seed++) checkedPoints({ width: 60, height: 30, radius: 2, tries: 1, seed });
});

test("existing points are kept clear of: on the edge, outside, or heaped up", () => {
  const existing = [40, 20, -1, -1, 20, 43, 1e50, 0, 10, 10, 10, 10, 10.5, 10, 11, 11.5];
  for (let seed = 0; seed < 40; seed++) checkedPoints({ width: 40, height: 40, radius: 4, seed, existing });
});

test("a mask is obeyed, and its cut-off parts are filled", () => {
  const islands = (x, y) => Math.hypot((x % 50) - 25, y - 25) < 6;
  const stripes = (x) => x % 20 < 0.6;
  for (let seed = 0; seed < 10; seed++) {
    for (const accept of [islands, stripes]) checkedPoints({ width: 200, height: 50, radius: 2, seed, accept });
  }
  assert.equal(poissonDisc({ width: 20, height: 20, radius: 2, accept: () => false }).length, 0);
});

test("with a varying radius, two points are as far apart as the greater of theirs", () => {
  const region = { width: 120, height: 60, radius: 2, existing: [100, 30] };
  for (let seed = 0; seed < 5; seed++) {
    checkedPoints({ ...region, seed, radiusAt: (x) => x / 10 });
    const points = checkedPoints({ ...region, seed, radiusAt: (x) => (x < 60 ? 2 : 8) });
    const left = points.filter(([x]) => x < 60).length;
    assert.ok(left > 450 && points.length - left > 20 && points.length - left < 50, `${left} of ${points.length}`);
  }
});

test("an existing point keeps the room that radiusAt gives it, wherever it stands", () => {
  const region = { width: 30, height: 20, radius: 1, radiusAt: (x) => (x < 5 ? 10 : 1) };
  for (let seed = 0; seed < 3; seed++) {
    for (const extra of [
      { existing: [4, 10] },
      { existing: [-2, 3, 20, 20, 4, 22] },
      { existing: [4, 10], accept: (x) => x >= 5 },
      { existing: [4, 1], wrap: true },
      { existing: [61, -41], wrap: true },
    ]) {
      const options = { ...region, seed, ...extra };
      const points = checkedPoints(options);
      const sampler = new PoissonSampler(options);
      assert.deepEqual(sampler.step().from, { x: 15, y: 10, radius: 1 });
      while (sampler.step());
      assert.deepEqual(listed(sampler.points), points);
    }
  }
});

test("radiusAt need not be defined at an existing point outside the region, but must be at one inside", () => {
  const map = Array.from({ length: 9 }, () => Array(9).fill(1));
  const region = { width: 9, height: 9, radius: 1, existing: [-0.5, 4, 4, 9] };
  const radiusAt = (x, y) => map[Math.floor(y)][Math.floor(x)];
  assert.deepEqual(poissonDisc({ ...region, radiusAt }), poissonDisc(region));
  const answers = [Number.NaN, 5];
  const sampler = new PoissonSampler({ ...region, existing: [1, 1], radiusAt: () => answers.shift() ?? 1 });
  assert.throws(() => sampler.step(), /RangeError: The result of radiusAt/);
  while (sampler.step());
  assert.ok(gapTo(listed(sampler.points), [1, 1]) >= 5);
});

test("with wrap, all of that holds round the edges too, in a region of any size", () => {
  const extras = [
    {},
    { tries: 1 },
    { existing: [0, 0, -1, 17, 203, -304, 1e50, 9] },
    { accept: (x, y) => x < 6 || y > 20 },
    { radiusAt: (x, y) => (x + y) / 4, existing: [99, 1] },
  ];
  for (let seed = 0; seed < 4; seed++) {
    for (const [width, height] of [
      [100, 100],
      [41.3, 23.9],
      [60, 7],
      [3, 60],
      [9, 9],
      [1e-9, 2],
    ]) {
      for (const extra of extras) {
        const { length } = checkedPoints({ width, height, radius: 5, seed, wrap: true, ...extra });
        assert.ok(length > 0 || extra.existing);
      }
    }
  }
});

test("a wrapped region is as dense at its edges as inside, and its sampler agrees", () => {
  const options = { width: 400, height: 20, radius: 2, wrap: true };
  const points = listed(poissonDisc(options));
  const onSeam = points.filter(([, y]) => y < 0.5 || y >= 19.5).length;
  assert.ok(Math.abs(onSeam / (points.length / 20) - 1) < 0.25, `${onSeam} of ${points.length}`);
  const sampler = new PoissonSampler(options);
  for (let step = sampler.step(); step; step = sampler.step()) assert.notEqual(step.fate, "outside");
  assert.deepEqual(listed(sampler.points), points);
});

test("a sampler works behind a proxy, even one that uses the library, and prints itself", () => {
  const options = { width: 12, height: 9, radius: 5, existing: [1, 1] };
  const busy = () => poissonDisc({ width: 3, height: 3, radius: 1 });
  const use = (sampler) => [sampler.step(), sampler.step(), sampler.step(), sampler.points, sampler.active];
  const sampler = deepProxy(new PoissonSampler(deepProxy(options, busy)), busy);
  assert.deepEqual(use(sampler), use(new PoissonSampler(options)));
  assert.match(inspect(sampler), /^PoissonSampler {\s+points: Float64Array\(\d+\).*cellSize: 3.53/s);
  sampler.dispose();
  assert.match(inspect(sampler), /disposed: true/);
});

test("a seed fixes the points, and each seed has its own", () => {
  const first = (seed) => poissonDisc({ width: 30, height: 30, radius: 3, seed }).join();
  assert.equal(first(7), first(7));
  assert.equal(first(-0), first(undefined));
  assert.equal(new Set([0, 1, -1, 0.25, 0.5, 2 ** 32, 2 ** 32 + 1].map(first)).size, 7);
});

test("a seed gives the points that it gives in the native build", () => {
  const source = readFileSync(new URL("../c/placement_test.c", import.meta.url), "utf8");
  const known = (name) => Number(source.match(new RegExp(`#define ${name} (\\d+)`))[1]);
  const checksum = (xy) => new Uint32Array(xy.buffer).reduce((sum, word) => (Math.imul(sum, 31) + word) >>> 0, 0);
  const region = { width: 720, height: 340, radius: 10, seed: 42 };
  const points = poissonDisc(region);
  assert.equal(checksum(points), known("PLAIN_CHECKSUM"));
  assert.equal(checksum(place(points, { all: 100 }, { seed: 42 }).all), known("PLACED_CHECKSUM"));
  const varied = poissonDisc({ ...region, existing: [100, 100], accept: (_, y) => y < 300, radiusAt: (x) => x / 32 });
  assert.equal(checksum(varied), known("VARIED_CHECKSUM"));
  assert.equal(checksum(poissonDisc({ ...region, existing: [100, 100], wrap: true })), known("WRAPPED_CHECKSUM"));
});

test("the sampler tells each candidate's true fate, and ends with the same points", () => {
  const region = { width: 60, height: 40, radius: 4, seed: 3 };
  for (const options of [region, { ...region, accept: (x) => x < 20 || x > 40 }]) {
    const sampler = new PoissonSampler(options);
    assert.deepEqual([...sampler.active, ...sampler.points], [30, 20]);
    assert.ok(Math.abs(sampler.cellSize * Math.SQRT2 - 4) < 0.01);
    const placed = [];
    const seen = new Set();
    for (let step = sampler.step(); step; step = sampler.step()) {
      const { x, y, fate, from } = step;
      const gap = gapTo(placed, [x, y]);
      assert.equal(fate === "outside", x < 0 || x >= 60 || y < 0 || y >= 40);
      if (fate === "too-close") assert.ok(gap < 4 * 1.001);
      if (fate === "masked" || fate === "placed")
        assert.deepEqual([gap >= 4, options.accept?.(x) ?? true], [true, fate === "placed"]);
      if (from) assert.ok(Math.abs(Math.hypot(x - from.x, y - from.y) - 6) <= 2 + 1e-9 && from.radius === 4);
      if (fate === "placed") placed.push([x, y]);
      seen.add(fate).add(from ? "growth" : "restart");
    }
    assert.equal(seen.size, options.accept ? 6 : 5);
    assert.deepEqual(listed(sampler.points), placed);
    assert.deepEqual(sampler.points, poissonDisc(options));
    assert.deepEqual([sampler.step(), sampler.active.length], [null, 0]);
  }
});

test("a callback may use the library or throw, and nothing is lost", () => {
  const region = { width: 30, height: 30, radius: 3 };
  const expected = poissonDisc(region);
  assert.deepEqual(poissonDisc({ ...region, accept: () => poissonDisc({ ...region, radius: 1 }).length }), expected);
  const faults = [() => assert.fail("mine"), () => sampler.step(), () => sampler.dispose()];
  const sampler = new PoissonSampler({ ...region, accept: () => faults.shift()?.() ?? true });
  for (const message of [/mine/, /cannot step/, /cannot step or dispose/]) assert.throws(() => sampler.step(), message);
  while (sampler.step());
  assert.deepEqual(sampler.points, expected);
  sampler.dispose();
  sampler.dispose();
  assert.throws(() => sampler.step(), /disposed/);
});

test("impossible and bad input is refused by name", () => {
  for (const make of [poissonDisc, (options) => new PoissonSampler(options).step()]) {
    const sample = (options) => () => make({ width: 1000, height: 1000, radius: 100, ...options });
    for (const radius of [0, -1, NaN]) assert.throws(sample({ radius }), /RangeError: radius/);
    for (const huge of [{ radius: 1e-6 }, { radius: 1e-100, width: 1e100 }, { width: 1e10, height: 1e-9 }]) {
      assert.throws(sample(huge), /RangeError: .*20 million/);
    }
    assert.throws(sample({ width: 0 }), /RangeError: width/);
    assert.throws(sample({ wrap: 1 }), /TypeError: wrap/);
    assert.throws(sample({ wrap: true, width: 1e100, radius: 1e99 }), /RangeError: width/);
    assert.throws(sample({ seed: "7" }), /TypeError: seed/);
    for (const tries of [0, 10_001, 2 ** 31 - 1, Infinity]) {
      assert.throws(sample({ tries }), /RangeError: tries must be a whole number from 1 to 10000,/);
    }
    sample({ tries: 10_000 })();
    assert.throws(sample({ minDistance: 3 }), /RangeError: .*no option "minDistance"/);
    assert.throws(sample({ existing: [1, 2, 3] }), /RangeError: existing/);
    assert.throws(sample({ existing: [1, 2, 3, NaN] }), /RangeError: In existing, the y of item 1/);
    assert.throws(sample({ radiusAt: () => NaN }), /RangeError: The result of radiusAt/);
    assert.throws(sample({ radiusAt: () => "4" }), /TypeError: The result of radiusAt/);
  }
});

test("place deals each kind its count, no point twice, and leaves the input alone", () => {
  const points = poissonDisc({ width: 50, height: 50, radius: 4 });
  const before = points.slice();
  const counts = { tree: 40, rock: points.length / 2 - 40, deer: 0 };
  const dealt = place(points, counts, { seed: 1 });
  assert.deepEqual(
    Object.entries(dealt).map(([kind, xy]) => [kind, xy.length / 2]),
    Object.entries(counts),
  );
  assert.deepEqual([...listed(dealt.tree), ...listed(dealt.rock)].sort(), listed(points).sort());
  assert.deepEqual(points, before);
  assert.deepEqual(place([...points], counts, { seed: 1 }), dealt);
  assert.deepEqual(Object.keys(place(points, JSON.parse('{"__proto__": 1}'))), ["__proto__"]);
});

test("place gives every point the same chance", () => {
  const wins = [0, 0, 0, 0];
  for (let seed = 0; seed < 4000; seed++) wins[place([0, 0, 1, 0, 2, 0, 3, 0], { a: 1, b: 1 }, { seed }).b[0]]++;
  assert.ok(
    wins.every((count) => Math.abs(count - 1000) < 100),
    `${wins}`,
  );
});

test("place refuses what does not fit, and bad counts", () => {
  assert.throws(() => place([0, 0, 5, 5], { tree: 2, rock: 1 }), /RangeError: 3 objects do not fit on 2 points/);
  assert.throws(() => place([0, 0], { tree: 0.5 }), /RangeError: The count of "tree"/);
  assert.throws(() => place([0, 0], new Map([["tree", 1]])), /TypeError: counts/);
  assert.throws(() => place([[0, 0]], { tree: 1 }), /TypeError: points/);
});
