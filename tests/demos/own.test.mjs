// The scene "own": what is typed, what a seed makes, what is dragged, and what is wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { circleSearch, count, distance, partOf } from "../support/plain-geometry.mjs";
import { askAnother, Demo, fieldText, openDemo, typeIn } from "./support/demo.mjs";
import { distanceToBox, entryInto, padded } from "./support/drawing.mjs";
import { treeOf } from "./support/point-search.mjs";

const NAMES = ["cells", "hash", "quadtree", "bvh"];
const openOwn = (t, name, attributes) => openDemo(t, name, { scene: "own", ...attributes });
const givenOf = ({ state }) => state.playback.report.given;
const onCanvas = ({ state: { camera } }, x, y) => [camera.lens.x(x), camera.lens.y(y)];

/** What the readout must hold, from the example's numbers alone. */
const EXPECTED = {
  cells: ({ points, query, size }) => circleSearch(points, query, size),
  hash({ points, query, size }) {
    const { bruteForceTests: entries, ...search } = circleSearch(points, query, size);
    return {
      ...search,
      entries,
      lists: new Set(points.map((at) => at.map((one) => Math.floor(one / size) + 0).join())).size,
    };
  },
  quadtree({ points, query: [x, y, radius], world }) {
    const nodes = treeOf(points, world.slice(2), 2, world.slice(0, 2));
    const reaches = ({ min: [minX, minY], max: [maxX, maxY] }) =>
      distanceToBox({ x, y }, { minX, minY, maxX, maxY }) <= radius;
    const entered = nodes.filter(reaches);
    return {
      nodesEntered: entered.length,
      nodesPruned: count(nodes, (node) => !reaches(node) && (node.parent < 0 || reaches(nodes[node.parent]))),
      pointsExamined: entered.flatMap(({ ids }) => ids).length,
      found: count(points, (point) => distance(point, [x, y]) <= radius),
    };
  },
  bvh({ boxes, query }) {
    const times = boxes.map((box) => entryInto(box, query));
    return { bruteForceTests: boxes.length, hit: Math.min(...times) <= 1 ? times.indexOf(Math.min(...times)) : null };
  },
};

function assertCounts(demo) {
  const expected = EXPECTED[demo.state.demo.name](demo.example);
  assert.deepEqual(partOf(demo.readout, expected), expected, JSON.stringify(demo.link));
}

/** Goes through the steps, their rows and their questions. */
function assertAllWritten(demo) {
  const { lesson } = demo.state.study;
  const steps = new Set([0, 1, lesson.steps >> 1, lesson.steps]);
  const texts = [...steps].flatMap((step) => [demo.set({ step }) && demo.sentence, ...demo.labels, ...givenOf(demo)]);
  for (let step = 0; step <= lesson.steps; step++) texts.push(...lesson.workingOf(step).rows.flat());
  for (const question of lesson.questions()) texts.push(question.text, question.working());
  assert.doesNotMatch(texts.join(" "), /undefined|NaN|Infinity|∞|\[object/, JSON.stringify(demo.link));
}

// Small multiples of a power of two make many exact ties: points on borders, boxes with no width, rays along an edge.
const small = fc.integer({ min: -3, max: 9 });
const typedExample = fc.record({
  items: fc.array(fc.tuple(small, small, fc.nat(3), fc.nat(3)), { minLength: 1, maxLength: 40 }),
  query: fc.tuple(small, small, fc.nat(6), small),
  size: fc.constantFrom(0.5, 1, 2.5, 4, 64),
  unit: fc.constantFrom(1, 1, 0.25, 1024),
  shift: fc.constantFrom(0, 0, -4096),
  lang: fc.constantFrom("en", "tr"),
});

for (const name of NAMES) {
  test(`${name}: a typed example has the counts that its numbers give`, () => {
    const property = fc.property(typedExample, ({ items, query, size, unit, shift, lang }) => {
      const places = (...numbers) => numbers.map((one) => (one + shift) * unit);
      const write = ([x, y, width, height]) =>
        (name === "bvh" ? places(x, y, x + width, y + height) : places(x, y)).join();
      const demo = new Demo(name, {
        scene: "own",
        lang,
        table: true,
        items: items.map(write).join(" "),
        query: (name === "bvh" ? places(...query) : [...places(query[0], query[1]), query[2] * unit]).join(),
        ...(/cells|hash/.test(name) && { "cell-size": size * unit }),
      });
      assert.equal(demo.notices, "");
      assertCounts(demo);
      assert.deepEqual(demo.copy().screen, demo.screen);
      assertAllWritten(demo);
      if (name !== "cells") assertAllWritten(demo.set({ phase: "build" }) && demo);
      demo.dispose();
    });
    fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 25) });
  });
}

