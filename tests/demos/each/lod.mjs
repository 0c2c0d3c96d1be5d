import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

/** How many tiles the rule gives, by plain recursion. */
function tilesFor(camera, detail, levels, x = 0, y = 0, width = 720, height = 340) {
  const gap = (at, from, size) => Math.max(from - at, 0, at - from - size);
  if (levels === 0 || Math.hypot(gap(camera.x, x, width), gap(camera.y, y, height)) >= detail * width) return 1;
  const [across, down] = [width / 2, height / 2];
  const inQuarter = (at) =>
    tilesFor(camera, detail, levels - 1, x + across * (at % 2), y + down * (at >> 1), across, down);
  return inQuarter(0) + inQuarter(1) + inQuarter(2) + inQuarter(3);
}

test("a camera in the corner splits one tile on each level", (t) => {
  const demo = openDemo(t, "lod", { pointer: "1,1", detail: 0.25 });
  assert.deepEqual(demo.readout, { tiles: 1 + 3 * 5, uniformTiles: 1024, cameraTile: "5/0/0" });
  assert.deepEqual(demo.set({ pointer: "719,339", step: 2 }), { tiles: 7, uniformTiles: 16, cameraTile: "2/3/3" });
  assert.match(demo.sentence, /children of 1\/1\/1/);
  demo.set({ step: 5 });
  assert.match(demo.sentence, /16 tiles cover the map instead of 1,024/);
});

test("the camera follows the pointer, or flies", (t) => {
  const demo = openDemo(t, "lod", { depth: 3 });
  assert.equal(demo.hover(500, 20).cameraTile, "3/5/0");
  const { cameraTile } = demo.set({ scene: "flight", depth: 8 });
  assert.notEqual(demo.frames(30).cameraTile, cameraTile);
  assert.doesNotMatch(demo.sentence.replace("0.5 ×", ""), /\d/);
});

test("zooming while stepping leaves the camera where it is", (t) => {
  const demo = openDemo(t, "lod", { step: 4 });
  const before = demo.readout;
  assert.deepEqual(demo.zoom(600, 300, 4), before);
});

test("the tile under the camera is named in the picture at every level, and not while the audience guesses", (t) => {
  const demo = openDemo(t, "lod");
  for (let depth = 0; depth <= 8; depth++) {
    for (const pointer of ["0,0", "400,170", "720,340"]) {
      const { cameraTile } = demo.set({ depth, pointer });
      assert.ok(demo.labels.includes(cameraTile), cameraTile);
    }
  }
  demo.set({ guess: true });
  assert.deepEqual(demo.labels, ["0/0/0"]);
});

test("every sentence is true", () => {
  /** The flight starts here. */
  const takeOff = { x: 720 * (0.5 + 0.43 * Math.sin(-0.6)), y: 340 * (0.5 + 0.38 * Math.sin(0.5)) };
  const tilesIn = ({ state, settings }, level) =>
    tilesFor(state.config.sceneName === "flight" ? takeOff : state.aim.pointer, settings.detail, level);
  assertClaims(
    "lod",
    [
      [/nearer than (\S+) ×/, (_, [detail], { settings }) => detail === settings.detail],
      [
        /So (\S+) tiles cover the map instead of (\S+)\. Level (\d) adds (\d+) to the total/,
        (_, [tiles, uniform, level, added], demo) =>
          tiles === tilesIn(demo, level) &&
          uniform === 4 ** level &&
          tiles - added === tilesIn(demo, level - 1) &&
          added < 3 * (tiles - added),
      ],
      [
        /all (\d+) are at level (\d)/,
        (_, [tiles, level], demo) => tiles === tilesIn(demo, level) && tiles === 4 ** level,
      ],
      [
        /smallest tiles follow the camera/,
        ({ cameraTile }, _, { settings }) => cameraTile.startsWith(`${settings.depth}/`),
      ],
      [/^Level 0 is one tile/, ({ tiles, cameraTile }) => tiles === 1 && cameraTile === "0/0/0"],
      [/^Level (\d): each/, ({ tiles }, [level], demo) => tiles === tilesIn(demo, level)],
      [
        /children of (\d)\/(\d+)\/(\d+) .* over (\S+)\./,
        ({ cameraTile }, [z, x, y, child]) => {
          const [level, column, row] = child.split("/").map(Number);
          return child === cameraTile && level === z + 1 && column >> 1 === x && row >> 1 === y;
        },
      ],
    ],
    { also: [{ depth: 2, detail: 2 }] },
  );
});
