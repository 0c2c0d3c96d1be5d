// A circle becomes a range of columns and rows.

import { rangeWorking, searchLesson, squareAround } from "../../kit/cell-lesson.ts";
import { CELL_SEARCH, drawSearchedPoints, drawVisitedCells, placeOfCell, SEARCH_AREA } from "../../kit/cell-search.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { pairsFrom, pointAt } from "../../kit/shapes.ts";
import { roundPointIn } from "../../kit/working.ts";
import { BruteForce, SpatialHash } from "../../lib/index.ts";
import { type Point, type Random, type Replay, type Run, replay, type Stage, TERMS } from "../../player/index.ts";
import { drawPoint, drawSheet, viewOf } from "./draw.ts";
import { QUESTIONS } from "./lesson.ts";
import { WORDS } from "./words.ts";

const FIELD = { minX: -205, minY: -50, maxX: 232, maxY: 135 };

export const scatteredPoints = (random: Random): Float64Array => pairsFrom(100, () => random.inBox(FIELD));

function caption({ say }: Stage, xy: Float64Array, { current, entered }: Replay): string | undefined {
  if (current?.type === "test") return say(current.hit ? WORDS.inside : WORDS.outside, { at: pointAt(xy, current.id) });
  return current && say(WORDS.visit, { cell: placeOfCell(current.box), nth: entered.length });
}

const another = (random: Random) => ({
  values: { point: roundPointIn(random, QUESTIONS, 5), radius: 5 * Math.round(random.between(5, 8)) },
});

export function startQuery(
  stage: Stage,
  settings: { point: Point; radius: number; "cell-size": number; practice: boolean },
): Run {
  const { say } = stage;
  const xy = scatteredPoints(stage.random);
  const bruteForce = stage.own(new BruteForce()).loadPoints(xy);
  const currentHash = stage.cached(
    () => settings["cell-size"],
    () => new SpatialHash({ cellSize: settings["cell-size"] }).loadPoints(xy),
  );
  return {
    draw(pen) {
      const { point, radius, "cell-size": size } = settings;
      const hash = currentHash();
      const { steps } = hash.trace(() => hash.searchCircle(point.x, point.y, radius));
      const search = { at: point, radius, size, xy, steps, area: viewOf(point), nameOf: (id: number) => `#${id}` };
      stage.teach(searchLesson(stage, search, another));
      const seen = stage.replay(steps);
      const isAsked = stage.guess === "asking" || (settings.practice && !seen.finished);
      const painted = unlessAsking(stage, seen);
      bruteForce.searchCircle(point.x, point.y, radius);
      drawSheet(pen, stage, point, size);
      drawVisitedCells(pen, painted);
      if (!isAsked) pen.box(squareAround(search), { stroke: "green", width: 1.5, dashed: true });
      pen.circle(point.x, point.y, radius, SEARCH_AREA);
      drawPoint(pen, stage, point, size, false);
      drawSearchedPoints(pen, xy, painted, 3.2);

      const readout = {
        cellsVisited: seen.entered.length,
        tests: seen.tested.length,
        bruteForceTests: bruteForce.stats.itemsTested,
        found: seen.passed.length,
      };
      const cells = replay(steps).entered.map(({ box }) => placeOfCell(box));
      const [first, last] = [cells[0], cells[cells.length - 1]];
      const columns = say(first.x === last.x ? WORDS.column : WORDS.columns, { from: first.x, to: last.x });
      const rows = say(first.y === last.y ? WORDS.row : WORDS.rows, { from: first.y, to: last.y });
      const { square, x, y } = rangeWorking(stage, search);
      const opening = seen.stepping ? `${square} ${x} ${y}` : say(WORDS.range, { point, radius, columns, rows });
      const doing = caption(stage, xy, seen) ?? opening;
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
    },
  };
}
