import assert from "node:assert/strict";
import { test } from "node:test";
import { boxesTouch, countPairs, distance } from "../support/plain-geometry.mjs";
import { importSourceWithLibrary } from "../support/source.mjs";

const source = await importSourceWithLibrary(
  "demos/compare/files/items.ts",
  "player/words.ts",
  "player/random.ts",
  "demos/compare/comparison.ts",
  "demos/compare/report.ts",
  "demos/compare/scenes.ts",
  "demos/compare/words.ts",
  "demos/compare/panel/table.ts",
  "demos/compare/work/jobs.ts",
  "demos/compare/work/structures.ts",
);
const { Comparison, csvOf, Jobs, makeItems, readoutOf, STRUCTURES, sentence, tableOf } = source;

const itemsOf = (stride, coordinates) => makeItems(stride, Float64Array.from(coordinates));
const sceneOf = (scene, count) => source.makeScene(scene, count, source.seededRandom(1));
const lattice = (count) => Array.from({ length: count }, (_, at) => [at % 200, Math.floor(at / 200)]).flat();
const VIEW = { minX: 0, minY: 0, maxX: 720, maxY: 340 };

function jobsOn(items) {
  const jobs = new Jobs();
  jobs.take(items);
  return jobs;
}

/** A finished comparison with counts and no times. */
function counted(items, budget = 1e9) {
  const [comparison, jobs] = [new Comparison(items, () => {}, false), jobsOn(items)];
  comparison.plan = jobs.plan();
  for (const structure of STRUCTURES)
    comparison.results.set(structure, jobs.measure({ structure, budget, timed: false }));
  return comparison;
}

function setTimes(comparison, totalOf) {
  for (const [name, result] of comparison.results) {
    const total = totalOf(name);
    result.buildMs = total / 2;
    for (const task of [result.pairs, result.searches]) if (task) task.ms = total / 4;
  }
}

const stageWith = (settings, language = "en") => ({
  language,
  settings: { structure: "grid", full: false, ...settings },
  say: (text, fillers) => source.say(language, text, fillers),
  number: (value, digits) => source.formatNumber(language, value, digits),
});

const textsOf = ({ rows }) => rows.map(({ cells }) => cells.map(({ text }) => text));

test("every structure finds the pairs that a double loop finds", () => {
  const boxes = Array.from({ length: 400 }, (_, at) => [(at * 37) % 101, (at * 59) % 89]).map(([x, y], at) => [
    x,
    y,
    x + (at % 9),
    y + (at % 7),
  ]);
  const comparison = counted(itemsOf(4, boxes.flat()));
  const found = [...comparison.results.values()].map(({ pairs }) => pairs.found);
  assert.deepEqual(found, Array(10).fill(countPairs(boxes, boxesTouch)));
  const { pairs, agree, fastest, skipped } = readoutOf(comparison);
  assert.deepEqual([pairs, agree, fastest, skipped], [found[0], true, null, []]);
});

test("circles are measured as circles, not as their boxes", () => {
  const random = source.seededRandom(4);
  const circles = Array.from({ length: 300 }, () => [
    random.between(0, 200),
    random.between(0, 99),
    random.between(0, 8),
  ]);
  const reach = (a, b) => distance(a, b) <= a[2] + b[2];
  const comparison = counted(itemsOf(3, circles.flat()));
  const { centers, radius } = comparison.plan;
  const hits = centers.flatMap(({ x, y }) => circles.filter((circle) => reach(circle, [x, y, radius]))).length;
  const found = [...comparison.results.values()].map(({ pairs, searches }) => [pairs.found, searches.found]);
  assert.deepEqual(found, Array(10).fill([countPairs(circles, reach), hits]));
});

test("the sentence blames the data only for what the uniform scene does not show", () => {
  for (const count of [100, 1000, 5000]) {
    const blames = (scene) => {
      const comparison = counted(sceneOf(scene, count));
      return !sentence(stageWith(), comparison).includes("Fewest tests");
    };
    assert.deepEqual(["uniform", "mixed", "clustered"].map(blames), [false, false, count > 100]);
  }
});

test("the check notices the right number of wrong pairs", () => {
  const comparison = counted(itemsOf(2, [0, 0, 0, 0, 5, 5]));
  const wrong = counted(itemsOf(2, [0, 0, 5, 5, 5, 5])).results.get("bvh").pairs;
  comparison.results.get("bvh").pairs = wrong;
  assert.deepEqual(
    [wrong.found, readoutOf(comparison).agree, comparison.agrees("bvh"), comparison.agrees("grid")],
    [1, false, false, true],
  );
  assert.match(sentence(stageWith(), comparison), /^The answers differ/);
});

