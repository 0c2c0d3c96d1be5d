import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { temporaryFolder } from "../../support/workspace.mjs";
import { accessibilityFaults, DemoDriver, distPath, openOwnMarkup, openPage } from "../support/index.mjs";

const body = `<main><h1>Lab</h1><spacepart-demo name="lab" controls="none"></spacepart-demo></main>
  <script src="${pathToFileURL(distPath("spacepart-demos.js"))}"></script>`;
const pageUnder = (policy) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Lab</title>
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file: 'wasm-unsafe-eval'; ${policy}">${body}`;
const folder = temporaryFolder({ "lab.html": pageUnder("worker-src blob:"), "no-workers.html": pageUnder("") });

async function openLab(t, file = "lab.html", options = {}) {
  const page = await openPage(t, options);
  await page.goto(String(pathToFileURL(join(folder, file))));
  const demo = new DemoDriver(page);
  // An earlier test's draft goes, and the lab starts again.
  await page.evaluate(() => localStorage.clear());
  await demo.set({ seed: 2 });
  return demo;
}

/** Returns the sentence that the run ends with. */
async function run(demo, code) {
  if (code !== undefined) await demo.control("code").fill(code);
  await demo.control("run").click();
  await demo.until((_, __, { shadowRoot }) => !shadowRoot.querySelector(".sentence").textContent.endsWith("…"));
  return demo.text(".sentence");
}

test("the lab's editor indents and undoes, keeps its keys from the page, and lets Tab go", async (t) => {
  const demo = await openLab(t);
  const { keyboard } = demo.page;
  const editor = demo.control("code");
  await demo.page.evaluate(() => document.addEventListener("keydown", () => document.body.remove()));
  await editor.fill("function cellOf(x, y, s) {");
  await keyboard.type("\nundeclared = [x, y];\nreturn undeclared.map((at) => Math.floor(at / s));\n}");
  const typed =
    "function cellOf(x, y, s) {\n  undeclared = [x, y];\n  return undeclared.map((at) => Math.floor(at / s));\n}";
  assert.equal(await editor.inputValue(), typed);
  for (let undone = 0; undone < 3; undone++) await keyboard.press("ControlOrMeta+z");
  // How many keys one undo takes back is up to the browser.
  const left = await editor.inputValue();
  assert.ok(typed.startsWith(left) && left.includes("return") && !left.includes("));"), left);
  for (let redone = 0; redone < 3; redone++) await keyboard.press("ControlOrMeta+Shift+z");
  await keyboard.press("Control+Enter");
  assert.deepEqual(await demo.until(({ passed }) => passed > 0), { passed: 4, failed: 0 });
  assert.equal(await editor.inputValue(), typed);
  await keyboard.press("Tab");
  assert.equal(await demo.evaluate(({ shadowRoot }) => shadowRoot.activeElement.name), "run");
  await demo.control("start-over").click();
  await demo.readout();
  await editor.press("ControlOrMeta+z");
  assert.equal(await editor.inputValue(), typed, "Start over cannot be undone");
});

test("a lab marks the line of a syntax error, a throw and an endless loop, and stops what is only slow", async (t) => {
  const demo = await openLab(t);
  for (const [line, sentence] of [
    ["return [x y];", /^Line 2: SyntaxError/],
    ["return <b>x</b>;", /^Line 2: SyntaxError/],
    ["return floor(x);", /^Line 2: ReferenceError.*Math\.floor/],
    ["while (x === 0) y++;", /^Line 2: This loop was still running/],
  ]) {
    assert.match(await run(demo, `function cellOf(x, y) {\n${line}\n}`), sentence);
    assert.equal(await demo.text(".faulty"), line);
  }
  // The page's clock is hurried, so that the test need not wait.
  await demo.page.evaluate(() => {
    const wait = setTimeout;
    globalThis.setTimeout = (work, milliseconds, ...rest) => wait(work, milliseconds / 30, ...rest);
  });
  const slow = "const cellOf = (x, y, n) => n && cellOf(x, y, n - 1) + cellOf(x, y, n - 1);";
  assert.match(await run(demo, slow), /still running after 3 seconds/);
  assert.deepEqual([await demo.readout(), await demo.control("code").inputValue()], [{ passed: 0, failed: 4 }, slow]);
});

test("a right hash passes although it prints and clones its balls", async (t) => {
  const demo = await openLab(t);
  await demo.set({ scene: "hash" });
  for (const name of ["hint", "solution", "use-solution"]) await demo.control(name).click();
  await demo.readout();
  const code = (await demo.control("code").inputValue())
    .replace("insert(ball) {", "$& ball = structuredClone(ball);")
    .replace("query(circle) {", "$& console.log(this.cells);");
  assert.match(await run(demo, code), /^All your answers match/);
});

