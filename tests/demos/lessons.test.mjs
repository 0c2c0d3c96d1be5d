// The code, the hand trace and the practice of every demo that has them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { importSourceWithLibrary } from "../support/source.mjs";
import { askAnother, DEMOS, giveAnswer, openDemo, reset } from "./support/demo.mjs";
import { inAnyOrder, probe } from "./support/probe.mjs";

const { exampleBoxes, feedback, Movers, makePoints, scatteredBoxes, scatteredPoints, seededRandom, spell } =
  await importSourceWithLibrary(
    "demos/bvh/scenes.ts",
    "demos/cells/query.ts",
    "demos/quadtree/scenes.ts",
    "kit/movers.ts",
    "player/random.ts",
    "player/state/practice.ts",
    "player/plain.ts",
  );

const lessonOf = ({ state }) => state.study.lesson;
const workingsOf = (demo) =>
  Array.from({ length: lessonOf(demo).steps + 1 }, (_, step) => lessonOf(demo).workingOf(step));
const pointsIn = (xy) => Array.from({ length: xy.length / 2 }, (_, id) => ({ x: xy[2 * id], y: xy[2 * id + 1] }));
const numbersIn = (text) =>
  text
    .replaceAll("−", "-")
    .match(/-?[\d.]*\d/g)
    .map(Number);
const randomOf = ({ state }) => seededRandom(state.config.seed);

const cellOf = ({ x, y }, size) => [x, y].map((value) => Math.floor(value / size) + 0);
function cellsRound({ x, y }, radius, size) {
  const [first, last] = [-radius, radius].map((by) => cellOf({ x: x + by, y: y + by }, size));
  const span = (axis) => Array.from({ length: last[axis] - first[axis] + 1 }, (_, at) => first[axis] + at);
  return span(1).flatMap((row) => span(0).map((column) => `${column},${row}`));
}
const askedPoint = ({ text }) => {
  const [x, y] = numbersIn(text.match(/\([^()]*\)/g).at(-1));
  return { x, y };
};
function slabOf(min, max, start, end) {
  if (start === end) return min <= start && start <= max ? [-Infinity, Infinity] : [Infinity, -Infinity];
  return [min, max].map((side) => (side - start) / (end - start)).sort((a, b) => a - b);
}
function entryOf(box, from, to) {
  const [x, y] = [slabOf(box.minX, box.maxX, from.x, to.x), slabOf(box.minY, box.maxY, from.y, to.y)];
  return Math.max(0, x[0], y[0]) <= Math.min(1, x[1], y[1]) ? Math.max(0, x[0], y[0]) : Infinity;
}

const placeOf = ([x, y]) => ({ x, y });
const sizeOf = ({ example }) => example?.size ?? 50;
/** A new question may be an example of the scene "own", whose query stands in for this one. */
const circleOf = ({ example }, center, radius) =>
  example ? [placeOf(example.query), example.query[2]] : [center, radius];
const searchOf = (demo) => circleOf(demo, demo.state.aim.pointer, demo.settings.radius);
const endsOf = ({ example, settings, state }) =>
  example ? [0, 2].map((at) => placeOf(example.query.slice(at))) : [settings.shooter, state.aim.pointer];

const quadtreeOf = ({ Quadtree }, demo) => {
  const [{ sceneName }, { add, capacity }, { example }] = [demo.state.config, demo.settings, demo];
  const [minX, minY, maxX, maxY] = example?.world ?? (sceneName === "six-points" ? [0, 0, 8, 8] : [0, 0, 720, 340]);
  const tree = new Quadtree({ minX, minY, maxX, maxY }, capacity);
  const xy = example?.points.flat() ?? makePoints(sceneName, add, randomOf(demo));
  return [tree, () => pointsIn(xy).map((point) => tree.insert(point))];
};
const boxesOf = (demo) =>
  demo.state.config.sceneName === "scattered"
    ? scatteredBoxes(randomOf(demo), 36)
    : (demo.example?.boxes ?? exampleBoxes());
const rayOf = (from, to) => ({ ...from, dx: to.x - from.x, dy: to.y - from.y });
const slabScene = ({ settings: { ray, box } }) => ({
  from: { x: ray[0], y: ray[1] },
  to: { x: ray[2], y: ray[3] },
  box: { minX: box[0], minY: box[1], maxX: box[2], maxY: box[3] },
});
/** The hash demo's balls are those that its hand trace lists. */
const ballsOf = (demo) => workingsOf(demo).flatMap(({ plain }) => (plain ? [{ ...plain[1].ball, radius: 0 }] : []));

