import assert from "node:assert/strict";
import { test } from "node:test";
import { roomLumps, wadOf } from "../../support/wads.mjs";
import { accessibilityFaults, openDemo } from "../support/index.mjs";

const openBlockmap = (t, attributes = {}) => openDemo(t, "blockmap", { paused: true, ...attributes });
const pick = (demo, buffer) =>
  demo.element.locator("input[type=file]").setInputFiles({ name: "my.wad", mimeType: "application/x-doom", buffer });
const showing = (demo, name) => demo.until((readout, wanted) => readout.map === wanted, name);
const notice = (demo, text) =>
  demo.until((_, wanted, element) => element.shadowRoot.querySelector(".notices").textContent.includes(wanted), text);

test("a dropped WAD is shown", async (t) => {
  const demo = await openBlockmap(t, { position: "900,200" });
  await demo.canvas.evaluate(
    (canvas, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "room.wad"));
      canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...wadOf(roomLumps("MAP07"))],
  );
  assert.equal((await showing(demo, "MAP07")).walls, 5);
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
  await demo.control("map").selectOption({ label: "Üretilmiş harita" });
  assert.equal((await showing(demo, null)).walls, 168);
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

test("the arrow keys go from map to map", async (t) => {
  const demo = await openBlockmap(t);
  await pick(demo, wadOf(["M1", "M2", "M3"].flatMap((name) => roomLumps(name))));
  await showing(demo, "M1");
  await demo.control("map").focus();
  for (const name of ["M2", "M3"]) {
    await demo.page.keyboard.press("ArrowDown");
    await showing(demo, name);
  }
});