/** The gaps that decide something, in world units. */
function gapsIn(name, { points, boxes, query, size, world }) {
  if (name === "bvh") {
    const meets = (box, by) => entryInto(padded(box, by), query) <= 1;
    return boxes.map((box) => (meets(box, 0.2) === meets(box, -0.2) ? 1 : 0));
  }
  const [x, y, radius] = query;
  const fromCircle = points.map((point) => distance(point, query) - radius);
  if (size) {
    const divided = [...points.flat(), x - radius, x + radius, y - radius, y + radius];
    return [...fromCircle, ...divided.map((one) => one % size)];
  }
  return treeOf(points, world.slice(2), 2).flatMap(({ min: [minX, minY], max: [maxX, maxY], ids }) => [
    ...fromCircle,
    distanceToBox({ x, y }, { minX, minY, maxX, maxY }) - radius,
    ...ids.flatMap((id) => [points[id][0] - minX, points[id][1] - minY]),
  ]);
}

for (const name of NAMES) {
  test(`${name}: each seed gives other small whole numbers, a query that finds something, and no close call`, (t) => {
    const [demo, seen] = [openOwn(t, name), new Set()];
    const seeds = Number(process.env.RUNS ?? 25);
    for (let seed = 1; seed <= seeds; seed++) {
      const { found, hit } = demo.set({ seed });
      const { example } = demo;
      const numbers = [...example.points.flat(), ...example.query];
      assertCounts(demo);
      assert.ok(
        numbers.every((one) => Number.isInteger(one) && Math.abs(one) < 40) && (found > 0 || hit >= 0) && hit !== null,
      );
      assert.ok(Math.min(...gapsIn(name, example).map(Math.abs)) >= 0.3, `seed ${seed}`);
      seen.add(numbers.join());
    }
    assert.equal(seen.size, seeds);
  });

  test(`${name}: a seed fills in the query for the author's items, and items for the author's query`, (t) => {
    const items = name === "bvh" ? "110,100,120,115 140,90,150,120 170,100,180,110" : "110,100 150,130 170,95 118,104";
    const query = name === "bvh" ? "1000,500,1100,540" : "1000,500,30";
    for (const [given, text] of Object.entries({ items, query })) {
      const demo = openOwn(t, name, { [given]: text });
      assertCounts(demo);
      assert.equal(demo.notices, "");
      assert.ok(demo.readout.found > 0 || Number.isInteger(demo.readout.hit), given);
    }
  });
}

test("the manual's example is searched, and lists its numbers in full", (t) => {
  const attributes = { world: "0,0,16,16", capacity: 2, items: "1,1 3,2 2,5 12,3 13,13", query: "12,4,2" };
  const demo = openOwn(t, "quadtree", attributes);
  assert.deepEqual(demo.readout, { points: 5, nodesEntered: 2, nodesPruned: 3, pointsExamined: 1, found: 1 });
  demo.set({ items: "<b>:0.125,1 (3, 2) a: −0,5", query: "1,1,0.875", step: 1e6, capacity: 3 });
  assert.deepEqual(givenOf(demo).slice(0, 4), [
    "<b> (0.125, 1)",
    "b (3, 2)",
    "a (0, 5)",
    "circle at (1, 1), radius 0.875",
  ]);
  assert.equal(demo.readout.found, 1);
});

