import { drawBuild, drawCast, drawRay, type Picture } from "../../kit/bvh-picture.ts";
import { treeControls } from "../../kit/controls.ts";
import { shapeCounts } from "../../kit/counts.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { flatten } from "../../kit/shapes.ts";
import { type Split, Splits } from "../../kit/splits.ts";
import { BruteForce, Bvh, type IndexNode } from "../../lib/index.ts";
import {
  type Box,
  CANVAS,
  defineDemo,
  depthColor,
  LESSON_WIDGETS,
  lessonControls,
  type Pen,
  point,
  type Report,
  type Run,
  range,
  type Stage,
  sheetControls,
  TERMS,
  type Text,
  type TraceStep,
} from "../../player/index.ts";
import { buildLesson, castLesson } from "./lesson.ts";
import { exampleBoxes, scatteredBoxes } from "./scenes.ts";
import {
  ABOUT,
  ABOUT_BUILD,
  closeCall,
  conclusion,
  depthLabel,
  digitsFor,
  entryOf,
  LEGEND,
  type Ray,
  REFERENCE,
  WORDS,
} from "./words.ts";

const controls = {
  objects: range({ en: "Objects", tr: "Nesne sayısı" }, { min: 8, max: 60, value: 36 }),
  depth: range({ en: "Shown depth", tr: "Gösterilen derinlik" }, { min: 0, max: 5, value: 3, live: true }),
  ...treeControls,
  shooter: point({ x: 36, y: 80 }, { within: CANVAS }),
  ...lessonControls,
  ...sheetControls,
};

/** Wide enough for a finger on a phone. */
const GRAB_RADIUS = 28;

function start(stage: Stage<typeof controls>): Run {
  const { settings, say } = stage;
  const isExample = stage.scene === "six-boxes";
  // Practice needs another example for each question.
  const example = exampleBoxes(stage.seed === 1 || !settings.practice || !isExample ? undefined : stage.random);
  const boxes = isExample ? example.boxes : scatteredBoxes(stage.random, settings.objects);
  const objects = boxes.length;
  const tree = stage.own(new Bvh());
  const splits = new Splits(tree, () => tree.loadBoxes(flatten(boxes)));
  const bruteForce = stage.own(new BruteForce()).loadBoxes(flatten(boxes));
  const deepest = Math.max(...splits.nodes.map((node) => node.depth));

  const nameOf = (id: number) => (isExample ? String(example.names[id]) : `#${id}`);
  /** "{1, 2, 4}" in the worked example, and otherwise the count. */
  function contentsOf(node: IndexNode): string | number {
    const ids = splits.idsUnder(node);
    return isExample ? `{${ids.map(nameOf).join(", ")}}` : ids.length;
  }
  const describe = (node: IndexNode) =>
    say(isExample ? WORDS.namedNode : WORDS.node, { contents: contentsOf(node), depth: node.depth });
  const scene = { boxes, splits, nameOf, contentsOf };
  const pictureFor = (stepping: boolean): Picture => ({
    boxes,
    nameOf: isExample ? nameOf : undefined,
    innermost: stepping ? deepest : Math.min(deepest, settings.depth),
  });
  const diagram = (nodes: IndexNode[], replay: NonNullable<Report["tree"]>["replay"]): Report["tree"] =>
    settings.tree
      ? { nodes, replay, nameOf: isExample ? nameOf : undefined, colorOf: (node) => depthColor(node.depth) }
      : undefined;

  function castCaption(step: TraceStep, ray: Ray, bestSoFar: number): string {
    function withTimes(text: Text, subject: string, box: Box, times: number[]): string {
      const [t, best] = times.map((time) => stage.number(time, digitsFor(ray, box, times[1])));
      // A hit has its mark in the picture, but a narrow miss looks like a touch.
      const numbers = times[0] === Infinity ? closeCall(stage, ray, box, 1) : [];
      return [say(text, { subject, t, best }), ...numbers].join(" ");
    }
    if (step.type === "test") {
      // The step says only whether this hit is the best so far.
      const [box, t] = [boxes[step.id], entryOf(ray, boxes[step.id])];
      const ifHit = t > bestSoFar ? WORDS.testLate : WORDS.testHit;
      return withTimes(t === Infinity ? WORDS.testMiss : ifHit, nameOf(step.id), box, [t, bestSoFar]);
    }
    const node = splits.nodes[step.node];
    const entering = node.leaf ? WORDS.enterLeaf : WORDS.enterBranch;
    const pruning = step.key === Infinity ? WORDS.pruneMissed : WORDS.pruneLate;
    return withTimes(step.type === "enter" ? entering : pruning, describe(node), node, [step.key, step.limit]);
  }

  function showCast(pen: Pen): Report {
    const [{ shooter, depth }, { pointer }] = [settings, stage];
    const ray: Ray = [shooter.x, shooter.y, pointer.x, pointer.y];
    const { result, steps } = tree.trace(() => tree.raycast(...ray));
    stage.teach(castLesson(stage, scene, ray, steps));
    const seen = stage.replay(steps);
    const hit = seen.finished ? result : tree.raycast(...ray, { filter: (id) => seen.tested.includes(id) });
    bruteForce.raycast(...ray);

    const [shown, shownHit] = [
      unlessAsking(stage, settings.practice ? { ...seen, current: undefined, isCurrent: () => false } : seen),
      stage.guess === "asking" ? null : hit,
    ];
    drawCast(pen, pictureFor(seen.stepping), splits.nodes, settings.practice ? -1 : depth, shown, shownHit);
    drawRay(pen, shooter, pointer, shownHit);

    const readout = {
      nodeTests: seen.entered.length + seen.pruned.length,
      objectTests: seen.tested.length,
      bruteForceTests: bruteForce.stats.itemsTested,
      hit: hit?.id ?? null,
    };
    const caption = seen.current ? castCaption(seen.current, ray, hit?.t ?? 1) : say(WORDS.stepStart, { objects });
    const ending = hit ? say(WORDS.doneHit, { name: nameOf(hit.id) }) : say(WORDS.doneMiss);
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
    stage.teach(buildLesson(stage, scene, all));
    const step = stage.step(all.length);
    const depth = stage.guess === "asking" ? 0 : settings.depth;
    const made = step === undefined ? all.filter(({ node }) => node.depth < depth) : all.slice(0, step);
    const latest = step ? all[step - 1] : undefined;
    const nodes = splits.treeAfter(made);
    drawBuild(pen, pictureFor(step !== undefined), nodes, latest?.children ?? []);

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
      tree: diagram(nodes, { stateOf: () => "entered", isCurrent: (at) => !!latest && nodes[at].split === latest }),
    };
  }

  return {
    draw: (pen) => (settings.phase === "build" ? showBuild(pen) : showCast(pen)),
    handles: () => (settings.phase === "build" ? [] : [settings.shooter]),
    grab({ x, y }) {
      const isNear = Math.hypot(x - settings.shooter.x, y - settings.shooter.y) <= GRAB_RADIUS;
      if (!isNear || settings.phase === "build") return undefined;
      return (to) => stage.set("shooter", { x: Math.round(to.x), y: Math.round(to.y) });
    },
  };
}

