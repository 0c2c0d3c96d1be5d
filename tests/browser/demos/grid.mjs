import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "../support/index.mjs";

const openGrid = (t, attributes = {}) => openDemo(t, "grid", { paused: true, ...attributes });

test("brute force tests every pair", async (t) => {
  const demo = await openGrid(t);
  await demo.press("Brute force");
  for (const [balls, tests] of [
    [300, 44_850],
    [600, 179_700],
    [1200, 719_400],
  ]) {
    await demo.control("balls").fill(String(balls));
    const readout = await demo.readout();
    assert.deepEqual([readout.tests, readout.bruteForceTests], [tests, tests]);
  }
  assert.equal(await demo.text(".counts"), "719,400 pair tests");
});

test("the grid finds brute force's pairs at every cell size, with more tests as cells grow", async (t) => {
  const demo = await openGrid(t, { method: "brute" });
  const { pairs } = await demo.readout();
  assert.ok(pairs > 20);
  let fewer = 0;
  for (const size of [10, 20, 40, 80, 160]) {
    const readout = await demo.set({ method: "grid", "cell-size": size });
    assert.equal(readout.pairs, pairs);
    assert.ok(readout.tests > fewer && readout.tests < 44_850);
    fewer = readout.tests;
  }
});

test("300 balls in cells of 40 average about 2,390 tests", async (t) => {
  const demo = await openGrid(t);
  let total = 0;
  for (let seed = 1; seed <= 60; seed++) total += (await demo.set({ seed })).tests;
  assert.ok(Math.abs(total / 60 - 2390) < 30, String(total / 60));
});

test("frames that tile the canvas have every ball as a candidate exactly once", async (t) => {
  const demo = await openGrid(t);
  let candidates = 0;
  for (let x = 60; x < 720; x += 120) {
    for (let y = 60; y < 340; y += 120) candidates += (await demo.hover(x, y)).candidates;
  }
  assert.equal(candidates, 300);
});

test("the counts on screen are the readout's", async (t) => {
  const demo = await openGrid(t);
  const { tests, occupiedCells, fullestCell, candidates } = await demo.readout();
  const ratio = Math.round(44_850 / tests);
  assert.equal(
    await demo.text(".counts"),
    `${tests.toLocaleString("en")} pair tests 44,850 brute force ${ratio}× fewer tests`,
  );
  assert.equal(
    await demo.text(".details"),
    `${occupiedCells} occupied cells ${fullestCell} in the fullest ${candidates} candidates`,
  );
});

test("a guess hides the counts, then shows the estimate, the exact mean and the measurement", async (t) => {
  const demo = await openGrid(t, { guess: true });
  assert.doesNotMatch(`${await demo.text(".counts")} ${await demo.text(".details")}`, /\d/);
  assert.match(await demo.text(".sentence"), /How many pair tests/);
  await demo.press("Reveal");
  const table = [
    [10, "165", "160"],
    [20, "662", "622"],
    [40, "2,647", "2,316"],
    [80, "10,588", "8,095"],
    [160, "42,353", "23,537"],
  ];
  for (const [size, rough, mean] of table) {
    const { tests } = await demo.set({ "cell-size": size });
    assert.equal(
      await demo.text(".counts"),
      `${rough} the lecture’s estimate ${mean} exact mean ${tests.toLocaleString("en")} measured`,
    );
  }
  await demo.set({ step: 0 });
  assert.match(await demo.text(".counts"), /^\? /);
});

test("the steps gather the candidates cell by cell", async (t) => {
  const demo = await openGrid(t, { pointer: "130,75", "cell-size": 50 });
  const { candidates } = await demo.readout();
  assert.equal((await demo.set({ step: 2 })).candidates, 0);
  assert.match(await demo.text(".sentence"), /is in cell \(2, 1\)/);
  const cells = [];
  for (let step = 3; step <= 11; step++) {
    await demo.set({ step });
    cells.push((await demo.text(".sentence")).match(/^Cell \((\d), (\d)\) holds (\d+)/).slice(1));
  }
  assert.deepEqual(cells.map(([column, row]) => column + row).sort(), [
    "10",
    "11",
    "12",
    "20",
    "21",
    "22",
    "30",
    "31",
    "32",
  ]);
  assert.equal(
    cells.reduce((sum, [, , balls]) => sum + Number(balls), 0),
    candidates,
  );
});

test("in one heap the grid saves nothing", async (t) => {
  const { tests, occupiedCells } = await (await openGrid(t, { scene: "heap" })).readout();
  assert.deepEqual([tests, occupiedCells], [44_850, 4]);
});

test("balls larger than a cell are all found, and the pairs beyond 3 × 3 are pointed out", async (t) => {
  const demo = await openGrid(t, { scene: "big-balls" });
  const { pairs } = await demo.readout();
  assert.match(await demo.text(".sentence"), new RegExp(`would miss [1-9]\\d* of ${pairs} touching`));
  assert.equal((await demo.set({ method: "brute" })).pairs, pairs);
});

test("the balls move until paused", async (t) => {
  const demo = await openDemo(t, "grid");
  await demo.until((now, before) => now.tests !== before, (await demo.readout()).tests);
  await demo.press("Pause");
  const still = await demo.picture();
  await demo.frames(5);
  assert.ok(still === (await demo.picture()));
});
