// Kinds of input that have broken similar libraries, each in every class.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BruteForce } from "spacepart";
import { CLASSES, LOADERS, pairList, range, SETTERS, sorted } from "./support/indexes.mjs";
import { KINDS, scattered, seeded } from "./support/scenes.mjs";

const EVERYWHERE = [-Infinity, -Infinity, Infinity, Infinity];
/** Each kind of shape, shrunk to a point. */
const AS_POINT = {
  point: (x, y) => [x, y],
  box: (x, y) => [x, y, x, y],
  circle: (x, y) => [x, y, 0],
  segment: (x, y) => [x, y, x, y],
};

const depthOf = (index) => index.nodes().reduce((deepest, node) => Math.max(deepest, node.depth), 0);
const answersAt = (index, x, y) => [
  pairList(index.pairs()),
  sorted(index.searchBox(x, y, x + 9, 2 * Math.abs(y))),
  sorted(index.searchCircle(x, y, Math.abs(y) / 2)),
  index.nearest(x, y, { k: 3 }),
  index.raycastAll(x, -y, x + 1, 2 * y),
];

function giant(make) {
  for (const far of [1e5, 1e15, 1e100]) {
    const giants = [
      ["box", -far, -far, far, 0],
      ["segment", -far, 0, far, 0],
      ["segment", far, far / 8, -far, -far / 8],
      ["circle", 0, 0, far],
    ];
    for (const [kind, ...numbers] of giants) {
      const index = make({ cellSize: 1 });
      index[SETTERS[kind]](0, ...numbers);
      index.setBox(1, 2, -1, 3, 1);
      const inFewSteps = (answer) => (index.stats.nodesEntered < 10_000 ? answer : "too many steps");
      assert.deepEqual(inFewSteps([...index.pairs()]), [0, 1]);
      assert.deepEqual(inFewSteps(sorted(index.searchBox(-far, -far, far, far))), [0, 1]);
      assert.deepEqual(inFewSteps(sorted(index.searchCircle(0, 0, far))), [0, 1]);
      assert.deepEqual(inFewSteps(sorted(index.nearest(far, far, { k: 2 }))), [0, 1]);
      assert.deepEqual(inFewSteps(sorted(index.raycastAll(-far, 0, far, 0).map((hit) => hit.id))), [0, 1]);
      assert.ok(index.nodes().length <= 64 * 64);
    }
  }
}

function runaway(make) {
  for (const [sign, byLoading] of [
    [1, false],
    [-1, true],
  ]) {
    const boxes = range(10).flatMap((i) => [i, sign * 3, i + 1, sign * 3 + 1]);
    const index = make().loadBoxes(boxes);
    for (let frame = 0, y = sign * 3; frame < 200; frame++) {
      y *= 2;
      boxes.splice(16, 4, 4, y, 5, y + 1);
      if (byLoading) index.loadBoxes(boxes);
      else index.setBox(4, 4, y, 5, y + 1);
      const reference = new BruteForce().loadBoxes(boxes);
      for (const at of [y, 3]) assert.deepEqual(answersAt(index, 4, at), answersAt(reference, 4, at));
    }
  }
}

function duplicates(make) {
  const index = make().loadPoints(range(20_000).flatMap(() => [3, 8]));
  assert.deepEqual(sorted(index.searchCircle(3, 8, 0)), range(20_000));
  assert.deepEqual(index.nearest(0, 0, { k: 3 }), [0, 1, 2]);
  assert.equal(index.raycast(0, 8, 9, 8).id, 0);
  assert.ok(depthOf(index) <= 21);
  const { unit } = seeded(1);
  index.loadPoints(Float64Array.from({ length: 200_000 }, (_, i) => (i & 2 ? 1 : 2 + 60 * unit())));
  assert.equal(new Set(index.searchBox(1, 1, 1, 1)).size, 50_000);
  assert.ok(depthOf(index) <= 24);
  index.dispose();
}

function ordered(make) {
  const index = make();
  index.setPoint(0, 0, 7);
  index.nodes();
  for (let i = 1; i < 50_000; i++) index.setPoint(i, i % 25_000, 7);
  assert.deepEqual(sorted(index.searchBox(10, 7, 12, 7)), [10, 11, 12, 25_010, 25_011, 25_012]);
  assert.ok(depthOf(index) <= 23);
  index.dispose();
}

function emptied(make) {
  for (const order of [range(60), range(60).reverse(), range(60).map((i) => (7 * i) % 60)]) {
    const index = make().loadBoxes(scattered("box", 60));
    order.forEach((id, deleted) => {
      assert.equal(index.searchBox(...EVERYWHERE).length, 60 - deleted);
      assert.deepEqual([index.delete(id), index.delete(id)], [true, false]);
    });
    assert.deepEqual(answersAt(index, 9, 9), [[], [], [], [], []]);
    index.setPoint(41, 9, 9);
    assert.deepEqual(answersAt(index, 9, 9), [[], [41], [41], [41], []]);
  }
}

function tiny(make) {
  const cleared = make().loadPoints([1, 1]);
  cleared.clear();
  for (const index of [make(), make().loadCircles([]), cleared]) {
    assert.deepEqual(answersAt(index, 1, 1), [[], [], [], [], []]);
    assert.deepEqual([index.size, index.countPairs(), index.raycast(0, 0, 9, 9)], [0, 0, null]);
    assert.deepEqual(
      index.nodes().flatMap((node) => node.ids),
      [],
    );
    index.setPoint(2 ** 31 - 1, 5, 5);
    assert.deepEqual([index.pairsWith(make()).length, make().pairsWith(index).length], [0, 0]);
    for (const k of [1, 2, 2 ** 32, Infinity]) assert.deepEqual(index.nearest(-900, 0, { k }), [2 ** 31 - 1]);
    assert.deepEqual(index.nearest(5, 5, { k: 0 }), []);
  }
}

