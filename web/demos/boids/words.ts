import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Boids and the cell size", tr: "Kuş sürüsü ve hücre boyu" },
  summary: {
    en: "Each boid (a simulated bird) must find its neighbours in every frame. How large should the cells be? Measure the tests, and compare them with the formula 9kN/2, where k is the number of boids per cell.",
    tr: "Her kuş (boid), her oyun karesinde komşularını bulmak zorundadır. Hücreler ne kadar büyük olmalı? Test sayısını ölçün ve 9kN/2 formülüyle karşılaştırın. Burada k, hücre başına düşen kuş sayısıdır.",
  },
  description: {
    en: "Boids fly over a grid, beside a magnified view of one boid’s neighbours. A plot shows that the measured and the predicted pair tests both rise with the square of the cell size.",
    tr: "Kuşlar bir ızgaranın üzerinde uçuyor. Yanda bir kuşun komşuları büyütülerek gösteriliyor. Grafikte hem ölçülen hem de formülün verdiği test sayısı, hücre boyunun karesiyle artıyor.",
  },
  hint: {
    en: "Point or tap anywhere to find the neighbours of a boid there.",
    tr: "Bir noktadaki kuşun komşularını görmek için imleci gezdirin ya da dokunun.",
  },
  reference: {
    about:
      "Boids with a view radius of 12 in a 480 × 340 area, and a plot of a `Grid`'s pair tests against its cell size. The cell size never changes their path. The simulation runs for 2.5 seconds before the first frame. With over 2,000 boids this is shorter, down to about 0.6 seconds.",
    attributes: { boids: "the number of boids", "cell-size": "the side of a cell" },
    scenes: {
      flocking: "each boid steers by its neighbours",
      uniform: "an even spread, as the formula assumes",
    },
    readout: {
      "tests bruteForceTests pairs": "the counts in this frame",
      "formulaTests meanTests": "9kN/2, and the exact mean for an even spread, which allows for the edges",
      neighbors: "boids within view of the pointer",
      curve: "the plot's `[cell size, tests]`. While the demo plays, one point of the plot is updated every ten frames",
    },
  },
};

export const WORDS = {
  byFormula: { en: "by 9kN/2", tr: "9kN/2 formülüne göre" },
  pairs: { en: "{|pair|pairs} of neighbours", tr: "komşu çifti" },
  plotTitle: { en: "pair tests per frame", tr: "kare başına çift testi" },
  cellSize: { en: "cell size", tr: "hücre boyu" },

  smallest: {
    en: "The cell size is {size}, equal to the view radius. With smaller cells, 3 × 3 cells could miss a neighbour.",
    tr: "Hücre boyu görüş yarıçapına eşit ({size}). Daha küçük olsa 3 × 3 hücre yetmezdi.",
  },
  larger: {
    en: "Cells of size {size} have {area} times the area needed, so tests are wasted.",
    tr: "Hücre boyu {size} iken hücrenin alanı gerekenin {area} katı olur ve boşuna test yapılır.",
  },
  crowding: {
    en: "Flocks need more tests than the {meanTests} for evenly spread boids.",
    tr: "Kuşlar kümelendiği için test sayısı, düzgün dağılımdaki {meanTests} testi aşıyor.",
  },
  crowded: {
    en: "Flocking adds {extra}% to the {meanTests} tests of an even spread.",
    tr: "Kümelenme, düzgün dağılımda {meanTests} olan test sayısını %{extra} artırıyor.",
  },
  even: {
    en: "An even spread needs {meanTests} tests per frame on average.",
    tr: "Düzgün dağılımda kare başına ortalama {meanTests} test gerekir.",
  },
  belowFormula: {
    en: "An even spread averages {meanTests} tests. The formula is higher, as edge cells have fewer neighbours.",
    tr: "Düzgün dağılımda ortalama {meanTests} test gerekir. Kenarlarda komşu az olduğundan formül yüksek çıkar.",
  },
  question: {
    en: "{boids} boids fly in a 480 × 340 area, with cells of size {size}. How many pair tests does a frame need?",
    tr: "480 × 340’lık alanda {boids} kuş uçuyor, hücre boyu {size}. Her oyun karesinde kaç çift testi gerekir?",
  },
  stepStart: {
    en: "A boid has a view radius of {sight}. Which of the {boids} boids would a boid at the pointer see?",
    tr: "Bir kuşun görüş yarıçapı {sight} birimdir. İmleçteki kuş, {boids} kuştan hangilerini görür?",
  },
  stepCell: {
    en: "Cell {cell} overlaps the dashed bounding box of the view circle, so the boids in it are candidates.",
    tr: "{cell} hücresi, görüş dairesini saran kesikli kutuya değiyor. Bu yüzden içindeki kuşlar aday olur.",
  },
  stepNear: {
    en: "Candidate {tested} is within the view radius. Neighbours so far: {neighbors}.",
    tr: "{tested}. aday görüş alanında. Şimdiye kadar {neighbors} komşu bulundu.",
  },
  stepFar: {
    en: "Candidate {tested} is too far away. Neighbours so far: {neighbors}.",
    tr: "{tested}. aday çok uzakta. Şimdiye kadar {neighbors} komşu bulundu.",
  },
  stepEnd: {
    en: "The search tested {tested|candidate|candidates} instead of all {boids} boids, and found {neighbors|neighbour|neighbours}.",
    tr: "Arama bitti. {boids} kuş yerine {tested} aday test edildi ve {neighbors} komşu bulundu.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  neighbor: { label: { en: "neighbour", tr: "komşu" }, mark: "dot", color: "green" },
  measured: { label: { en: "measured", tr: "ölçülen" }, mark: "line", color: "blue" },
  formula: { label: { en: "formula", tr: "formül" }, mark: "dashed", color: "purple" },
} satisfies Record<string, LegendEntry>;
