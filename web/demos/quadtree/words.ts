import { OWN_REFERENCE } from "../../kit/example/words.ts";
import { SEARCH_READOUT } from "../../kit/point-search.ts";
import { digitsToShow } from "../../kit/working.ts";
import type { IndexNode } from "../../lib/index.ts";
import {
  cornersOf,
  keepInside,
  type LegendEntry,
  type Point,
  type Report,
  type Stage,
  type Text,
  type TraceStep,
} from "../../player/index.ts";
import { MOST_ADDITIONS } from "./scenes.ts";

export const ABOUT = {
  title: { en: "Quadtree", tr: "Dörtlü ağaç" },
  summary: {
    en: "Which points lie in the circle? A region splits into quarters when it gets too full, so crowds get small regions. A query skips every branch that the circle cannot reach.",
    tr: "Hangi noktalar dairenin içinde? Dolan bölge dörde bölünür; böylece kalabalık yerlerde bölgeler küçülür. Sorgu, dairenin ulaşamadığı her dalı budar.",
  },
  description: {
    en: "Points in a rectangle that is split into ever smaller quarters where they crowd. A circle round the pointer is the query.",
    tr: "Noktaların sıklaştığı yerde tekrar tekrar dörde bölünmüş bir dikdörtgen. İmlecin çevresindeki daire sorguyu gösteriyor.",
  },
  hint: {
    en: "The circle follows the pointer. Click, or tap one spot twice, to add a point.",
    tr: "Daire imleci izler. Nokta eklemek için tıklayın ya da aynı yere iki kez dokunun.",
  },
};

/** What the hint and the description say instead while the tree is built, and where a click adds nothing. */
export function aboutPhase({ ignoresClicks }: Stage, phase: "build" | "query"): Report["about"] {
  if (phase === "query") {
    return ignoresClicks ? { hint: { en: "The circle follows the pointer.", tr: "Daire imleci izler." } } : undefined;
  }
  return {
    description: {
      en: "Points in a rectangle that is split into ever smaller quarters where they crowd.",
      tr: "Noktaların sıklaştığı yerde tekrar tekrar dörde bölünmüş bir dikdörtgen.",
    },
    hint: ignoresClicks
      ? null
      : { en: "Click or tap to add a point.", tr: "Nokta eklemek için tıklayın ya da dokunun." },
  };
}

export const ABOUT_STARS = {
  label: { en: "10,000 stars", tr: "10.000 yıldız" },
  description: {
    en: "Ten thousand stars in clusters, under the regions of a quadtree. A box selects some of them.",
    tr: "Dörtlü ağacın bölgeleri altında, kümeler hâlinde on bin yıldız. Bir kutu bunların bir kısmını seçiyor.",
  },
  hint: {
    en: "Drag to select. Scroll or pinch to zoom; pan with Shift and drag, or with two fingers.",
    tr: "Seçmek için sürükleyin. Tekerlekle ya da iki parmakla yakınlaştırın; Shift ile sürükleyerek ya da iki parmakla kaydırın.",
  },
};

