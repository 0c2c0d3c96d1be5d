import { Grid, type Index, SpatialHash } from "../../lib/index.ts";
import {
  defineDemo,
  keepInside,
  LESSON_WIDGETS,
  type LegendEntry,
  lessonControls,
  type Pen,
  type Point,
  point,
  type Random,
  type Replay,
  type Report,
  type Run,
  replay,
  type Stage,
} from "../../player/index.ts";
import { keyOf, rangeWorking, searchLesson } from "../shared/cell-lesson.ts";
import {
  CELL_SEARCH,
  cellBox,
  cellUnder,
  drawSearchedPoints,
  drawVisitedCells,
  placeOfCell,
  SEARCH_AREA,
  unlessAsking,
} from "../shared/cell-search.ts";
import { grown, pointAt } from "../shared/shapes.ts";
import { treeControls } from "../shared/tree-controls.ts";
import { roundPointIn } from "../shared/working.ts";
import { drawArray, drawDictionary, drawWorld, type List, type Lit, nameBalls, SIZE, viewOf, worldOf } from "./draw.ts";
import { type Filing, filingCaption, filingLesson, staleLesson } from "./lesson.ts";
import { ABOUT, LEGEND, REFERENCE, SCENES, WORDS } from "./words.ts";

const RADIUS = 30;
const GRAB_RADIUS = 18;
/** The ball that can be moved. */
const MOVER = 3;
const EXAMPLE = [130, 75, 26, 24, 170, 160, 112, 62, 68, 136, -10, 20, 84, 114];
const FIRST_PLACE = pointAt(EXAMPLE, MOVER);
const SEARCH_LEGEND = [CELL_SEARCH.visited, CELL_SEARCH.candidate, CELL_SEARCH.inside];

const ballIn = (isArray: boolean) => point(FIRST_PLACE, { within: grown(worldOf(isArray), -1) });
const controls = {
  phase: { ...treeControls.phase, value: "build" as "build" | "query" },
  ball: ballIn(false),
  ...lessonControls,
};

function filingsOf(index: Index, xy: number[]): Filing[] {
  const { steps } = index.trace(() => index.loadPoints(xy), { changes: true });
  const filed = steps.flatMap((step) => (step.type === "file" ? [step] : []));
  const cells = filed.map(({ box }) => placeOfCell(box));
  return filed.map(({ id }, step) => ({
    id,
    at: pointAt(xy, id),
    cell: cells[step],
    ids: filed.flatMap((other, at) => (at <= step && keyOf(cells[at]) === keyOf(cells[step]) ? other.id : [])),
  }));
}

const listsAfter = (filings: Filing[]): List[] => [...new Map(filings.map((one) => [keyOf(one.cell), one])).values()];

