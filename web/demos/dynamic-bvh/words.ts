import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  reinsertions: { en: "{|reinsertion|reinsertions} a frame", tr: "yeniden ekleme / kare" },
  plotOfReinsertions: { en: "mean reinsertions a frame", tr: "ortalama yeniden ekleme" },
  reinsertedNow: { en: "reinserted in this frame", tr: "yeniden ekleme (bu kare)" },
  plotOfTests: { en: "mean pair tests a frame", tr: "ortalama çift testi" },
  margin: { en: "margin", tr: "pay" },
  nodeTests: { en: "node {|test|tests}", tr: "düğüm testi" },
  pairs: { en: "touching {|pair|pairs}", tr: "çakışan çift" },

  marginAndAhead: {
    en: "A fat box has a margin of {margin}, and reaches {prediction|step|steps} ahead, over its mover’s next {prediction|move|moves}.",
    tr: "Şişman kutunun payı {margin}. Kutu, {prediction} adım öngörüyle nesnenin sonraki {prediction} hareketini de kapsar.",
  },
  marginOnly: {
    en: "A fat box has a margin of {margin} all round. With no steps ahead, it ignores its mover’s direction.",
    tr: "Şişman kutunun payı her yönde {margin}. Öngörü yokken nesnenin yönü hesaba katılmaz.",
  },
  aheadOnly: {
    en: "A fat box has no margin, but reaches {prediction|step|steps} ahead, over its mover’s next {prediction|move|moves}.",
    tr: "Şişman kutunun payı yok, ama {prediction} adım öngörüyle nesnenin sonraki {prediction} hareketini kapsar.",
  },
  cost: {
    en: "About {share}% of moves need a new one, at the price of {tests|test|tests} for each touching pair.",
    tr: "Hareketlerin yaklaşık %{share} kadarı yeni kutu ister; bedeli, çakışan çift başına {tests} test.",
  },
  share: {
    en: "About {share}% of moves need a new one.",
    tr: "Hareketlerin yaklaşık %{share} kadarı yeni kutu ister.",
  },
  untested: {
    en: "Two fat boxes overlap untested here: only one of their movers searches, with its own small box.",
    tr: "Burada çakışan iki şişman kutu test edilmiyor: nesnelerden yalnızca biri, kendi küçük kutusuyla arama yapar.",
  },
  notFat: {
    en: "With no margin and no steps ahead, a fat box is just its mover’s box. Only touching pairs are tested, but every move is a reinsertion.",
    tr: "Pay ve öngörü yokken şişman kutu, nesnenin kendi kutusudur. Yalnızca çakışan çiftler test edilir, ama her hareket bir yeniden eklemedir.",
  },
  question: {
    en: "{count} movers drift in fat boxes with a margin of {margin}. How many must be reinserted in a frame, on average?",
    tr: "{count} nesne, payı {margin} olan şişman kutularda süzülüyor. Her oyun karesinde ortalama kaç tanesi yeniden eklenir?",
  },
  stepQuiet: {
    en: "Frame {frame}: every mover is still inside its fat box, so the tree is not touched.",
    tr: "{frame}. oyun karesi: her nesne hâlâ şişman kutusunda; ağaca dokunulmaz.",
  },
  stepReinsert: {
    en: "Frame {frame}: {count|mover gets|movers get} a new fat box, and a new place in the tree.",
    tr: "{frame}. oyun karesi: {count} nesne yeni bir şişman kutuyla ağaca yeniden eklenir.",
  },
  stepStretch: {
    en: "Frame {frame}: {count|mover gets|movers get} a new fat box, stretched forwards, and a new place in the tree.",
    tr: "{frame}. oyun karesi: {count} nesne, gittiği yöne uzatılmış yeni bir şişman kutuyla ağaca yeniden eklenir.",
  },
  total: {
    en: "In these {frames} frames, {total} of {moves} moves changed the tree.",
    tr: "Bu {frames} oyun karesinde {moves} hareketten {total} tanesi ağacı değiştirdi.",
  },

  refitTitle: { en: "Refit: same tree, new boxes", tr: "Aynı ağacı yeniden sığdırma" },
  rebuildTitle: { en: "Rebuilt for every frame", tr: "Her oyun karesinde yeniden kurma" },
  refitTests: { en: "tests, refitted", tr: "test, yeniden sığdırma" },
  rebuildTests: { en: "tests, rebuilt", tr: "test, yeniden kurma" },
  rebuildNow: { en: "Rebuild the left tree", tr: "Solu yeniden kur" },
  refitting: {
    en: "Refitting keeps the tree and only resizes its boxes. That is cheap, but as neighbours drift apart the boxes swell, and the same pairs take more tests.",
    tr: "Yeniden sığdırma (refit) ağacı korur, yalnızca kutularını günceller. Ucuzdur, ama komşular uzaklaştıkça kutular şişer ve aynı çiftler daha çok test ister.",
  },
  stillTight: {
    en: "{age} s after its build, the refitted tree needs about as many tests as a fresh one. Play on, and watch its boxes swell as neighbours drift apart.",
    tr: "Kurulduktan {age} sn sonra, yeniden sığdırılan ağaç yeni bir ağaçla hemen hemen aynı sayıda test yapıyor. Oynatın ve komşular uzaklaştıkça kutuların şişmesini izleyin.",
  },
  swollen: {
    en: "Refitting is cheap, but as neighbours drift apart the boxes swell. {age} s after its build, the refitted tree needs {ratio}× the tests of a fresh one to find the same pairs.",
    tr: "Yeniden sığdırma (refit) ucuzdur, ama komşular uzaklaştıkça kutular şişer. Kurulduktan {age} sn sonra bu ağaç, aynı çiftleri yeni bir ağacın {ratio} katı testle buluyor.",
  },
  refitQuestion: {
    en: "The left tree only resizes its boxes; the right one is rebuilt for every frame. How many tests does each need to find the touching pairs?",
    tr: "Soldaki ağaç yalnızca kutularını günceller; sağdaki her oyun karesinde yeniden kurulur. Çakışan çiftleri bulmak için her biri kaç test yapar?",
  },

  topTests: { en: "{|test|tests} in the top tree", tr: "üst ağaç testi" },
  modelTests: { en: "in ships’ trees", tr: "gemi ağacı testi" },
  topTree: { en: "the top tree", tr: "Üst ağacın" },
  shipTree: { en: "this ship’s own tree", tr: "Geminin kendi ağacının" },
  twoLevels: {
    en: "The top tree holds {ships} moving ships. A ship’s own tree is built once, and never moves: the circle is moved into the ship’s coordinates instead.",
    tr: "Üst ağaç {ships} hareketli gemiyi tutar. Geminin kendi ağacı bir kez kurulur ve hiç taşınmaz: onun yerine daire geminin koordinatlarına çevrilir.",
  },
  partsFound: {
    en: "Done: {found|part|parts} found in {tests|test|tests}, where brute force needs {bruteForceTests}.",
    tr: "Bitti: {tests} testle {found} parça bulundu; kaba kuvvet {bruteForceTests} test yapar.",
  },
  partsQuestion: {
    en: "{ships} ships have {bruteForceTests} parts in all. How many tests find those that the circle touches?",
    tr: "{ships} geminin toplam {bruteForceTests} parçası var. Dairenin değdiklerini bulmak kaç test ister?",
  },
  topStart: {
    en: "Which parts does the circle touch? Start in the top tree, which knows only the {ships} ships.",
    tr: "Daire hangi parçalara değiyor? Yalnızca {ships} gemiyi bilen üst ağaçtan başla.",
  },
  enter: { en: "Enter a node of {tree}, at depth {depth}.", tr: "{tree} {depth}. derinlikteki düğümüne gir." },
  prune: {
    en: "Prune a node of {tree}, at depth {depth}: the circle misses it.",
    tr: "{tree} {depth}. derinlikteki düğümünü buda: daire ona değmiyor.",
  },
  shipNear: {
    en: "The circle meets this ship’s bounding circle. Move the circle into the ship’s coordinates, and go on in its own tree.",
    tr: "Daire bu geminin sınırlayıcı dairesine değiyor. Daireyi geminin koordinatlarına çevir ve geminin kendi ağacında sürdür.",
  },
  shipFar: {
    en: "The circle meets this ship’s fat box, but not its bounding circle, so it cannot reach the ship.",
    tr: "Daire bu geminin şişman kutusuna değiyor, ama sınırlayıcı dairesine değmiyor; gemiye ulaşamaz.",
  },
  partHit: { en: "Test this part: the circle touches it.", tr: "Bu parçayı test et: daire ona değiyor." },
  partMiss: { en: "Test this part: the circle misses it.", tr: "Bu parçayı test et: daire ona değmiyor." },
} satisfies Record<string, Text>;

