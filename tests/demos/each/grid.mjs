import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

const { Movers, seededRandom } = await importSource("kit/movers.ts", "player/random.ts");

const openGrid = (t, attributes) => openDemo(t, "grid", { paused: true, ...attributes });
const widthOf = (demo) => (demo.state.config.sceneName === "big-balls" ? 44 : 10);

/** The balls on screen, each with its column and row. */
function ballsOf(demo) {
  const { config, playback } = demo.state;
  const [minX, minY, maxX, maxY] = config.sceneName === "heap" ? [320, 120, 400, 200] : [0, 0, 720, 340];
  const radius = widthOf(demo) / 2;
  const room = { minX: minX + radius, minY: minY + radius, maxX: maxX - radius, maxY: maxY - radius };
  const movers = new Movers(demo.settings.balls, room, 33, seededRandom(config.seed));
  for (let frame = 0; frame < playback.current.timeline.frame; frame++) movers.move(1 / 60);
  return Array.from({ length: movers.count }, (_, id) => {
    const [x, y] = movers.xy.subarray(2 * id);
    return {
      x,
      y,
      column: Math.floor(x / demo.settings["cell-size"]),
      row: Math.floor(y / demo.settings["cell-size"]),
    };
  });
}

const areNeighbors = (a, b) => Math.abs(a.column - b.column) <= 1 && Math.abs(a.row - b.row) <= 1;

function countPairs(demo, holds) {
  const balls = ballsOf(demo);
  let count = 0;
  for (let a = 0; a < balls.length; a++) for (let b = 0; b < a; b++) if (holds(balls[a], balls[b])) count++;
  return count;
}

