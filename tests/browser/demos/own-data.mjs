import assert from "node:assert/strict";
import { test } from "node:test";
import { realFile } from "../../files/support.mjs";
import { drop, openEmpty, settled } from "../support/compare.mjs";
import { accessibilityFaults, DemoDriver, distPath, openPage, pageUrl } from "../support/index.mjs";

const csv = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const choose = (demo, file) => demo.element.locator("input[type=file]").setInputFiles(file);

async function pick(demo, file) {
  await choose(demo, file);
  return settled(demo);
}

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
    ["x;y\n1.234;5\n", 1, /“1\.234” \(line 2\) could be a decimal mark/],
  ]) {
    await drop(demo, text, times);
    assert.equal((await settled(demo)).items, 2);
    assert.match(await demo.text(".notices"), message);
  }
  await demo.control("decimal").selectOption(",");
  assert.equal((await settled(demo)).items, 1);
  assert.match(await demo.text("p.remark"), /“1\.234” \(line 2\), the mark is read as a thousands separator/);
});

test("guessed columns are not measured before they are confirmed, and another list can be chosen", async (t) => {
  const demo = await openEmpty(t);
  const asked = await pick(demo, csv("towns.csv", "id,u,v\n1,0.5,7.5\n2,0.5,7.5\n"));
  assert.deepEqual([asked.items, asked.pairs], [0, null]);
  assert.equal(await demo.control("column-0").locator(":checked").innerText(), "u: 0.5");
  assert.deepEqual(await accessibilityFaults(demo.page), []);
  await demo.control("confirm").click();
  assert.equal((await settled(demo)).pairs, 1);

  assert.equal((await pick(demo, realFile("world-110m.json"))).items, 2);
  await demo.control("confirm").click();
  assert.equal((await settled(demo)).items, 177);
  assert.match(await demo.text("p.remark"), /^3 shapes lie on both sides of the 180th meridian.* item 7\.$/);
  await demo.control("list").selectOption({ label: "land (1)" });
  assert.equal((await settled(demo)).items, 1);
});

test("the form names the columns in doubt, and regroups a flat list as circles or boxes", async (t) => {
  const demo = await openEmpty(t);
  await pick(
    demo,
    csv("cats.csv", "filename,width,height,x,y,w,h\na.jpg,640,480,10,10,40,30\na.jpg,640,480,60,10,9,9\n"),
  );
  assert.match(await demo.text("p.remark"), /^“w” and “width” could mean the same thing/);
  const { y, height } = await demo.control("confirm").boundingBox();
  assert.ok(y >= 0 && y + height <= demo.page.viewportSize().height);
  await demo.control("confirm").click();
  assert.equal((await settled(demo)).pairs, 0);

  await pick(demo, csv("flat.json", "[0,0,2,2,1,1,3,3,4,4,5,5]"));
  for (const [shape, items] of [
    ["center-radius", 4],
    ["points", 6],
    ["min-max", 3],
  ]) {
    await demo.control("shape").selectOption(shape);
    assert.equal((await settled(demo)).items, items);
  }
});

test("of two files dropped at once, the second is said to be left out", async (t) => {
  const demo = await openEmpty(t);
  await demo.canvas.evaluate((canvas) => {
    const dataTransfer = new DataTransfer();
    for (const name of ["a.csv", "<b>.csv"]) dataTransfer.items.add(new File(["x,y,r\n0,0,5\n8,0,5"], name));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  assert.equal((await settled(demo)).pairs, 1);
  assert.match(await demo.text(".notices"), /left out: <b>\.csv\.$/);
});

test("a page's RequireJS is left alone, and a spreadsheet's Unicode text opens beside it", async (t) => {
  const page = await openPage(t);
  await page.setContent("<main></main>");
  await page.evaluate(() => {
    window.defined = 0;
    window.define = Object.assign(() => window.defined++, { amd: {} });
  });
  await page.addScriptTag({ path: distPath("spacepart-demos.js") });
  assert.equal(await page.evaluate(() => window.defined), 0);
  const demo = await DemoDriver.add(page, { name: "compare", scene: "file" });
  const buffer = Buffer.from("\ufeffx\ty\r\n1,5\t2\r\n1,5\t2\r\n", "utf16le");
  assert.equal((await pick(demo, { name: "sheet.txt", mimeType: "text/plain", buffer })).pairs, 1);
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
