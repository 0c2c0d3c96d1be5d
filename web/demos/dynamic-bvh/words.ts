import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  reinsertions: { en: "{|reinsertion|reinsertions} per frame", tr: "yeniden ekleme / kare" },
  plotOfReinsertions: { en: "mean reinsertions per frame", tr: "ortalama yeniden ekleme" },
  reinsertedNow: { en: "reinserted in this frame", tr: "yeniden ekleme (bu kare)" },
  plotOfTests: { en: "mean pair tests per frame", tr: "ortalama çift testi" },
  margin: { en: "margin", tr: "pay" },
  nodeTests: { en: "node {|test|tests}", tr: "düğüm testi" },
  pairs: { en: "touching {|pair|pairs}", tr: "çakışan çift" },

  marginAndAhead: {
    en: "Each fat box has a margin of {margin}, and covers its object’s next {prediction|move|moves}.",
    tr: "Şişman kutunun payı {margin} birimdir. Kutu, nesnenin sonraki {prediction} adımını da kapsar.",
  },
  marginOnly: {
    en: "Each fat box has a margin of {margin} on every side, whichever way its object moves.",
    tr: "Nesne hangi yöne giderse gitsin, şişman kutunun payı her yanda {margin} birimdir.",
  },
  aheadOnly: {
    en: "Each fat box has no margin, but covers its object’s next {prediction|move|moves}.",
    tr: "Şişman kutunun payı yoktur, ama kutu nesnenin sonraki {prediction} adımını kapsar.",
  },
  cost: {
    en: "About {share}% of moves need a new box, and it takes {tests|test|tests} to find each touching pair.",
    tr: "Hareketlerin yaklaşık %{share} kadarında kutu yenilenir. Çakışan çift başına {tests} test yapılır.",
  },
  share: {
    en: "About {share}% of moves need a new box.",
    tr: "Hareketlerin yaklaşık %{share} kadarında kutu yenilenir.",
  },
  untested: {
    en: "Two fat boxes overlap here, but the pair is not tested, because queries use an object’s real box.",
    tr: "Burada iki şişman kutu çakışsa da test yapılmaz, çünkü sorguda nesnenin asıl kutusu kullanılır.",
  },
  notFat: {
    en: "With no margin and no prediction, a fat box is just the object’s own box. Only touching pairs are tested, but every move needs a reinsertion.",
    tr: "Pay ve öngörü yokken şişman kutu, nesnenin kendi kutusudur. Yalnızca çakışan çiftler test edilir, ama nesne her hareketinde ağaca yeniden eklenir.",
  },
  question: {
    en: "{count} objects move inside fat boxes with a margin of {margin}. How many must be reinserted per frame, on average?",
    tr: "{count} nesne, payı {margin} birim olan şişman kutularda hareket ediyor. Her oyun karesinde ortalama kaçı ağaca yeniden eklenir?",
  },
  stepQuiet: {
    en: "Frame {frame}: every object is still inside its fat box, so the tree does not change.",
    tr: "{frame}. oyun karesi: bütün nesneler hâlâ şişman kutusunda olduğu için ağaç değişmez.",
  },
  stepReinsert: {
    en: "Frame {frame}: {count|object is|objects are} reinserted with a new fat box.",
    tr: "{frame}. oyun karesi: {count} nesne yeni bir şişman kutuyla ağaca yeniden eklenir.",
  },
  stepStretch: {
    en: "Frame {frame}: {count|object is|objects are} reinserted with a new fat box, stretched forwards.",
    tr: "{frame}. oyun karesi: {count} nesne, ileriye uzatılmış yeni bir şişman kutuyla yeniden eklenir.",
  },
  total: {
    en: "In these {frames} frames, {total} of {moves} moves changed the tree.",
    tr: "Bu {frames} oyun karesinde {moves} hareketten {total} tanesi ağacı değiştirdi.",
  },

  refitTitle: { en: "Refit: same tree, new boxes", tr: "Refit: aynı ağaç, yeni kutular" },
  rebuildTitle: { en: "Rebuilt for every frame", tr: "Her oyun karesinde yeniden kurma" },
  refitTests: { en: "tests with refitting", tr: "test (refit ile)" },
  rebuildTests: { en: "tests with rebuilding", tr: "test (yeniden kurarak)" },
  rebuildNow: { en: "Rebuild the left tree", tr: "Soldaki ağacı yeniden kur" },
  refitting: {
    en: "Refitting keeps the tree and only resizes its boxes. That is cheap, but the boxes grow as objects drift apart, so finding the same pairs takes more tests.",
    tr: "Refit, ağacın yapısını korur ve yalnızca kutuları günceller. Bu ucuzdur, ama nesneler birbirinden uzaklaştıkça kutular büyür ve test sayısı artar.",
  },
  stillTight: {
    en: "{age} s after it was built, the refitted tree needs about as many tests as a new one. Press Play, and watch its boxes grow as the objects drift apart.",
    tr: "Soldaki ağaç, kurulduktan {age} sn sonra yeni bir ağaçla hemen hemen aynı sayıda test yapıyor. Oynatın ve nesneler dağıldıkça kutuların büyümesini izleyin.",
  },
  swollen: {
    en: "Refitting is cheap, but the boxes grow as objects drift apart. {age} s after it was built, the refitted tree needs {ratio} times as many tests as a new one.",
    tr: "Yalnızca kutuları güncellemek (refit) ucuzdur, ama nesneler dağıldıkça kutular büyür. Soldaki ağaç, kurulduktan {age} sn sonra yeni bir ağacın {ratio} katı test yapıyor.",
  },
  refitQuestion: {
    en: "The left tree only resizes its boxes, and the right one is rebuilt for every frame. How many tests does each need to find the touching pairs?",
    tr: "Soldaki ağacın yalnızca kutuları güncellenir, sağdaki ise her oyun karesinde yeniden kurulur. Çakışan çiftleri bulmak için her biri kaç test yapar?",
  },

  topTests: { en: "{|test|tests} in the top-level tree", tr: "üst ağaç testi" },
  modelTests: { en: "in the ships’ trees", tr: "gemi ağacı testi" },
  topTree: { en: "the top-level tree", tr: "Üst ağacın" },
  shipTree: { en: "this ship’s own tree", tr: "Geminin kendi ağacının" },
  twoLevels: {
    en: "The top-level tree holds {ships} moving ships. Each ship’s own tree is built only once. To search it, the circle is converted to that ship’s coordinates.",
    tr: "Üst ağaçta {ships} hareketli gemi var. Her geminin kendi ağacı yalnızca bir kez kurulur. Bu ağaçta arama yapmak için daire, geminin koordinatlarına çevrilir.",
  },
  partsFound: {
    en: "The search found {found|part|parts} in {tests|test|tests}, where brute force needs {bruteForceTests}.",
    tr: "Toplam {tests} testle {found} parça bulundu. Kaba kuvvetle {bruteForceTests} test gerekirdi.",
  },
  partsQuestion: {
    en: "{ships} ships have {bruteForceTests} parts in total. How many tests does it take to find the parts that the circle touches?",
    tr: "{ships} geminin toplam {bruteForceTests} parçası var. Dairenin değdiği parçaları bulmak için kaç test gerekir?",
  },
  topStart: {
    en: "Which parts does the circle touch? Start in the top-level tree, which holds the {ships} ships but not their parts.",
    tr: "Daire hangi parçalara değiyor? Aramaya üst ağaçtan başla. Bu ağaçta parçalar değil, yalnızca {ships} gemi var.",
  },
  enter: { en: "Enter a node of {tree}, at depth {depth}.", tr: "{tree} {depth}. derinlikteki düğümüne gir." },
  prune: {
    en: "The circle misses this node of {tree}, at depth {depth}, so prune it.",
    tr: "{tree} {depth}. derinlikteki bu düğümüne daire değmiyor. Düğümü buda.",
  },
  shipNear: {
    en: "The query touches this ship’s bounding circle. Convert the query to the ship’s coordinates, and search the ship’s own tree.",
    tr: "Sorgu bu geminin sınırlayıcı dairesine değiyor. Sorguyu geminin koordinatlarına çevir ve geminin kendi ağacında ara.",
  },
  shipFar: {
    en: "The circle touches this ship’s fat box but not its bounding circle, so it cannot reach the ship.",
    tr: "Daire bu geminin şişman kutusuna değiyor, ama sınırlayıcı dairesine değmiyor. Demek ki gemiye de değemez.",
  },
  partHit: { en: "Test this part: the circle touches it.", tr: "Bu parçayı test et: daire ona değiyor." },
  partMiss: { en: "Test this part: the circle misses it.", tr: "Bu parçayı test et: daire ona değmiyor." },
} satisfies Record<string, Text>;

