import gridC from "../../../c/grids/grid.c" with { functions: "insert locate search_cells pair_neighbours" };
import everyPair from "../../../c/index/visit.c" with { functions: "test_every_pair" };
import bruteForceJs from "../../lessons/plain/brute-force.js?listing";
import gridJs from "../../lessons/plain/grid.js?listing";
import {
  type Box,
  CANVAS,
  type Lesson,
  type Point,
  type Stage,
  TERMS,
  type Text,
  WIDTH,
  type Working,
} from "../../player/index.ts";
import {
  cellOfKey,
  cellsToPick,
  enterLine,
  floorLines,
  floorsOf,
  holding,
  keyOf,
  nameOfCell,
  RANGE_LINE,
} from "../shared/cell-lesson.ts";
import { cellUnder, placeOfCell } from "../shared/cell-search.ts";
import { pointAt } from "../shared/shapes.ts";
import { roundPointIn, TRACE_COLUMNS } from "../shared/working.ts";

/** The steps before the walk through the 3 × 3 cells. */
export const [FILED, LOCATED] = [1, 2];

const WORDS = {
  file: { en: "file each ball", tr: "topları yaz" },
  rule: { en: "row × {columns} + column", tr: "satır × {columns} + sütun" },
  occupied: { en: "{count|cell|cells} in use", tr: "{count} dolu hücre" },
  pointer: { en: "pointer", tr: "imleç" },
  slot: { en: "{y} × {columns} + {x} = {slot}", tr: "{y} × {columns} + {x} = {slot}" },
  everyBall: { en: "every ball", tr: "bütün toplar" },
  tests: { en: "{tests|test|tests}", tr: "{tests} test" },
  pairs: { en: "{pairs|pair|pairs}", tr: "{pairs} çift" },
  ask: {
    en: "Click every cell that must be searched for a ball at the cross.",
    tr: "Çarpının olduğu yerdeki bir top için bakılması gereken her hücreye tıklayın.",
  },
  block: {
    en: "{x} and {y}, so the cross is in cell {home}. The search takes that cell and those that touch it, corners too: {count} in all.",
    tr: "{x} ve {y}; yani çarpı {home} hücresinde. Arama bu hücreye ve köşeler dâhil ona değenlere bakar: toplam {count} hücre.",
  },
  far: {
    en: "{x} and {y}, so the cross is in cell {home}. Cell {cell} is more than one column or row from it.",
    tr: "{x} ve {y}; yani çarpı {home} hücresinde. {cell} hücresi ona bir sütundan ya da bir satırdan daha uzak.",
  },
} satisfies Record<string, Text>;

export const bruteForceLesson = (stage: Stage, balls: number, tests: number): Lesson => ({
  c: everyPair,
  js: bruteForceJs,
  columns: TRACE_COLUMNS,
  steps: 0,
  workingOf: () => ({
    c: ["sp_test_pair(", { "items->count": balls }],
    js: ["if (touches(", { "balls.length": balls }],
    rows: [
      [
        stage.say(TERMS.bruteForce),
        `${stage.number(balls)} × ${stage.number(balls - 1)} / 2`,
        stage.say(WORDS.tests, { tests }),
      ],
    ],
  }),
  questions: () => [],
  another: () => ({}),
});

export interface Walk {
  xy: Float64Array;
  size: number;
  at: Point;
  block: { box: Box; ids: number[] }[];
  occupiedCells: number;
  tests: number;
  pairs: number;
  /** Those of them that the 3 × 3 rule finds. */
  nearPairs: number;
}

export function gridLesson(stage: Stage, walk: Walk): Lesson {
  const { xy, size, at, block, occupiedCells, tests, pairs, nearPairs } = walk;
  const { say } = stage;
  const [home, columns] = [cellUnder(at, size), Math.ceil(WIDTH / size)];
  const cells = block.map(({ box }) => placeOfCell(box));

  function filing(): Working {
    const slot = xy.length / 2 - 1;
    const ball = pointAt(xy, slot);
    const cell = cellUnder(ball, size);
    return {
      c: ["sp_file_in_cell(", { slot, column: cell.x, row: cell.y }],
      js: [".push(ball)", { ball, column: cell.x, row: cell.y, "this.columns": columns }],
      rows: [[say(WORDS.file), say(WORDS.rule, { columns }), say(WORDS.occupied, { count: occupiedCells })]],
    };
  }

  function workingOf(step: number): Working {
    if (step < LOCATED) return step === FILED ? filing() : { rows: [] };
    if (step === LOCATED) {
      return {
        c: [RANGE_LINE, { first: cells[0], last: cells[cells.length - 1] }],
        js: ["const homeRow", { ...at, homeColumn: home.x, homeRow: home.y }],
        rows: [[say(WORDS.pointer), floorLines(stage, at, size), nameOfCell(stage, home)]],
      };
    }
    const visited = block.slice(0, step - LOCATED);
    const cell = cells[step - LOCATED - 1];
    if (!cell) {
      return {
        c: ["sp_test_against(", { "query->stats.items_tested": tests }],
        js: ["return pairs;", { "pairs.length": nearPairs }],
        rows: [[say(WORDS.everyBall), say(WORDS.tests, { tests }), say(WORDS.pairs, { pairs })]],
      };
    }
    const slot = say(WORDS.slot, { ...cell, columns, slot: cell.y * columns + cell.x });
    return {
      c: enterLine(cell),
      js: ["found.push(", { col: cell.x, row: cell.y, "found.length": visited.flatMap(({ ids }) => ids).length }],
      rows: [[nameOfCell(stage, cell), slot, holding(stage, visited[visited.length - 1].ids.length)]],
    };
  }

  function working(wrong?: string): string {
    const facts = { ...floorsOf(stage, at, size), home, cell: wrong ? cellOfKey(wrong) : home, count: cells.length };
    return say(wrong ? WORDS.far : WORDS.block, facts);
  }

  return {
    c: gridC,
    js: gridJs,
    columns: TRACE_COLUMNS,
    steps: LOCATED + block.length + 1,
    workingOf,
    questions: () => [
      { after: FILED, text: say(WORDS.ask), options: cellsToPick(CANVAS, size), right: cells.map(keyOf), working },
    ],
    another: (random) => ({ aim: roundPointIn(random, CANVAS) }),
  };
}
