import assert from "node:assert/strict";
import { test } from "node:test";
import { importSourceWithLibrary } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";
import { entryInto } from "../support/drawing.mjs";

const { exampleBoxes, scatteredBoxes, seededRandom } = await importSourceWithLibrary(
  "demos/bvh/scenes.ts",
  "player/random.ts",
);

test("the first frame has a hit, found with fewer tests than brute force's", (t) => {
  const demo = openDemo(t, "bvh");
  const { nodeTests, objectTests, bruteForceTests, hit } = demo.readout;
  assert.ok(Number.isInteger(hit) && nodeTests + objectTests < 36);
  assert.equal(demo.counts, `${nodeTests} node tests ${objectTests} object tests ${bruteForceTests} brute force`);
  for (const objects of [8, 60]) assert.equal(demo.press(`${objects} objects`).bruteForceTests, objects);
});

test("a ray into empty space costs one node test, wherever the shooter was", (t) => {
  const demo = openDemo(t, "bvh", { shooter: "600,100", phase: "build" });
  assert.deepEqual(demo.press("Into empty space"), { nodeTests: 1, objectTests: 0, bruteForceTests: 36, hit: null });
});

test("the shown depth changes the picture and not the counts", (t) => {
  const demo = openDemo(t, "bvh");
  const { readout } = demo;
  const pictures = [0, 1, 2, 3, 4, 5].map((depth) => {
    assert.deepEqual(demo.set({ depth }), readout);
    return demo.picture;
  });
  assert.equal(new Set(pictures).size, 6);
});

test("the worked example splits into {1} {2, 4} {7} {8, 9} in 3 steps, and casts in 7", (t) => {
  const demo = openDemo(t, "bvh");
  demo.press("Worked example");
  const splits = Array.from({ length: demo.state.steps.count }, () => demo.next() && demo.sentence);
  assert.deepEqual(
    splits.map((sentence) => sentence.match(/\{.*?\}|along \w/g).join(" ")),
    ["{1, 2, 4, 7, 8, 9} along x {1, 2, 4} {7, 8, 9}", "{1, 2, 4} along x {1} {2, 4}", "{7, 8, 9} along x {7} {8, 9}"],
  );
  assert.match(demo.counts, /7 nodes 4 leaves 2 levels/);
  demo.change({ phase: "query", step: 7 });
  assert.equal(demo.state.steps.count, 7);
  assert.match(demo.sentence, /ends, and the first hit is object 8\.$/);
});

test("a ray along the row hits the nearest box, and what lies behind it is not called missed", (t) => {
  const demo = openDemo(t, "bvh", { scene: "six-boxes", shooter: "20,110", pointer: "700,110" });
  assert.deepEqual(demo.readout, { nodeTests: 5, objectTests: 1, bruteForceTests: 6, hit: 0 });
  assert.deepEqual(demo.legend, ["entered", "pruned", "tested", "first hit"]);
  assert.equal(demo.set({ step: 1 }).hit, null);
  demo.set({ step: 99 });
  assert.match(demo.sentence, /reaches the node \{7, 8, 9\} at t = 0.65, after the nearest hit at t = 0.09/);
  assert.equal(demo.set({ step: null, shooter: "700,110", pointer: "20,110" }).hit, 5);
});

test("the ray follows the pointer, and the shooter can be dragged", (t) => {
  const demo = openDemo(t, "bvh", { scene: "six-boxes" });
  demo.drag([330, 290], [168, 280]);
  assert.deepEqual(
    [demo.state.attributes.shooter, demo.state.playback.current.run.handles()],
    ["168,280", [{ x: 168, y: 280 }]],
  );
  assert.equal(demo.hover(168, 20).hit, 1);
  assert.equal(demo.hover(168, 330).hit, null);
});

test("a guess paints nothing of its answer", (t) => {
  const demo = openDemo(t, "bvh", { guess: true, tree: true });
  const shown = () => [
    demo.colors.includes("amber"),
    demo.colors.includes("red"),
    demo.state.playback.report.tree.replay.stateOf(0),
  ];
  assert.deepEqual(shown(), [false, false, "unvisited"]);
  demo.next();
  assert.deepEqual(shown(), [true, true, "entered"]);
  assert.equal(
    openDemo(t, "bvh", { guess: true, tree: true, phase: "build" }).state.playback.report.tree.nodes.length,
    1,
  );
});

/** The lecture's build and cast, written apart from the library. */
function factsOf({ state, settings, example }) {
  const { sceneName, seed } = state.config;
  const isExample = sceneName !== "scattered";
  const boxes = isExample ? (example?.boxes ?? exampleBoxes()) : scatteredBoxes(seededRandom(seed), settings.objects);
  const ray = example?.query ?? [settings.shooter, state.aim.pointer].flatMap(({ x, y }) => [x, y]);
  const nodes = [];
  function build(ids, depth) {
    const edge = (most, name) => [name, most(...ids.map((id) => boxes[id][name]))];
    const box = Object.fromEntries([
      edge(Math.min, "minX"),
      edge(Math.min, "minY"),
      edge(Math.max, "maxX"),
      edge(Math.max, "maxY"),
    ]);
    const axis = box.maxX - box.minX >= box.maxY - box.minY ? "X" : "Y";
    const center = (id) => boxes[id][`min${axis}`] + boxes[id][`max${axis}`];
    const [sorted, half] = [ids.toSorted((a, b) => center(a) - center(b)), ids.length >> 1];
    const node = { box, ids, depth, axis };
    nodes.push(node);
    if (ids.length > 2)
      node.children = [sorted.slice(0, half), sorted.slice(half)].map((part) => build(part, depth + 1));
    return node;
  }
  const entry = (box) => entryInto(box, ray);
  const steps = [];
  let best = 1;
  function cast(node) {
    const t = entry(node.box);
    steps.push({ node, t, best });
    if (t > best) return;
    const nearerFirst = node.children?.toSorted((a, b) => entry(a.box) - entry(b.box) || 0);
    for (const child of nearerFirst ?? []) cast(child);
    for (const id of nearerFirst ? [] : node.ids) {
      steps.push({ id });
      best = Math.min(best, entry(boxes[id]));
    }
  }
  cast(build([...boxes.keys()], 0));
  const times = boxes.map(entry);
  const nameOf = (id) => (isExample ? Number(boxes[id].name) || boxes[id].name : `#${id}`);
  const contents = ({ ids }) => (isExample ? `{${ids.map(nameOf).sort().join(", ")}}` : ids.length);
  const describe = (node) =>
    isExample ? `the node ${contents(node)}` : `a node with ${contents(node)} object at depth ${node.depth}`;
  const first = Math.min(...times) <= 1 ? times.indexOf(Math.min(...times)) : null;
  const deepest = Math.max(...nodes.map(({ depth }) => depth));
  return { nodes, steps, times, first, deepest, nameOf, contents, describe, taken: state.steps.taken, settings };
}

