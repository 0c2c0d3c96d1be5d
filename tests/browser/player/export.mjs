import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { DemoDriver, openDemo, openMarkup, openPage, pageUrl } from "../support/index.mjs";

const stateOf = async (demo) => [await demo.readout(), await demo.text(".sentence")];

async function demoAt(page, url) {
  await page.goto(url);
  return new DemoDriver(page);
}

const openAt = async (t, url) => demoAt(await openPage(t), url);

test("a tag names only what differs from the defaults", async (t) => {
  const demo = await openDemo(t, "grid", { balls: 300, "cell-size": 999, paused: true });
  assert.equal(await demo.exported("tag"), '<spacepart-demo name="grid" cell-size="160" paused></spacepart-demo>');
});

test("a tag comes with the name of its script, and keeps a game that is too long for a link", async (t) => {
  const inputs = Array.from({ length: 900 }, (_, at) => `1:left,${at % 2}`).join(" ");
  const demo = await openDemo(t, "aabb", { scene: "platformer", paused: true, frame: 1, inputs });
  assert.ok((await demo.exported("tag")).includes(inputs));
  assert.match(await demo.text(".caveats"), /<script src="spacepart-demos.js"><\/script>/);
  assert.doesNotMatch(await demo.exported("link"), /inputs/);
  assert.match(await demo.text(".caveats"), /^[^<]*too long for a link[^<]*$/);
});

test("a tag and a link bring back added points, the pointer and the step", async (t) => {
  const demo = await openAt(t, pageUrl("?demo=quadtree&seed=5"));
  await demo.press("+100 clustered");
  for (const x of [101, 107, 113]) await demo.click(x, 250);
  for (let steps = 0; steps < 8; steps++) await demo.press("Next step");
  const state = await stateOf(demo);
  assert.equal(state[0].points, 223);
  assert.deepEqual(await stateOf(new DemoDriver(await openMarkup(t, await demo.exported("tag")))), state);
  assert.deepEqual(await stateOf(await demoAt(demo.page, await demo.exported("link"))), state);
});

test("an iframe brings back a dragged shooter", async (t) => {
  const demo = await openAt(t, pageUrl("?demo=bvh&lang=tr"));
  await demo.drag([36, 80], [400, 330]);
  const [, source] = (await demo.exported("iframe")).match(
    /^<iframe src="([^"]+)" title="[^"]+" width="900" height="460">/,
  );
  assert.match(source, /^index\.html\?demo=bvh&amp;shooter=400,330&amp;.*embed$/);
  const state = await stateOf(demo);
  assert.deepEqual(
    await stateOf(await demoAt(demo.page, new URL(source.replaceAll("&amp;", "&"), pageUrl()).href)),
    state,
  );
});

test("the text goes to the clipboard and names its language; after a change it is new, and not said to be copied", async (t) => {
  const demo = await openAt(t, pageUrl("?demo=bvh"));
  await demo.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  t.after(() => demo.page.context().clearPermissions());
  await demo.exported("link");
  await demo.element.getByText("Copied.").waitFor();
  assert.equal(await demo.page.evaluate(() => navigator.clipboard.readText()), pageUrl("?demo=bvh&lang=en"));
  await demo.control("objects").fill("20");
  assert.equal(await demo.element.locator(".drawer input").inputValue(), pageUrl("?demo=bvh&objects=20&lang=en"));
  assert.doesNotMatch(await demo.text(".drawer"), /Copied/);
});

test("pausing writes the frame, and a tag and another language show that picture", async (t) => {
  const demo = await openDemo(t, "grid");
  await demo.frames(31);
  await demo.press("Pause");
  assert.ok((await demo.element.getAttribute("frame")) >= 30);
  const picture = await demo.picture();
  const copy = new DemoDriver(await openMarkup(t, await demo.exported("tag")));
  assert.ok((await copy.picture()) === picture);
  await demo.set({ lang: "tr" });
  assert.ok((await demo.picture()) === picture);
});

test("the PNG is sharp however small the demo is, and not blank", async (t) => {
  const demo = await openDemo(t, "grid", {}, { viewport: { width: 390, height: 900 } });
  await demo.press("Export");
  const [download] = await Promise.all([demo.page.waitForEvent("download"), demo.press("Save PNG")]);
  const png = await readFile(await download.path());
  assert.equal(download.suggestedFilename(), "grid.png");
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 3008]);
  assert.ok(png.length > 200_000);
});
