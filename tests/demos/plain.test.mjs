// The plain JavaScript, Python and C# that a student copies give the C's answers, by the C's steps.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import fc from "fast-check";
import { BruteForce, Bvh, Grid, Quadtree, SpatialHash } from "spacepart";
import { importSource } from "../support/source.mjs";
import { CODES, rounded, runJobs, runProgram } from "./plain/run.mjs";
import { DEMOS, openDemo } from "./support/demo.mjs";
import { inAnyOrder } from "./support/probe.mjs";

const { excerptsOf, indentOf, ...exported } = await importSource("kit/listings/modules.ts", "player/listing.ts");
const MODULES = Object.fromEntries(
  Object.entries(exported).flatMap(([name, plain]) =>
    /^PLAIN_/.test(name) ? [[name.replace("PLAIN_", ""), plain]] : [],
  ),
);

/** Whole numbers, so that many things lie on a line, touch or coincide. */
const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const ball = (min, max, most) => fc.tuple(whole(min, max), whole(min, max), whole(0, most));
const listOf = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: "max" });
const corners = ({ minX, minY, maxX, maxY }) => [minX, minY, maxX, maxY].map(rounded);
const sorted = (lists) => lists.map(String).sort();
const on = (steps, ...lines) => steps.filter(({ line }) => lines.includes(line));

function traceOf(index, work, options) {
  const { result, steps } = index.trace(() => work(index), options);
  index.dispose();
  return { result, steps };
}

function assertPairs(answers, balls) {
  const { result } = traceOf(new BruteForce().loadCircles(balls.flat()), (index) => index.pairs());
  const pairs = Array.from({ length: result.length / 2 }, (_, k) => [balls[result[2 * k]], balls[result[2 * k + 1]]]);
  const listed = (all) => sorted(all.map(sorted));
  assert.deepEqual(listed(answers.map((both) => [both.slice(0, 3), both.slice(3)])), listed(pairs));
}

/** The plain BVH has no rule for ties, so each box is nudged by its own amount. */
function nudged([x, y, width, height], id) {
  const [minX, minY] = [x + Math.sqrt(id + 2.1) / 9, y + Math.sqrt(id + 3.3) / 9];
  return [minX, minY, minX + width, minY + height].map(rounded);
}
const extent = fc.oneof(whole(-100, 100), whole(-100, 100), fc.constant(0));

