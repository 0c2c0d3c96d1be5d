import assert from "node:assert/strict";
import { test } from "node:test";
import { circleSearch, count, distance, inCellsOf, records } from "../../support/plain-geometry.mjs";
import { nodesOf, plainQuadtree, treeSearch } from "../../support/plain-trees.mjs";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

const { QUESTIONS, pointsInDiscs, seededRandom } = await importSource(
  "demos/quiz/questions.ts",
  "demos/quiz/discs.ts",
  "player/random.ts",
);

const RIGHT = { boss: "1b", pruning: "2d", ships: "3c" };
const valuesOf = ({ state }) => state.playback.report.counts.map(({ value }) => value);
const inDiscs = (centers, radius, each) =>
  records(
    pointsInDiscs(
      seededRandom(1),
      centers.map(([x, y]) => ({ x, y })),
      radius,
      each,
    ),
    2,
  );

const random = seededRandom(1);
const bullets = Array.from({ length: 2000 }, () => [720 * random(), 340 * random()]);
const bossAt = ({ state: { aim } }) => [
  Math.min(599, Math.max(121, aim.pointer.x)),
  Math.min(219, Math.max(121, aim.pointer.y)),
];
const hitsOn = (boss) => bullets.filter((bullet) => distance(bullet, boss) <= 120);

const FLEETS = records([221.1, 79.9, 68.3, 61.2, 118.9, 228.4, 262.2, 181.7], 2);
const ships = inDiscs(FLEETS, 1, 1250);

/** The place on the map that is under the pointer. */
function seaUnder({ state }) {
  const { pointer } = state.aim;
  const [left, side, corner] = pointer.x < 360 ? [24, 300, [0, 0]] : [396, 2.6, FLEETS[0].map((one) => one - 1.3)];
  return [pointer.x - left, pointer.y - 32].map(
    (along, axis) => corner[axis] + (side * Math.min(300, Math.max(0, along))) / 300,
  );
}

test("only the right option is correct, and every option brings the proof", (t) => {
  for (const [scene, right] of Object.entries(RIGHT)) {
    const demo = openDemo(t, "quiz", { scene });
    const asked = demo.screen;
    assert.deepEqual(asked.readout, { answered: false, correct: false });
    for (const answer of [..."abcd"].map((letter) => right[0] + letter)) {
      assert.deepEqual(demo.change({ answer }), { answered: true, correct: answer === right });
      assert.notEqual(demo.picture, asked.picture);
    }
    demo.press("Ask again");
    assert.deepEqual(demo.screen, asked);
  }
});

test("an answer does not carry over to the next question", (t) => {
  const demo = openDemo(t, "quiz");
  demo.change({ answer: "1b" });
  demo.set({ scene: "ships" });
  assert.deepEqual(demo.screen, openDemo(t, "quiz", { scene: "ships" }).screen);
});

test("neither its place nor its length gives the right option away", () => {
  const questions = Object.values(QUESTIONS);
  assert.equal(new Set(questions.map(({ right }) => right)).size, questions.length);
  for (const lang of ["en", "tr"]) {
    for (const { options, right } of questions) {
      const lengths = options.map(({ text }) => text[lang].length);
      assert.ok(lengths[right] < Math.max(...lengths), options[right].text[lang]);
      assert.ok(Math.min(...lengths) > 0.7 * Math.max(...lengths), `${lengths} in ${options[right].text[lang]}`);
    }
  }
});

test("before the answer nothing is counted or marked, and the ray holds still", (t) => {
  const givens = { boss: [2000, 20, 240], pruning: [5000, 5000], ships: [5000, 4] };
  for (const [scene, values] of Object.entries(givens)) {
    for (const attributes of [{}, { step: 0 }, { proof: 2 }, { guess: true, answer: RIGHT[scene] }]) {
      const demo = openDemo(t, "quiz", { scene, ...attributes });
      assert.deepEqual(valuesOf(demo), values);
      assert.ok(!demo.colors.some((color) => ["amber", "red", "green"].includes(color)), scene);
    }
  }
  const demo = openDemo(t, "quiz", { scene: "pruning" });
  const { picture } = demo;
  demo.hover(230, 120);
  assert.equal(demo.picture, picture);
});

test("the steps show each proof in turn, and answer nothing", (t) => {
  const demo = openDemo(t, "quiz", { scene: "ships", step: 0 });
  assert.equal(demo.state.steps.count, 4);
  for (const proof of [1, 2, 3, 4]) {
    assert.deepEqual(demo.next(), { answered: false, correct: false });
    assert.equal(demo.picture, openDemo(t, "quiz", { scene: "ships", answer: "3a", proof }).picture);
  }
});