export const WORDS = {
  capacity: { en: "Capacity", tr: "Kapasite" },
  scattered: { en: "+100 scattered", tr: "+100 dağınık" },
  clustered: { en: "+100 clustered", tr: "+100 kümeli" },
  clear: { en: "Clear", tr: "Temizle" },
  points: { en: "{|point|points}", tr: "nokta" },
  root: { en: "root {from}–{to}", tr: "kök {from}–{to}" },
  givenCapacity: { en: "capacity {capacity}", tr: "kapasite {capacity}" },
  buildTask: {
    en: "Insert the points into the quadtree in the order listed, and draw each split. A leaf splits into four when it holds more than the capacity. Write down where each point goes.",
    tr: "Noktaları verilen sırayla dörtlü ağaca ekleyin ve her bölünmeyi çizin. Kapasiteyi aşan yaprak dörde bölünür. Her noktanın nereye gittiğini yazın.",
  },
  searchTask: {
    en: "Search the quadtree for the points in the circle, starting at the root. For each region that you reach, write its nearest point to the centre and the distance to it, and decide whether to enter or prune. Test the points of each leaf that you enter.",
    tr: "Kökten başlayarak dairenin içindeki noktaları dörtlü ağaçta arayın. Ulaştığınız her bölgenin merkeze en yakın noktasını ve uzaklığını yazın; girmeye ya da budamaya karar verin. Girdiğiniz her yaprağın noktalarını test edin.",
  },

  meetsBox: { en: "The query reaches the region from {from} to {to}.", tr: "Sorgu {from} – {to} bölgesine ulaşıyor." },
  holdsCenter: {
    en: "The centre lies in the region from {from} to {to}, so the distance is 0.",
    tr: "Merkez {from} – {to} bölgesinin içinde; uzaklık 0.",
  },
  nearEnough: {
    en: "The region from {from} to {to} is nearest at {near}: {distance} from the centre, within the radius of {radius}.",
    tr: "{from} – {to} bölgesinin en yakın noktası {near}: merkeze uzaklığı {distance}, yarıçap ise {radius}.",
  },
  enterBranch: { en: "Enter it, and try its four quarters.", tr: "Gir ve dört çeyreğine bak." },
  enterLeaf: { en: "Enter it: it is a leaf with {count|point|points}.", tr: "Gir: bu, {count} noktalı bir yaprak." },
  pruneFar: {
    en: "The region from {from} to {to} is nearest at {near}: {distance} from the centre, beyond the radius of {radius}. Prune it.",
    tr: "{from} – {to} bölgesinin en yakın noktası {near}: merkeze uzaklığı {distance}, yarıçap ise {radius}. Buda.",
  },
  pruneApart: {
    en: "The region from {from} to {to} does not meet the box: prune it.",
    tr: "{from} – {to} bölgesi kutuya değmiyor: buda.",
  },
  inside: { en: "Point {name} at {at} is inside: found.", tr: "{at} konumundaki {name} noktası içeride: bulundu." },
  outside: { en: "Point {name} at {at} is outside.", tr: "{at} konumundaki {name} noktası dışarıda." },

  built: {
    en: "A leaf has room for {capacity|point|points}, and splits into four when one more arrives. So this tree needs {nodes|node|nodes} for {points|point|points}. Step through to watch it grow.",
    tr: "Bir yaprak {capacity} nokta alır; bir tane daha gelince dörde bölünür. Bu yüzden {points} nokta için {nodes} düğüm gerekiyor. Ağacın büyümesini adım adım izleyin.",
  },
  buildQuestion: {
    en: "A leaf has room for {capacity|point|points}, and then splits into four. How many leaves will these points need?",
    tr: "Bir yaprak {capacity} nokta alır, sonra dörde bölünür. Bu noktalar için kaç yaprak gerekir?",
  },
  buildStart: {
    en: "The tree starts as one empty region, with room for {capacity|point|points}.",
    tr: "Ağaç, {capacity} noktalık yeri olan tek bir boş bölgeyle başlar.",
  },
  buildDone: { en: "Done: {leaves|leaf|leaves}.", tr: "Bitti: {leaves} yaprak." },
  insert: {
    en: "Insert {name} at {at}: its leaf now holds {count}, and the capacity is {capacity}.",
    tr: "{name} noktasını {at} konumuna ekle: yaprağında artık {count} nokta var, kapasite {capacity}.",
  },
  split: {
    en: "Insert {name} at {at}: that is one more than the capacity of {capacity}, so its region splits into four.",
    tr: "{name} noktasını {at} konumuna ekle: kapasite ({capacity}) aşıldı, bölge dörde bölünür.",
  },
  splitAgain: {
    en: "Insert {name} at {at}: that is one more than the capacity of {capacity}, and it takes {splits} splits to part the points.",
    tr: "{name} noktasını {at} konumuna ekle: kapasite ({capacity}) aşıldı; noktaları ayırmak için {splits} kez bölmek gerekir.",
  },
  tooClose: {
    en: "Insert {name} at {at}: these {count} points are too close to part. Splitting stops at depth {depth}, so their leaf stays over the capacity of {capacity}.",
    tr: "{name} noktasını {at} konumuna ekle: bu {count} nokta ayrılamayacak kadar yakın. Bölme {depth}. derinlikte durur; yaprak kapasiteyi ({capacity}) aşar.",
  },
  stray: {
    en: "Insert {name} at {at}: it lies outside the root, so it goes in a list that every query examines.",
    tr: "{name} noktasını {at} konumuna ekle: kökün dışında kaldığı için her sorgunun incelediği bir listeye yazılır.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  pruned: { label: { en: "pruned", tr: "budanan" }, mark: "cross", color: "muted" },
  newest: { label: { en: "just placed", tr: "yeni yerleşen" }, mark: "target", color: "blue" },
} satisfies Record<string, LegendEntry>;

export type NamedPoint = { name: string; at: Point };

/** `center` is that of the circle, if the query is one. */
export function searchCaption(
  stage: Stage,
  step: TraceStep,
  nodes: IndexNode[],
  pointOf: (id: number) => NamedPoint,
  center?: Point,
): string {
  if (step.type === "test") return stage.say(step.hit ? WORDS.inside : WORDS.outside, pointOf(step.id));
  const [{ box, key, limit }, { leaf, ids }] = [step, nodes[step.node]];
  const [distance, radius] = [key, limit].map((one) => stage.number(one, digitsToShow(stage, [key, limit])));
  const facts = {
    ...cornersOf(box),
    ...(center && { near: keepInside(box, center) }),
    distance,
    radius,
    count: ids.length,
  };
  if (step.type === "prune") return stage.say(center ? WORDS.pruneFar : WORDS.pruneApart, facts);
  const reach = center ? (key === 0 ? WORDS.holdsCenter : WORDS.nearEnough) : WORDS.meetsBox;
  return `${stage.say(reach, facts)} ${stage.say(leaf ? WORDS.enterLeaf : WORDS.enterBranch, facts)}`;
}

export function insertCaption(
  { say }: Stage,
  leaf: IndexNode | undefined,
  facts: NamedPoint & { capacity: number; splits: number },
): string {
  if (!leaf) return say(WORDS.stray, facts);
  const count = leaf.ids.length;
  const text =
    count > facts.capacity ? WORDS.tooClose : ([WORDS.insert, WORDS.split][facts.splits] ?? WORDS.splitAgain);
  return say(text, { ...facts, count, depth: leaf.depth });
}

export const REFERENCE = {
  about: `Points, and those of them in a circle round the pointer. A click adds a point. A finger's first tap moves the circle,
and a second on the same spot adds. Outside \`six-points\` and \`own\`, the root is the whole canvas, so every region has the
canvas's shape. Splitting stops at depth 8. Among more than 3,000 points, the finest splits are drawn only when zoomed in.`,
  attributes: {
    capacity: "the points that a leaf holds before it splits",
    radius: "of the circle",
    phase:
      "the steps of `query` enter, prune and test; those of `build` insert a point each or, with `code`, `table` or `practice`, descend, file and split. `stars` has only the query",
    tree: "the node diagram. In a large tree, branches not entered fold into triangles",
    add: `what was added, in order: positions \`x,y\` and the words \`scattered\`, \`clustered\` (100 points each) and \`clear\`, separated by spaces; at most ${MOST_ADDITIONS}`,
    selection: "in `stars`, the dragged box as `x0,y0,x1,y1`",
  },
  scenes: {
    mixed: "60 scattered points and 60 clustered",
    "six-points": "the worked example, in an 8 × 8 world",
    heap: "120 points on one spot",
    own: OWN_REFERENCE,
    stars: "10,000 points, with box selection, zoom and pan",
  },
  readout: SEARCH_READOUT,
};
