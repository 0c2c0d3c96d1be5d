import buildC from "../../../c/trees/quadtree.c" with { functions: "insert split quadrant_of" };
import searchC from "../../../c/trees/quadtree.c" with { functions: "search_circle" };
import { PLAIN_QUADTREE } from "../../kit/listings/modules.ts";
import { digitsToShow, enterOrPrune, inequality, slotOf, TRACE_WORDS, unbroken } from "../../kit/working.ts";
import type { IndexNode } from "../../lib/index.ts";
import {
  centerOf,
  cornersOf,
  distanceBetween,
  keepInside,
  type Lesson,
  type Point,
  type Stage,
  type Text,
  type TraceStep,
  type Working,
} from "../../player/index.ts";
import type { Growth, Move } from "./growth.ts";
import { WORDS as CAPTIONS, type NamedPoint, searchCaption } from "./words.ts";

const WORDS = {
  nodeOrPoint: { en: "node or point", tr: "düğüm ya da nokta" },
  nearest: { en: "nearest point", tr: "en yakın nokta" },
  distance: { en: "distance", tr: "uzaklık" },
  point: { en: "point", tr: "nokta" },
  askNode: {
    en: "The circle is at {center} with radius {radius}. Should the search enter or prune the purple node, from {from} to {to}?",
    tr: "Dairenin merkezi {center}, yarıçapı {radius}. {from} – {to} arasındaki mor düğüme girilir mi, yoksa budanır mı?",
  },
  askQuadrant: {
    en: "The purple node has its centre at {center}. Point {name} (not drawn) is at {at}. Which quadrant does it go to?",
    tr: "Mor düğümün merkezi {center}. {name} noktası (çizilmedi) {at} konumunda. Hangi çeyreğe gider?",
  },
  quadrant: { en: "quadrant {quadrant}", tr: "çeyrek {quadrant}" },
  sides: {
    en: "The centre is {center}. Since {x} and {y}, the quadrant is {right} + 2 × {below} = {quadrant}, the {where}.",
    tr: "{center} merkezine göre {x} ve {y} olduğundan çeyreği {right} + 2 × {below} = {quadrant}, yani {where}.",
  },
  down: { en: "Take {name} at {at} down one level.", tr: "{at} konumundaki {name} bir düzey aşağı iner." },
  handed: { en: "Move {name} at {at} into a child.", tr: "{at} konumundaki {name} bir çocuğa taşınır." },
  filed: {
    en: "This node is a leaf, so {name} at {at} is stored here. It now holds {count|point|points}, and the capacity is {capacity}.",
    tr: "Bu düğüm bir yaprak olduğu için {at} konumundaki {name} buraya eklenir. İçinde artık {count} nokta var, kapasite {capacity}.",
  },
  split: {
    en: "{count} points are more than the capacity of {capacity}, so the node from {from} to {to} splits into four.",
    tr: "{count} nokta kapasiteyi ({capacity}) aştığı için {from} – {to} düğümü dörde bölünür.",
  },
  inLeaf: { en: "leaf {from}–{to}", tr: "yaprak {from}–{to}" },
  holds: { en: "holds {count}", tr: "{count} nokta" },
  splits: { en: "split", tr: "böl" },
  strays: { en: "outside the root", tr: "kökün dışında" },
  rootHasRoom: { en: "the root has room", tr: "kökte yer var" },
  ownList: { en: "separate list", tr: "ayrı liste" },
} satisfies Record<string, Text>;

const QUADRANTS: Text[] = [
  { en: "top left", tr: "sol üst" },
  { en: "top right", tr: "sağ üst" },
  { en: "bottom left", tr: "sol alt" },
  { en: "bottom right", tr: "sağ alt" },
];

export interface Points {
  pointOf(id: number): NamedPoint;
  another: Lesson["another"];
}

interface Search extends Points {
  center: Point;
  radius: number;
  nodes: IndexNode[];
  steps: readonly TraceStep[];
}

