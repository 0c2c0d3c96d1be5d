import { SpatialHash } from "../../../lib/index.ts";
import type { Random } from "../../../player/index.ts";
import { defineLab, eachLeftOut, range } from "../lab.ts";
import {
  ascending,
  CHECKS,
  type Circle,
  crowd,
  drawId,
  drawQuery,
  drawSheet,
  fileUnder,
  type Item,
  keysUnder,
  MISTAKES,
  QUERIES,
  readIds,
  SIZE,
  THROWS_ON_ADDING,
  THROWS_ON_READING,
  timesIn,
  WRONG,
  worldRound,
} from "./cells.ts";

type Ball = Item & Circle;
type Step = ["insert", Ball] | ["query", Circle] | ["clear"];

/** The steps are taken, and then the circle is queried. With `alike`, a careless key confuses the balls' cells with its. */
type Input = Circle & { steps: Step[]; alike?: boolean };

const MARKS = { green: "target", amber: "diamond", grey: "dot" } as const;
const CLEAR: Step = ["clear"];
const insert = (x: number, y: number, radius: number, id = 0): Step => ["insert", { id, x, y, radius }];
const query = (x: number, y: number, radius: number, ...steps: Step[]): Input => ({ x, y, radius, steps });
/** The same query has been made before. */
const again = ({ steps, ...circle }: Input): Input => ({ ...circle, steps: [...steps, ["query", circle]] });

/** A query at the place, and balls in far cells. Many, since a sound hash may put a few in the circle's bucket. */
const farAlike = (x: number, y: number, cells: number[][]): Input => ({
  ...again(
    query(x, y, 20, ...cells.map(([column, row], id) => insert((column + 0.5) * SIZE, (row + 0.5) * SIZE, 8, id))),
  ),
  alike: true,
});
/** A sum, a difference or a product of column and row, or either alone, is the same all along one of these lines. */
const LINES = [
  [1, -1],
  [1, 1],
  [1, 0],
  [0, 1],
].map(([across, down]) =>
  farAlike(
    25,
    25,
    range(-10, -5).map((at) => [-at * across, -at * down]),
  ),
);
/** With no comma, 11,1 is 1,11. */
const RUN_TOGETHER = farAlike(
  100,
  600,
  range(0, 7).map((at) => [at < 4 ? 21 : 11, 1 + (at % 2)]),
);

const inserted = (steps: Step[]): Ball[] => steps.flatMap(([name, ball]) => (name === "insert" ? ball : []));
const ballsOf = ({ steps }: Input): Ball[] => inserted(steps.slice(steps.lastIndexOf(CLEAR) + 1));

