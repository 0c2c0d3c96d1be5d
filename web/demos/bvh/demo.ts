import { treeControls } from "../../kit/controls.ts";
import { exampleControls } from "../../kit/example/attributes.ts";
import { drawAxes, extentOf, leavesRoom } from "../../kit/example/axes.ts";
import { anotherExample, NOT_OWN, ownScene, startOwn } from "../../kit/example/own.ts";
import {
  CANVAS,
  defineDemo,
  LESSON_WIDGETS,
  lessonControls,
  point,
  type Run,
  range,
  type Stage,
  sheetControls,
} from "../../player/index.ts";
import { RECIPE } from "./recipe.ts";
import { anotherRay, exampleBoxes, SMALL_EXAMPLE, scatteredBoxes } from "./scenes.ts";
import { showTree } from "./show.ts";
import type { Ray } from "./slabs.ts";
import { ABOUT, REFERENCE } from "./words.ts";

const controls = {
  objects: range({ en: "Objects", tr: "Nesne sayısı" }, { min: 8, max: 60, value: 36 }),
  depth: range({ en: "Shown depth", tr: "Gösterilen derinlik" }, { min: 0, max: 5, value: 3, live: true }),
  ...treeControls,
  shooter: point({ x: 36, y: 80 }, { within: CANVAS }),
  ...exampleControls("box"),
  ...lessonControls,
  ...sheetControls,
};

/** Wide enough for a finger on a phone. */
const GRAB_RADIUS = 28;

function start(stage: Stage<typeof controls>): Run {
  const { settings, scene } = stage;
  if (scene === "own") {
    return startOwn(stage, RECIPE, (example) => {
      const { items, query } = example;
      const boxes = { items, boxes: items, leavesRoom: () => leavesRoom(stage, extentOf(example)) };
      return showTree(stage, settings, { ...boxes, ray: () => query as Ray, another: anotherExample });
    });
  }

  // In practice, each seed has its own boxes.
  const items =
    scene === "six-boxes" ? exampleBoxes(stage.seed === 1 || !settings.practice ? undefined : stage.random) : undefined;
  const show = showTree(stage, settings, {
    items,
    boxes: items ?? scatteredBoxes(stage.random, settings.objects),
    ray: () => [settings.shooter.x, settings.shooter.y, stage.pointer.x, stage.pointer.y],
    another: items ? anotherExample : anotherRay,
  });
  return {
    draw(pen) {
      if (items) drawAxes(pen, stage, CANVAS);
      return show(pen);
    },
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
    scattered: { ...NOT_OWN, label: { en: "Scattered", tr: "Dağınık" } },
    "six-boxes": {
      ...NOT_OWN,
      label: { en: "Six boxes", tr: "Altı kutu" },
      values: { depth: 2, tree: true, shooter: { x: 330, y: 290 } },
      show: ["depth", "phase", "tree", ...LESSON_WIDGETS],
      main: ["depth", "phase", "tree"],
      pointer: { x: 680, y: 120 },
    },
    own: {
      ...ownScene("box", ["objects", "shooter"]),
      values: { depth: 5, tree: true },
      main: ["phase", "tree"],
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
    {
      label: { en: "Worked example", tr: "Çözümlü örnek" },
      scene: "own",
      values: { ...SMALL_EXAMPLE, phase: "build" },
      step: 0,
    },
  ],
  pointer: { x: 670, y: 120 },
  start,
});
