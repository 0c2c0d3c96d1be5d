import { CELL_SEARCH } from "../../kit/cell-search.ts";
import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Predict the work", tr: "İş yükünü tahmin edin" },
  summary: {
    en: "How many tests will it take? Derive the formula line by line, make a prediction, and compare it with what the library counts.",
    tr: "Kaç test gerekir? Formülü satır satır türetin, bir tahminde bulunun ve tahmininizi kütüphanenin saydığıyla karşılaştırın.",
  },
  description: {
    en: "The centres of balls on a grid. One ball’s cell, the 3 by 3 cells around it and its pair tests are marked in turn.",
    tr: "Bir ızgara üzerinde topların merkezleri. Sırayla bir topun hücresi, çevresindeki 3’e 3 hücre ve çift testleri işaretleniyor.",
  },
};

export const WORDS = {
  prediction: { en: "predicted", tr: "tahmin" },
  estimate: { en: "formula", tr: "formül" },
  measured: { en: "measured", tr: "ölçülen" },
  predict: { en: "Your prediction", tr: "Tahmininiz" },
  measure: { en: "Measure", tr: "Ölç" },
  notACount: { en: "Type a whole number from 1 to {most}.", tr: "1 ile {most} arasında bir tam sayı yazın." },
} satisfies Record<string, Text>;

export const GRID = {
  perCell: { en: "Balls per cell", tr: "Hücre başına top" },
  candidates: { en: "Candidates per ball", tr: "Top başına aday" },
  tests: { en: "Pair tests", tr: "Çift testi" },
  time: { en: "Time per frame", tr: "Oyun karesi başına süre" },
  mean: { en: "expected", tr: "beklenen" },
  steps: [
    {
      en: "N = {count} balls are spread evenly over an area A, and the cell size is s = {size}. Each dot is a ball’s centre. How many pair tests does each frame need?",
      tr: "N = {count} top A alanına düzgün dağılmış ve hücre boyu s = {size}. Her nokta bir topun merkezi. Bir oyun karesinde kaç çift testi gerekir?",
    },
    {
      en: "A cell covers s²/A of the area, so on average it holds that share of the N balls. Call this number k. The blue cell happens to hold {inCell}.",
      tr: "Bir hücre, alanın s²/A kadarını kaplar; ortalamada topların da aynı oranını içerir. Bu top sayısına k diyelim. Mavi hücreye {inCell} top düşmüş.",
    },
    {
      en: "A ball is tested against those in its own cell and the 8 cells around it, so it has about 9k candidates. The marked ball has {others}.",
      tr: "Bir top, kendi hücresindeki ve 8 komşu hücredeki toplarla test edilir; yani yaklaşık 9k adayı vardır. İşaretli topun {others} adayı var.",
    },
    {
      en: "Each purple line is one test. Multiply by the N balls, and divide by 2 because each test involves two balls. Work out the result, and predict the measured count.",
      tr: "Her mor çizgi bir testtir. Aday sayısını N ile çarpın. Her test iki topa ait olduğu için 2’ye bölün. Sonucu hesaplayın ve ölçülecek sayıyı tahmin edin.",
    },
    {
      en: "The formula gives {estimate}. It overestimates, mainly because balls near the border have fewer neighbouring cells. We expect about {mean} tests, and these balls take {tests}.",
      tr: "Formül {estimate} verir. Kenara yakın topların komşu hücresi az olduğundan formül fazla sayar. Beklenen değer yaklaşık {mean}, bu toplarda ölçülen ise {tests}.",
    },
    {
      en: "With 4 times as many balls on 4 times the area, k stays the same, so the work is linear in N. The grid needs {growth} times as many tests, and brute force about 16 times.",
      tr: "Top sayısı da alan da 4 katına çıkınca k değişmez, yani iş yükü N ile doğrusal artar. Test sayısı {growth} katına çıktı. Kaba kuvvette yaklaşık 16 katına çıkardı.",
    },
    {
      en: "Put {bullets} bullets and {enemies} enemies in one grid. If a test takes {nanoseconds}\u00a0ns, they need {time}\u00a0ms of a frame’s 16.7\u00a0ms. Testing every bullet against every enemy would need {bruteTime}\u00a0ms.",
      tr: "{bullets} mermiyle {enemies} düşmanı aynı ızgaraya koyun. Bir test {nanoseconds}\u00a0ns sürerse testler, 16,7\u00a0ms’lik oyun karesinde {time}\u00a0ms tutar. Her mermiyi her düşmanla test etmek {bruteTime}\u00a0ms sürerdi.",
    },
  ],
};

