// What the quadtree and the octree report of a search among their points.

import { type LegendEntry, type Replay, type Report, type Stage, TERMS, type Text } from "../player/index.ts";

const WORDS = {
  examined: { en: "{|point|points} examined", tr: "incelenen nokta" },
  neverOpened: { en: "{|branch|branches} never opened", tr: "hiç açılmayan dal" },
  found: { en: "found", tr: "bulunan" },
  question: {
    en: "The tree holds {points|point|points}. How many must the query examine?",
    tr: "Ağaçta {points} nokta var. Sorgu bunlardan kaçını incelemek zorunda?",
  },
  start: {
    en: "The tree holds {points|point|points}. Which lie inside? The search starts at the root.",
    tr: "Ağaçta {points} nokta var. Hangileri içeride? Arama kökten başlar.",
  },
  done: {
    en: "Done: {found} found, with {examined} of {points|point|points} examined.",
    tr: "Bitti: {points} noktadan {examined} tanesi incelendi, {found} tanesi bulundu.",
  },

  noPoints: { en: "The tree is empty. Click to add a point.", tr: "Ağaç boş. Nokta eklemek için tıklayın." },
  heap: {
    en: "Splitting stops at depth {depth}, which leaves {fullest} points on nearly one spot in one leaf. The query reaches that leaf, so it must examine them all.",
    tr: "Bölme {depth}. derinlikte durur; hemen hemen aynı yerdeki {fullest} nokta tek yaprakta kalır. Sorgu o yaprağa ulaştığı için hepsini incelemek zorunda.",
  },
  noSaving: {
    en: "The query reaches every leaf that holds a point, so the tree saves nothing: like brute force, it examines {points|point|points} and finds {found}.",
    tr: "Sorgu, içinde nokta olan her yaprağa ulaşıyor; ağaç bir şey kazandırmıyor: kaba kuvvet gibi {points} noktayı inceler, {found} tanesini bulur.",
  },
  nothing: {
    en: "Nothing is inside. To learn that, the query tested {reached|node|nodes} and examined {examined|point|points}, where brute force examines {points}.",
    tr: "İçeride nokta yok. Sorgu bunu {reached} düğümü test edip {examined} noktayı inceleyerek anladı; kaba kuvvet {points} noktayı inceler.",
  },
  smallLeaves: {
    en: "At capacity {capacity}, the leaves are small: the query examines {examined|point|points} to find {found}. The price is a tree of {nodes} nodes, of which it must test {reached}.",
    tr: "Kapasite {capacity} iken yapraklar küçük: sorgu {found} noktayı bulmak için {examined} nokta inceler. Bedeli {nodes} düğümlü bir ağaç; bunların {reached} tanesi test edilir.",
  },
  largeLeaves: {
    en: "At capacity {capacity}, the tree is small: the query tests {reached} of its {nodes} nodes. The price is large leaves: it examines {examined} points to find {found}.",
    tr: "Kapasite {capacity} iken ağaç küçük: sorgu {nodes} düğümden {reached} tanesini test eder. Bedeli büyük yapraklar: {found} noktayı bulmak için {examined} nokta incelenir.",
  },
  middle: {
    en: "The query reaches every child of the root, so pruning can only start further down. It examines {examined} of {points} points to find {found}.",
    tr: "Sorgu kökün bütün çocuklarına ulaşıyor; budama daha aşağıda başlayabilir. {found} noktayı bulmak için {points} noktadan {examined} tanesi incelenir.",
  },
  pruned: {
    en: "{pruned|branch|branches} out of reach stayed closed, so the query examined {examined} of {points} points to find {found} inside.",
    tr: "Sorgunun ulaşamadığı {pruned} dal hiç açılmadı; içerideki {found} noktayı bulmak için {points} noktadan {examined} tanesi incelendi.",
  },
} satisfies Record<string, Text>;

export const SEARCH_LEGEND = {
  skipped: { label: { en: "skipped", tr: "atlanan" }, mark: "dot", color: "grey" },
  opened: { label: { en: "opened leaf", tr: "açılan yaprak" }, mark: "tint", color: "amber" },
  examined: { label: { en: "examined", tr: "incelenen" }, mark: "diamond", color: "amber" },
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
