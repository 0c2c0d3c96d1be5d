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

export const ABOUT = {
  title: { en: "Quadtree", tr: "Dörtlü ağaç" },
  summary: {
    en: "Which points are in the circle? Each rectangle is a node of the tree, and splits into four when it gets too full. A query prunes (skips) every node that the circle does not overlap.",
    tr: "Hangi noktalar dairenin içinde? Her dikdörtgen ağacın bir düğümüdür ve dolunca dörde bölünür. Sorgu, dairenin değmediği düğümleri budar, yani atlar.",
  },
  description: {
    en: "A rectangle of points is split into smaller rectangles where the points are crowded. The query is a circle around the pointer.",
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
    return ignoresClicks
      ? { hint: { en: "Drag to move the circle.", tr: "Daireyi taşımak için sürükleyin." } }
      : undefined;
  }
  return {
    description: {
      en: "A rectangle of points is split into smaller rectangles where the points are crowded.",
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
    en: "Ten thousand stars lie in clusters, with a quadtree’s nodes drawn over them. A box selects some of the stars.",
    tr: "Dörtlü ağacın düğümleri altında, kümeler hâlinde on bin yıldız. Bir kutu bunların bir kısmını seçiyor.",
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
    en: "Search the quadtree for the points in the circle, starting at the root. In each node that you reach, find the position nearest to the circle’s centre. Write down that position and its distance, and decide whether to enter or prune. Test the points of each leaf that you enter.",
    tr: "Kökten başlayarak dairenin içindeki noktaları dörtlü ağaçta arayın. Ulaştığınız her düğümün, daire merkezine en yakın noktasını ve bu noktanın uzaklığını yazın; girmeye ya da budamaya karar verin. Girdiğiniz her yaprağın noktalarını test edin.",
  },

  meetsBox: {
    en: "The query overlaps the node from {from} to {to}.",
    tr: "Sorgu {from} – {to} düğümüyle kesişiyor.",
  },
  holdsCenter: {
    en: "The circle’s centre is in the node from {from} to {to}, so the distance is 0.",
    tr: "Dairenin merkezi {from} – {to} düğümünün içinde, yani uzaklık 0.",
  },
  nearEnough: {
    en: "The nearest point of the node from {from} to {to} is {near}. It is {distance} away, within the radius of {radius}.",
    tr: "{from} – {to} düğümünün en yakın noktası {near}. Uzaklığı {distance}, yani yarıçapı ({radius}) aşmıyor.",
  },
  enterBranch: { en: "Enter the node and test its four children.", tr: "Düğüme girilir ve dört çeyreğine bakılır." },
  enterLeaf: {
    en: "Enter this leaf, which holds {count|point|points}.",
    tr: "Bu yaprağa girilir; içinde {count} nokta var.",
  },
  pruneFar: {
    en: "The nearest point of the node from {from} to {to} is {near}. It is {distance} away, beyond the radius of {radius}, so prune the node.",
    tr: "{from} – {to} düğümünün en yakın noktası {near}. Uzaklığı {distance}, yani yarıçaptan ({radius}) büyük. Düğüm budanır.",
  },
  pruneApart: {
    en: "The node from {from} to {to} does not overlap the box, so prune it.",
    tr: "{from} – {to} düğümü kutuya değmediği için budanır.",
  },
  inside: {
    en: "Point {name} at {at} is inside, so it is a hit.",
    tr: "{at} konumundaki {name} noktası içeride, yani bir isabet.",
  },
  outside: { en: "Point {name} at {at} is outside.", tr: "{at} konumundaki {name} noktası dışarıda." },

  built: {
    en: "A leaf has room for {capacity|point|points}, and splits into four when another is added. This tree needs {nodes|node|nodes} for {points|point|points}. Step through to watch it grow.",
    tr: "Bir yaprak {capacity} nokta alır, bir tane daha eklenince dörde bölünür. Bu ağaçta {points} nokta için {nodes} düğüm var. Ağacın büyümesini adım adım izleyin.",
  },
  buildQuestion: {
    en: "A leaf has room for {capacity|point|points}, and then splits into four. How many leaves will these points need?",
    tr: "Bir yaprak {capacity} nokta alır, sonra dörde bölünür. Bu noktalar için kaç yaprak gerekir?",
  },
  buildStart: {
    en: "The tree starts as one empty node, with room for {capacity|point|points}.",
    tr: "Ağaç, {capacity} noktalık yeri olan tek bir boş düğümle başlar.",
  },
  buildDone: { en: "The tree ends with {leaves|leaf|leaves}.", tr: "Ağaç {leaves} yaprakla tamamlandı." },
  insert: { en: "Insert {name} at {at}.", tr: "{at} konumuna {name} noktası eklenir." },
  stored: {
    en: "Its leaf now holds {count|point|points}.",
    tr: "Yaprakta artık {count} nokta var.",
  },
  split: {
    en: "That exceeds the capacity of {capacity}, so the leaf splits.",
    tr: "Kapasite ({capacity}) aşıldığı için yaprak bölünür.",
  },
  splitAgain: {
    en: "That exceeds the capacity of {capacity}, and it takes {splits} splits to separate the points.",
    tr: "Kapasite ({capacity}) aşılır ve noktaları ayırmak için {splits} kez bölmek gerekir.",
  },
  tooClose: {
    en: "Splitting stops at depth {depth}, so its leaf keeps {count} points, over the capacity of {capacity}.",
    tr: "Bölme {depth}. derinlikte durur. Kapasite {capacity} olsa da yaprakta {count} nokta kalır.",
  },
  stray: {
    en: "Point {name} at {at} lies outside the root, so it goes in a separate list that every query tests.",
    tr: "{at} konumundaki {name} noktası kökün dışında kaldığı için her sorgunun test ettiği ayrı bir listeye eklenir.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  pruned: { label: { en: "pruned", tr: "budanan" }, mark: "cross", color: "muted" },
  newest: { label: { en: "just inserted", tr: "yeni eklenen" }, mark: "target", color: "blue" },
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

/** In the order of events. `sides` is the comparison that chooses the leaf, so any split comes before it. */
export function insertCaption(
  { say }: Stage,
  leaf: IndexNode | undefined,
  facts: NamedPoint & { capacity: number; splits: number },
  sides: string | undefined,
): string {
  if (!leaf) return say(WORDS.stray, facts);
  const count = leaf.ids.length;
  const tell = (text: Text) => say(text, { ...facts, count, depth: leaf.depth });
  const isOverfull = count > facts.capacity;
  const events =
    facts.splits > 0 && !isOverfull
      ? [tell(facts.splits > 1 ? WORDS.splitAgain : WORDS.split), sides]
      : [sides, tell(isOverfull ? WORDS.tooClose : WORDS.stored)];
  return [tell(WORDS.insert), ...events].filter(Boolean).join(" ");
}

export const REFERENCE = {
  about: `Finds the points in a circle around the pointer. To add a point, click, or tap the same spot twice. The root is the
whole canvas, except in \`six-points\` and \`own\`. Splitting stops at depth 8. With more than 3,000 points, the smallest nodes are
drawn only when you zoom in.`,
  attributes: {
    capacity: "the most points that a leaf holds without splitting",
    radius: "the circle's radius",
    phase:
      "whether to step through the search or the insertions. With `code`, `table` or `practice`, each descent and split is a step too. `stars` has only `query`",
    tree: "shows the tree diagram. In a large tree, a subtree that is not entered is drawn as a triangle",
    add: `what was added, in order. \`scattered\` and \`clustered\` each add 100 points, and \`clear\` removes all points`,
    selection: "in `stars`, the dragged box as `x0,y0,x1,y1`",
  },
  scenes: {
    mixed: "60 scattered points and 60 clustered",
    "six-points": "the worked example, in an 8 × 8 world",
    heap: "120 points at the same position",
    own: OWN_REFERENCE,
    stars: "10,000 points, with box selection, zoom and pan",
  },
  readout: SEARCH_READOUT,
};
