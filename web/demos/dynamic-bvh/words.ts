import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  reinsertions: { en: "reinsertions a frame", tr: "yeniden ekleme / kare" },
  reinsertedNow: { en: "reinserted in this frame", tr: "yeniden ekleme bu karede" },
  pairTests: { en: "pair tests", tr: "çift testi" },
  margin: { en: "margin", tr: "pay" },
  nodeTests: { en: "node tests on the way", tr: "düğüm testi" },
  pairs: { en: "touching {|pair|pairs}", tr: "değen çift" },
  fatBoxes: {
    en: "The tree changes only when a mover outgrows its fat box: with a margin of {margin}, that is {mean} of the {count} in a frame. A wider margin means fewer reinsertions, but more pairs to test.",
    tr: "Ağaç yalnızca bir nesne şişman kutusundan çıkınca değişir: pay {margin} iken bu, karede {count} nesneden {mean} tanesidir. Pay büyüdükçe yeniden ekleme azalır, ama test edilecek çift artar.",
  },
  question: {
    en: "All {count} movers move in every frame, in fat boxes with a margin of {margin}. How many must be reinserted?",
    tr: "{count} nesnenin hepsi her karede hareket ediyor; şişman kutuların payı {margin}. Kaç tanesi yeniden eklenir?",
  },
  stepQuiet: {
    en: "Frame {frame}: all {rest} movers are still inside their fat boxes, so the tree is not touched.",
    tr: "{frame}. kare: {rest} nesnenin hepsi hâlâ şişman kutusunda; ağaca dokunulmaz.",
  },
  stepReinsert: {
    en: "Frame {frame}: {count|mover needs|movers need} a new fat box, stretched the way it is going, and a new place in the tree. The other {rest} cost nothing.",
    tr: "{frame}. kare: {count} nesne, gittiği yöne uzatılmış yeni bir şişman kutuyla ağaca yeniden eklenir. Kalan {rest} nesne için ağaç değişmez.",
  },

  refitTitle: { en: "Refit: same tree, new boxes", tr: "Uydurma: aynı ağaç, yeni kutular" },
  rebuildTitle: { en: "Rebuilt for every frame", tr: "Her karede yeniden kurma" },
  refitTests: { en: "tests, refitted", tr: "test, uydurma" },
  rebuildTests: { en: "tests, rebuilt", tr: "test, yeniden kurma" },
  rebuildNow: { en: "Rebuild the left tree", tr: "Soldaki ağacı yeniden kur" },
  refit: {
    en: "Refitting is cheap, but as neighbours drift apart the boxes swell and overlap. {age} s after its build, the refitted tree needs {ratio}× the box tests of a fresh one to find the same pairs.",
    tr: "Kutuları uydurmak (refit) ucuzdur, ama komşular uzaklaştıkça kutular şişer ve üst üste biner. Kurulduktan {age} sn sonra bu ağaç, aynı çiftleri yeni bir ağacın {ratio} katı kutu testiyle buluyor.",
  },

  topTests: { en: "tests in the top tree", tr: "test üst ağaçta" },
  modelTests: { en: "in ships’ trees", tr: "test gemi ağaçlarında" },
  topTree: { en: "the top tree", tr: "Üst ağacın" },
  shipTree: { en: "this ship’s own tree", tr: "Geminin kendi ağacının" },
  twoLevels: {
    en: "The top tree holds {ships} moving ships, and the circle opens {modelsOpened} of them. A ship’s own tree is built once: the query is moved into the ship’s coordinates instead.",
    tr: "Üst ağaç {ships} hareketli gemiyi tutar; çember bunlardan {modelsOpened} tanesini açıyor. Geminin kendi ağacı bir kez kurulur: ağacı taşımak yerine sorgu geminin koordinatlarına çevrilir.",
  },
  topStart: {
    en: "Which parts does the circle touch? Start in the top tree, which knows only the {ships} ships.",
    tr: "Çember hangi parçalara değiyor? Yalnızca {ships} gemiyi bilen üst ağaçtan başla.",
  },
  enter: { en: "Enter a node of {tree}, at depth {depth}.", tr: "{tree} {depth}. derinlikteki düğümüne gir." },
  prune: {
    en: "Prune a node of {tree}, at depth {depth}: the circle misses it.",
    tr: "{tree} {depth}. derinlikteki düğümünü buda: çember ona değmiyor.",
  },
  shipNear: {
    en: "The circle may touch this ship. Move the circle into the ship’s coordinates, and go on in its own tree.",
    tr: "Çember bu gemiye değebilir. Çemberi geminin koordinatlarına çevir ve geminin kendi ağacında sürdür.",
  },
  shipFar: {
    en: "The circle meets this ship’s fat box, but cannot reach the ship.",
    tr: "Çember bu geminin şişman kutusuna değiyor, ama gemiye ulaşamıyor.",
  },
  partHit: { en: "Test this part: the circle touches it.", tr: "Bu parçayı test et: çember ona değiyor." },
  partMiss: { en: "Test this part: the circle misses it.", tr: "Bu parçayı test et: çember ona değmiyor." },
} satisfies Record<string, Text>;

export const LEGEND = {
  mover: { label: { en: "mover", tr: "nesne" }, mark: "square", color: "muted" },
  fatBox: { label: { en: "fat box", tr: "şişman kutu" }, mark: "frame", color: "blue" },
  reinserted: { label: { en: "reinserted", tr: "yeniden eklenen" }, mark: "tint", color: "red" },
  oldBox: { label: { en: "old box", tr: "eski kutu" }, mark: "dashed", color: "grey" },
  node: { label: { en: "node of 10 movers", tr: "10 nesnelik düğüm" }, mark: "frame", color: "blue" },
  shipBox: { label: { en: "ship’s fat box", tr: "geminin şişman kutusu" }, mark: "dashed", color: "grey" },
  entered: { label: { en: "entered node", tr: "girilen düğüm" }, mark: "frame", color: "blue" },
} satisfies Record<string, LegendEntry>;
