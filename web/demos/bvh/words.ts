import { OWN_REFERENCE } from "../../kit/example/words.ts";
import type { LegendEntry, Stage, Text } from "../../player/index.ts";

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
  objects: { en: "{|object|objects}", tr: "nesne" },

  skipping: {
    en: "A subtree is skipped if the ray misses its box, or reaches it only after a hit.",
    tr: "Kutusu ıskalanan ya da isabetin gerisinde kalan alt ağaç atlanır.",
  },
  rootOnly: {
    en: "Only the root is drawn, but the search uses the {deepest|level|levels} below it too.",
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
    en: "The ray misses the root’s box, so one node test rules out every object. Brute force takes {bruteForceTests|test|tests}.",
    tr: "Işın kökün kutusunu ıskalıyor; tek bir düğüm testi bütün nesneleri eler. Kaba kuvvet {bruteForceTests} test yapar.",
  },
  question: {
    en: "The tree holds {objects|object|objects}. How many tests does it take to learn what the ray hits first?",
    tr: "{objects} nesne var. Işının önce neye çarptığını anlamak için kaç test gerekir?",
  },

  node: {
    en: "a node with {contents|object|objects} at depth {depth}",
    tr: "{depth}. derinlikteki {contents} nesnelik düğüm",
  },
  namedNode: { en: "the node {contents}", tr: "{contents} düğümü" },
  stepStart: {
    en: "The tree holds {objects|object|objects}. Which does the ray hit first? The search starts at the root.",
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
    tr: "Işın {subject} nesneye t = {t} anında çarpıyor: şimdiye dek en iyi isabet.",
  },
  testLate: {
    en: "The ray hits object {subject} at t = {t}, after the best hit at t = {best}.",
    tr: "Işın {subject} nesneye t = {t} anında çarpıyor; en iyi isabet ise daha önce, t = {best}.",
  },
  testMiss: { en: "The ray misses object {subject}.", tr: "Işın {subject} nesneyi ıskalıyor." },
  doneHit: { en: "Done: the first hit is object {name}.", tr: "Bitti: ilk isabet {name} nesne." },
  doneMiss: { en: "Done: the ray hits nothing.", tr: "Bitti: ışın hiçbir şeye çarpmıyor." },

  currentBox: { en: "box", tr: "kutu" },
  buildTask: {
    en: "Build the BVH. Sort a node’s boxes by their centres along its longer side (x on a tie), and give the first half, rounded down, to its first child. Two boxes or fewer make a leaf. Draw each node’s bounding box.",
    tr: "BVH’yi kurun. Düğümün kutularını uzun kenarı boyunca (eşitlikte x) merkezlerine göre sıralayın ve ilk yarısını, aşağı yuvarlayarak, ilk çocuğa verin. En çok iki kutu bir yaprak olur. Her düğümün sınırlayıcı kutusunu çizin.",
  },
  givenNode: { en: "node {contents} {from}–{to}", tr: "düğüm {contents} {from}–{to}" },
  givenLeaf: { en: "leaf {contents} {from}–{to}", tr: "yaprak {contents} {from}–{to}" },
  castTask: {
    en: "Find the ray’s first hit, with t running from 0 at its start to 1 at its end. Start at the root, and take the nearer child first. For each node and object that you reach, work out both slabs’ ranges of t. Prune a node that the ray misses, or enters only after the best hit.",
    tr: "Işının ilk isabetini bulun; t, başlangıçta 0 ve sonda 1’dir. Kökten başlayın ve önce yakın çocuğa gidin. Ulaştığınız her düğüm ve nesne için iki dilimin t aralığını hesaplayın. Işının ıskaladığı ya da en iyi isabetten sonra girdiği düğümü budayın.",
  },
  built: {
    en: "Sort a node’s objects along its longer side and give half to each child, until two or fewer are left.",
    tr: "Düğümün nesnelerini uzun kenarı boyunca sırala, iki çocuğa yarı yarıya dağıt; en çok iki nesne kalınca dur.",
  },
  buildPart: {
    en: "This is the tree down to depth {depth} of {deepest}.",
    tr: "Çizilen derinlik: {depth}; ağacın tamamı: {deepest}.",
  },
  buildDone: {
    en: "Done: {leaves|leaf|leaves}, down to depth {deepest}.",
    tr: "Bitti: {leaves} yaprak, derinlik: {deepest}.",
  },
  buildQuestion: {
    en: "Halve {objects|object|objects} again and again, until two or fewer are left. How deep does the tree get?",
    tr: "{objects} nesneyi, en çok iki nesne kalana dek tekrar tekrar ikiye bölün. Ağacın derinliği kaç olur?",
  },
  buildStart: {
    en: "The root is the bounding box of everything: {objects|object|objects}.",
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
    "six-boxes": "the worked example, with centres at x = 1, 2, 4, 7, 8, 9, in canvas units",
    own: OWN_REFERENCE,
  },
  readout: {
    "nodeTests objectTests": "nodes reached, pruned ones too, and objects tested, up to the current step; 0 in `build`",
    bruteForceTests: "objects that brute force tests",
    hit: "the id of the first object hit so far, or `null`",
  },
};
