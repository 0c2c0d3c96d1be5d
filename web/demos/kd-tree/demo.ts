import { CELL_SEARCH } from "../../kit/cell-search.ts";
import { treeControls } from "../../kit/controls.ts";
import { shapeCounts, testsByBruteForce } from "../../kit/counts.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { Splits } from "../../kit/splits.ts";
import { KdTree } from "../../lib/index.ts";
import {
  CANVAS,
  centerOf,
  defineDemo,
  digitsToTellApart,
  type Pen,
  type Replay,
  type Report,
  range,
  type Stage,
  TERMS,
} from "../../player/index.ts";
import { drawBuild, drawSearch } from "./draw.ts";
import { pointsOf } from "./points.ts";
import { LEGEND, REFERENCE, WORDS } from "./words.ts";

const LEAF_SIZE = 4;
/** Up to this ratio of the farthest to the nearest, the points are about equally far. */
const EQUALLY_FAR = 1.1;

const controls = {
  points: range({ en: "Points", tr: "Nokta sayısı" }, { min: 8, max: 400, step: 8, value: 96 }),
  neighbors: range({ en: "Neighbours", tr: "Komşu sayısı" }, { min: 1, max: 8, value: 1, live: true }),
  ...treeControls,
};

interface Field {
  stage: Stage<typeof controls>;
  xy: Float64Array;
  tree: KdTree;
  splits: Splits;
}

function showBuild(pen: Pen, { stage, xy, tree, splits }: Field): Report {
  const step = stage.step(splits.all.length);
  const made = splits.all.slice(0, stage.guess === "asking" ? 0 : step);
  const latest = step === undefined ? undefined : made.at(-1);
  const nodes = splits.treeAfter(made);
  drawBuild(pen, xy, splits, made, latest);

  const fillers = { points: tree.size, leafSize: LEAF_SIZE, leaves: nodes.filter((node) => node.leaf).length };
  function sentence(): string {
    if (!latest) return stage.say(step === undefined ? WORDS.built : WORDS.buildStart, fillers);
    const [low, high] = latest.children.map((child) => splits.idsUnder(child).length);
    const cut = stage.say(WORDS.split, {
      depth: latest.node.depth,
      axis: latest.axis,
      at: Math.round(latest.at),
      low,
      high,
    });
    return step === splits.all.length ? `${cut} ${stage.say(WORDS.buildDone, fillers)}` : cut;
  }
  return {
    readout: { nodesEntered: 0, nodesPruned: 0, tests: 0, bruteForceTests: 0, nearest: [], radius: null },
    counts: shapeCounts(nodes),
    legend: [LEGEND.x, LEGEND.y],
    sentence: sentence(),
    question: stage.say(WORDS.buildQuestion, fillers),
    about: { description: WORDS.buildDescription, hint: null },
    tree: stage.settings.tree ? { nodes, isGrowing: true } : undefined,
  };
}

function caption({ stage, tree, splits }: Field, step: NonNullable<Replay["current"]>, radii: number[]): string {
  const away = step.type === "test" ? tree.distanceTo(step.id, stage.pointer.x, stage.pointer.y) : step.key;
  const digits = digitsToTellApart([away, ...radii.slice(-2)], 1);
  const lengths = { distance: stage.number(away, digits), radius: stage.number(radii.at(-1) ?? 0, digits) };
  if (step.type === "test") {
    const kept = [WORDS.keptFirst, WORDS.firstCircle][radii.length] ?? WORDS.shrinks;
    return stage.say(step.hit ? kept : WORDS.tooFar, lengths);
  }
  const node = splits.nodes[step.node];
  const [split, count] = [splits.of(node), splits.idsUnder(node).length];
  if (step.type === "prune") return stage.say(WORDS.prune, { ...lengths, count });
  if (!split) return stage.say(WORDS.enterLeaf, { count });
  return stage.say(WORDS.enterBranch, { count, axis: split.axis, at: Math.round(split.at) });
}

