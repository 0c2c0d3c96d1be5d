import buildC from "../../../c/trees/bvh.c" with { functions: "build_node" };
import castC from "../../../c/trees/bvh.c" with { functions: "cast_ray" };
import bvhJs from "../../lessons/plain/bvh.js?listing";
import { aabb, type IndexNode } from "../../lib/index.ts";
import {
  type Box,
  digitsToTellApart,
  type Lesson,
  type Question,
  type Stage,
  type Text,
  type TraceStep,
  type Working,
} from "../../player/index.ts";
import type { Split, Splits } from "../shared/splits.ts";
import { comparison, enterOrPrune, slotOf, TRACE_WORDS, unbroken } from "../shared/working.ts";

/** A node with more objects than this is too many clicks. */
const MOST_TO_PICK = 9;

const WORDS = {
  slabs: { en: "t in each slab", tr: "dilimlerde t" },
  entry: { en: "entry, best", tr: "giriş, en iyi" },
  node: { en: "node", tr: "düğüm" },
  size: { en: "width × height", tr: "en × boy" },
  axis: { en: "axis", tr: "eksen" },
  children: { en: "children", tr: "çocuklar" },
  objects: { en: "{count|object|objects}", tr: "{count} nesne" },
  object: { en: "object {name}", tr: "nesne {name}" },
  span: { en: "{axis}: {from} to {to}", tr: "{axis}: {from} … {to}" },
  always: { en: "{axis}: always", tr: "{axis}: hep" },
  never: { en: "{axis}: never", tr: "{axis}: hiç" },
  missed: { en: "missed", tr: "ıska" },
  best: { en: "best hit", tr: "en iyi isabet" },
  late: { en: "too late", tr: "geç" },
  askNode: {
    en: "Enter or prune the box with the question mark?",
    tr: "Soru işaretli kutuya girilir mi, yoksa budanır mı?",
  },
  noHitYet: { en: "The ray has hit nothing so far.", tr: "Işın henüz hiçbir şeye çarpmadı." },
  hitSoFar: { en: "The best hit so far is at t = {best}.", tr: "Şimdiye dek en iyi isabet t = {best}." },
  spans: {
    en: "The t in each slab is {x} and {y}.",
    tr: "Dilimlerdeki t aralıkları {x} ve {y}.",
  },
  noShared: {
    en: "No t from 0 to 1 is in both, so the box is missed: prune it.",
    tr: "0 ile 1 arasında ikisinde birden olan t yok; kutu ıskalanır: buda.",
  },
  inTime: {
    en: "The ray is in both from t = {t}, and has hit nothing before that: enter.",
    tr: "Işın t = {t} anında ikisinin de içinde ve daha önce bir şeye çarpmadı: gir.",
  },
  behindHit: {
    en: "The ray is in both from t = {t}, but that is behind the hit at {best}: prune it.",
    tr: "Işın t = {t} anında ikisinin de içinde, ama bu {best} anındaki isabetin gerisinde: buda.",
  },
  askAxis: {
    en: "The box with the question mark holds {count} objects. Along which axis are they split?",
    tr: "Soru işaretli kutuda {count} nesne var. Hangi eksen boyunca bölünürler?",
  },
  askHalf: {
    en: "The box with the question mark holds {count} objects. Click those that go to its first child.",
    tr: "Soru işaretli kutuda {count} nesne var. İlk çocuğa gidenlere tıklayın.",
  },
  sides: {
    en: "The box is {width} wide and {height} high, so sort its objects by the {axis} of their centres. The first floor({count} / 2) = {half} go to the first child.",
    tr: "Kutunun eni {width}, boyu {height}; nesneleri merkezlerinin {axis} değerine göre sırala. İlk floor({count} / 2) = {half} tanesi ilk çocuğa gider.",
  },
} satisfies Record<string, Text>;

export interface Scene {
  boxes: Box[];
  splits: Splits;
  nameOf(id: number): string;
  /** "{1, 2, 4}", or the count. */
  contentsOf(node: IndexNode): string | number;
  another: Lesson["another"];
}

function titleOf(stage: Stage, { contentsOf }: Scene, node: IndexNode): string {
  const contents = contentsOf(node);
  return typeof contents === "string" ? contents : stage.say(WORDS.objects, { count: contents });
}

