import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  points: { en: "points", tr: "nokta" },
  tests: { en: "{|distance|distances} measured", tr: "uzaklık ölçümü" },
  radius: { en: "circle’s radius", tr: "çemberin yarıçapı" },

  search: {
    en: "Each nearer point shrinks the circle, and a region that the circle does not reach is pruned. It ends at radius {radius}, after measuring {tests} of the {points} points.",
    tr: "Daha yakın her nokta çemberi küçültür; çemberin ulaşmadığı bölge budanır. {points} noktadan {tests} tanesi ölçüldü ve yarıçap {radius} oldu.",
  },
  ring: {
    en: "From here all the points are about equally far away, so the circle reaches almost every region: {tests} of the {points} points are measured.",
    tr: "Buradan bütün noktalar hemen hemen eşit uzaklıkta; çember neredeyse her bölgeye ulaşıyor: {points} noktadan {tests} tanesi ölçülüyor.",
  },
  question: {
    en: "There are {points} points. How many must be measured to be sure of the nearest?",
    tr: "{points} nokta var. En yakını kesin olarak bulmak için kaç tanesini ölçmek gerekir?",
  },
  stepStart: {
    en: "Which of the {points} points is nearest? Until one is measured, it could be anywhere.",
    tr: "{points} noktadan hangisi en yakın? İlk ölçüme kadar her yerde olabilir.",
  },
  enterBranch: {
    en: "This region’s {count} points are split at {axis} = {at}. Try the nearer side first.",
    tr: "Bu bölgedeki {count} nokta {axis} = {at} çizgisiyle bölünmüş. Önce yakın tarafa bak.",
  },
  enterLeaf: { en: "A leaf: measure its {count|point|points}.", tr: "Bir yaprak: içindeki {count} noktayı ölç." },
  prune: {
    en: "The circle of radius {radius} does not reach this region: prune its {count|point|points}.",
    tr: "{radius} yarıçaplı çember bu bölgeye ulaşmıyor: içindeki {count} noktayı buda.",
  },
  keptFirst: {
    en: "This point is {distance} away. Keep it: there are not enough neighbours yet.",
    tr: "Bu noktanın uzaklığı {distance}. Sakla: henüz yeterince komşu yok.",
  },
  firstCircle: {
    en: "This point is {distance} away. Now there is a circle, of radius {radius}: nothing outside it can win.",
    tr: "Bu noktanın uzaklığı {distance}. Artık {radius} yarıçaplı bir çember var: dışındaki hiçbir nokta kazanamaz.",
  },
  shrinks: {
    en: "This point is {distance} away, inside the circle, which shrinks to radius {radius}.",
    tr: "Bu noktanın uzaklığı {distance}, yani çemberin içinde. Çember küçülür: yeni yarıçap {radius}.",
  },
  tooFar: {
    en: "This point is {distance} away, outside the circle of radius {radius}.",
    tr: "Bu noktanın uzaklığı {distance}; {radius} yarıçaplı çemberin dışında.",
  },

  built: {
    en: "Cut at the median x, then cut each half at its median y, and so on in turn, until a region holds {leafSize} points or fewer. Step through to watch each cut.",
    tr: "Ortanca x’ten böl, sonra her yarıyı kendi ortanca y’sinden böl; bir bölgede en çok {leafSize} nokta kalana dek sırayla sürdür. Bölmeleri adım adım izleyin.",
  },
  buildStart: { en: "The root holds all {points} points.", tr: "Kök, {points} noktanın hepsini tutar." },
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
  earlier: { label: { en: "earlier circle", tr: "önceki çember" }, mark: "dashed", color: "green" },
} satisfies Record<string, LegendEntry>;
