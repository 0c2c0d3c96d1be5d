// The blockmap demo's WAD reader, without a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { importSource } from "../support/source.mjs";
import { freedoom, needsFreedoom, roomLumps, shorts, wadOf } from "../support/wads.mjs";

const { openWad, readWad, WadError, say } = await importSource(
  "demos/blockmap/wad.ts",
  "demos/blockmap/wad-errors.ts",
  "player/words.ts",
);

const mapsIn = (bytes) => readWad(Uint8Array.from(bytes).buffer);
const levelsIn = (bytes) => mapsIn(bytes).map((map) => map.read());
const room = (changes) => wadOf(roomLumps("MAP01", changes));
const saying = (pattern) => (error) => {
  assert.match(say("en", error.text, error.fillers), pattern);
  return true;
};

function assertSound({ walls, solid, things, start, bounds }) {
  assert.equal(walls.length, 4 * solid.length);
  assert.ok([...walls, ...things, start.x, start.y].every(Number.isInteger));
  const limits = [
    [bounds.minX, bounds.maxX],
    [bounds.minY, bounds.maxY],
  ];
  assert.ok(limits.every(([min, max]) => (max - min) % 128 === 0 && max - min <= 2 ** 16 + 256));
  assert.ok(walls.every((value, at) => value >= limits[at % 2][0] && value < limits[at % 2][1]));
}

test("a map's walls, things and start are read, and its cells begin 8 units before the first vertex", () => {
  const [level] = levelsIn(room());
  assert.deepEqual([...level.walls.slice(4, 8)], [400, 0, 400, 400]);
  assert.deepEqual(level.solid, [true, true, true, true, false]);
  assert.deepEqual([...level.things], [300, 300, 200, 100]);
  assert.deepEqual(level.start, { x: 200, y: 100 });
  assert.deepEqual(level.bounds, { minX: -8, minY: -8, maxX: 504, maxY: 504 });
});

test("the stored blockmap's origin is used, unless it cannot be right", () => {
  const originWith = (BLOCKMAP) => levelsIn(room({ BLOCKMAP }))[0].bounds.minX;
  assert.deepEqual([shorts(-20, -20), shorts(50, 0), shorts(-9000, 0), shorts(-20)].map(originWith), [-20, -8, -8, -8]);
});

test("Hexen's wider records are read too", () => {
  const THINGS = shorts(0, 20, 30, 0, 0, 1, 0, 0, 0, 0);
  const [level] = levelsIn(room({ THINGS, LINEDEFS: shorts(0, 2, 0, 0, 0, 0, 0, -1), BEHAVIOR: shorts() }));
  assert.deepEqual([[...level.walls], level.solid, level.start], [[0, 0, 400, 400], [true], { x: 20, y: 30 }]);
});

test("of several starts for player 1 the game takes the last, and Hexen the last at its main entrance", () => {
  const THINGS = shorts(10, 10, 0, 1, 0, 20, 20, 0, 1, 0, 30, 30, 0, 2, 0);
  assert.deepEqual(levelsIn(room({ THINGS }))[0].start, { x: 20, y: 20 });
  const start = (at, entrance) => [0, at, at, 0, 0, 1, 0, entrance << 8, 0, 0];
  const hexen = { LINEDEFS: shorts(0, 2, 0, 0, 0, 0, 0, -1), BEHAVIOR: shorts() };
  const [level] = levelsIn(room({ ...hexen, THINGS: shorts(...start(10, 0), ...start(20, 0), ...start(30, 1)) }));
  assert.deepEqual(level.start, { x: 20, y: 20 });
});

test("a map with no things starts at its first wall", () => {
  assert.deepEqual(levelsIn(room({ THINGS: shorts() }))[0].start, { x: 0, y: 0 });
});

test("each kind of damage is named", () => {
  const pastTheEnd = room();
  pastTheEnd.writeUInt32LE(4000, pastTheEnd.length - 12);
  for (const [bytes, message] of [
    [[], /not a DOOM WAD/],
    [Buffer.from("x,y\n1,2\n3,4\n5,6\n"), /not a DOOM WAD/],
    [Buffer.from("PK\x03\x04 and the rest"), /ZIP or PK3/],
    [room().subarray(0, 100), /cut short.* 100 bytes/],
    [wadOf([["PLAYPAL", shorts(1)]]), /no maps/],
    [wadOf(new Array(2 ** 17 + 1).fill(["X", shorts()])), /131,073 lumps/],
    [room({ THINGS: undefined, LINEDEFS: undefined, VERTEXES: undefined, TEXTMAP: shorts(1) }), /MAP01 is in the UDMF/],
    [room({ VERTEXES: undefined }), /MAP01 .* no VERTEXES/],
    [pastTheEnd, /VERTEXES lump lies outside/],
    [room({ LINEDEFS: shorts(0, 1, 0) }), /LINEDEFS lump has 6 bytes.* 14/],
    [room({ LINEDEFS: Buffer.alloc(14 * 70_000) }), /70,000 LINEDEFS, over the limit/],
    [room({ VERTEXES: shorts(0, 0, 9, 9) }), /wall 1 ends at vertex 2, but there are only 2/],
  ]) {
    assert.throws(() => levelsIn(bytes), saying(message));
  }
});

test("a map does not borrow the next map's lumps", () => {
  const [first, second] = mapsIn(wadOf([...roomLumps("E1M1", { VERTEXES: undefined }), ...roomLumps("E1M2")]));
  assert.throws(first.read, saying(/E1M1 .* no VERTEXES/));
  assertSound(second.read());
});

test("a file over 100 MB is refused before a byte of it is read", async () => {
  await assert.rejects(openWad({ size: 100e6 + 1, arrayBuffer: assert.fail }), saying(/limit of 100 MB/));
});

test("however a WAD is damaged, each map is sound or has a message in both languages", () => {
  const whole = wadOf([...roomLumps("E1M1", { BLOCKMAP: shorts(-8, -8, 4, 4) }), ...roomLumps("E1M2")]);
  const byte = fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.nat(255));
  const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), byte), { minLength: 1, maxLength: 8 });
  const outcomes = new Set();
  const attempt = (read) => {
    try {
      read();
    } catch (error) {
      if (!(error instanceof WadError)) throw error;
      assert.notEqual(say("en", error.text, error.fillers), say("tr", error.text, error.fillers));
      outcomes.add(error.message);
    }
  };
  const property = fc.property(edits, fc.option(fc.nat(whole.length), { freq: 2 }), (changes, length) => {
    const bytes = Buffer.from(whole);
    for (const [at, value] of changes) bytes[at] = value;
    attempt(() => {
      for (const map of mapsIn(bytes.subarray(0, length ?? undefined))) attempt(() => assertSound(map.read()));
    });
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  for (const kind of ["notWad", "directory", "noMaps", "missing", "outside", "ragged", "vertex"]) {
    assert.ok(outcomes.has(kind), `the damage never reached "${kind}"`);
  }
});

test("every Freedoom map is sound", needsFreedoom, () => {
  for (const [name, maps] of [
    ["freedoom1.wad", 36],
    ["freedoom2.wad", 32],
  ]) {
    const levels = readWad(new Uint8Array(readFileSync(freedoom(name))).buffer).map((map) => map.read());
    assert.equal(levels.length, maps);
    for (const level of levels) assertSound(level);
  }
});
