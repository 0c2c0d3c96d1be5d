import { followSearch, keyOf, rangeWorking } from "../../kit/cell-lesson.ts";
import { CELL_SEARCH, placeOfCell, SEARCH_AREA } from "../../kit/cell-search.ts";
import { treeControls } from "../../kit/controls.ts";
import { anyCellSize, exampleControls } from "../../kit/example/attributes.ts";
import { drawAxes, extentOf } from "../../kit/example/axes.ts";
import { cellRecipe } from "../../kit/example/cell-recipe.ts";
import { circleOf, pairsOf } from "../../kit/example/example.ts";
import { anotherExample, NOT_OWN, ownScene, startOwn } from "../../kit/example/own.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { grown } from "../../kit/shapes.ts";
import { called } from "../../kit/working.ts";
import {
  briefControls,
  defineDemo,
  distanceBetween,
  keepInside,
  LESSON_WIDGETS,
  lessonControls,
  type Pen,
  type Point,
  point,
  type Report,
  type Run,
  replay,
  type Stage,
  sheetControls,
} from "../../player/index.ts";
import { FIRST_PLACE, workedBalls } from "./balls.ts";
import { Board, listsAfter } from "./board.ts";
import { COLUMNS, type Lit, OWN_AREA, RADIUS, ROWS, SIZE, WORKED_AREA, worldOf } from "./draw.ts";
import { filingCaption, filingLesson } from "./lesson.ts";
import { showStale } from "./stale.ts";
import { ABOUT, LEGEND, REFERENCE, SCENES, WORDS } from "./words.ts";

const GRAB_RADIUS = 18;

const ballIn = (isArray: boolean) => point(FIRST_PLACE, { within: grown(worldOf(isArray), -1) });
const controls = {
  phase: { ...treeControls.phase, value: "build" as "build" | "query" },
  ball: ballIn(false),
  "cell-size": anyCellSize,
  ...exampleControls("point"),
  ...lessonControls,
  ...briefControls,
  ...sheetControls,
};

const RECIPE = {
  ...cellRecipe(5, 7),
  area: OWN_AREA,
  emptyReadout: { entries: 0, lists: 0, cellsVisited: 0, tests: 0, found: 0 },
};
const WORKED = { unused: [...NOT_OWN.unused, "cell-size"] };

/** `mover` is marked until the steps begin. */
function showFiling(pen: Pen, stage: Stage, board: Board, xy: number[], mover?: Point): Report {
  const { size, isArray } = board;
  const filings = board.file(xy);
  stage.teach(filingLesson(stage, board, filings));
  const step = stage.step(filings.length);
  const [lists, latest] = [listsAfter(filings.slice(0, step)), step ? filings[step - 1] : undefined];
  const lit = latest ? [[latest.cell, "blue"] as Lit] : [];
  const legend = step !== undefined ? [LEGEND.newest] : mover ? [LEGEND.moved] : [];
  const report = board.show(pen, { xy, drawn: step, lists, lit, seen: replay([]), legend });
  const marked = step === undefined ? mover : latest?.at;
  if (marked) pen.growing().mark(marked.x, marked.y, "target", "blue", 8);
  const facts = { size, entries: filings.length, keys: lists.length, empty: COLUMNS * ROWS - lists.length };
  const built = step === 0 ? WORDS.start : isArray ? WORDS.builtArray : WORDS.builtDictionary;
  return {
    ...report,
    sentence: latest ? filingCaption(stage, board, latest) : stage.say(built, facts),
    question: stage.say(WORDS.howManyLists),
    task: stage.say(isArray ? WORDS.arrayTask : WORDS.dictionaryTask),
  };
}

