// Saved bytes. The conformance tests reopen them in every class, and tests/released has files of version 1.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { SpatialIndex } from "spacepart";
import { CLASSES, sorted } from "./support/indexes.mjs";
import { scattered } from "./support/scenes.mjs";
import { warmUp } from "./support/work.mjs";

function mixed() {
  const index = new SpatialIndex().loadCircles([1, 2, 3, 9, 9, 0], { ids: [8, 2 ** 31 - 1], groups: [0, 6] });
  index.setSegment(3, 5, 4, -0, 1e100);
  return index;
}

function assertRefused(bytes, message) {
  const index = new SpatialIndex().loadPoints([7, 7]);
  assert.throws(() => index.loadBytes(bytes), { name: "RangeError", message });
  assert.deepEqual([index.size, index.searchBox(7, 7, 7, 7)], [1, [0]]);
  index.dispose();
}

test("every class writes the same bytes, and writes again what it opened", () => {
  for (const bytes of [new SpatialIndex().toBytes(), mixed().toBytes()]) {
    for (const [, make] of CLASSES) assert.deepEqual(make().loadPoints([1, 1]).loadBytes(bytes).toBytes(), bytes);
  }
  const [first, ...others] = CLASSES.map(([, make]) => make().loadBoxes(scattered("box", 2000)).toBytes());
  for (const bytes of others) assert.deepEqual(bytes, first);
});

test("bytes open from a buffer, a Buffer, a DataView, shared memory, or the middle of a file", () => {
  const bytes = mixed().toBytes();
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  const inside = Uint8Array.of(1, 2, 3, ...bytes, 4).subarray(3, -1);
  for (const given of [bytes.buffer, Buffer.from(bytes), new DataView(bytes.buffer), shared, shared.buffer, inside]) {
    assert.deepEqual(new SpatialIndex().loadBytes(given).get(3), { type: "segment", x0: 5, y0: 4, x1: -0, y1: 1e100 });
  }
  for (const wrong of [undefined, null, "SPI", [...bytes], Promise.resolve(bytes), new Blob([bytes])]) {
    assert.throws(() => mixed().loadBytes(wrong), {
      name: "TypeError",
      message: /takes a Uint8Array or an ArrayBuffer/,
    });
  }
});

test("bytes that are cut anywhere say so", () => {
  const bytes = mixed().toBytes();
  for (let length = 0; length < bytes.length; length++) assertRefused(bytes.subarray(0, length), /cut short/);
});

test("any one flipped bit is refused: as damage, or in the version, as a newer one", () => {
  const bytes = mixed().toBytes();
  for (let bit = 0; bit < 8 * bytes.length; bit++) {
    const changed = bytes.slice();
    changed[bit >> 3] ^= 1 << (bit & 7);
    assertRefused(changed, bit > 64 && bit < 96 ? /newer version/ : /damaged/);
  }
});

test("bytes that were added to, shuffled, treated as text or never an index are refused", () => {
  const bytes = mixed().toBytes();
  assertRefused(Uint8Array.of(...bytes, 0), /damaged/);
  assertRefused(
    Uint8Array.of(
      ...bytes.subarray(0, 40),
      ...bytes.subarray(48, 56),
      ...bytes.subarray(40, 48),
      ...bytes.subarray(56),
    ),
    /damaged/,
  );
  assertRefused(Buffer.from(Buffer.from(bytes).toString()), /not a saved index/);
  assertRefused(Buffer.from("<!doctype html><title>404</title>"), /not a saved index.*error page/);
});

test("an opened tree prunes as well as a fresh one, and goes on doing so after edits", () => {
  const fresh = new SpatialIndex().loadPoints(scattered("point", 20000, { side: 9000 }));
  const opened = new SpatialIndex().loadBytes(fresh.toBytes());
  const work = (index) => [index.nearest(4000, 5000, { k: 9 }), index.stats];
  assert.deepEqual(work(opened), work(fresh));
  opened.loadBytes(fresh.toBytes());
  const elsewhere = scattered("point", 20000, { side: 9000, seed: 2 });
  for (const id of opened.ids()) opened.setPoint(id, elsewhere[2 * id], elsewhere[2 * id + 1]);
  assert.ok(work(warmUp(opened, work))[1].itemsTested < 100);
});

test("a worker hands over an index by transferring its bytes", async () => {
  const points = scattered("point", 3000);
  const source = `
    import { parentPort, workerData } from "node:worker_threads";
    import { Quadtree } from ${JSON.stringify(import.meta.resolve("spacepart"))};
    const tree = new Quadtree({ bounds: { minX: 0, minY: 0, maxX: 64, maxY: 64 } }).loadPoints(workerData);
    const bytes = tree.toBytes();
    parentPort.postMessage(bytes, [bytes.buffer]);
    if (bytes.length > 0 || tree.searchBox(-9, -9, 99, 99).length !== 3000) process.exit(1);`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`), { workerData: points });
  const [[bytes], [exitCode]] = await Promise.all([once(worker, "message"), once(worker, "exit")]);
  const [opened, fresh] = [new SpatialIndex().loadBytes(bytes), new SpatialIndex().loadPoints(points)];
  assert.equal(exitCode, 0);
  assert.deepEqual(sorted(opened.searchCircle(30, 30, 12)), sorted(fresh.searchCircle(30, 30, 12)));
});
