import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hostsWith } from "../decks/support/deck.mjs";
import { tag } from "../decks/support/sources.mjs";
import { drop, openEmpty, settled } from "../support/compare.mjs";
import { accessibilityFaults, DemoDriver, openDemo, openOwnMarkup } from "../support/index.mjs";

test("a worker times the table, whose rest is a click away and can be saved", async (t) => {
  // Here the worker times the structures by the real clock.
  const demo = await DemoDriver.add(await openOwnMarkup(t, ""), { name: "compare", scene: "mixed" });
  const first = await demo.readout();
  const timed = await settled(demo);
  assert.deepEqual([timed.pairTests, timed.fastest in timed.pairTests], [first.pairTests, true]);
  assert.match(
    await demo.text(".sentence"),
    /^The answers are the same\. Fewest tests: BVH\. Fastest.+ [Bb]rute force/,
  );

  const cells = () => demo.element.locator("td:visible").count();
  assert.equal(await cells(), 4 * 2);
  await demo.control("full-table").click();
  assert.deepEqual([await demo.readout(), await cells()], [timed, 10 * 8]);
  assert.deepEqual(await accessibilityFaults(demo.page), []);

  await demo.control("show-brute-force").press("Enter");
  const brute = await demo.readout();
  assert.deepEqual([brute.tested, brute.found], [1000, timed.found]);

  const [download] = await Promise.all([demo.page.waitForEvent("download"), demo.control("save-csv").click()]);
  const rows = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  assert.equal(rows.length, 11);
  assert.match(rows[1], new RegExp(`^Brute force,499500,1000000,1499500(,[\\d.]+){4},yes,${timed.pairs},$`));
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
      const shown =
        element.readout.busy &&
        find(`.${name}`).checkVisibility({ visibilityProperty: true }) &&
        find(`.${name} label`).textContent;
      find(`[name="cancel-${name}"]`).click();
      return shown;
    }, kind);
  assert.equal(await cancelAtOnce("reading"), "Reading points.csv…");
  assert.equal((await settled(demo)).items, 100);
  assert.equal(await cancelAtOnce("measuring"), "Measuring: Grid…");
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

test("printed before its times are known, the table has the counts and says why", async (t) => {
  const demo = await openDemo(t, "compare", { objects: 100 });
  await demo.page.emulateMedia({ media: "print" });
  t.after(() => demo.page.emulateMedia({ media: null }));
  await settled(demo);
  assert.match(
    await demo.text(".results"),
    /^Structure Tests Time, ms Brute force 104,950 \d{1,3}(,\d{3})*(\.\d+)? Grid .+ device\.$/,
  );
  // In one task with the start, so that the work cannot finish first.
  const printed = await demo.evaluate((element) => {
    element.setAttribute("objects", 1000);
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
    return element.readout && element.shadowRoot.querySelector(".results").innerText.replace(/\s+/g, " ");
  });
  assert.match(
    printed,
    /^Structure Tests Brute force 1,499,500 Grid [^…]+ This was printed before measuring had ended[^…]+$/,
  );
});

const slides = [
  { title: "Compare", body: tag('name="compare" objects="100000" lang="tr" full') },
  { title: "Last", body: "" },
];
const marp = (await hostsWith(slides)).find(({ framework }) => framework === "marp");

test("on a Marp slide the table is beside the picture, its buttons are in view, and the wheel stays in it", async (t) => {
  const deck = await marp.open(t, "Compare");
  const demo = deck.demo();
  await demo.evaluate((element) => element.style.setProperty("--spacepart-max-height", "400px"));
  const [picture, table, frame, ...buttons] = await demo.evaluate(
    (element, selectors) =>
      element.readout && selectors.map((one) => element.shadowRoot.querySelector(one).getBoundingClientRect().toJSON()),
    ["canvas.main", ".scroller", ".frame", "[name=save-csv]", "[name=cancel-measuring]"],
  );
  assert.ok(picture.right <= table.left && table.top < picture.bottom);
  for (const { height, bottom } of buttons) {
    assert.ok(height > 0 && bottom <= Math.min(frame.bottom, deck.page.viewportSize().height));
  }
  await deck.page.mouse.move(table.x + 200, table.y + 50);
  await deck.page.mouse.wheel(0, 400);
  // The table scrolls only after the deck has had its chance at the event.
  await demo.until((_, __, element) => element.shadowRoot.querySelector(".scroller").scrollTop > 0);
  assert.equal(await deck.title(), "Compare");
});