function expected(input: Input): number[] {
  const hash = new SpatialHash({ cellSize: SIZE });
  for (const { id, x, y, radius } of ballsOf(input)) hash.setCircle(id, x, y, radius);
  const found = hash.searchCircle(input.x, input.y, input.radius);
  hash.dispose();
  return ascending(found);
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
  const steps = crowd(random, 45).map(({ id, x, y }) => (id ? insert(x, y, 4 + (id % 7), id) : insert(220, 70, 42)));
  return defineLab({
    task: {
      en: "Finish the class. `insert(ball)` files a ball `{id, x, y, radius}` of any size. `query(circle)` returns the balls that touch a circle `{x, y, radius}`, each once, and looks only in nearby cells. `clear()` forgets them all. `this.cells` is a `Map` of lists of balls: use `get(key)` and `set(key, list)`, not `[key]`.",
      tr: "Sınıfı tamamlayın. `insert(ball)`, her boydan `{id, x, y, radius}` topunu hücrelere kaydeder. `query(circle)`, yalnızca yakın hücrelere bakarak `{x, y, radius}` dairesine değen topları birer kez döndürür. `clear()` hepsini siler. `this.cells`, top listelerini tutan bir `Map`’tir: `[key]` değil, `get(key)` ve `set(key, list)` kullanın.",
    },
    hint: {
      en: 'Let `keysUnder` list the key, `col + "," + row`, of every cell under the square round a circle. `insert` adds the ball itself, not its id, to all those cells. `this.cells.get(key) ?? []` is safe for an empty cell. `query` keeps what `touches` the circle in a `Set`.',
      tr: '`keysUnder`, daireyi saran karenin değdiği her hücrenin anahtarını (`col + "," + row`) versin. `insert` bu hücrelere id’yi değil, topun kendisini ekler. `this.cells.get(key) ?? []` boş hücrede de çalışır. `query`, `touches` testini geçenleri bir `Set` içinde toplar.',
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

    checks: [
      [
        CHECKS.oneCell,
        [
          query(25, 25, 20),
          query(25, 25, 20, insert(25, 25, 8)),
          query(14, 14, 10, insert(38, 38, 8)),
          query(32, 25, 14, insert(10, 25, 8)),
          query(25, 25, 20, insert(25, 25, 8), insert(25, 25, 8, 1)),
        ],
      ],
      [
        { en: "a large ball", tr: "büyük top" },
        [
          query(135, 75, 10, insert(75, 75, 60)),
          query(75, 135, 10, insert(75, 75, 60)),
          query(215, 60, 8, insert(125, 50, 95)),
          query(125, 70, 10, insert(125, 50, 95)),
        ],
      ],
      [
        CHECKS.manyCells,
        [
          query(45, 25, 20, insert(60, 25, 8)),
          query(25, 45, 20, insert(25, 60, 8)),
          query(5, 5, 20, insert(-10, -10, 8)),
          query(125, 50, 95, insert(215, 60, 8)),
        ],
      ],
      [
        { en: "each ball once", tr: "her top bir kez" },
        [query(50, 25, 20, insert(50, 25, 8)), again(query(25, 25, 20, insert(25, 25, 8)))],
      ],
      [
        { en: "clear", tr: "clear" },
        [query(25, 25, 20, insert(25, 25, 8), CLEAR), query(125, 25, 20, insert(25, 25, 8), CLEAR, insert(125, 25, 8))],
      ],
      [
        { en: "only nearby cells", tr: "yalnızca yakın hücreler" },
        [
          again(query(25, 25, 20, ...range(0, 5).map((id) => insert(325 - 50 * (id % 2), 125 - 25 * id, 8, id)))),
          ...LINES,
          RUN_TOGETHER,
        ],
      ],
    ],
    field: QUERIES.map((circle) => ({ ...circle, steps })),
    place: (circle) => circle,
    smaller: (input) => eachLeftOut(input.steps).map((fewer) => ({ ...input, steps: fewer })),
    calls: ({ steps, x, y, radius }) => [["SpatialHash", SIZE], ...steps, ["query", { x, y, radius }]],
    expected,
    read: readIds,
    spell: (ids) => `[${ids.map((id) => `{id: ${id}, …}`).join(", ")}]`,
    // Only a repeated query is judged, since a hash may be built at the first. And a few far cells may share a bucket.
    objection(input: Input, { examined }) {
      const balls = ballsOf(input);
      const readsFarBall = ({ id, x, y }: Ball) =>
        Math.hypot(x - input.x, y - input.y) > 4 * SIZE && examined.includes(id);
      if (input.steps.at(-1)?.[0] !== "query" || balls.length === 0 || !balls.every(readsFarBall)) return undefined;
      if (input.alike)
        return {
          en: 'The answer is right, but query examines a far ball, whose cell shares a key with the circle’s. Give each cell its own: col + "," + row.',
          tr: 'Yanıt doğru, ama query uzaktaki bir topu inceliyor: hücresinin anahtarı daireninkiyle aynı. Her hücreye ayrı anahtar verin: col + "," + row.',
        };
      return {
        en: "The answer is right, but query examines every ball, however far. That is brute force: look only in the circle’s cells.",
        tr: "Yanıt doğru, ama query uzaktakiler dahil her topu inceliyor. Bu kaba kuvvettir: yalnızca dairenin hücrelerine bakın.",
      };
    },

    mistakes: {
      noList: MISTAKES.noList,
      emptyCell: MISTAKES.emptyCell,
      filedOnce: {
        en: "The ball is filed once, by its centre, but it reaches into other cells. File it in every cell under it.",
        tr: "Top yalnızca merkezinin hücresine kaydedilmiş, oysa başka hücrelere de taşıyor. Kapladığı her hücreye kaydedin.",
      },
      twice: {
        en: "A ball is returned more than once, since it is in several of the circle’s cells. Remember those that you have seen.",
        tr: "Bir top, dairenin birkaç hücresinde birden bulunduğu için birden çok kez dönüyor. Gördüklerinizi not edin.",
      },
      noTest: MISTAKES.noTest,
      stale: {
        en: "A stale entry: the ball is still in its cell after clear.",
        tr: "Bayat kayıt: top, clear’dan sonra da hücresinde duruyor.",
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
        const keys = keysUnder(ball, SIZE, makes.filedOnce ? { ownCell: true } : { lastColumn, lastRow });
        for (const key of keys) fileUnder(cells, key, ball.id);
      }
      if (makes.noList && inserted(input.steps).length > 0) return THROWS_ON_ADDING;
      const short = makes.lastCellOfQuery && { lastColumn: true, lastRow: true };
      const lists = keysUnder(input, SIZE, { ...makes, ...short }).map((key) => cells[key]);
      if (makes.emptyCell && !lists.every(Boolean)) return THROWS_ON_READING;
      const gap = ({ x, y, radius }: Ball) => Math.hypot(x - input.x, y - input.y) - radius - input.radius;
      const found = lists
        .flatMap((ids) => ids ?? [])
        .filter((id) => makes.noTest || (makes.edge ? gap(latest[id]) < 0 : gap(latest[id]) <= 0));
      return ascending(makes.twice ? found : new Set(found));
    },

    legend: [
      { label: { en: "examined", tr: "incelenen" }, color: "amber", mark: "diamond" },
      { label: { en: "returned", tr: "dönen" }, color: "green", mark: "target" },
      WRONG,
    ],
    world: (input) => worldRound([input, ...inserted(input.steps)]),
    draw(pen, { input, trial }) {
      const { got, expected, right, outcome } = trial ?? {};
      const present = ballsOf(input);
      drawSheet(pen, SIZE);
      drawQuery(pen, input, SIZE, trial);
      for (const ball of inserted(input.steps)) {
        const { id, x, y, radius } = ball;
        const times = timesIn(got, id);
        const color = times ? "green" : outcome?.examined.includes(id) ? "amber" : "grey";
        pen.circle(x, y, radius, { fill: color, tint: 0.25, stroke: color, dashed: !present.includes(ball) });
        pen.mark(x, y, MARKS[color], color, color === "grey" ? 2 : 4);
        if (right !== false) continue;
        if (times !== timesIn(expected, id) || color === "amber")
          pen.circle(x, y, radius + 3, { stroke: "red", width: 2.5 });
        // Far above the circle, a ball is at the picture's edge.
        const side = input.y - y > 4 * SIZE ? 1 : -1;
        drawId(pen, { id, x, y: y + 16 * side }, times > 1 ? ` × ${times}` : "", 19 * side);
      }
    },
  });
}