/**
 * `solve(question, demo)` works out the right answers apart from the library. `run(module, demo)` sets the plain module
 * up, and returns the work whose lines the steps must light. With `isSummary`, they light only some of those lines.
 */
const TOPICS = {
  grid: {
    solve: (_, { state, settings }) =>
      cellsRound(state.aim.pointer, 40, settings["cell-size"]).filter((key) => /^(\d|1[0-7]),[0-8]$/.test(key)),
    isSummary: true,
    run({ Grid }, demo) {
      const { xy } = new Movers(demo.settings.balls, { minX: 5, minY: 5, maxX: 715, maxY: 335 }, 33, randomOf(demo));
      const grid = new Grid(720, 340, demo.settings["cell-size"]);
      return () => {
        for (const [id, ball] of pointsIn(xy).entries()) grid.insert({ id, ...ball, radius: 5 });
        grid.candidates(demo.state.aim.pointer);
        grid.pairs();
      };
    },
  },
  "cells floor": {
    solve: (_, { settings }) => [cellOf(settings.point, 50).join()],
    isSummary: true,
    run:
      ({ SpatialHash }, demo) =>
      () =>
        new SpatialHash(50).cellOf(demo.settings.point.x),
  },
  "cells query": {
    solve: (_, demo) => cellsRound(...circleOf(demo, demo.settings.point, demo.settings.radius), sizeOf(demo)),
    run({ SpatialHash }, demo) {
      const hash = new SpatialHash(sizeOf(demo));
      const [center, radius] = circleOf(demo, demo.settings.point, demo.settings.radius);
      for (const point of pointsIn(demo.example?.points.flat() ?? scatteredPoints(randomOf(demo))))
        hash.insert({ ...point, radius: 0 });
      return () => hash.query({ ...center, radius });
    },
  },
  "hash dictionary build": {
    solve: (question, demo) => [cellOf(askedPoint(question), sizeOf(demo)).join()],
    run({ SpatialHash }, demo) {
      const hash = new SpatialHash(sizeOf(demo));
      return () => ballsOf(demo).map((ball) => hash.insert(ball));
    },
  },
  "hash dictionary query": {
    solve: (question, demo) => cellsRound(...circleOf(demo, askedPoint(question), 30), sizeOf(demo)),
  },
  "hash array": {
    solve: (question) => [String(cellOf(askedPoint(question), 50).reduce((column, row) => 5 * row + column))],
    run({ Grid }, demo) {
      const grid = new Grid(250, 200, 50);
      return () => ballsOf(demo).map((ball) => grid.insert(ball));
    },
  },
  "hash stale": { solve: (_, { settings }) => [cellsRound(settings.ball, 30, 50).includes("2,1") ? "yes" : "no"] },
};

for (const scene of ["six-points", "mixed"]) {
  TOPICS[`quadtree ${scene} query`] = {
    solve({ about: { minX, minY, maxX, maxY } }, demo) {
      const [{ x, y }, radius] = searchOf(demo);
      const distance = Math.hypot(Math.max(minX - x, 0, x - maxX), Math.max(minY - y, 0, y - maxY));
      return [distance <= radius ? "enter" : "prune"];
    },
    run(module, demo) {
      const [tree, fill] = quadtreeOf(module, demo);
      fill();
      const [{ x, y }, radius] = searchOf(demo);
      return () => tree.search(x, y, radius);
    },
  };
}
TOPICS["quadtree six-points build"] = {
  solve(question) {
    const [{ x, y }, { minX, minY, maxX, maxY }] = [askedPoint(question), question.about];
    return [String((2 * x >= minX + maxX) + 2 * (2 * y >= minY + maxY))];
  },
  run: (module, demo) => quadtreeOf(module, demo)[1],
};

for (const scene of ["six-boxes", "scattered"]) {
  TOPICS[`bvh ${scene} query`] = {
    solve({ about }, demo) {
      const [{ hit }, ends] = [demo.readout, endsOf(demo)];
      const best = hit === null ? 1 : entryOf(boxesOf(demo)[hit], ...ends);
      return [entryOf(about, ...ends) <= best ? "enter" : "prune"];
    },
    run({ build, cast }, demo) {
      const root = build(boxesOf(demo));
      return () => cast(root, rayOf(...endsOf(demo)));
    },
  };
  TOPICS[`bvh ${scene} build`] = {
    solve({ about, options }) {
      const axis = about.maxX - about.minX >= about.maxY - about.minY ? "X" : "Y";
      if (!options[0].box) return [axis.toLowerCase()];
      const center = ({ box }) => box[`min${axis}`] + box[`max${axis}`];
      const sorted = options.toSorted((a, b) => center(a) - center(b));
      return sorted.slice(0, options.length >> 1).map(({ name }) => name);
    },
    run:
      ({ build }, demo) =>
      () =>
        build(boxesOf(demo)),
  };
}

