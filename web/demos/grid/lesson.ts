import gridC from "../../../c/grids/grid.c" with { functions: "insert locate search_cells pair_neighbours" };
import everyPair from "../../../c/index/visit.c" with { functions: "test_every_pair" };
import {
  candidateCountText,
  cellOfKey,
  cellsToPick,
  enterLine,
  floorLines,
  floorsOf,
  keyOf,
  nameOfCell,
  RANGE_LINE,
} from "../../kit/cell-lesson.ts";
import { cellUnder, placeOfCell } from "../../kit/cell-search.ts";
import { PLAIN_BRUTE_FORCE, PLAIN_GRID } from "../../kit/listings/modules.ts";
import { flatten, pointAt } from "../../kit/shapes.ts";
import { roundPointIn, TOO_CLOSE_TO_SEE, TRACE_COLUMNS } from "../../kit/working.ts";
import { BruteForce } from "../../lib/index.ts";
import {
  type Box,
  CANVAS,
  type Lesson,
  type Point,
  type Question,
  type Stage,
  TERMS,
  type Text,
  WIDTH,
  type Working,
} from "../../player/index.ts";

/** The steps before the walk through the 3 × 3 cells. */
export const [FILED, LOCATED] = [1, 2];

const WORDS = {
  file: { en: "store each ball", tr: "topları ekle" },
  rule: { en: "row × {columns} + column", tr: "satır × {columns} + sütun" },
  occupied: { en: "{count|cell|cells} in use", tr: "{count} dolu hücre" },
  pointer: { en: "pointer", tr: "imleç" },
  slot: { en: "{y} × {columns} + {x} = {slot}", tr: "{y} × {columns} + {x} = {slot}" },
  everyBall: { en: "every ball", tr: "bütün toplar" },
  tests: { en: "{tests|test|tests}", tr: "{tests} test" },
  pairs: { en: "{pairs|pair|pairs}", tr: "{pairs} çift" },
  ask: {
    en: "The cells are {size} wide, and a ball is at the cross, {at}. Click every cell that the grid searches for its neighbours.",
    tr: "Hücre boyu {size}. Çarpıyla gösterilen {at} konumunda bir top var. Komşularını bulmak için bakılan her hücreye tıklayın.",
  },
  askLarge: {
    en: "The balls are {width} wide, so any ball whose centre is in the dashed circle overlaps a ball at the cross. Click every cell that the circle overlaps.",
    tr: "Topların çapı {width}. Bir topun merkezi kesikli dairenin içindeyse o top, çarpı işaretindeki topla çakışır. Dairenin kesiştiği her hücreye tıklayın.",
  },
  inReach: {
    en: "Every cell that comes within {width} of the cross must be searched, although the cells are only {size} wide.",
    tr: "Hücre boyu yalnızca {size} olsa da çarpıya en çok {width} birim uzaktaki her hücreye bakmak gerekir.",
  },
  outOfReach: {
    en: "Cell {cell} is {distance} from the cross, and balls overlap only up to {width} apart.",
    tr: "{cell} hücresi çarpıdan {distance} birim uzakta; toplar ise en çok {width} birim uzaktan çakışır.",
  },
  block: {
    en: "{x} and {y}, so the cross is in cell {home}. The search visits that cell and all its neighbours, which makes {count} cells.",
    tr: "{x} ve {y} olduğundan çarpı {home} hücresindedir. Bu hücreye ve bütün komşularına, yani {count} hücreye bakılır.",
  },
  far: {
    en: "{x} and {y}, so the cross is in cell {home}. Cell {cell} is not one of its neighbours.",
    tr: "{x} ve {y} olduğundan çarpı {home} hücresindedir. {cell} hücresi onun komşusu değildir.",
  },
} satisfies Record<string, Text>;