/** For each module: what to watch, the jobs to make, and how to hold what came of one to the C. */
const CHECKS = {
  BRUTE_FORCE: {
    claim: "brute force tests every pair, and lists the C's",
    watches: { test: [] },
    given: fc.constant([0]),
    items: listOf(ball(0, 30, 5), 0, 15),
    check({ items }, { steps, answers }) {
      assertPairs(answers, items);
      assert.equal(steps.length, Math.abs((items.length * (items.length - 1)) / 2));
    },
  },
  GRID: {
    claim: "the grid lists the C's pairs, visits its 3 × 3 cells and makes as many tests",
    watches: { home: [], visit: ["column", "row", "found.length"] },
    given: fc.tuple(fc.constant(60), fc.constant(50), fc.constantFrom(10, 20, 25), whole(0, 49), whole(0, 49)),
    items: listOf(ball(0, 49, 5), 1, 30),
    check({ given: [maxX, maxY, size, x, y], items }, { steps, answers }) {
      assertPairs(answers, items);
      const inC = () =>
        new Grid({ cellSize: size, bounds: { minX: 0, minY: 0, maxX, maxY } }).loadPoints(
          items.flatMap((item) => item.slice(0, 2)),
        );
      const searches = [];
      for (const step of on(steps, "home", "visit"))
        step.line === "home" ? searches.push([]) : searches.at(-1).push(step);
      const [atPoint, ...atBalls] = searches;
      assert.deepEqual(
        atPoint.map(({ column, row }) => [column * size, row * size]),
        traceOf(inC(), (index) => index.searchCircle(x, y, size)).steps.flatMap(({ box }) =>
          box ? [[box.minX, box.minY]] : [],
        ),
      );
      // Each ball is its own candidate, and each pair is met from both ends.
      const candidates = atBalls.reduce((sum, visits) => sum + visits.at(-1)["found.length"][0], 0);
      const tests = traceOf(inC(), (index) => index.pairs()).steps.filter(({ type }) => type === "test");
      assert.equal((candidates - items.length) / 2, tests.length);
    },
  },
  HASH: {
    claim: "the hash visits the C's cells, and tests each ball once, in the same cell as the C",
    watches: { visit: ["key"], test: ["ball"] },
    given: fc.tuple(whole(10, 30), ball(-40, 40, 20)).map((given) => given.flat()),
    items: fc.oneof(...[0, 12].map((radius) => listOf(ball(-40, 40, radius), 10, 40))),
    check({ given: [size, ...circle], items }, { steps, answers }) {
      const index = new SpatialHash({ cellSize: size }).loadCircles(items.flat());
      const inC = traceOf(index, () => index.searchCircle(...circle));
      assert.deepEqual(sorted(answers), sorted(inC.result.map((id) => items[id])));
      assert.deepEqual(
        inAnyOrder(on(steps, "visit", "test").map(({ line, key, ball }) => [line, key ?? ball])),
        inAnyOrder(
          inC.steps.map(({ id, box }) => (box ? ["visit", [box.minX / size, box.minY / size]] : ["test", items[id]])),
        ),
      );
    },
  },
  QUADTREE: {
    claim: "the quadtree descends, stores, splits, enters, prunes and tests as the C does, also where points coincide",
    watches: {
      descend: ["point", "this.box"],
      store: ["point", "this.box"],
      move: ["point", "this.box", "quadrant"],
      split: ["this.box"],
      prune: ["this.box", "gap", "radius"],
      test: ["point"],
    },
    given: fc.tuple(fc.constant(16), whole(1, 4), ball(-2, 18, 6)).map((given) => given.flat()),
    items: listOf(fc.tuple(whole(0, 16), whole(0, 16)), 1, 40),
    check({ given: [side, capacity, ...circle], items }, { steps, answers }) {
      const tree = new Quadtree({ bounds: { minX: 0, minY: 0, maxX: side, maxY: side }, capacity });
      const inC = traceOf(tree, () => tree.loadPoints(items.flat()).searchCircle(...circle), { changes: true });
      assert.deepEqual(sorted(answers), sorted(inC.result.map((id) => items[id])));
      function quarterOf([minX, minY, maxX], [quadrant]) {
        const half = (maxX - minX) / 2;
        const [x, y] = [minX + half * (quadrant % 2), minY + half * (quadrant >> 1)];
        return [x, y, x + half, y + half];
      }
      const seen = on(steps, ...Object.keys(this.watches)).map(({ line, point, "this.box": box, ...step }) => {
        if (line === "prune") return [step.gap[0] > step.radius[0] ? "prune" : "enter", point, box];
        return line === "move" ? [line, point, quarterOf(box, step.quadrant)] : [line, point, box];
      });
      let isSplitting = false;
      const expected = inC.steps.map(({ type, id, box }) => {
        isSplitting = type === "split" || (isSplitting && type === "file");
        return [type === "file" ? (isSplitting ? "move" : "store") : type, items[id], box && corners(box)];
      });
      assert.deepEqual(inAnyOrder(seen), inAnyOrder(expected));
    },
  },
  BVH: {
    claim: "the BVH splits, enters, prunes and tests as the C does, and has its first hit",
    watches: { split: ["box"], prune: ["node.box", "t", "best.t"], test: ["item"] },
    given: fc.tuple(whole(0, 99), whole(0, 99), extent, extent),
    items: listOf(fc.tuple(whole(0, 90), whole(0, 90), whole(1, 20), whole(1, 20)), 1, 40).map((all) =>
      all.map(nudged),
    ),
    check({ given: [x, y, dx, dy], items }, { steps, answers: [[t, ...item] = []] }) {
      const work = (index) => index.loadBoxes(items.flat()).raycast(x, y, x + dx, y + dy);
      const { result, steps: inC } = traceOf(new Bvh(), work, { changes: true });
      assert.equal(t, result ? rounded(result.t) : undefined);
      if (t > 0) assert.deepEqual(item, items[result.id]);
      // The order in a leaf matters here, since the listing shows the best hit so far.
      assert.deepEqual(
        on(steps, "split", "prune", "test").map((step) =>
          step.line === "prune"
            ? [step.t[0] > step["best.t"][0] ? "prune" : "enter", step["node.box"]]
            : [step.line, step.box ?? step.item],
        ),
        inC.filter(({ type }) => type !== "file").map(({ type, id, box }) => [type, box ? corners(box) : items[id]]),
      );
    },
  },
};

const JOBS = Object.entries(CHECKS).flatMap(([module, { given, items }]) =>
  fc.sample(fc.record({ module: fc.constant(module), given, items }), {
    seed: Number(process.env.SEED ?? 1),
    numRuns: 60,
  }),
);
const OUTSIDE = [
  [-1, 5],
  [60, 5],
  [5, -1],
  [5, 50],
].map((at) => ({ module: "GRID", given: [60, 50, 10, 0, 0], items: [[...at, 1]] }));