function start(stage: Stage<typeof controls>): Run {
  const { settings, scene, say, random } = stage;
  const isArray = scene === "array";
  const world = worldOf(isArray);
  const index: Index = stage.own(
    isArray ? new Grid({ cellSize: SIZE, bounds: world }) : new SpatialHash({ cellSize: SIZE }),
  );
  const scattered = () => Object.values(roundPointIn(random, grown(world, -12)));
  const example = isArray ? EXAMPLE.with(10, 220) : EXAMPLE;
  const others = stage.seed === 1 ? example : Array.from({ length: EXAMPLE.length / 2 }, scattered).flat();
  const ballsWith = ({ x, y }: Point) => others.toSpliced(2 * MOVER, 2, x, y);
  const search = ({ x, y }: Point) => index.trace(() => index.searchCircle(x, y, RADIUS)).steps;
  const unsearched = replay([], undefined, "en");

  /** Draws what every step has, and reports it. */
  function show(pen: Pen, xy: number[], lists: List[], lit: Lit[], seen: Replay, legend: LegendEntry[]) {
    const shown = stage.guess === "asking" ? [] : lists;
    drawWorld(pen, stage, world);
    drawVisitedCells(pen, seen);
    for (const [cell, color] of lit) pen.box(cellBox(cell, SIZE), { fill: color, tint: 0.16, stroke: color, width: 2 });
    drawSearchedPoints(pen, xy, seen, 4.5);
    nameBalls(pen, xy);
    if (isArray) drawArray(pen, say(WORDS.array), shown, lit);
    else drawDictionary(pen, say(WORDS.dictionary), shown, lit);
    const entries = lists.flatMap(({ ids }) => ids).length;
    const [cellsVisited, tests, found] = [seen.entered.length, seen.tested.length, seen.passed.length];
    return {
      readout: { entries, lists: lists.length, cellsVisited, tests, found },
      counts: [
        { label: WORDS.entries, value: entries, color: "blue" as const },
        { label: isArray ? WORDS.used : WORDS.keys, value: lists.length },
      ],
      legend,
    };
  }

  function showFiling(pen: Pen): Report {
    const xy = ballsWith(settings.ball);
    const filings = filingsOf(index, xy);
    stage.teach(filingLesson(stage, filings, world, isArray));
    const step = stage.step(filings.length);
    const [lists, latest] = [listsAfter(filings.slice(0, step)), step ? filings[step - 1] : undefined];
    const lit: Lit[] = latest ? [[latest.cell, "blue"]] : [];
    const report = show(pen, xy.slice(0, 2 * (step ?? filings.length)), lists, lit, unsearched, [
      latest ? LEGEND.newest : LEGEND.moved,
    ]);
    const marked = step === undefined ? settings.ball : latest?.at;
    if (marked) pen.mark(marked.x, marked.y, "target", "blue", 8);
    const facts = { entries: filings.length, keys: lists.length, empty: 20 - lists.length };
    const built = step === 0 ? WORDS.start : isArray ? WORDS.builtArray : WORDS.builtDictionary;
    const sentence = latest ? filingCaption(stage, latest, isArray) : say(built, facts);
    return { ...report, sentence, question: say(WORDS.howManyLists) };
  }

  function showSearch(pen: Pen): Report {
    const xy = ballsWith(settings.ball);
    const lists = listsAfter(filingsOf(index, xy));
    const { x, y } = keepInside(
      grown({ ...world, maxX: world.maxX - 1, maxY: world.maxY - 1 }, -RADIUS),
      stage.pointer,
    );
    const at = { x: Math.round(x), y: Math.round(y) };
    const query = {
      at,
      radius: RADIUS,
      size: SIZE,
      xy,
      steps: search(at),
      area: world,
      nameOf: (id: number) => `#${id}`,
    };
    stage.teach(searchLesson(stage, query, (next: Random) => ({ aim: roundPointIn(next, grown(world, -35), 5) })));
    const seen = stage.replay(query.steps);
    const { current, entered, tested, passed, finished } = seen;
    const cells = unlessAsking(stage, seen).entered.filter(({ node }, step) =>
      finished ? node >= 0 : step === entered.length - 1,
    );
    const lit = cells.map(({ box }): Lit => [placeOfCell(box), "amber"]);
    pen.circle(at.x, at.y, RADIUS, SEARCH_AREA);
    const report = show(pen, xy, lists, lit, unlessAsking(stage, seen), SEARCH_LEGEND);

    const range = rangeWorking(stage, query);
    const parts = current || finished ? [] : [range.square, range.x, range.y];
    if (current?.type === "test") parts.push(say(current.hit ? WORDS.inside : WORDS.outside, { id: current.id }));
    else if (current && !(finished && current.node < 0))
      parts.push(say(current.node < 0 ? WORDS.absent : WORDS.present, { key: keyOf(placeOfCell(current.box)) }));
    if (finished)
      parts.push(say(WORDS.searched, { cells: entered.length, tests: tested.length, found: passed.length }));
    return { ...report, sentence: parts.join(" "), question: say(WORDS.howManyKeys) };
  }

  function showStale(pen: Pen): Report {
    const to = settings.ball;
    const [before, after] = [FIRST_PLACE, to].map((place) => {
      const lists = listsAfter(filingsOf(index, ballsWith(place)));
      // The library tests a candidate where it was filed. A stale list holds the ball itself, which is at the centre.
      const steps = search(to).map((step) =>
        step.type === "test" && step.id === MOVER ? { ...step, hit: true } : step,
      );
      return { lists, seen: replay(steps, undefined, "en") };
    });
    const [old, now] = [FIRST_PLACE, to].map((place) => cellUnder(place, SIZE));
    const [isStale, isFound] = [keyOf(old) !== keyOf(now), before.seen.tested.includes(MOVER)];
    const [first, moved, outcome, ...cure] = [
      WORDS.before,
      isStale ? WORDS.stale : WORDS.stayed,
      isFound ? WORDS.lucky : WORDS.missed,
      WORDS.refiled,
      WORDS.cured,
    ].map((text) => say(text, { old: keyOf(old), now: keyOf(now) }));
    const captions = [first, moved, outcome, ...cure];
    const countNow = ({ lists }: typeof before) =>
      lists.find(({ cell }) => keyOf(cell) === keyOf(now))?.ids.length ?? 0;
    const move = {
      from: FIRST_PLACE,
      to,
      old,
      now,
      isFound,
      counts: [countNow(before), countNow(after)] as [number, number],
    };
    stage.teach(staleLesson(stage, move, world, captions));

    const taken = stage.step(captions.length - 1);
    const step = taken ?? (stage.guess === "asking" ? 1 : 2);
    const [{ lists, seen }, isSearching] = [step < 3 ? before : after, step === 2 || step === 4];
    const place = step === 0 ? FIRST_PLACE : to;
    const lit: Lit[] = [step < 3 ? [old, isStale && step > 0 ? "red" : "blue"] : [now, "blue"]];
    if (isSearching) pen.circle(to.x, to.y, RADIUS, SEARCH_AREA);
    const legend = [LEGEND.moved, LEGEND.stale, CELL_SEARCH.visited];
    const report = show(pen, ballsWith(place), lists, lit, isSearching ? seen : unsearched, legend);
    if (step > 0) pen.line(FIRST_PLACE.x, FIRST_PLACE.y, to.x, to.y, { stroke: "muted", width: 1.5, dashed: true });
    pen.mark(FIRST_PLACE.x, FIRST_PLACE.y, "ring", "muted", 5);
    pen.mark(place.x, place.y, "target", "blue", 8);
    return {
      ...report,
      sentence: taken === undefined ? `${moved} ${outcome}` : captions[step],
      question: say(WORDS.isFound),
    };
  }

  stage.look(viewOf(world));
  const put = ({ x, y }: Point) =>
    stage.set("ball", keepInside(grown(world, -1), { x: Math.round(x), y: Math.round(y) }));
  return {
    draw: (pen) =>
      (scene === "stale" ? showStale : settings.phase === "query" && !isArray ? showSearch : showFiling)(pen),
    grab: ({ x, y }) => (Math.hypot(x - settings.ball.x, y - settings.ball.y) <= GRAB_RADIUS ? put : undefined),
    handles: () => [settings.ball],
  };
}

