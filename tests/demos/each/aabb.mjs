import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

/** The arguments of each call of the pen, by its method's name. */
function drawn(demo) {
  const calls = { box: [], segments: [] };
  const visible = { minX: 0, minY: 0, maxX: 720, maxY: 340 };
  const pen = new Proxy(
    {},
    { get: (_, name) => (name === "visible" ? visible : (...given) => calls[name]?.push(given)) },
  );
  demo.state.playback.current.run.draw(pen);
  return calls;
}

/** How far A must go to leave B, and how much they share, on each axis. Below 0 there is a gap. */
function measure({ settings: { a, b } }) {
  const on = (i) => ({
    way: Math.min(a[i + 2] - b[i], b[i + 2] - a[i]),
    shared: Math.min(a[i + 2], b[i + 2]) - Math.max(a[i], b[i]),
  });
  return { x: on(0), y: on(1), least: Math.min(on(0).way, on(1).way) };
}
const pushAxis = ({ normalX }) => (normalX ? "x" : "y");

/** The bullet's front starts at 50, and the wall is from 380 to 390. */
const frontAt = ({ settings }, step) => 50 + step * settings.speed;
const isInWall = (front) => front > 380 && front - 20 < 390;
const isStopped = ({ sweepOff, sweepOn, hitStep }, step) =>
  sweepOff === "stopped" && sweepOn === "stopped" && hitStep === step;

function settlesWith(demo, iterations) {
  const copy = demo.copy();
  const { settled } = copy.set({ iterations, step: null });
  copy.dispose();
  return settled;
}

const CLAIMS = [
  [/one ends before the other starts/, (read, _, demo) => !read.overlaps && measure(demo).least < 0],
  [/ends exactly where the other starts/, (read, _, demo) => !read.overlaps && measure(demo).least === 0],
  [/overlap on both axes/, (_, __, demo) => measure(demo).least > 0],
  [/Along (x|y), A must move by (\d+)/, (_, [axis, way], demo) => measure(demo)[axis].way === way],
  [/is (\d+) along x and (\d+) along y/, (_, [x, y], demo) => measure(demo).x.way === x && measure(demo).y.way === y],
  [
    /push is along (x|y)/,
    (read, [axis], demo) => pushAxis(read) === axis && measure(demo)[axis].way === measure(demo).least,
  ],
  [/(\d+) along both axes/, (read, [way]) => read.depthX === way && read.depthY === way && pushAxis(read) === "y"],
  [
    /only (\d+) along (x|y), but A would have to move by (\d+)/,
    (read, [shared, axis, way], demo) =>
      measure(demo)[axis].shared === shared && measure(demo)[axis].way === way && shared < read.depth,
  ],
  [/forced along (x|y)/, (read, [axis], demo) => pushAxis(read) === axis && demo.settings.axis === axis],
  [/the other axis would be no shorter/, (read, _, demo) => read.depth === measure(demo).least],
  [
    /is (\d+) units long, although (\d+) along (x|y)/,
    (read, [far, near, axis], demo) => far === read.depth && near < far && near === measure(demo)[axis].way,
  ],
  [/A moves by (\S+) and B/, (read, [way], demo) => way === read.depth * demo.settings.share],
  [/B (?:moves )?by ([\d.]*\d)/, (read, [way], demo) => way === read.depth * (1 - demo.settings.share)],
  [/(A|B) stays/, (_, [name], demo) => demo.settings.share === (name === "A" ? 0 : 1)],

  [/Only the tiles that the box can reach in one step are tested/, (_, __, demo) => hitsAreWithinReach(demo)],

  [
    /bullet is 20 wide and moves (\d+) in each step. The wall is 10 wide/,
    (_, [speed], demo) => speed === demo.settings.speed,
  ],
  [/Step (\d+): the bullet has not reached the wall/, (_, [step], demo) => frontAt(demo, step) < 380],
  [
    /Step (\d+) ends with the bullet just touching/,
    (read, [step], demo) => frontAt(demo, step) === 380 && read.sweepOff === "flying" && read.sweepOn === "flying",
  ],
  [
    /In step (\d+) the bullet jumps past the wall.* t = (\S+)/,
    (read, [step, t], demo) =>
      frontAt(demo, step - 1) <= 380 &&
      frontAt(demo, step) >= 410 &&
      read.sweepOff === "through" &&
      Math.abs(frontAt(demo, step - 1 + t) - 380) <= 0.005 * demo.settings.speed,
  ],
  [/Step (\d+) ends in the wall/, (read, [step], demo) => isStopped(read, step) && isInWall(frontAt(demo, step))],
  [/A step of (\d+) is less than 30/, (_, [speed], demo) => speed === demo.settings.speed && speed < 30],
  [/only by luck.* are 30 wide together/, (_, __, demo) => demo.settings.speed >= 30],

  [/remove the (\d+) overlaps/, (read, [count], demo) => count === read.overlapsLeft && count === demo.settings.crates],
  [
    /After pass (\d), (\d+) overlap/,
    (read, [passes, left]) => passes === read.passes && left === read.overlapsLeft && left > 0,
  ],
  [/After (\d) passes, nothing overlaps/, (read, [passes]) => passes === read.passes && read.overlapsLeft === 0],
  [
    /limit of (\d) .* with (\d+) overlap/,
    (read, [cap, left], demo) =>
      cap === demo.settings.iterations && cap === read.passes && left === read.overlapsLeft && left > 0,
  ],
  [/enough room, and (\d) passes/, (_, [needed], demo) => settlesWith(demo, needed) && !settlesWith(demo, needed - 1)],
  [
    /need a width of (\d+), but the walls are only 580 apart.*never end/,
    (_, [width], demo) => width === 52 * demo.settings.crates && width > 580,
  ],

  [
    /sprite is (\d+) × (\d+), but/,
    ({ angle, width, height }, [w, h]) => {
      const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.abs(of((angle * Math.PI) / 180)));
      return Math.hypot(w * cos + h * sin - width, w * sin + h * cos - height) < 1e-9;
    },
  ],
];

