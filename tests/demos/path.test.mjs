// The way through the chapters: the core, the estimated minutes, the ending's links and the glossary's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";
import { DEMOS, openDemo } from "./support/demo.mjs";

const { CHAPTERS, PARTS, CORE, SECONDS, TABLES, TERMS, PLACES, ...path } = await importSource(
  ...["path", "route", "minutes", "first-uses"].map((name) => `site/page/chapters/${name}.ts`),
  "site/page/places.ts",
  "site/closing/tables.ts",
  "site/closing/glossary.ts",
);
const { chapterAt, deeperThan, firstUses, minutesOf, neighbourOf } = path;

const idsOf = (chapters) => chapters.map(({ id }) => id);

function walk(id, by, visitsAll = false) {
  const next = neighbourOf(chapterAt(id), by, visitsAll);
  return [id, ...(next ? walk(next.id, by, visitsAll) : [])];
}

test("Next follows the core to the ending, or visits every chapter, and Previous retraces it", () => {
  const core = [...idsOf(CORE), "engines", "mistakes", "projects", "discussion", "reading"];
  assert.deepEqual([walk("start", 1), walk("reading", -1).reverse()], [core, core]);
  assert.deepEqual([walk("start", 1, true), walk("reading", -1, true).reverse()], [idsOf(CHAPTERS), idsOf(CHAPTERS)]);
});

test("a deeper chapter is offered once, in its own part, and Next from it skips none of the core", () => {
  for (const { chapters } of PARTS) {
    const offered = chapters.filter(({ core }) => core).flatMap(deeperThan);
    assert.deepEqual(idsOf(offered), idsOf(chapters.filter(({ core }) => !core)));
  }
  const isCore = (id) => chapterAt(id).core;
  for (const [at, { id }] of CHAPTERS.entries())
    assert.deepEqual(walk(id, 1).filter(isCore), idsOf(CHAPTERS.slice(at)).filter(isCore));
  assert.deepEqual(walk("quadtree-practice", 1).slice(1, 3), ["quadrant-lab", "bvh-build"]);
  assert.deepEqual(walk("pruning-quiz", 1).slice(1, 2), ["choosing"]);
});

test("the core fits about an hour, and each of its chapters can be ticked", () => {
  assert.ok(minutesOf(CORE) <= 65, `${minutesOf(CORE)} minutes`);
  for (const { id, check } of CORE) assert.ok(check, id);
});

function workIn(demo) {
  const { steps, study, playback, config } = demo.state;
  const solution = playback.current.run.session?.lab.solution;
  if (solution) return { lines: solution.match(/^.*\w.*$/gm).length };
  if (study.marks) return { steps: [...study.lesson.questions()].flatMap(({ right }) => right).length };
  if (config.step === undefined) return {};
  let presses = 0;
  for (; steps.position < steps.count; presses++) demo.next();
  return { steps: presses };
}

test("the steps and lines that the minutes rest on are those of the chapters' demos", (t) => {
  for (const { id, shows, setUp, steps, lines } of CHAPTERS) {
    const unheld = { ...setUp, ...(shows === "formula" && { wait: "false" }) };
    const counted = DEMOS.some(({ name }) => name === shows) && workIn(openDemo(t, shows, unheld));
    assert.deepEqual({ id, steps, lines }, { id, steps: counted.steps, lines: counted.lines });
  }
});

test("the manual has the chapters, their minutes and the rates", () => {
  const manual = readFileSync(new URL("../../web/docs/learning.md", import.meta.url), "utf8");
  const columns = (chapters) => [chapters.map(({ id }) => `\`#${id}\``).join(", "), minutesOf(chapters) || ""];
  const rows = PARTS.map(({ title, chapters }) => {
    const [core, deeper] = [chapters.filter((one) => one.core), chapters.filter((one) => !one.core)];
    return `| ${[title.en, ...columns(core), ...columns(deeper)].join(" | ")} |`;
  });
  assert.deepEqual(manual.match(/^\| [^|]+ \| `#[^|]+ \| \d+ \|.*/gm), rows);
  assert.deepEqual(manual.match(/(?<=\| )[\d.]+(?= s \|)/g).map(Number), Object.values(SECONDS));
});

test("the closing tables are whole, and each link leads to a chapter or a demo that takes it", (t) => {
  const anchors = idsOf([...CHAPTERS, ...PLACES]);
  for (const [id, { columns, rows }] of Object.entries(TABLES)) {
    assert.equal(chapterAt(id).shows, id);
    for (const row of rows) assert.equal(row.length, columns.length + 1, id);
    for (const [address] of rows.flat().filter(Array.isArray).flat()) {
      const { demo, ...attributes } = Object.fromEntries(new URLSearchParams(address));
      if (demo) assert.equal(openDemo(t, demo, attributes).notices, "", address);
      else assert.ok(anchors.includes(address.slice(1)), address);
    }
  }
});

test("every term links to the glossary where it first appears, and the core misses none that it uses", () => {
  const linksOf = (language, id) =>
    firstUses(language)
      .filter(({ term }) => term.id === id)
      .map(({ chapter, passage, start, end }) => `${chapter.id}: ${passage[language].slice(start, end)}`);
  for (const language of ["en", "tr"]) for (const { id } of TERMS) assert.notDeepEqual(linksOf(language, id), [], id);
  assert.deepEqual(linksOf("en", "pruning"), ["quadtree-query: prune"]);
  assert.deepEqual(linksOf("tr", "pruning"), ["quadtree-query: budayın"]);
  assert.deepEqual(linksOf("tr", "uniform-grid"), ["start: Izgara"]);
  assert.deepEqual(linksOf("en", "slab-test"), ["slab-trace: slab test", "bvh: slab test"]);
});