for (const scene of ["hit", "miss", "parallel"]) {
  TOPICS[`slab ${scene}`] = {
    solve({ after, options }, demo) {
      const { from, to, box } = slabScene(demo);
      const axis = "XY"[after];
      const times = axis
        ? slabOf(box[`min${axis}`], box[`max${axis}`], from[axis.toLowerCase()], to[axis.toLowerCase()])
        : [entryOf(box, from, to)];
      const word = { Infinity: axis ? "never" : "miss", "-Infinity": "always" }[times[0]];
      const says = (label) =>
        /\d/.test(label) && numbersIn(label).every((one, at) => Math.abs(one - times[at]) < 0.0051);
      return options.filter(({ label }) => (word ? label === word : says(label))).map(({ name }) => name);
    },
    run({ entryInto }, demo) {
      const { from, to, box } = slabScene(demo);
      return () => entryInto(rayOf(from, to), box);
    },
  };
}

const NUMBER = String.raw`\(?(-?[\d.]*\d)\)?`;
/** Each kind of sum that a lesson writes out, and whether it is right. */
const SUMS = Object.entries({
  "floor\\(N / N\\) = N": (a, b, c) => Math.floor(a / b) === c,
  "\\(N − N\\) / N = N": (a, b, c, d) => Math.abs((a - b) / c - d) < 0.0051,
  "max\\(0, N, N\\) = N": (a, b, c) => Math.max(0, a, b) === c,
  "min\\(1, N, N\\) = N": (a, b, c) => Math.min(1, a, b) === c,
  "N × N \\+ N = N": (a, b, c, d) => a * b + c === d,
  "N \\+ 2 × N = N": (a, b, c) => a + 2 * b === c,
  "N < N": (a, b) => a < b,
  "N > N": (a, b) => a > b,
  "N ≤ N": (a, b) => a <= b,
  "N ≥ N": (a, b) => a >= b,
}).map(([shape, holds]) => ({ shape, holds, pattern: new RegExp(shape.replaceAll("N", NUMBER), "g") }));
const unseenSums = new Set(SUMS.map(({ shape }) => shape));

