// Draws a BVH's ray cast or its build, whatever scene the boxes come from.

import { drawAdvance, drawBuild, drawCast, drawRay, type Picture } from "../../kit/bvh-picture.ts";
import { shapeCounts } from "../../kit/counts.ts";
import type { Item } from "../../kit/example/attributes.ts";
import { drawNames } from "../../kit/example/axes.ts";
import { givenOf } from "../../kit/example/example.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { flatten, pointAt } from "../../kit/shapes.ts";
import { type Split, Splits } from "../../kit/splits.ts";
import { called, TOO_CLOSE_TO_SEE } from "../../kit/working.ts";
import { BruteForce, Bvh, type IndexNode } from "../../lib/index.ts";
import {
  type Box,
  cornersOf,
  depthColor,
  type Lesson,
  type Pen,
  type Report,
  type Stage,
  TERMS,
  type Text,
  type TraceStep,
} from "../../player/index.ts";
import { buildLesson, castLesson } from "./lesson.ts";
import { closeCall, digitsFor, entryOf, type Ray } from "./slabs.ts";
import { ABOUT_BUILD, conclusion, depthLabel, LEGEND, WORDS } from "./words.ts";

const MOST_LISTED = 12;

interface Settings {
  depth: number;
  phase: "query" | "build";
  tree: boolean;
  practice: boolean;
  code: string;
  sheet: string;
}

interface Boxes {
  boxes: Box[];
  /** The same boxes, in an example to work by hand. */
  items?: Item[] | undefined;
  /** Whether the right of the canvas is free for the diagram. */
  leavesRoom?(): boolean;
  /** As it is now. */
  ray(): Ray;
  another: Lesson["another"];
}