export function castLesson(
  stage: Stage,
  scene: Scene,
  ray: [number, number, number, number],
  steps: readonly TraceStep[],
): Lesson {
  const { say } = stage;
  const { boxes, splits, nameOf, another } = scene;

  function spansOf(box: Box): Record<"x" | "y", string> {
    const { slabX, slabY } = aabb.raycast(box, ...ray);
    const digits = digitsToTellApart([0, 1, Math.max(slabX[0], slabY[0]), Math.min(slabX[1], slabY[1])]);
    const span = (axis: string, [from, to]: number[]) =>
      say(from > to ? WORDS.never : from === -Infinity ? WORDS.always : WORDS.span, {
        axis,
        from: stage.number(from, digits),
        to: stage.number(to, digits),
      });
    return { x: span("x", slabX), y: span("y", slabY) };
  }

  function entryOf(box: Box): number {
    const { hit, enter } = aabb.raycast(box, ...ray);
    return hit ? enter : Infinity;
  }

  /** The t of the best hit after some steps. */
  function bestAfter(taken: number): number {
    const best = steps.slice(0, taken).findLast((step) => step.type === "test" && step.hit);
    return best?.type === "test" ? entryOf(boxes[best.id]) : 1;
  }

  const row = (title: string, box: Box, t: number, best: number, isIn: boolean, result: Text) => [
    title,
    Object.values(spansOf(box)).map(unbroken).join("\n"),
    t === Infinity ? "–" : comparison(stage, t, best, isIn),
    say(result),
  ];

  function workingOf(taken: number): Working {
    const step = steps[taken - 1];
    if (!step)
      return { c: ["SP_ROOT", { "query->limit": 1 }], js: ["export function cast(", { "best.t": 1 }], rows: [] };
    if (step.type === "test") {
      const [item, best] = [boxes[step.id], bestAfter(taken - 1)];
      const [t, title] = [entryOf(item), say(WORDS.object, { name: nameOf(step.id) })];
      return {
        c: ["sp_test_item(", { candidate: slotOf(step.id, nameOf(step.id)), "query->limit": bestAfter(taken) }],
        js: ["if (hit <= best.t)", { item, hit: t, "best.t": best }],
        rows: [
          row(title, item, t, best, t <= best, step.hit ? WORDS.best : t === Infinity ? WORDS.missed : WORDS.late),
        ],
      };
    }
    const { type, box, key, limit } = step;
    return {
      c: [`sp_${type}_node(`, { "next.t": key, "query->limit": limit }],
      js: ["if (t > best.t)", { "node.box": box, t: key, "best.t": limit }],
      rows: [row(titleOf(stage, scene, splits.nodes[step.node]), box, key, limit, type === "enter", TRACE_WORDS[type])],
    };
  }

  return {
    c: castC,
    js: bvhJs,
    columns: [TRACE_WORDS.what, WORDS.slabs, WORDS.entry, TRACE_WORDS.result],
    steps: steps.length,
    workingOf,
    *questions() {
      for (const [after, step] of steps.entries()) {
        if (step.type === "test") continue;
        const { type, box, key, limit } = step;
        const [t, best] = [key, limit].map((time) => stage.number(time, digitsToTellApart([key, limit])));
        const verdict = type === "enter" ? WORDS.inTime : key === Infinity ? WORDS.noShared : WORDS.behindHit;
        yield {
          after,
          text: `${say(limit < 1 ? WORDS.hitSoFar : WORDS.noHitYet, { best: limit })} ${say(WORDS.askNode)}`,
          about: box,
          options: enterOrPrune(stage),
          right: type,
          working: () => `${say(WORDS.spans, spansOf(box))} ${say(verdict, { t, best })}`,
        };
      }
    },
    another,
  };
}

export function buildLesson(stage: Stage, scene: Scene, order: Split[]): Lesson {
  const { boxes, splits, another } = scene;

  function factsOf({ node, axis, children }: Split) {
    const sides = [node.maxX - node.minX, node.maxY - node.minY];
    const [width, height] = sides.map((side) => stage.number(side, digitsToTellApart(sides, 0)));
    return { width, height, axis, count: splits.idsUnder(node).length, half: splits.idsUnder(children[0]).length };
  }

  function workingOf(taken: number): Working {
    const split = order[taken - 1];
    if (!split) {
      const [box, count] = [splits.nodes[0], boxes.length];
      return {
        c: ["sp_tree_box_round(", { box, count }],
        js: ["const box = {", { box, "items.length": count }],
        rows: [],
      };
    }
    const [box, { width, height, axis, count, half }] = [split.node, factsOf(split)];
    const children = split.children.map(scene.contentsOf).join(" + ");
    return {
      c: ["sp_tree_split_in_two(", { box, count, axis: `SP_AXIS_${axis.toUpperCase()}`, half }],
      js: ["const halves =", { box, "items.length": count, axis: `"${axis}"`, half }],
      rows: [[titleOf(stage, scene, box), `${width} × ${height}`, axis, children]],
    };
  }

  function questionOn(split: Split, after: number): Question {
    const facts = factsOf(split);
    const asked = { after, about: split.node, working: () => stage.say(WORDS.sides, facts) };
    if (facts.count > MOST_TO_PICK) {
      const options = ["x", "y"].map((name) => ({ name, label: name }));
      return { ...asked, text: stage.say(WORDS.askAxis, facts), options, right: split.axis };
    }
    const options = splits.idsUnder(split.node).map((id) => ({ name: String(id), box: boxes[id] }));
    return {
      ...asked,
      text: stage.say(WORDS.askHalf, facts),
      options,
      right: splits.idsUnder(split.children[0]).map(String),
    };
  }

  return {
    c: buildC,
    js: bvhJs,
    columns: [WORDS.node, WORDS.size, WORDS.axis, WORDS.children],
    steps: order.length,
    workingOf,
    questions: () => order.map(questionOn),
    another,
  };
}
