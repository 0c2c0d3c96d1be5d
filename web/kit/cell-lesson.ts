// The working and the questions that the demos of grids share.

import searchCells from "../../c/grids/grid.c" with { functions: "search_cells" };
import testItem from "../../c/index/visit.h" with { functions: "sp_test_item" };
import {
  type Box,
  boxBetween,
  distanceBetween,
  type Lesson,
  type Line,
  type Option,
  type Point,
  type Question,
  replay,
  type Stage,
  type TestStep,
  type Text,
  type TraceStep,
  type Working,
} from "../player/index.ts";
import { cellBox, cellUnder, placeOfCell } from "./cell-search.ts";
import { tidy } from "./example/rounding.ts";
import { PLAIN_HASH } from "./listings/modules.ts";
import { grown, pointAt } from "./shapes.ts";
import { digitsToShow, inequality, TRACE_COLUMNS, TRACE_WORDS, unbroken } from "./working.ts";

const WORDS = {
  columns: { en: "columns", tr: "sütunlar" },
  rows: { en: "rows", tr: "satırlar" },
  span: { en: "{from} to {to}", tr: "{from} … {to}" },
  cell: { en: "cell {cell}", tr: "hücre {cell}" },
  candidates: { en: "{count|candidate|candidates}", tr: "{count} aday" },
  empty: { en: "empty", tr: "boş" },
  distances: { en: "calculation and distances", tr: "işlem ve uzaklıklar" },
  foundNames: { en: "found {found}", tr: "bulunan: {found}" },
  noneFound: { en: "none found", tr: "bulunan yok" },
  visitEmpty: { en: "Cell {cell} is empty.", tr: "{cell} hücresi boş." },
  visitMisses: {
    en: "Cell {cell} holds {count|candidate|candidates}, and none is within the radius.",
    tr: "{cell} hücresinde {count} aday var, ama hiçbiri dairenin içinde değil.",
  },
  visitFinds: {
    en: "Cell {cell} holds {count|candidate|candidates}. The distance test finds {found}.",
    tr: "{cell} hücresinde {count} aday var. Uzaklık testinden geçen: {found}.",
  },
  tooManyCells: {
    en: "The circle covers thousands of cells, so it is quicker to test every point than to visit them.",
    tr: "Daire binlerce hücreyi kaplıyor; bu yüzden hücrelere bakmak yerine bütün noktaları test etmek daha hızlı.",
  },
  square: {
    en: "The circle’s bounding box runs from {from} to {to}.",
    tr: "Daireyi saran kutunun köşeleri {from} ve {to}.",
  },
  columnFloors: { en: "Its columns are {first} to {last}.", tr: "İlk sütun {first}, son sütun {last}." },
  rowFloors: { en: "Its rows are {first} to {last}.", tr: "İlk satır {first}, son satır {last}." },
  notVisited: { en: "Cell {cell} is not visited.", tr: "{cell} hücresine bakılmaz." },
  whichCells: {
    en: "The cells are {size} wide. Click every cell that a search at {at} with radius {radius} visits.",
    tr: "Hücre boyu {size}. Merkezi {at}, yarıçapı {radius} olan aramanın baktığı her hücreye tıklayın.",
  },
  whichCell: {
    en: "The cells are {size} wide. Click the one that contains {what}.",
    tr: "Hücre boyu {size}. {what} hangi hücrede? Tıklayın.",
  },
  floors: { en: "{x} and {y}, so the cell is {cell}.", tr: "{x} ve {y} olduğundan hücre {cell} olur." },
  rounded: {
    en: "You rounded to the nearest whole number. Always round down.",
    tr: "En yakın tam sayıya yuvarladınız. Her zaman aşağı yuvarlayın.",
  },
  truncated: {
    en: "You dropped the fraction, but that rounds a negative number up.",
    tr: "Kesirli kısmı attınız, ama bu negatif sayıları yukarı yuvarlar.",
  },
  swapped: { en: "The column comes from x, and the row from y.", tr: "Sütun x’ten, satır y’den gelir." },
} satisfies Record<string, Text>;

export const keyOf = ({ x, y }: Point): string => `${x},${y}`;
export function cellOfKey(key: string): Point {
  const [x, y] = key.split(",").map(Number);
  return { x, y };
}
export const nameOfCell = (stage: Stage, cell: Point): string => stage.say(WORDS.cell, { cell });
export const candidateCountText = (stage: Stage, count: number): string =>
  stage.say(count ? WORDS.candidates : WORDS.empty, { count });

