import { EMPTY_LEGEND } from "../../kit/insets.ts";
import type { Color, LegendEntry, Stage, Text } from "../../player/index.ts";
import { BVH, type Cost, GRID, QUADTREE, type Storage } from "./contest.ts";

export const ABOUT = {
  title: { en: "Side by side", tr: "Yan yana" },
  summary: {
    en: "A grid, a quadtree and a BVH find the same items. Which needs the fewest tests, and how much does each one store?",
    tr: "Izgara, dörtlü ağaç ve BVH aynı nesneleri bulur. Hangisi en az testi yapar, hangisi ne kadar yer tutar?",
  },
  description: {
    en: "The same items are shown in a grid, a quadtree and a BVH. Each marks the cells or nodes that one search enters, and the items that it tests.",
    tr: "Aynı nesneler ızgarada, dörtlü ağaçta ve BVH’de; aramanın girdiği ve test ettiği yerler işaretli.",
  },
  hint: {
    en: "Point or tap in any panel to move the search.",
    tr: "Aramayı taşımak için bir panelde imleci gezdirin ya da dokunun.",
  },
  reference: {
    about: `Runs one search in three structures, in a world of 240 × 240. Each cell, node or item that is checked counts as one test. A leaf
holds up to 4 items. The plot averages the searches around the first 50 items. A saved PNG and \`controls="picture"\` leave it out.`,
    attributes: {
      items: "N, the number of items",
      "cell-size": "the width of the grid's cells",
      radius: "the search radius",
    },
    scenes: {
      uniform: "points, spread evenly",
      clustered: "points in three clusters of radius 24",
      mixed: "boxes with sides of 2 to 4, except that one in 25 has sides of 30 to 80. The cells suit the largest",
    },
    readout: {
      "gridTests quadtreeTests bvhTests bruteForceTests": "the tests of the search at the pointer",
      curve: "the plot, as rows of N and the mean tests of the same four",
    },
  },
};

/** `title` heads a panel, and `label` goes with a count. */
export const CONTENDERS: { title: Text; label: Text; color: Color }[] = [
  {
    title: { en: "Grid", tr: "Izgara" },
    label: { en: "grid {|test|tests}", tr: "ızgara testi" },
    color: "blue",
  },
  {
    title: { en: "Quadtree", tr: "Dörtlü ağaç" },
    label: { en: "quadtree", tr: "dörtlü ağaç" },
    color: "teal",
  },
  {
    title: { en: "BVH", tr: "BVH" },
    label: { en: "BVH", tr: "BVH" },
    color: "purple",
  },
  {
    title: { en: "Brute force", tr: "Kaba kuvvet" },
    label: { en: "brute force", tr: "kaba kuvvet" },
    color: "muted",
  },
];

export const LEGEND: LegendEntry[] = [
  EMPTY_LEGEND,
  { label: { en: "entered", tr: "girilen" }, mark: "frame", color: "ink" },
  { label: { en: "tested", tr: "test edilen" }, mark: "square", color: "amber" },
];

export const WORDS = {
  cells: { en: "{places|cell|cells}", tr: "{places} hücre" },
  nodes: { en: "{places|node|nodes}", tr: "{places} düğüm" },
  items: { en: "+ {items|item|items}", tr: "+ {items} nesne" },
  storage: { en: "{empty} of {places} empty", tr: "boş: {empty} / {places}" },
  plot: { en: "Tests in an average search", tr: "Ortalama bir aramadaki testler" },
  xAxis: { en: "N items (now {count})", tr: "N nesne (şu an {count})" },
  test: {
    en: "A test checks one cell, one node’s box or one item. Updates are not counted. When an item moves, the grid and the quadtree reinsert it, but the BVH must be refitted or rebuilt.",
    tr: "Bir hücreye, düğüme ya da nesneye bakmak bir test sayılır. Güncellemeler sayılmaz. Hareket eden nesne ızgaraya ve dörtlü ağaca yeniden eklenir. BVH’de ise kutular güncellenir ya da ağaç yeniden kurulur.",
  },
  question: {
    en: "All three find the same items. Which needs the fewest tests?",
    tr: "Üçü de aynı nesneleri bulur. En az testi hangisi yapar?",
  },
};

const NAMES: Text[] = [
  { en: "the grid", tr: "ızgara" },
  { en: "the quadtree", tr: "dörtlü ağaç" },
  { en: "the BVH", tr: "BVH" },
];

