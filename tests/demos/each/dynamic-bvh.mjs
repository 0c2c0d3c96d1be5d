import assert from "node:assert/strict";
import { test } from "node:test";
import { boxesTouch, count, countPairs, distance, partOf, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

const { driftersOf, moversOf, posesAt, seededRandom, MODELS, MODEL_REACH, WARM_UP } = await importSource(
  ...["trial", "refit", "two-levels"].map((name) => `demos/dynamic-bvh/${name}.ts`),
  "player/random.ts",
);
const openDynamic = (t, attributes = {}) => openDemo(t, "dynamic-bvh", { paused: true, ...attributes });

/** A box grown by the margin, and stretched by `prediction` times its last move. */
const fatten = (box, before, margin, prediction) =>
  box.map((edge, side) => {
    const outwards = side < 2 ? -1 : 1;
    return edge + outwards * (margin + Math.max(0, outwards * prediction * (edge - before[side])));
  });

/** The fat-box rule, with no tree. */
function followFatBoxes(scene, margin, prediction, frames) {
  const movers = moversOf(scene, 1);
  let boxes = records(movers.flat, 4);
  const fat = boxes.map((box) => fatten(box, box, margin, 0));
  const history = Array.from({ length: frames }, () => {
    const before = boxes;
    movers.move(1 / 60);
    boxes = records(movers.flat, 4);
    const isOutside = (id) => boxes[id].some((edge, side) => (side < 2 ? edge < fat[id][side] : edge > fat[id][side]));
    const leaving = [...boxes.keys()].filter(isOutside);
    for (const id of leaving) fat[id] = fatten(boxes[id], before[id], margin, prediction);
    return leaving.length;
  });
  const reaches = (a, b) => boxesTouch(boxes[a], fat[b]);
  return {
    // A pair is tested if one's box reaches the other's fat box. Which of them asks is up to the tree.
    leastTests: countPairs([...boxes.keys()], (a, b) => reaches(a, b) && reaches(b, a)),
    mostTests: countPairs([...boxes.keys()], (a, b) => reaches(a, b) || reaches(b, a)),
    reinsertions: history.at(-1),
    meanReinsertions: history.slice(-60).reduce((sum, one) => sum + one) / 60,
    bruteForceTests: (boxes.length * (boxes.length - 1)) / 2,
    pairs: countPairs(boxes, boxesTouch),
  };
}

test("reinsertions and pair tests follow the fat-box rule", (t) => {
  for (const [scene, margin, prediction, step] of [
    ["fat-boxes", 0.5, 0, 0],
    ["fat-boxes", 10, 4, 17],
    ["close-up", 2, 12, 5],
    ["close-up", 2, 4, 60],
  ]) {
    const { leastTests, mostTests, ...expected } = followFatBoxes(scene, margin, prediction, WARM_UP + step);
    const { readout } = openDynamic(t, { scene, margin, prediction, step });
    assert.deepEqual(partOf(readout, expected), expected);
    assert.ok(readout.tests >= leastTests && readout.tests <= mostTests, `${leastTests} ${readout.tests} ${mostTests}`);
  }
});

test("with no margin, nearly all 500 movers are reinserted in every frame", (t) => {
  const demo = openDynamic(t, { scene: "refit" });
  const { meanReinsertions, tests, pairs } = demo.press("No margin");
  assert.ok(meanReinsertions > 499);
  assert.equal(tests, pairs);
});

test("steps go on from the paused frame, forwards and back", (t) => {
  const demo = openDynamic(t, { scene: "close-up", paused: null });
  const running = Array.from({ length: 45 }, () => demo.frames(1));
  demo.set({ paused: true, frame: 39 });
  assert.deepEqual(
    [demo.next(), demo.next(), demo.next(), demo.next(-1)],
    [38, 39, 40, 39].map((at) => running[at]),
  );
  assert.match(demo.sentence, /^Frame 40:/);
  demo.change({ margin: 5 });
  assert.deepEqual(openDynamic(t, demo.link).screen, demo.screen);
});

test("the count of reinsertions is the average that the plot marks", (t) => {
  for (const margin of [2, 10]) {
    const demo = openDynamic(t, { margin, frame: 25 });
    const { meanReinsertions } = followFatBoxes("fat-boxes", margin, 4, WARM_UP + 60);
    assert.equal(demo.readout.averageReinsertions, meanReinsertions);
    assert.ok(demo.counts.startsWith(`${Number(meanReinsertions.toFixed(1))} reinsertions per frame`), demo.counts);
  }
});

test("a ratio that is rounded to 1 is one test", (t) => {
  assert.match(openDynamic(t, { margin: 0, prediction: 1 }).sentence, /it takes 1 test to find each/);
});

test("a guess is not given away", (t) => {
  for (const scene of ["close-up", "refit", "two-levels"]) {
    const demo = openDynamic(t, { scene, guess: true });
    const answer = { "close-up": ["red", "amber"], refit: ["blue"], "two-levels": ["blue", "purple", "amber"] }[scene];
    const painted = () => answer.filter((color) => demo.colors.includes(color));
    assert.deepEqual(painted(), []);
    demo.next();
    assert.deepEqual(painted(), answer);
  }
});

test("a refitted tree finds the same pairs with ever more tests, until it is rebuilt", (t) => {
  const demo = openDynamic(t, { scene: "refit", drift: 0 });
  const fresh = demo.readout;
  assert.deepEqual([fresh.refitTests, fresh.bruteForceTests], [fresh.rebuildTests, (160 * 159) / 2]);

  const drifted = demo.set({ drift: 10 });
  const movers = driftersOf(seededRandom(1));
  for (let frame = 0; frame < 600; frame++) movers.move(1 / 60);
  assert.equal(drifted.pairs, countPairs(records(movers.flat, 4), boxesTouch));
  assert.ok(drifted.refitTests > 2 * drifted.rebuildTests);
  assert.deepEqual(demo.press("Rebuild the left tree"), { ...drifted, refitTests: drifted.rebuildTests });
  demo.togglePause();
  demo.frames(100);
  demo.togglePause();
  assert.match(demo.sentence, /1.7 s after it was built/);
  assert.deepEqual(openDynamic(t, demo.link).screen, demo.screen);
});

test("two levels find the parts that the circle touches, in the ships within reach", (t) => {
  const demo = openDynamic(t, { scene: "two-levels" });
  const poses = posesAt(0, 1);
  const parts = poses.flatMap(({ x, y, angle }, ship) =>
    records(MODELS[ship % MODELS.length], 3).map(([across, down, radius]) => {
      const [reach, turn] = [Math.hypot(across, down), Math.atan2(down, across) + angle];
      return [x + reach * Math.cos(turn), y + reach * Math.sin(turn), radius];
    }),
  );
  for (const [radius, ...at] of [
    [20, 425, 115],
    [80, 200, 170],
    [5, 2, 2],
  ]) {
    const expected = {
      found: count(parts, (part) => distance(part, at) <= radius + part[2]),
      modelsOpened: count(poses, ({ x, y }) => distance([x, y], at) <= radius + MODEL_REACH),
      bruteForceTests: parts.length,
    };
    assert.deepEqual(partOf(demo.set({ radius, pointer: at.join() }), expected), expected);
  }
});

/** What the step on screen added to the readout. */
function gainOf(demo) {
  const [after, step] = [demo.readout, demo.state.steps.position];
  const before = demo.set({ step: step - 1 });
  demo.set({ step });
  return Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));
}