/** "floor(130 / 50) = 2", for each axis. */
export function floorsOf(stage: Stage, at: Point, size: number): Record<"x" | "y", string> {
  const cell = cellUnder(at, size);
  const along = (axis: "x" | "y") => {
    const digits = digitsToShow(stage, [at[axis], cell[axis] * size, (cell[axis] + 1) * size], 1);
    const floors = [`${stage.number(at[axis], digits)} / ${stage.number(size, digits)}`];
    // In floating point, 0.3 / 0.1 is just under 3.
    if (tidy(at[axis] / size) === cell[axis] + 1) floors.push(stage.number(at[axis] / size, 17));
    return [...floors.map((one) => `floor(${one})`), stage.number(cell[axis])].map(unbroken).join("\u00a0=\u00a0");
  };
  return { x: along("x"), y: along("y") };
}

/** Both, a line each, for a hand trace. */
export const floorLines = (stage: Stage, at: Point, size: number): string =>
  Object.values(floorsOf(stage, at, size)).join("\n");

/** More than this are too small to click. */
const MOST_TO_PICK = 2000;

/** Every cell that meets `area`, to be clicked, or none if they are too many. */
export function cellsToPick(area: Box, size: number): (Option & { box: Box })[] {
  const inside = grown(area, -size / 100);
  const first = cellUnder({ x: inside.minX, y: inside.minY }, size);
  const last = cellUnder({ x: inside.maxX, y: inside.maxY }, size);
  const options: (Option & { box: Box })[] = [];
  if ((last.x - first.x + 1) * (last.y - first.y + 1) > MOST_TO_PICK) return options;
  for (let y = first.y; y <= last.y; y++) {
    for (let x = first.x; x <= last.x; x++) options.push({ name: keyOf({ x, y }), box: cellBox({ x, y }, size) });
  }
  return options;
}

/** Asks for the cell of a point that is not drawn yet, and names the slip behind a wrong one. */
export function whichCell(stage: Stage, what: string, at: Point, size: number, area: Box): Omit<Question, "after"> {
  const cell = cellUnder(at, size);
  const by = (rule: (value: number) => number) => keyOf({ x: rule(at.x / size), y: rule(at.y / size) });
  const slips = new Map([
    [keyOf({ x: cell.y, y: cell.x }), WORDS.swapped],
    [by(Math.round), WORDS.rounded],
    [by(Math.trunc), WORDS.truncated],
  ]);
  return {
    text: stage.say(WORDS.whichCell, { size, what }),
    options: cellsToPick(area, size),
    right: keyOf(cell),
    working(wrong = "") {
      const slip = slips.get(wrong);
      const floors = stage.say(WORDS.floors, { ...floorsOf(stage, at, size), cell });
      return slip ? `${floors} ${stage.say(slip)}` : floors;
    },
  };
}

export interface CellSearch {
  at: Point;
  radius: number;
  size: number;
  xy: ArrayLike<number>;
  steps: readonly TraceStep[];
  /** Where the cells can be clicked. */
  area: Box;
  nameOf(id: number): string;
}

export const squareAround = ({ at, radius }: Pick<CellSearch, "at" | "radius">): Box =>
  grown(boxBetween(at, at), radius);

/** The square round the circle and its floors, as sentences. */
export function rangeWorking(stage: Stage, search: Pick<CellSearch, "at" | "radius" | "size">) {
  const { minX, minY, maxX, maxY } = squareAround(search);
  const [from, to] = [
    { x: minX, y: minY },
    { x: maxX, y: maxY },
  ];
  const [first, last] = [from, to].map((corner) => floorsOf(stage, corner, search.size));
  return {
    first,
    last,
    cells: [from, to].map((corner) => cellUnder(corner, search.size)),
    square: stage.say(WORDS.square, { from, to }),
    x: stage.say(WORDS.columnFloors, { first: first.x, last: last.x }),
    y: stage.say(WORDS.rowFloors, { first: first.y, last: last.y }),
  };
}

/** A cell that a search entered, the tests of its points, and the step that ends them. */
interface Visit {
  cell: Point;
  tests: TestStep[];
  end: number;
}

function visitsIn(steps: readonly TraceStep[]): Visit[] {
  const visits: Visit[] = [];
  for (const [at, step] of steps.entries()) {
    if (step.type !== "test") visits.push({ cell: placeOfCell(step.box), tests: [], end: 0 });
    const visit = visits.at(-1);
    if (step.type === "test") visit?.tests.push(step);
    if (visit) visit.end = at + 1;
  }
  return visits;
}

const namesFound = ({ nameOf }: CellSearch, { tests }: Visit): string =>
  tests.flatMap(({ id, hit }) => (hit ? nameOf(id) : [])).join(", ");

/**
 * Offers the search's lesson and steps. `caption` is for what no single step tells: a whole cell, with `brief`, or a
 * circle so large that the library passes the cells by.
 */
