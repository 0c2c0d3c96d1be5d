import buildC from "../../../c/trees/bvh.c" with { functions: "build_node" };
import castC from "../../../c/trees/bvh.c" with { functions: "cast_ray" };
import { PLAIN_BVH } from "../../kit/listings/modules.ts";
import type { Split, Splits } from "../../kit/splits.ts";
import { digitsToShow, enterOrPrune, inequality, slotOf, TRACE_WORDS, unbroken } from "../../kit/working.ts";
import type { IndexNode } from "../../lib/index.ts";
import {
  type Box,
  centerOf,
  cornersOf,
  type Lesson,
  type Question,
  type Stage,
  type Text,
  type TraceStep,
  type Working,
} from "../../player/index.ts";
import { closeCall, digitsFor, entryOf, type Ray, spansOf } from "./slabs.ts";

/** A node with more objects than this is too many clicks. */
const MOST_TO_PICK = 9;
/** Below this ratio of its sides, the eye cannot tell which side of a box is the longer. */
const NEARLY_SQUARE = 1.2;

const WORDS = {
  slabs: { en: "t in each slab", tr: "dilimlerde t" },
  entry: { en: "entry t, nearest hit", tr: "giriş t, en yakın isabet" },
  node: { en: "node", tr: "düğüm" },
  size: { en: "width × height", tr: "en × boy" },
  axis: { en: "axis", tr: "eksen" },
  children: { en: "children", tr: "çocuklar" },
  objects: { en: "{count|object|objects}", tr: "{count} nesne" },
  object: { en: "object {name}", tr: "nesne {name}" },
  missed: { en: "missed", tr: "ıska" },
  best: { en: "nearest hit", tr: "en yakın isabet" },
  late: { en: "farther", tr: "daha uzak" },
  askNode: {
    en: "Should the search enter or prune the box with the question mark?",
    tr: "Soru işaretli kutuya girilir mi, yoksa budanır mı?",
  },
  noHitYet: { en: "The ray has hit nothing so far.", tr: "Işın henüz hiçbir şeye çarpmadı." },
  hitSoFar: {
    en: "The nearest hit so far is at t = {best}.",
    tr: "Şimdiye kadarki en yakın isabet t = {best} anında.",
  },
  spans: {
    en: "For {subject}, the ranges of t are {x} and {y}.",
    tr: "{subject} için dilimlerin t aralıkları {x} ve {y}.",
  },
  markedBox: { en: "the box marked {sign}", tr: "{sign} işaretli kutu" },
  countedBox: { en: "the box of {contents} objects", tr: "{contents} nesnelik kutu" },
  namedBox: { en: "the box of {contents}", tr: "{contents} kutusu" },
  noShared: {
    en: "No t from 0 to 1 is in both ranges, so the ray misses the box. Prune it.",
    tr: "0 ile 1 arasında iki aralığa da giren bir t yok. Işın kutuyu ıskaladığı için kutu budanır.",
  },
  inTime: {
    en: "The ray is in both slabs from t = {t}, and has hit nothing before that, so enter the box.",
    tr: "Işın t = {t} anında iki dilimin de içinde ve daha önce bir şeye çarpmadı. Kutuya girilir.",
  },
  behindHit: {
    en: "The ray is in both slabs from t = {t}, but that is after the hit at {best}, so prune the box.",
    tr: "Işın t = {t} anında iki dilimin de içinde, ama {best} anında daha yakın bir isabet var. Kutu budanır.",
  },
  askAxis: {
    en: "The box with the question mark holds {count} objects. Along which axis are they split?",
    tr: "Soru işaretli kutuda {count} nesne var. Hangi eksen boyunca bölünürler?",
  },
  askHalf: {
    en: "The box with the question mark holds {count} objects. Click those that go to its first child.",
    tr: "Soru işaretli kutuda {count} nesne var. İlk çocuğa gidenlere tıklayın.",
  },
  nearlySquare: { en: "It is {width} wide and {height} high.", tr: "Kutunun eni {width}, boyu {height}." },
  tieOnX: {
    en: "Two centres have nearly the same x: {first} for the upper one, and {second} for the lower.",
    tr: "İki merkezin x değeri çok yakın: üsttekinin {first}, alttakinin {second}.",
  },
  tieOnY: {
    en: "Two centres have nearly the same y: {first} for the left one, and {second} for the right.",
    tr: "İki merkezin y değeri çok yakın: soldakinin {first}, sağdakinin {second}.",
  },
  sides: {
    en: "Sort the objects in {subject} by the {axis} of their centres, along the longer side ({width} wide, {height} high). The first floor({count} / 2) = {half} go to the first child.",
    tr: "{subject} için en {width}, boy {height}. Nesneler uzun kenar boyunca, merkezlerinin {axis} değerine göre sıralanır. İlk floor({count} / 2) = {half} tanesi ilk çocuğa gider.",
  },
  firstChild: { en: "So the first child is {contents}.", tr: "İlk çocuk {contents} olur." },
} satisfies Record<string, Text>;

