import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { importSource } from "../../support/source.mjs";
import { temporaryFolder } from "../../support/workspace.mjs";
import { DEMOS } from "../support/definitions.mjs";
import { accessibilityFaults, DemoDriver, openPage, pageUrl } from "../support/index.mjs";

const { CHAPTERS, CORE } = await importSource("site/page/chapters/path.ts", "site/page/chapters/route.ts");

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

async function visit(t, query, options) {
  const page = await openPage(t, { reducedMotion: "reduce", ...options });
  await page.goto(pageUrl("?embed"));
  await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await page.goto(pageUrl(query));
  return page;
}

const namesOn = (page) =>
  page.locator("spacepart-demo").evaluateAll((all) => all.map((one) => one.getAttribute("name")));

const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
const reaches = (page, id) => page.locator(`section#${id}:not([hidden])`).waitFor();

/** Runs in the page: goes to an anchor, and says what is then on the first screen. */
async function describe(id) {
  if (id) {
    const arrived = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = id;
    await arrived;
  }
  const section = document.querySelector("section:not([hidden])");
  const demo = section.querySelector("spacepart-demo");
  const picture = demo?.shadowRoot.querySelector("canvas.main").getBoundingClientRect();
  return {
    id: section.id,
    title: section.querySelector("h1").textContent,
    name: demo?.getAttribute("name"),
    isLive: Object.keys(demo?.readout ?? {}).length > 0,
    isInView: picture?.top > 0 && picture.bottom <= innerHeight,
    notices: demo?.shadowRoot.querySelector(".notices").textContent ?? "",
    width: document.documentElement.scrollWidth,
    ownPage: section.querySelector("#own-page")?.getAttribute("href"),
    snippet: section.querySelector("details code")?.textContent,
    next: section.querySelector("[rel=next]")?.hash.slice(1),
  };
}

test("the page is one file, and opens on the three structures, each of which leads to its demo", async (t) => {
  const page = await openPage(t, PHONE);
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(pageUrl());
  assert.equal(await page.getByRole("link", { name: "Slides" }).getAttribute("href"), "slides.html");
  for (const name of ["grid", "quadtree", "bvh"]) {
    const link = page.locator(`.trio [href="#${name}"]`);
    const { y, height } = await link.boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, name);
    await link.click();
    await reaches(page, name);
    assert.deepEqual(await namesOn(page), [name]);
    for (const link of await page.locator("header > :is(a, button), .path > a").all())
      assert.ok((await link.boundingBox()).height >= 44);
    await follow(page, "spacepart");
  }
  assert.deepEqual(requested, [pageUrl()]);
});

test("the first screen moves until it is paused, and one pointer searches all three pictures", async (t) => {
  const page = await visit(t, "", { viewport: { width: 1366, height: 650 }, reducedMotion: "no-preference" });
  const pictures = () => page.locator(".trio canvas").evaluateAll((all) => all.map((one) => one.toDataURL()));
  const twoFrames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const [first] = await pictures();
  await page.waitForFunction((first) => document.querySelector(".trio canvas").toDataURL() !== first, first);
  await page.getByRole("button", { name: "Pause" }).click();
  await twoFrames();
  const still = await pictures();
  await twoFrames();
  assert.deepEqual(await pictures(), still);
  await page
    .locator(".trio canvas")
    .last()
    .hover({ position: { x: 80, y: 70 } });
  await twoFrames();
  assert.ok((await pictures()).every((picture, at) => picture !== still[at]));
  assert.equal(new Set(await page.locator(".found").allTextContents()).size, 1);
  for (const way of await page.locator(".way").all()) {
    const { y, height } = await way.boundingBox();
    assert.ok(y + height <= 650);
  }
});