export const RAY = {
  description: {
    en: "A ray hits one of many objects. The bounding boxes from the root down to that object are marked, and then the others that the ray tests.",
    tr: "Bir ışın, nesnelerden birine çarpıyor. Önce kökten o nesneye inen sınırlayıcı kutular, sonra ışının test ettiği diğer kutular işaretleniyor.",
  },
  levels: { en: "Levels", tr: "Düzey sayısı" },
  perLevel: { en: "Tests per level", tr: "Düzey başına test" },
  children: { en: "one for each half", tr: "her yarı için bir tane" },
  tests: { en: "Box tests", tr: "Kutu testi" },
  best: { en: "best case", tr: "en iyi durum" },
  mean: { en: "measured mean", tr: "ölçülen ortalama" },
  steps: [
    {
      en: "A BVH holds N = {count} objects. How many box tests does it take to find what this ray hits first?",
      tr: "Bir BVH’de N = {count} nesne var. Bu ışının önce neye çarptığını bulmak için kaç kutu testi gerekir?",
    },
    {
      en: "Each level of the tree halves the number of objects. Going from {count} objects to the one that is hit takes log₂N = {levels} levels (the blue boxes).",
      tr: "Ağacın her düzeyinde nesne sayısı yarıya iner. {count} nesneden, ışının çarptığı tek nesneye inmek için log₂N = {levels} düzey gerekir (mavi kutular).",
    },
    {
      en: "At each level the ray is tested against both halves: the blue box, which contains the hit, and the dashed box.",
      tr: "Işın her düzeyde iki yarıyla da test edilir: isabeti içeren mavi kutuyla ve kesik çizgili kutuyla.",
    },
    {
      en: "If the ray enters only the blue boxes, no more tests are needed. Does it enter a dashed one too? Work out the formula, and predict the measured count.",
      tr: "Işın yalnızca mavi kutulara giriyorsa başka test gerekmez. Kesik çizgili bir kutuya da giriyor mu? Formülü hesaplayın ve ölçülecek sayıyı tahmin edin.",
    },
    {
      en: "The formula leaves out the root’s test. This ray also enters {detours|red box|red boxes} off the blue path, and each adds 2 tests: {estimate} + 1 + 2 × {detours} = {tests}.",
      tr: "Formül kökün testini saymaz. Bu ışın ayrıca mavi yolun dışındaki {detours} kırmızı kutuya girer ve kutu başına 2 test yapar: {estimate} + 1 + 2 × {detours} = {tests}.",
    },
    {
      en: "These {rays} rays take from {fewest} to {most} tests, and {mean} on average. So 2·log₂N is a best case for a hit, and not an average. Brute force takes {count} for every ray.",
      tr: "Bu {rays} ışın en az {fewest}, en çok {most}, ortalama {mean} test yapar. Yani 2·log₂N ortalamayı değil, bir isabet için en iyi durumu verir. Kaba kuvvet her ışın için {count} test yapar.",
    },
  ],
};

const entry = (en: string, tr: string, mark: LegendEntry["mark"], color: LegendEntry["color"]): LegendEntry => ({
  label: { en, tr },
  mark,
  color,
});

const BALL = entry("ball", "top", "dot", "grey");
const CELL = entry("one cell", "bir hücre", "frame", "blue");
const PAIRS = [CELL_SEARCH.candidate, entry("pair test", "çift testi", "line", "purple")];

/** By step. */
export const GRID_LEGEND: LegendEntry[][] = [
  [BALL],
  [BALL, CELL],
  [BALL, CELL, CELL_SEARCH.candidate],
  [BALL, CELL, ...PAIRS],
  [...PAIRS, entry("near the border", "kenara yakın", "tint", "red")],
  [...PAIRS, entry("original area", "ilk alan", "frame", "green")],
  [entry("bullet", "mermi", "dot", "grey"), entry("enemy", "düşman", "square", "teal"), ...PAIRS],
];

const HIT = entry("first hit", "ilk isabet", "target", "red");
const PATH = [HIT, entry("holds the hit", "isabeti içeren", "frame", "blue")];
const HALVES = [...PATH, entry("the other half", "diğer yarı", "dashed", "amber")];

export const RAY_LEGEND: LegendEntry[][] = [
  [HIT],
  PATH,
  HALVES,
  HALVES,
  [...PATH, entry("also entered", "ayrıca girilen", "frame", "red")],
  [{ ...HIT, mark: "dot" }],
];

export const REFERENCE = {
  about: `Steps 1 to 3 derive an estimate of the number of tests. The student finishes the last line and types a prediction, and
step 4 then compares it with the measured count. Changing the numbers needs a new prediction. On a slide, write \`wait="false"\`, so that
the clicker and a PDF do not wait for one.`,
  attributes: {
    balls: "N in `grid`",
    "cell-size": "s in `grid`",
    objects: "N in `ray`, a power of two",
    density: "in `ray`, whether the objects' areas add up to 2% or 25% of the field",
    wait: "hides the count until there is a prediction",
    prediction: "the student's number of tests, or 0 for none",
    "predicted-for":
      "the values that the prediction was typed for: `balls`, `cell-size` and `seed` in `grid`, or `objects`, the density as a fraction and `seed` in `ray`. Without it, `prediction` applies to any settings",
  },
  scenes: {
    grid: "k = N·s²/A and 9kN/2, for evenly spread points. Step 5 has four times the points and the area. Step 6 has 2,000 bullets and 500 enemies in cells of 20, and assumes 20 ns a test",
    ray: "2·log₂N. Up to 64 rays are each aimed at an object. Steps 0 to 4 follow a ray that needs at least as many tests as about 75% of them, and step 5 shows them all",
  },
  readout: {
    prediction: "the prediction for these numbers, or `null`",
    estimate: "9kN/2, rounded, or 2·log₂N. This and the fields below are `null` until the count is shown",
    exact: "the expected count for evenly spread points, rounded, or the fewest tests for a hit, 2·log₂N + 1",
    tests:
      "the pair tests, or the node and object tests, that the library counted; in the last step of `ray`, their mean",
  },
};
