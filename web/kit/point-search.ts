// What the quadtree and the octree report of a search among their points.

import { type LegendEntry, type Replay, type Report, type Stage, TERMS, type Text } from "../player/index.ts";

const WORDS = {
  examined: { en: "{|point|points} tested", tr: "test edilen nokta" },
  neverOpened: { en: "{|node|nodes} pruned", tr: "budanan düğüm" },
  found: { en: "found", tr: "bulunan" },
  question: {
    en: "The tree holds {points|point|points}. How many must the query test?",
    tr: "Ağaçta {points} nokta var. Sorgu bunlardan kaçını test etmek zorunda?",
  },
  start: {
    en: "The tree holds {points|point|points}. Which ones will the query find? It starts at the root.",
    tr: "Ağaçta {points} nokta var. Sorgu hangilerini bulacak? Arama kökten başlar.",
  },
  done: {
    en: "The query tested {examined} of {points|point|points} and found {found}.",
    tr: "Sorgu {points} noktadan {examined} tanesini test etti, {found} tanesini buldu.",
  },

  noPoints: { en: "The tree is empty. Click to add a point.", tr: "Ağaç boş. Nokta eklemek için tıklayın." },
  heap: {
    en: "Splitting stops at depth {depth}, so {fullest} points at almost the same position share one leaf. The query reaches that leaf and must test them all.",
    tr: "Bölme {depth}. derinlikte durduğu için neredeyse üst üste duran {fullest} nokta tek yaprakta kalır. Sorgu o yaprağa ulaşınca hepsini test etmek zorundadır.",
  },
  noSaving: {
    en: "The query reaches every leaf that holds a point, so the tree saves nothing. Like brute force, it tests {points|point|points} and finds {found}.",
    tr: "Sorgu bütün dolu yapraklara ulaştığı için ağaç bir şey kazandırmıyor. Kaba kuvvetteki gibi {points} nokta test ediliyor ve {found} tanesi bulunuyor.",
  },
  nothing: {
    en: "The query finds no points. It tests {reached|node|nodes} and {examined|point|points}, while brute force tests {points|point|points}.",
    tr: "Sorgu hiç nokta bulmuyor. Bunun için {reached} düğümü ve {examined} noktayı test ediyor. Kaba kuvvet ise {points} noktayı test eder.",
  },
  smallLeaves: {
    en: "At capacity {capacity}, the leaves are small, so the query tests {examined|point|points} to find {found}. But the tree has {nodes} nodes, and the query must test {reached} of them.",
    tr: "Kapasite {capacity} iken yapraklar küçüktür. Sorgu {examined} noktayı test edip {found} tanesini bulur. Ama ağaçta {nodes} düğüm vardır ve {reached} tanesi test edilir.",
  },
  largeLeaves: {
    en: "At capacity {capacity}, the tree is small, and the query tests {reached} of its {nodes} nodes. But the leaves are large, so it tests {examined} points to find {found}.",
    tr: "Kapasite {capacity} iken ağaç küçüktür. Sorgu {nodes} düğümden {reached} tanesini test eder. Ama yapraklar büyük olduğundan {found} noktayı bulmak için {examined} noktayı test eder.",
  },
  middle: {
    en: "The query reaches every child of the root, so pruning can only start further down. It tests {examined} of {points} points to find {found}.",
    tr: "Sorgu kökün bütün çocuklarına ulaştığı için budama ancak daha aşağıda başlar. {points} noktadan {examined} tanesi test edilir ve {found} tanesi bulunur.",
  },
  pruned: {
    en: "The query prunes {pruned|node|nodes} that it does not overlap, so it tests {examined} of the {points} points and finds {found}.",
    tr: "Sorgu, değmediği {pruned} düğümü budar. Böylece {points} noktadan {examined} tanesini test eder ve {found} tanesini bulur.",
  },
} satisfies Record<string, Text>;

export const SEARCH_LEGEND = {
  skipped: { label: { en: "skipped", tr: "atlanan" }, mark: "dot", color: "grey" },
  opened: { label: { en: "visited leaf", tr: "girilen yaprak" }, mark: "tint", color: "amber" },
  examined: { label: { en: "tested", tr: "test edilen" }, mark: "diamond", color: "amber" },
  found: { label: { en: "inside", tr: "içeride" }, mark: "target", color: "green" },
} satisfies Record<string, LegendEntry>;

export const SEARCH_READOUT = {
  points: "points in the tree",
  "nodesEntered nodesPruned pointsExamined found": "the query's counts up to the current step",
};

interface Search {
  seen: Replay;
  nodes: readonly { depth: number; ids: ArrayLike<number> }[];
  /** As many as brute force examined. */
  points: number;
  capacity: number;
  /** The scene's own capacity. The sentence says what one far from it costs. */
  usualCapacity: number;
  /** Of the current step, if there is one. */
  caption: string | undefined;
}

function conclusion({ seen, nodes, points, capacity, usualCapacity }: Search): Text {
  if (points === 0) return WORDS.noPoints;
  if (seen.tested.length === points) return WORDS.noSaving;
  if (seen.passed.length === 0) return WORDS.nothing;
  if (capacity <= usualCapacity / 3) return WORDS.smallLeaves;
  if (capacity >= 2 * usualCapacity && seen.tested.length > seen.passed.length) return WORDS.largeLeaves;
  return nodes.every(({ depth }, at) => depth !== 1 || seen.stateOf(at) === "entered") ? WORDS.middle : WORDS.pruned;
}

export function reportSearch({ say }: Stage, search: Search): Report {
  const { seen, nodes, points, capacity, caption } = search;
  const [entered, pruned] = [seen.entered.length, seen.pruned.length];
  const [examined, found] = [seen.tested.length, seen.passed.length];
  const facts = { points, capacity, pruned, examined, found, reached: entered + pruned, nodes: nodes.length };

  function sentence(): string {
    if (caption && seen.finished) return `${caption} ${say(WORDS.done, facts)}`;
    if (seen.stepping) return caption ?? say(WORDS.start, facts);
    // An overfull leaf is the news only if it is most of the work. The root also lists the points outside it.
    const most = Math.max(capacity, examined / 2);
    const heap = seen.entered.find(({ node, depth }) => depth > 0 && nodes[node].ids.length > most);
    if (heap) return say(WORDS.heap, { depth: heap.depth, fullest: nodes[heap.node].ids.length });
    return say(conclusion(search), facts);
  }

  return {
    readout: { points, nodesEntered: entered, nodesPruned: pruned, pointsExamined: examined, found },
    counts: [
      { label: WORDS.examined, value: examined, color: "amber" },
      { label: TERMS.bruteForce, value: points },
      { label: WORDS.found, value: found, color: "green" },
    ],
    details: [
      { label: WORDS.neverOpened, value: pruned },
      { label: TERMS.nodesEntered, value: entered },
    ],
    sentence: sentence(),
    question: say(WORDS.question, facts),
  };
}
