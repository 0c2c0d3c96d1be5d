// Random histories of changes and questions, played on every index at once.
import assert from "node:assert/strict";
import fc from "fast-check";
import { placement, range } from "./indexes.mjs";
import { shapeOf } from "./oracle.mjs";
import { QUESTIONS } from "./questions.mjs";
import { BITS, KINDS, LAYOUTS, moved, randomShape, SIZES, seeded } from "./scenes.mjs";
import { World } from "./world.mjs";

const someId = (world, random) => random.pick([...world.items.keys()]) ?? 0;
const nudged = (shape, random) => moved(shape, random.between(-1, 1), random.between(-1, 1));

/** Makes one edit, or up to a third as many as the scene has items. */
const repeated = (edit) => (world, context) => {
  const { random, scene } = context;
  for (let left = random.pick([1, 1, 3, 1 + random.below(scene.count / 3)]); left > 0; left--) edit(world, context);
};

function loadAfresh(world, random, scene, count) {
  const kind = random.pick(scene.kinds);
  const shapes = range(count).map(() => randomShape(random, scene, kind));
  const idOf = random.pick([(i) => count - 1 - i, (i) => 3 * i + 1, (i) => 2 ** 31 - 1 - 99991 * i, (i) => i]);
  const [ids, groups] = [range(count).map(idOf), range(count).map(() => random.pick(BITS))];
  world.load(kind, shapes, random.pick([undefined, undefined, { ids }, { groups }, { ids, groups }]));
}

const CHANGES = {
  load: (world, { random, scene }) => loadAfresh(world, random, scene, random.between(scene.count >> 1, scene.count)),
  loadSameCount: (world, { random, scene }) => loadAfresh(world, random, scene, world.items.size),
  loadNextFrame(world, { random, scene }) {
    const shapes = [...world.items.values()].map((shape) => nudged(shape, random));
    const kind = shapes[0]?.kind ?? scene.kinds[0];
    const alike = shapes.map((shape) => (shape.kind === kind ? shape : randomShape(random, scene, kind)));
    world.load(kind, alike, random.pick([undefined, { ids: [...world.items.keys()] }]));
  },
  append: repeated((world, { random, scene }) => world.set(world.items.size, randomShape(random, scene))),
  add: repeated((world, { random, scene }) => {
    world.set(
      random.pick([random.below(2 ** 31), 2 ** 31 - 1, random.below(2 * scene.count)]),
      randomShape(random, scene),
    );
  }),
  addOutlier(world, { random }) {
    world.set(world.items.size, shapeOf("point", [random.pick([-1, 1]) * 1e12, random.pick([0, 1e12])]));
  },
  jump: repeated((world, { random, scene }) => world.set(someId(world, random), randomShape(random, scene))),
  nudge: repeated((world, { random }) => {
    const id = someId(world, random);
    if (world.items.has(id)) world.set(id, nudged(world.items.get(id), random));
  }),
  delete: repeated((world, { random }) => world.delete(someId(world, random))),
  regroup: repeated((world, { random }) => {
    if (world.items.size > 0) world.setGroup(someId(world, random), random.pick(BITS));
  }),
  reopen(world, { random }) {
    const bytes = random.pick(world.indexes).index.toBytes();
    world.each("loadBytes", (index) => assert.equal(index.loadBytes(bytes), index));
  },
  deleteLast: (world) => world.delete(world.items.size - 1 + Number(world.items.size === 0)),
  deleteRegion(world, { random }) {
    const edge = world.items.get(someId(world, random))?.minX;
    for (const [id, shape] of [...world.items]) if (shape.minX <= edge) world.delete(id);
  },
  clear: (world) => world.clear(),
};

const ACTIONS = { ...CHANGES, ...QUESTIONS };
const EDITS = ["append", "add", "jump", "nudge", "delete", "regroup"];
/** Edits and questions come more often than the changes that start afresh, so that structures get to wear. */
const DRAWN = [...Object.keys(ACTIONS), ...EDITS, ...EDITS, ...Object.keys(QUESTIONS), "raycast", "nearest"];

const PLACES = [
  [1, 0],
  [1, 0],
  [1 / 8, -32],
  [1, 2 ** 30],
  [2 ** 280, 0],
  [2 ** -300, 0],
];

function play({ scene, place, steps }) {
  const world = new World(placement(...place));
  const last = Object.keys(QUESTIONS).map((action) => ({ action, seed: scene.seed }));
  for (const { action, seed } of [{ action: "load", seed: scene.seed }, ...steps, ...last]) {
    if (action in QUESTIONS) world.favourParts();
    ACTIONS[action](world, { random: seeded(seed), scene, traced: seed % 4 === 0 });
  }
  world.dispose();
}

/** Plays `runs` histories on about `count` items in a world of about `side`. SEED in the environment varies them. */
export function checkHistories({ count, side, runs, steps, kinds }) {
  const seed = fc.noBias(fc.noShrink(fc.nat()));
  const oneOf = (list) => fc.noBias(fc.constantFrom(...list));
  const scene = fc.record({
    count: fc.constant(count),
    side: fc.constant(side),
    kinds: oneOf(kinds ? [kinds] : [KINDS, KINDS, ["point", "box"], ...KINDS.map((kind) => [kind])]),
    layout: oneOf(["even", ...Object.keys(LAYOUTS)]),
    sizes: oneOf(Object.keys(SIZES)),
    seed,
  });
  const history = fc.record({
    scene,
    place: oneOf(PLACES),
    steps: fc.noBias(fc.array(fc.record({ action: oneOf(DRAWN), seed }), { maxLength: steps, size: "max" })),
  });
  fc.assert(fc.property(history, play), {
    seed: Number(process.env.SEED ?? 1),
    numRuns: runs,
    includeErrorInReport: true,
  });
}