function showSearch(pen: Pen, field: Field): Report {
  const { stage, tree, splits, xy } = field;
  const { x, y } = stage.pointer;
  const k = stage.settings.neighbors;
  const seen = stage.replay(tree.trace(() => tree.nearest(x, y, { k })).steps);
  // The search keeps a point when it is among the best so far. From the kth on, each gives a smaller circle.
  const away = (id: number) => tree.distanceTo(id, x, y);
  const distances = seen.passed.map(away);
  const radii = distances.slice(k - 1).map((_, at) => distances.slice(0, k + at).sort((a, b) => a - b)[k - 1]);
  const nearest = seen.passed.toSorted((a, b) => away(a) - away(b)).slice(0, k);
  const asking = stage.guess === "asking";
  const shown = unlessAsking(stage, { ...seen, passed: nearest });
  drawSearch(pen, xy, splits, shown, stage.pointer, asking ? [] : radii);

  const readout = {
    nodesEntered: seen.entered.length,
    nodesPruned: seen.pruned.length,
    tests: seen.tested.length,
    bruteForceTests: testsByBruteForce((index) => index.loadPoints(xy).nearest(x, y, { k })),
    nearest,
    radius: radii.at(-1) ?? null,
  };
  const radius = stage.number(readout.radius ?? Infinity, 1);
  const wanted = stage.say(k === 1 ? WORDS.oneWanted : WORDS.manyWanted, { k });
  const answer = stage.say(k === 1 ? WORDS.oneFound : WORDS.manyFound, { k, radius });
  const fillers = { wanted, answer, tests: readout.tests, points: tree.size };
  function sentence(): string {
    const step = seen.current && caption(field, seen.current, radii);
    if (step && seen.finished) return `${step} ${stage.say(WORDS.done, fillers)}`;
    if (seen.stepping) return step ?? stage.say(WORDS.stepStart, fillers);
    if (2 * readout.tests <= tree.size) return stage.say(WORDS.search, fillers);
    const outcome = stage.say(readout.nodesPruned === 0 ? WORDS.nothingPruned : WORDS.littlePruned, fillers);
    const farthest = Math.max(...Array.from({ length: tree.size }, (_, id) => away(id)));
    return farthest < EQUALLY_FAR * away(nearest[0]) ? stage.say(WORDS.equallyFar, { outcome }) : outcome;
  }
  const marks = [seen.stepping ? LEGEND.pruned : LEGEND.opened, CELL_SEARCH.candidate, LEGEND.nearest, LEGEND.earlier];
  return {
    readout,
    counts: [
      { label: WORDS.tests, value: readout.tests, color: "amber" },
      { label: TERMS.bruteForce, value: readout.bruteForceTests },
      { label: WORDS.radius, value: radius, color: "green" },
    ],
    details: [
      { label: TERMS.nodesEntered, value: readout.nodesEntered },
      { label: TERMS.nodesPruned, value: readout.nodesPruned },
    ],
    legend: asking ? [LEGEND.x, LEGEND.y] : marks,
    sentence: sentence(),
    question: stage.say(WORDS.question, fillers),
    tree: stage.settings.tree ? { nodes: splits.nodes, replay: shown } : undefined,
  };
}

export const kdTree = defineDemo({
  name: "kd-tree",
  group: "trees",
  title: { en: "kd-tree", tr: "kd-ağacı" },
  summary: {
    en: "Which point is nearest? A kd-tree splits the points in half, by x and by y in turn. The search draws a circle through the nearest point found so far, and skips every region outside it.",
    tr: "En yakın nokta hangisi? kd-ağacı, noktaları sırayla x’e ve y’ye göre ikiye böler. Arama, o ana kadar bulunan en yakın noktadan geçen bir daire çizer ve dairenin dışındaki bölgeleri atlar.",
  },
  description: {
    en: "Points divided by vertical and horizontal lines. A circle around the pointer passes through the nearest point.",
    tr: "Dikey ve yatay çizgilerle bölünmüş noktalar. İmlecin çevresindeki daire en yakın noktaya kadar uzanıyor.",
  },
  hint: {
    en: "Point or tap to find the nearest point.",
    tr: "En yakın noktayı bulmak için imleci gezdirin ya da dokunun.",
  },
  snippet: `import { KdTree } from "spacepart";

const tree = new KdTree({ leafSize: 1 });
tree.loadPoints([1, 1,  6, 2,  2, 6,  1, 3,  3, 1,  7, 7]);
tree.nearest(7, 1); // => [1]
tree.nearest(7, 1, { k: 2 }); // => [1, 4]`,
  reference: REFERENCE,
  controls,
  main: ["scene", "points", "phase"],
  scenes: {
    scattered: { label: { en: "Scattered", tr: "Dağınık" } },
    clustered: { label: { en: "Clustered", tr: "Kümeli" }, pointer: { x: 440, y: 150 } },
    ring: { label: { en: "A ring", tr: "Halka" }, pointer: centerOf(CANVAS) },
  },
  presets: [
    {
      label: { en: "Watch the circle shrink", tr: "Daire nasıl küçülür?" },
      scene: "scattered",
      values: { phase: "query", tree: true },
      aim: { x: 520, y: 220 },
      step: 0,
    },
    { label: { en: "Split by split", tr: "Adım adım bölme" }, values: { phase: "build", points: 32 }, step: 0 },
    { label: { en: "The 5 nearest", tr: "En yakın 5" }, values: { phase: "query", neighbors: 5 } },
    { label: { en: "400 points", tr: "400 nokta" }, values: { points: 400 } },
    {
      label: { en: "The worst case", tr: "En kötü durum" },
      scene: "ring",
      values: { phase: "query" },
      aim: centerOf(CANVAS),
    },
  ],
  pointer: { x: 445, y: 205 },
  start(stage) {
    const xy = pointsOf(stage.scene, stage.settings.points, stage.random);
    const tree = stage.own(new KdTree({ leafSize: LEAF_SIZE }));
    const field = { stage, xy, tree, splits: new Splits(tree, () => tree.loadPoints(xy)) };
    return { draw: (pen) => (stage.settings.phase === "build" ? showBuild : showSearch)(pen, field) };
  },
});
