import { SpatialHash } from "../../../lib/index.ts";
import type { Random } from "../../../player/index.ts";
import { defineLab, eachLeftOut } from "../lab.ts";
import {
  ascending,
  type Circle,
  drawId,
  drawQuery,
  drawSheet,
  fileUnder,
  keysUnder,
  MISTAKES,
  readIds,
  THROWS_ON_ADDING,
  THROWS_ON_READING,
  timesIn,
  WRONG,
  worldAround,
} from "./cells.ts";
import { type Ball, ballsOf, HASH_CHECKS, hashField, type Input, inserted } from "./hash-inputs.ts";
import { wasExamined, wastedWork } from "./hash-work.ts";

const MARKS = { green: "target", amber: "diamond", grey: "dot" } as const;

function expected(input: Input): number[] {
  using hash = new SpatialHash({ cellSize: input.size });
  for (const { id, x, y, radius } of ballsOf(input)) hash.setCircle(id, x, y, radius);
  return hash.searchCircle(input.x, input.y, input.radius, { sorted: true });
}

const withMethods = (clear: string, keysUnder: string, insert: string, query: string) => `const touches = (a, b) =>
  Math.hypot(a.x - b.x, a.y - b.y) <=
  a.radius + b.radius;

class SpatialHash {
  constructor(size) {
    this.size = size;
    this.cells = new Map();
  }
  clear() {
    ${clear}
  }
  keysUnder({ x, y, radius: r }) {
    const keys = [];
    ${keysUnder}
    return keys;
  }
  insert(ball) {
    ${insert}
  }
  query(circle) {
    ${query}
  }
}
`;