export const bvh = defineDemo({
  name: "bvh",
  group: "main",
  ...ABOUT,
  snippet: `import { Bvh } from "spacepart";

const bvh = new Bvh();
bvh.loadBoxes([4, 1, 6, 4,  8, 3, 9, 6,  1, 7, 2, 9,  4, 8, 6, 9]);
const { id, t, x, y } = bvh.raycast(0, 0, 10, 5);
[id, t, x, y]; // => [0, 0.4, 4, 2]`,
  reference: REFERENCE,
  controls,
  main: ["objects", "depth", "tree"],
  scenes: {
    scattered: { label: { en: "Scattered", tr: "Dağınık" } },
    "six-boxes": {
      label: { en: "Six boxes", tr: "Altı kutu" },
      values: { depth: 2, tree: true, shooter: { x: 330, y: 290 } },
      show: ["depth", "phase", "tree", ...LESSON_WIDGETS],
      main: ["depth", "phase", "tree"],
      pointer: { x: 680, y: 120 },
    },
  },
  presets: [
    { label: { en: "Depth 0", tr: "Derinlik 0" }, values: { depth: 0 } },
    { label: { en: "Depth 5", tr: "Derinlik 5" }, values: { depth: 5 } },
    {
      label: { en: "Into empty space", tr: "Boşluğa doğru" },
      scene: "scattered",
      values: { shooter: controls.shooter.value, phase: "query" },
      aim: { x: 50, y: 320 },
    },
    { label: { en: "8 objects", tr: "8 nesne" }, scene: "scattered", values: { objects: 8 } },
    { label: { en: "60 objects", tr: "60 nesne" }, scene: "scattered", values: { objects: 60 } },
    { label: { en: "Worked example", tr: "Çözümlü örnek" }, scene: "six-boxes", values: { phase: "build" }, step: 0 },
  ],
  pointer: { x: 670, y: 120 },
  start,
});