export const LEGEND = {
  mover: { label: { en: "mover", tr: "nesne" }, mark: "square", color: "muted" },
  fatBox: { label: { en: "fat box", tr: "şişman kutu" }, mark: "frame", color: "blue" },
  reinserted: { label: { en: "reinserted", tr: "yeniden eklenen" }, mark: "tint", color: "red" },
  recent: { label: { en: "recently reinserted", tr: "az önce yeniden eklenen" }, mark: "tint", color: "red" },
  oldBox: { label: { en: "old box", tr: "eski kutu" }, mark: "dashed", color: "grey" },
  tested: { label: { en: "tested pair", tr: "test edilen çift" }, mark: "line", color: "amber" },
  node: { label: { en: "node of 10 movers", tr: "10 nesnelik düğüm" }, mark: "frame", color: "blue" },
  shipBox: { label: { en: "fat box", tr: "şişman kutu" }, mark: "dashed", color: "grey" },
  topNode: { label: { en: "top node", tr: "üst düğüm" }, mark: "frame", color: "blue" },
  shipNode: { label: { en: "ship’s node", tr: "gemi düğümü" }, mark: "frame", color: "purple" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: `Three ways to keep a BVH for things that move.

With fat boxes, a reinserted box flashes. A step is one frame, and 60 of them go on from the paused picture. Frame 0 comes
after 90 unseen frames, since every fat box starts out fresh. The first count, the plots and the sentence give the same averages,
measured from frame 0 on, over one second (five in \`close-up\`). Of each pair, only the mover that comes first in the tree searches,
with its own box. So two fat boxes can overlap, and the later mover can even reach the other's fat box, with no pair test.

In \`two-levels\`, the steps enter, prune and test, in the top tree and in each ship that the circle may touch.`,
  attributes: {
    margin: "how far a fat box reaches beyond its mover on every side",
    prediction: "a new fat box is stretched by this many times its mover's last move",
    drift: "the seconds between the build and the first frame",
    radius: "of the circle at the pointer",
  },
  scenes: {
    "fat-boxes": "500 movers in a `DynamicBvh`, beside plots of reinsertions and pair tests against the margin",
    "close-up": "the same with 8 movers, magnified. A line joins each tested pair",
    refit: "160 movers in a refitted `Bvh` and in a rebuilt one. A button rebuilds the first",
    "two-levels": "a top tree of turning ships, each with its own tree, and a circle at the pointer",
  },
  readout: {
    "reinsertions meanReinsertions": "with fat boxes: in this frame, and the mean of the last 60",
    averageReinsertions: "with fat boxes: the average for these settings, which the plot marks",
    "tests nodeTests": "with fat boxes: the pairs and the nodes tested in this frame",
    "refitTests rebuildTests": "in `refit`: each tree's node and pair tests together",
    pairs: "the touching pairs, except in `two-levels`",
    "topTests modelTests": "in `two-levels`: node and item tests in the top tree, and in the ships' trees",
    "modelsOpened found": "in `two-levels`: the ships whose trees are searched, and the parts that the circle touches",
    bruteForceTests: "what brute force tests for the same answer",
  },
};
