import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  byFormula: { en: "by the formula", tr: "formüle göre" },
  pairs: { en: "{|pair|pairs} of neighbours", tr: "komşu çifti" },
  plotTitle: { en: "pair tests a frame", tr: "kare başına çift testi" },
  cellSize: { en: "cell size", tr: "hücre boyu" },

  flocking: {
    en: "Each boid steers by its neighbours. The formula N · 9k / 2 assumes an even spread, with k boids to a cell; flocks crowd some cells and empty others, which can cost many more tests.",
    tr: "Her kuş komşularına bakarak yön bulur. N · 9k / 2 formülü, hücre başına k kuşla düzgün bir dağılım varsayar; sürüler bazı hücreleri doldurup ötekileri boşaltır, bu da test sayısını epey artırabilir.",
  },
  uniform: {
    en: "Twice the cell size is nearly four times the tests. N · 9k / 2 gives {formulaTests}, but cells at the border have fewer neighbours: the exact mean is {meanTests}.",
    tr: "Hücre boyu iki katına çıkınca test sayısı neredeyse dört katına çıkar. N · 9k / 2 formülü {formulaTests} verir, ama kenardaki hücrelerin komşusu azdır: tam ortalama {meanTests}.",
  },
  question: {
    en: "{boids} boids fly on 480 × 340, in cells of size {size}. How many pair tests does a frame need?",
    tr: "480 × 340’lık alanda {boids} kuş uçuyor, hücre boyu {size}. Bir karede kaç çift testi gerekir?",
  },
  stepStart: {
    en: "A boid sees {sight} units far. Which of the {boids} would one at the pointer steer by?",
    tr: "Bir kuş {sight} birim uzağı görür. İmleçteki bir kuş, {boids} kuştan hangilerine göre yön bulur?",
  },
  stepCell: {
    en: "Its sight reaches into cell {cell}: the boids there are candidates.",
    tr: "Görüş alanı {cell} hücresine uzanıyor: oradaki kuşlar birer aday.",
  },
  stepNear: {
    en: "Candidate {tested} is in sight. Neighbours so far: {found}.",
    tr: "{tested}. aday görüş alanında. Şimdiye dek {found} komşu.",
  },
  stepFar: {
    en: "Candidate {tested} is too far away. Neighbours so far: {found}.",
    tr: "{tested}. aday çok uzakta. Şimdiye dek {found} komşu.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  neighbor: { label: { en: "neighbour", tr: "komşu" }, mark: "dot", color: "green" },
  measured: { label: { en: "measured", tr: "ölçülen" }, mark: "line", color: "blue" },
  formula: { label: { en: "formula", tr: "formül" }, mark: "dashed", color: "purple" },
} satisfies Record<string, LegendEntry>;
