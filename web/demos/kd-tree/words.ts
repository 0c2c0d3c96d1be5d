import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  tests: { en: "{|point|points} tested", tr: "test edilen nokta" },
  radius: { en: "circle’s radius", tr: "dairenin yarıçapı" },

  oneWanted: { en: "the nearest", tr: "en yakın noktayı" },
  manyWanted: { en: "the {k} nearest", tr: "en yakın {k} noktayı" },
  oneFound: { en: "the nearest is {radius} away", tr: "en yakını {radius} birim uzakta" },
  manyFound: { en: "the {k} nearest are within {radius}", tr: "en yakın {k} tanesi en çok {radius} birim uzakta" },
  search: {
    en: "Each nearer point shrinks the circle, and any region outside the circle is pruned. The search tests {tests} of the {points} points, and {answer}.",
    tr: "Daha yakın bir nokta bulundukça daire küçülür ve dışında kalan bölgeler budanır. {points} noktadan {tests} tanesi test edildi; {answer}.",
  },
  littlePruned: {
    en: "The circle reaches most regions, so few are pruned. The search tests {tests} of the {points} points.",
    tr: "Daire bölgelerin çoğuna ulaştığı için pek azı budanır. {points} noktadan {tests} tanesi test edilir.",
  },
  nothingPruned: {
    en: "The circle reaches every region, so nothing is pruned. Like brute force, the search tests all {points} points.",
    tr: "Daire her bölgeye ulaştığı için hiçbiri budanmaz. Kaba kuvvetteki gibi {points} noktanın hepsi test edilir.",
  },
  equallyFar: {
    en: "All the points are about equally far away. {outcome}",
    tr: "Bütün noktalar hemen hemen eşit uzaklıkta. {outcome}",
  },
  question: {
    en: "There are {points} points. How many must be tested to find {wanted}?",
    tr: "{points} nokta var. Bunlar arasında {wanted} bulmak için kaçını test etmek gerekir?",
  },
  stepStart: {
    en: "Find {wanted} of the {points} points. There is no circle yet, so no region can be ruled out.",
    tr: "{points} nokta arasından {wanted} bul. Henüz daire olmadığı için hiçbir bölge elenemez.",
  },
  done: {
    en: "The search ends with {tests} of {points} points tested, and {answer}.",
    tr: "Arama bitti. {points} noktadan {tests} tanesi test edildi; {answer}.",
  },
  enterBranch: {
    en: "This region’s {count} points are split at {axis} = {at}. Search the nearer side first.",
    tr: "Bu bölgedeki {count} nokta {axis} = {at} çizgisiyle bölünmüş. Önce yakın tarafa bak.",
  },
  enterLeaf: {
    en: "This region is a leaf, so test its {count|point|points}.",
    tr: "Bu bölge bir yaprak. İçindeki {count} noktayı test et.",
  },
  prune: {
    en: "This region is {distance} away, outside the circle of radius {radius}, so skip its {count|point|points}.",
    tr: "Bu bölge {distance} birim uzakta, yani {radius} yarıçaplı dairenin dışında. İçindeki {count} noktayı atla.",
  },
  keptFirst: {
    en: "This point is {distance} away. Keep it, because there are not enough neighbours yet.",
    tr: "Bu nokta {distance} birim uzakta. Henüz yeterince komşu bulunmadığı için onu sakla.",
  },
  firstCircle: {
    en: "This point is {distance} away. From now on, the search can ignore everything outside the circle of radius {radius}.",
    tr: "Bu nokta {distance} birim uzakta. Artık yalnızca {radius} yarıçaplı dairenin içini aramak yeterli.",
  },
  shrinks: {
    en: "This point is {distance} away, inside the circle, so the circle shrinks to radius {radius}.",
    tr: "Bu nokta {distance} birim uzakta, yani dairenin içinde. Daire küçülür ve yarıçapı {radius} olur.",
  },
  tooFar: {
    en: "This point is {distance} away, outside the circle of radius {radius}.",
    tr: "Bu nokta {distance} birim uzakta, yani {radius} yarıçaplı dairenin dışında.",
  },

  built: {
    en: "Split the points at the median x, then split each half at its median y. Keep alternating until a region has {leafSize} points or fewer. That makes {leaves} leaves.",
    tr: "Noktaları x’in ortancasından, sonra her yarıyı y’nin ortancasından böl. Her bölgede en çok {leafSize} nokta kalana kadar böyle sürdür. Sonuçta {leaves} yaprak oluşur.",
  },
  buildDescription: {
    en: "Points divided by vertical and horizontal lines.",
    tr: "Dikey ve yatay çizgilerle bölünmüş noktalar.",
  },
  buildStart: { en: "The root holds all {points} points.", tr: "Başlangıçta {points} noktanın hepsi köktedir." },
  buildQuestion: {
    en: "{points} points are halved until a region holds {leafSize} or fewer. How many leaves does that make?",
    tr: "{points} nokta, her bölgede en çok {leafSize} tane kalana dek ikiye bölünüyor. Kaç yaprak oluşur?",
  },
  buildDone: {
    en: "The finished tree has {leaves} leaves, each with at most {leafSize} points.",
    tr: "Biten ağaçta {leaves} yaprak, her yaprakta en çok {leafSize} nokta var.",
  },
  split: {
    en: "At depth {depth}, split at the median, {axis} = {at}. That puts {low} points on one side and {high} on the other.",
    tr: "{depth}. derinlikte noktaları ortancadan ({axis} = {at}) böl. Bir yanda {low}, öbür yanda {high} nokta kalır.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  x: { label: { en: "split by x (vertical)", tr: "x’e göre bölme (dikey)" }, mark: "line", color: "blue" },
  y: { label: { en: "split by y (horizontal)", tr: "y’ye göre bölme (yatay)" }, mark: "line", color: "purple" },
  opened: { label: { en: "visited leaf", tr: "bakılan yaprak" }, mark: "tint", color: "amber" },
  pruned: { label: { en: "pruned", tr: "budanan" }, mark: "cross", color: "ink" },
  nearest: { label: { en: "nearest", tr: "en yakın" }, mark: "target", color: "green" },
  earlier: { label: { en: "earlier circle", tr: "önceki daire" }, mark: "dashed", color: "green" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about:
    "The points nearest to the pointer, in a `KdTree` with up to four points per leaf. The readout counts only the steps taken, and is zero or empty in `build`.",
  attributes: {
    points: "the number of points",
    neighbors: "how many to find",
    phase: "whether the steps show the search or the build",
    tree: "shows the node diagram",
  },
  scenes: {
    scattered: "an even spread",
    clustered: "three clusters",
    ring: "the worst case, when searched from the centre",
  },
  readout: {
    "nodesEntered nodesPruned": "regions entered and pruned",
    "tests bruteForceTests": "points tested with and without the tree",
    nearest: "ids, nearest first",
    radius: "the circle's radius, or null until enough points are found",
  },
};
