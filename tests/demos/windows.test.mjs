// What a demo shares with its copies in a deck's other windows, over a real channel.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { importSource } from "../support/source.mjs";
import { openDemo, openFile, reset } from "./support/demo.mjs";
import { inBrowser, run, sessionOf, workers } from "./support/lab.mjs";

const { joinCopies, Shared } = await importSource("player/hosts/speaker.ts", "player/state/shared.ts");

/** Returns a function that opens one more window on the same slide. */
function slideWith(t, name, attributes) {
  const [kind, ending] = [randomUUID(), new AbortController()];
  t.after(() => ending.abort());
  return () => {
    const demo = openDemo(t, name, attributes);
    joinCopies(demo.state.shared, { kind, address: () => "slide" }, ending.signal);
    return demo;
  };
}

async function until(demo, holds) {
  const deadline = Date.now() + 30_000;
  while (!holds(demo.draw())) {
    assert.ok(Date.now() < deadline, `It never held: ${JSON.stringify(demo.screen)}`);
    await pause(1);
  }
}

const shows = (demo, other) => until(demo, () => other.draw() && isDeepStrictEqual(demo.screen, other.screen));
const sharedBy = (demo, name) => demo.state.playback.current.stage.share(name).value;

test("two windows that set a value at once end with the same one", () => {
  const [a, b] = [new Shared(), new Shared()];
  a.set("value", "a");
  b.set("value", "b");
  const [fromA, fromB] = [a.all, b.all];
  a.receive(fromB);
  b.receive(fromA);
  assert.equal(a.get("value"), b.get("value"));
  a.set("value", "later");
  b.receive([...a.all, ...fromA]);
  assert.equal(b.get("value"), "later");
});

test("any demo's shared value reaches the other window, is in no link, and ends with its run", async (t) => {
  const open = slideWith(t, "quadtree");
  const [desk, hall] = [open(), open()];
  const both = (name) => [desk, hall].map((demo) => sharedBy(demo, name));
  // The value is on its way before the other window has started the run that it belongs to.
  desk.change({ scene: "six-points" });
  desk.state.playback.current.stage.share("note").value = { text: "mine" };
  await until(hall, () => sharedBy(hall, "note")?.text === "mine");
  assert.deepEqual(hall.link, { scene: "six-points" });
  for (const scene of [null, "six-points"]) {
    hall.change({ scene });
    await shows(desk, hall);
    assert.deepEqual(both("note"), [undefined, undefined]);
  }
});

for (const scene of ["cell", "grid", "candidates", "quadrant", "overlap", "hash"]) {
  test(`the ${scene} lab shows its marks in every window, and runs the code in one`, async (t) => {
    inBrowser(t);
    const open = slideWith(t, "lab", { scene });
    const [desk, hall] = [open(), open()];
    assert.ok((await run(desk)).failed > 0);
    let { started } = workers;
    await shows(hall, desk);
    assert.equal(workers.started, started);

    assert.equal((await run(hall, sessionOf(hall).lab.solution)).failed, 0);
    started = workers.started;
    hall.hover(300, 100);
    sessionOf(hall).ask({ showsHint: true, listing: "solution" });
    for (const other of [desk, open()]) {
      await shows(other, hall);
      assert.deepEqual(sessionOf(other).help, sessionOf(hall).help);
    }
    assert.equal(workers.started, started);

    reset(desk.state);
    await until(hall, ({ passed }) => passed === 0);
    assert.deepEqual(
      [sessionOf(hall).help.showsHint, sessionOf(hall).draft.code],
      [false, sessionOf(hall).lab.solution],
    );
  });
}

test("a draft that cannot be stored reaches another page, and never replaces a later one", async (t) => {
  const { loadDraft, saveDraft, adoptSave } = await importSource("demos/lab/drafts.ts");
  const open = slideWith(t, "lab", { scene: "overlap" });
  const [desk, hall] = [open(), open()];
  sessionOf(desk).edit("// mine");
  const arrived = () => hall.state.shared.get("demo save overlap");
  await until(hall, arrived);
  adoptSave("overlap", arrived());
  assert.equal(loadDraft("overlap", "").code, "// mine");
  saveDraft("overlap", { code: "// later", earlier: [] });
  adoptSave("overlap", arrived());
  assert.equal(loadDraft("overlap", "").code, "// later");
});

test("compare has one table of times in every window, which a window that opens later leaves alone", async (t) => {
  const open = slideWith(t, "compare", { objects: 100 });
  const [desk, hall] = [open(), open()];
  for (const demo of [desk, hall]) await until(demo, ({ busy }) => !busy);
  const table = sharedBy(desk, "progress");
  assert.ok([...table.results.values()].every(({ buildMs }) => buildMs > 0));
  const late = open();
  await shows(late, desk);
  assert.deepEqual(
    [desk, hall, late].map((demo) => sharedBy(demo, "progress")),
    [table, table, table],
  );
});

test("compare's question about a file is asked in every window, and answered in any", async (t) => {
  const open = slideWith(t, "compare", { scene: "file" });
  const [desk, hall] = [open(), open()];
  const file = new File(["a,b,c\n1,2,3\n4,5,6\n"], "unnamed.csv");
  await openFile(desk.state, file);
  await until(hall, () => hall.notices.startsWith("unnamed.csv was not opened"));
  await openFile(hall.state, file, { confirmed: true });
  await until(desk, ({ items, busy }) => items === 2 && !busy);
  await shows(hall, desk);
  assert.equal(desk.notices, "");
});