export function followSearch(stage: Stage, search: CellSearch, another: Lesson["another"]) {
  stage.teach(searchLesson(stage, search, another));
  const seen = stage.replay(search.steps);
  const taken = seen.entered.length + seen.tested.length;
  const visits = visitsIn(search.steps);
  const visit = stage.brief && seen.stepping ? visits.find(({ end }) => end === taken) : undefined;
  if (!visit)
    return { seen, caption: visits.length === 0 && !seen.current ? stage.say(WORDS.tooManyCells) : undefined };
  const facts = { cell: visit.cell, count: visit.tests.length, found: namesFound(search, visit) };
  const text = facts.found ? WORDS.visitFinds : facts.count > 0 ? WORDS.visitMisses : WORDS.visitEmpty;
  return { seen: { ...seen, current: undefined }, caption: stage.say(text, facts) };
}

export const RANGE_LINE = "sp_cell last = sp_cell_at(&grid->layout, square.max_x";
export const enterLine = ({ x, y }: Point): Line => ["sp_enter_cell(grid, query, (sp_cell)", { column: x, row: y }];

function searchLesson(stage: Stage, search: CellSearch, another: Lesson["another"]): Lesson {
  const { at, radius, size, xy, steps, area, nameOf } = search;
  const { say } = stage;
  const cells = replay(steps).entered.map(({ box }) => placeOfCell(box));
  const [first, last] = rangeWorking(stage, search).cells;
  const visits = stage.brief ? visitsIn(steps) : [];

  function opening(): Working {
    const floors = rangeWorking(stage, search);
    const row = (title: Text, axis: "x" | "y") => [
      say(title),
      `${floors.first[axis]}\n${floors.last[axis]}`,
      say(WORDS.span, { from: first[axis], to: last[axis] }),
    ];
    return {
      c: [RANGE_LINE, { square: squareAround(search), first, last }],
      plain: ["range", { left: first.x, right: last.x, top: first.y, bottom: last.y }],
      rows: [row(WORDS.columns, "x"), row(WORDS.rows, "y")],
    };
  }

  const distanceOf = ({ id, hit }: TestStep) => inequality(stage, distanceBetween(pointAt(xy, id), at), radius, hit);

  function workingOfVisit(taken: number): Working {
    const visit = visits.find(({ end }) => end === taken);
    if (!visit) return taken === 0 ? opening() : { rows: [] };
    const { cell, tests } = visit;
    const distances = tests.map((test) => `${nameOf(test.id)}:\u00a0${distanceOf(test)}`).join("\u2003");
    const found = namesFound(search, visit);
    const result = say(found ? WORDS.foundNames : tests.length > 0 ? WORDS.noneFound : WORDS.empty, { found });
    return { rows: [[nameOfCell(stage, cell), distances, result]] };
  }

  function workingOf(taken: number): Working {
    const step = steps[taken - 1];
    if (!step) return opening();
    if (step.type === "test") {
      const [point, distance] = [pointAt(xy, step.id), distanceOf(step)];
      return {
        c: ["bool hit = sp_query_offer(", { slot: step.id, hit: step.hit }],
        plain: ["test", { ball: point, hit: step.hit }],
        rows: [
          [
            say(TRACE_WORDS.named, { name: nameOf(step.id), at: point }),
            say(TRACE_WORDS.distanceIs, { distance }),
            say(step.hit ? TRACE_WORDS.found : TRACE_WORDS.outside),
          ],
        ],
      };
    }
    const [cell, rest] = [placeOfCell(step.box), steps.slice(taken)];
    const next = rest.findIndex(({ type }) => type !== "test");
    const count = next < 0 ? rest.length : next;
    return {
      c: enterLine(cell),
      plain: ["visit", { key: { column: cell.x, row: cell.y }, "cell.length": count }],
      rows: [[nameOfCell(stage, cell), `"${keyOf(cell)}"`, candidateCountText(stage, count)]],
    };
  }

  function working(wrong?: string): string {
    const { square, ...along } = rangeWorking(stage, search);
    if (!wrong) return `${square} ${along.x} ${along.y}`;
    const { x, y } = cellOfKey(wrong);
    return `${say(WORDS.notVisited, { cell: { x, y } })} ${square} ${along[x < first.x || x > last.x ? "x" : "y"]}`;
  }

  return {
    c: [...searchCells, ...testItem],
    plain: PLAIN_HASH,
    steps: steps.length,
    ...(visits.length > 0
      ? {
          columns: TRACE_COLUMNS.with(1, WORDS.distances),
          stops: visits.map(({ end }) => end),
          workingOf: workingOfVisit,
        }
      : { columns: TRACE_COLUMNS, workingOf }),
    questions() {
      const options = cellsToPick(area, size);
      // A cell that is off the page cannot be clicked.
      const right = cells.map(keyOf).filter((key) => options.some(({ name }) => name === key));
      const text = say(WORDS.whichCells, { size, at, radius });
      return right.length > 0 ? [{ after: 0, text, options, right, working }] : [];
    },
    another,
  };
}
