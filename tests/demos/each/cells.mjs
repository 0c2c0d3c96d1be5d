import assert from "node:assert/strict";
import { test } from "node:test";
import { circleSearch, distance, partOf, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";
import { visitClaim } from "../support/point-search.mjs";

const { scatteredPoints, treesOf, seededRandom } = await importSource(
  "demos/cells/query.ts",
  "demos/cells/chunks.ts",
  "player/random.ts",
);
const points = records(scatteredPoints(seededRandom(1)), 2);
const openCells = (t, attributes = {}) => openDemo(t, "cells", { paused: true, ...attributes });

test("the lecture's points get their cells, beside what rounding and truncating give", (t) => {
  const demo = openCells(t);
  for (const [preset, cell, rounded, truncated, sentence] of [
    ["(130, 75)", [2, 1], [3, 2], [2, 1], /Rounding to the nearest/],
    ["(26, 24)", [0, 0], [1, 0], [0, 0], /Rounding to the nearest/],
    ["(49.9, 50)", [0, 1], [1, 1], [0, 1], /\(0\.998, 1\)/],
    ["(−10, 20)", [-1, 0], [0, 0], [0, 0], /Both are wrong/],
    ["(199, 399)", [3, 7], [4, 8], [3, 7], /Rounding to the nearest/],
  ]) {
    assert.deepEqual(demo.press(preset), { cell, rounded, truncated });
    assert.match(demo.sentence, sentence);
  }
  assert.deepEqual(demo.set({ point: "-40,-40" }), { cell: [-1, -1], rounded: [-1, -1], truncated: [0, 0] });
  assert.match(demo.sentence, /Truncating gives \(0, 0\)/);
});

test("the point is dragged across zero, and the view holds still even at its edge", (t) => {
  const demo = openCells(t);
  assert.deepEqual(demo.drag([316, 134], [365, 70]).cell, [0, -1]);
  const rulers = () => demo.labels.filter((label) => /^−?\d+$/.test(label));
  const before = rulers();
  assert.deepEqual(demo.drag([365, 70], [720, 340]).cell, [4, 2]);
  assert.deepEqual(rulers(), before);
});

test("a point on a far page has the same picture however it got there", (t) => {
  const demo = openCells(t, { point: "199,399" });
  demo.click(100, 200);
  assert.deepEqual(demo.copy().screen, demo.screen);
});

test("nothing of the answer is painted while the audience guesses", (t) => {
  assert.equal(openCells(t, { guess: true }).picture, openCells(t, { step: 0 }).picture);
  // Before the first step of a query, its square is already drawn.
  const [guessing, practising, starting] = [{ guess: true }, { practice: true }, { step: 0 }].map((more) =>
    openCells(t, { scene: "query", ...more }),
  );
  assert.ok(guessing.picture === practising.picture && guessing.picture !== starting.picture);
  assert.deepEqual(guessing.colors.sort(), starting.colors.sort());
  // Only the bold numbers of the point's column and row are in ink.
  for (const [scene, color] of [
    ["floor", "ink"],
    ["chunks", "amber"],
  ]) {
    const demo = openCells(t, { scene, guess: true });
    assert.ok(!demo.colors.includes(color), scene);
    demo.next();
    assert.ok(demo.colors.includes(color), scene);
  }
});

test("the steps end with the answer, and the presets leave other settings alone", (t) => {
  const demo = openCells(t, { step: 1e6, "cell-size": 100 });
  assert.match(demo.sentence, /the point is in cell \(−1, 0\)\.$/);
  assert.deepEqual(demo.press("(130, 75)").cell, [1, 0]);
  const { cellsVisited, found } = demo.press("The six-cell query");
  assert.equal(cellsVisited, 6);
  demo.change({ step: 1e6 });
  assert.match(demo.sentence, new RegExp(`visits 6 cells.* finds ${found}\\.$`));
});

test("the worked query looks in six cells, and tests just the points there", (t) => {
  const demo = openCells(t, { scene: "query" });
  assert.deepEqual(demo.readout, { ...circleSearch(points, [120, 80, 30], 50), cellsVisited: 6 });
  assert.match(demo.sentence, /columns 1 to 3 and rows 1 to 2/);
  const acrossZero = demo.set({ point: "-12,7", radius: 55, "cell-size": 40 });
  assert.deepEqual(acrossZero, circleSearch(points, [-12, 7, 55], 40));
});

test("only the chunks round the player are loaded, however far out", (t) => {
  const demo = openCells(t, { scene: "chunks", distance: 2 });
  for (const [x, y, cell] of [
    [-40, 24, [-3, 1]],
    [1e6 + 3, -1e6 - 3, [62_500, -62_501]],
  ]) {
    const chunks = Array.from({ length: 25 }, (_, at) => ({
      x: cell[0] - 2 + (at % 5),
      y: cell[1] - 2 + Math.floor(at / 5),
    }));
    const trees = chunks.flatMap((chunk) => treesOf(chunk, 1)).map((tree) => [tree.x, tree.y]);
    const { tests, bruteForceTests, found } = circleSearch(trees, [x, y, 14], 16);
    const expected = { cell, loadedChunks: 25, tests, bruteForceTests, found };
    assert.deepEqual(partOf(demo.set({ point: `${x},${y}` }), expected), expected);
  }
});

test("walking east unloads a column of chunks for each one loaded, at any loading distance", (t) => {
  const demo = openCells(t, { scene: "chunks", pointer: "700,170", paused: "false" });
  const { cell, loadedChunks, unloadedChunks } = demo.frames(120);
  assert.deepEqual([cell, loadedChunks, unloadedChunks], [[0, 1], 49, 7 * 3]);
  assert.deepEqual(partOf(demo.change({ distance: 1 }), { cell, unloadedChunks }), { cell, unloadedChunks: 3 * 3 });
});

test("the player walks to a tapped spot and stops, and a link needs two inputs for it", (t) => {
  const demo = openCells(t, { scene: "chunks", paused: "false" });
  demo.click(200, 300, "finger");
  const goal = demo.state.aim.pointer;
  const { cell } = demo.frames(600);
  assert.ok([goal.x, goal.y].every((value, axis) => Math.abs(Math.floor(value / 16) - cell[axis]) <= 1));
  demo.togglePause();
  assert.match(demo.link.inputs, /^0:walk,141 \d+:stop$/);
  assert.deepEqual(demo.copy().screen, demo.screen);
});

test("a point just short of a border is not written as on it", (t) => {
  const demo = openCells(t, { point: "49.99,24.999" });
  assert.match(demo.sentence, /\(49.99, 24.999\) \/ 50 = \(0.9998, 0.49998\), so the point is in cell \(0, 0\)/);
});

test("in Turkish, a point takes a semicolon only beside a decimal comma", (t) => {
  const demo = openCells(t, { point: "1300,75", lang: "tr" });
  assert.match(demo.sentence, /^\(1\.300, 75\) \/ 50 = \(26; 1,5\) .* \(26, 1\) /);
});

const pair = "\\((\\S+), (\\S+)\\)";
const saying = (text) => new RegExp(text.replaceAll("PAIR", pair));
const same = (a, b) => a.every((value, at) => Math.abs(value - b[at]) < 0.051);
const pointIn = ({ settings, example }) => example?.query.slice(0, 2) ?? [settings.point.x, settings.point.y];
const radiusIn = ({ settings, example }) => example?.query[2] ?? settings.radius;
const sizeIn = ({ settings, example }) => example?.size ?? settings["cell-size"];
const quotientIn = (demo) => pointIn(demo).map((value) => value / demo.settings["cell-size"]);
const gives = (rule, cell, demo) => same(quotientIn(demo).map(rule), cell);
const agrees = (rule, demo) => gives(rule, quotientIn(demo).map(Math.floor), demo);
const searchIn = (demo) =>
  circleSearch(demo.example?.points ?? points, [...pointIn(demo), radiusIn(demo)], sizeIn(demo));
const spans =
  (axis) =>
  (_, [from, to], demo) => {
    const [radius, size] = [radiusIn(demo), sizeIn(demo)];
    return same(
      [-radius, radius].map((reach) => Math.floor((pointIn(demo)[axis] + reach) / size)),
      [from, to ?? from],
    );
  };
const isLoaded = (count, { settings }) => count === (2 * settings.distance + 1) ** 2;

test("every sentence is true", () => {
  const claims = [
    [
      saying("are (\\d+) wide. Which one contains the point PAIR"),
      (_, [size, ...at], demo) => size === demo.settings["cell-size"] && same(at, pointIn(demo)),
    ],
    [
      saying("PAIR / (\\d+) = PAIR"),
      (_, [x, y, size, ...quotient], demo) => same([x, y], pointIn(demo)) && same([x / size, y / size], quotient),
    ],
    [saying("(?:point is in cell|^Floor .* becomes) PAIR"), (_, cell, demo) => gives(Math.floor, cell, demo)],
    [
      saying("(?:whole number gives|Rounding gives|^Rounding .* becomes) PAIR"),
      (_, cell, demo) => gives(Math.round, cell, demo),
    ],
    [saying("(?:runcating gives|^Truncating, .* becomes) PAIR"), (_, cell, demo) => gives(Math.trunc, cell, demo)],
    [/give the right cell too/, (_, __, demo) => agrees(Math.round, demo) && agrees(Math.trunc, demo)],
    [/Rounding to the nearest/, (_, __, demo) => !agrees(Math.round, demo) && agrees(Math.trunc, demo)],
    [/rounds negative numbers up/, (_, __, demo) => agrees(Math.round, demo) && !agrees(Math.trunc, demo)],
    [/Both are wrong/, (_, __, demo) => !agrees(Math.round, demo) && !agrees(Math.trunc, demo)],
    [/spans columns? (−?\d+)(?: to (−?\d+))?/, spans(0)],
    [
      saying("bounding box runs from PAIR to PAIR"),
      (_, corners, demo) =>
        same(
          corners,
          [-1, 1].flatMap((side) => pointIn(demo).map((at) => at + side * radiusIn(demo))),
        ),
    ],
    [/Its columns are .*?=\s(−?\d+) to .*?=\s(−?\d+)/, spans(0)],
    [/Its rows are .*?=\s(−?\d+) to .*?=\s(−?\d+)/, spans(1)],
    [/and rows? (−?\d+)(?: to (−?\d+))?/, spans(1)],
    [
      /visits (\d+) cells?, tests (\d+) of (\d+) points? and finds (\d+)/,
      (_, said, demo) => same(said, Object.values(searchIn(demo))),
    ],
    visitClaim((demo) => ({
      points: demo.example?.points ?? points,
      nameOf: (id) => demo.example?.names[id] ?? `#${id}`,
      circle: [...pointIn(demo), radiusIn(demo)],
      size: sizeIn(demo),
    })),
    [/has now visited (\d+) cell/, ({ cellsVisited }, [nth]) => nth === cellsVisited],
    [
      saying("candidate at PAIR is (within|too far)"),
      (_, [x, y, verdict], demo) => distance([x, y], pointIn(demo)) <= radiusIn(demo) === (verdict === "within"),
    ],
    [
      saying("is in chunk PAIR.* the (\\d+) chunks.* takes (\\d+) test"),
      ({ cell, tests }, [x, y, loaded, said], demo) => same([x, y, said], [...cell, tests]) && isLoaded(loaded, demo),
    ],
    [
      /stores the (\d+) chunks around the player/,
      ({ loadedChunks }, [loaded], demo) => loaded === loadedChunks && isLoaded(loaded, demo),
    ],
    [
      saying("started in chunk PAIR.* need (\\S+) cells.* just (\\d+)"),
      (_, [x, y, cells, loaded], demo) =>
        same(
          [x, y],
          pointIn(demo).map((value) => Math.floor(value / 16)),
        ) &&
        cells === (Math.abs(x) + 1) * (Math.abs(y) + 1) &&
        cells > loaded &&
        isLoaded(loaded, demo),
    ],
  ];
  assertClaims("cells", claims, {
    also: [{ point: "10,10" }, { point: "-40,-40" }, { scene: "query", point: "25,-25", radius: 5 }],
  });
});