export interface Scene {
  boxes: Box[];
  splits: Splits;
  nameOf(id: number): string;
  /** "{1, 2, 4}", or the count. */
  contentsOf(node: IndexNode): string | number;
  /** In world units, the narrowest gap that can be seen. */
  margin: number;
  another: Lesson["another"];
}

function titleOf(stage: Stage, { contentsOf }: Scene, node: IndexNode): string {
  const contents = contentsOf(node);
  return typeof contents === "string" ? contents : stage.say(WORDS.objects, { count: contents });
}

const withCorners = ({ say }: Stage, title: string, box: Box): string =>
  `${title}\n${say(TRACE_WORDS.region, cornersOf(box))}`;

/** The working of an answer is read when the next question is already up, so it must say which box it means. */
function subjectOf(stage: Stage, { contentsOf }: Scene, node: IndexNode, wrong: string | undefined): string {
  const contents = contentsOf(node);
  return stage.say(typeof contents === "string" ? WORDS.namedBox : WORDS.markedBox, {
    contents,
    sign: wrong ? "✗" : "✓",
  });
}

export function castLesson(stage: Stage, scene: Scene, ray: Ray, steps: readonly TraceStep[]): Lesson {
  const { say } = stage;
  const { boxes, splits, nameOf, margin, another } = scene;

  /** The t of the best hit after some steps. */
  function bestAfter(taken: number): number {
    const best = steps.slice(0, taken).findLast((step) => step.type === "test" && step.hit);
    return best?.type === "test" ? entryOf(ray, boxes[best.id]) : 1;
  }

  const row = (title: string, box: Box, t: number, best: number, isIn: boolean, result: Text) => [
    withCorners(stage, title, box),
    Object.values(spansOf(stage, ray, box, best))
      .map(unbroken)
      .join("\n"),
    // The row has two lines anyway, and a phone has no room for this on one.
    t === Infinity ? "–" : inequality(stage, t, best, isIn).replace("\u00a0", " "),
    say(result),
  ];

  function workingOf(taken: number): Working {
    const step = steps[taken - 1];
    if (!step) return { c: ["SP_ROOT", { "query->limit": 1 }], plain: ["cast", { "best.t": 1 }], rows: [] };
    if (step.type === "test") {
      const [item, best] = [boxes[step.id], bestAfter(taken - 1)];
      const [t, title] = [entryOf(ray, item), say(WORDS.object, { name: nameOf(step.id) })];
      return {
        c: ["sp_test_item(", { candidate: slotOf(step.id, nameOf(step.id)), "query->limit": bestAfter(taken) }],
        plain: ["test", { item, hit: t, "best.t": best }],
        rows: [
          row(title, item, t, best, t <= best, step.hit ? WORDS.best : t === Infinity ? WORDS.missed : WORDS.late),
        ],
      };
    }
    const { type, box, key, limit } = step;
    return {
      c: [`sp_${type}_node(`, { "next.t": key, "query->limit": limit }],
      plain: ["prune", { "node.box": box, t: key, "best.t": limit }],
      rows: [row(titleOf(stage, scene, splits.nodes[step.node]), box, key, limit, type === "enter", TRACE_WORDS[type])],
    };
  }

  return {
    c: castC,
    plain: PLAIN_BVH,
    columns: [TRACE_WORDS.what, WORDS.slabs, WORDS.entry, TRACE_WORDS.result],
    steps: steps.length,
    workingOf,
    *questions() {
      for (const [after, step] of steps.entries()) {
        if (step.type === "test") continue;
        const { type, box, key, limit } = step;
        const [t, best] = [key, limit].map((time) => stage.number(time, digitsFor(ray, box, limit)));
        const verdict = type === "enter" ? WORDS.inTime : key === Infinity ? WORDS.noShared : WORDS.behindHit;
        const soFar = limit < 1 ? WORDS.hitSoFar : WORDS.noHitYet;
        yield {
          after,
          text: [say(soFar, { best }), say(WORDS.askNode), ...closeCall(stage, ray, box, limit, margin)].join(" "),
          about: box,
          clearance: ({ x, y }) => Math.abs((x - ray[0]) * (ray[3] - ray[1]) - (y - ray[1]) * (ray[2] - ray[0])),
          options: enterOrPrune(stage),
          right: type,
          working(wrong) {
            const subject = subjectOf(stage, scene, splits.nodes[step.node], wrong);
            return `${say(WORDS.spans, { ...spansOf(stage, ray, box, limit), subject })} ${say(verdict, { t, best })}`;
          },
        };
      }
    },
    another,
  };
}