test("every sentence is true", () => {
  const claim = (pattern, holds) => [pattern, (readout, said, demo) => holds(said, factsOf(demo), readout)];
  const isNear = (said, t) => Math.abs(said - t) < 0.0051;
  const isNamed = (subject, node, { describe }) => subject.replace("objects", "object") === describe(node);
  const ofNode = (pattern, holds) =>
    claim(pattern, ([subject, ...said], facts) => {
      const step = facts.steps[facts.taken - 1];
      return isNamed(subject, step.node, facts) && holds(step, said);
    });
  const ofObject = (pattern, holds) =>
    claim(pattern, ([name, ...said], { times, nameOf }, { hit }) =>
      times.some((t, id) => nameOf(id) === name && holds(t, times[hit], said)),
    );

  const claims = [
    claim(
      /^The ray misses the root’s .* takes (\d+) test/,
      ([all], { steps, times }) => steps[0].t > 1 && all === times.length,
    ),
    claim(
      /^Only the root is drawn.* the (\d+) level/,
      ([levels], facts) => facts.settings.depth === 0 && levels === facts.deepest,
    ),
    claim(/^Every box is drawn/, (_, { settings, deepest }) => settings.depth >= deepest),
    claim(
      /(Finding the first|Ruling out a) hit takes (\d+) \+ (\d+) = (\d+) tests[.,] (Brute force takes|no fewer than brute force’s) (\d+)/,
      ([outcome, nodeTests, objectTests, sum, verdict, all], { steps, times, first }, { hit }) =>
        hit === first &&
        (first === null) === (outcome === "Ruling out a") &&
        nodeTests === steps.filter(({ node }) => node).length &&
        nodeTests + objectTests === sum &&
        sum === steps.length &&
        all === times.length &&
        sum < all === (verdict === "Brute force takes"),
    ),
    claim(
      /(?:tree holds|whole scene, which has) (\d+) object/,
      ([all], { times, taken }) => all === times.length && taken === 0,
    ),
    ofNode(/^The ray enters (.*)\. Test its two/, ({ node, t, best }) => t <= best && node.children),
    ofNode(/^The ray enters (.*)\. It is a leaf/, ({ node, t, best }) => t <= best && !node.children),
    ofNode(/^The ray misses (.*), so prune/, ({ t }) => t === Infinity),
    ofNode(
      /^The ray reaches (.*) at t = (\S+), after the nearest hit at t = (\S+), so prune/,
      ({ t, best }, said) => isNear(said[0], t) && isNear(said[1], best) && said[0] > said[1] && best < 1,
    ),
    ofObject(/object (\S+) at t = (\S+)\. This is the nearest/, (t, best, said) => t === best && isNear(said[0], t)),
    ofObject(
      /object (\S+) at t = (\S+), after .* t = (\S+)\./,
      (t, best, said) => t > best && isNear(said[0], t) && isNear(said[1], best),
    ),
    ofObject(/misses object (\S+)\./, (t) => t === Infinity),
    claim(/ends, and the first hit is object (\S+)\./, ([name], { first, nameOf }) => name === nameOf(first)),
    claim(/ends with no hit/, (_, { first }) => first === null),
    claim(
      /down to depth (\d) of (\d)/,
      ([shown, all], { settings, deepest }) => shown === settings.depth && all === deepest && shown < all,
    ),
    claim(
      /finished tree has (\d+) lea\w+ and depth (\d)/,
      ([leaves, depth], { nodes, deepest }) =>
        leaves === nodes.filter(({ children }) => !children).length && depth === deepest,
    ),
    claim(
      /^Split (.*) along (.), its longer side\. The first child gets (.*), and the second gets (.*?)\.(?: |$)/,
      ([subject, axis, ...parts], facts) => {
        const node = facts.nodes.filter(({ children }) => children).sort((a, b) => a.depth - b.depth)[facts.taken - 1];
        const areHalves = node.children.every((child, at) => facts.contents(child) === parts[at]);
        return isNamed(subject, node, facts) && axis === node.axis.toLowerCase() && areHalves;
      },
    ),
  ];
  assertClaims("bvh", claims, {
    also: [
      { phase: "build" },
      { scene: "six-boxes", phase: "build" },
      { objects: 60, seed: 2 },
      { scene: "own", phase: "build" },
      { scene: "own", items: "1,1,2,2", phase: "build" },
      { scene: "own", items: "1,1,2,2", query: "0,0,1,5" },
    ],
  });
});
