import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { importSourceWithLibrary } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

const { PoissonSampler, poissonDisc, seededRandom } = await importSourceWithLibrary("lib/index.ts", "player/random.ts");

const pointsOf = (xy) => Array.from({ length: xy.length / 2 }, (_, i) => ({ x: xy[2 * i], y: xy[2 * i + 1] }));
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

function closePairs(points, radius) {
  let count = 0;
  for (let i = 0; i < points.length; i++)
    for (let j = 0; j < i; j++) if (distance(points[i], points[j]) < radius) count++;
  return count;
}

/** The points that are drawn with a mark, such as "ring green". */
function marked(demo, wanted) {
  const points = [];
  const marks = (xy, mark, color) => `${mark} ${color}` === wanted && points.push(...pointsOf(xy));
  demo.state.playback.current.run.draw(new Proxy({}, { get: (_, name) => (name === "marks" ? marks : () => {}) }));
  return points;
}

/** The first `count` candidates of the demo's sampler, and what the latest had round it. */
function growth({ settings: { radius, tries } }, count) {
  const sampler = new PoissonSampler({ width: 720, height: 340, radius, tries, seed: 1 });
  const all = [];
  for (let step = sampler.step(); step && all.length < count; step = sampler.step()) all.push(step);
  const { cellSize } = sampler;
  sampler.dispose();
  const latest = all.at(-1);
  const earlier = all.slice(0, -1).filter(({ fate }) => fate === "placed");
  return { all, latest, cellSize, room: Math.min(...earlier.map((one) => distance(one, latest))) / radius };
}

const ofLatest = (holds) => (read, captures, demo) =>
  holds(growth(demo, read.candidates), demo.settings, read, captures);
const isOnCanvas = ({ x, y }) => x >= 0 && x < 720 && y >= 0 && y < 340;
const inRing = ({ latest }, { radius }) => Math.abs(distance(latest, latest.from) / radius - 1.5) <= 0.5;
const OBJECTS = { trees: "dot green", rocks: "square muted", deer: "diamond amber", enemies: "target red" };

const CLAIMS = [
  [
    /Among (\S+) random points, (\S+) pairs are closer than (\d+)/,
    (read, [count, pairs, radius], { settings }) => {
      const sampled = poissonDisc({ width: 344, height: 300, radius: settings.radius, tries: settings.tries, seed: 1 });
      const random = seededRandom(1);
      const thrown = sampled.map((_, i) => random() * (i % 2 ? 300 : 344));
      const spaced = closePairs(pointsOf(sampled), radius) === 0 && read.poissonClosePairs === 0;
      return spaced && count === sampled.length / 2 && pairs === closePairs(pointsOf(thrown), radius);
    },
  ],

  [
    /diagonal equals the radius/,
    ofLatest(
      ({ cellSize }, { radius }, read) => read.points === 0 && Math.abs((cellSize * Math.SQRT2) / radius - 1) < 0.002,
    ),
  ],
  [/tried in a ring 1 to 2 radii/, ofLatest(inRing)],
  [/andidate ([\d,]+) is (?:tried )?in/, (read, [number]) => number === read.candidates],
  [/is in the ring around an active point/, ofLatest(inRing)],
  [
    /No point is active, so/,
    ofLatest(({ latest }, _, read) => !latest.from && read.active === Number(read.fate === "placed")),
  ],
  [/No point is within one radius of it/, ofLatest(({ room }, _, read) => room >= 1 && read.fate === "placed")],
  // The sampler allows this much for rounding.
  [
    /Another point is within one radius of it/,
    ofLatest(({ room }, _, read) => room < 1.0006 && read.pointsInCells > 0),
  ],
  [/outside the region/, ofLatest(({ latest }) => !isOnCanvas(latest))],
  [
    /this last try/,
    ofLatest(({ all, latest }, { tries }) =>
      all.slice(-tries).every(({ fate, from }) => fate !== "placed" && from.x === latest.from.x),
    ),
  ],
  [
    /sampling ends with (\d+) points from (\S+) candidates/,
    (read, [points, candidates], demo) =>
      read.active === 0 &&
      points === marked(demo, "dot muted").length &&
      candidates === growth(demo, Infinity).all.length,
  ],
  [
    /room for at least (\d+) more/,
    (_, [more], demo) => {
      const gaps = marked(demo, "ring green");
      return (
        gaps.length === more &&
        gaps.every(isOnCanvas) &&
        closePairs([...gaps, ...marked(demo, "dot muted")], demo.settings.radius) === 0
      );
    },
  ],
  [/gap may remain/, (_, __, demo) => marked(demo, "ring green").length === 0],

  [
    /gives (\S+) .* closer than (\d+)/,
    (_, [count, radius], demo) => {
      const points = marked(demo, "ring grey");
      const isDry = (point) => distance(point, { x: 470, y: 190 }) > 78;
      return points.length === count && points.every(isDry) && closePairs(points, radius) === 0;
    },
  ],
  [/(\S+) taken and (\S+) free/, (read, [taken, free]) => taken === read.placed && free === read.capacity - taken],
  [
    /(\d+) objects do not fit on (\d+)/,
    (read, [wanted, points]) =>
      wanted === read.wanted && points === read.capacity && wanted > points && read.placed === 0,
  ],
  [
    /Place the (\w+) on (\d+) free points?, .* leaves (\S+) free/,
    (read, [kind, count, free], demo) =>
      count === demo.settings[kind] &&
      count === marked(demo, OBJECTS[kind]).length &&
      free === read.capacity - read.placed,
  ],
  [
    /All the objects are now placed.* closer than (\d+)/,
    (read, [radius], demo) => {
      const objects = Object.values(OBJECTS).flatMap((mark) => marked(demo, mark));
      return objects.length === read.wanted && closePairs(objects, radius) === 0;
    },
  ],
];

