import { SEARCH_AREA } from "../../kit/cell-search.ts";
import { treeControls } from "../../kit/controls.ts";
import { shapeCounts } from "../../kit/counts.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { reportSearch, SEARCH_LEGEND } from "../../kit/point-search.ts";
import { boxFrom, grown, pointAt } from "../../kit/shapes.ts";
import { roundPointIn } from "../../kit/working.ts";
import { BruteForce, Quadtree } from "../../lib/index.ts";
import {
  CANVAS,
  contains,
  defineDemo,
  lessonControls,
  numbers,
  type Pen,
  type Random,
  type Report,
  type Run,
  range,
  type Stage,
  sheetControls,
  TERMS,
} from "../../player/index.ts";
import { drawList, drawPoints, drawReach, drawRegions, drawSearch, type Field, pathTo } from "./draw.ts";
import { Growth } from "./growth.ts";
import { buildLesson, moveCaption, searchLesson, sidesOf } from "./lesson.ts";
import { type Addition, additions, EXAMPLE_VIEW, EXAMPLE_WORLD, makePoints } from "./scenes.ts";
import { ABOUT, ABOUT_STARS, aboutPhase, insertCaption, LEGEND, REFERENCE, searchCaption, WORDS } from "./words.ts";

const controls = {
  capacity: range(WORDS.capacity, { min: 1, max: 10, value: 4 }),
  radius: range(TERMS.radius, { min: 15, max: 150, step: 5, value: 55, live: true }),
  ...treeControls,
  add: additions,
  selection: numbers([400, 90, 520, 190], { length: 4 }),
  ...lessonControls,
  ...sheetControls,
};
const starCapacity = range(WORDS.capacity, { min: 1, max: 64, value: 16 });
const FIVE_CLICKS = [0, 1, 2, 3, 4].map((id) => pointAt([250, 110, 290, 140, 240, 150, 300, 100, 200, 125], id));

/** The tree after `step` steps of `last`, and the point and the node of the latest. */
interface Building extends Field {
  step: number | undefined;
  last: number;
  latest?: { id: number; node: number; caption: string };
}