export function buildLesson(stage: Stage, scene: Scene, order: Split[]): Lesson {
  const { boxes, splits, margin, another } = scene;

  function factsOf({ node, axis, children }: Split) {
    const sides = [node.maxX - node.minX, node.maxY - node.minY];
    const [width, height] = sides.map((side) => stage.number(side, digitsToShow(stage, sides, 0)));
    return { width, height, axis, count: splits.idsUnder(node).length, half: splits.idsUnder(children[0]).length };
  }

  function workingOf(taken: number): Working {
    const split = order[taken - 1];
    if (!split) {
      const [box, count] = [splits.nodes[0], boxes.length];
      return {
        c: ["sp_tree_box_round(", { box, count }],
        plain: ["bound", { box, "items.length": count }],
        rows: [],
      };
    }
    const [box, { width, height, axis, count, half }] = [split.node, factsOf(split)];
    const children = split.children.map(scene.contentsOf).join(" + ");
    return {
      c: ["sp_tree_split_in_two(", { box, count, axis: `SP_AXIS_${axis.toUpperCase()}`, half }],
      plain: ["split", { box, "items.length": count, axis: `"${axis}"`, half }],
      rows: [[withCorners(stage, titleOf(stage, scene, box), box), `${width} × ${height}`, axis, children]],
    };
  }

  /** If the last centre of the first child and the first of the second look level, a sentence that orders them. */
  function nearTie({ axis, children }: Split): string[] {
    const across = axis === "x" ? "y" : "x";
    const [low, high] = children.map((child) =>
      splits
        .idsUnder(child)
        .map((id) => centerOf(boxes[id]))
        .sort((a, b) => a[axis] - b[axis]),
    );
    const rivals = [low[low.length - 1], high[0]];
    // A centre is not drawn, so it is harder to judge than an edge.
    if (rivals[1][axis] - rivals[0][axis] > 3 * margin) return [];
    const values = rivals.sort((a, b) => a[across] - b[across]).map((center) => center[axis]);
    const [first, second] = values.map((value) => stage.number(value, digitsToShow(stage, values, 0)));
    return [stage.say(axis === "x" ? WORDS.tieOnX : WORDS.tieOnY, { first, second })];
  }

  function questionOn(split: Split, after: number): Question {
    const { say } = stage;
    const [{ node, axis, children }, facts] = [split, factsOf(split)];
    const sides = [node.maxX - node.minX, node.maxY - node.minY];
    const size = Math.max(...sides) < NEARLY_SQUARE * Math.min(...sides) ? [say(WORDS.nearlySquare, facts)] : [];
    if (facts.count > MOST_TO_PICK) {
      return {
        after,
        about: node,
        text: [say(WORDS.askAxis, facts), ...size].join(" "),
        options: ["x", "y"].map((name) => ({ name, label: name })),
        right: axis,
        working: (wrong) => say(WORDS.sides, { ...facts, subject: subjectOf(stage, scene, node, wrong) }),
      };
    }
    const [contents, first] = [node, children[0]].map(scene.contentsOf);
    const subject = say(typeof contents === "string" ? WORDS.namedBox : WORDS.countedBox, { contents });
    const outcome = typeof first === "string" ? [say(WORDS.firstChild, { contents: first })] : [];
    return {
      after,
      about: node,
      text: [say(WORDS.askHalf, facts), ...size, ...nearTie(split)].join(" "),
      options: splits.idsUnder(node).map((id) => ({ name: String(id), box: boxes[id] })),
      right: splits.idsUnder(children[0]).map(String),
      working: () => [say(WORDS.sides, { ...facts, subject }), ...outcome].join(" "),
    };
  }

  return {
    c: buildC,
    plain: PLAIN_BVH,
    columns: [WORDS.node, WORDS.size, WORDS.axis, WORDS.children],
    steps: order.length,
    workingOf,
    questions: () => order.map(questionOn),
    another,
  };
}