test("one point, a line, and the largest and smallest numbers can all be measured", () => {
  for (const xy of [
    [3, 8],
    [0, 7, 1, 7, 2, 7],
    [-1e100, 1e100, 1e100, 9e99],
    [0, 0, 5e-324, 5e-324],
    [1e100, 1e100, 1e100, 1e100],
    [0, 0, 1, 1, 1e12, 0],
  ]) {
    assert.equal(readoutOf(counted(itemsOf(2, xy))).agree, true, String(xy));
  }
});

test("only the structures that the data defeats are skipped", () => {
  assert.deepEqual(counted(itemsOf(2, lattice(30_000)), 2e7).skipped, ["brute-force"]);
  const { skipped, pairs, agree } = readoutOf(counted(itemsOf(2, [...lattice(30_000), 1e12, 1e12]), 2e7));
  assert.deepEqual([skipped, pairs, agree], [["brute-force", "grid", "quadtree"], 0, true]);
});

test("the table starts with the lecture's structures and two columns, and adds the one in the picture", () => {
  const comparison = counted(sceneOf("uniform", 100));
  const shape = (settings) => {
    const { headings, rows } = tableOf(stageWith(settings), comparison);
    return [headings.length, rows.map(({ name }) => name)];
  };
  assert.deepEqual(shape(), [2, ["brute-force", "grid", "quadtree", "bvh"]]);
  assert.deepEqual(shape({ structure: "kd-tree" }), [2, ["brute-force", "grid", "quadtree", "kd-tree", "bvh"]]);
  assert.deepEqual(shape({ full: true }), [8, STRUCTURES]);
  // 100 × 99 / 2 pairs, and 100 items for each of 1,000 searches.
  assert.equal(textsOf(tableOf(stageWith(), comparison))[0][0], "104,950");
});

const least = (column) => Math.min(...Object.values(column).filter(Number.isFinite));
const within = (column, factor) => Object.keys(column).filter((name) => column[name] <= factor * least(column));
const sameNames = (text, names) => String(text.split(", ").sort()) === String(names.sort());
const near = (text, ratio) => Math.abs(text.replaceAll(",", "") - ratio) <= (ratio < 10 ? 0.051 : 0.501);
const bruteRatio = (ms) => ms["Brute force"] / least(ms);

/** Each claim that the sentence can make, and whether the table's `tests` and `ms`, by row, bear it out. */
const CLAIMS = [
  [/The answers are the same\./, (_, { tests }) => Number.isFinite(least(tests))],
  [
    /The clusters crowd .* ([\d.]+) times as many tests as the quadtree\./,
    (n, { tests }) => n >= 2 && near(n, tests.Grid / tests.Quadtree),
  ],
  [/Fewest tests: ([^.]+)\./, (names, { tests }) => sameNames(names, within(tests, 1))],
  [/Fastest: ([^.,]+)\./, (name, { ms }) => sameNames(name, within(ms, 1.25))],
  [/Fastest, with similar times: ([^.]+,[^.]+)\./, (names, { ms }) => sameNames(names, within(ms, 1.25))],
  [/Brute force takes ([\d.,]+) times as long\./, (n, { ms }) => n >= 3 && near(n, bruteRatio(ms))],
  [/Brute force takes only ([\d.]+) times .* gains little\./, (n, { ms }) => n <= 3 && near(n, bruteRatio(ms))],
  [/So brute force is enough here\./, (_, { ms }) => bruteRatio(ms) <= 1.25],
  [/Brute force would take too long\./, (_, { ms }) => Number.isNaN(ms["Brute force"])],
  [/On these items, every .* too long\./, (_, { tests }) => Object.values(tests).every(Number.isNaN)],
];

