import { keyOf, rangeWorking, searchLesson } from "../../kit/cell-lesson.ts";
import { CELL_SEARCH, placeOfCell, SEARCH_AREA } from "../../kit/cell-search.ts";
import { treeControls } from "../../kit/controls.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { grown } from "../../kit/shapes.ts";
import { roundPointIn } from "../../kit/working.ts";
import {
  defineDemo,
  distanceBetween,
  keepInside,
  LESSON_WIDGETS,
  lessonControls,
  type Pen,
  type Point,
  point,
  type Random,
  type Report,
  type Run,
  replay,
  type Stage,
  sheetControls,
} from "../../player/index.ts";
import { Board, FIRST_PLACE, listsAfter } from "./board.ts";
import { COLUMNS, type Lit, RADIUS, ROWS, SIZE, viewOf, worldOf } from "./draw.ts";
import { filingCaption, filingLesson } from "./lesson.ts";
import { showStale } from "./stale.ts";
import { ABOUT, LEGEND, REFERENCE, SCENES, WORDS } from "./words.ts";

const GRAB_RADIUS = 18;

const ballIn = (isArray: boolean) => point(FIRST_PLACE, { within: grown(worldOf(isArray), -1) });
const controls = {
  phase: { ...treeControls.phase, value: "build" as "build" | "query" },
  ball: ballIn(false),
  ...lessonControls,
  ...sheetControls,
};

function showFiling(pen: Pen, stage: Stage, board: Board, ball: Point): Report {
  const { world, isArray } = board;
  const xy = board.ballsWith(ball);
  const filings = board.file(xy);
  stage.teach(filingLesson(stage, filings, world, isArray));
  const step = stage.step(filings.length);
  const [filed, latest] = [filings.slice(0, step), step ? filings[step - 1] : undefined];
  const [lists, lit] = [listsAfter(filed), latest ? [[latest.cell, "blue"] as Lit] : []];
  const report = board.show(pen, xy.slice(0, 2 * filed.length), lists, lit, replay([]), [
    step === undefined ? LEGEND.moved : LEGEND.newest,
  ]);
  const marked = step === undefined ? ball : latest?.at;
  if (marked) pen.mark(marked.x, marked.y, "target", "blue", 8);
  const facts = { entries: filings.length, keys: lists.length, empty: COLUMNS * ROWS - lists.length };
  const built = step === 0 ? WORDS.start : isArray ? WORDS.builtArray : WORDS.builtDictionary;
  const sentence = latest ? filingCaption(stage, latest, isArray) : stage.say(built, facts);
  return { ...report, sentence, question: stage.say(WORDS.howManyLists) };
}

function showSearch(pen: Pen, stage: Stage, board: Board, ball: Point): Report {
  const [{ say }, { world }, xy] = [stage, board, board.ballsWith(ball)];
  const lists = listsAfter(board.file(xy));
  // The whole circle stays in the cells that are drawn.
  const { x, y } = keepInside(grown({ ...world, maxX: world.maxX - 1, maxY: world.maxY - 1 }, -RADIUS), stage.pointer);
  const at = { x: Math.round(x), y: Math.round(y) };
  const query = {
    at,
    radius: RADIUS,
    size: SIZE,
    xy,
    steps: board.search(at),
    area: world,
    nameOf: (id: number) => `#${id}`,
  };
  stage.teach(searchLesson(stage, query, (random: Random) => ({ aim: roundPointIn(random, grown(world, -35), 5) })));
  const seen = stage.replay(query.steps);
  const [{ current, entered, tested, passed, finished }, painted] = [seen, unlessAsking(stage, seen)];
  const lookedUp = finished ? painted.entered.filter(({ node }) => node >= 0) : painted.entered.slice(-1);
  const lit = lookedUp.map(({ box }): Lit => [placeOfCell(box), "amber"]);
  pen.circle(at.x, at.y, RADIUS, SEARCH_AREA);
  const report = board.show(pen, xy, lists, lit, painted, [
    CELL_SEARCH.visited,
    CELL_SEARCH.candidate,
    CELL_SEARCH.inside,
  ]);

  const range = rangeWorking(stage, query);
  const parts = current || finished ? [] : [range.square, range.x, range.y];
  if (current?.type === "test") parts.push(say(current.hit ? WORDS.inside : WORDS.outside, { id: current.id }));
  else if (current)
    parts.push(say(current.node < 0 ? WORDS.absent : WORDS.present, { key: keyOf(placeOfCell(current.box)) }));
  if (finished) parts.push(say(WORDS.searched, { cells: entered.length, tests: tested.length, found: passed.length }));
  return { ...report, sentence: parts.join(" "), question: say(WORDS.howManyKeys), about: { hint: WORDS.searchHint } };
}

function start(stage: Stage<typeof controls>): Run {
  const { settings, scene } = stage;
  const board = new Board(stage);
  stage.look(viewOf(board.world));
  const put = ({ x, y }: Point) =>
    stage.set("ball", keepInside(grown(board.world, -1), { x: Math.round(x), y: Math.round(y) }));
  return {
    draw(pen) {
      const isSearch = scene === "dictionary" && settings.phase === "query";
      return (scene === "stale" ? showStale : isSearch ? showSearch : showFiling)(pen, stage, board, settings.ball);
    },
    grab: (at) => (distanceBetween(at, settings.ball) <= GRAB_RADIUS ? put : undefined),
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
