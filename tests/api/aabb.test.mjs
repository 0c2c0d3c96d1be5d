import assert from "node:assert/strict";
import { test } from "node:test";
import { aabb, BruteForce } from "spacepart";
import {
  assertNear,
  assertSameSize,
  box,
  corners,
  holds,
  noise,
  overlap,
  rect,
  shifted,
  steppedEntry,
  whole,
  wholeBox,
} from "./box-oracle.mjs";

test("the three forms of a box convert both ways", () => {
  assert.deepEqual(aabb.fromRect(1, 2, 10, 20), box(1, 2, 11, 22));
  assert.deepEqual(aabb.fromCenter(6, 12, 5, 10), box(1, 2, 11, 22));
  assert.deepEqual(aabb.toRect(box(1, 2, 11, 22)), { x: 1, y: 2, width: 10, height: 20 });
  assert.deepEqual(aabb.toCenter(box(1, 2, 11, 22)), { x: 6, y: 12, halfWidth: 5, halfHeight: 10 });
  assert.deepEqual(aabb.normalize(box(9, 2, 3, 8)), box(3, 2, 9, 8));
  assert.deepEqual(aabb.normalize(box(9, 8, 3, 2)), box(3, 2, 9, 8));
});

test("a rotated box is the box round its turned corners", () => {
  assert.deepEqual(aabb.rotated(box(0.1, 0.2, 0.7, 3.3), 0), box(0.1, 0.2, 0.7, 3.3));
  holds(wholeBox, whole(700), (a, hundredths) => {
    const [cos, sin] = [Math.cos(hundredths / 100), Math.sin(hundredths / 100)];
    const [cx, cy] = [(a.minX + a.maxX) / 2, (a.minY + a.maxY) / 2];
    const offsets = [a.minX, a.maxX].flatMap((x) => [a.minY, a.maxY].map((y) => [x - cx, y - cy]));
    const xs = offsets.map(([x, y]) => cx + x * cos - y * sin);
    const ys = offsets.map(([x, y]) => cy + x * sin + y * cos);
    const expected = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    for (const [i, value] of corners(aabb.rotated(a, hundredths / 100)).entries()) assertNear(value, expected[i]);
  });
});

test("boxes that only touch do not overlap, and need no separating", () => {
  assert.equal(aabb.overlaps(box(0, 0, 1, 1), box(1, 0, 2, 1)), false);
  holds(wholeBox, wholeBox, (a, b) => {
    assert.equal(aabb.overlaps(a, b), overlap(a, b));
    assert.equal(aabb.separate(a, b) !== null, overlap(a, b));
  });
});

test("a box that spans the floor's edge leaves by its depth, not by the intersection's length", () => {
  const floor = box(0, 0, 100, 20);
  const expected = { a: box(40, -10, 42, 0), b: floor, normalX: 0, normalY: -1, depth: 5 };
  assert.deepEqual(aabb.separate(box(40, -5, 42, 5), floor), expected);
});

test("separate takes the shortest way out, and y on a tie", () => {
  const ways = [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ];
  holds(wholeBox, wholeBox, (a, b) => {
    if (!overlap(a, b)) return;
    const depthOf = ([x, y], depth = 1) =>
      overlap(shifted(a, x * depth, y * depth), b) ? depthOf([x, y], depth + 1) : depth;
    for (const [axis, allowed] of [
      ["least", ways],
      ["y", ways.slice(0, 2)],
      ["x", ways.slice(2)],
    ]) {
      const depth = Math.min(...allowed.map((way) => depthOf(way)));
      const [normalX, normalY] = allowed.find((way) => depthOf(way) === depth);
      const moved = (one, part) => shifted(one, normalX * depth * part, normalY * depth * part);
      for (const share of [1, 0.25, 0]) {
        const expected = { a: moved(a, share), b: moved(b, share - 1), normalX, normalY, depth };
        assert.deepEqual(aabb.separate(a, b, { axis, share }), expected);
      }
    }
  });
});

test("separated boxes never still overlap, however their numbers round", () => {
  const random = noise(1);
  for (let i = 0; i < 20000; i++) {
    const offset = [0, -0.5, 7.7, 1e9][i % 4];
    const [a, b] = [0, 1].map(() => rect(offset + random(), offset + random(), 1 + random(), 1 + random()));
    const parted = aabb.separate(a, b, { share: [1, 0.5, random()][i % 3] });
    assert.equal(overlap(parted.a, parted.b), false);
    assertSameSize(parted.a, a, (Math.abs(offset) + 4) * 1e-15);
    assertSameSize(parted.b, b, (Math.abs(offset) + 4) * 1e-15);
  }
});

test("a box in the corner of two fixed walls leaves both", () => {
  const fixed = [box(-9, -9, 0, 9), box(-9, -9, 9, 0)];
  assert.deepEqual(aabb.settle([box(-0.2, -0.3, 0.8, 0.7)], { fixed }), { boxes: [box(0, 0, 1, 1)], settled: true });
});