function assertSums(text) {
  assert.doesNotMatch(text, /undefined|NaN|Infinity|\[object|\{[a-z]{2}/);
  const plain = text.replaceAll("\u00a0", " ").replace(/−(?=\d)/g, "-");
  for (const { shape, holds, pattern } of SUMS) {
    for (const [sum, ...terms] of plain.matchAll(pattern)) {
      assert.ok(holds(...terms.map(Number)), `${sum} in “${text}”`);
      unseenSums.delete(shape);
    }
  }
}

/** Calls `visit` on the first question and on some new ones. */
async function onQuestions(t, topic, count, visit) {
  const [name, scene, phase] = topic.split(" ");
  const demo = openDemo(t, name, { practice: true, ...(scene && { scene }), ...(phase && { phase }) });
  for (let round = 0; round < count; round++) {
    await visit(demo, round);
    assert.equal(demo.notices, "");
    askAnother(demo.state);
    demo.draw();
  }
}

/** With a button if there is one, and else with a click in the picture. */
function give(demo, name) {
  const { options } = demo.state.study.marks.open.question;
  const [{ label, box } = { label: name }, { lens }] = [options.find((one) => one.name === name), demo.state.camera];
  if (!label) return demo.click(lens.x((box.minX + box.maxX) / 2), Math.min(339, lens.y((box.minY + box.maxY) / 2)));
  giveAnswer(demo.state, name);
  return demo.draw();
}

for (const [topic, { solve, run, isSummary }] of Object.entries(TOPICS)) {
  describe(topic, () => {
    test("each step lights one line of the real source, and shows variables that are there", (t) =>
      onQuestions(t, topic, 2, (demo) => {
        for (const { file, firstLine, text } of lessonOf(demo).c) {
          const lines = readFileSync(new URL(`../../${file}`, import.meta.url), "utf8").split("\n");
          assert.equal(lines.slice(firstLine - 1, firstLine - 1 + text.split("\n").length).join("\n"), text);
        }
        for (const [step, working] of workingsOf(demo).entries()) {
          if (working.c) {
            const [piece, values] = working.c;
            const having = lessonOf(demo).c.flatMap(({ text }) =>
              text
                .split("\n")
                .filter((line) => line.includes(piece))
                .map(() => text),
            );
            assert.equal(having.length, 1, piece);
            // A field, and the query that every walk has, may be used only in what the function calls.
            for (const name of Object.keys(values))
              assert.match(having[0], new RegExp(`\\b${name.match(/\w+/)}\\b`), name);
          }
          if (working.plain) assert.ok(working.plain[0] in lessonOf(demo).plain.js.marks, working.plain[0]);
          // While an entry goes stale, no code runs.
          assert.ok(
            (working.c && working.plain && working.rows.length > 0) ||
              step === 0 ||
              (topic === "hash stale" && step === 1),
          );
          for (const row of working.rows) assert.equal(row.length, lessonOf(demo).columns.length);
        }
      }));

    if (run) {
      test("the plain module, when run, comes to the lit lines in that order and has the values shown", (t) =>
        onQuestions(t, topic, 3, async (demo) => {
          const lit = workingsOf(demo).flatMap(({ plain, rows }) => (rows.length > 0 ? [plain] : []));
          const module = await probe(
            lessonOf(demo).plain,
            Object.fromEntries(lit.map(([name, values]) => [name, Object.keys(values)])),
          );
          const shown = lit.map(([name, values]) => [name, ...Object.values(values).map((one) => spell(one, "js"))]);
          const seen = module
            .during(run(module, demo))
            .map(([name, ...values]) => [
              name,
              ...values.map((one) => (typeof one === "string" ? `"${one}"` : spell(one, "js"))),
            ]);
          if (!isSummary) assert.deepEqual(inAnyOrder(seen), inAnyOrder(shown));
          else
            for (const line of shown)
              assert.ok(
                seen.some((one) => String(one) === String(line)),
                String(line),
              );
        }));
    }

    test("every sum in its sentences and its hand trace is right", (t) =>
      onQuestions(t, topic, 2, (practised) => {
        const { practice: _, ...attributes } = practised.link;
        const demo = openDemo(t, practised.state.demo.name, { ...attributes, table: true });
        for (const [step, { rows }] of workingsOf(demo).slice(0, 25).entries()) {
          demo.set({ step });
          for (const text of [demo.sentence, ...rows.flat()]) assertSums(text);
        }
      }));

    test("right answers are marked right and wrong ones get the working, and each new question is another", async (t) => {
      const asked = new Set();
      await onQuestions(t, topic, 4, (demo, round) => {
        const [{ study, steps }, score] = [demo.state, { right: 0, wrong: 0 }];
        asked.add(demo.picture + demo.sentence);
        function answer(name, isRight) {
          const { right, wrong } = give(demo, name);
          score[isRight ? "right" : "wrong"]++;
          assert.deepEqual({ right, wrong }, score, `${name} in ${JSON.stringify(demo.link)}`);
          const said = feedback(study.marks, "en");
          assertSums(said.text);
          assert.equal(said.isRight, isRight);
          if (!isRight) assert.match(said.text, /(Wrong|\d+ right choices? \w+ missing)\. .{20}/);
        }
        assert.ok(study.marks.open);
        for (let count = 0; study.marks.open && count < 12; count++) {
          const { question } = study.marks.open;
          // Neither the number of steps, nor the demo's counts, nor the step that is asked for is on screen.
          assert.deepEqual([steps.count, steps.taken, demo.details], [0, question.after, ""]);
          assert.equal(demo.counts, `${score.right} right ${score.wrong} wrong`);
          if (question.after === 0) assert.equal(study.workingOf(0), undefined);
          const [right, errs] = [solve(question, demo), (round + count) % 2 === 1];
          const inView = question.options.filter(({ name }) => !right.includes(name));
          const wrong = inView[inView.length >> 1].name;
          if (!Array.isArray(question.right)) {
            assert.equal(right.length, 1);
            answer(errs ? wrong : right[0], !errs);
            continue;
          }
          if (errs) answer(wrong, false);
          for (const name of right.toReversed().slice(Number(errs))) answer(name, true);
          answer("all", !errs);
        }
        assert.deepEqual(demo.copy().screen, demo.screen, "a link");
        demo.set({ lang: "tr" });
        assert.notEqual(feedback(study.marks, "tr").text, "");
        demo.state.rewrite({ lang: null });
      });
      assert.equal(asked.size, 4);
    });
  });
}

describe("all lessons", () => {
  test("these tests cover every demo with a lesson, and have met every kind of sum", () => {
    const names = DEMOS.filter(({ controls }) => controls.practice).map(({ name }) => name);
    assert.deepEqual(new Set(Object.keys(TOPICS).map((topic) => topic.split(" ")[0])), new Set(names));
    assert.deepEqual([...unseenSums], []);
  });

  test("the pointer, a drag, a click beside the options and a second click on one change nothing", (t) => {
    const demo = openDemo(t, "cells", { scene: "query", practice: true });
    give(demo, "1,1");
    const { screen } = demo;
    give(demo, "1,1");
    demo.hover(100, 100);
    demo.drag([505, 228], [100, 100]);
    assert.deepEqual(demo.screen, screen);
    const tree = openDemo(t, "quadtree", { practice: true });
    const before = tree.screen;
    tree.hover(30, 30);
    tree.click(30, 30);
    assert.deepEqual(tree.screen, before);
  });

  test("answers outlast the code and the table, but not another question, and Reset drops them", (t) => {
    const demo = openDemo(t, "quadtree", { scene: "six-points", practice: true });
    give(demo, "enter");
    assert.equal(demo.change({ code: "c", table: true }).right, 1);
    assert.equal(demo.change({ radius: 2 }).right, 0);
    give(demo, "prune");
    reset(demo.state);
    assert.deepEqual([demo.draw().wrong, demo.state.attributes.answers], [0, undefined]);
    assert.equal(demo.change({ practice: null }).wrong, undefined);
    assert.equal(demo.set({ practice: true, answers: "<b> 7 all enter" }).right, 1);
  });

  test("the point whose cell is asked for is not drawn, and a slip is named", (t) => {
    const [here, there] = ["-10,20", "130,75"].map((point) => openDemo(t, "cells", { practice: true, point }));
    assert.equal(here.picture, there.picture);
    give(here, "0,0");
    give(there, "3,2");
    assert.match(feedback(here.state.study.marks, "en").text, /^Wrong\. floor.* dropped the fraction/);
    assert.match(feedback(there.state.study.marks, "en").text, /rounded to the nearest/);
  });

  test("nor is the point whose quadrant is asked for, and a click on a hand trace adds none", (t) => {
    const demo = openDemo(t, "quadtree", { scene: "six-points", phase: "build", practice: true });
    assert.match(demo.sentence, /Point c \(not drawn\) is at \(2, 6\)/);
    assert.deepEqual(
      demo.labels.filter((text) => /[a-z]/.test(text)),
      ["a", "b"],
    );
    const trace = openDemo(t, "quadtree", { scene: "six-points", table: true, step: 2, controls: "radius" });
    assert.equal(trace.click(200, 200).points, 6);
  });

  test("a scene with no lesson, or no steps to practise, says so", (t) => {
    assert.match(openDemo(t, "quadtree", { scene: "stars", code: "c" }).notices, /^code .*“stars”/);
    assert.match(openDemo(t, "grid", { method: "brute", practice: true }).notices, /no steps to practise/);
    assert.match(openDemo(t, "sweep", { code: "c" }).notices, /no attribute “code”/);
  });

  test("the lecture's hand traces", (t) => {
    const rowsOf = (...given) =>
      workingsOf(openDemo(t, ...given)).flatMap(({ rows }) =>
        rows.map((row) => row.join(" | ").replaceAll(/\s/g, " ")),
      );
    assert.equal(rowsOf("cells", { scene: "query" })[0], "columns | floor(90 / 50) = 1 floor(150 / 50) = 3 | 1 to 3");
    assert.equal(rowsOf("quadtree", { scene: "six-points" })[1], "(0, 0)–(4, 4) | (4, 1) | 3 > 1.5 | prune");
    assert.equal(rowsOf("hash")[3], '#3 (112, 62) | floor(112 / 50) = 2 floor(62 / 50) = 1 | "2,1" → [0, 3]');
    assert.deepEqual(
      rowsOf("bvh", { scene: "six-boxes", phase: "build" }).map((row) => row.split(" | ")[3]),
      ["{1, 2, 4} + {7, 8, 9}", "{1} + {2, 4}", "{7} + {8, 9}"],
    );
    assert.deepEqual(rowsOf("slab", { scene: "miss" }), [
      "x slab | (4 − 0) / 10 = 0.4 (6 − 0) / 10 = 0.6 | 0.4 to 0.6",
      "y slab | (3.5 − 0) / 5 = 0.7 (5 − 0) / 5 = 1 | 0.7 to 1",
      "both | max(0, 0.4, 0.7) = 0.7 min(1, 0.6, 1) = 0.6 | miss",
    ]);
  });
});
