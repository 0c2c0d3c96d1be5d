import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { circleSearch, crossing, partOf, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { freedoom, needsFreedoom, roomLumps, wadOf } from "../../support/wads.mjs";
import { accessibilityFaults, openDemo } from "../support/index.mjs";

const { generateLevel, seededRandom } = await importSource("demos/blockmap/generate.ts", "player/random.ts");
const level = generateLevel(seededRandom(1));
const walls = records(level.walls, 4);

const openBlockmap = (t, attributes = {}) => openDemo(t, "blockmap", { paused: true, ...attributes });
const pick = (demo, buffer) =>
  demo.element.locator("input[type=file]").setInputFiles({ name: "my.wad", mimeType: "application/x-doom", buffer });
const showing = (demo, name) => demo.until((readout, wanted) => readout.map === wanted, name);
const notice = (demo, text) => demo.element.locator(".notices").getByText(text).waitFor();

/** The level's 2048 × 896 units and a border of 64 fill the canvas's width, north up. */
const toWorld = (x, y) => [1024 + ((x - 360) * 2176) / 720, 448 - ((y - 170) * 2176) / 720];

/** The cells that a segment passes through, found by trying many points on it. */
function cellsAlong([x0, y0, x1, y1]) {
  const cellAt = (t) => `${Math.floor((x0 + t * (x1 - x0)) / 128)},${Math.floor((y0 + t * (y1 - y0)) / 128)}`;
  return new Set(Array.from({ length: 8193 }, (_, at) => cellAt(at / 8192)));
}

test("a bullet visits the cells on its path, tests their walls once each, and stops at the first", async (t) => {
  const demo = await openBlockmap(t);
  const cellsOfWalls = walls.map(cellsAlong);
  for (const [from, pointer] of [
    [
      [180, 170],
      [660, 215],
    ],
    [
      [1300, 700],
      [30, 101],
    ],
    [
      [760, 180],
      [283, 12],
    ],
    [
      [200, 230],
      [140, 240],
    ],
  ]) {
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
    assert.deepEqual(partOf(await demo.set({ position: from.join(), pointer: pointer.join() }), expected), expected);
  }
});

test("the steps enter each cell and stamp each wall, and say what a stamp saves", async (t) => {
  const demo = await openBlockmap(t);
  const whole = await demo.readout();
  let skipped = 0;
  for (let step = 1; step <= whole.cellsVisited + whole.tests; step++) {
    await demo.set({ step });
    skipped += Number((await demo.text(".sentence")).match(/Skip the (\d+)/)?.[1] ?? 0);
  }
  assert.deepEqual(await demo.readout(), whole);
  assert.ok(skipped > 0);
  assert.equal(skipped, whole.repeatsSkipped);
});

test("the shooter can be dragged", async (t) => {
  const demo = await openBlockmap(t);
  await demo.drag([81, 262], [270, 96]);
  const position = (await demo.element.getAttribute("position")).split(",");
  assert.ok(
    toWorld(270, 96).every((value, axis) => Math.abs(value - position[axis]) < 4),
    String(position),
  );
});

test("the walker tests only the things in the cells round it, and walks on", async (t) => {
  const demo = await openBlockmap(t, { scene: "walker", position: "760,300", radius: 160 });
  const expected = circleSearch(records(level.things, 2), [760, 300, 160], 128);
  assert.ok(expected.found > 0);
  assert.deepEqual(partOf(await demo.readout(), expected), expected);
  await demo.set({ paused: "false" });
  await demo.until((readout, found) => readout.found !== found, expected.found);
});

test("a dropped WAD is shown north up, and a bullet passes over a step", async (t) => {
  const demo = await openBlockmap(t, { position: "900,200" });
  await demo.canvas.evaluate(
    (canvas, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "room.wad"));
      canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...wadOf(roomLumps("MAP07"))],
  );
  const expected = { walls: 5, things: 2, columns: 4, rows: 4, entries: 20 };
  assert.deepEqual(partOf(await showing(demo, "MAP07"), expected), expected);
  const hits = [];
  for (const pointer of ["335,339", "719,250", "335,0", "0,250"]) hits.push((await demo.set({ pointer })).hit);
  assert.deepEqual(hits, [0, 1, 2, 3]);
  assert.equal(await demo.text(".notices"), "");
  assert.deepEqual(await accessibilityFaults(demo.page), []);
});

test("a damaged file or map gets a message, and what was shown stays", async (t) => {
  const demo = await openBlockmap(t);
  await pick(demo, wadOf([...roomLumps("<b>M1"), ...roomLumps("M2", { VERTEXES: undefined })]));
  await showing(demo, "<B>M1");
  await demo.control("map").selectOption({ label: "M2" });
  await notice(demo, "Map M2 is damaged: it has no VERTEXES.");
  assert.equal(await demo.control("map").locator("option:checked").innerText(), "<B>M1");

  await demo.set({ lang: "tr", scene: "walker" });
  await pick(demo, wadOf(roomLumps("M3")).subarray(0, 40));
  await notice(demo, "Bu WAD bozuk ya da eksik");
  assert.equal((await demo.readout()).map, "<B>M1");
  await demo.control("map").selectOption("generated");
  assert.equal((await showing(demo, null)).walls, walls.length);
});

test("a map's name is listed as it is, even if it looks like a placeholder", async (t) => {
  const demo = await openBlockmap(t);
  await pick(demo, wadOf([...roomLumps("{A}"), ...roomLumps("M2")]));
  await showing(demo, "{A}");
  assert.equal(await demo.text(".notices"), "");
  assert.deepEqual(await demo.control("map").locator("option").allTextContents(), ["Generated level", "{A}", "M2"]);
});

test("when the first map is damaged, the others can still be chosen", async (t) => {
  const demo = await openBlockmap(t);
  await pick(demo, wadOf([...roomLumps("M1", { LINEDEFS: undefined }), ...roomLumps("M2")]));
  await notice(demo, "Map M1 is damaged");
  await demo.control("map").selectOption({ label: "M2" });
  await showing(demo, "M2");
  assert.equal(await demo.text(".notices"), "");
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

test("Freedoom's first map has the cells and entries of its stored blockmap", needsFreedoom, async (t) => {
  const demo = await openBlockmap(t);
  await demo.element.locator("input[type=file]").setInputFiles(freedoom("freedoom1.wad"));
  const stored = storedBlockmap(readFileSync(freedoom("freedoom1.wad")));
  assert.deepEqual(partOf(await showing(demo, "E1M1"), stored), stored);
  await demo.control("map").selectOption({ label: "E4M9" });
  const { tests, bruteForceTests } = await showing(demo, "E4M9");
  assert.ok(tests < bruteForceTests / 5);
});