test("a return visit offers to continue from the chapter that was open last", async (t) => {
  const page = await visit(t, "");
  assert.equal(await page.getByRole("link", { name: "Continue" }).count(), 0);
  await page.evaluate(describe, "bvh-build");
  await page.goto(pageUrl("?lang=en"));
  await page.getByRole("link", { name: "Continue" }).click();
  await reaches(page, "bvh-build");
});

test("every demo's anchor brings it into view, with its link and its code", async (t) => {
  const page = await visit(t, "", PHONE);
  for (const { name, snippet, group } of DEMOS) {
    const shown = await page.evaluate(describe, name);
    const expected = { name, snippet, isLive: true, isInView: true, ownPage: `?demo=${name}` };
    // An exercise puts its task above its picture.
    if (group === "exercises") delete expected.isInView;
    assert.deepEqual(shown, { ...shown, ...expected });
  }
});

test("Next can lead through every chapter, in Turkish for a Turkish browser, with no sideways scrolling", async (t) => {
  const page = await visit(t, "#start", { locale: "tr-TR", viewport: { width: 340, height: 700 }, hasTouch: true });
  const everyChapter = page.getByLabel("ek bölümleri atlamasın");
  await page.locator(".path summary").click();
  await everyChapter.check();
  await page.reload();
  let shown;
  for (const chapter of CHAPTERS) {
    const {
      id,
      core,
      title: { tr },
    } = chapter;
    const title = core ? `${CORE.indexOf(chapter) + 1}. ${tr}` : `${tr} Ek bölüm`;
    shown = await page.evaluate(describe, shown?.next);
    assert.deepEqual(shown, { ...shown, id, title, notices: "", width: 340 });
  }
  assert.equal(shown.next, "contents");

  assert.equal((await page.evaluate(describe, "phases")).next, "cell-trace");
  await page.locator(".path summary").click();
  await everyChapter.uncheck();
  assert.equal((await page.evaluate(describe)).next, "query-trace");
  assert.equal(await page.locator(".path > .next").getAttribute("href"), "#query-trace");
});

test("a core chapter offers deeper ones, which lead back to the core and are not in its tally", async (t) => {
  const page = await visit(t, "#quadtree-query");
  await page.locator(".deeper").getByRole("link", { name: "In code: the quadtree" }).click();
  await page.getByRole("button", { name: "Points at the same position can never be separated" }).click();
  assert.equal(await page.locator(".tally").textContent(), `0 of ${CORE.length} done`);
  await page.goBack();
  await page.getByRole("link", { name: "In code: the quadtree done" }).click();
  await page.getByRole("link", { name: "Back to the main path" }).click();
  await reaches(page, "bvh-build");
});

test("an answer's explanation comes into view, and a right one ticks no other chapter", async (t) => {
  const page = await visit(t, "#query-trace", { viewport: { width: 1366, height: 650 } });
  await page.locator(".answers").getByRole("button", { name: "2", exact: true }).click();
  const { y, height } = await page.locator(".check [role=status]").boundingBox();
  assert.ok(y + height <= 651, `it ends at ${y + height}`);
  assert.deepEqual(await page.locator("main .stamp").evaluateAll((all) => all.map((one) => one.checkVisibility())), [
    true,
    false,
  ]);
});

test("a chapter recalls its demo's step in a tab, and takes the theme from the page", async (t) => {
  const page = await visit(t, "?theme=dark#bvh-build");
  await new DemoDriver(page).control("next").click();
  await page.goto(pageUrl("#bvh-build"));
  const demo = page.locator("spacepart-demo");
  assert.deepEqual([await demo.getAttribute("step"), await demo.getAttribute("theme")], ["1", null]);
});

test("the current function comes back into view when the window is resized", async (t) => {
  const page = await visit(t, "?hash-code.step=1#hash-code", { viewport: { width: 1366, height: 650 } });
  const showsItsStart = (_, __, { shadowRoot }) => {
    const topOf = (selector) => shadowRoot.querySelector(selector).getBoundingClientRect().top;
    return Math.abs(topOf(".listing .current") - topOf(".listing pre")) < 2;
  };
  await new DemoDriver(page).until(showsItsStart);
  await page.setViewportSize({ width: 1000, height: 700 });
  await new DemoDriver(page).until(showsItsStart);
});

