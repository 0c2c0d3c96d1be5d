import { treeControls } from "../../kit/controls.ts";
import { exampleControls, MOST_ITEMS } from "../../kit/example/attributes.ts";
import { drawAxes, extentOf, leavesRoom } from "../../kit/example/axes.ts";
import { pairsOf, pointItems } from "../../kit/example/example.ts";
import { anotherExample, NOT_OWN, ownScene, startOwn } from "../../kit/example/own.ts";
import { boxFrom, grown, pointAt } from "../../kit/shapes.ts";
import { roundPointIn } from "../../kit/working.ts";
import {
  briefControls,
  CANVAS,
  centerOf,
  contains,
  defineDemo,
  LESSON_WIDGETS,
  lessonControls,
  numbers,
  type Random,
  type Run,
  range,
  type Stage,
  sheetControls,
  TERMS,
} from "../../player/index.ts";
import { type Addition, additions, EXAMPLE_AREA, EXAMPLE_WORLD, makePoints, RECIPE } from "./scenes.ts";
import { showTree } from "./show.ts";
import { ABOUT, ABOUT_STARS, aboutPhase, REFERENCE, WORDS } from "./words.ts";

const controls = {
  capacity: range(WORDS.capacity, { min: 1, max: 10, value: 4 }),
  radius: range(TERMS.radius, { min: 15, max: 150, step: 5, value: 55, live: true }),
  ...treeControls,
  add: additions,
  selection: numbers([400, 90, 520, 190], { length: 4 }),
  ...exampleControls("point"),
  ...lessonControls,
  ...briefControls,
  ...sheetControls,
};
const starCapacity = range(WORDS.capacity, { min: 1, max: 64, value: 16 });
const FIVE_CLICKS = [0, 1, 2, 3, 4].map((id) => pointAt([250, 110, 290, 140, 240, 150, 300, 100, 200, 125], id));

function start(stage: Stage<typeof controls>): Run {
  const { settings, scene } = stage;
  const usualCapacity = (scene === "stars" ? starCapacity : controls.capacity).value;
  if (scene === "own") {
    return startOwn(stage, RECIPE, (example) => {
      const { items, world: bounds, query } = example;
      const points = { items, xy: pairsOf(items), bounds, leavesRoom: () => leavesRoom(stage, extentOf(example)) };
      return showTree(stage, settings, { ...points, query: () => query, another: anotherExample, usualCapacity });
    });
  }

  const isExample = scene === "six-points";
  const [xy, bounds] = [makePoints(scene, settings.add, stage.random), isExample ? EXAMPLE_WORLD : CANVAS];
  const show = showTree(stage, settings, {
    xy,
    bounds,
    items: isExample && xy.length / 2 <= MOST_ITEMS ? pointItems(xy) : undefined,
    leavesRoom: () => isExample,
    query: () =>
      scene === "stars" ? boxFrom(settings.selection) : [stage.pointer.x, stage.pointer.y, settings.radius],
    another: isExample ? anotherExample : (random: Random) => ({ aim: roundPointIn(random, grown(CANVAS, -40)) }),
    usualCapacity,
  });
  if (scene === "stars") {
    stage.look(CANVAS, { maxZoom: 64 });
    return {
      draw: (pen) => ({ ...show(pen), subject: centerOf(boxFrom(settings.selection)) }),
      drag: (from) => (to) => stage.set("selection", [from.x, from.y, to.x, to.y]),
    };
  }

  if (isExample) stage.look(bounds, { area: EXAMPLE_AREA });
  function add(one: Addition): void {
    stage.set("add", one === "clear" ? [one] : [...settings.add, one]);
    // An earlier step would hide the new points.
    stage.finishSteps();
  }
  return {
    draw(pen) {
      if (isExample) drawAxes(pen, stage, bounds);
      return { ...show(pen), about: aboutPhase(stage, settings.phase) };
    },
    click({ x, y }) {
      if (contains(bounds, { x, y })) add({ x: Math.round(10 * x) / 10, y: Math.round(10 * y) / 10 });
    },
    get tapAims() {
      return settings.phase === "query";
    },
    actions: isExample
      ? []
      : (["scattered", "clustered", "clear"] as const).map((one) => ({ label: WORDS[one], run: () => add(one) })),
  };
}

export const quadtree = defineDemo({
  name: "quadtree",
  group: "main",
  ...ABOUT,
  snippet: `import { Quadtree } from "spacepart";

const bounds = { minX: 0, minY: 0, maxX: 8, maxY: 8 };
const tree = new Quadtree({ bounds, capacity: 2 });
tree.loadPoints([1, 1,  6, 2,  2, 6,  1, 3,  3, 1,  7, 7]);
tree.searchCircle(7, 1, 1.5); // => [1]
tree.stats; // => { nodesEntered: 2, nodesPruned: 3, itemsTested: 1 }`,
  reference: REFERENCE,
  controls,
  main: ["capacity", "radius", "phase"],
  scenes: {
    mixed: { ...NOT_OWN, label: { en: "Mixed", tr: "Karışık" } },
    "six-points": {
      ...NOT_OWN,
      label: { en: "Six points", tr: "Altı nokta" },
      values: { capacity: 2, tree: true },
      controls: { radius: range(TERMS.radius, { min: 0.5, max: 4, step: 0.1, value: 1.5, live: true }) },
      pointer: { x: 315, y: 59.75 },
    },
    heap: { ...NOT_OWN, label: { en: "All in one place", tr: "Hepsi bir yerde" }, pointer: { x: 480, y: 140 } },
    stars: {
      ...NOT_OWN,
      ...ABOUT_STARS,
      controls: { capacity: starCapacity },
      unused: [...NOT_OWN.unused, ...LESSON_WIDGETS],
      show: ["capacity", "tree"],
      main: ["scene", "capacity"],
    },
    own: {
      ...ownScene("point", ["radius", "add", "selection"]),
      values: { capacity: 2, tree: true, brief: true },
    },
  },
  presets: [
    {
      label: { en: "Five clicks", tr: "Beş tıklama" },
      scene: "mixed",
      values: { add: ["clear", ...FIVE_CLICKS], capacity: 4, phase: "build" },
      step: "last",
    },
    {
      label: { en: "Empty space", tr: "Boş bölge" },
      scene: "mixed",
      values: { radius: 55, phase: "query" },
      aim: { x: 650, y: 70 },
    },
    { label: { en: "Capacity 1", tr: "Kapasite 1" }, values: { capacity: 1 } },
    { label: { en: "Capacity 10", tr: "Kapasite 10" }, values: { capacity: 10 } },
    {
      label: { en: "Several clusters", tr: "Birkaç küme" },
      scene: "mixed",
      values: { add: ["clustered", "clustered", "clustered"] },
    },
    {
      label: { en: "Worked example", tr: "Çözümlü örnek" },
      scene: "six-points",
      values: { add: [], capacity: 2, radius: 1.5, phase: "query", brief: true },
      aim: { x: 7, y: 1 },
      step: 0,
    },
    { label: ABOUT_STARS.label, scene: "stars" },
  ],
  pointer: { x: 440, y: 160 },
  start,
});