describe("poisson", () => {
  test("every sentence is true", () => {
    const skip = ({ scene, radius, trees }) => scene === "forest" && radius === "8" && trees === undefined;
    const also = [
      { scene: "growth", tries: 1, radius: 60 },
      { scene: "growth", radius: 58, paused: "false" },
    ];
    assertClaims("poisson", CLAIMS, { also, skip });
  });

  test("random points crowd each other as often as chance says, and sampled ones never", (t) => {
    const { points, randomClosePairs, poissonClosePairs } = openDemo(t, "poisson", { radius: 10 }).readout;
    assert.equal(points, poissonDisc({ width: 344, height: 300, radius: 10, seed: 1 }).length / 2);
    const expected = (((points * (points - 1)) / 2) * Math.PI * 100) / (344 * 300);
    assert.ok(Math.abs(randomClosePairs / expected - 1) < 0.15, `${randomClosePairs} against ${expected}`);
    assert.equal(poissonClosePairs, 0);
  });

  test("growth steps through the sampler's own candidates", (t) => {
    const demo = openDemo(t, "poisson", { scene: "growth" });
    const fates = growth(demo, Infinity).all.map(({ fate }) => fate);
    const placedBy = (step) => fates.slice(0, step).filter((fate) => fate === "placed").length;
    for (const step of [0, 1, 30, 900, fates.length]) {
      const { points, candidates, fate } = demo.set({ step });
      assert.deepEqual([points, candidates, fate], [placedBy(step), step, fates[step - 1] ?? null]);
    }
    const end = { points: placedBy(Infinity), active: 0, candidates: fates.length, fate: null, pointsInCells: 0 };
    assert.deepEqual(demo.set({ step: 100000 }), end);
  });

  test("Next goes on from the candidate at which the growth was paused", (t) => {
    const demo = openDemo(t, "poisson", { scene: "growth" });
    while (demo.frames(5).candidates < 39);
    demo.togglePause();
    assert.match(demo.sentence, /^Candidate 39 /);
    assert.equal(demo.copy().next(-1).candidates, 38);
    assert.equal(demo.next().candidates, 40);
  });

  test("the end of the growth says that there is room left, and more of it with few tries", (t) => {
    const demo = openDemo(t, "poisson", { scene: "growth", step: 100000 });
    const more = () => Number(demo.sentence.match(/room for at least (\d+) more/)[1]);
    const withThirty = more();
    demo.press("Only two tries");
    assert.ok(more() > withThirty);
  });

  test("objects are dealt kind by kind, and only if they fit", (t) => {
    const demo = openDemo(t, "poisson", { scene: "forest" });
    assert.deepEqual(demo.readout, { capacity: 372, wanted: 205, placed: 205, fits: true });
    assert.equal(demo.set({ step: 2 }).placed, 180);
    assert.deepEqual(demo.set({ step: null, trees: 318 }), { capacity: 372, wanted: 373, placed: 0, fits: false });
    assert.equal(demo.set({ rocks: 29 }).placed, 372);
    demo.set({ radius: 12 });
    assert.deepEqual([demo.press("Too many trees").fits, demo.press("Plant a forest").fits], [false, true]);
  });

  test("a guess is not given away", (t) => {
    for (const [scene, color] of Object.entries({ beside: "red", growth: "green", forest: "grey" })) {
      const demo = openDemo(t, "poisson", { scene, guess: true });
      assert.ok(!demo.colors.includes(color), scene);
      demo.next();
      assert.ok(demo.colors.includes(color), scene);
    }
  });
});
