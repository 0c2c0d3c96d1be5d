// The page's chapters, against the demos that they show and the figures that they quote.

import assert from "node:assert/strict";
import { test } from "node:test";
import { aabb, Bvh, cellOf, Quadtree, SpatialHash } from "spacepart";
import { importSource } from "../support/source.mjs";
import { askAnother, DEMOS, giveAnswer, openDemo } from "./support/demo.mjs";

globalThis.location = { search: "" };
const { CHAPTERS, chapterAt, changedAttributes, TABLES } = await importSource(
  "site/page/chapters/path.ts",
  "site/page/address.ts",
  "site/closing/tables.ts",
);

const demoNamed = (name) => DEMOS.find((demo) => demo.name === name);
const WITH_DEMOS = CHAPTERS.filter(({ shows }) => !["glossary", "program", ...Object.keys(TABLES)].includes(shows));
const open = (t, id, changes) => openDemo(t, chapterAt(id).shows, { ...chapterAt(id).setUp, ...changes });
const isDone = (check, { readout, state }) => check.isDone(readout, Boolean(state.study.marks?.open));

test("each chapter's demo takes its set-up, and no task is done before the student starts", (t) => {
  for (const { id, shows, setUp, check } of WITH_DEMOS) {
    const demo = open(t, id);
    const { notices } = demo;
    assert.equal(notices, "", id);
    assert.equal(demoNamed(id)?.name, setUp ? undefined : shows, `${id} would change what an old link shows`);
    assert.ok(!check.isDone || !isDone(check, demo), id);
  }
});

test("a practice is done by its first question's right answers, and not by wrong ones", (t) => {
  for (const { id, check } of CHAPTERS.filter(({ setUp }) => setUp?.practice === "")) {
    const isDoneBy = (choose) => {
      const demo = open(t, id);
      for (let asked = demo.state.study.marks.open; asked; asked = demo.draw() && demo.state.study.marks.open)
        for (const answer of choose(asked.question)) giveAnswer(demo.state, answer);
      return isDone(check, demo);
    };
    const ending = ({ right }) => (Array.isArray(right) ? ["all"] : []);
    assert.ok(
      isDoneBy((question) => [question.right, ending(question)].flat()),
      id,
    );
    const mistake = ({ options, right }) => options.find(({ name }) => ![right].flat().includes(name)).name;
    assert.ok(!isDoneBy((question) => [mistake(question), ...ending(question)]), id);
  }
});

test("a prediction is done by the formula's own figure, and not by brute force's", (t) => {
  const isDoneBy = (id, prediction) => isDone(chapterAt(id).check, open(t, id, { prediction, step: 4 }));
  assert.deepEqual([isDoneBy("grid-formula", 2647), isDoneBy("grid-formula", 44850)], [true, false]);
  assert.deepEqual([isDoneBy("ray-formula", 12), isDoneBy("ray-formula", 64)], [true, false]);
});

test("new questions on the path have several steps, and the BVH's code chapter prunes for both reasons", (t) => {
  for (const { id } of CHAPTERS.filter(({ setUp }) => setUp?.practice === "")) {
    const demo = open(t, id);
    for (let round = 0; round < 40; round++) {
      assert.ok([...demo.state.study.lesson.questions()].flatMap(({ right }) => right).length >= 3, `${id} ${round}`);
      askAnother(demo.state);
      demo.draw();
    }
  }
  const demo = open(t, "bvh-code");
  const said = Array.from({ length: demo.state.steps.count }, () => demo.next() && demo.sentence).join("\n");
  for (const reason of [/misses the node.*prune/, /after the nearest hit.*prune/]) assert.match(said, reason);
});

test("the code that a chapter quotes is in its listing", (t) => {
  for (const { id, text, check } of CHAPTERS.filter(({ setUp }) => setUp?.code === "js")) {
    const listing = open(t, id).state.study.lesson.plain.js.text.en;
    for (const name of JSON.stringify([text, check]).match(/(?<=`)\w+(?=`)/g) ?? [])
      assert.ok(listing.includes(name), `${id}: ${name}`);
  }
});

test("every lab and quiz is on the path, and every link leads to a demo", () => {
  for (const name of ["lab", "quiz"]) {
    const scenes = CHAPTERS.filter(({ shows }) => shows === name).map(({ setUp }) => setUp.scene);
    assert.deepEqual(scenes.sort(), Object.keys(demoNamed(name).scenes).sort());
  }
  for (const name of CHAPTERS.flatMap(({ games }) => games?.demos ?? [])) assert.ok(demoNamed(name), name);
});

test("a question has one right answer, and each answer has its own reason in both languages", () => {
  for (const { id, check } of CHAPTERS.filter(({ check }) => check?.ask)) {
    assert.equal(check.answers.filter(({ right }) => right).length, 1, id);
    for (const language of ["en", "tr"])
      assert.equal(new Set(check.answers.map(({ why }) => why[language])).size, check.answers.length, id);
  }
});

test("the answers that can be worked out are the library's", (t) => {
  const right = (id) => chapterAt(id).check.answers.find((answer) => answer.right);
  const label = (id) => (right(id).label.en ?? right(id).label).replaceAll("−", "-");
  const box = (minX, minY, maxX, maxY) => ({ minX, minY, maxX, maxY });
  const leaves = (tree) => tree.nodes().flatMap(({ leaf, ids }) => (leaf ? [ids] : []));

  assert.ok(right("start").why.en.includes(open(t, "start", { balls: 1200 }).readout.tests.toLocaleString("en")));
  assert.equal(label("cell-trace"), `(${cellOf(-60, 140, 50).join(", ")})`);

  const hash = new SpatialHash({ cellSize: 50 }).loadPoints([100, 75]);
  hash.searchCircle(100, 75, 20);
  assert.equal(label("query-trace"), `${hash.stats.nodesEntered}`);
  assert.equal(Math.round(open(t, "frame-budget").readout.tests / 2000), 2);

  const quadtree = new Quadtree({ bounds: box(0, 0, 8, 8), capacity: 1 }).loadPoints([4, 1, 1, 7]);
  assert.equal(
    Number.parseInt(label("quadtree-build"), 10),
    leaves(quadtree).findIndex((ids) => ids.includes(0)),
  );
  const { steps } = quadtree.trace(() => quadtree.searchCircle(5, 2, 2));
  assert.equal(label("quadtree-query").toLowerCase(), steps.find(({ box }) => box?.maxX === 4 && box.maxY === 4).type);

  const [deep, shallow] = [1, 10].map((capacity) => open(t, "quadtree", { capacity }).readout);
  assert.ok(deep.pointsExamined < shallow.pointsExamined && deep.nodesEntered > shallow.nodesEntered);

  const centres = [1, 2, 3, 20];
  const halves = leaves(new Bvh().loadPoints(centres.flatMap((x) => [x, 0])));
  assert.equal(label("bvh-build"), halves.map((ids) => `{${ids.map((id) => centres[id]).join(", ")}}`).join(" "));
  assert.equal(label("slab-trace"), `t = ${aabb.raycast(box(2, 3, 5, 9), 0, 0, 10, 10).enter}`);
});

test("an address brings back a chapter whose own set-up the student has undone", (t) => {
  for (const { id, shows, setUp } of WITH_DEMOS.filter(({ setUp }) => setUp)) {
    const demo = open(t, id);
    assert.deepEqual(changedAttributes(setUp, demo.state), {}, id);
    demo.change(Object.fromEntries(Object.keys(setUp).map((name) => [name, null])));
    assert.deepEqual(open(t, id, changedAttributes(setUp, demo.state)).screen, openDemo(t, shows, {}).screen, id);
  }
});