function start(stage: Stage<typeof controls>): Run {
  const { settings, scene, say } = stage;
  const { capacity } = settings;
  const [isExample, isStars] = [scene === "six-points", scene === "stars"];
  const bounds = isExample ? EXAMPLE_WORLD : CANVAS;
  const nameOf = (id: number) => (isExample && id < 26 ? String.fromCharCode(97 + id) : `#${id}`);
  const xy = makePoints(scene, settings.add, stage.random);
  const tree = stage.own(new Quadtree({ bounds, capacity })).loadPoints(xy);
  const bruteForce = stage.own(new BruteForce()).loadPoints(xy);
  const whole: Field = { xy, nodes: tree.nodes(), nameOf: isExample ? nameOf : undefined };
  const pointFacts = (id: number) => ({ name: nameOf(id), at: pointAt(xy, id) });

  function another(random: Random) {
    if (!isExample) return { aim: roundPointIn(random, grown(CANVAS, -40)) };
    const places = Array.from({ length: 12 }, () => roundPointIn(random, grown(bounds, -0.6)));
    const add = ["clear", ...new Map(places.map((at) => [`${at.x},${at.y}`, at])).values()].slice(0, 8);
    return { values: { add, radius: 0.5 + Math.round(random.between(1, 2)) }, aim: roundPointIn(random, bounds) };
  }
  const points = { pointOf: pointFacts, another };

  /** The diagram or, in the worked example without one, the list of points. */
  function beside(pen: Pen, field: Field, more: Partial<Report["tree"]>): Report["tree"] {
    if (settings.tree) return { nodes: field.nodes, nameOf: field.nameOf, inset: isExample, ...more };
    if (isExample) drawList(pen, field.xy, (id) => say(WORDS.listed, pointFacts(id)));
    return undefined;
  }

  function showSearch(pen: Pen): Report {
    const [{ x, y }, { radius }, box] = [stage.pointer, settings, boxFrom(settings.selection)];
    const search = (index: Quadtree | BruteForce) =>
      isStars ? index.searchBox(box.minX, box.minY, box.maxX, box.maxY) : index.searchCircle(x, y, radius);
    const { steps } = tree.trace(() => search(tree));
    const center = isStars ? undefined : { x, y };
    if (center) stage.teach(searchLesson(stage, { ...points, center, radius, nodes: whole.nodes, steps }));
    const seen = stage.replay(steps);
    search(bruteForce);
    const drawQuery = () => (isStars ? pen.box(box, SEARCH_AREA) : pen.circle(x, y, radius, SEARCH_AREA));
    drawSearch(pen, whole, unlessAsking(stage, seen), drawQuery);
    if (center && seen.current && seen.current.type !== "test") drawReach(pen, center, seen.current.box);
    const { skipped, opened, examined, found } = SEARCH_LEGEND;
    return {
      ...reportSearch(stage, {
        seen,
        nodes: whole.nodes,
        points: bruteForce.stats.itemsTested,
        capacity,
        usualCapacity: (isStars ? starCapacity : controls.capacity).value,
        caption: seen.current && searchCaption(stage, seen.current, whole.nodes, pointFacts, center),
      }),
      legend: [seen.stepping || isExample ? LEGEND.pruned : skipped, opened, examined, found],
      tree: beside(pen, whole, stage.guess === "asking" ? {} : { replay: seen }),
    };
  }

  /** A step for each point: a real tree of the first ones, and what the last of them did to it. */
  const inserted = stage.cached(
    () => `${stage.step(tree.size)} ${stage.language}`,
    (): Building => {
      const step = stage.step(tree.size);
      if (step === undefined) return { ...whole, step, last: tree.size };
      using part = new Quadtree({ bounds, capacity }).loadPoints(xy.slice(0, 2 * Math.max(0, step - 1)));
      const [id, at] = [step - 1, pointAt(xy, step - 1)];
      const { steps } = part.trace(() => step > 0 && part.setPoint(id, at.x, at.y), { changes: true });
      const nodes = part.nodes();
      const building = { ...whole, xy: xy.slice(0, 2 * step), nodes, step, last: tree.size };
      if (step === 0) return building;
      const node = nodes.findIndex((one) => one.ids.includes(id) && contains(one, at));
      const splits = steps.filter(({ type }) => type === "split").length;
      const what = insertCaption(stage, nodes[node], { ...pointFacts(id), capacity, splits });
      const caption = node > 0 ? `${what} ${sidesOf(stage, nodes, node, at).sentence}` : what;
      return { ...building, latest: { id, node, caption } };
    },
  );

  let growth: Growth | undefined;

  /** A step for each of the C's. */
  function moved(): Building {
    growth ??= new Growth(tree, xy);
    const build = { ...points, growth, capacity };
    stage.teach(buildLesson(stage, build));
    const last = growth.moves.length;
    const step = stage.step(last);
    if (step === undefined) return { ...whole, step, last };
    const [move, after] = [growth.moves[step - 1], growth.after(step)];
    const hidden = settings.practice ? growth.moves[step]?.id : undefined;
    const latest =
      move && hidden === undefined
        ? { id: move.id, node: after.positionOf(move.node), caption: moveCaption(stage, build, move) }
        : undefined;
    return { ...whole, xy: xy.slice(0, 2 * after.points), nodes: after.nodes, step, last, latest, hidden };
  }

  function showBuild(pen: Pen): Report {
    const field = stage.studying ? moved() : inserted();
    const { nodes, step, last, latest } = field;
    const [count, leaf] = [field.xy.length / 2, latest?.node ?? -1];
    const shown = stage.guess === "asking" ? { ...field, nodes: [{ ...nodes[0], leaf: true }] } : field;
    if (leaf >= 0) pen.box(nodes[leaf], { fill: "blue", alpha: 0.16 });
    drawRegions(pen, shown);
    drawPoints(pen, shown, [[LEGEND.newest, latest ? [latest.id] : []]]);

    const shape = shapeCounts(nodes);
    const facts = { points: count, capacity, nodes: nodes.length, leaves: shape[1].value };
    const caption = latest?.caption ?? say(step === 0 ? WORDS.buildStart : WORDS.built, facts);
    return {
      readout: { points: count, nodesEntered: 0, nodesPruned: 0, pointsExamined: 0, found: 0 },
      counts: [{ label: WORDS.points, value: count }, ...shape],
      legend: latest ? [LEGEND.newest] : [],
      sentence: step === last && count === tree.size ? `${caption} ${say(WORDS.buildDone, facts)}` : caption,
      question: say(WORDS.buildQuestion, facts),
      tree: beside(pen, shown, leaf < 0 ? {} : { replay: pathTo(leaf, nodes), colorOf: () => "blue" }),
    };
  }

  if (isStars) {
    stage.look(CANVAS, { maxZoom: 64 });
    return { draw: showSearch, drag: (from) => (to) => stage.set("selection", [from.x, from.y, to.x, to.y]) };
  }

  if (isExample) stage.look(EXAMPLE_VIEW);
  function add(one: Addition): void {
    stage.set("add", one === "clear" ? [one] : [...settings.add, one]);
    // An earlier step would hide the new points.
    stage.finishSteps();
  }
  return {
    draw: (pen) => ({
      ...(settings.phase === "build" ? showBuild(pen) : showSearch(pen)),
      about: aboutPhase(stage, settings.phase),
    }),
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
    mixed: { label: { en: "Mixed", tr: "Karışık" } },
    "six-points": {
      label: { en: "Six points", tr: "Altı nokta" },
      values: { capacity: 2, tree: true },
      controls: { radius: range(TERMS.radius, { min: 0.5, max: 4, step: 0.1, value: 1.5, live: true }) },
      pointer: { x: 315, y: 59.75 },
    },
    heap: { label: { en: "One heap", tr: "Tek yığın" }, pointer: { x: 480, y: 140 } },
    stars: { ...ABOUT_STARS, controls: { capacity: starCapacity }, show: ["capacity"], main: ["scene", "capacity"] },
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
      values: { add: [], capacity: 2, radius: 1.5, phase: "query" },
      aim: { x: 7, y: 1 },
      step: 0,
    },
    { label: ABOUT_STARS.label, scene: "stars" },
  ],
  pointer: { x: 440, y: 160 },
  start,
});
