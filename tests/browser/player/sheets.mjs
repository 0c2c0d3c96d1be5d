// Sheets and hand traces as they are printed, read back from the PDF with poppler.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { accessibilityFaults, openMarkup, openPage, pageUrl } from "../support/index.mjs";

const skip = spawnSync("pdftotext", ["-v"]).error && "poppler is not installed";
const EXERCISES = "cells hash-build hash-query quadtree-build quadtree-query bvh-build slab bvh-query".split(" ");

/** Lines break elsewhere on paper, so texts are compared without their spaces. */
const squeezed = (text) => text.normalize("NFKC").replace(/\s/g, "");

/** The text of each page, in the order in which it was drawn, and the size of the paper in points. */
async function print(page, options = { preferCSSPageSize: true }) {
  const input = await page.pdf(options);
  const read = (program, ...args) => spawnSync(program, args, { input, encoding: "utf8" }).stdout;
  const size = /Page size: +([\d.]+) x ([\d.]+)/.exec(read("pdfinfo", "-")).slice(1).map(Math.round);
  return { pages: read("pdftotext", "-raw", "-", "-").split("\f").slice(0, -1).map(squeezed), size };
}

/** Runs in the page. The rows come from a plain `table` with the sheet's numbers, and not from the sheet. */
function expectedOf(sheets) {
  return sheets.map((sheet) => {
    const plain = sheet.cloneNode();
    plain.removeAttribute("sheet");
    plain.setAttribute("table", "");
    document.body.append(plain);
    const texts = ({ shadowRoot }, selector) =>
      [...shadowRoot.querySelectorAll(selector)].map((one) => one.textContent);
    const [[head], rows, [numbers]] = ["thead", "tbody tr", ".given"].map((selector) => texts(plain, selector));
    const [[task], [given]] = [".task", ".given"].map((selector) => texts(sheet, selector));
    const results = texts(plain, "td:last-child");
    plain.remove();
    return { head, rows, results, numbers, given, task, title: sheet.previousSibling.textContent };
  });
}

function assertHasRows(text, rows) {
  assert.ok(rows.length > 0);
  let from = 0;
  for (const row of rows.map(squeezed)) {
    assert.ok(text.includes(row, from), `${row} is not in ${text.slice(from)}`);
    from = text.indexOf(row, from) + row.length;
  }
}

for (const [lang, paper, size, groups, nameLine, keyLine] of [
  ["en", "a4", [595, 842], 2, "Group #Name:", "Answer key, group #"],
  ["tr", "letter", [612, 792], 1, "Grup #Ad soyad:", "Cevap anahtarı, grup #"],
]) {
  test(`${lang}, ${paper}: a key has every row, and a question only what is given`, { skip }, async (t) => {
    const page = await openPage(t);
    // It prints at once, while the page may still be adding sheets.
    await page.goto(pageUrl(`?sheets&exercises=${EXERCISES.join("+")}&groups=${groups}&paper=${paper}&lang=${lang}`));
    const printed = await print(page);
    assert.deepEqual(printed.size, size);
    assert.equal(await page.locator(".notice, .notices p").count(), 0);
    const expected = await page.locator('[sheet="key"]').evaluateAll(expectedOf);
    const count = groups * EXERCISES.length;
    assert.equal(new Set(expected.map(({ given }) => given)).size, count);
    assert.equal(printed.pages.length, 2 * count, "each question and each key fills one page");

    for (const [at, { title, task, numbers, given, head, rows, results }] of expected.entries()) {
      const heading = (line) => squeezed(line.replace("#", 1 + Math.floor(at / EXERCISES.length)));
      const [question, key] = [printed.pages[at], printed.pages[count + at]];
      // A BVH's sheet also lists the nodes, which the screen shows one at a time.
      assert.ok(given.startsWith(numbers), given);
      const written = heading(nameLine) + squeezed(title + task + given + head);
      assert.equal(question.slice(0, written.length), written);
      // The rest is the picture's labels. A result that is a bare number could be one of an axis.
      for (const result of results.map(squeezed).filter((one) => /\D\D/.test(one)))
        assert.ok(!question.slice(written.length).includes(result), `${title} shows ${result}`);
      assert.ok(key.startsWith(heading(keyLine)), key);
      assertHasRows(key, [title, task, given, head, ...rows]);
    }
  });
}