test("a term leads to its entry in both languages, and from there back, after a reload too", async (t) => {
  const page = await visit(t, "?lang=tr#bvh", PHONE);
  await follow(page, "dilim testiyle");
  const entry = page.locator("[data-term][aria-current]");
  await entry.and(page.locator(":focus")).waitFor();
  assert.equal(await entry.locator("dt").textContent(), "Dilim testi Slab test");
  const { y, height } = await entry.boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  await page.reload();
  assert.deepEqual(await accessibilityFaults(page), []);
  await entry.getByRole("link").click();
  await reaches(page, "bvh");

  await page.evaluate(describe, "mistakes");
  await follow(page, "Yer değiştiren top");
  await page.waitForURL(/demo=hash&scene=stale.*lang=tr/);
});

test("the gallery draws still thumbnails as they are reached, and each leads to its demo", async (t) => {
  const page = await visit(t, "#contents", { viewport: { width: 900, height: 400 }, reducedMotion: "no-preference" });
  const links = await page.locator(".cards a").evaluateAll((all) => all.map(({ hash }) => hash.slice(1)));
  assert.deepEqual(links.sort(), [...DEMOS.map(({ name }) => name), "survivors", "platformer", "map"].sort());
  const first = new DemoDriver(page);
  const picture = await first.picture();
  await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
  assert.equal(await first.picture(), picture);
  assert.ok(!(await namesOn(page)).includes("poisson"));
  assert.deepEqual(await accessibilityFaults(page), []);
  await page.locator('.cards [href="#poisson"]').scrollIntoViewIfNeeded();
  await page.locator('.thumbnail [name="poisson"]').waitFor();
  await page.locator('.cards [href="#poisson"]').click();
  await reaches(page, "poisson");
  assert.deepEqual([await namesOn(page), await page.evaluate(() => scrollY)], [["poisson"], 0]);
});

test("a link's parameters reach the demo under its anchor, or without one the demo that they name", async (t) => {
  const page = await visit(t, "?grid.balls=1200&cells.scene=chunks#grid");
  assert.equal((await new DemoDriver(page).readout()).bruteForceTests, 719_400);
  assert.equal((await page.evaluate(describe, "cells")).ownPage, "?demo=cells&scene=chunks");
  await page.goto(pageUrl("?bvh.objects=20"));
  assert.equal((await new DemoDriver(page).readout()).bruteForceTests, 20);
  await page.evaluate(describe, "nowhere");
  assert.match(await page.locator(".notice").textContent(), /no chapter or demo named “nowhere”/);
  await reaches(page, "home");
  await page.goBack();
  await reaches(page, "bvh");
});

test("a wrong answer gets its reason, and a right one a tick that survives a reload", async (t) => {
  const page = await visit(t, "#start");
  const tally = () => page.locator(".tally").textContent();
  const answer = async (name) => {
    await page.getByRole("button", { name, exact: true }).click();
    return [await page.locator(".check [role=status]").textContent(), await tally()].join(" ");
  };
  assert.match(await answer("1,440,000"), /^Not quite. That counts each pair twice.* 0 of \d+ done$/);
  assert.match(await answer("720,000"), /^Right. .*719,400.* 1 of \d+ done$/);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), {
    "spacepart-path-1:start": "passed",
    "spacepart-latest-1": "start",
  });
  await page.reload();
  assert.match(await page.locator(".check [role=status]").textContent(), /^Right/);
  await page.locator(".path summary").click();
  await page.getByRole("link", { name: "Who is near me? done" }).waitFor();
  await page.getByRole("button", { name: "Clear my progress" }).click();
  assert.match(await tally(), /^0 of/);

  await page.evaluate(() => Object.defineProperty(window, "localStorage", { get: () => document.querySelector("") }));
  assert.match(await answer("720,000"), / 1 of \d+ done$/);
});

