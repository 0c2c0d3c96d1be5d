// A circle becomes a range of columns and rows.

import { type CellSearch, followSearch, rangeWorking, squareAround } from "../../kit/cell-lesson.ts";
import { CELL_SEARCH, drawSearchedPoints, drawVisitedCells, placeOfCell, SEARCH_AREA } from "../../kit/cell-search.ts";
import { drawNames, extentOf } from "../../kit/example/axes.ts";
import { cellRecipe } from "../../kit/example/cell-recipe.ts";
import { circleOf, givenOf, pairsOf } from "../../kit/example/example.ts";
import { anotherExample, startOwn } from "../../kit/example/own.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { pairsFrom, pointAt } from "../../kit/shapes.ts";
import { BruteForce, SpatialHash } from "../../lib/index.ts";
import {
  type Pen,
  type Point,
  type Random,
  type Replay,
  type Report,
  type Run,
  type Stage,
  TERMS,
} from "../../player/index.ts";
import { drawPoint, drawSheet, viewOf } from "./draw.ts";
import { WORDS } from "./words.ts";

const FIELD = { minX: -205, minY: -50, maxX: 232, maxY: 135 };

export const scatteredPoints = (random: Random): Float64Array => pairsFrom(100, () => random.inBox(FIELD));

function caption({ say }: Stage, xy: ArrayLike<number>, { current, entered }: Replay): string | undefined {
  if (current?.type === "test") return say(current.hit ? WORDS.inside : WORDS.outside, { at: pointAt(xy, current.id) });
  return current && say(WORDS.visit, { cell: placeOfCell(current.box), nth: entered.length });
}

type Query = Pick<CellSearch, "at" | "radius" | "size" | "area">;

/** `drawCenter` goes between the circle and the points, whose marks have the size `markSize`. */
function searcher(stage: Stage, xy: ArrayLike<number>, nameOf: (id: number) => string, markSize: number) {
  const { say } = stage;
  const bruteForce = stage.own(new BruteForce()).loadPoints(xy);

  return (pen: Pen, query: Query, drawCenter: () => void): Report => {
    const { at: point, radius, size } = query;
    using hash = new SpatialHash({ cellSize: size }).loadPoints(xy);
    const { steps } = hash.trace(() => hash.searchCircle(point.x, point.y, radius));
    const { seen, caption: ofCell } = followSearch(stage, { ...query, xy, steps, nameOf }, anotherExample);
    const isAsked = stage.guess === "asking" || (stage.settings.practice && !seen.finished);
    const painted = unlessAsking(stage, seen);
    bruteForce.searchCircle(point.x, point.y, radius);
    drawVisitedCells(pen, painted);
    if (!isAsked) pen.box(squareAround(query), { stroke: "green", width: 1.5, dashed: true });
    pen.circle(point.x, point.y, radius, SEARCH_AREA);
    drawCenter();
    drawSearchedPoints(pen, xy, painted, markSize);

    const readout = {
      cellsVisited: seen.entered.length,
      tests: seen.tested.length,
      bruteForceTests: bruteForce.stats.itemsTested,
      found: seen.passed.length,
    };
    const { square, x, y, cells } = rangeWorking(stage, query);
    const [first, last] = cells;
    const columns = say(first.x === last.x ? WORDS.column : WORDS.columns, { from: first.x, to: last.x });
    const rows = say(first.y === last.y ? WORDS.row : WORDS.rows, { from: first.y, to: last.y });
    const opening = seen.stepping ? `${square} ${x} ${y}` : say(WORDS.range, { point, radius, columns, rows });
    const doing = ofCell ?? caption(stage, xy, seen) ?? opening;
    return {
      readout,
      counts: [
        { label: CELL_SEARCH.cells, value: readout.cellsVisited, color: "amber" },
        { label: WORDS.tests, value: readout.tests, color: "blue" },
        { label: TERMS.bruteForce, value: readout.bruteForceTests },
      ],
      details: [{ label: CELL_SEARCH.found, value: readout.found, color: "green" }],
      legend: [CELL_SEARCH.visited, CELL_SEARCH.candidate, CELL_SEARCH.inside],
      sentence: seen.finished ? `${doing} ${say(WORDS.searched, readout)}` : doing,
      question: say(WORDS.howManyCells, { point, radius, size }),
    };
  };
}

export function startQuery(stage: Stage, settings: { point: Point; radius: number; "cell-size": number }): Run {
  const search = searcher(stage, scatteredPoints(stage.random), (id) => `#${id}`, 3.2);
  return {
    draw(pen) {
      const { point: at, radius, "cell-size": size } = settings;
      drawSheet(pen, stage, at, size);
      return {
        ...search(pen, { at, radius, size, area: viewOf(at) }, () => drawPoint(pen, stage, at, size, false)),
        given: givenOf(stage, { shape: "point", items: [], cellSize: size, query: [at.x, at.y, radius] }),
        task: stage.say(WORDS.cellsTask),
      };
    },
  };
}

const RECIPE = { ...cellRecipe(8, 10), emptyReadout: { cellsVisited: 0, tests: 0, bruteForceTests: 0, found: 0 } };

export const startOwnQuery = (stage: Stage): Run =>
  startOwn(stage, RECIPE, (example) => {
    const { items, query, cellSize } = example;
    const [{ at, radius }, area] = [circleOf(query), extentOf(example)];
    const search = searcher(stage, pairsOf(items), (id) => items[id].name, 4.5);
    return (pen) => {
      const drawCenter = () => pen.mark(at.x, at.y, "cross", "green", 4);
      const report = search(pen, { at, radius, size: cellSize as number, area }, drawCenter);
      drawNames(pen, items, area);
      return { ...report, given: givenOf(stage, example), task: stage.say(CELL_SEARCH.task) };
    };
  });
