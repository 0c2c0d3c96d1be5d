// PDFs are made as each framework's manual says, and read back with poppler.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { run } from "../../../support/workspace.mjs";
import { openPage, pageUrl } from "../../support/index.mjs";
import { addressOnDisk, lectureFolder, runMarp } from "../support/site.mjs";
import { plainSlide, tag } from "../support/sources.mjs";

const skip = spawnSync("pdftoppm", ["-v"]).error && "poppler is not installed";
const folder = lectureFolder([
  plainSlide("Opening"),
  { title: "Grid", body: tag('name="grid"') },
  { title: "BVH", body: tag('name="bvh"') },
  { title: "Quadtree", body: tag('name="quadtree" scene="six-points" step="0"'), fragments: 2 },
  { title: "No fragments", body: tag('name="quadtree" scene="six-points" step="0"') },
]);

/** Chromium writes a canvas as shapes when it can. These are the pictures that it wrote as too few pixels. */
async function coarseImagesIn(pdf) {
  const rows = (await run(folder, "pdfimages", ["-list", pdf])).trim().split("\n").slice(2);
  return rows.filter((row) => Number(row.trim().split(/\s+/)[12]) < 200);
}

/** The shares of coloured and of white pixels in a band across a page, where the canvas is. */
async function bandOf(pdf, page) {
  const [width, height] = [400, 60];
  const crop = ["-scale-to-x", width, "-scale-to-y", 300, "-y", 105, "-H", height];
  await run(folder, "pdftoppm", ["-f", page, "-l", page, ...crop, "-singlefile", pdf, "band"]);
  const bytes = readFileSync(join(folder, "band.ppm")).subarray(-3 * width * height);
  const pixels = Array.from({ length: width * height }, (_, at) => bytes.subarray(3 * at, 3 * at + 3));
  const share = (holds) => pixels.filter(holds).length / pixels.length;
  return {
    colored: share((rgb) => Math.max(...rgb) - Math.min(...rgb) > 50),
    white: share((rgb) => Math.min(...rgb) > 240),
  };
}

/** `captions` are those of the quadtree's pages, which come last. */
async function assertPrinted(pdf, captions, { dark }) {
  assert.deepEqual(await coarseImagesIn(pdf), []);
  assert.equal((await bandOf(pdf, 1)).colored, 0);
  for (let page = 2; page < 4 + captions.length; page++) {
    const { colored, white } = await bandOf(pdf, page);
    assert.ok(colored > 0.001, `page ${page} has no picture`);
    assert.equal(white < 0.1, dark, `page ${page} has the wrong theme`);
  }
  const texts = (await run(folder, "pdftotext", [pdf, "-"])).split("\f");
  for (const [at, caption] of captions.entries()) assert.match(texts[3 + at], caption);
  assert.doesNotMatch(texts.join(), /Reset/, "controls were printed");
}

/** The first three steps, and the last. */
const STEPS = [/starts at the root/, /\(0, 0\) to \(8, 8\)/, /\(0, 0\) to \(4, 4\)/, /\(4, 4\) to \(8, 8\)/];

test("reveal: the PDF has sharp pictures, and a page for each fragment, or the last step", { skip }, async (t) => {
  const page = await openPage(t);
  await page.goto(`${addressOnDisk(folder)}reveal.html?print-pdf`);
  await page.locator(".pdf-page").nth(6).waitFor();
  await page.pdf({ path: join(folder, "reveal.pdf"), preferCSSPageSize: true, printBackground: true });
  await assertPrinted("reveal.pdf", STEPS, { dark: true });
});

test("marp: the PDF has sharp pictures, each at its slide's last step", { skip }, async () => {
  const browser = process.env.CHROMIUM ? ["--browser-path", process.env.CHROMIUM] : [];
  await runMarp(
    folder,
    "--pdf",
    "--html",
    "--allow-local-files",
    "--browser=chrome",
    "--browser-timeout=180",
    ...browser,
  );
  await assertPrinted("marp.pdf", STEPS.slice(-2), { dark: false });
});

for (const query of ["?print-pdf", ""]) {
  test(`slides.html${query} prints whole tables, the closing program and no buttons`, { skip }, async (t) => {
    const page = await openPage(t, { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
    await page.goto(new URL(`slides.html${query}`, pageUrl()).href);
    await page.locator(query ? ".pdf-page #your-own" : ".reveal.ready").waitFor();
    const guess = page.locator("#guess spacepart-demo");
    await guess.evaluate((demo) =>
      addEventListener("beforeprint", () => (demo.printed = demo.shadowRoot.querySelector(".sentence").textContent)),
    );
    await page.pdf({ path: join(folder, "example.pdf"), preferCSSPageSize: true });
    const text = await run(folder, "pdftotext", ["example.pdf", "-"]);
    assert.match(text, /63\.57 > 30/, "the last row of the circle's table is missing");
    assert.match(text, /Spatial hash\s+[\d,]+ pair tests/);
    assert.doesNotMatch(text, /Start over|New question|Switch \(G\)|^Copy$/m);
    assert.match(await guess.evaluate((demo) => demo.printed), /2,647/, "the guess was stepped beyond its answer");
  });
}