export function showTree(stage: Stage, settings: Settings, source: Boxes): (pen: Pen) => Report {
  const [{ say }, { boxes, items, another }] = [stage, source];
  const objects = boxes.length;
  const tree = stage.own(new Bvh());
  const splits = new Splits(tree, () => tree.loadBoxes(flatten(boxes)));
  const bruteForce = stage.own(new BruteForce()).loadBoxes(flatten(boxes));
  const deepest = Math.max(...splits.nodes.map((node) => node.depth));

  const nameOf = (id: number) => items?.[id].name ?? `#${id}`;
  /** "{1, 2, 4}" for a few named boxes, and otherwise the count. */
  function contentsOf(node: IndexNode): string | number {
    const ids = splits.idsUnder(node);
    return items && ids.length <= MOST_LISTED ? `{${ids.map(nameOf).join(", ")}}` : ids.length;
  }
  const describe = (node: IndexNode) =>
    say(typeof contentsOf(node) === "string" ? WORDS.namedNode : WORDS.node, {
      contents: contentsOf(node),
      depth: node.depth,
    });
  const marginOf = ({ lens }: Pen) => TOO_CLOSE_TO_SEE / lens.scale;
  const sceneFor = (pen: Pen) => ({ boxes, splits, nameOf, contentsOf, another, margin: marginOf(pen) });

  /** Among boxes too many to list, those of the current step alone. */
  function given(isStepping: boolean, box: Box | undefined, query?: Ray): string[] | undefined {
    // The code's variables hold the box that a ray is tested against, and the picture needs the room.
    const isInCode = query && settings.code !== "off" && !settings.practice;
    const listed = isInCode ? [] : (items ?? (box ? [{ ...box, name: say(WORDS.currentBox) }] : []));
    return items || isStepping ? givenOf(stage, { shape: "box", items: listed, query }) : undefined;
  }
  /** A question has no diagram, and a node's outline is hard to follow on graph paper. */
  const givenNodes = (): string[] =>
    (items && settings.sheet !== "off" ? splits.nodes : []).map((node) => {
      const names = splits.idsUnder(node).map(nameOf).join(", ");
      return say(node.leaf ? WORDS.givenLeaf : WORDS.givenNode, { contents: `{${names}}`, ...cornersOf(node) });
    });
  const pictureFor = (stepping: boolean): Picture => ({
    boxes,
    isNamed: Boolean(items),
    innermost: stepping ? deepest : Math.min(deepest, settings.depth),
  });
  const diagram = (nodes: IndexNode[], replay: NonNullable<Report["tree"]>["replay"]): Report["tree"] =>
    settings.tree
      ? {
          nodes,
          replay,
          isGrowing: settings.phase === "build",
          nameOf: items && nameOf,
          inset: source.leavesRoom?.(),
          colorOf: (node) => depthColor(node.depth),
        }
      : undefined;

  function castCaption(step: TraceStep, ray: Ray, bestSoFar: number, margin: number): string {
    function withTimes(text: Text, subject: string | Text, box: Box, times: number[]): string {
      const [t, best] = times.map((time) => stage.number(time, digitsFor(ray, box, times[1])));
      // A hit has its mark in the picture, but a narrow miss looks like a touch.
      const numbers = times[0] === Infinity ? closeCall(stage, ray, box, 1, margin) : [];
      return [say(text, { subject, t, best }), ...numbers].join(" ");
    }
    if (step.type === "test") {
      // The step says only whether this hit is the best so far.
      const [box, t] = [boxes[step.id], entryOf(ray, boxes[step.id])];
      const ifHit = t > bestSoFar ? WORDS.testLate : WORDS.testHit;
      return withTimes(t === Infinity ? WORDS.testMiss : ifHit, called(nameOf(step.id)), box, [t, bestSoFar]);
    }
    const node = splits.nodes[step.node];
    const entering = node.leaf ? WORDS.enterLeaf : WORDS.enterBranch;
    const pruning = step.key === Infinity ? WORDS.pruneMissed : WORDS.pruneLate;
    return withTimes(step.type === "enter" ? entering : pruning, describe(node), node, [step.key, step.limit]);
  }

  function showCast(pen: Pen): Report {
    const [{ depth }, ray] = [settings, source.ray()];
    const { result, steps } = tree.trace(() => tree.raycast(...ray));
    stage.teach(castLesson(stage, sceneFor(pen), ray, steps));
    const seen = stage.replay(steps);
    const hit = seen.finished ? result : tree.raycast(...ray, { filter: (id) => seen.tested.includes(id) });
    bruteForce.raycast(...ray);

    const [shown, shownHit] = [
      unlessAsking(stage, settings.practice ? { ...seen, current: undefined, isCurrent: () => false } : seen),
      stage.guess === "asking" ? null : hit,
    ];
    drawCast(pen, pictureFor(seen.stepping), splits.nodes, settings.practice ? -1 : depth, shown, shownHit);
    const [from, to] = [pointAt(ray, 0), pointAt(ray, 1)];
    const taken = seen.entered.length + seen.pruned.length + seen.tested.length;
    const entryAt = (one: TraceStep) => (one.type === "test" ? entryOf(ray, boxes[one.id]) : one.key);
    const advance = shown.current && steps.slice(0, taken).map(entryAt).findLast(Number.isFinite);
    // The last step shows the answer, so there the ray ends at its hit.
    if (advance !== undefined) drawAdvance(pen, from, to, seen.finished ? (hit?.t ?? 1) : advance);
    drawRay(pen, from, to, shownHit);
    if (items) drawNames(pen, items, pen.visible);
    // In practice it is the step that is asked about.
    const step = settings.practice ? steps[taken] : seen.current;
    const current = step && (step.type === "test" ? boxes[step.id] : step.box);

    const readout = {
      nodeTests: seen.entered.length + seen.pruned.length,
      objectTests: seen.tested.length,
      bruteForceTests: bruteForce.stats.itemsTested,
      hit: hit?.id ?? null,
    };
    const caption = seen.current
      ? castCaption(seen.current, ray, hit?.t ?? 1, marginOf(pen))
      : say(WORDS.stepStart, { objects });
    const ending = hit ? say(WORDS.doneHit, { name: called(nameOf(hit.id)) }) : say(WORDS.doneMiss);
    const stepped = seen.finished ? `${caption} ${ending}` : caption;
    return {
      readout,
      counts: [
        { label: WORDS.nodeTests, value: readout.nodeTests, color: "blue" },
        { label: WORDS.objectTests, value: readout.objectTests, color: "amber" },
        { label: TERMS.bruteForce, value: readout.bruteForceTests },
      ],
      details: [
        { label: TERMS.nodesEntered, value: seen.entered.length },
        { label: TERMS.nodesPruned, value: seen.pruned.length },
      ],
      legend: Object.values(LEGEND),
      sentence: seen.stepping ? stepped : conclusion(stage, readout, depth, deepest),
      question: say(WORDS.question, { objects }),
      given: given(seen.stepping || stage.studying, current, ray)?.concat(givenNodes()),
      task: items && say(WORDS.castTask),
      tree: diagram(splits.nodes, shown),
    };
  }

  function splitCaption({ node, axis, children }: Split): string {
    const [left, right] = children.map(contentsOf);
    return say(WORDS.split, { subject: describe(node), axis, left, right });
  }

  /** Each step uncovers one split of the finished tree: level by level or, to follow the code, depth first. */
  function showBuild(pen: Pen): Report {
    const all = stage.studying ? splits.made : splits.all;
    stage.teach(buildLesson(stage, sceneFor(pen), all));
    const step = stage.step(all.length);
    const depth = stage.guess === "asking" ? 0 : settings.depth;
    const made = step === undefined ? all.filter(({ node }) => node.depth < depth) : all.slice(0, step);
    const latest = step ? all[step - 1] : undefined;
    const nodes = splits.treeAfter(made);
    const newest = nodes.filter(({ parent }) => latest && nodes[parent]?.split === latest);
    drawBuild(pen, pictureFor(step !== undefined), nodes, newest);
    if (items) drawNames(pen, items, pen.visible);

    const shape = shapeCounts(nodes);
    const facts = { objects, depth, deepest, leaves: shape[1].value };
    const isDone = made.length === all.length;
    const parts =
      step === undefined
        ? [say(WORDS.built), say(isDone ? WORDS.buildDone : WORDS.buildPart, facts)]
        : [latest ? splitCaption(latest) : say(WORDS.buildStart, facts), isDone ? say(WORDS.buildDone, facts) : ""];
    const depths = [...new Set(nodes.map((node) => node.depth))].sort();
    return {
      readout: { nodeTests: 0, objectTests: 0, bruteForceTests: objects, hit: null },
      counts: [{ label: WORDS.objects, value: objects }, ...shape],
      legend: depths.map((one) => ({ label: depthLabel(one), mark: "frame", color: depthColor(one) })),
      sentence: parts.join(" ").trim(),
      question: say(WORDS.buildQuestion, facts),
      about: ABOUT_BUILD,
      given: given(step !== undefined, (settings.practice ? all[step ?? 0] : latest)?.node ?? nodes[0]),
      task: items && say(WORDS.buildTask),
      tree: diagram(nodes, { stateOf: () => "entered", isCurrent: (at) => !!latest && nodes[at].split === latest }),
    };
  }

  return (pen) => (settings.phase === "build" ? showBuild(pen) : showCast(pen));
}