export const LEGEND = {
  mover: { label: { en: "object", tr: "nesne" }, mark: "square", color: "muted" },
  fatBox: { label: { en: "fat box", tr: "şişman kutu" }, mark: "frame", color: "blue" },
  reinserted: { label: { en: "reinserted", tr: "yeniden eklenen" }, mark: "tint", color: "red" },
  recent: { label: { en: "recently reinserted", tr: "az önce yeniden eklenen" }, mark: "tint", color: "red" },
  oldBox: { label: { en: "old box", tr: "eski kutu" }, mark: "dashed", color: "grey" },
  tested: { label: { en: "tested pair", tr: "test edilen çift" }, mark: "line", color: "amber" },
  node: { label: { en: "node of 10 objects", tr: "10 nesnelik düğüm" }, mark: "frame", color: "blue" },
  shipBox: { label: { en: "fat box", tr: "şişman kutu" }, mark: "dashed", color: "grey" },
  topNode: { label: { en: "top node", tr: "üst düğüm" }, mark: "frame", color: "blue" },
  shipNode: { label: { en: "ship’s node", tr: "gemi düğümü" }, mark: "frame", color: "purple" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: `Three ways to maintain a BVH of moving objects. With fat boxes, each of the 60 steps is one frame. The simulation
runs for 90 frames before frame 0. Averages are measured from frame 0 over one second, or five in \`close-up\`. Each pair is
looked for once, with the real box of whichever object comes first in the tree. So two fat boxes can overlap without a pair test.`,
  attributes: {
    margin: "how far a fat box extends on every side",
    prediction: "how many moves ahead a new fat box is stretched",
    drift: "seconds between the build and the first frame",
    radius: "the query's radius",
  },
  scenes: {
    "fat-boxes": "500 objects in a `DynamicBvh`, with plots of cost against margin",
    "close-up": "the same with 8 objects",
    refit: "160 objects in a refitted `Bvh` and in a rebuilt one",
    "two-levels": "a tree of rotating ships, each with its own tree",
  },
  readout: {
    "reinsertions meanReinsertions": "fat boxes: this frame's count, and the mean of the last 60",
    averageReinsertions: "fat boxes: the average marked on the plot",
    "tests nodeTests": "fat boxes: pairs and nodes tested in this frame",
    "refitTests rebuildTests": "`refit`: each tree's node tests plus pair tests",
    pairs: "touching pairs, except in `two-levels`",
    "topTests modelTests": "`two-levels`: tests in the top-level tree and in the ships' trees",
    "modelsOpened found": "`two-levels`: ships searched and parts found",
    bruteForceTests: "tests by brute force",
  },
};
