import assert from "node:assert/strict";
import { test } from "node:test";
import { DEMOS } from "../support/definitions.mjs";
import { accessibilityFaults, DemoDriver, openPage, pageUrl } from "../support/index.mjs";

async function visit(t, query, options) {
  const page = await openPage(t, { reducedMotion: "reduce", ...options });
  await page.goto(pageUrl(query));
  return page;
}

const namesOn = (page) =>
  page.locator("spacepart-demo").evaluateAll((all) => all.map((one) => one.getAttribute("name")));

test("the page is one file, and opens with only the three main demos started", async (t) => {
  const page = await openPage(t);
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(pageUrl());
  assert.deepEqual(await namesOn(page), ["grid", "quadtree", "bvh"]);
  assert.deepEqual(requested, [pageUrl()]);
  assert.equal(await page.getByRole("link", { name: "Slides" }).getAttribute("href"), "slides.html");
});

test("every demo has its link and its code, and starts when it is reached", async (t) => {
  const page = await visit(t, "");
  for (const { name, snippet } of DEMOS) {
    const section = page.locator(`section#${name}`);
    await section.scrollIntoViewIfNeeded();
    assert.notDeepEqual(await new DemoDriver(page, section.locator("spacepart-demo")).readout(), {});
    assert.equal(await section.getByRole("link", { name: "Own page" }).getAttribute("href"), `?demo=${name}`);
    assert.equal(await section.locator("details code").textContent(), snippet);
  }
});

test("URL parameters are the demo's attributes, and an embedded demo fits its frame", async (t) => {
  const page = await visit(t, "?demo=grid&balls=600&method=brute&embed", { viewport: { width: 800, height: 450 } });
  assert.equal((await new DemoDriver(page).readout()).tests, 179_700);
  assert.equal(await page.locator("header").count(), 0);
  const { y, height } = await page.getByRole("link", { name: "Open the full page" }).boundingBox();
  assert.ok(y + height <= 450);
});

test("a wrong parameter is explained, and never becomes an attribute or markup", async (t) => {
  const page = await visit(t, "?demo=bvh&onclick=x&<b>=1&utm_source=mail");
  const notices = await page.locator(".notice").allTextContents();
  assert.deepEqual(
    notices.map((notice) => notice.match(/“(.*)”. It takes: scene, objects/)[1]),
    ["onclick", "<b>"],
  );
  assert.equal(await page.locator("[onclick]").count(), 0);
  await page.goto(pageUrl("?demo=nothing"));
  assert.match(await new DemoDriver(page).text(".notices"), /The demos are: grid/);
});

test("language and theme switch in place, and the links keep them", async (t) => {
  const page = await visit(t, "?demo=quadtree");
  const demo = new DemoDriver(page);
  await demo.click(50, 50);
  await page.getByRole("button", { name: "Türkçe" }).click();
  await page.getByRole("button", { name: "Koyu" }).click();
  assert.equal(await page.locator("h1").textContent(), "Dörtlü ağaç");
  assert.match(await demo.text(".counts"), /121 kaba kuvvet/);
  assert.equal(await page.locator("nav a").first().getAttribute("href"), "?demo=grid&lang=tr&theme=dark");
});

test("a reload, the demo's own page and Back keep what the user did, and Reset undoes it", async (t) => {
  const page = await visit(t, "");
  const demo = (name) => new DemoDriver(page, page.locator(`#${name} spacepart-demo`));
  await demo("grid").control("balls").fill("1200");
  await demo("quadtree").click(50, 50);
  const numbers = async () => [
    (await demo("grid").readout()).bruteForceTests,
    (await demo("quadtree").readout()).points,
  ];
  await page.waitForURL(/grid\.balls=1200&quadtree\.add=/);
  await page.reload();
  assert.deepEqual(await numbers(), [719_400, 121]);

  await page.locator("#quadtree").getByRole("link", { name: "Own page" }).click();
  await page.waitForURL(/demo=quadtree/);
  assert.equal((await demo("quadtree").readout()).points, 121);
  await page.getByRole("button", { name: "Türkçe" }).click();
  await page.getByRole("button", { name: "Koyu" }).click();
  assert.equal(
    await page.getByRole("link", { name: "Slaytlar" }).getAttribute("href"),
    "slides.html?lang=tr&theme=dark",
  );
  await page.goBack();
  assert.deepEqual(await numbers(), [719_400, 121]);
  assert.deepEqual(await page.locator("html").evaluate(({ lang, className }) => [lang, className]), ["tr", "dark"]);
  assert.equal((await demo("grid").press("Sıfırla")).bruteForceTests, 44_850);
});

test("after a reload a paused frame is back, and Reset still returns to the link as it was followed", async (t) => {
  const page = await visit(t, "?demo=grid&method=brute&balls=100");
  const demo = new DemoDriver(page);
  const first = await demo.readout();
  await demo.press("Grid");
  await demo.until((now, { tests }) => now.tests !== tests, await demo.press("Play"));
  const paused = await demo.press("Pause");
  await page.waitForURL(/paused&frame=\d+/);
  await page.reload();
  assert.deepEqual(await new DemoDriver(page).readout(), paused);
  assert.deepEqual(await new DemoDriver(page).press("Reset"), first);
});

test("on a phone a reload returns to the demo in view, and the header's links fit a finger", async (t) => {
  const page = await visit(t, "", { viewport: { width: 390, height: 800 }, hasTouch: true });
  for (const link of await page.locator("header > *").all()) assert.ok((await link.boundingBox()).height >= 44);
  const top = () => page.locator("#poisson").evaluate((section) => Math.round(section.getBoundingClientRect().top));
  for (const name of ["slab", "lod", "aabb", "poisson"]) {
    await page.locator(`#${name}`).evaluate((section) => section.scrollIntoView());
    await page.locator(`#${name} spacepart-demo`).waitFor();
  }
  await page.waitForFunction(
    () => history.state.place?.top === document.getElementById("poisson").getBoundingClientRect().top,
  );
  const before = await top();
  await page.reload();
  assert.ok(Math.abs((await top()) - before) <= 1);
});

test("a Turkish browser gets Turkish, and a phone needs no sideways scrolling", async (t) => {
  const page = await visit(t, "", { locale: "tr-TR", viewport: { width: 340, height: 700 }, hasTouch: true });
  assert.equal(await page.locator("h1").textContent(), "Yakınımda kim var?");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
});

test("axe finds nothing on the page, a demo's own page or an embedded one", async (t) => {
  const page = await openPage(t, { reducedMotion: "reduce" });
  for (const query of ["", "?demo=quadtree&theme=dark&guess&capacity=99", "?demo=bvh&embed&lang=tr&step=2"]) {
    await page.goto(pageUrl(query));
    assert.deepEqual(await accessibilityFaults(page), [], query);
  }
});
