import { grown } from "../../kit/shapes.ts";
import { TOO_CLOSE_TO_SEE } from "../../kit/working.ts";
import { aabb } from "../../lib/index.ts";
import { type Box, digitsToTellApart, type LegendEntry, type Stage, type Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Bounding volume hierarchy", tr: "Sınırlayıcı hacim hiyerarşisi (BVH)" },
  summary: {
    en: "What does the ray hit first? A BVH wraps groups of objects in boxes, and those boxes in larger ones. A ray that misses a box misses everything in it.",
    tr: "Işın önce neye çarpar? BVH nesne gruplarını kutulara, o kutuları da daha büyük kutulara sarar. Bir kutuyu ıskalayan ışın, içindeki her şeyi de ıskalar.",
  },
  description: {
    en: "Objects inside the nested bounding boxes of a BVH. A ray runs from a shooter to the pointer, and a dot marks its first hit.",
    tr: "Bir BVH’nin iç içe sınırlayıcı kutularındaki nesneler. Nişancıdan imlece bir ışın uzanıyor; ilk isabet bir noktayla işaretli.",
  },
  hint: {
    en: "Point or tap to aim. Drag the shooter to move it.",
    tr: "İmleçle ya da dokunarak nişan alın. Nişancıyı sürükleyerek taşıyın.",
  },
};

export const ABOUT_BUILD = {
  description: {
    en: "Objects inside the nested bounding boxes of a BVH, with a colour for each depth.",
    tr: "Bir BVH’nin iç içe sınırlayıcı kutularındaki nesneler; her derinlik ayrı renkte.",
  },
  hint: null,
};