test("whatever the times, the table on show bears out every claim of the sentence", () => {
  const comparisons = [
    ...["uniform", "clustered", "mixed"].flatMap((scene) => [100, 1000].map((count) => counted(sceneOf(scene, count)))),
    counted(sceneOf("clustered", 5000), 3e6),
    counted(itemsOf(2, [3, 8])),
    counted(itemsOf(2, Array(6000).fill(1)), 1e6),
  ];
  const [random, made] = [source.seededRandom(3), new Set()];
  for (const comparison of comparisons) {
    for (let round = 0; round < 40; round++) {
      setTimes(comparison, () => Math.ceil(2 ** random.between(2, 7)));
      const stage = stageWith({ structure: STRUCTURES[round % 10], full: round % 3 === 0 });
      const { headings, rows } = tableOf(stage, comparison);
      const column = (heading) => {
        const at = headings.findIndex(({ text }) => heading.test(text));
        const numberIn = (cells) => Number(cells[at].text.replaceAll(",", ""));
        return Object.fromEntries(rows.map(({ name, cells }) => [source.STRUCTURE_NAMES[name].en, numberIn(cells)]));
      };
      const table = { tests: column(/^(Tests|Total tests)/), ms: column(/^(Time|Total ms)/) };
      let rest = sentence(stage, comparison);
      for (const [claim, holds] of CLAIMS) {
        const match = rest.match(claim);
        if (!match) continue;
        assert.ok(holds(match[1], table), `${match[0]} ${JSON.stringify(table)}`);
        made.add(claim);
        rest = rest.replace(claim, "");
      }
      assert.equal(rest.trim(), "");
      assert.doesNotMatch(sentence(stageWith(stage.settings, "tr"), comparison), /NaN|∞/);
    }
  }
  assert.equal(made.size, CLAIMS.length);
});

test("a cancelled run says so, and a second run shows none of the first one's times", async () => {
  let stopAt = 8;
  const comparison = new Comparison(
    sceneOf("uniform", 100),
    () => comparison.waiting.length === stopAt && comparison.dispose(),
    true,
  );
  const hasTimes = () => textsOf(tableOf(stageWith(), comparison)).map(([, ms]) => /\d/.test(ms));
  await comparison.start();
  assert.deepEqual([comparison.state, hasTimes()], ["cancelled", [false, true, true, false]]);
  assert.equal(
    sentence(stageWith(), comparison),
    "Measuring was cancelled with 8 structures left. The answers are the same. Fewest tests: BVH.",
  );

  stopAt = 9;
  const second = comparison.start();
  assert.deepEqual([comparison.state, hasTimes()], ["running", [false, false, false, false]]);
  assert.deepEqual([readoutOf(comparison).fastest, readoutOf(comparison).pairTests["brute-force"]], [null, 4950]);
  await second;
  assert.deepEqual(hasTimes(), [false, true, false, false]);
});

test("however many the items, each place that has one gets one dot", () => {
  const items = itemsOf(2, [...lattice(6000), ...lattice(6000), 719.5, 339.5, 800, 10]);
  assert.deepEqual(jobsOn(items).shapes(VIEW), {
    boxes: [],
    circles: [],
    dots: [...lattice(6000), 719.5, 339.5],
    isCrowded: false,
  });
});

test("rows that take turns between two places are both in the picture", () => {
  const xy = Array.from({ length: 8000 }, (_, at) => [1000 * (at % 2) + (at % 7), at % 11]);
  assert.equal(source.framings(itemsOf(2, xy.flat())).most.outliers, 0);
});

test("a tree is drawn by whole levels, also when it is too large to list", () => {
  for (const count of [1000, 100_001]) {
    const jobs = jobsOn(sceneOf("uniform", count));
    const { levels, hasMore } = jobs.nodes({ structure: "bvh", view: VIEW });
    assert.deepEqual([levels.slice(0, 5).map((level) => level.length), hasMore], [[1, 2, 4, 8, 16], true]);
    assert.ok(levels.length <= 6);
    jobs.dispose();
  }
});

test("saved CSV suits the language's spreadsheets, and holds no formula", () => {
  const comparison = counted(itemsOf(2, [0, 0, 0, 0]));
  setTimes(comparison, () => 2469);
  comparison.failures.set("brute-force", "=1+1");
  const lines = (language) => csvOf(stageWith({}, language), comparison).split("\r\n");
  assert.deepEqual(lines("en").slice(0, 2), [
    "\ufeffStructure,Pair tests,Search tests,Total tests,Build ms,Pairs ms,Search ms,Total ms,Agrees,Pairs found,Note",
    `Brute force,1,2000,2001,1234.5,617.25,617.25,2469,yes,1,"'=1+1"`,
  ]);
  assert.equal(lines("tr")[1], `Kaba kuvvet;1;2000;2001;1234,5;617,25;617,25;2469;evet;1;"'=1+1"`);
});
