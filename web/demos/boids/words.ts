import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Boids and the cell size", tr: "Kuş sürüsü ve hücre boyu" },
  summary: {
    en: "Every boid needs its neighbours in every frame. How large should the cells be? Measure it, and hold the result against the formula N · 9k / 2, with k boids to a cell.",
    tr: "Her kuş (boid) her oyun karesinde komşularını bilmek zorunda. Hücreler ne kadar büyük olmalı? Ölçün ve sonucu N · 9k / 2 formülüyle karşılaştırın (k: hücre başına kuş).",
  },
  description: {
    en: "Boids fly over a grid. Beside them are a magnified view of one boid’s neighbours and a plot that shows the measured pair tests and the formula’s, both rising with the square of the cell size.",
    tr: "Kuşlar bir ızgaranın üzerinde uçuyor. Yanda bir kuşun komşuları büyütülmüş; altındaki grafikte ölçülen çift testi de formülün verdiği de hücre boyunun karesiyle artıyor.",
  },
  hint: {
    en: "Point or tap anywhere to see what a boid there would see.",
    tr: "Bir kuşun neyi gördüğünü görmek için imleci gezdirin ya da dokunun.",
  },
  reference: {
    about:
      "Boids on 480 × 340 that see 12 units far, beside a plot of a `Grid`'s pair tests against its cell size. The steps " +
      "follow the search of a boid at the pointer. The flock steers by a `SpatialIndex`, so the cell size never changes " +
      "its path. It has flown for 2.5 seconds before the first frame; above 2,000 boids for less, down to a quarter.",
    attributes: { boids: "how many boids", "cell-size": "the side of a cell" },
    scenes: {
      flocking: "each boid steers by its neighbours",
      uniform: "they do not steer, and the formula's assumption holds",
    },
    readout: {
      "tests bruteForceTests pairs": "of this frame. Brute force is counted once, since it never changes",
      "formulaTests meanTests":
        "N · 9k / 2 with k boids to a cell, and the exact mean for an even spread, which is less since cells at the " +
        "border have fewer neighbours",
      neighbors: "boids in sight of the pointer",
      curve: "the plot's `[cell size, tests]`. While it moves, one point is measured again every ten frames",
    },
  },
};

export const WORDS = {
  byFormula: { en: "by N · 9k / 2", tr: "N · 9k / 2 formülüne göre" },
  pairs: { en: "{|pair|pairs} of neighbours", tr: "komşu çifti" },
  plotTitle: { en: "pair tests a frame", tr: "kare başına çift testi" },
  cellSize: { en: "cell size", tr: "hücre boyu" },

  smallest: {
    en: "Cells of {size}, as wide as the sight, are the smallest for which 3 × 3 cells hold every neighbour.",
    tr: "Hücre, görüş kadar ({size}): bütün komşuları 3 × 3 hücrede tutan en küçük boy bu.",
  },
  larger: {
    en: "Cells of {size} have {area} times the area that a sight of {sight} needs: more tests, the same neighbours.",
    tr: "Hücre boyu {size} iken alan, gerekenin {area} katı: test artar, komşular değişmez.",
  },
  crowding: {
    en: "Flocks crowd the cells, so there are more tests than the {meanTests} of an even spread.",
    tr: "Sürüler hücreleri doldurduğu için düzgün dağılımın {meanTests} testinden fazlası gerekiyor.",
  },
  crowded: {
    en: "Here flocks add {extra}% to the {meanTests} tests of an even spread.",
    tr: "Burada sürüler, düzgün dağılımın {meanTests} testini %{extra} artırıyor.",
  },
  even: {
    en: "An even spread averages {meanTests} tests, and single frames vary around that.",
    tr: "Düzgün dağılımda ortalama {meanTests} test gerekir; sayı kareden kareye değişir.",
  },
  belowFormula: {
    en: "An even spread averages {meanTests} tests: the borders save some of the formula’s.",
    tr: "Düzgün dağılımda beklenen değer {meanTests} test: kenarlar yüzünden formülden biraz az.",
  },
  question: {
    en: "{boids} boids fly on 480 × 340, in cells of size {size}. How many pair tests does a frame need?",
    tr: "480 × 340’lık alanda {boids} kuş uçuyor, hücre boyu {size}. Her oyun karesinde kaç çift testi gerekir?",
  },
  stepStart: {
    en: "A boid sees {sight} units far. Which of the {boids} would one at the pointer steer by?",
    tr: "Bir kuş {sight} birim uzağı görür. İmleçteki bir kuş, {boids} kuştan hangilerine göre yön bulur?",
  },
  stepCell: {
    en: "Cell {cell} meets the dashed square around its sight, so the boids there are candidates.",
    tr: "{cell} hücresi, görüş alanını saran kesikli kareye değiyor; oradaki kuşlar birer aday.",
  },
  stepNear: {
    en: "Candidate {tested} is in sight. Neighbours so far: {neighbors}.",
    tr: "{tested}. aday görüş alanında. Şimdiye dek {neighbors} komşu.",
  },
  stepFar: {
    en: "Candidate {tested} is too far away. Neighbours so far: {neighbors}.",
    tr: "{tested}. aday çok uzakta. Şimdiye dek {neighbors} komşu.",
  },
  stepEnd: {
    en: "Done: {tested|candidate|candidates} tested instead of {boids} boids, and {neighbors|neighbour|neighbours} found.",
    tr: "Bitti: {boids} kuş yerine {tested} aday test edildi, {neighbors} komşu bulundu.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  neighbor: { label: { en: "neighbour", tr: "komşu" }, mark: "dot", color: "green" },
  measured: { label: { en: "measured", tr: "ölçülen" }, mark: "line", color: "blue" },
  formula: { label: { en: "formula", tr: "formül" }, mark: "dashed", color: "purple" },
} satisfies Record<string, LegendEntry>;