export const bruteForceLesson = (stage: Stage, balls: number, tests: number): Lesson => ({
  c: everyPair,
  plain: PLAIN_BRUTE_FORCE,
  columns: TRACE_COLUMNS,
  steps: 0,
  workingOf: () => ({
    c: ["sp_test_pair(", { "items->count": balls }],
    plain: ["test", { "balls.length": balls }],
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
  /** Of a ball. */
  width: number;
  at: Point;
  block: { box: Box; ids: number[] }[];
  occupiedCells: number;
  tests: number;
  pairs: number;
  /** Those of them that the 3 × 3 rule finds. */
  nearPairs: number;
}

/** The 3 × 3 rule fails for a ball that is wider than a cell, so this asks for the cells that do matter. */
function largeBallQuestion(stage: Stage, { size, width, at }: Walk): Question {
  const options = cellsToPick(CANVAS, size);
  using cells = new BruteForce().loadBoxes(flatten(options.map(({ box }) => box)));
  const distances = new Map(options.map(({ name }, id) => [name, cells.distanceTo(id, at.x, at.y)]));
  const within = (reach: number) => [...distances].filter(([, distance]) => distance <= reach).map(([name]) => name);
  return {
    after: FILED,
    text: stage.say(WORDS.askLarge, { width }),
    options,
    right: within(width - TOO_CLOSE_TO_SEE / 2),
    borderline: within(width + TOO_CLOSE_TO_SEE / 2),
    working: (wrong) =>
      wrong
        ? stage.say(WORDS.outOfReach, {
            cell: cellOfKey(wrong),
            distance: Math.round(distances.get(wrong) ?? 0),
            width,
          })
        : stage.say(WORDS.inReach, { size, width }),
  };
}

export function gridLesson(stage: Stage, walk: Walk): Lesson {
  const { xy, size, width, at, block, occupiedCells, tests, pairs, nearPairs } = walk;
  const { say } = stage;
  const [home, columns] = [cellUnder(at, size), Math.ceil(WIDTH / size)];
  const cells = block.map(({ box }) => placeOfCell(box));

  function filing(): Working {
    const slot = xy.length / 2 - 1;
    const ball = pointAt(xy, slot);
    const cell = cellUnder(ball, size);
    return {
      c: ["sp_file_in_cell(", { slot, column: cell.x, row: cell.y }],
      plain: ["store", { ball, column: cell.x, row: cell.y, index: cell.y * columns + cell.x }],
      rows: [[say(WORDS.file), say(WORDS.rule, { columns }), say(WORDS.occupied, { count: occupiedCells })]],
    };
  }

  function workingOf(step: number): Working {
    if (step < LOCATED) return step === FILED ? filing() : { rows: [] };
    if (step === LOCATED) {
      return {
        c: [RANGE_LINE, { first: cells[0], last: cells[cells.length - 1] }],
        plain: ["home", { ...at, homeColumn: home.x, homeRow: home.y }],
        rows: [[say(WORDS.pointer), floorLines(stage, at, size), nameOfCell(stage, home)]],
      };
    }
    const visited = block.slice(0, step - LOCATED);
    const cell = cells[step - LOCATED - 1];
    if (!cell) {
      return {
        c: ["sp_test_against(", { "query->stats.items_tested": tests }],
        plain: ["pairs", { "pairs.length": nearPairs }],
        rows: [[say(WORDS.everyBall), say(WORDS.tests, { tests }), say(WORDS.pairs, { pairs })]],
      };
    }
    const slot = say(WORDS.slot, { ...cell, columns, slot: cell.y * columns + cell.x });
    return {
      c: enterLine(cell),
      plain: ["visit", { column: cell.x, row: cell.y, "found.length": visited.flatMap(({ ids }) => ids).length }],
      rows: [[nameOfCell(stage, cell), slot, candidateCountText(stage, visited[visited.length - 1].ids.length)]],
    };
  }

  function working(wrong?: string): string {
    const facts = { ...floorsOf(stage, at, size), home, cell: wrong ? cellOfKey(wrong) : home, count: cells.length };
    return say(wrong ? WORDS.far : WORDS.block, facts);
  }

  return {
    c: gridC,
    plain: PLAIN_GRID,
    columns: TRACE_COLUMNS,
    steps: LOCATED + block.length + 1,
    workingOf,
    // The later steps are those of the 3 × 3 search, which that question shows to be too small.
    ...(width > size && { practiceEnd: FILED }),
    questions: () => [
      width > size
        ? largeBallQuestion(stage, walk)
        : {
            after: FILED,
            text: say(WORDS.ask, { size, at }),
            options: cellsToPick(CANVAS, size),
            right: cells.map(keyOf),
            working,
          },
    ],
    another: (random) => ({ aim: roundPointIn(random, CANVAS) }),
  };
}
