import assert from "node:assert/strict";
import { test } from "node:test";
import { roomLumps, wadOf } from "../../../support/wads.mjs";
import { eventually, hostsWith, stepOf } from "../support/deck.mjs";
import { tag } from "../support/sources.mjs";

const QUADTREE = tag('name="quadtree"');
const hosts = await hostsWith([
  { title: "first", body: QUADTREE, fragments: 3 },
  { title: "second", body: QUADTREE },
  { title: "steps", body: tag('name="quadtree" scene="six-points" step="0"') },
  { title: "moving", body: tag('name="aabb" scene="platformer"') },
  { title: "file", body: tag('name="blockmap"') },
]);

for (const host of hosts) {
  test(`${host.framework}: the hall sees what the lecturer does in the speaker view`, async (t) => {
    const hall = await host.open(t, "first");
    await hall.demo().click(100, 100);
    await hall.hasKeyboard();
    const [desk, preview] = await hall.openSpeakerView();
    const pointsOn = async (deck) => (await deck.demo().readout()).points;
    await eventually(() => pointsOn(desk), 121);

    await desk.demo().press("+100 clustered");
    await eventually(() => pointsOn(hall), 221);
    await eventually(() => pointsOn(preview), 221);

    const atRest = await hall.demo().readout();
    await hall.page.mouse.move(0, 0);
    const pointing = await desk.demo().hover(520, 120);
    assert.notDeepEqual(pointing, atRest);
    await eventually(() => hall.demo().readout(), pointing);

    const steps = () => Promise.all([hall, desk, preview].map((deck) => stepOf(deck.demo())));
    await desk.press("PageDown");
    await eventually(steps, [1, 1, 2]);
    await desk.demo().control("next").click({ clickCount: 2 });
    await eventually(steps, [3, 3, 4]);

    await hall.press("PageDown", "PageDown", "PageDown");
    await hall.reaches("second");
    assert.equal(await pointsOn(hall), 120, "the same demo on another slide changed too");

    await hall.press("PageDown");
    await Promise.all([hall, desk].map((deck) => deck.reaches("steps")));
    for (const [work, step] of [
      [() => desk.press("PageDown"), 1],
      [() => hall.press("PageDown"), 2],
      [() => desk.demo().control("next").click({ clickCount: 2 }), 4],
      [() => hall.demo().control("previous").click(), 3],
      [() => desk.press("PageUp"), 2],
    ]) {
      await work();
      await eventually(steps, [step, step, step + 1]);
    }

    await hall.press(...Array(5).fill("PageDown"));
    await Promise.all([hall, desk].map((deck) => deck.reaches("moving")));
    await desk.demo().control("action-0").click({ delay: 100 });
    await desk.demo().control("pause").click();
    const steered = await desk.demo().readout();
    await eventually(() => hall.demo().readout(), steered);
    assert.match(await hall.demo().element.getAttribute("inputs"), /^\d+:\w/);
    await desk.demo().control("reset").click();
    await eventually(() => hall.demo().element.getAttribute("paused"), null);
    await hall.demo().control("pause").click();
    await hall.hasKeyboard();
    assert.equal(await hall.demo().element.getAttribute("inputs"), null);

    await hall.press("PageDown");
    await desk.reaches("file");
    const buffer = Buffer.from(wadOf(roomLumps("E1M1")));
    await desk
      .demo()
      .element.locator("input[type=file]")
      .setInputFiles({ name: "room.wad", mimeType: "application/x-doom", buffer });
    await eventually(async () => (await hall.demo().readout()).map, "E1M1");
  });
}