test("on a phone, a lab's draft survives the solution, starting over and a reload, which runs nothing", async (t) => {
  const demo = await openLab(t, "lab.html", { viewport: { width: 360, height: 740 } });
  const [editor, mine] = [demo.control("code"), "const cellOf = (x, y, s) => [(x / s) | 0, (y / s) | 0];"];
  assert.match(await run(demo, mine), /truncate/);
  assert.ok(
    await demo.evaluate(
      ({ shadowRoot }) => shadowRoot.querySelector("dl").getBoundingClientRect().bottom < innerHeight,
    ),
  );
  assert.equal(await demo.control("solution").isVisible(), false);
  for (const name of ["hint", "solution"]) await demo.control(name).click();
  await demo.set({ lang: "tr" });
  assert.match(await demo.text(".solution"), /Math\.floor/);
  assert.equal(await editor.inputValue(), mine);
  await demo.control("use-solution").click();
  assert.match(await run(demo), /^Bütün yanıtlar/);
  await demo.control("start-over").click();
  assert.deepEqual(await demo.readout(), { passed: 0, failed: 0 });
  assert.doesNotMatch(await demo.text(".result"), /✓/);
  await editor.press("Space");
  await demo.control("start-over").click();

  await demo.page.reload();
  const reloaded = new DemoDriver(demo.page);
  assert.match(await editor.inputValue(), /Math\.round/);
  await demo.control("earlier").click();
  assert.match(await reloaded.text(".earlier"), /5 lines · passed.*Math\.floor/);
  await demo.control("version").selectOption({ index: 1 });
  await demo.control("use-earlier").press("Enter");
  assert.equal(await reloaded.evaluate(({ shadowRoot }) => shadowRoot.activeElement.name), "run");
  assert.deepEqual([await reloaded.readout(), await editor.inputValue()], [{ passed: 0, failed: 0 }, mine]);
  assert.deepEqual(demo.page.workers(), []);

  // The longest solution opens where its start can be read.
  await reloaded.set({ scene: "hash" });
  await run(reloaded);
  for (const [name, part] of [
    ["hint", ".remark:last-child"],
    ["solution", ".solution"],
  ]) {
    await demo.control(name).click();
    await reloaded.readout();
    const { y, height } = await demo.page.locator(part).boundingBox();
    assert.ok(y > -1 && y + Math.min(height, 600) < 741, `The ${name} is at ${y}.`);
  }
});

test("a lab shows the verdict of Ctrl+Enter and the code put in its editor, and Page Down keeps the focus", async (t) => {
  for (const viewport of [
    { width: 360, height: 740 },
    { width: 1366, height: 400 },
  ]) {
    const demo = await openLab(t, "lab.html", { viewport });
    async function assertInView(selector) {
      const { y, height } = await demo.element.locator(selector).first().boundingBox();
      assert.ok(y > -1 && y + height < viewport.height + 1, `At a width of ${viewport.width}, ${selector} is at ${y}.`);
    }
    await demo.set({ scene: "hash" });
    await demo.control("code").focus();
    await demo.page.keyboard.press("PageDown");
    assert.equal(await demo.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.name), "code");
    await demo.page.keyboard.press("ControlOrMeta+Home");
    await demo.page.evaluate(() => scrollTo(0, 0));
    await demo.page.keyboard.press("Control+Enter");
    await demo.until(({ failed }) => failed > 0);
    await assertInView(".sentence");
    for (const name of ["hint", "solution", "use-solution"]) await demo.control(name).click();
    await demo.readout();
    await assertInView(".pce-line");
  }
});

test("axe finds nothing in a lab that shows a failure, its solution or its earlier versions", async (t) => {
  const demo = new DemoDriver(await openOwnMarkup(t, '<spacepart-demo name="lab" scene="hash"></spacepart-demo>'));
  await run(demo, "class SpatialHash {\n  query() { nothing(); }\n}");
  for (const label of ["Hint", "Solution"]) await demo.press(label);
  assert.match(await demo.text(".desk"), /draft cannot be stored here/);
  assert.deepEqual(await accessibilityFaults(demo.page), []);
  for (const label of ["Start over", "Earlier versions"]) await demo.press(label);
  assert.deepEqual(await accessibilityFaults(demo.page), []);
});

test("where workers are forbidden, a lab says so", async (t) => {
  const demo = await openLab(t, "no-workers.html");
  // The browser logs its refusal.
  demo.page.removeAllListeners("console");
  assert.match(await run(demo), /forbids workers/);
  assert.deepEqual(await demo.readout(), { passed: 0, failed: 0 });
});