const AVERAGE = {
  grid: {
    en: "On average the grid wins, because it has no tree to descend.",
    tr: "Ortalamada ızgara önde, çünkü ağaçta aşağı inmesi gerekmiyor.",
  },
  gridEmpty: {
    en: "On average the grid wins, but it wastes memory: {empty} of its {cells} cells are empty.",
    tr: "Ortalamada ızgara önde, ama {cells} hücresinden {empty} tanesi boş yere bellek tutuyor.",
  },
  gridEntries: {
    en: "On average the grid wins, but boxes span cells, so {count} items take {entries} entries.",
    tr: "Ortalamada ızgara önde, ama {count} nesne için hücrelerde {entries} kayıt tutuyor.",
  },
  crowded: {
    en: "On average {winner} wins. It tests {items|item|items}, while the grid tests {gridItems}.",
    tr: "Ortalamada {winner} önde. {items} nesneyi test ediyor, ızgara ise {gridItems} nesneyi.",
  },
  manyCells: {
    en: "On average {winner} wins, because the grid must visit {gridPlaces} small cells.",
    tr: "Ortalamada {winner} önde, çünkü ızgara {gridPlaces} küçük hücreye bakmak zorunda.",
  },
  straddling: {
    en: "In the quadtree, {inner} boxes cross a dividing line and stay in inner nodes.",
    tr: "Dörtlü ağaçta {inner} kutu, bölme çizgilerine denk geldiği için iç düğümlerde kalıyor.",
  },
};

const HERE = {
  tie: {
    en: "At the pointer, {winner} and {second} tie at {tests|test|tests}.",
    tr: "İmleçteki aramada {winner} ile {second} berabere: ikisi de {tests} test yapıyor.",
  },
  direct: {
    en: "At the pointer, the grid wins by going straight to {places|cell|cells}.",
    tr: "İmleçteki aramada ızgara önde, çünkü doğrudan {places} hücreye gidiyor.",
  },
  fewItems: {
    en: "At the pointer, {winner} wins. It tests {items|item|items}, while {second} tests {secondItems}.",
    tr: "İmleçteki aramada {winner} önde. {items} nesneyi test ediyor, {second} ise {secondItems} nesneyi.",
  },
  fewNodes: {
    en: "At the pointer, {winner} wins by pruning early, and tests {places|node|nodes}.",
    tr: "İmleçteki aramada {winner} önde, çünkü erken budayıp {places} düğüm test ediyor.",
  },
};

const ranked = (costs: Cost[]): number[] => [GRID, QUADTREE, BVH].sort((a, b) => costs[a].tests - costs[b].tests);

/** Who wins the scene, and why or at what price. */
export function verdictOnAverage({ say }: Stage, means: Cost[], stored: Storage[]): string {
  const [best] = ranked(means);
  const [{ places, empty, entries }, { inner }, { entries: count }] = [GRID, QUADTREE, BVH].map((at) => stored[at]);
  const [items, gridItems, gridPlaces] = [means[best].items, means[GRID].items, means[GRID].places].map(Math.round);
  const facts = { count, entries, inner, items, gridItems, gridPlaces, cells: places.length, empty: empty.length };

  function reason(): Text {
    if (best !== GRID) return gridItems - items > gridPlaces - means[best].places ? AVERAGE.crowded : AVERAGE.manyCells;
    if (entries > 1.5 * count) return AVERAGE.gridEntries;
    return empty.length > places.length / 2 ? AVERAGE.gridEmpty : AVERAGE.grid;
  }
  const texts = [reason(), ...(inner > 1 ? [AVERAGE.straddling] : [])];
  return texts.map((text) => say(text, { ...facts, winner: NAMES[best] })).join(" ");
}

/** Who wins at the pointer, and by which of the two kinds of test it gains most. */
export function verdictHere({ say }: Stage, costs: Cost[]): string {
  const [best, next] = ranked(costs);
  // A tree is measured against the grid, which is the one to start with.
  const rival = best === GRID || costs[best].tests === costs[next].tests ? next : GRID;
  const [own, other] = [costs[best], costs[rival]];

  function reason(): Text {
    if (own.tests === other.tests) return HERE.tie;
    if (other.items - own.items > other.places - own.places) return HERE.fewItems;
    return best === GRID ? HERE.direct : HERE.fewNodes;
  }
  const [winner, second] = [best, rival].map((at) => NAMES[at]);
  return say(reason(), { ...own, winner, second, secondItems: other.items });
}
