// The lessons of filing and of a stale entry. That of a search is shared with `cells`.

import gridC from "../../../c/grids/grid.c" with { functions: "insert locate" };
import moveC from "../../../c/grids/grid.c" with { functions: "search_cells move" };
import hashC from "../../../c/grids/spatial_hash.c" with { functions: "locate" };
import { enterLine, floorLines, floorsOf, keyOf, rangeWorking, whichCell } from "../../kit/cell-lesson.ts";
import { anotherExample } from "../../kit/example/own.ts";
import { PLAIN_GRID, PLAIN_HASH } from "../../kit/listings/modules.ts";
import { grown } from "../../kit/shapes.ts";
import { called, roundPointIn, slotOf as slotNamed, TRACE_COLUMNS, TRACE_WORDS } from "../../kit/working.ts";
import type { Box, Lesson, Point, Question, Random, Stage, Working } from "../../player/index.ts";
import type { Board, Filing } from "./board.ts";
import { COLUMNS, RADIUS, ROWS, SIZE, slotBox, slotOf } from "./draw.ts";
import { WORDS } from "./words.ts";

const sumOf = (stage: Stage, cell: Point): string => stage.say(WORDS.slot, { ...cell, slot: slotOf(cell) });

export function filingCaption(stage: Stage, { isArray, size, nameOf }: Board, { id, at, cell, ids }: Filing): string {
  const inDictionary = ids.length > 1 ? WORDS.oldKey : WORDS.newKey;
  const where = stage.say(isArray ? WORDS.inSlot : inDictionary, { key: keyOf(cell), sum: sumOf(stage, cell) });
  return `${stage.say(WORDS.floors, { ball: called(nameOf(id)), at, ...floorsOf(stage, at, size) })} ${where}`;
}

function anotherFiling() {
  const { scene, values } = anotherExample();
  return { scene, values: { ...values, phase: "build" } };
}

const anotherBall = (world: Box) => (random: Random) => ({
  values: { ball: roundPointIn(random, grown(world, -12)) },
});

export function filingLesson(stage: Stage, board: Board, filings: Filing[]): Lesson {
  const { world, size, isArray, nameOf, titleOf } = board;
  function workingOf(step: number): Working {
    if (step === 0) return { rows: [] };
    const { id, at, cell, ids, text } = filings[step - 1];
    const [place, key] = [{ column: cell.x, row: cell.y }, `"${keyOf(cell)}"`];
    const floors = floorLines(stage, at, size);
    const result = `${isArray ? sumOf(stage, cell) : key} → ${text}`;
    const rows = [[stage.say(TRACE_WORDS.named, { name: titleOf(id), at }), floors, result]];
    if (!isArray) {
      return {
        c: ["sp_file_in_cell(", { slot: slotNamed(id, titleOf(id)), ...place }],
        plain: ["store", { ball: at, key: place, "cell.length": ids.length }],
        rows,
      };
    }
    return {
      c: ["return &grid->table[", { "cell.row": cell.y, columns: COLUMNS, "cell.column": cell.x }],
      plain: ["store", { ball: at, ...place, index: slotOf(cell) }],
      rows,
    };
  }

  function questionOn(filing: Filing, after: number): Question {
    const what = stage.say(WORDS.ball, { ball: called(nameOf(filing.id)), at: filing.at });
    if (!isArray) return { after, ...whichCell(stage, what, filing.at, size, world) };
    return {
      after,
      text: stage.say(WORDS.whichSlot, { what }),
      options: Array.from({ length: COLUMNS * ROWS }, (_, slot) => ({ name: String(slot), box: slotBox(slot) })),
      right: String(slotOf(filing.cell)),
      working: () => filingCaption(stage, board, filing),
    };
  }

  return {
    c: isArray ? gridC : [gridC[0], ...hashC],
    plain: isArray ? PLAIN_GRID : PLAIN_HASH,
    columns: TRACE_COLUMNS,
    steps: filings.length,
    workingOf,
    questions: () => filings.map(questionOn).filter(({ options, right }) => options.some(({ name }) => name === right)),
    another: isArray ? anotherBall(world) : anotherFiling,
  };
}

export const [MOVED, SEARCHED, REFILED, SEARCHED_AGAIN] = [1, 2, 3, 4];

export interface Move {
  from: Point;
  to: Point;
  /** Its cells. */
  old: Point;
  now: Point;
  /** Whether the search finds the ball before it is filed again. */
  isFound: boolean;
  /** What the list of its new cell holds before and after that. */
  counts: number[];
  balls: number;
}

export function staleLesson(stage: Stage, move: Move, world: Box): Lesson {
  const { say } = stage;
  const { from, to, old, now, isFound, counts, balls } = move;
  const key = `"${keyOf(now)}"`;
  const search = (count: number, finds: boolean): Working => ({
    c: enterLine(now),
    plain: ["visit", { key: { column: now.x, row: now.y }, "cell.length": count }],
    rows: [
      [say(WORDS.search), say(TRACE_WORDS.named, { name: "#3", at: to }), say(finds ? TRACE_WORDS.found : WORDS.lost)],
    ],
  });
  const workings: Working[] = [
    { rows: [] },
    { rows: [[say(WORDS.moves), say(WORDS.path, { from, to }), `"${keyOf(old)}"`]] },
    search(counts[0], isFound),
    {
      c: ["return sp_grid_remove(", { slot: 3 }],
      plain: ["rebuild", { "balls.length": balls }],
      rows: [[say(WORDS.refile), floorLines(stage, to, SIZE), key]],
    },
    search(counts[1], true),
  ];
  function working(): string {
    const { x, y } = rangeWorking(stage, { at: to, radius: RADIUS, size: SIZE });
    return `${say(isFound ? WORDS.covers : WORDS.passesBy, { old: keyOf(old) })} ${x} ${y}`;
  }
  const options = (["yes", "no"] as const).map((name) => ({ name, label: say(WORDS[name]) }));
  return {
    c: moveC,
    plain: PLAIN_HASH,
    columns: TRACE_COLUMNS,
    steps: workings.length - 1,
    workingOf: (step) => workings[step],
    practiceEnd: SEARCHED,
    questions: () => [
      { after: MOVED, text: say(WORDS.isFound, { to }), options, right: isFound ? "yes" : "no", working },
    ],
    another: anotherBall(world),
  };
}