function splitLines(make) {
  const index = make();
  const onLines = [
    [4, 32, 20, 32],
    [32, 32, 32, 32],
    [32, 4, 32, 20],
    [0, 0, 0, 0],
    [64, 64, 64, 64],
    [16, 48, 32, 64],
  ];
  const others = scattered("point", 50);
  index.loadBoxes(onLines.flat());
  for (const added of range(50)) {
    onLines.forEach(([minX, minY, maxX, maxY], id) => {
      const searches = [
        index.searchBox(0, 0, 64, 64),
        index.searchBox(minX - 9, minY - 9, minX, minY),
        index.searchBox(maxX, maxY, maxX + 9, maxY + 9),
        index.searchCircle(minX, minY - 2, 2),
      ];
      for (const found of searches) assert.equal(found.filter((other) => other === id).length, 1);
    });
    index.setPoint(100 + added, others[2 * added], others[2 * added + 1]);
  }
}

function radius(make) {
  for (const kind of KINDS) {
    const index = make()[LOADERS[kind]]([...AS_POINT[kind](6, 6), ...AS_POINT[kind](9, 10)]);
    for (const [reach, ids] of [
      [0, [0]],
      [5 - 2 ** -50, [0]],
      [5, [0, 1]],
      [Infinity, [0, 1]],
    ]) {
      assert.deepEqual(sorted(index.searchCircle(6, 6, reach)), ids);
      assert.deepEqual(index.nearest(6, 6, { k: 9, maxDistance: reach }), ids);
    }
  }
}

function negativeCells(make) {
  for (const kind of KINDS) {
    const items = [
      [-1, -1],
      [1, 1],
      [-11, -1],
    ].flatMap(([x, y]) => AS_POINT[kind](x, y));
    assert.deepEqual(sorted(make({ cellSize: 10 })[LOADERS[kind]](items).searchCircle(-4, -1, 8)), [0, 1, 2]);
  }
}

function farAway(make) {
  for (const far of [5e8, -5e8, 1e13]) {
    const index = make().loadBoxes(range(100).flatMap((i) => [far + i, 0, far + i + 0.25, 1]));
    const x = far + 40.1;
    assert.deepEqual(
      [index.searchBox(x, 0.5, x, 0.5), index.searchCircle(x, 0.5, 0.5), index.nearest(x, 9)],
      [[40], [40], [40]],
    );
    assert.deepEqual([index.searchBox(x + 0.2, 0, x + 0.8, 1), index.countPairs()], [[], 0]);
    assert.equal(index.raycast(x - 0.5, 0.5, x + 50, 0.6).id, 40);
  }
}

function rayOnEdge(make) {
  const index = make().loadBoxes([3, 1, 5, 2]);
  for (const y of [1, 2])
    assert.deepEqual(index.raycast(0, y, 10, y), { id: 0, t: 0.3, x: 3, y, normalX: -1, normalY: 0 });
  for (const x of [3, 5]) assert.equal(index.raycast(x, 5, x, -5).t, 0.3);
  for (const [from, to] of [
    [0, -0],
    [-0, 0],
    [-0, -0],
  ]) {
    assert.equal(make().loadBoxes([3, 0, 5, 2]).raycast(0, from, 10, to).t, 0.3);
    assert.equal(make().loadBoxes([-2, 3, 0, 5]).raycast(from, 0, to, 10).t, 0.3);
  }
  const floor = make().loadBoxes([3, 0, 5, 2]);
  assert.equal(floor.raycast(0, -1e-300, 10, -1e-300), null);
  assert.equal(floor.raycast(0, -1e-300, 8, 1e-300).t, 0.5, "a tiny step is not a parallel one");
}

function rayInside(make) {
  for (const [kind, ...numbers] of [
    ["box", 0, 0, 6, 6],
    ["circle", 3, 3, 3],
    ["segment", 0, 0, 6, 6],
    ["point", 2, 2],
  ]) {
    const index = make()[LOADERS[kind]](numbers);
    for (const end of [
      [2, 2],
      [3, 3],
      [-50, 2],
      [1e100, -1e100],
    ]) {
      assert.deepEqual(index.raycast(2, 2, ...end), { id: 0, t: 0, x: 2, y: 2, normalX: 0, normalY: 0 });
    }
    assert.equal(index.raycast(9, 9, 9, 9), null);
  }
}

const KINDS_OF_INPUT = {
  "giant items, searches and rays take few steps": giant,
  "a box that runs away is found in every frame": runaway,
  "duplicates are all found, in a shallow structure": duplicates,
  "items that arrive in order make no deep tree": ordered,
  "an emptied index works": emptied,
  "an index of no items, or of one, is ordinary": tiny,
  "items on split lines and borders are found once": splitLines,
  "a radius includes its end": radius,
  "cells go on below zero": negativeCells,
  "small items far from the origin stay distinct": farAway,
  "a ray along an edge hits": rayOnEdge,
  "a ray that starts in a shape hits it at t 0, even with no length": rayInside,
};

for (const [title, check] of Object.entries(KINDS_OF_INPUT)) {
  describe(title, () => {
    for (const [name, make] of CLASSES) test(name, () => check(make));
  });
}