/** The lesson of every scene that has one, in each phase and by each method. */
function* lessonsIn(t) {
  for (const { name, controls, scenes } of DEMOS.filter(({ controls }) => controls.code)) {
    const variants = ["phase", "method"].flatMap((attribute) =>
      Object.keys(controls[attribute]?.widget.options ?? {}).map((value) => ({ [attribute]: value })),
    );
    for (const scene of Object.keys(scenes)) {
      for (const variant of variants.length > 0 ? variants : [{}]) {
        const { lesson } = openDemo(t, name, { scene, ...variant, code: "js" }).state.study;
        if (lesson) yield lesson;
      }
    }
  }
}

/** What the checks read, and every variable that a lesson shows. */
function watchesIn(t) {
  const watches = Object.fromEntries(Object.entries(CHECKS).map(([name, check]) => [name, { ...check.watches }]));
  for (const lesson of lessonsIn(t)) {
    const lines = watches[Object.keys(MODULES).find((name) => MODULES[name].js.file === lesson.plain.js.file)];
    for (let step = 0; step <= Math.min(lesson.steps, 60); step++) {
      const [line, values] = lesson.workingOf(step).plain ?? [];
      if (line) lines[line] = [...new Set([...(lines[line] ?? []), ...Object.keys(values)])];
    }
  }
  return watches;
}

test("run in each language", async (t) => {
  const watches = watchesIn(t);
  const results = await Promise.all(CODES.map((code) => runJobs(code, MODULES, watches, [...JOBS, ...OUTSIDE])));

  for (const [at, code] of CODES.entries()) {
    for (const [module, checks] of Object.entries(CHECKS)) {
      await t.test(`${code}: ${checks.claim}`, () => {
        const ran = [...JOBS.entries()].filter(([, job]) => job.module === module);
        for (const [number, job] of ran) checks.check(job, results[at][number]);
        assert.ok(ran.filter(([number]) => results[at][number].answers.length > 0).length > 10);
      });
    }
    await t.test(`${code}: the grid refuses a ball that is outside it`, () => {
      for (const { steps } of results[at].slice(JOBS.length)) assert.deepEqual(steps, [{ line: "refused" }]);
    });
  }

  // lessons.test.mjs holds the JavaScript's values to those on the screen.
  await t.test("every named line is lit by a lesson, and its variables have the same values in all languages", () => {
    for (const [name, plain] of Object.entries(MODULES)) {
      const reached = results[0].flatMap(({ steps }, at) => (JOBS[at]?.module === name ? steps : []));
      const lines = [...new Set(reached.map(({ line }) => line))].sort();
      for (const code of CODES) assert.deepEqual(Object.keys(plain[code].marks).sort(), lines, plain[code].file);
    }
    for (const other of results.slice(1)) for (const at of JOBS.keys()) assert.deepEqual(other[at], results[0][at]);
  });
});

/** A JavaScript module prints nothing. The others end with an example. */
const PRINTED = { BRUTE_FORCE: "45 52\n", GRID: "45 52\n", HASH: "130 75\n", QUADTREE: "6 2\n", BVH: "0.4\n" };

describe("each listing", { concurrency: 2 }, () => {
  for (const [name, plain] of Object.entries(MODULES)) {
    for (const code of CODES) {
      const { file, text, marks, reading } = plain[code];

      test(`${file} runs as it is saved`, async () => {
        const printed = await runProgram(code, { [file]: text.tr });
        assert.equal(printed.replace(",", "."), code === "js" ? "" : PRINTED[name]);
      });

      test(`${file} fits a slide, has every comment in Turkish, and has what its table quotes`, () => {
        const [english, turkish] = [text.en, text.tr].map((one) => one.split("\n"));
        for (const [at, line] of english.entries()) {
          assert.equal(turkish[at] !== line, /^ *(\/\/|#)/.test(line), line);
          assert.doesNotMatch(line, /(\/\/|#|\*) @/);
        }
        for (const part of ["en", "tr"].flatMap((language) => excerptsOf({ plain }, code, language))) {
          const lines = part.text.split("\n");
          const isLit = Object.values(marks).some((at) => lines[at + 1 - part.firstLine] !== undefined);
          for (const line of lines) assert.ok(line.length <= (isLit ? 52 + indentOf(part.text) : 56), line);
          assert.ok(!isLit || lines.length <= 18, part.text);
        }
        assert.ok(reading.length >= 3);
        for (const { expression } of reading) assert.ok(text.en.includes(expression), expression);
      });
    }
  }
});
