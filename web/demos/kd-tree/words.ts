import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  tests: { en: "{|distance|distances} measured", tr: "uzaklık ölçümü" },
  radius: { en: "circle’s radius", tr: "dairenin yarıçapı" },

  oneWanted: { en: "the nearest", tr: "en yakın noktayı" },
  manyWanted: { en: "the {k} nearest", tr: "en yakın {k} noktayı" },
  oneFound: { en: "the nearest is {radius} away", tr: "en yakını {radius} uzakta" },
  manyFound: { en: "the {k} nearest lie within {radius}", tr: "en yakın {k} tanesi {radius} yarıçap içinde" },
  search: {
    en: "Each nearer point shrinks the circle, and a region that the circle does not reach is pruned. After measuring {tests} of the {points} points, {answer}.",
    tr: "Daha yakın her nokta daireyi küçültür; dairenin ulaşmadığı bölge budanır. {points} noktadan {tests} tanesi ölçüldü: {answer}.",
  },
  littlePruned: {
    en: "The circle reaches most regions, so little is pruned: the search measures {tests} of the {points} points.",
    tr: "Daire bölgelerin çoğuna ulaşıyor, azı budanıyor: {points} noktadan {tests} tanesi ölçülür.",
  },
  nothingPruned: {
    en: "The circle reaches every region, so nothing is pruned: like brute force, the search measures all {points} points.",
    tr: "Daire her bölgeye ulaşıyor, hiçbiri budanmıyor: kaba kuvvetteki gibi {points} noktanın hepsi ölçülür.",
  },
  equallyFar: {
    en: "From here all the points are about equally far away. {outcome}",
    tr: "Buradan bütün noktalar hemen hemen eşit uzaklıkta. {outcome}",
  },
  question: {
    en: "There are {points} points. How many must be measured to be sure of {wanted}?",
    tr: "{points} nokta var. Kesin olarak {wanted} bulmak için kaç tanesini ölçmek gerekir?",
  },
  stepStart: {
    en: "Find {wanted} of the {points} points. There is no circle yet, so no region can be ruled out.",
    tr: "{points} nokta arasından {wanted} bul. Henüz daire yok; hiçbir bölge elenemez.",
  },
  done: {
    en: "Done: {answer}, with {tests} of {points} points measured.",
    tr: "Bitti: {points} noktadan {tests} tanesi ölçüldü; {answer}.",
  },
  enterBranch: {
    en: "This region’s {count} points are split at {axis} = {at}. Try the nearer side first.",
    tr: "Bu bölgedeki {count} nokta {axis} = {at} çizgisiyle bölünmüş. Önce yakın tarafa bak.",
  },
  enterLeaf: { en: "A leaf: measure its {count|point|points}.", tr: "Bir yaprak: içindeki {count} noktayı ölç." },
  prune: {
    en: "This region is {distance} away, outside the circle of radius {radius}: prune its {count|point|points}.",
    tr: "Bu bölge {distance} uzakta, {radius} yarıçaplı dairenin dışında: içindeki {count} noktayı buda.",
  },
  keptFirst: {
    en: "This point is {distance} away. Keep it: there are not enough neighbours yet.",
    tr: "Bu noktanın uzaklığı {distance}. Sakla: henüz yeterince komşu yok.",
  },
  firstCircle: {
    en: "This point is {distance} away. Now there is a circle, of radius {radius}: nothing outside it can win.",
    tr: "Bu noktanın uzaklığı {distance}. Artık {radius} yarıçaplı bir daire var: dışındaki hiçbir nokta kazanamaz.",
  },
  shrinks: {
    en: "This point is {distance} away, inside the circle, which shrinks to radius {radius}.",
    tr: "Bu noktanın uzaklığı {distance}, yani dairenin içinde. Daire küçülür: yeni yarıçap {radius}.",
  },
  tooFar: {
    en: "This point is {distance} away, outside the circle of radius {radius}.",
    tr: "Bu noktanın uzaklığı {distance}; {radius} yarıçaplı dairenin dışında.",
  },

  built: {
    en: "Cut at the median x, then cut each half at its median y, and so on in turn, until a region holds {leafSize} points or fewer. That makes {leaves} leaves.",
    tr: "Ortanca x’ten böl, sonra her yarıyı kendi ortanca y’sinden böl; bir bölgede en çok {leafSize} nokta kalana dek sırayla sürdür. Böylece {leaves} yaprak oluşur.",
  },
  buildDescription: {
    en: "Points divided by vertical and horizontal lines.",
    tr: "Dikey ve yatay çizgilerle bölünmüş noktalar.",
  },
  buildStart: { en: "The root holds all {points} points.", tr: "Kök, {points} noktanın hepsini tutar." },
  buildQuestion: {
    en: "{points} points are halved until a region holds {leafSize} or fewer. How many leaves does that make?",
    tr: "{points} nokta, her bölgede en çok {leafSize} tane kalana dek ikiye bölünüyor. Kaç yaprak oluşur?",
  },
  buildDone: {
    en: "Done: {leaves} leaves, none with more than {leafSize} points.",
    tr: "Bitti: her birinde en çok {leafSize} nokta olan {leaves} yaprak.",
  },
  split: {
    en: "At depth {depth}, cut at the median, {axis} = {at}: {low} points on one side and {high} on the other.",
    tr: "{depth}. derinlikte ortancadan böl, {axis} = {at}: bir yanda {low}, öbür yanda {high} nokta.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  x: { label: { en: "vertical: cut by x", tr: "dikey: x’e göre bölme" }, mark: "line", color: "blue" },
  y: { label: { en: "horizontal: cut by y", tr: "yatay: y’ye göre bölme" }, mark: "line", color: "purple" },
  opened: { label: { en: "opened leaf", tr: "açılan yaprak" }, mark: "tint", color: "amber" },
  pruned: { label: { en: "pruned", tr: "budanan" }, mark: "cross", color: "ink" },
  nearest: { label: { en: "nearest", tr: "en yakın" }, mark: "target", color: "green" },
  earlier: { label: { en: "earlier circle", tr: "önceki daire" }, mark: "dashed", color: "green" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: `The points nearest to the pointer, in a \`KdTree\` with leaves of up to four. Dashed circles are the search's last three
earlier radii. While stepping, the readout counts only the steps taken; in \`build\`, it is zero or empty.`,
  attributes: {
    points: "how many there are",
    neighbors: "how many to find",
    phase: "`query`, whose steps enter, prune and measure, or `build`, whose steps cut",
    tree: "shows the node diagram",
  },
  scenes: {
    scattered: "an even spread",
    clustered: "three clusters",
    ring: "nearly nothing can be pruned from the centre",
  },
  readout: {
    "nodesEntered nodesPruned": "the regions that the circle reached, and those that it did not",
    "tests bruteForceTests": "the distances measured by the tree, and by brute force",
    nearest: "ids, nearest first",
    radius: "of the circle; null until enough points are measured",
  },
};