test("a bad entry is named and left out, and the others stay", (t) => {
  const many = Array.from({ length: 5000 }, (_, at) => `${at},1`).join(" ");
  for (const [name, items, kept, message] of [
    ["hash", "1,1 3;2 2,5", 2, /entry 2, “3;2”.* A point is x,y/],
    ["cells", "1,1 1,5,2,5", 1, /entry 2, “1,5,2,5”/],
    ["quadtree", "a:1,1 b:2,x", 1, /entry 2, “b:2,x”/],
    ["quadtree", "a:1,1 a:2,2", 1, /entry 2, “a:2,2”.* named “a”/],
    ["quadtree", "1,1 2,1e10", 1, /entry 2.*1e9/],
    ["quadtree", "1,1 averyverylongname:2,2", 1, /entry 2.* at most 12/],
    ["quadtree", many, 40, /entry 41, “40,1”.* at most 40 items\.$/],
    ["bvh", "1,1,2,2 4,4", 1, /entry 2, “4,4”.* A box is/],
    ["bvh", "5,5,2,2 1,1,2,2", 1, /entry 1, “5,5,2,2”.* a max is below its min/],
  ]) {
    const demo = openOwn(t, name, { items });
    assert.match(demo.notices, message);
    assert.deepEqual([demo.example.names.length, fieldText(demo.state, "items")], [kept, items]);
  }
});

test("so is a bad query, world or cell size, an item outside the world, and an attribute of another scene", (t) => {
  for (const [name, attributes, message] of [
    ["quadtree", { query: "1,1,-2" }, /query=“1,1,-2”.*x,y,radius/],
    ["bvh", { query: "1,1,2" }, /query=“1,1,2”.*x0,y0,x1,y1/],
    ["cells", { world: "0,0,8,0" }, /world=“0,0,8,0”/],
    ["hash", { "cell-size": 0 }, /cell-size=“0”/],
    ["quadtree", { world: "0,0,8,8", items: "1,1 far:9,2" }, /world=“0,0,8,8” does not contain far \(9, 2\)/],
    ["quadtree", { radius: 20 }, /radius was ignored.* “own”/],
    ["bvh", { scene: "scattered", items: "1,1,2,2" }, /items was ignored.* It is for: own\./],
  ]) {
    assert.match(openOwn(t, name, attributes).notices, message);
  }
});

test("cells of any size are searched as the library does it, and the working stays true", (t) => {
  const tenths = openOwn(t, "hash", { items: "0.3,0.25", "cell-size": 0.1, phase: "build", step: 1 });
  assert.match(
    tenths.sentence.replace(/\s/g, " "),
    /floor\(0.3 \/ 0.1\) = floor\(2.9999999999999996\) = 2, and its row is floor\(0.25 \/ 0.1\) = 2\./,
  );
  for (const name of ["cells", "hash"]) {
    const demo = openOwn(t, name, { items: "1,1 900,5", query: "0,0,500", "cell-size": 0.001 });
    assert.deepEqual(partOf(demo.readout, { cellsVisited: 0, tests: 0, found: 0 }), {
      cellsVisited: 0,
      tests: 2,
      found: 1,
    });
    assert.match(demo.sentence, /quicker to test every point/);
    assertAllWritten(demo);
    assert.match(demo.set({ practice: true }) && demo.notices, /no steps to practise/);
  }
});

test("a drag snaps, moves nothing else, and is in the link", (t) => {
  const demo = openOwn(t, "quadtree");
  const before = demo.example;
  demo.drag(onCanvas(demo, ...before.points[2]), onCanvas(demo, 7.2, 0.7));
  assert.deepEqual([demo.example.points, demo.example.query], [before.points.with(2, [7, 1]), before.query]);
  demo.change({ items: "1,1", query: "8,8,2" });
  demo.drag(onCanvas(demo, 8, 10), onCanvas(demo, 8, 11.6));
  demo.drag(onCanvas(demo, 8, 8), onCanvas(demo, 30, 4.9));
  demo.click(...onCanvas(demo, 2.8, 13.1));
  assert.deepEqual(demo.link, { scene: "own", items: "a:1,1 b:3,13", query: "16,5,3.5", world: "0,0,16,16" });

  const boxes = openOwn(t, "bvh", { items: "1,1,3,2", query: "0,6,9,6", world: "0,0,10,8" });
  boxes.drag(onCanvas(boxes, 1.5, 1.5), onCanvas(boxes, 4.6, 3.4));
  boxes.drag(onCanvas(boxes, 6, 4), onCanvas(boxes, 2, 7.1));
  boxes.drag(onCanvas(boxes, 9, 6), onCanvas(boxes, 9.8, 2.2));
  assert.deepEqual([boxes.link.items, boxes.link.query, boxes.readout.hit], ["a:4,3,5,7", "0,6,10,2", 0]);
});

