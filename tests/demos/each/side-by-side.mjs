import assert from "node:assert/strict";
import { test } from "node:test";
import { count } from "../../support/plain-geometry.mjs";
import { nodesOf, plainBvh, plainQuadtree, treeSearch } from "../../support/plain-trees.mjs";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

const { itemsOf, seededRandom } = await importSource("demos/side-by-side/contest.ts", "player/random.ts");
const open = (t, attributes) => openDemo(t, "side-by-side", attributes);

const NAMES = ["the grid", "the quadtree", "the BVH", "brute force"];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const total = ({ nodes, items }) => nodes + items;
const testsOf = (r) => [r.gridTests, r.quadtreeTests, r.bvhTests, r.bruteForceTests];

function plainContest(scene, n, size, radius) {
  const boxes = itemsOf(scene, seededRandom(1))
    .slice(0, n)
    .map(({ minX, minY, maxX, maxY }) => [minX, minY, maxX, maxY]);
  const across = Math.ceil(240 / size);
  const cellsUnder = (box) => box.map((side) => Math.min(across - 1, Math.max(0, Math.floor(side / size))));
  const area = ([left, top, right, bottom]) => (right - left + 1) * (bottom - top + 1);
  const filed = boxes.map(cellsUnder);
  const listedIn = (range) =>
    count(filed, (one) => one[0] <= range[2] && range[0] <= one[2] && one[1] <= range[3] && range[1] <= one[3]);
  const trees = [plainQuadtree(boxes, [0, 0, 240, 240]), plainBvh(boxes)];

  function costsAt(x, y) {
    const range = cellsUnder([x - radius, y - radius, x + radius, y + radius]);
    const inTrees = trees.map((tree) => treeSearch(tree, [x, y, radius]));
    return [{ nodes: area(range), items: listedIn(range) }, ...inTrees, { nodes: 0, items: n }];
  }
  const searches = boxes.slice(0, 50).map((box) => costsAt((box[0] + box[2]) / 2, (box[1] + box[3]) / 2));
  const mean = (at, of) => sum(searches.map((costs) => of(costs[at]))) / 50;
  const cells = Array.from({ length: across ** 2 }, (_, at) => [at % across, Math.floor(at / across)]);
  return {
    costsAt,
    means: NAMES.map((_, at) => mean(at, total)),
    meanOf: (at, part) => Math.round(mean(at, (cost) => cost[part])),
    cells: cells.length,
    empty: count(cells, (cell) => listedIn([...cell, ...cell]) === 0),
    entries: sum(filed.map(area)),
    trees: trees.map(nodesOf),
  };
}

const contests = new Map();

/** What the demo should be showing, with the costs at its pointer. */
function expected({ state, settings }) {
  const given = [state.config.sceneName, settings.items, settings["cell-size"], settings.radius];
  if (!contests.has(given.join())) contests.set(given.join(), plainContest(...given));
  const contest = contests.get(given.join());
  const [x, y] = [(state.aim.pointer.x % 240) - 5, state.aim.pointer.y - 32].map(
    (along) => Math.min(230, Math.max(0, along)) * (240 / 230),
  );
  return { ...contest, here: contest.costsAt(x, y) };
}

test("the tests, their two parts and the empty cells are those of the plain structures", (t) => {
  for (const scene of ["uniform", "clustered", "mixed"]) {
    for (const settings of [{}, { items: 137, "cell-size": 7, radius: 19 }]) {
      const demo = open(t, { scene, ...settings });
      for (const aim of ["409,98", "60,90", "700,250", "0,340"]) {
        const readout = demo.set({ aim });
        const { here, cells, empty, trees } = expected(demo);
        assert.deepEqual(testsOf(readout), here.map(total));
        const isEmpty = ({ items, children }) => items.length + children.length === 0;
        const stored = [[empty, cells], ...trees.map((nodes) => [count(nodes, isEmpty), nodes.length])];
        assert.deepEqual(
          demo.labels.join(" ").replaceAll(",", "").match(/\d+/g).map(Number),
          stored.flatMap((kept, at) => [here[at].nodes, here[at].items, ...kept]),
        );
      }
    }
  }
});

