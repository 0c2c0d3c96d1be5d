import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DemoDriver, openDemo, openOwnMarkup } from "../support/index.mjs";

const settled = (demo) => demo.until((readout) => !readout.busy);
const openEmpty = (t, attributes) => openDemo(t, "compare", { scene: "file", ...attributes });
const csv = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const choose = (demo, file) => demo.element.locator("input[type=file]").setInputFiles(file);

async function pick(demo, file) {
  await choose(demo, file);
  return settled(demo);
}

/** Drops `text`, repeated, which is put together in the page. */
const drop = (demo, text, times = 1) =>
  demo.canvas.evaluate(
    (canvas, [piece, count]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([piece.repeat(count)], "dropped.csv"));
      canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [text, times],
  );

test("each scene has its counts in the first frame, and all ten structures agree", async (t) => {
  // Here the worker times the structures by the real clock.
  const demo = await DemoDriver.add(await openOwnMarkup(t, ""), { name: "compare", scene: "file" });
  const seen = {};
  for (const scene of ["uniform", "clustered", "mixed"]) {
    seen[scene] = await demo.set({ scene });
    const { items, agree, skipped, pairTests, tested, found } = seen[scene];
    assert.deepEqual(
      [items, agree, skipped, Object.keys(pairTests).length, pairTests["brute-force"]],
      [1000, true, [], 10, 499_500],
    );
    assert.ok(found > 0 && found <= tested && tested < items / 4, scene);
  }
  assert.ok(seen.clustered.pairTests.grid > 5 * seen.uniform.pairTests.grid);
  const timed = await settled(demo);
  assert.deepEqual([timed.pairTests, timed.fastest in timed.pairTests], [seen.mixed.pairTests, true]);
  assert.match(
    await demo.text(".sentence"),
    /^The answers are the same\. A BVH’s boxes fit items of any size: .+ Quickest.+ [Bb]rute force/,
  );

  const cells = () => demo.element.locator("td:visible").count();
  assert.equal(await cells(), 4 * 2);
  await demo.control("full-table").click();
  assert.deepEqual([await demo.readout(), await cells()], [timed, 10 * 8]);

  await demo.control("show-brute-force").press("Enter");
  const brute = await demo.readout();
  assert.deepEqual([brute.tested, brute.found], [1000, timed.found]);

  const [download] = await Promise.all([demo.page.waitForEvent("download"), demo.control("save-csv").click()]);
  const rows = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  assert.equal(rows.length, 11);
  assert.match(rows[1], new RegExp(`^Brute force,499500,1000000(,[\\d.]+){4},yes,${timed.pairs},$`));
});

test("a count of one has a singular label, which a guess does not give away", async (t) => {
  const demo = await openEmpty(t);
  for (const [rows, shown, hidden] of [
    ["x,y\n1,2\n", "1 point 0 touching pairs", "? points ? touching pairs"],
    ["x,y\n1,2\n1,2\n", "2 points 1 touching pair", "? points ? touching pairs"],
    ["minx,miny,maxx,maxy\n0,0,1,1\n", "1 box 0 touching pairs", "? boxes ? touching pairs"],
  ]) {
    const labels = async () => (await demo.text(".counts")).match(/^.*? pairs?/)[0];
    await demo.set({ guess: null });
    await pick(demo, csv("few.csv", rows));
    assert.equal(await labels(), shown);
    await demo.set({ guess: true });
    assert.equal(await labels(), hidden);
  }
});

test("a far outlier is left out of the picture and said to be, but not out of the data", async (t) => {
  const demo = await openEmpty(t, { pointer: "360,170" });
  const rows = Array.from({ length: 400 }, (_, at) => `${at % 20},${Math.floor(at / 20)}`);
  const { items, found } = await pick(demo, csv("far.csv", `x,y\n${rows.join("\n")}\n1e12,0`));
  assert.deepEqual([items, found], [401, 12]);
  assert.match(await demo.text(".details"), /1 outside the picture/);
  assert.equal((await demo.set({ fit: "all", pointer: "20,170" })).found, 400);
});

test("reading and measuring show progress and can be cancelled", async (t) => {
  const demo = await openDemo(t, "compare", { objects: 100 });
  // In one task with the start, so that the work cannot finish first.
  const cancelAtOnce = (kind) =>
    demo.element.evaluate((element, name) => {
      const find = (selector) => element.shadowRoot.querySelector(selector);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["1,2\n"], "points.csv"));
      if (name === "measuring") element.setAttribute("objects", 20_000);
      else find(".frame").dispatchEvent(new DragEvent("drop", { dataTransfer }));
      const shown = element.readout.busy && find(`.${name}`).checkVisibility() && find(`.${name} label`).textContent;
      find(`[name="cancel-${name}"]`).click();
      return shown;
    }, kind);
  assert.equal(await cancelAtOnce("reading"), "Reading points.csv…");
  assert.equal((await settled(demo)).items, 100);
  assert.equal(await cancelAtOnce("measuring"), "Measuring: Brute force…");
  assert.equal((await settled(demo)).pairs, null);
  assert.match(await demo.text(".sentence"), /cancelled/);
  await demo.control("measure").click();
  assert.ok((await demo.until((readout) => readout.pairs !== null)).pairs > 0);
});

test("over 50 million pairs are counted", async (t) => {
  const demo = await openEmpty(t);
  await drop(demo, "3,8\n", 10_100);
  const { pairs, agree } = await demo.until((readout) => readout.agree !== null);
  assert.deepEqual([pairs, agree], [(10_100 * 10_099) / 2, true]);
});