const isNear = (said, value, share) => Math.abs(said - value) <= share * value + 0.05;

test("every sentence is true", () => {
  const hasShape = (demo, margin, prediction) =>
    demo.settings.margin === margin && demo.settings.prediction === prediction;
  const ageOf = ({ settings, state }) => settings.drift + state.playback.current.timeline.frame / 60;
  const claims = [
    [
      /margin of (\S+), and covers its object’s next (\d+) move/,
      (_, shape, demo) => hasShape(demo, ...shape) && !shape.includes(0),
    ],
    [/margin of (\S+) on every side, whichever way/, (_, [margin], demo) => margin > 0 && hasShape(demo, margin, 0)],
    [/no margin, but covers its object’s next (\d+) move/, (_, [steps], demo) => steps > 0 && hasShape(demo, 0, steps)],
    [
      /Only touching pairs are tested, but every move needs a reinsertion/,
      (now, _, { settings, state }) =>
        settings.margin + settings.prediction === 0 &&
        now.tests === now.pairs &&
        now.reinsertions === (state.config.sceneName === "close-up" ? 8 : 500),
    ],
    [
      /About (\S+)% of moves need a new box, and it takes (\S+) tests? to find each/,
      (_, [share, tests], demo) => {
        // The sentence's second is the one that the steps from frame 0 go through.
        const { margin, prediction } = demo.settings;
        const { meanReinsertions, leastTests, mostTests, pairs } = followFatBoxes(
          "fat-boxes",
          margin,
          prediction,
          WARM_UP + 60,
        );
        return (
          isNear(share, meanReinsertions / 5, 0.05) &&
          tests > (0.7 * leastTests) / pairs &&
          tests < (1.3 * mostTests) / pairs
        );
      },
    ],
    [/About (\S+)% of moves need a new box\./, (now, [share]) => isNear(share, now.averageReinsertions / 0.08, 0.05)],
    [/^Frame (\d+)/, (_, [frame], { state }) => frame === state.playback.current.timeline.frame + state.steps.taken],
    [/every object is still inside/, ({ reinsertions }) => reinsertions === 0],
    [
      /(\d+) (?:object is|objects are) reinserted with a new fat box(, stretched|)/,
      ({ reinsertions }, [said, stretched], { settings }) =>
        said === reinsertions && Boolean(stretched) === settings.prediction > 0,
    ],
    [
      /In these 60 frames, (\S+) of (\S+) moves/,
      ({ meanReinsertions, bruteForceTests }, [total, moves]) =>
        Math.abs(total / 60 - meanReinsertions) < 1e-9 && (moves / 60) * (moves / 60 - 1) === 2 * bruteForceTests,
    ],

    [/^Refitting keeps the tree\D*$/, (_, __, { state }) => state.playback.moving],
    [/(\S+) s after it was built/, (_, [age], demo) => isNear(age, ageOf(demo), 0)],
    [/about as many tests/, ({ refitTests, rebuildTests }) => isNear(refitTests, rebuildTests, 0.15)],
    [
      /needs (\S+) times as many tests/,
      ({ refitTests, rebuildTests }, [ratio]) => ratio > 1 && isNear(ratio, refitTests / rebuildTests, 0),
    ],

    [/(\d+) (?:moving )?ships/, (_, [ships]) => ships === posesAt(0, 1).length],
    [
      /node of the top-level tree|cannot reach the ship|touches this ship’s bounding circle/,
      (_, __, demo) => gainOf(demo).topTests === 1,
    ],
    [/node of this ship’s own tree/, (_, __, demo) => gainOf(demo).modelTests === 1],
    [/this part: the circle (touches|misses)/, (_, [verb], demo) => gainOf(demo).found === Number(verb === "touches")],
    [
      /found (\d+) parts? in (\d+) tests?, where brute force needs (\d+)/,
      (now, said) => said.join() === [now.found, now.topTests + now.modelTests, now.bruteForceTests].join(),
    ],
  ];
  // Close up, the same controls are swept at a small part of the cost.
  const skip = ({ scene }) => scene === "fat-boxes";
  assertClaims("dynamic-bvh", claims, { skip });
});

test("the steps through both levels end with the answer", (t) => {
  const demo = openDynamic(t, { scene: "two-levels", step: 999 });
  assert.match(demo.sentence, /found 3 parts in 23 tests/);
});