test("a box sunk into a tiled floor is lifted, not pushed along by a seam", () => {
  const fixed = [box(1, 1, 2, 2), box(0, 1, 1, 2)];
  assert.deepEqual(aabb.settle([box(0.125, 0.5, 1.125, 1.5)], { fixed }).boxes, [box(0.125, 0, 1.125, 1)]);
});

test("two free boxes settle by half each", () => {
  assert.deepEqual(aabb.settle([box(0, 0, 4, 9), box(2, 0, 6, 9)]).boxes, [box(-1, 0, 3, 9), box(3, 0, 7, 9)]);
});

test("a chain settles in its order, free or against a wall on either side", () => {
  const chain = Array.from({ length: 200 }, (_, i) => rect(0.7 * i, 0, 1, 1));
  for (const fixed of [[], [box(-1, -99, 0.1, 99)], [box(140, -99, 141, 99)]]) {
    const { boxes, settled } = aabb.settle(chain, { fixed });
    assert.equal(settled, true);
    for (let i = 1; i < boxes.length; i++) assert.ok(boxes[i - 1].maxX <= boxes[i].minX);
    for (const one of boxes) assertSameSize(one, chain[0]);
    for (const wall of fixed) assert.ok(wall.minX < 0 ? boxes[0].minX >= 0.1 : boxes.at(-1).maxX <= 140);
  }
});

test("settled says exactly whether an overlap is left", () => {
  const random = noise(2);
  const scatter = (count) =>
    Array.from({ length: count }, () => rect(8 * random(), 8 * random(), 1 + random(), 1 + random()));
  const outcomes = new Set();
  for (let i = 0; i < 400; i++) {
    const [start, fixed] = [scatter(i % 14), scatter(i % 3)];
    const { boxes, settled } = aabb.settle(start, { fixed, iterations: [0, 1, 3, 64, 64][i % 5] });
    const clear = boxes.every((a, at) => [...boxes.slice(at + 1), ...fixed].every((b) => !overlap(a, b)));
    assert.equal(settled, clear);
    for (const [at, one] of boxes.entries()) assertSameSize(one, start[at]);
    outcomes.add(settled);
  }
  assert.equal(outcomes.size, 2);
});

const scatterIn = (side, count, size = () => 1) => {
  const random = noise(count);
  return Array.from({ length: count }, () => rect(side * random(), side * random(), size(random), size(random)));
};
const BIN = [box(-9, -1e4, 0, 1e4), box(19, -1e4, 28, 1e4), box(-9, 19, 28, 28)];
const CROWDS = {
  "a heap": [scatterIn(18, 700)],
  "a heap of all shapes": [scatterIn(12, 600, (random) => 0.01 + 4 * random())],
  "a pile on one spot": [scatterIn(0, 400)],
  "a pile that only rounding tells apart": [scatterIn(1e-15, 400).map((one) => shifted(one, 0.3, 0.7))],
  "a heap in a bin no wider than itself": [scatterIn(18, 700), BIN],
};

/** Whether b started beyond a on one axis only, and is now in line with it on the wrong side. */
const passedThrough = (a, b, startA, startB) =>
  ["XY", "YX"].some(([along, across]) => {
    const inLine = (p, q) => p[`min${across}`] < q[`max${across}`] && q[`min${across}`] < p[`max${across}`];
    const before = (p, q) => p[`max${along}`] <= q[`min${along}`];
    return before(startA, startB) && inLine(startA, startB) && inLine(a, b) && !before(a, b);
  });

for (const [name, [crowd, fixed = []]] of Object.entries(CROWDS)) {
  test(`${name} settles in its order, and leaves a box that it does not reach`, () => {
    const start = [...crowd, rect(90, 99, 1, 1)];
    const { boxes, settled } = aabb.settle(start, { fixed });
    assert.equal(settled, true);
    assert.deepEqual(boxes.at(-1), start.at(-1));
    const [was, now] = [start, boxes].map((moving) => [...moving, ...fixed]);
    for (const [i, a] of boxes.entries()) {
      assertSameSize(a, was[i]);
      assert.ok(now.every((b, j) => i === j || !(overlap(a, b) || passedThrough(a, b, was[i], was[j]))));
    }
  });
}

test("no box of a heap is pushed out through a bin's corner, however thin its walls", () => {
  for (const count of [20, 21, 22, 23, 100, 500, 501]) {
    const side = Math.round(0.7 * Math.sqrt(count));
    const [min, max] = [-0.25, side + 0.25];
    const fixed = [box(min, side, max, max), box(min, -1e4, 0, side), box(side, -1e4, max, side)];
    const { boxes, settled } = aabb.settle(scatterIn(side - 1, count), { fixed });
    assert.ok(boxes.every((one) => one.minX >= 0 && one.maxX <= side && one.maxY <= side));
    assert.ok(settled || count < 500);
  }
});

test("a pile of 200 million pairs settles in one pass, about its spot", () => {
  const { boxes, settled } = aabb.settle(Array(20_001).fill(box(0, 0, 1, 1)), { iterations: 1 });
  assert.equal(settled, true);
  assert.ok(boxes.every((one, i) => one.minX === 0 && one.minY === i - 10_000));
});

