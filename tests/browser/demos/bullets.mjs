import assert from "node:assert/strict";
import { test } from "node:test";
import { circleSearch, count, distance, inCellsOf, partOf, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { openDemo } from "../support/index.mjs";

const { Armies, seededRandom } = await importSource("demos/bullets/armies.ts", "player/random.ts");
const openBullets = (t, attributes = {}) => openDemo(t, "bullets", { paused: true, ...attributes });

function armiesOf(scene, bullets, enemies) {
  const armies = new Armies(scene, bullets, enemies, seededRandom(1));
  return { bullets: records(armies.bullets.xy, 2), enemies: records(armies.enemyCircles, 3) };
}

function countsOf({ bullets, enemies }, size) {
  const total = (holds) => enemies.reduce((sum, enemy) => sum + count(bullets, (bullet) => holds(enemy, bullet)), 0);
  return {
    tests: total((enemy, bullet) => inCellsOf(enemy, size, bullet)),
    hits: total((enemy, bullet) => distance(enemy, bullet) <= enemy[2]),
    bruteForceTests: bullets.length * enemies.length,
  };
}

test("a bullet is tested against the enemies that reach into its cell", async (t) => {
  const demo = await openBullets(t);
  for (const [scene, bullets, enemies, size] of [
    ["battle", 3000, 200, 20],
    ["battle", 2000, 500, 70],
    ["boss", 2000, 100, 20],
    ["boss", 2000, 100, 240],
    ["heap", 1000, 60, 20],
  ]) {
    const expected = { ...countsOf(armiesOf(scene, bullets, enemies), size), sampled: false };
    assert.deepEqual(partOf(await demo.set({ scene, bullets, enemies, "cell-size": size }), expected), expected);
  }
});

test("a boss 240 wide is filed in 13 × 13 cells of 20", async (t) => {
  assert.equal((await (await openBullets(t, { scene: "boss" })).readout()).bossCells, 169);
});

test("G switches to brute force and back, and the hits stay the same", async (t) => {
  const demo = await openBullets(t);
  const grid = await demo.readout();
  assert.deepEqual(await demo.keys("g"), { ...grid, tests: 600_000 });
  assert.deepEqual(await demo.keys("G"), grid);
});

test("with 100,000 bullets, brute force is sampled and says so, and every hit is still found", async (t) => {
  const demo = await openBullets(t, { bullets: 100_000, enemies: 50 });
  const expected = { ...countsOf(armiesOf("battle", 100_000, 50), 20), sampled: true };
  assert.deepEqual(partOf(await demo.readout(), expected), expected);
  assert.match(await demo.text(".counts"), /5,000,000 brute force, sampled/);
  assert.deepEqual(partOf(await demo.set({ method: "brute" }), expected), { ...expected, tests: 5_000_000 });
  assert.match(await demo.text(".sentence"), /a sample of 20,000 bullets/);
});

test("a click explodes: it looks in the cells round it and pushes what is in its radius", async (t) => {
  const demo = await openBullets(t);
  const { bullets, enemies } = armiesOf("battle", 3000, 200);
  const readout = await demo.click(350, 170);
  const at = (await demo.element.getAttribute("blast")).split(",").map(Number);
  assert.ok(distance(at, [350, 170]) < 2);
  assert.deepEqual(
    [readout.blastCells, readout.blastTests, readout.blastBruteForceTests, readout.pushed],
    Object.values(circleSearch([...bullets, ...enemies], [...at, 60], 20)),
  );
});

test("an explosion clears its radius, and then fades", async (t) => {
  const demo = await openBullets(t);
  const { pushed } = await demo.set({ blast: "350,170", paused: "false" });
  await demo.frames(25);
  const again = await demo.set({ blast: "350,171", paused: true });
  assert.ok(again.pushed < pushed / 2, `${again.pushed} of ${pushed} are left`);
  await demo.set({ paused: "false" });
  await demo.frames(64, 20);
  assert.deepEqual([(await demo.readout()).blastCells, await demo.text(".notices")], [0, ""]);
});