export const hash = defineDemo({
  name: "hash",
  group: "grids",
  ...ABOUT,
  snippet: `import { SpatialHash } from "spacepart";

const hash = new SpatialHash({ cellSize: 50 });
hash.loadPoints([130, 75,  -10, 20,  112, 62]);
hash.nodes().map(({ ids }) => ids); // => [[0, 2], [1]]

hash.setPoint(2, 20, 160); // moves it, and files it again
hash.searchCircle(20, 160, 30); // => [2]`,
  reference: REFERENCE,
  controls,
  main: ["scene", "phase"],
  scenes: {
    dictionary: SCENES.dictionary,
    array: { ...SCENES.array, controls: { ball: ballIn(true) }, show: LESSON_WIDGETS },
    stale: { ...SCENES.stale, values: { ball: { x: 10, y: 160 } }, show: LESSON_WIDGETS },
  },
  presets: [
    {
      label: { en: "Fill the dictionary", tr: "Sözlüğü doldur" },
      scene: "dictionary",
      values: { phase: "build" },
      step: 0,
    },
    { label: { en: "Look it up", tr: "Sözlükte ara" }, scene: "dictionary", values: { phase: "query" }, step: 0 },
    { label: { en: "Fill the array", tr: "Diziyi doldur" }, scene: "array", step: 0 },
    { label: { en: "A small move", tr: "Küçük bir hareket" }, scene: "stale", values: { ball: { x: 88, y: 70 } } },
    { label: { en: "The cure", tr: "Çaresi" }, scene: "stale", values: { ball: { x: 10, y: 160 } }, step: 3 },
  ],
  pointer: { x: 288, y: 152 },
  start,
});