test("a practice, a quiz and a lab are ticked when they are done in the demo", async (t) => {
  const page = await visit(t, "#bvh-practice");
  const demo = () => new DemoDriver(page);
  const isTicked = () => page.locator(".check .stamp").isVisible();
  for (const answer of ["Enter", "Enter", "Enter", "Prune"]) await demo().press(answer);
  assert.ok(!(await isTicked()));
  await demo().press("Prune");
  assert.ok(await isTicked());

  await page.evaluate(describe, "ships-quiz");
  await page.getByRole("button", { name: /spatial hash/ }).click();
  assert.ok(!(await isTicked()));
  await page.getByRole("button", { name: /A quadtree/ }).click();
  assert.ok(await isTicked());

  await page.evaluate(describe, "cell-lab");
  await demo().press("Run");
  await demo().until(({ failed }) => failed > 0);
  assert.ok(!(await isTicked()));
  await page.locator("textarea").fill("const cellOf = (x, y, size) => [x, y].map((at) => Math.floor(at / size));");
  await page.evaluate(describe, "cell-trace");
  await page.goBack();
  await demo().press("Run");
  await page.locator(".check .stamp").waitFor();
});

test("cleared progress stays cleared, in another tab too, until it is undone", async (t) => {
  const page = await visit(t, "#bvh-practice");
  const demo = () => new DemoDriver(page);
  const tickIn = (tab) => tab.locator(".check .stamp");
  for (const answer of ["Enter", "Enter", "Enter", "Prune", "Prune"]) await demo().press(answer);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await tickIn(other).waitFor();
  await page.bringToFront();
  await page.locator(".path summary").click();
  await page.getByRole("button", { name: "Clear my progress" }).click();
  await page.waitForURL((url) => !url.search.includes("answers"));
  await tickIn(other).waitFor({ state: "hidden" });
  for (const tab of [other, page]) await new DemoDriver(tab).hover(300, 100);
  assert.deepEqual([await tickIn(page).isVisible(), (await demo().readout()).right], [false, 0]);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual([await tickIn(page).isVisible(), (await demo().readout()).right], [true, 5]);
});