test("a question hides nothing in its markup, and every question has as many blank rows", async (t) => {
  const tags = ["quadtree", "bvh", "slab"].map(
    (name) => `<spacepart-demo name="${name}" scene="own" seed="3" sheet="question" step="2"></spacepart-demo>`,
  );
  const page = await openMarkup(t, tags.join(""));
  const found = await page.locator("spacepart-demo").evaluateAll((all) =>
    all.map(({ shadowRoot }) => {
      const frame = shadowRoot.querySelector(".frame").cloneNode(true);
      for (const one of frame.querySelectorAll(".task, .given, button, .keys")) one.remove();
      const spoken = [...frame.querySelectorAll("[aria-label]")].map((one) => one.getAttribute("aria-label"));
      return [`${frame.textContent} ${spoken}`.match(/\d+/g), frame.querySelectorAll("tbody tr").length];
    }),
  );
  assert.ok(found[0][1] > 0);
  assert.deepEqual(found, Array(3).fill([null, found[0][1]]));
  assert.equal(await page.getByRole("button").count(), 0);
});

test("a printed table has all its rows, on a page and on a slide", { skip }, async (t) => {
  const tag = (more) => `<spacepart-demo name="cells" scene="query" table ${more}></spacepart-demo>`;
  const onSlide = (one) =>
    `<div class="reveal reveal-print"><div class="slides"><section style="height: 630px; overflow: hidden">${one}</section></div></div>`;
  const tags = [tag('style="height: 400px"'), tag('code="c"'), onSlide(tag("")), onSlide(tag('code="c"'))];
  const markup = tags.map((one) => `<div style="break-before: page">${one}</div>`).join("");
  const page = await openMarkup(t, markup, { viewport: { width: 1280, height: 720 } });
  const rows = await page.locator("tbody tr").allTextContents();
  assert.ok(rows.length > 20 * tags.length);
  assertHasRows((await print(page, { width: "1280px", height: "720px" })).pages.join(""), rows);
});

test("a key goes on past the steps that a table on screen keeps", async (t) => {
  const tag = (more) => `<spacepart-demo name="quadtree" phase="build" ${more}></spacepart-demo>`;
  const page = await openMarkup(t, tag("table") + tag('sheet="key"'));
  const numbersIn = (at) => page.locator("spacepart-demo").nth(at).locator("td:first-child").allTextContents();
  const [onScreen, inKey] = [await numbersIn(0), await numbersIn(1)];
  assert.notEqual(onScreen[0], "1");
  assert.deepEqual(
    inKey,
    Array.from({ length: Number(onScreen.at(-1)) }, (_, at) => String(at + 1)),
  );
});

test("the gallery leads to the sheets, whose choices are in the address", async (t) => {
  const page = await openPage(t);
  const shown = async () => {
    await page.locator('.papers[aria-busy="false"]').waitFor({ state: "attached" });
    return page.locator("spacepart-demo").evaluateAll((all) => all.map((one) => one.outerHTML));
  };
  await page.goto(pageUrl("?lang=en#contents"));
  await page.getByRole("link", { name: "Exercise sheets" }).click();
  await page.getByLabel("Quadtree: insertion").uncheck();
  await page.getByLabel("Groups").fill("1");
  await page.getByLabel("Pages").selectOption("keys");
  await page.getByLabel("Your own examples").fill(`<spacepart-demo name="slab" ray="0,1,10,5"
    onclick="alert(1)"></spacepart-demo> index.html?demo=hash&seed=9#top index.html?demo=boids`);
  await page.getByLabel("Language").focus();
  await page.getByLabel("Language").selectOption("tr");
  const before = await shown();
  assert.deepEqual(
    before.map((tag) => /name="(\w+)"/.exec(tag)[1]),
    ["cells", "bvh", "slab", "hash"],
  );
  assert.match(before[2], /name="slab" ray="0,1,10,5" sheet="key" lang="tr"/);
  assert.match(await page.locator(".notice").textContent(), /demo=boids” atlandı/);
  assert.deepEqual(await accessibilityFaults(page), []);
  await page.goto(page.url().replace("?", "?utm_source=mail&"));
  assert.deepEqual(await shown(), before);

  await page.goto(pageUrl("?sheets&lang=en&exercises=octree&groups=0&paper=a3&print=keys"));
  assert.match((await page.locator(".notice").allTextContents()).join(), /octree.*groups=“0” became 1.*a3.*a4, letter/);
});
