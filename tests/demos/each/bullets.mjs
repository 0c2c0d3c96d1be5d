import assert from "node:assert/strict";
import { test } from "node:test";
import { circleSearch, count, distance, inCellsOf, partOf, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

const { Armies, seededRandom } = await importSource("demos/bullets/armies.ts", "player/random.ts");
const openBullets = (t, attributes = {}) => openDemo(t, "bullets", { paused: true, ...attributes });

function armiesOf(scene, bullets, enemies, frame = 0) {
  const armies = new Armies(scene, bullets, enemies, seededRandom(1));
  for (let tick = 0; tick < frame; tick++) armies.move(1 / 60);
  return { bullets: records(armies.bullets.xy, 2), enemies: records(armies.enemyCircles, 3) };
}

const armiesIn = ({ state, settings }) =>
  armiesOf(state.config.sceneName, settings.bullets, settings.enemies, state.playback.current.timeline.frame);

const total = ({ bullets, enemies }, holds) =>
  enemies.reduce((sum, enemy) => sum + count(bullets, (bullet) => holds(enemy, bullet)), 0);
const testsIn = (armies, size) => total(armies, (enemy, bullet) => inCellsOf(enemy, size, bullet));
const isHit = (enemy, bullet) => distance(enemy, bullet) <= enemy[2];

const countsOf = (armies, size) => ({
  tests: testsIn(armies, size),
  hits: total(armies, isHit),
  bruteForceTests: armies.bullets.length * armies.enemies.length,
});

test("a bullet is tested against the enemies that reach into its cell", (t) => {
  for (const [scene, bullets, enemies, size] of [
    ["battle", 3000, 200, 20],
    ["battle", 2000, 500, 70],
    ["boss", 2000, 100, 20],
    ["boss", 2000, 100, 240],
    ["heap", 1000, 60, 20],
  ]) {
    const expected = { ...countsOf(armiesOf(scene, bullets, enemies), size), sampled: false, estimated: false };
    assert.deepEqual(
      partOf(openBullets(t, { scene, bullets, enemies, "cell-size": size }).readout, expected),
      expected,
    );
  }
});

test("the boss's headline is what it costs: 13 × 13 cells of 20, or more tests than those need", (t) => {
  const demo = openBullets(t, { scene: "boss" });
  const [small, large] = [20, 240].map((size) => testsIn(armiesIn(demo), size).toLocaleString("en"));
  assert.equal(demo.readout.bossCells, 169);
  assert.equal(demo.counts, `169 cells hold the boss ${small} pair tests`);
  demo.press("Boss-sized cells");
  assert.equal(demo.counts, `4 cells hold the boss ${large} pair tests ${small} with cell size 20`);
});

test("the boss is stored in every cell that it reaches into, even where it is no wider than a cell", (t) => {
  const demo = openBullets(t, { scene: "boss", bullets: 500, enemies: 10 });
  const boss = armiesIn(demo).enemies.at(-1);
  for (let size = 10; size <= 240; size += 10) {
    assert.equal(demo.change({ "cell-size": size }).bossCells, circleSearch([], boss, size).cellsVisited);
  }
});

test("G switches to brute force and back, and the hits stay the same", (t) => {
  const demo = openBullets(t);
  const grid = demo.readout;
  assert.deepEqual(demo.state.playback.current.run.actions[0].keys, ["g"]);
  assert.deepEqual(demo.press("Method"), { ...grid, tests: 600_000 });
  assert.deepEqual(demo.press("Method"), grid);
});

test("with 100,000 bullets, brute force is sampled and says so, and every hit is still found", (t) => {
  const demo = openBullets(t, { bullets: 100_000, enemies: 20 });
  const expected = { ...countsOf(armiesIn(demo), 20), sampled: true, estimated: false };
  assert.deepEqual(partOf(demo.readout, expected), expected);
  assert.match(demo.counts, /2,000,000 brute force \(estimated\)/);
  assert.deepEqual(partOf(demo.set({ method: "brute" }), expected), { ...expected, tests: 2e6, estimated: true });
  assert.match(demo.sentence, /estimated from 50,000 bullets/);
});

test("a grid that would need over a million tests is sampled too, and every hit is still found", (t) => {
  const demo = openBullets(t, { scene: "heap", bullets: 4000, enemies: 500 });
  const armies = armiesIn(demo);
  const tests = 2 * testsIn({ ...armies, bullets: armies.bullets.slice(0, 2000) }, 20);
  const expected = { tests, hits: total(armies, isHit), estimated: true };
  assert.deepEqual(partOf(demo.readout, expected), expected);
  assert.match(demo.counts, /pair tests \(estimated\)/);
  const most = demo.set({ bullets: 100_000, "cell-size": 240 });
  assert.deepEqual([most.tests, most.estimated], [50e6, true]);
  assert.match(demo.sentence, /estimated from 2,000 bullets/);
});

const blastCounts = (readout) => [readout.blastCells, readout.blastTests, readout.blastBruteForceTests, readout.pushed];

test("a click or the attribute explodes: it looks in the cells round it and pushes what is in its radius", (t) => {
  const demo = openBullets(t);
  const { bullets, enemies } = armiesIn(demo);
  const expected = (size) => Object.values(circleSearch([...bullets, ...enemies], [350, 170, 60], size));
  assert.deepEqual(blastCounts(demo.click(350, 170)), expected(20));
  assert.deepEqual(openBullets(t, { blast: "350,170" }).screen, demo.screen);
  assert.deepEqual(blastCounts(demo.change({ "cell-size": 50 })), expected(50));
  assert.deepEqual(blastCounts(demo.change({ method: "brute" })), [0, 3200, 3200, expected(20)[3]]);
});

test("an explosion clears its radius, and then fades", (t) => {
  const demo = openBullets(t);
  const { pushed } = demo.set({ blast: "350,170", paused: "false" });
  demo.frames(25);
  const again = demo.set({ blast: "350,171", paused: true });
  assert.ok(again.pushed > 0 && again.pushed < pushed / 2, `${again.pushed} of ${pushed} are left`);
  demo.set({ paused: "false" });
  assert.deepEqual([demo.frames(179).pushed, demo.frames(2).blastCells, demo.notices], [again.pushed, 0, ""]);
});

test("a link brings back explosions, whichever way they were set off", (t) => {
  const demo = openDemo(t, "bullets", { blast: "100.123456,100" });
  for (const act of [() => demo.click(500, 200), () => demo.set({ blast: "300,50" }), () => demo.set({ blast: "" })]) {
    for (const next of [() => demo.frames(10), () => demo.togglePause() && act()]) {
      next();
      if (!demo.state.playback.paused) continue;
      assert.deepEqual(openDemo(t, "bullets", demo.link).screen, demo.screen);
      demo.togglePause();
    }
  }
});

test("while stepping, a click picks another bullet and sets off nothing", (t) => {
  const demo = openBullets(t, { step: 2 });
  const { sentence } = demo;
  demo.click(50, 50, "finger");
  assert.notEqual(demo.sentence, sentence);
  assert.equal(demo.set({ step: null }).pushed, 0);
});

test("inputs that make no sense do nothing", (t) => {
  const odd = openBullets(t, { frame: 5, inputs: "0:blast 1:blast,7 2:other,350,170 3:blast,1e100,-1e100 4:blast" });
  assert.deepEqual(odd.screen, openBullets(t, { frame: 5 }).screen);
});

test("the time is shown only while it moves, and the sentence holds still", (t) => {
  const demo = openDemo(t, "bullets", { bullets: 500, enemies: 50 });
  const { sentence } = demo;
  for (let frame = 0; frame < 30; frame++) demo.frames(10);
  assert.deepEqual([demo.sentence, /ms per frame/.test(demo.details)], [sentence, true]);
  demo.togglePause();
  assert.doesNotMatch(demo.details, /ms/);
});

test("a guess about the boss does not paint its cells or the hits", (t) => {
  const [asking, plain] = [{ guess: true }, {}].map((more) => openBullets(t, { scene: "boss", ...more }));
  assert.match(asking.sentence, /how many cells/);
  assert.deepEqual([asking.colors.includes("red"), plain.colors.includes("red")], [false, true]);
  assert.notEqual(asking.picture, plain.picture);
});

test("every sentence is true", () => {
  const sizeOf = ({ settings }) => settings["cell-size"];
  const share = ({ tests, bruteForceTests }) => tests / bruteForceTests;
  const enemiesOf = (demo) => demo.settings.enemies + Number(demo.state.config.sceneName === "boss");
  const cellOf = (point, size) => point.slice(0, 2).map((one) => Math.floor(one / size));

  /** The hitting bullet nearest to the pointer, or any nearest if none hits. */
  function followedIn(demo) {
    const { bullets, enemies } = armiesIn(demo);
    const pointer = [demo.state.aim.pointer.x, demo.state.aim.pointer.y];
    bullets.sort((a, b) => distance(a, pointer) - distance(b, pointer));
    return { enemies, bullets: [bullets.find((one) => enemies.some((enemy) => isHit(enemy, one))) ?? bullets[0]] };
  }

  function isOneHeap(demo) {
    const { bullets, enemies } = armiesIn(demo);
    const isInside = (point) => String(cellOf(point, sizeOf(demo))) === String(cellOf(enemies[0], sizeOf(demo)));
    return enemies.every(isInside) && count(bullets, isInside) > bullets.length / 2;
  }

  const claims = [
    [
      /saves over 99% of the (\S+) tests that brute force/,
      (r, [brute]) => share(r) < 0.01 && brute === r.bruteForceTests,
    ],
    [
      /saves 90% to 99% of the (\S+) tests that brute force/,
      (r, [brute]) => share(r) >= 0.01 && share(r) <= 0.1 && brute === r.bruteForceTests,
    ],
    [/^Cells of size (\d+) are too large.*over a tenth/, (r, [size], demo) => size === sizeOf(demo) && share(r) > 0.1],
    [/^One cell holds all (\d+) enemies and most/, (_, [all], demo) => all === enemiesOf(demo) && isOneHeap(demo)],
    [/Cells of size (\d+) suit the small/, (_, [size], demo) => size === sizeOf(demo) && size < 30],
    [/in(?:to)? (\d+) cells or more/, (r, [fewest]) => r.bossCells >= fewest && r.bossCells < 2 * fewest],
    [/^Cells of size (\d+) suit neither.*three times/, (_, [size], demo) => size === sizeOf(demo) && size > 3 * 9],
    [
      /cells of size (\d+), the boss covers at most 9 cells.*far more tests/,
      (r, [size], demo) => size === sizeOf(demo) && r.bossCells <= 9 && r.tests > 2 * testsIn(armiesIn(demo), 20),
    ],
    [
      /(\S+) × (\S+) = (\S+) tests/,
      (r, [bullets, enemies, tests], demo) =>
        bullets === demo.settings.bullets && bullets * enemies === tests && tests === r.tests,
    ],
    [/estimated from (\S+)/, (r, [size], demo) => r.estimated && size === Math.floor(1e6 / demo.settings.enemies)],
    [
      /searched (\d+) cells? and made (\S+) tests?\. It pushed away the (\S+) .* needs (\S+) tests/,
      (r, [cells, tests, pushed, brute], demo) =>
        demo.settings.method === "grid" && String([cells, tests, brute, pushed]) === String(blastCounts(r)),
    ],
    [
      /^With no grid.* all (\S+) bullets and enemies\. It pushed away the (\S+)/,
      (r, [all, pushed], { settings }) =>
        settings.method === "brute" && all === settings.bullets + settings.enemies && pushed === r.pushed,
    ],
    [/(?:any|each) of the (\d+) enemies/, (_, [enemies], demo) => enemies === enemiesOf(demo)],
    [
      /in cell \((\d+), (\d+)\)/,
      (_, cell, demo) => String(cell) === String(cellOf(followedIn(demo).bullets[0], sizeOf(demo))),
    ],
    [
      /holds (\d+) enem.*gives (\d+) hit.*all (\S+) bullets/,
      (_, said, demo) => {
        const { tests, hits } = countsOf(followedIn(demo), sizeOf(demo));
        return String(said) === String([tests, hits, demo.settings.bullets]);
      },
    ],
    [
      /takes (\S+) tests? and finds (\S+) hits?\. Brute force needs (\S+)/,
      (r, said) => String(said) === String([r.tests, r.hits, r.bruteForceTests]),
    ],
  ];
  const few = { bullets: 500, enemies: 20 };
  assertClaims("bullets", claims, {
    also: [
      { ...few, blast: "350,170" },
      { ...few, blast: "0,0", method: "brute" },
      { ...few, scene: "boss", "cell-size": 110 },
      { scene: "heap", bullets: 2500, enemies: 500, method: "brute" },
    ],
    skip: ({ bullets }) => bullets > 10_000,
  });
});
