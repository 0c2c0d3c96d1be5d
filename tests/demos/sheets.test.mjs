// What `sheet` does to a demo, with no browser. tests/browser/player/sheets.mjs reads the printed pages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSourceWithLibrary } from "../support/source.mjs";
import { openDemo } from "./support/demo.mjs";

const { EXERCISES, MOST_EXERCISES, papersFor } = await importSourceWithLibrary(
  "site/sheets/exercises.ts",
  "site/sheets/papers.ts",
);

const reportOf = (demo) => demo.state.playback.report;

for (const { name: exercise, attributes } of EXERCISES) {
  const { name, ...rest } = attributes;
  const open = (t, more) => openDemo(t, name, { ...rest, seed: 7, ...more });

  test(`${exercise}: the question is the picture of a guess, with the key's task and numbers and no result`, (t) => {
    const [question, key] = ["question", "key"].map((sheet) => open(t, { sheet }));
    assert.equal(question.picture, open(t, { guess: true, table: true }).picture);
    assert.notEqual(question.picture, key.picture);
    const { task, given, tree } = reportOf(question);
    assert.deepEqual([task, given], [reportOf(key).task, reportOf(key).given]);
    assert.match(given.join(), /\d/);
    const { sentence, counts, details, legend, notices } = question;
    assert.deepEqual([sentence, counts, details, legend, notices, tree], ["", "", "", [], "", undefined]);
    assert.deepEqual(key.screen, open(t, { step: 1e6, table: true }).screen);
    assert.notDeepEqual(reportOf(open(t, { sheet: "question", seed: 17 })).given, given);
  });

  test(`${exercise}: no other attribute or click uncovers a question or cuts a key short`, (t) => {
    for (const sheet of ["question", "key"]) {
      const meddled = open(t, { sheet, step: 2, guess: true, practice: true, code: "c", table: "false" });
      meddled.state.steps.clicks = 1;
      meddled.next();
      assert.deepEqual(meddled.screen, open(t, { sheet }).screen);
    }
  });
}

const ALL = { exercises: EXERCISES.map(({ name }) => name), own: "", groups: 3, seed: 5, print: "both" };
const seedsOf = (choices, wanted = "question") =>
  papersFor({ ...ALL, ...choices }, "en")
    .papers.filter(({ sheet }) => sheet === wanted)
    .map(({ exercise }) => exercise.attributes.seed);

test("no two exercises share a seed, a key has its question's, and the choice of the others changes none", () => {
  const seeds = seedsOf({});
  assert.equal(new Set(seeds).size, 3 * EXERCISES.length);
  assert.deepEqual(seedsOf({ print: "keys" }, "key"), seeds);
  const slab = ALL.exercises.indexOf("slab");
  assert.deepEqual(
    seedsOf({ exercises: ["slab"] }),
    seeds.filter((_, at) => at % EXERCISES.length === slab),
  );
});

test("too many exercises stop after a whole group, and the message gives the seed that goes on from there", () => {
  const [fitting, { papers, problems }] = [
    Math.floor(MOST_EXERCISES / EXERCISES.length),
    papersFor({ ...ALL, groups: 40 }, "en"),
  ];
  assert.equal(papers.length, 2 * fitting * EXERCISES.length);
  const seed = Number(/set the random seed to (\d+)/.exec(problems[0])[1]);
  const oneEach = { exercises: ["slab"] };
  assert.equal(seedsOf({ ...oneEach, seed })[0], seedsOf({ ...oneEach, groups: 40 })[fitting]);
});