/** Whether each cross, and the player, lies in the dashed frame. */
function hitsAreWithinReach(demo) {
  const { box, segments } = drawn(demo);
  const [reach] = box.find(([, style]) => style.dashed);
  const corners = [...segments.map(([xy]) => xy), [demo.readout.x, demo.readout.y]];
  const isInside = ([x, y]) => x >= reach.minX && x < reach.maxX && y >= reach.minY && y < reach.maxY;
  return segments.length === demo.readout.hits && corners.every(isInside);
}

describe("aabb", () => {
  test("every sentence is true", () => {
    const pushes = ["0,0,50,50", "190,90,340,190", "250,150,300,400", "200,180,400,200"].map((a) => ({ a }));
    const shots = [30, 70].map((speed) => ({ scene: "tunnel", speed }));
    const chains = [2, 3, 4].map((seed) => ({ scene: "chain", seed, crates: 7 + seed, iterations: 2 }));
    assertClaims("aabb", CLAIMS, { also: [...pushes, ...shots, ...chains] });
  });

  test("two boxes are pushed along the axis of least depth, and not when they only touch", (t) => {
    const demo = openDemo(t, "aabb");
    assert.deepEqual(demo.readout, { overlaps: true, depthX: 90, depthY: 50, normalX: 0, normalY: -1, depth: 50 });
    demo.drag([250, 100], [180, 100]);
    assert.deepEqual(demo.readout, { overlaps: true, depthX: 20, depthY: 50, normalX: -1, normalY: 0, depth: 20 });
    assert.equal(demo.set({ axis: "y", share: 0.5 }).depth, 50);
    assert.match(
      demo.sentence,
      /forced along y, so it is 50 units long, although 20 along x .* A moves by 25 and B by 25/,
    );
    assert.equal(demo.press("Only touching").overlaps, false);
  });

  test("a dragged box stays on the canvas, and each has a handle even under the other", (t) => {
    const demo = openDemo(t, "aabb");
    demo.drag([235, 95], [720, 340]);
    demo.drag([500, 260], [0, 0]);
    assert.deepEqual(
      [demo.settings.a, demo.settings.b],
      [
        [546, 216, 696, 316],
        [24, 24, 244, 154],
      ],
    );
    demo.set({ a: "40,40,190,140" });
    const { x, y } = demo.state.playback.current.run.handles()[1];
    demo.drag([x, y], [x + 10, y]);
    assert.deepEqual(demo.settings.b, [34, 24, 254, 154]);
  });

  test("presets do what they say whatever came before", (t) => {
    const demo = openDemo(t, "aabb", { b: "600,0,700,50", axis: "x", speed: 20 });
    const endings = {
      "Only touching": /Touching is not overlapping/,
      "A thin box in the floor": /only 24 along x, but A would have to move by 254/,
      "Both move equally": /A moves by 25 and B by 25/,
      "A fast bullet": /the overlap test misses it/,
      "A slow bullet": /too slow to jump over it/,
      "A chain with no room": /need a width of 624/,
    };
    for (const [label, ending] of Object.entries(endings)) {
      demo.press(label);
      assert.match(demo.sentence, ending);
    }
  });

  test("the player stops exactly at walls, and jumps for as long as Jump is held", (t) => {
    const demo = openDemo(t, "aabb", { scene: "platformer" });
    const { range, tilesInRange, tiles } = demo.readout;
    assert.deepEqual([range, tilesInRange, tiles], [{ minColumn: 3, minRow: 6, maxColumn: 4, maxRow: 7 }, 4, 480]);
    demo.press("Left");
    const atWall = demo.frames(60);
    assert.deepEqual([atWall.x, atWall.y, atWall.onGround, atWall.hits], [34, 8 * 34 - 44, true, 2]);
    assert.equal(demo.counts, "2 tiles covered 6 within reach 480 in the map 2 hit");
    demo.press("Jump");
    assert.ok(demo.frames(20).y < 200 && demo.frames(42).y < 200);
    demo.release("Jump");
    assert.equal(demo.frames(42).onGround, true);
  });

  test("left alone, the player runs on, the camera follows, and no hit is out of reach", (t) => {
    const demo = openDemo(t, "aabb", { scene: "platformer" });
    for (let frame = 0; frame < 300; frame++) {
      demo.frames(1);
      assert.ok(hitsAreWithinReach(demo), `frame ${frame}`);
    }
    const { x, cameraX } = demo.readout;
    assert.ok(cameraX > 0 && Math.abs(x + 13 - cameraX - 360) < 1e-6);
  });

  test("a fast bullet tunnels unless it is swept, and one that rests on the wall is said to", (t) => {
    const demo = openDemo(t, "aabb", { scene: "tunnel" });
    assert.deepEqual(demo.readout, { sweepOff: "through", sweepOn: "stopped", hitStep: 4, t: 0.3 });
    assert.deepEqual(demo.set({ speed: 25 }), { sweepOff: "stopped", sweepOn: "stopped", hitStep: 14, t: 0.2 });
    assert.equal(demo.set({ step: 13 }).sweepOn, "flying");
    demo.set({ speed: 30, step: 11 });
    assert.match(demo.sentence, /just touching the wall/);
  });

  test("a chain settles in a few passes, unless it is capped or has no room", (t) => {
    const demo = openDemo(t, "aabb", { scene: "chain" });
    assert.deepEqual(demo.readout, { overlapsAtFirst: 7, overlapsLeft: 0, passes: 3, settled: true });
    assert.deepEqual(demo.set({ iterations: 1 }), { overlapsAtFirst: 7, overlapsLeft: 1, passes: 1, settled: false });
    assert.match(demo.sentence, /enough room, and 3 passes/);
    const { passes, settled } = demo.set({ iterations: 4, crates: 12 });
    assert.deepEqual([passes, settled], [4, false]);
  });

  test("a sprite's box grows as it turns", (t) => {
    const demo = openDemo(t, "aabb", { scene: "sprite", angle: 0 });
    assert.deepEqual(demo.readout, { angle: 0, width: 260, height: 100, areaRatio: 1 });
    const { width, height } = demo.set({ angle: 45 });
    for (const side of [width, height]) assert.ok(Math.abs(side - 360 * Math.SQRT1_2) < 1e-9);
  });

  test("a guess is not given away", (t) => {
    const answers = { push: "green", platformer: "purple", tunnel: "red", chain: "green", sprite: "amber" };
    for (const [scene, color] of Object.entries(answers)) {
      const demo = openDemo(t, "aabb", { scene, guess: true });
      assert.ok(!demo.colors.includes(color), scene);
      demo.next();
      assert.ok(demo.colors.includes(color), scene);
    }
  });
});