function showSearch(pen: Pen, stage: Stage, board: Board, xy: number[], query: number[]): Report {
  const [{ say }, { world, size, nameOf, titleOf }, { at, radius }] = [stage, board, circleOf(query)];
  const lists = listsAfter(board.file(xy));
  const search = { at, radius, size, xy, steps: board.search(at, radius), area: world, nameOf: titleOf };
  const { seen, caption } = followSearch(stage, search, anotherExample);
  const [{ current, entered, tested, passed, finished }, painted] = [seen, unlessAsking(stage, seen)];
  const lookedUp = finished ? painted.entered.filter(({ node }) => node >= 0) : painted.entered.slice(-1);
  const lit = lookedUp.map(({ box }): Lit => [placeOfCell(box), "amber"]);
  pen.circle(at.x, at.y, radius, SEARCH_AREA);
  pen.mark(at.x, at.y, "cross", "green", 4);
  const legend = [CELL_SEARCH.visited, CELL_SEARCH.candidate, CELL_SEARCH.inside];
  const report = board.show(pen, { xy, lists, lit, seen: painted, legend, query });

  const range = rangeWorking(stage, search);
  const parts = caption ? [caption] : current || finished ? [] : [range.square, range.x, range.y];
  if (current?.type === "test")
    parts.push(say(current.hit ? WORDS.inside : WORDS.outside, { ball: called(nameOf(current.id)) }));
  else if (current)
    parts.push(say(current.node < 0 ? WORDS.absent : WORDS.present, { key: keyOf(placeOfCell(current.box)) }));
  const facts = { cells: entered.length, tests: tested.length, found: passed.length };
  if (finished) parts.push(say(facts.cells > 0 ? WORDS.searched : WORDS.scanned, facts));
  const about = { hint: WORDS.searchHint };
  return { ...report, sentence: parts.join(" "), question: say(WORDS.howManyKeys), task: say(CELL_SEARCH.task), about };
}

function start(stage: Stage<typeof controls>): Run {
  const { settings, scene } = stage;
  if (scene === "own") {
    return startOwn(stage, RECIPE, (example) => {
      const [{ items, query, cellSize }, xy] = [example, pairsOf(example.items)];
      const board = new Board(
        stage,
        extentOf(example),
        cellSize as number,
        items.map(({ name }) => name),
      );
      return (pen) =>
        settings.phase === "query" ? showSearch(pen, stage, board, xy, query) : showFiling(pen, stage, board, xy);
    });
  }

  const world = worldOf(scene === "array");
  const [board, ballsWith] = [new Board(stage, world, SIZE), workedBalls(stage, world)];
  stage.look(world, { area: WORKED_AREA });
  const put = ({ x, y }: Point) =>
    stage.set("ball", keepInside(grown(world, -1), { x: Math.round(x), y: Math.round(y) }));
  return {
    draw(pen) {
      const { ball, phase } = settings;
      drawAxes(pen, stage, world, SIZE);
      if (scene === "stale") return showStale(pen, stage, board, ballsWith, ball);
      if (scene === "array" || phase === "build") return showFiling(pen, stage, board, ballsWith(ball), ball);
      // The whole circle stays in the cells that are drawn.
      const { x, y } = keepInside(
        grown({ ...world, maxX: world.maxX - 1, maxY: world.maxY - 1 }, -RADIUS),
        stage.pointer,
      );
      return showSearch(pen, stage, board, ballsWith(ball), [Math.round(x), Math.round(y), RADIUS]);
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
    dictionary: { ...WORKED, ...SCENES.dictionary },
    array: { ...WORKED, ...SCENES.array, controls: { ball: ballIn(true) }, show: LESSON_WIDGETS },
    stale: { ...WORKED, ...SCENES.stale, values: { ball: { x: 10, y: 160 } }, show: LESSON_WIDGETS },
    own: { ...ownScene("point", ["ball"]), values: { brief: true, phase: "query" } },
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
    { label: { en: "The fix", tr: "Çözüm" }, scene: "stale", values: { ball: { x: 10, y: 160 } }, step: 3 },
  ],
  pointer: { x: 288, y: 152 },
  start,
});
