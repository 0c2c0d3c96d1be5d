// A circle becomes a range of columns and rows.

import { BruteForce, SpatialHash, type TraceStep } from "../../lib/index.ts";
import { type Replay, type Run, TERMS } from "../../player/index.ts";
import {
  CELL_SEARCH,
  cellsEntered,
  drawSearchedPoints,
  drawVisitedCells,
  placeOfCell,
  SEARCH_AREA,
} from "../shared/cell-search.ts";
import { pointAt } from "../shared/shapes.ts";
import type { CellsStage } from "./controls.ts";
import { Sheet } from "./sheet.ts";
import { scatteredPoints } from "./terrain.ts";
import { WORDS } from "./words.ts";

function sayRange({ settings: { point, radius }, say }: CellsStage, steps: TraceStep[]): string {
  const cells = cellsEntered(steps);
  const [first, last] = [cells[0], cells[cells.length - 1]].map(({ box }) => placeOfCell(box));
  return say(WORDS.range, { point, radius, left: first.x, right: last.x, top: first.y, bottom: last.y });
}

function caption(stage: CellsStage, xy: Float64Array, { current, entered }: Replay, range: string): string {
  if (!current) return range;
  if (current.type !== "test") return stage.say(WORDS.visit, { cell: placeOfCell(current.box), nth: entered.length });
  return stage.say(current.hit ? WORDS.inside : WORDS.outside, { at: pointAt(xy, current.id) });
}

export function startQuery(stage: CellsStage): Run {
  const { settings } = stage;
  const sheet = new Sheet(stage);
  const xy = scatteredPoints(stage.random);
  const bruteForce = stage.own(new BruteForce()).loadPoints(xy);
  const currentHash = stage.cached(
    () => settings["cell-size"],
    () => new SpatialHash({ cellSize: settings["cell-size"] }).loadPoints(xy),
  );
  return {
    ...sheet.dragging,
    draw(pen) {
      const { point, radius } = settings;
      const hash = currentHash();
      const { steps } = hash.trace(() => hash.searchCircle(point.x, point.y, radius));
      const seen = stage.replay(steps);
      bruteForce.searchCircle(point.x, point.y, radius);
      sheet.look();
      sheet.drawLines(pen);
      drawVisitedCells(pen, seen);
      pen.circle(point.x, point.y, radius, SEARCH_AREA);
      drawSearchedPoints(pen, xy, seen, 3.2);
      sheet.drawPointAndRulers(pen);

      const readout = {
        cellsVisited: seen.entered.length,
        tests: seen.tested.length,
        bruteForceTests: bruteForce.stats.itemsTested,
        found: seen.passed.length,
      };
      const range = sayRange(stage, steps);
      return {
        readout,
        counts: [
          { label: CELL_SEARCH.cells, value: readout.cellsVisited, color: "amber" },
          { label: WORDS.tests, value: readout.tests, color: "blue" },
          { label: TERMS.bruteForce, value: readout.bruteForceTests },
        ],
        details: [{ label: CELL_SEARCH.found, value: readout.found, color: "green" }],
        legend: [CELL_SEARCH.visited, CELL_SEARCH.candidate, CELL_SEARCH.inside],
        sentence: seen.stepping ? caption(stage, xy, seen, range) : `${range} ${stage.say(WORDS.searched, readout)}`,
        question: stage.say(WORDS.howManyCells, { point, radius, size: settings["cell-size"] }),
      };
    },
  };
}