test("a half-done practice is still there after other chapters, a reload and a demo's own page", async (t) => {
  const page = await visit(t, "#bvh-practice");
  await new DemoDriver(page).press("Enter");
  await page.locator("[rel=next]").click();
  await page.waitForURL(/\?lang=en#overlap-lab$/);
  await page.reload();
  await page.locator("#own-page").click();
  await page.waitForURL(/demo=lab/);
  await page.locator(".path summary").click();
  await page.locator('.path [href$="#bvh-practice"]').click();
  await page.waitForURL(/bvh-practice\.answers=/);
  assert.equal((await new DemoDriver(page).readout()).right, 1);
});

test("Reset on a chapter's link returns to the link's numbers, after a reload too", async (t) => {
  const page = await visit(t, "?query-trace.radius=60#query-trace");
  await new DemoDriver(page).control("radius").fill("20");
  await page.waitForURL(/radius=20/);
  await page.reload();
  await new DemoDriver(page).press("Reset");
  assert.equal(await new DemoDriver(page).control("radius").inputValue(), "60");
  await page.waitForURL(/radius=60/);
});

test("the address has the step that is on screen, when a change brings the steps back", async (t) => {
  const page = await visit(t, "#grid");
  const demo = new DemoDriver(page);
  for (const label of ["Next step", "Next step", "Brute force", "Grid"]) await demo.press(label);
  const [shown] = (await demo.control("steps").textContent()).split(" ");
  await page.waitForURL(new RegExp(`grid\\.step=${shown}&`));
});

test("the closing program runs on the page, and from the one file that it saves", async (t) => {
  const page = await visit(t, "#program");
  const switches = async (screen) => {
    await screen.getByText(/^\d,\d{3}$/).waitFor();
    await page.keyboard.press("g");
    await screen.getByText("1,124,250").waitFor();
  };
  assert.equal(await page.locator("iframe").count(), 0, "it waits for Run under reduced motion");
  await page.getByRole("button", { name: "Run" }).click();
  await switches(page.frameLocator("iframe").locator("p"));
  await page.getByRole("button", { name: "Stop" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as one file").click()]);
  const path = join(temporaryFolder({}), download.suggestedFilename());
  await download.saveAs(path);
  await page.goto(pathToFileURL(path).href);
  await switches(page.locator("p"));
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
  assert.equal(await page.locator("#contents a").first().getAttribute("href"), "?demo=grid&lang=tr&theme=dark");
});

test("a reload, the demo's own page and Back keep what the user did, and Reset undoes it", async (t) => {
  const page = await visit(t, "#grid");
  const demo = () => new DemoDriver(page);
  await demo().control("balls").fill("1200");
  await page.evaluate(describe, "quadtree");
  await demo().click(50, 50);
  await page.waitForURL(/\?quadtree\.add=.*#quadtree$/);
  async function assertKept() {
    await page.goBack();
    await reaches(page, "grid");
    assert.equal((await demo().readout()).bruteForceTests, 719_400);
    await page.goForward();
    await reaches(page, "quadtree");
    assert.equal((await demo().readout()).points, 121);
  }
  await page.reload();
  await assertKept();

  await page.locator("#own-page").click();
  await page.waitForURL(/demo=quadtree/);
  assert.equal((await demo().readout()).points, 121);
  await page.getByRole("button", { name: "Türkçe" }).click();
  await page.getByRole("button", { name: "Koyu" }).click();
  assert.equal(
    await page.getByRole("link", { name: "Slaytlar" }).getAttribute("href"),
    "slides.html?lang=tr&theme=dark",
  );
  await page.goBack();
  // The page that is left may still update its address, which Playwright takes for the end of going back.
  await page.waitForURL(/#quadtree$/);
  await assertKept();
  assert.deepEqual(await page.locator("html").evaluate(({ lang, className }) => [lang, className]), ["tr", "dark"]);
  assert.equal((await demo().press("Sıfırla")).points, 120);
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

test("a chapter's address follows its controls, and a reload and Back return to the same place in it", async (t) => {
  const page = await visit(t, "#start", PHONE);
  await new DemoDriver(page).press("Grid");
  await page.waitForURL(/\?start\.method=grid&lang=en#start$/);
  const scrolled = () => page.evaluate(() => scrollY);
  await page.locator("[rel=next]").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => scrollY > 0 && history.state.scrollY === scrollY);
  const before = await scrolled();
  await page.reload();
  assert.equal(await scrolled(), before);
  await page.locator("[rel=next]").click();
  await page.locator("#phases h1:focus").waitFor();
  assert.equal(await scrolled(), 0);
  await page.waitForURL(/\?lang=en#phases$/);
  await page.reload();
  await page.goBack();
  await reaches(page, "start");
  assert.equal(await scrolled(), before);
  assert.ok((await new DemoDriver(page).readout()).tests < 44_850);
  assert.equal((await new DemoDriver(page).press("Reset")).tests, 44_850);
});

test("axe finds nothing on the page, a demo's own page or an embedded one", async (t) => {
  const page = await openPage(t, { reducedMotion: "reduce" });
  for (const query of [
    "",
    "?theme=dark",
    "#start",
    "#choosing",
    "?demo=quadtree&theme=dark&guess&capacity=99",
    "?demo=bvh&embed&lang=tr&step=2",
  ]) {
    await page.goto(pageUrl(query));
    assert.deepEqual(await accessibilityFaults(page), [], query);
  }
});