export function searchLesson(stage: Stage, { center, radius, nodes, steps, pointOf, another }: Search): Lesson {
  const { say } = stage;

  function workingOf(taken: number): Working {
    const step = steps[taken - 1];
    if (!step) {
      return {
        c: ["radius_squared = query->limit", { ...center, radius_squared: radius ** 2 }],
        plain: ["search", { ...center, radius }],
        rows: [],
      };
    }
    if (step.type === "test") {
      const point = pointOf(step.id);
      const distance = distanceBetween(point.at, center);
      const result = say(step.hit ? TRACE_WORDS.found : TRACE_WORDS.outside);
      return {
        c: ["sp_test_item(", { candidate: slotOf(step.id, point.name) }],
        plain: ["test", { point: point.at, "distance(point, x, y)": distance, radius }],
        rows: [[say(TRACE_WORDS.named, point), "", inequality(stage, distance, radius, step.hit), result]],
      };
    }
    const { type, box, key, limit } = step;
    const near = keepInside(box, center);
    return {
      c: [`sp_${type}_node(`, { "square->box": box, distance_squared: key ** 2, radius_squared: limit ** 2 }],
      plain: ["prune", { "this.box": box, nearest: near, gap: key, radius }],
      rows: [
        [
          say(TRACE_WORDS.region, cornersOf(box)),
          say(TRACE_WORDS.at, { at: near }),
          inequality(stage, key, limit, type === "enter"),
          say(TRACE_WORDS[type]),
        ],
      ],
    };
  }

  return {
    c: searchC,
    plain: PLAIN_QUADTREE,
    columns: [WORDS.nodeOrPoint, WORDS.nearest, WORDS.distance, TRACE_WORDS.result],
    steps: steps.length,
    workingOf,
    *questions() {
      for (const [after, step] of steps.entries()) {
        if (step.type === "test") continue;
        const text = say(WORDS.askNode, { center, radius, ...cornersOf(step.box) });
        const working = () => searchCaption(stage, step, nodes, pointOf, center);
        const clearance = (at: Point) => distanceBetween(at, center);
        yield { after, text, about: step.box, clearance, options: enterOrPrune(stage), right: step.type, working };
      }
    },
    another,
  };
}

/** The two comparisons that bring a point to `child`. The tree says which quadrant that is. */
export function sidesOf(stage: Stage, nodes: IndexNode[], child: number, at: Point) {
  const { parent } = nodes[child];
  const center = centerOf(nodes[parent]);
  const siblings = nodes.filter((node) => node.parent === parent);
  const quadrant = siblings.indexOf(nodes[child]);
  const [right, below] = [quadrant % 2, quadrant >> 1];
  const side = (axis: "x" | "y", isPast: number) => {
    const digits = digitsToShow(stage, [at[axis], center[axis]], 1);
    return [stage.number(at[axis], digits), isPast ? "≥" : "<", stage.number(center[axis], digits)].join("\u00a0");
  };
  const facts = { center, x: side("x", right), y: side("y", below), right, below, quadrant };
  return { ...facts, siblings, sentence: stage.say(WORDS.sides, { ...facts, where: QUADRANTS[quadrant] }) };
}

interface Build extends Points {
  growth: Growth;
  capacity: number;
}

export function moveCaption(stage: Stage, { growth: { nodes }, capacity, pointOf }: Build, move: Move): string {
  const { type, id, node, count } = move;
  const facts = { ...pointOf(id), ...cornersOf(nodes[node]), count, capacity };
  if (type === "stray") return stage.say(CAPTIONS.stray, facts);
  if (type === "filed" || type === "split") return stage.say(WORDS[type], facts);
  return `${stage.say(WORDS[type], facts)} ${sidesOf(stage, nodes, node, facts.at).sentence}`;
}

