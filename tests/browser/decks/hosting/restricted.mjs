// Hosts that forbid things. Any refusal that the browser logs fails the test.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../../support/index.mjs";
import { Deck, eventually } from "../support/deck.mjs";
import { lectureFolder, runMarp, serve } from "../support/site.mjs";
import { iframe, revealPage, tag } from "../support/sources.mjs";

// The fonts are those of reveal.js's theme.
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src data:";
const slides = [{ title: "Quadtree", body: tag('name="quadtree"') }];

const folder = lectureFolder(slides, {
  files: {
    "strict.html": revealPage(slides, `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`),
    "trusted.html": `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}; require-trusted-types-for 'script'">
      <script src="spacepart-demos.js"></script>${tag('name="quadtree" code="c" step="2"')}`,
    "sandbox.html": revealPage([{ title: "Sandbox", body: iframe("demo=quadtree", 'sandbox="allow-scripts"') }]),
    "marp.config.mjs": 'export default { html: { script: ["src"], "spacepart-demo": ["name", "scene", "step"] } };',
  },
});

const address = await serve(folder);

async function open(t, file, framework = "reveal") {
  const page = await openPage(t);
  await page.goto(address + file);
  return new Deck(page, framework);
}

async function assertWorks(demo) {
  await demo.click(100, 100);
  await eventually(async () => (await demo.readout()).points, 121);
  assert.equal(await demo.text(".notices"), "");
  assert.equal(await demo.canvas.evaluate((canvas) => getComputedStyle(canvas).cursor), "crosshair", "it has no style");
}

test("a strict content security policy needs only 'wasm-unsafe-eval'", async (t) => {
  const demo = (await open(t, "strict.html")).demo();
  await assertWorks(demo);
  await demo.unfold();
  await demo.control("export").click();
  const [download] = await Promise.all([demo.page.waitForEvent("download"), demo.control("save-png").click()]);
  assert.equal(await download.failure(), null);
});

test("a sandboxed iframe works, and offers its text where it may not copy it", async (t) => {
  const demo = (await open(t, "sandbox.html")).framedDemo();
  await assertWorks(demo);
  await demo.unfold();
  await demo.use("export");
  await demo.control("copy-tag").waitFor();
  // The browser logs that it refused the clipboard.
  demo.page.removeAllListeners("console");
  await demo.use("copy-tag");
  const offered = await demo.element.locator(".drawer input:focus").inputValue();
  assert.match(offered, /^<spacepart-demo name="quadtree" add="/);
});

test("a page that enforces Trusted Types can show a demo with its code", async (t) => {
  const { page } = await open(t, "trusted.html");
  assert.match(await page.locator('[aria-current="step"]').textContent(), /sp_prune_node/);
});

test("Marp needs no more than the script and the element on its allow-list", async (t) => {
  await runMarp(folder);
  await assertWorks((await open(t, "marp.html", "marp")).demo());
});
