import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { realFile } from "../../files/support.mjs";
import {
  accessibilityFaults,
  DemoDriver,
  distPath,
  openDemo,
  openOwnMarkup,
  openPage,
  pageUrl,
} from "../support/index.mjs";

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
    /^10 structures give the same answers, with [\d,]+ touching pairs\. Quickest here: .+ a BVH/,
  );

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

test("the real files open as they are, from file://, and nothing is sent anywhere", async (t) => {
  const page = await openPage(t);
  await page.goto(pageUrl("?demo=compare&scene=file"));
  const requests = [];
  page.on("request", (request) => request.url().startsWith("blob:") || requests.push(request.url()));
  const demo = new DemoDriver(page);

  const { items, pairs, agree, skipped, rejected } = await pick(demo, realFile("zipcodes.csv"));
  assert.deepEqual([items, pairs, agree, skipped, rejected], [42_049, 263_769, true, ["brute-force"], 0]);
  assert.match(await demo.text(".note"), /Skipped where it would take too long on this data: Brute force\./);
  assert.equal(await demo.control("column-0").locator(":checked").innerText(), "longitude");
  for (const [name, count] of [
    ["airports.csv", 3376],
    ["earthquakes.json", 1707],
  ]) {
    const readout = await pick(demo, realFile(name));
    assert.deepEqual([readout.items, readout.agree, readout.skipped, readout.rejected], [count, true, [], 0]);
  }
  assert.deepEqual(requests, []);
});

test("north is up, the pointer and zoom query the file, and columns can be changed", async (t) => {
  const demo = await openEmpty(t, { structure: "bvh" });
  await pick(demo, csv("places.csv", "lat,lon,other\n60,0,0\n60,0,0\n59,0,0\n-60,0,0\n"));
  assert.equal(await demo.element.getAttribute("structure"), "bvh");
  assert.equal((await demo.hover(360, 335)).found, 1);
  assert.equal((await demo.hover(360, 5)).found, 3);
  assert.equal((await demo.set({ view: "360,9.6,40", pointer: "360,170" })).found, 2);

  await demo.control("column-1").press("End");
  assert.equal((await settled(demo)).pairs, 6);
  assert.equal(await demo.element.evaluate((element) => element.shadowRoot.activeElement?.name), "column-1");
  assert.equal((await demo.set({ lang: "tr" })).items, 4);
});

test("a far outlier is left out of the picture and said to be, but not out of the data", async (t) => {
  const demo = await openEmpty(t, { pointer: "360,170" });
  const rows = Array.from({ length: 400 }, (_, at) => `${at % 20},${Math.floor(at / 20)}`);
  const { items, found } = await pick(demo, csv("far.csv", `x,y\n${rows.join("\n")}\n1e12,0`));
  assert.deepEqual([items, found], [401, 12]);
  assert.match(await demo.text(".details"), /1 outside the picture/);
  assert.equal((await demo.set({ fit: "all", pointer: "20,170" })).found, 400);
});

test("a paste lists its unusable rows as text, and a file that fails leaves it in place", async (t) => {
  const demo = await openEmpty(t);
  // A demo takes a paste only once it knows that it is on screen.
  await demo.until(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "x\ty\n1\t2\n<i>3</i>\t4\n\n5\t\n6\t7\n");
    return !document.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  const pasted = await settled(demo);
  assert.deepEqual([pasted.items, pasted.rejected], [2, 2]);
  await demo.element.locator(".rejections summary").click();
  assert.equal(
    await demo.text(".rejections"),
    "2 rows could not be used: lines 3, 5 Line 3: x is “<i>3</i>”, not a number Line 5: y is empty",
  );
  assert.deepEqual(await accessibilityFaults(demo.page), []);

  for (const [text, times, message] of [
    ["PK\x03\x04", 1, /dropped\.csv was not opened\. Its format is Excel/],
    ["1,2\n", 2_100_000, /more than 2,000,000 rows/],
    ["1,2\n", 26 * 2 ** 20, /It is 104 MB, and the limit is 100 MB/],
    ["x;y\n1.234;5\n", 1, /“1\.234” on line 2 could have/],
  ]) {
    await drop(demo, text, times);
    assert.equal((await settled(demo)).items, 2);
    assert.match(await demo.text(".notices"), message);
  }
  await demo.control("decimal").selectOption(",");
  assert.equal((await settled(demo)).items, 1);
  assert.match(await demo.text(".remark"), /“1\.234” \(line 2\), the mark is read as a thousands separator/);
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
  assert.equal(await cancelAtOnce("measuring"), "Measuring: SpatialIndex…");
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

test("where workers are forbidden it works on the page, and says why a large file cannot", async (t) => {
  const page = await openPage(t);
  // The browser logs the refused worker.
  await page.removeAllListeners("console");
  await page.setContent(`<meta http-equiv="Content-Security-Policy" content="worker-src 'none'"><main></main>`);
  await page.addScriptTag({ path: distPath("spacepart-demos.js") });
  const demo = await DemoDriver.add(page, { name: "compare", scene: "file" });
  const { items, pairs } = await pick(demo, realFile("zipcodes.csv"));
  assert.deepEqual([items, pairs, page.workers().length], [42_049, 263_769, 0]);
  await drop(demo, "1,2\n", 1_500_000);
  assert.equal((await settled(demo)).items, 42_049);
  assert.match(await demo.text(".notices"), /does not allow background workers/);
});