test("an example can be emptied and placed point by point, up to the limit", (t) => {
  const demo = openOwn(t, "cells", { table: true });
  demo.press("Clear");
  assert.deepEqual([demo.readout.tests, demo.notices, demo.copy().sentence], [0, "", demo.sentence]);
  for (let at = 0; at < 41; at++) demo.click(...onCanvas(demo, at % 30, 1 + Math.floor(at / 30)));
  assert.deepEqual([demo.readout.bruteForceTests, demo.notices], [40, "An example has at most 40 items."]);
  assert.deepEqual([demo.press("Remove last item").bruteForceTests, demo.notices], [39, ""]);
  assert.deepEqual([demo.press("New numbers"), demo.link.seed], [openOwn(t, "cells", { seed: 2 }).readout, "2"]);
});

test("typing in one field keeps the others, the world follows, and another scene loses nothing", (t) => {
  const demo = openOwn(t, "cells");
  const { query, size } = demo.example;
  typeIn(demo.state, "items", "100,1  200,2");
  demo.draw();
  assert.deepEqual([demo.example.query, demo.example.size, demo.notices], [query, size, ""]);
  demo.press("The six-cell query");
  assert.deepEqual([demo.notices, demo.link.items], ["", undefined]);
  demo.change({ scene: "own" });
  assert.equal(fieldText(demo.state, "items"), "100,1  200,2");
});

test("after a worked example, a new question is the next seed's", (t) => {
  for (const [name, scene, phase] of [
    ["quadtree", "six-points"],
    ["bvh", "six-boxes"],
    ["hash", "dictionary", { phase: "build" }],
    ["hash", "dictionary", { phase: "query" }],
    ["cells", "query"],
  ]) {
    const demo = openDemo(t, name, { scene, ...phase, practice: true });
    askAnother(demo.state);
    demo.draw();
    assert.deepEqual(demo.screen, openOwn(t, name, { seed: 2, ...phase, practice: true }).screen);
  }
});

test("a BVH's step can be checked from the screen, among scattered boxes too", (t) => {
  const demo = openDemo(t, "bvh", { aim: "670,150", table: true });
  for (let step = 1; step <= demo.state.steps.count; step++) {
    demo.set({ step });
    const [minX, minY, maxX, maxY, ...ray] = givenOf(demo)
      .join()
      .match(/[\d.]+/g)
      .map(Number);
    const misses = entryInto({ minX, minY, maxX, maxY }, ray) > 1;
    assert.equal(/^The ray misses/.test(demo.sentence), misses, demo.sentence);
  }
});

test("a drag, a click and Remove last item keep what was mistyped, and Clear empties the field", (t) => {
  const demo = openOwn(t, "quadtree", { query: "8,8,2", world: "0,0,16,16" });
  const field = () => fieldText(demo.state, "items");
  typeIn(demo.state, "items", "1,1 ship:3;4 5,2 9,");
  demo.draw();
  demo.drag(onCanvas(demo, 5, 2), onCanvas(demo, 12, 3));
  assert.equal(field(), "a:1,1 ship:3;4 b:12,3 9,");
  demo.click(...onCanvas(demo, 2, 14));
  assert.equal(field(), "a:1,1 ship:3;4 b:12,3 c:2,14 9,");
  for (const _ of [1, 2]) demo.press("Remove last item");
  assert.equal(field(), "a:1,1 ship:3;4 9,");
  assert.match(demo.notices, /ship:3;4/);
  demo.press("Clear");
  assert.deepEqual([field(), demo.notices], ["", ""]);
});

test("a drag keeps a mistake in any other field too", (t) => {
  for (const name of ["query", "world", "cell-size"]) {
    const demo = openOwn(t, "cells", { items: "1,1 12,12", query: "6,6,1", world: "0,0,16,16" });
    typeIn(demo.state, name, "4;5");
    demo.draw();
    demo.drag(onCanvas(demo, 12, 12), onCanvas(demo, 11, 3));
    assert.deepEqual([fieldText(demo.state, name), demo.example.points[1]], ["4;5", [11, 3]], name);
  }
});