export const WORDS = {
  nodeTests: { en: "node {|test|tests}", tr: "düğüm testi" },
  objectTests: { en: "object {|test|tests}", tr: "nesne testi" },
  objects: { en: "objects", tr: "nesne" },

  skipping: {
    en: "A subtree is skipped if the ray misses its box, or reaches it only after a hit.",
    tr: "Kutusu ıskalanan ya da isabetin gerisinde kalan alt ağaç atlanır.",
  },
  rootOnly: {
    en: "Only the root is drawn, but the search uses the {deepest} levels below it too.",
    tr: "Yalnızca kök çiziliyor, ama arama altındaki {deepest} düzeyi de kullanır.",
  },
  everyFrame: {
    en: "Every box is drawn, down to leaves of one or two objects.",
    tr: "Bir iki nesnelik yapraklara kadar bütün kutular çiziliyor.",
  },
  hit: { en: "The first hit", tr: "İlk isabeti bulmak" },
  miss: { en: "Finding no hit", tr: "İsabet olmadığını anlamak" },
  saving: {
    en: "{outcome} takes {nodeTests} + {objectTests} = {tests} tests, against {bruteForceTests} by brute force.",
    tr: "{outcome} {nodeTests} + {objectTests} = {tests} test tutar; kaba kuvvetle {bruteForceTests}.",
  },
  noSaving: {
    en: "{outcome} takes {nodeTests} + {objectTests} = {tests} tests, and brute force {bruteForceTests}: here the tree does not pay.",
    tr: "{outcome} {nodeTests} + {objectTests} = {tests} test tutar, kaba kuvvetle {bruteForceTests}: ağaç burada kazandırmaz.",
  },
  rootMissed: {
    en: "The ray misses the root’s box, so one node test rules out all {bruteForceTests} objects. Brute force tests each of them.",
    tr: "Işın kökün kutusunu ıskalıyor; tek bir düğüm testi {bruteForceTests} nesnenin hepsini eler. Kaba kuvvet her birini test eder.",
  },
  question: {
    en: "There are {objects} objects. How many tests does it take to learn what the ray hits first?",
    tr: "{objects} nesne var. Işının önce neye çarptığını anlamak için kaç test gerekir?",
  },

  node: {
    en: "a node with {contents|object|objects} at depth {depth}",
    tr: "{depth}. derinlikteki {contents} nesnelik düğüm",
  },
  namedNode: { en: "the node {contents}", tr: "{contents} düğümü" },
  stepStart: {
    en: "Which of the {objects} objects does the ray hit first? The search starts at the root.",
    tr: "Işın {objects} nesneden önce hangisine çarpar? Arama kökten başlar.",
  },
  enterBranch: {
    en: "The ray meets {subject}: try its two children, the nearer one first.",
    tr: "Işının yolunda {subject} var: iki çocuğuna bak, önce yakın olana.",
  },
  enterLeaf: {
    en: "The ray meets {subject}. It is a leaf: test what it holds.",
    tr: "Işının yolunda {subject} var. Bu bir yaprak: içindekileri test et.",
  },
  pruneMissed: { en: "The ray misses {subject}: prune it.", tr: "{subject} ışının yolunda değil: buda." },
  pruneLate: {
    en: "The ray reaches {subject} at t = {t}, after the best hit at t = {best}: prune it.",
    tr: "{subject} için giriş t = {t}; en iyi isabet ise daha önce, t = {best}: buda.",
  },
  testHit: {
    en: "The ray hits object {subject} at t = {t}: the best hit so far.",
    tr: "Işın {subject} numaralı nesneye t = {t} anında çarpıyor: şimdiye dek en iyi isabet.",
  },
  testLate: {
    en: "The ray hits object {subject} at t = {t}, after the best hit at t = {best}.",
    tr: "Işın {subject} numaralı nesneye t = {t} anında çarpıyor; en iyi isabet ise daha önce, t = {best}.",
  },
  testMiss: { en: "The ray misses object {subject}.", tr: "Işın {subject} numaralı nesneyi ıskalıyor." },
  doneHit: { en: "Done: the first hit is object {name}.", tr: "Bitti: ilk isabet {name} numaralı nesne." },
  doneMiss: { en: "Done: the ray hits nothing.", tr: "Bitti: ışın hiçbir şeye çarpmıyor." },

  built: {
    en: "Sort a node’s objects along its longer side and give half to each child, until two or fewer are left.",
    tr: "Düğümün nesnelerini uzun kenarı boyunca sırala, iki çocuğa yarı yarıya dağıt; en çok iki nesne kalınca dur.",
  },
  buildPart: {
    en: "This is the tree down to depth {depth} of {deepest}.",
    tr: "Çizilen derinlik: {depth}; ağacın tamamı: {deepest}.",
  },
  buildDone: {
    en: "Done: {leaves} leaves, down to depth {deepest}.",
    tr: "Bitti: {leaves} yaprak, derinlik: {deepest}.",
  },
  buildQuestion: {
    en: "Halve {objects} objects again and again, until two or fewer are left. How deep does the tree get?",
    tr: "{objects} nesneyi, en çok iki nesne kalana dek tekrar tekrar ikiye bölün. Ağacın derinliği kaç olur?",
  },
  buildStart: {
    en: "The root is the box round all {objects} objects.",
    tr: "Kök, {objects} nesnenin hepsini saran kutudur.",
  },
  split: {
    en: "Split {subject} along {axis}, its longer side: {left} to the first child and {right} to the second.",
    tr: "{subject} uzun kenarı ({axis}) boyunca bölünür: ilk çocuğa {left}, ikinciye {right} düşer.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  entered: { label: { en: "entered", tr: "girilen" }, mark: "frame", color: "ink" },
  skipped: { label: { en: "skipped", tr: "atlanan" }, mark: "dashed", color: "grey" },
  tested: { label: { en: "tested", tr: "test edilen" }, mark: "diamond", color: "amber" },
  hit: { label: { en: "first hit", tr: "ilk isabet" }, mark: "target", color: "red" },
} satisfies Record<string, LegendEntry>;

export const depthLabel = (depth: number): Text => ({ en: `depth ${depth}`, tr: `derinlik ${depth}` });

type Cast = Record<"nodeTests" | "objectTests" | "bruteForceTests", number> & { hit: number | null };

/** What the frames show at this depth, and what the cast cost. */
export function conclusion({ say }: Stage, { hit, ...counts }: Cast, depth: number, deepest: number): string {
  const tests = counts.nodeTests + counts.objectTests;
  if (tests === 1) return say(WORDS.rootMissed, counts);
  const deep = depth > 3 && depth >= deepest ? WORDS.everyFrame : WORDS.skipping;
  const cost = tests < counts.bruteForceTests ? WORDS.saving : WORDS.noSaving;
  const facts = { ...counts, tests, deepest, outcome: hit === null ? WORDS.miss : WORDS.hit };
  return `${say(depth === 0 ? WORDS.rootOnly : deep, facts)} ${say(cost, facts)}`;
}

export type Ray = [fromX: number, fromY: number, toX: number, toY: number];

const SLAB_WORDS = {
  span: { en: "{axis}: {from} to {to}", tr: "{axis}: {from} … {to}" },
  always: { en: "{axis}: always", tr: "{axis}: hep" },
  never: { en: "{axis}: never", tr: "{axis}: hiç" },
  close: {
    en: "It is too close to judge by eye, so compare the slabs’ ranges of t ({x}; {y}).",
    tr: "Gözle ayırt edilemeyecek kadar yakın; dilimlerin t aralıklarını karşılaştırın ({x}; {y}).",
  },
} satisfies Record<string, Text>;

/** The t at which the ray enters the box, or Infinity. */
export function entryOf(ray: Ray, box: Box): number {
  const { hit, enter } = aabb.raycast(box, ...ray);
  return hit ? enter : Infinity;
}

/** The decimals that keep apart all that a verdict compares. `best` is the t of the best hit so far, or 1. */
export function digitsFor(ray: Ray, box: Box, best: number): number {
  const { slabX, slabY } = aabb.raycast(box, ...ray);
  return digitsToTellApart([0, 1, best, Math.max(slabX[0], slabY[0]), Math.min(slabX[1], slabY[1])]);
}

export function spansOf(stage: Stage, ray: Ray, box: Box, best: number): Record<"x" | "y", string> {
  const { slabX, slabY } = aabb.raycast(box, ...ray);
  const digits = digitsFor(ray, box, best);
  const span = (axis: string, [from, to]: number[]) =>
    stage.say(from > to ? SLAB_WORDS.never : from === -Infinity ? SLAB_WORDS.always : SLAB_WORDS.span, {
      axis,
      from: stage.number(from, digits),
      to: stage.number(to, digits),
    });
  return { x: span("x", slabX), y: span("y", slabY) };
}

/** Where a slightly larger or smaller box would get the other verdict, a sentence with the numbers that decide. */
export function closeCall(stage: Stage, ray: Ray, box: Box, best: number): string[] {
  const [larger, smaller] = [1, -1].map((way) => entryOf(ray, grown(box, way * TOO_CLOSE_TO_SEE)) <= best);
  return larger === smaller ? [] : [stage.say(SLAB_WORDS.close, spansOf(stage, ray, box, best))];
}

export const REFERENCE = {
  about: `Boxes, and the first of them on a ray from the shooter to the pointer. A dashed box was skipped: the ray misses it,
reaches it only behind a hit, or skipped its parent. Every outline lies just inside its true box, and a parent's is thicker than its child's,
so that shared edges stay visible. Where the ray passes too close to judge by eye, the sentence gives the slab test's numbers.`,
  attributes: {
    objects: "how many boxes `scattered` has",
    depth: "the deepest boxes shown. Steps also show the deeper ones that they reach",
    phase:
      "the steps of `query` enter, prune and test; those of `build` split, level by level or, with `code`, `table` or `practice`, depth first",
    tree: "the node diagram",
    shooter: "where the ray starts, as `x,y` on the canvas",
  },
  scenes: {
    scattered: "boxes 16 to 50 a side that do not overlap",
    "six-boxes": "the worked example, with centres at x = 1, 2, 4, 7, 8, 9",
  },
  readout: {
    "nodeTests objectTests": "nodes reached, pruned ones too, and objects tested, up to the current step; 0 in `build`",
    bruteForceTests: "objects that brute force tests",
    hit: "the id of the first object hit so far, or `null`",
  },
};