test("the boss's entries, tests and missed hits are those of each way to file it", (t) => {
  const demo = openDemo(t, "quiz", { answer: "1a" });
  for (const aim of ["430,170", "0,0", "333.3,207", "720,340"]) {
    demo.set({ aim, proof: 1 });
    const boss = bossAt(demo);
    const { cellsVisited, tests } = circleSearch(bullets, [...boss, 120], 20);
    assert.deepEqual(valuesOf(demo), [cellsVisited, tests, 0]);
    demo.set({ proof: 2 });
    const near = count(bullets, (bullet) => inCellsOf([...boss, 20], 20, bullet));
    assert.deepEqual(valuesOf(demo), [1, near, hitsOn(boss).length - near]);
    demo.set({ proof: 3 });
    assert.deepEqual(valuesOf(demo), [1, 2000, 0]);
  }
});

test("no object below L is tested until the ray reaches its box", (t) => {
  const inLeft = inDiscs([[235, 125]], 100, 5000);
  const [right, bottom] = [0, 1].map((axis) => Math.max(...inLeft.map((at) => at[axis])) + 0.5);
  const throughCorner = 290 + ((bottom - 290) * (700 - 36)) / (right - 36);
  const demo = openDemo(t, "quiz", { scene: "pruning", answer: "2d", aim: `700,${throughCorner + 0.01}` });
  const [tested, inRight, , bruteForce] = valuesOf(demo);
  assert.match(demo.sentence, /misses L/);
  assert.ok(tested === 0 && inRight > 0 && bruteForce === 10_000, demo.counts);
  demo.set({ aim: `700,${throughCorner - 0.01}` });
  assert.match(demo.sentence, /enters L/);
  demo.set({ aim: "235,125" });
  assert.ok(valuesOf(demo)[0] > 0 && valuesOf(demo)[1] === 0, demo.counts);
});

test("the ships' cells and tests are those of each structure, and only the quadtree keeps both low", (t) => {
  const demo = openDemo(t, "quiz", { scene: "ships", answer: "3c" });
  const circle = [...seaUnder(demo), 0.1];
  for (const [proof, size, stored] of [
    [1, 1, 90_000],
    [2, 50, 36],
    [3, 1],
  ]) {
    const cells = new Map();
    for (const key of ships.map((ship) => ship.map((one) => Math.floor(one / size)).join())) {
      cells.set(key, (cells.get(key) ?? 0) + 1);
    }
    const { cellsVisited, tests } = circleSearch(ships, circle, size);
    demo.set({ proof });
    assert.deepEqual(valuesOf(demo), [stored ?? cells.size, Math.max(...cells.values()), cellsVisited + tests]);
    assert.ok(tests > 300);
    if (proof === 1) assert.ok(demo.sentence.includes((stored - cells.size).toLocaleString("en")));
  }
  demo.set({ proof: 4 });
  const tree = plainQuadtree(
    ships.map((ship) => [...ship, ...ship]),
    [0, 0, 300, 300],
    20,
  );
  const { nodes, items } = treeSearch(tree, circle);
  assert.deepEqual(valuesOf(demo), [nodesOf(tree).length, 4, nodes + items]);
  assert.ok(nodesOf(tree).length < 5000 && nodes + items < 120, demo.counts);
});

test("every sentence is true", () => {
  const onValues = (holds) => (_, captures, demo) => holds(valuesOf(demo), captures, demo);
  const allHits = (demo) => hitsOn(bossAt(demo)).length;
  const claims = [
    [/^(?:The circle is the boss|Each dot is an object|On the map)/, ({ answered }) => !answered],
    [
      /all (\d+) hits are found\. But that takes (\d+) entries/,
      onValues(
        ([cells, , missed], [hits, entries], demo) => hits === allHits(demo) && entries === cells && missed === 0,
      ),
    ],
    [
      /Of (\d+) bullets that hit it, (\d+) pass/,
      onValues(([, , missed], [hits, lost], demo) => hits === allHits(demo) && lost === missed && lost > 0),
    ],
    [
      /all (\d+) hits are found\. That costs one test for each of (\S+)/,
      onValues(([, tests], [hits, each], demo) => hits === allHits(demo) && each === tests && each === bullets.length),
    ],
    [/misses L’s box, so none/, onValues(([inLeft]) => inLeft === 0)],
    [/enters L’s box.* leaves (\d+) of/, onValues(([inLeft, , boxes], [left]) => left === inLeft && boxes >= 5)],
    [
      /1 km, (\S+) of (\S+) cells are empty, yet one holds (\d+)/,
      onValues(([stored, fullest], [empty, all, most]) => all === stored && empty > 0.99 * all && most === fullest),
    ],
    [
      /only (\d+) cells, but one holds a whole fleet of (\S+)/,
      onValues(([stored], [all, most]) => all === stored && most === 1250),
    ],
    ...[/only the (\d+) cells that have ships, but one still holds (\d+)/, /has (\S+) nodes, .* more than (\d+)/].map(
      (pattern) => [pattern, onValues(([stored, fullest], [all, most]) => all === stored && most === fullest)],
    ),
    [
      /takes (\S+) tests? to find (\d+)/,
      onValues(
        (values, [tests, found], demo) =>
          tests === values[2] && found === circleSearch(ships, [...seaUnder(demo), 0.1], 1).found,
      ),
    ],
  ];
  assertClaims("quiz", claims, { also: [{ scene: "ships", answer: "3d", proof: 3 }] });
});