const overlapIn =
  (demo, width = widthOf(demo)) =>
  (a, b) =>
    (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= width ** 2;

test("brute force tests every pair", (t) => {
  const demo = openGrid(t);
  for (const [label, tests] of Object.entries({ 600: 179_700, 300: 44_850, "1,200": 719_400 })) {
    const readout = demo.press(`Brute force, ${label}`);
    assert.deepEqual([readout.tests, readout.bruteForceTests], [tests, tests]);
  }
  assert.equal(demo.counts, "719,400 pair tests");
});

test("at every cell size the grid tests the pairs in neighbouring cells, and finds all that overlap", (t) => {
  const demo = openGrid(t, { method: "brute" });
  const pairs = countPairs(demo, overlapIn(demo));
  assert.ok(pairs > 20 && demo.readout.pairs === pairs);
  for (const size of [10, 20, 40, 80, 160]) {
    const readout = demo.set({ method: "grid", "cell-size": size });
    assert.deepEqual([readout.pairs, readout.tests], [pairs, countPairs(demo, areNeighbors)]);
  }
});

test("300 balls in cells of 40 average about 2,390 tests", (t) => {
  const demo = openGrid(t);
  let total = 0;
  for (let seed = 1; seed <= 60; seed++) total += demo.set({ seed }).tests;
  assert.ok(Math.abs(total / 60 - 2390) < 30, String(total / 60));
});

test("frames that tile the canvas have every ball as a candidate exactly once", (t) => {
  const demo = openGrid(t);
  let candidates = 0;
  for (let x = 60; x < 720; x += 120) for (let y = 60; y < 340; y += 120) candidates += demo.hover(x, y).candidates;
  assert.equal(candidates, 300);
});

test("the counts on screen are the readout's", (t) => {
  const demo = openGrid(t);
  const { tests, occupiedCells, candidates } = demo.readout;
  const ratio = Math.round(44_850 / tests);
  assert.equal(demo.counts, `${tests.toLocaleString("en")} pair tests 44,850 brute force ${ratio}× fewer tests`);
  assert.equal(
    demo.details,
    `${demo.readout.pairs} overlapping pairs ${occupiedCells} occupied cells ${candidates} candidates`,
  );
  demo.set({ lang: "tr" });
  assert.ok(demo.counts.endsWith(`${ratio} kat daha az test`));
});

test("a guess hides the counts, then shows the estimate, the exact mean and the measurement", (t) => {
  const demo = openGrid(t, { guess: true });
  assert.doesNotMatch(`${demo.counts} ${demo.details}`, /\d/);
  assert.match(demo.sentence, /How many pair tests/);
  demo.next();
  for (const [size, rough, mean] of [
    [10, "165", "160"],
    [20, "662", "622"],
    [40, "2,647", "2,316"],
    [80, "10,588", "8,095"],
    [160, "42,353", "23,537"],
  ]) {
    const tests = demo.set({ "cell-size": size }).tests.toLocaleString("en");
    assert.equal(demo.counts, `${rough} by the formula ${mean} expected ${tests} measured`);
  }
  demo.set({ step: 0 });
  assert.match(demo.counts, /^\? /);
});

test("the steps gather the candidates cell by cell, and end with them", (t) => {
  const demo = openGrid(t, { pointer: "130,75", "cell-size": 50 });
  const { candidates } = demo.readout;
  assert.equal(demo.set({ step: 2 }).candidates, 0);
  assert.match(demo.sentence, /is in cell \(2, 1\)/);
  const cells = Array.from({ length: 9 }, () => {
    demo.next();
    return demo.sentence.match(/^Cell \((\d), (\d)\) holds (\d+)/).slice(1);
  });
  assert.equal(
    cells
      .map(([column, row]) => column + row)
      .sort()
      .join(),
    "10,11,12,20,21,22,30,31,32",
  );
  assert.equal(
    cells.reduce((sum, [, , balls]) => sum + Number(balls), 0),
    candidates,
  );
  demo.next();
  assert.match(demo.sentence, new RegExp(`^That leaves ${candidates} candidates`));
});

test("in one heap the grid saves nothing", (t) => {
  const { tests, occupiedCells } = openGrid(t, { scene: "heap" }).readout;
  assert.deepEqual([tests, occupiedCells], [44_850, 4]);
});

test("balls larger than a cell are all found, and the pairs beyond 3 × 3 are counted", (t) => {
  const demo = openGrid(t, { scene: "big-balls" });
  for (const [balls, entry] of [
    [50, "missed by 3 × 3"],
    [400, "200 of the missed pairs"],
  ]) {
    const overlap = overlapIn(demo);
    assert.equal(demo.set({ balls }).pairs, countPairs(demo, overlap));
    const beyond = countPairs(demo, (a, b) => overlap(a, b) && !areNeighbors(a, b));
    assert.ok(
      beyond > 0 && demo.details.endsWith(` ${beyond.toLocaleString("en")} pairs missed by 3 × 3`),
      demo.details,
    );
    assert.equal(demo.legend.at(-1), entry);
  }
});

test("cells of 40, 160 and 10 each have their conclusion, for the balls that were chosen", (t) => {
  const demo = openGrid(t, { method: "brute" });
  const { tests } = demo.press("Grid, 1,200");
  assert.match(demo.sentence, /of the 1,199 others. A cell size of 40 rules out about 95%/);
  assert.ok(demo.press("Cell size 160").tests > 9 * tests);
  assert.match(demo.sentence, /160 is too large. On average, 5\d%/);
  demo.press("Cell size 10");
  assert.match(demo.sentence, /2,448 cells for 1,200 balls/);
});

test("the balls move until paused, under a sentence that holds still", (t) => {
  for (const scene of ["scattered", "big-balls", "heap"]) {
    const demo = openDemo(t, "grid", { scene });
    const { picture, sentence } = demo;
    demo.frames(200);
    assert.ok(demo.picture !== picture && demo.sentence === sentence);
    demo.togglePause();
    const still = demo.picture;
    demo.frames(5);
    assert.equal(demo.picture, still);
  }
});

test("every sentence is true", () => {
  const is = (said, ...facts) => facts.every((fact, at) => fact === said[at]);
  const sizeOf = (demo) => demo.settings["cell-size"];
  /** One frame's count strays from the mean by a few times its root, and more where the cells are few. */
  const isAbout = (count, mean, slack = 0) => Math.abs(count - mean) <= 4 * Math.sqrt(mean) + 0.1 * mean + slack;
  function countsInCells(demo) {
    const counts = {};
    for (const { column, row } of ballsOf(demo)) counts[[column, row]] = (counts[[column, row]] ?? 0) + 1;
    return Object.values(counts);
  }
  function nearPointer(demo) {
    const [column, row] = Object.values(demo.state.aim.pointer).map((along) => Math.floor(along / sizeOf(demo)));
    return ballsOf(demo).filter((ball) => areNeighbors(ball, { column, row })).length;
  }

  const claims = [
    [
      /other, which takes (\S+) × (\S+) \/ 2 = (\S+) tests/,
      ({ tests }, [n, others, said], { settings }) =>
        is([n, others, said], settings.balls, n - 1, tests) && tests === (n * others) / 2,
    ],
    [
      /On average, .* only (\d+) of the (\S+) others. A cell size of (\d+) rules out about (\d+)% .* without missing/,
      ({ tests, bruteForceTests: all, pairs }, [mean, others, size, spared], demo) =>
        is([others, size, pairs], demo.settings.balls - 1, sizeOf(demo), countPairs(demo, overlapIn(demo))) &&
        isAbout(tests, (mean * (others + 1)) / 2, others / 4) &&
        isAbout(tests, all * (1 - spared / 100), all / 200),
    ],
    [
      /^A cell size of (\d+) saves tests, but needs (\S+) cells for (\S+) balls. At least (\S+) are empty/,
      ({ tests, bruteForceTests, occupiedCells }, [size, cells, balls, empty], demo) =>
        is([size, cells, balls], sizeOf(demo), Math.ceil(720 / size) * Math.ceil(340 / size), demo.settings.balls) &&
        tests < bruteForceTests / 3 &&
        cells - occupiedCells >= empty,
    ],
    [
      /^A cell size of (\d+) is too large. On average, (\d+)%/,
      ({ tests, bruteForceTests }, [size, share], demo) =>
        size === sizeOf(demo) && share >= 25 && isAbout(tests, (bruteForceTests * share) / 100),
    ],
    [
      /^All (\S+) balls are in the same or neighbouring cells.* makes (\S+) tests/,
      ({ tests, bruteForceTests }, said, demo) =>
        is(said, demo.settings.balls, tests) && tests === bruteForceTests && tests === countPairs(demo, areNeighbors),
    ],
    [
      /balls are (\d+) wide .* cells only (\d+)/,
      (_, [width, size], demo) => is([width, size], widthOf(demo), sizeOf(demo)) && width > size,
    ],
    [/finds every pair/, ({ pairs }, _, demo) => pairs === countPairs(demo, overlapIn(demo))],
    [
      /gives (\S+)\. .* expect (\S+) tests.* makes it (\S+)\./,
      (_, said) => is(said, 2647, 2316) && Math.abs(said[2] - 2390) < 10,
    ],
    [/^There are (\S+) balls\. Which/, (_, said, demo) => is(said, demo.settings.balls)],
    [
      /occupy (\S+) cells?, and the fullest holds (\S+)\./,
      (_, said, demo) => is(said, countsInCells(demo).length, Math.max(...countsInCells(demo))),
    ],
    [
      /^Divide \((\d+), (\d+)\) by (\d+) .* cell \((\d+), (\d+)\)/,
      (_, [x, y, size, ...cell], demo) =>
        is(cell, Math.floor(x / size), Math.floor(y / size)) &&
        size === sizeOf(demo) &&
        Math.hypot(x - demo.state.aim.pointer.x, y - demo.state.aim.pointer.y) < 1.5,
    ],
    [
      /^Cell \((\d+), (\d+)\) holds (\S+) balls?\. That makes (\S+) candidates? so far, out of (\S+) balls/,
      ({ candidates }, [column, row, ...said], demo) => {
        const here = ballsOf(demo).filter((ball) => ball.column === column && ball.row === row);
        return is(said, here.length, candidates, demo.settings.balls);
      },
    ],
    [/^That leaves (\S+) candidates? among (\S+)/, (_, said, demo) => is(said, nearPointer(demo), demo.settings.balls)],
    [/takes (\S+) pair tests?, and finds (\S+)/, ({ tests, pairs }, said) => is(said, tests, pairs)],
  ];
  const also = [{ pointer: "39.97,79.99", "cell-size": 20, balls: 50 }];
  assertClaims("grid", claims, { also, skip: ({ scene, balls }) => scene !== "scattered" && balls > 1000 });
});