test("the plot has the mean tests at each N, the chosen one too", (t) => {
  const { curve } = open(t, { scene: "mixed", items: 300 }).readout;
  const rows = [50, 100, 200, 300, 400, 800, 1600].map((n) => [n, ...plainContest("mixed", n, 80, 4).means]);
  assert.deepEqual(curve, rows);
});

test("one spot in any of the three panels is the same search", (t) => {
  const demo = open(t, { scene: "clustered" });
  const first = demo.screen;
  const [one, ...others] = [0, 240, 480].map((left) => demo.hover(left + 55, 85) && demo.screen);
  assert.deepEqual(others, [one, one]);
  assert.notDeepEqual(one.readout, first.readout);
});

test("each scene and preset teaches its lesson, whatever the seed", (t) => {
  const lessons = {
    Clusters: /^On average the BVH wins\. It tests/,
    "Clusters, tiny cells": /^On average the grid wins, but it wastes memory/,
    "Mixed, large cells": /^On average the BVH wins\. It tests.*cross a dividing line/,
    "Mixed, tiny cells": /^On average the grid wins, but boxes span cells/,
  };
  for (const seed of [1, 2, 3]) {
    const demo = open(t, { seed });
    assert.match(demo.sentence, /^On average the grid wins, because it has no tree/);
    for (const [preset, lesson] of Object.entries(lessons)) assert.match(demo.press(preset) && demo.sentence, lesson);
  }
});

test("a guess shows no search", (t) => {
  const demo = open(t, { guess: true });
  assert.ok(!demo.colors.includes("amber") && !demo.labels.join().includes("+"));
  demo.next();
  assert.ok(demo.colors.includes("amber"));
});

test("every sentence is true", () => {
  const claim = (pattern, holds) => [
    new RegExp(pattern.source.replaceAll("WHO", `(${NAMES.join("|")})`)),
    (readout, captures, demo) =>
      holds(expected(demo), ...captures.map((one) => (NAMES.includes(one) ? NAMES.indexOf(one) : one)), readout),
  ];
  const claims = [
    claim(/On average WHO wins/, ({ means }, who) => means[who] === Math.min(...means)),
    claim(/no tree to descend/, ({ meanOf }) => meanOf(0, "nodes") < Math.min(meanOf(1, "nodes"), meanOf(2, "nodes"))),
    claim(/(\S+) of its (\S+) cells are empty/, (e, empty, cells) => empty === e.empty && cells === e.cells),
    claim(/(\S+) items take (\S+) entries/, (e, items, entries) => items === e.here[3].items && entries === e.entries),
    claim(
      /average WHO wins\. It tests (\S+) items?, while the grid tests ([\d,]+)/,
      ({ meanOf }, who, own, grid) => own === meanOf(who, "items") && grid === meanOf(0, "items") && own < grid,
    ),
    claim(
      /WHO wins, because the grid must visit (\d+)/,
      ({ meanOf }, who, cells) => cells === meanOf(0, "nodes") && cells > meanOf(who, "nodes"),
    ),
    claim(
      /(\d+) boxes cross a dividing line/,
      ({ trees }, inner) => inner === sum(trees[0].map(({ items, children }) => (children.length ? items.length : 0))),
    ),
    claim(/pointer, WHO wins/, ({ here }, who) =>
      here.every((cost, at) => at === who || total(cost) > total(here[who])),
    ),
    claim(
      /WHO and WHO tie at (\d+)/,
      ({ here }, a, b, tests) =>
        a !== b && [total(here[a]), total(here[b]), Math.min(...here.map(total))].every((one) => one === tests),
    ),
    claim(/going straight to (\d+)/, ({ here }, cells) => cells === here[0].nodes),
    claim(
      /pointer, WHO wins\. It tests (\d+) items?, while WHO tests ([\d,]+)/,
      ({ here }, who, own, rival, other) => own === here[who].items && other === here[rival].items && own < other,
    ),
    claim(
      /WHO wins by pruning early, and tests (\d+)/,
      ({ here }, who, nodes) => nodes === here[who].nodes && nodes < here[0].nodes,
    ),
  ];
  const wide = { "cell-size": 6, radius: 30 };
  assertClaims("side-by-side", claims, {
    also: [wide, { ...wide, scene: "clustered", items: 50 }],
  });
});