export function hashLab(random: Random) {
  return defineLab({
    task: {
      en: "Finish the class. `insert(ball)` stores a ball `{id, x, y, radius}` of any size. `query(circle)` searches only nearby cells, and returns the balls that touch the circle `{x, y, radius}`, without duplicates. `clear()` removes all the balls. `this.cells` is a `Map` of lists of balls, so use `get(key)` and `set(key, list)`, not `[key]`.",
      tr: "Sınıfı tamamlayın. `insert(ball)`, herhangi bir boydaki `{id, x, y, radius}` topunu hücrelere ekler. `query(circle)` yalnızca yakın hücrelere bakar ve `{x, y, radius}` dairesine değen topları birer kez döndürür. `clear()` bütün topları siler. `this.cells`, top listelerini tutan bir `Map`’tir. `[key]` yerine `get(key)` ve `set(key, list)` kullanın.",
    },
    hint: {
      en: 'Make `keysUnder` return the key, `col + "," + row`, of every cell under a circle’s bounding box. `insert` adds the ball itself, not its id, to all those cells. `this.cells.get(key) ?? []` is safe for an empty cell. In `query`, collect the balls that pass `touches` in a `Set`.',
      tr: '`keysUnder`, daireyi saran kutunun değdiği her hücrenin anahtarını (`col + "," + row`) döndürsün. `insert` bu hücrelere id’yi değil, topun kendisini eklesin. `this.cells.get(key) ?? []` boş hücrede de çalışır. `query` içinde, `touches` testini geçen topları bir `Set`’te toplayın.',
    },
    returns: { en: "a list of balls from query", tr: "query’den bir top listesi" },
    starter: withMethods("", "", "", "return [];"),
    solution: withMethods(
      "this.cells.clear();",
      `const cell = (at) => Math.floor(at / this.size);
    const [left, right] = [x - r, x + r].map(cell);
    const [top, bottom] = [y - r, y + r].map(cell);
    for (let row = top; row <= bottom; row++)
      for (let col = left; col <= right; col++)
        keys.push(col + "," + row);`,
      `for (const key of this.keysUnder(ball)) {
      const list = this.cells.get(key) ?? [];
      list.push(ball);
      this.cells.set(key, list);
    }`,
      `const found = new Set();
    for (const key of this.keysUnder(circle))
      for (const ball of this.cells.get(key) ?? [])
        if (touches(ball, circle)) found.add(ball);
    return [...found];`,
    ),

    checks: HASH_CHECKS,
    field: hashField(random),
    place: (circle) => circle,
    smaller: (input) => eachLeftOut(input.steps).map((fewer) => ({ ...input, steps: fewer })),
    calls: ({ steps, x, y, radius, size }) => [["SpatialHash", size], ...steps, ["query", { x, y, radius }]],
    expected,
    read: readIds,
    spell: (ids) => `[${ids.map((id) => `{id: ${id}, …}`).join(", ")}]`,
    wastedWork,

    mistakes: {
      noList: MISTAKES.noList,
      emptyCell: MISTAKES.emptyCell,
      filedOnce: {
        en: "The ball is stored only in the cell of its centre, but it reaches into other cells. Store it in every cell that it covers.",
        tr: "Top yalnızca merkezinin bulunduğu hücreye eklenmiş, oysa başka hücrelere de taşıyor. Onu kapladığı her hücreye ekleyin.",
      },
      twice: {
        en: "A ball is returned more than once, because it is in several of the circle’s cells. Keep track of the balls that you have already found.",
        tr: "Bir top, bakılan hücrelerin birkaçında bulunduğu için birden çok kez döndürülüyor. Bulduğunuz topları bir kümede tutun.",
      },
      noTest: MISTAKES.noTest,
      stale: {
        en: "The ball is still in its cell after clear, which leaves a stale entry.",
        tr: "clear çağrıldıktan sonra da top hücresinde duruyor. Eski kayıtlar silinmeli.",
      },
      lastColumn: MISTAKES.lastCell,
      lastRow: MISTAKES.lastCell,
      lastCellOfQuery: MISTAKES.lastCell,
      block: MISTAKES.block,
      ownCell: MISTAKES.block,
      edge: MISTAKES.edge,
    },
    imitate(input, makes) {
      const cells: Record<string, number[]> = {};
      const latest: Ball[] = [];
      const { lastColumn, lastRow } = makes;
      for (const ball of makes.stale ? inserted(input.steps) : ballsOf(input)) {
        latest[ball.id] = ball;
        const keys = keysUnder(ball, input.size, makes.filedOnce ? { ownCell: true } : { lastColumn, lastRow });
        for (const key of keys) fileUnder(cells, key, ball.id);
      }
      if (makes.emptyCell && input.steps[0]?.[0] === "query") return THROWS_ON_READING;
      if (makes.noList && inserted(input.steps).length > 0) return THROWS_ON_ADDING;
      const short = makes.lastCellOfQuery && { lastColumn: true, lastRow: true };
      const lists = keysUnder(input, input.size, { ...makes, ...short }).map((key) => cells[key]);
      if (makes.emptyCell && !lists.every(Boolean)) return THROWS_ON_READING;
      const gap = ({ x, y, radius }: Ball) => Math.hypot(x - input.x, y - input.y) - radius - input.radius;
      const found = lists
        .flatMap((ids) => ids ?? [])
        .filter((id) => makes.noTest || (makes.edge ? gap(latest[id]) < 0 : gap(latest[id]) <= 0));
      return ascending(makes.twice ? found : new Set(found));
    },

    legend: [
      { label: { en: "tested", tr: "test edilen" }, color: "amber", mark: "diamond" },
      { label: { en: "returned", tr: "dönen" }, color: "green", mark: "target" },
      WRONG,
    ],
    world: (input) => worldAround([input, ...inserted(input.steps)], input.size),
    draw(pen, { input, trial }) {
      const { got, expected, right, outcome } = trial ?? {};
      const present = ballsOf(input);
      drawSheet(pen, input.size);
      drawQuery(pen, input, input.size, trial);
      const ring = ({ x, y, radius }: Circle) =>
        pen.circle(x, y, radius + 0.06 * input.size, { stroke: "red", width: 2.5 });
      if (right === false && input.far === "many") ring(input);
      for (const ball of inserted(input.steps)) {
        const { id, x, y, radius } = ball;
        const times = timesIn(got, id);
        const color = times ? "green" : outcome && wasExamined(ball, input, outcome) ? "amber" : "grey";
        pen.circle(x, y, radius, { fill: color, tint: 0.25, stroke: color, dashed: !present.includes(ball) });
        pen.mark(x, y, MARKS[color], color, color === "grey" ? 2 : 4);
        if (right !== false) continue;
        const isWrong = times !== timesIn(expected, id) || (input.far && color === "amber");
        if (isWrong) ring(ball);
        if (present.length > 9) continue;
        // Far above the circle, a ball is at the picture's edge.
        const side = input.y - y > 4 * input.size ? 1 : -1;
        drawId(pen, { id, x, y: y + 0.32 * input.size * side }, times > 1 ? ` × ${times}` : "", 19 * side);
      }
    },
  });
}