test("a heap with no room to spread is returned as it was", () => {
  const heap = scatterIn(18, 1500);
  assert.deepEqual(aabb.settle(heap, { fixed: [...BIN, box(-9, -9, 28, 0)] }), { boxes: heap, settled: false });
});

test("a box with no room between two walls is reported as not settled", () => {
  const fixed = [box(-99, -99, 0, 99), box(1, -99, 99, 99)];
  assert.equal(aabb.settle([box(-0.5, 0, 1.5, 1)], { fixed }).settled, false);
});

test("sweep finds the time that small steps find, and the face that is touched then", () => {
  holds(wholeBox, whole(16), whole(16), wholeBox, (a, dx, dy, wall) => {
    const hit = aabb.sweep(a, dx, dy, wall);
    assert.equal(hit?.t ?? null, steppedEntry(a, dx, dy, wall));
    if (!hit || overlap(a, wall)) return;
    const at = shifted(a, dx * hit.t, dy * hit.t);
    const gaps = {
      "-1,0": wall.minX - at.maxX,
      "1,0": at.minX - wall.maxX,
      "0,-1": wall.minY - at.maxY,
      "0,1": at.minY - wall.maxY,
    };
    assertNear(gaps[[hit.normalX, hit.normalY]], 0);
    assert.ok(hit.normalX * dx + hit.normalY * dy < 0);
  });
});

test("corners that meet and part are no hit, and a start in overlap is t 0 with no normal", () => {
  assert.equal(aabb.sweep(box(0, 5, 2, 7), -1, -1, box(2, 0, 6, 5)), null);
  assert.deepEqual(aabb.sweep(box(4, 0, 5, 1), -0.1, 0, box(0, 0, 10, 10)), { t: 0, normalX: 0, normalY: 0 });
});

test("the lecture's two slab examples", () => {
  const hit = { hit: true, enter: 0.4, exit: 0.6, slabX: [0.4, 0.6], slabY: [0.2, 0.8] };
  assert.deepEqual(aabb.raycast(box(4, 1, 6, 4), 0, 0, 10, 5), hit);
  const miss = { hit: false, enter: 0.7, exit: 0.6, slabX: [0.4, 0.6], slabY: [0.7, 1] };
  assert.deepEqual(aabb.raycast(box(4, 3.5, 6, 5), 0, 0, 10, 5), miss);
});

test("a parallel ray is in a slab always or never, and only a step of 0 is parallel", () => {
  const along = { hit: true, enter: 0.3, exit: 0.5, slabX: [0.3, 0.5], slabY: [-Infinity, Infinity] };
  assert.deepEqual(aabb.raycast(box(3, 1, 5, 2), 0, 1, 10, 1), along);
  assert.deepEqual(aabb.raycast(box(3, 0, 5, 2), 0, 0, 10, -0), along);
  assert.deepEqual(aabb.raycast(box(3, 1, 5, 2), 0, 0, 10, 0).slabY, [Infinity, -Infinity]);
  assert.equal(aabb.raycast(box(3, 1e-21, 9, 2), 0, 0, 10, 1e-20).hit, true);
  assert.equal(aabb.raycast(box(0, 0, 6, 6), 2, 2, 2, 2).enter, 0);
  assert.equal(aabb.raycast(box(0, 0, 6, 6), 9, 9, 9, 9).hit, false);
});

test("raycast agrees with an index, and hits when it enters no later than it leaves", () => {
  const index = new BruteForce();
  holds(wholeBox, whole(12), whole(12), whole(12), whole(12), (a, ...ray) => {
    const { hit, enter, exit } = aabb.raycast(a, ...ray);
    assert.equal(hit, enter <= exit);
    assert.equal(hit ? enter : undefined, index.loadBoxes(corners(a)).raycast(...ray)?.t);
  });
});

test("bad input is refused by name", () => {
  const unit = box(0, 0, 1, 1);
  assert.throws(() => aabb.fromRect(0, 0, -1, 1), /RangeError: width .* -1/);
  assert.throws(() => aabb.fromRect("0", 0, 1, 1), /TypeError: x .* "0"/);
  assert.throws(() => aabb.fromCenter(1e100, 0, 1e100, 1), /RangeError: .*1e100/);
  assert.throws(() => aabb.overlaps(unit, box(9, 9, 2, 2)), /RangeError: b\.minX .*aabb\.normalize/);
  assert.throws(() => aabb.overlaps({ x: 0, y: 0 }, unit), /TypeError: a must be a box/);
  assert.throws(() => aabb.rotated(unit, NaN), /RangeError: radians/);
  assert.throws(() => aabb.separate(unit, unit, { axis: "z" }), /RangeError: axis/);
  assert.throws(() => aabb.separate(unit, unit, { share: 2 }), /RangeError: share/);
  assert.throws(() => aabb.settle([unit], { fixed: [unit, box(0, NaN, 1, 1)] }), /RangeError: fixed\[1\]\.minY/);
  assert.throws(() => aabb.settle(unit), /TypeError: boxes must be an array/);
  assert.throws(() => aabb.sweep(unit, Infinity, 0, unit), /RangeError: dx/);
});
