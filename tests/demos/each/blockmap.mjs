import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { circleSearch, count, crossing, distance, inCellsOf, partOf, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { freedoom, needsFreedoom, roomLumps, shorts, wadOf } from "../../support/wads.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo, openFile } from "../support/demo.mjs";

const { generateLevel, readWad, seededRandom } = await importSource(
  "demos/blockmap/wad.ts",
  "demos/blockmap/generated-level.ts",
  "player/random.ts",
);
const level = generateLevel(seededRandom(1).between);
const walls = records(level.walls, 4);
const things = records(level.things, 2);

const openBlockmap = (t, attributes = {}) => openDemo(t, "blockmap", { paused: true, ...attributes });

/** The level's 2048 × 896 units and a border of 64 fill the canvas's width, north up. */
const toWorld = (x, y) => [1024 + ((x - 360) * 2176) / 720, 448 - ((y - 170) * 2176) / 720];

/** The cells that a segment passes through, found by trying many points on it. */
function cellsAlong([x0, y0, x1, y1]) {
  const cells = new Set();
  for (let t = 0; t <= 1; t += 1 / 8192)
    cells.add(Math.floor((x0 + t * (x1 - x0)) / 128) + 100 * Math.floor((y0 + t * (y1 - y0)) / 128));
  return cells;
}

const cellsOfWalls = walls.map(cellsAlong);

test("a bullet visits the cells on its path, tests their walls once each, and stops at the first", (t) => {
  const demo = openBlockmap(t);
  for (const [fromX, fromY, ...pointer] of [
    [180, 170, 660, 215],
    [1300, 700, 30, 101],
    [760, 180, 283, 12],
    [200, 230, 140, 240],
  ]) {
    const from = [fromX, fromY];
    const ray = [...from, ...toWorld(...pointer)];
    const times = walls.map((wall) => crossing(ray, wall));
    const first = Math.min(1, ...times);
    const path = cellsAlong([...from, ...from.map((start, axis) => start + first * (ray[2 + axis] - start))]);
    const listings = cellsOfWalls.map((cells) => [...cells].filter((cell) => path.has(cell)).length).filter(Boolean);
    const expected = {
      cellsVisited: path.size,
      tests: listings.length,
      repeatsSkipped: listings.reduce((sum, listed) => sum + listed - 1, 0),
      bruteForceTests: walls.length,
      hit: first < 1 ? times.indexOf(first) : null,
    };
    assert.deepEqual(partOf(demo.set({ position: from.join(), pointer: pointer.join() }), expected), expected);
  }
});

test("the steps enter each cell and stamp each wall, and say what a stamp saves", (t) => {
  const demo = openBlockmap(t);
  const whole = demo.readout;
  let skipped = 0;
  for (let step = 1; step <= whole.cellsVisited + whole.tests; step++) {
    demo.set({ step });
    skipped += Number(demo.sentence.match(/Skip (\d+)/)?.[1] ?? 0);
  }
  assert.deepEqual(demo.readout, whole);
  assert.match(demo.sentence, new RegExp(`stops at wall ${whole.hit}\\.$`));
  assert.ok(skipped > 0);
  assert.equal(skipped, whole.repeatsSkipped);
});

test("the shooter can be dragged", (t) => {
  const demo = openBlockmap(t);
  demo.drag([81, 262], [270, 96]);
  const position = demo.settings.position;
  assert.ok(
    toWorld(270, 96).every((value, axis) => Math.abs(value - position[axis]) < 4),
    String(position),
  );
  demo.drag([270, 96], [720, 0]);
  assert.deepEqual(demo.settings.position, [2048, 896]);
});

test("the walker tests only the things in the cells round it, and walks on", (t) => {
  const demo = openBlockmap(t, { scene: "walker", position: "760,300", radius: 160 });
  const expected = circleSearch(things, [760, 300, 160], 128);
  assert.ok(expected.found > 0);
  assert.deepEqual(partOf(demo.readout, expected), expected);
  demo.set({ paused: "false" });
  assert.notEqual(demo.frames(90).found, expected.found);
  demo.click(273, 219);
  assert.deepEqual(demo.settings.position, [761, 300]);
  const put = demo.readout;
  assert.notDeepEqual(demo.frames(90), put);
  assert.deepEqual(demo.click(273, 219), put);
});

test("zooming while stepping does not aim the bullet anew", (t) => {
  const demo = openBlockmap(t, { step: 1e6 });
  const before = demo.readout;
  assert.deepEqual(demo.zoom(100, 100, 4), before);
});

test("nothing of the answer is painted while the audience guesses", (t) => {
  for (const scene of ["bullet", "walker"]) {
    const demo = openBlockmap(t, { scene, guess: true });
    const { picture } = openBlockmap(t, { scene, step: 0 });
    assert.equal(demo.picture, picture, scene);
    demo.next();
    assert.notEqual(demo.picture, picture, scene);
  }
});

test("an opened WAD is shown whole and north up, and a bullet passes over a step", async (t) => {
  const demo = openBlockmap(t, { position: "900,200" });
  demo.zoom(700, 20, 8);
  const expected = { map: "MAP07", walls: 5, things: 2, columns: 4, rows: 4, entries: 20 };
  assert.deepEqual(partOf(await demo.open("room.wad", wadOf(roomLumps("MAP07"))), expected), expected);
  assert.deepEqual([demo.state.camera.zoom, demo.settings.position, demo.notices], [1, [], ""]);
  assert.deepEqual(
    ["335,339", "719,250", "335,0", "0,250"].map((pointer) => demo.set({ pointer }).hit),
    [0, 1, 2, 3],
  );
});

test("another window follows the chosen map, and where the shooter stands in it", async (t) => {
  const [demo, hall] = [openBlockmap(t), openBlockmap(t)];
  const file = new File([wadOf([...roomLumps("M1"), ...roomLumps("M2")])], "two.wad");
  for (const [choice, map] of [
    [1, "M2"],
    [-1, null],
    [0, "M1"],
  ]) {
    await openFile(demo.state, file, choice);
    assert.equal(demo.change({ position: "50,60" }).map, map);
    hall.follow(demo);
    assert.deepEqual(hall.screen, demo.screen);
  }
});

/** Both shots start between solid walls and hit one. Returns how far each flies. */
function presetShots(demo, solidWalls) {
  return ["Point-blank", "Down the corridor"].map((label) => {
    assert.notEqual(demo.press(label).hit, null, label);
    const [from, { x, y }] = [demo.settings.position, demo.state.aim.pointer];
    const firstHit = (to) => Math.min(...solidWalls.map((wall) => crossing([...from, ...to], wall)));
    for (let angle = 0.1; angle < 6.3; angle += 0.5) {
      assert.ok(firstHit([from[0] + 1e4 * Math.cos(angle), from[1] + 1e4 * Math.sin(angle)]) <= 1, label);
    }
    return firstHit([x, y]) * distance(from, [x, y]);
  });
}

test("the presets find a near wall and a far one, in any level", async (t) => {
  for (const seed of [1, 2]) {
    const [near, far] = presetShots(
      openBlockmap(t, { seed }),
      records(generateLevel(seededRandom(seed).between).walls, 4),
    );
    assert.ok(near < 128 && far > 1500, `${near} and ${far}`);
  }
  const demo = openBlockmap(t);
  await demo.open("lines.wad", wadOf(roomLumps("M1", { LINEDEFS: shorts(0, 1, 0, 0, 0, 0, 1) })));
  assert.equal(demo.press("Down the corridor").hit, null);
});

test("the legend names the grey walls of a map that has some", async (t) => {
  for (const scene of ["bullet", "walker"]) {
    const demo = openBlockmap(t, { scene });
    assert.ok(!demo.legend.includes("doorway or step"));
    await demo.open("room.wad", wadOf(roomLumps("M1")));
    assert.ok(demo.legend.includes("doorway or step"));
  }
});

/** The first BLOCKMAP lump's size and its count of entries. Each list is a 0, its walls, and a −1. */
function storedBlockmap(file) {
  const lump = file.readUInt32LE(file.indexOf("BLOCKMAP", file.readUInt32LE(8)) - 8);
  const short = (at) => file.readUInt16LE(lump + 2 * at);
  const [columns, rows] = [short(2), short(3)];
  let entries = 0;
  for (let cell = 0; cell < columns * rows; cell++) {
    for (let at = short(4 + cell) + 1; short(at) !== 0xffff; at++) entries++;
  }
  return { columns, rows, entries };
}

test(
  "Freedoom's first map has the cells and entries of its stored blockmap, and suits the presets",
  needsFreedoom,
  async (t) => {
    const demo = openBlockmap(t);
    const bytes = readFileSync(freedoom("freedoom1.wad"));
    const stored = { map: "E1M1", ...storedBlockmap(bytes) };
    assert.deepEqual(partOf(await demo.open("freedoom1.wad", bytes), stored), stored);
    const first = readWad(new Uint8Array(bytes).buffer)[0].read();
    const [near, far] = presetShots(
      demo,
      records(first.walls, 4).filter((_, id) => first.solid[id]),
    );
    assert.ok(near < 256 && far > 1500, `${near} and ${far}`);
    await openFile(demo.state, new File([bytes], "freedoom1.wad"), 35);
    const { map, tests, bruteForceTests } = demo.draw();
    assert.ok(map === "E4M9" && tests < bruteForceTests / 5);
  },
);

test("a wall with a room on both sides is said to let the bullet through", async (t) => {
  const demo = openBlockmap(t, { pointer: "335,0" });
  await demo.open("room.wad", wadOf(roomLumps("M1")));
  const sentences = Array.from(
    { length: demo.state.steps.count },
    (_, at) => demo.set({ step: at + 1 }) && demo.sentence,
  );
  assert.match(sentences.join(" "), /wall 4 and mark it as tested. It is a doorway or a step.* stops at wall 2\.$/);
});

const placeIn = ({ settings: { position } }) => (position.length > 0 ? position : [level.start.x, level.start.y]);
const timesIn = (demo) =>
  walls.map((wall) => crossing([...placeIn(demo), demo.state.aim.pointer.x, demo.state.aim.pointer.y], wall));
const listedIn = (column, row) => count(cellsOfWalls, (cells) => cells.has(column + 100 * row));
const searchIn = (demo) => circleSearch(things, [...placeIn(demo), demo.settings.radius], 128);
const findsAll = ([tests, all, found], demo) => {
  const expected = searchIn(demo);
  return tests === expected.tests && all === things.length && found === expected.found;
};

test("every sentence is true", () => {
  const claims = [
    [
      /visits (\d+) cells?, tests (\d+) of (\d+) walls/,
      (readout, [cells, tests, all]) =>
        cells === readout.cellsVisited && tests === readout.tests && all === walls.length,
    ],
    [/stops at wall (\d+)/, (_, [wall], demo) => timesIn(demo)[wall] === Math.min(1, ...timesIn(demo))],
    [/is not stopped/, (_, __, demo) => Math.min(...timesIn(demo)) > 1],
    [/saves (\d+) test/, ({ repeatsSkipped }, [saved]) => saved === repeatsSkipped],
    [/off its path cost nothing/, ({ repeatsSkipped, tests }) => repeatsSkipped === 0 && tests < walls.length],
    [/level has (\d+) (walls|objects)/, (_, [all, kind]) => all === { walls, objects: things }[kind].length],
    [/Enter cell \((\d+), (\d+)\)\. It contains no/, (_, cell) => listedIn(...cell) === 0],
    [
      /Enter cell \((\d+), (\d+)\), which contains (\d+)/,
      (_, [column, row, listed]) => listedIn(column, row) === listed,
    ],
    [/wall (\d+) .* does not cross/, (_, [wall], demo) => timesIn(demo)[wall] > 1],
    [/wall (\d+) .* hits it/, (_, [wall], demo) => timesIn(demo)[wall] === Math.min(1, ...timesIn(demo))],
    [
      /wall (\d+) .* behind a nearer/,
      (_, [wall], demo) => timesIn(demo)[wall] <= 1 && timesIn(demo)[wall] > Math.min(...timesIn(demo)),
    ],
    [
      /radius (\d+) visits (\d+) cells? here, tests (\d+) of (\d+) objects and finds (\d+)/,
      ({ cellsVisited }, [radius, cells, ...said], demo) =>
        radius === demo.settings.radius && cells === cellsVisited && findsAll(said, demo),
    ],
    [
      /at most (\d+) × \1 cells/,
      ({ cellsVisited }, [side], { settings }) => cellsVisited <= side ** 2 && (side - 2) * 128 < 2 * settings.radius,
    ],
    [/search tests (\d+) of (\d+) objects and finds (\d+)/, (_, said, demo) => findsAll(said, demo)],
    [
      /objects in cell \((\d+), (\d+)\)/,
      (_, cell, demo) =>
        inCellsOf(
          [...placeIn(demo), demo.settings.radius],
          128,
          cell.map((place) => 128 * place),
        ),
    ],
    [
      /is (\S+) units away, which is (within|outside) the radius of (\d+)/,
      (_, [away, verdict, radius], demo) =>
        away <= radius === (verdict === "within") &&
        things.some((thing) => Math.abs(distance(thing, placeIn(demo)) - away) < 0.051),
    ],
  ];
  assertClaims("blockmap", claims, { also: [{ position: "200,130", aim: "600,131" }, { aim: "300,200" }] });
});
