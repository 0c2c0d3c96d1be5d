// The map example must shade the very region that its lasso selects.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SpatialIndex } from "spacepart";
import { lasso } from "../../web/examples/map/map.js";
import { importSource } from "../support/source.mjs";
import { recordingContext } from "./support/canvas.mjs";

const { Pen, seededRandom } = await importSource("player/draw/pen.ts", "player/random.ts");

function windingAround(outline, x, y) {
  let angle = 0;
  for (let at = 0; at < outline.length; at += 2) {
    const [[ax, ay], [bx, by]] = [at, (at + 2) % outline.length].map((one) => [outline[one] - x, outline[one + 1] - y]);
    angle += Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  }
  return Math.round(angle / (2 * Math.PI));
}

/** As a canvas fills. */
const FILL_RULES = { nonzero: (winding) => winding !== 0, evenodd: (winding) => winding % 2 !== 0 };

test("a lasso that crosses itself selects the places that the pen shades", () => {
  const random = seededRandom(1);
  const numbers = (count) => Array.from({ length: count }, () => random.between(0, 340));
  const xy = numbers(2000);
  const index = new SpatialIndex().loadPoints(xy);
  let circledTwice = 0;
  for (let round = 0; round < 10; round++) {
    const [outline, context] = [numbers(18), recordingContext()];
    new Pen(context, {}).path(outline, { fill: "blue" });
    const isShaded = FILL_RULES[context.calls[context.calls.indexOf("fill") + 1] ?? "nonzero"];
    const windings = Array.from({ length: 1000 }, (_, id) => windingAround(outline, xy[2 * id], xy[2 * id + 1]));
    circledTwice += windings.filter((winding) => Math.abs(winding) === 2).length;
    const selected = lasso(index, outline).all.sort((a, b) => a - b);
    assert.deepEqual(
      selected,
      [...windings.keys()].filter((id) => isShaded(windings[id])),
    );
  }
  index.dispose();
  assert.ok(circledTwice > 0);
});