export function buildLesson(stage: Stage, build: Build): Lesson {
  const {
    growth: { nodes, moves, ends },
    capacity,
    pointOf,
    another,
  } = build;
  const { say } = stage;

  function workingOf(taken: number): Working {
    if (taken === 0) return { rows: [] };
    const { type, id, node, count } = moves[taken - 1];
    const [point, box] = [pointOf(id), nodes[node]];
    const title = say(TRACE_WORDS.named, point);
    if (type === "stray") {
      return { c: ["sp_tree_file_stray(", { item: point.at }], rows: [[title, say(WORDS.strays), say(WORDS.ownList)]] };
    }
    if (type === "filed") {
      return {
        c: ["sp_tree_file_item(tree, node, slot)", { item: point.at, "square->box": box, "square->population": count }],
        plain: ["store", { point: point.at, "this.box": box, "this.points.length": count }],
        rows: [[title, say(WORDS.inLeaf, cornersOf(box)), say(WORDS.holds, { count })]],
      };
    }
    if (type === "split") {
      return {
        c: ["sp_tree_add_children(", { "square->box": box, "square->population": count }],
        plain: ["split", { "this.box": box, "this.points.length": count, "this.capacity": capacity }],
        rows: [["", inequality(stage, count, capacity, false), say(WORDS.splits)]],
      };
    }
    const { x, y, quadrant, center } = sidesOf(stage, nodes, node, point.at);
    const rows = [[title, `${x}\u2003${y}`, say(WORDS.quadrant, { quadrant })]];
    const square = { "square->box": nodes[box.parent], quadrant };
    const plain = { point: point.at, "this.center": center, quadrant };
    return type === "down"
      ? {
          c: ["quadrant_of(&square->box, item)", { item: point.at, ...square }],
          plain: ["descend", plain],
          rows,
        }
      : {
          c: ["sp_tree_file_item(tree, square->children", { slot: slotOf(id, point.name), ...square }],
          plain: ["move", plain],
          rows,
        };
  }

  /** All that happens to the tree as one point goes in. */
  function insertionOf(taken: number): Working {
    const id = ends.indexOf(taken);
    if (id < 0) return { rows: [] };
    const own = moves.slice(ends[id - 1] ?? 0, taken);
    const sideOf = (move: Move) => sidesOf(stage, nodes, move.node, pointOf(move.id).at);
    const lines = own.flatMap((move) => {
      if (move.type === "down") {
        const { x, y, quadrant } = sideOf(move);
        return `${x}\u2003${y}: ${say(QUADRANTS[quadrant])}`;
      }
      if (move.type !== "split") return [];
      const handed = own.filter(({ type, node }) => type === "handed" && nodes[node].parent === move.node);
      const homes = handed
        .sort((a, b) => a.id - b.id)
        .map((one) => unbroken(`${pointOf(one.id).name} → ${say(QUADRANTS[sideOf(one).quadrant])}`));
      return [`${inequality(stage, move.count, capacity, false)}: ${say(WORDS.splits)}`, homes.join("\u2003")];
    });
    const { type, node } = own.findLast((move) => move.id === id && move.type !== "split") as Move;
    const result = say(type === "stray" ? WORDS.strays : WORDS.inLeaf, cornersOf(nodes[node]));
    const working = lines.join("\n") || say(type === "stray" ? WORDS.ownList : WORDS.rootHasRoom);
    return { rows: [[say(TRACE_WORDS.named, pointOf(id)), working, result]] };
  }

  return {
    c: buildC,
    plain: PLAIN_QUADTREE,
    columns: [WORDS.point, TRACE_WORDS.working, TRACE_WORDS.result],
    steps: moves.length,
    ...(stage.brief ? { stops: ends, workingOf: insertionOf } : { workingOf }),
    *questions() {
      for (const [after, { type, id, node }] of moves.entries()) {
        if (type !== "down" && type !== "handed") continue;
        const point = pointOf(id);
        const { center, quadrant, siblings } = sidesOf(stage, nodes, node, point.at);
        yield {
          after,
          text: say(WORDS.askQuadrant, { ...point, center }),
          about: nodes[nodes[node].parent],
          options: siblings.map((box, at) => ({ name: String(at), label: `${at} ${say(QUADRANTS[at])}`, box })),
          right: String(quadrant),
          working: () => moveCaption(stage, build, moves[after]),
        };
      }
    },
    another,
  };
}
