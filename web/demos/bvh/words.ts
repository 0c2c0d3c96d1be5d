import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  nodeTests: { en: "node {|test|tests}", tr: "düğüm testi" },
  objectTests: { en: "object {|test|tests}", tr: "nesne testi" },
  objects: { en: "objects", tr: "nesne" },

  hit: {
    en: "A frame that the ray misses is skipped with all that it holds, so the first hit took {nodes|node test|node tests} and {tested|object test|object tests}. Brute force tests all {objects} objects.",
    tr: "Işının ıskaladığı çerçeve içindekilerle birlikte atlanır; böylece ilk isabet {nodes} düğüm testi ve {tested} nesne testiyle bulundu. Kaba kuvvet {objects} nesnenin hepsini test eder.",
  },
  miss: {
    en: "The ray hits nothing, which took {nodes|node test|node tests} and {tested|object test|object tests} to learn. Brute force tests all {objects} objects.",
    tr: "Işın hiçbir şeye çarpmıyor; bunu anlamak için {nodes} düğüm testi ve {tested} nesne testi gerekti. Kaba kuvvet {objects} nesnenin hepsini test eder.",
  },
  question: {
    en: "There are {objects} objects. How many tests does it take to find the first one on the ray?",
    tr: "{objects} nesne var. Işının ilk çarptığını bulmak için kaç test gerekir?",
  },

  group: {
    en: "a node with {count|object|objects} at depth {depth}",
    tr: "{depth}. derinlikteki {count} nesnelik düğüm",
  },
  namedGroup: { en: "the node {names}", tr: "{names} düğümü" },
  stepStart: {
    en: "Which of the {objects} objects does the ray hit first? The search starts at the root.",
    tr: "Işın {objects} nesneden önce hangisine çarpar? Arama kökten başlar.",
  },
  enterBranch: {
    en: "The ray meets {node}: try its two children, the nearer one first.",
    tr: "Işının yolunda {node} var: iki çocuğuna bak, önce yakın olana.",
  },
  enterLeaf: {
    en: "The ray meets {node}. It is a leaf: test what it holds.",
    tr: "Işının yolunda {node} var. Bu bir yaprak: içindekileri test et.",
  },
  pruneMissed: { en: "The ray misses {node}: prune it.", tr: "{node} ışının yolunda değil: buda." },
  pruneLate: {
    en: "The ray reaches {node} at t = {t}, after the best hit at t = {best}: prune it.",
    tr: "{node} için giriş t = {t}; en iyi isabet ise daha önce, t = {best}: buda.",
  },
  testHit: {
    en: "The ray hits object {name} at t = {t}. The best hit so far is at t = {best}.",
    tr: "Işın {name} nesnesine t = {t} anında çarpıyor. Şimdiye dek en iyi isabet: t = {best}.",
  },
  testMiss: { en: "The ray misses object {name}.", tr: "Işın {name} nesnesini ıskalıyor." },

  built: {
    en: "Sort a node’s objects along its longer side and give half to each child, until two or fewer are left. Step through to watch each split.",
    tr: "Düğümün nesnelerini uzun kenarı boyunca sırala ve iki çocuğa yarı yarıya dağıt; en çok iki nesne kalınca dur. Bölmeleri adım adım izleyin.",
  },
  buildStart: {
    en: "The root is the box round all {objects} objects.",
    tr: "Kök, {objects} nesnenin hepsini saran kutudur.",
  },
  split: {
    en: "Split {node} along {axis}, its longer side: {left} to the first child and {right} to the second.",
    tr: "{node} uzun kenarı ({axis}) boyunca bölünür: ilk çocuğa {left}, ikinciye {right} düşer.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  entered: { label: { en: "entered", tr: "girilen" }, mark: "frame", color: "ink" },
  missed: { label: { en: "missed", tr: "ıskalanan" }, mark: "dashed", color: "grey" },
  tested: { label: { en: "tested", tr: "test edilen" }, mark: "diamond", color: "amber" },
  hit: { label: { en: "first hit", tr: "ilk isabet" }, mark: "target", color: "red" },
} satisfies Record<string, LegendEntry>;

export const depthLabel = (depth: number): Text => ({ en: `depth ${depth}`, tr: `derinlik ${depth}` });
