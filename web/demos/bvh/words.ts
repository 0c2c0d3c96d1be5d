import { OWN_REFERENCE } from "../../kit/example/words.ts";
import type { LegendEntry, Stage, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Bounding volume hierarchy", tr: "Sınırlayıcı hacim hiyerarşisi (BVH)" },
  summary: {
    en: "What does the ray hit first? A BVH puts a box around each group of objects, and larger boxes around those. A ray that misses a box misses everything in it.",
    tr: "Işın önce neye çarpar? BVH nesne gruplarını kutulara, o kutuları da daha büyük kutulara koyar. Bir kutuyu ıskalayan ışın, içindeki her şeyi de ıskalar.",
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
    en: "A subtree is pruned if the ray misses its box, or hits an object before reaching it.",
    tr: "Işının ıskaladığı ya da bir isabetin arkasında kalan kutular budanır.",
  },
  rootOnly: {
    en: "Only the root is drawn, but the search uses the {deepest|level|levels} below it too.",
    tr: "Yalnızca kök çiziliyor, ama arama, kökün altındaki {deepest} düzeyi de kullanır.",
  },
  everyFrame: {
    en: "Every box is drawn, down to leaves of one or two objects.",
    tr: "Bir iki nesnelik yapraklara kadar bütün kutular çiziliyor.",
  },
  hit: { en: "Finding the first hit", tr: "İlk isabeti bulmak için" },
  miss: { en: "Ruling out a hit", tr: "İsabet olmadığını anlamak için" },
  saving: {
    en: "{outcome} takes {nodeTests} + {objectTests} = {tests} tests. Brute force takes {bruteForceTests}.",
    tr: "{outcome} {nodeTests} + {objectTests} = {tests} test yapılır. Kaba kuvvet {bruteForceTests} test yapar.",
  },
  noSaving: {
    en: "{outcome} takes {nodeTests} + {objectTests} = {tests} tests, no fewer than brute force’s {bruteForceTests}.",
    tr: "{outcome} {nodeTests} + {objectTests} = {tests} test yapılır. Oysa kaba kuvvete {bruteForceTests} test yeter.",
  },
  rootMissed: {
    en: "The ray misses the root’s box, so one node test rules out every object. Brute force takes {bruteForceTests|test|tests}.",
    tr: "Işın kökün kutusunu ıskaladığı için tek bir test bütün nesneleri eler. Kaba kuvvet {bruteForceTests} test yapar.",
  },
  question: {
    en: "The tree holds {objects|object|objects}. How many tests does it take to find what the ray hits first?",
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
    en: "The ray enters {subject}. Test its two children, the nearer one first.",
    tr: "Işının yolunda {subject} var. Yakın olandan başlayarak iki çocuğuna bakılır.",
  },
  enterLeaf: {
    en: "The ray enters {subject}. It is a leaf, so test each object in it.",
    tr: "Işının yolunda {subject} var. Bu bir yaprak olduğu için içindeki nesneler test edilir.",
  },
  pruneMissed: { en: "The ray misses {subject}, so prune it.", tr: "{subject} ışının yolunda olmadığı için budanır." },
  pruneLate: {
    en: "The ray reaches {subject} at t = {t}, after the nearest hit at t = {best}, so prune it.",
    tr: "{subject} budanır: ışın oraya t = {t} anında ulaşır, oysa t = {best} anında bir isabet var.",
  },
  testHit: {
    en: "The ray hits object {subject} at t = {t}. This is the nearest hit so far.",
    tr: "Işın {subject} nesneye t = {t} anında çarpıyor. Şimdiye kadarki en yakın isabet bu.",
  },
  testLate: {
    en: "The ray hits object {subject} at t = {t}, after the nearest hit at t = {best}.",
    tr: "Işın {subject} nesneye t = {t} anında çarpıyor, ama t = {best} anında daha yakın bir isabet var.",
  },
  testMiss: { en: "The ray misses object {subject}.", tr: "Işın {subject} nesneyi ıskalıyor." },
  doneHit: {
    en: "The search ends, and the first hit is object {name}.",
    tr: "Arama bitti. Işın önce {name} nesneye çarpıyor.",
  },
  doneMiss: { en: "The search ends with no hit.", tr: "Arama bitti. Işın hiçbir şeye çarpmıyor." },

  currentBox: { en: "box", tr: "kutu" },
  buildTask: {
    en: "Build the BVH. Sort each node’s objects by their centres along the node’s longer side, or along x if the sides are equal. Give the first half, rounded down, to the first child. A node with one or two objects is a leaf. Draw each node’s bounding box.",
    tr: "BVH’yi kurun. Her düğümdeki nesneleri, uzun kenar boyunca (kenarlar eşitse x boyunca) merkezlerine göre sıralayın. İlk yarıyı ilk çocuğa verin. Nesne sayısı tekse fazlası ikinci çocuğa gider. En çok iki nesneli düğüm yapraktır. Her düğümün sınırlayıcı kutusunu çizin.",
  },
  givenNode: { en: "node {contents} {from}–{to}", tr: "düğüm {contents} {from}–{to}" },
  givenLeaf: { en: "leaf {contents} {from}–{to}", tr: "yaprak {contents} {from}–{to}" },
  castTask: {
    en: "Find the ray’s first hit. The ray starts at t = 0 and ends at t = 1. Begin at the root, and visit the nearer child first. For each node and object that you reach, work out the range of t in each slab. Prune a node if the ray misses it, or enters it only after the nearest hit so far.",
    tr: "Işının ilk isabetini bulun. Işın t = 0’da başlar, t = 1’de biter. Kökten başlayın ve önce yakın çocuğa gidin. Ulaştığınız her düğüm ve nesne için iki dilimin t aralığını hesaplayın. Işının ıskaladığı ya da en yakın isabetten sonra girdiği düğümü budayın.",
  },
  built: {
    en: "Sort a node’s objects along its longer side and give half to each child, until two or fewer are left.",
    tr: "Nesneler düğümün uzun kenarı boyunca sıralanıp iki çocuğa paylaştırılır. En çok iki nesne kalınca bölme durur.",
  },
  buildPart: {
    en: "This is the tree down to depth {depth} of {deepest}.",
    tr: "Ağacın derinliği {deepest}, çizilen derinlik {depth}.",
  },
  buildDone: {
    en: "The finished tree has {leaves|leaf|leaves} and depth {deepest}.",
    tr: "Ağaç {leaves} yaprakla tamamlandı. Derinliği {deepest}.",
  },
  buildQuestion: {
    en: "Split {objects|object|objects} in half again and again, until each group has at most two. How deep is the tree?",
    tr: "{objects} nesneyi, en çok iki nesne kalana dek tekrar tekrar ikiye bölün. Ağacın derinliği kaç olur?",
  },
  buildStart: {
    en: "The root is the bounding box of the whole scene, which has {objects|object|objects}.",
    tr: "Kök, {objects} nesnenin hepsini saran kutudur.",
  },
  split: {
    en: "Split {subject} along {axis}, its longer side. The first child gets {left}, and the second gets {right}.",
    tr: "{subject} uzun kenarı ({axis}) boyunca bölünür. İlk çocuğa {left}, ikinciye {right} düşer.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  entered: { label: { en: "entered", tr: "girilen" }, mark: "frame", color: "ink" },
  skipped: { label: { en: "pruned", tr: "budanan" }, mark: "dashed", color: "grey" },
  tested: { label: { en: "tested", tr: "test edilen" }, mark: "diamond", color: "amber" },
  hit: { label: { en: "first hit", tr: "ilk isabet" }, mark: "target", color: "red" },
} satisfies Record<string, LegendEntry>;

export const depthLabel = (depth: number): Text => ({ en: `depth ${depth}`, tr: `derinlik ${depth}` });

type Cast = Record<"nodeTests" | "objectTests" | "bruteForceTests", number> & { hit: number | null };

/** What the boxes show at this depth, and what the cast cost. */
export function conclusion({ say }: Stage, { hit, ...counts }: Cast, depth: number, deepest: number): string {
  const tests = counts.nodeTests + counts.objectTests;
  if (tests === 1) return say(WORDS.rootMissed, counts);
  const deep = depth > 3 && depth >= deepest ? WORDS.everyFrame : WORDS.skipping;
  const cost = tests < counts.bruteForceTests ? WORDS.saving : WORDS.noSaving;
  const facts = { ...counts, tests, deepest, outcome: hit === null ? WORDS.miss : WORDS.hit };
  return `${say(depth === 0 ? WORDS.rootOnly : deep, facts)} ${say(cost, facts)}`;
}

export const REFERENCE = {
  about: `Finds the first box that a ray from the shooter to the pointer hits. Skipped boxes are dashed. Each outline is drawn just
inside its true box, and a parent's is thicker, so that shared edges stay visible. If a near miss is too close to see, the caption gives the slab test's numbers.`,
  attributes: {
    objects: "how many boxes `scattered` has",
    depth: "the deepest level that is drawn. A step also shows any deeper box that it reaches",
    phase:
      "whether to step through the search or the splits. Splits go level by level, or depth first with `code`, `table` or `practice`",
    tree: "shows the tree diagram",
    shooter: "where the ray starts, as `x,y` on the canvas",
  },
  scenes: {
    scattered: "boxes with sides of 16 to 50, which do not overlap",
    "six-boxes": "the worked example, with centres at x = 1, 2, 4, 7, 8, 9, in canvas units",
    own: OWN_REFERENCE,
  },
  readout: {
    "nodeTests objectTests":
      "the nodes and objects tested, including pruned nodes, up to the current step; 0 in `build`",
    bruteForceTests: "objects that brute force tests",
    hit: "the id of the first object hit so far, or `null`",
  },
};
