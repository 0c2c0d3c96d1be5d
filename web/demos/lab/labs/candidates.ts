import { CELL_SEARCH } from "../../../kit/cell-search.ts";
import { SpatialHash } from "../../../lib/index.ts";
import { type Random, replay } from "../../../player/index.ts";
import { defineLab, eachLeftOut } from "../lab.ts";
import {
  ascending,
  CHECKS,
  type Circle,
  cellBy,
  crowd,
  drawId,
  drawQuery,
  drawSheet,
  fileUnder,
  type Item,
  itemsAt,
  keyBy,
  keysUnder,
  MISTAKES,
  QUERIES,
  readIds,
  SIZE,
  THROWS_ON_READING,
  timesIn,
  WRONG,
  worldAround,
} from "./cells.ts";

type Input = Circle & { points: Item[]; size: number };
type Answer = Record<"candidates" | "hits", number[]>;

const query = (x: number, y: number, radius: number, ...xy: number[]): Input => ({
  x,
  y,
  radius,
  points: itemsAt(...xy),
  size: SIZE,
});

function cellsOf({ points, size }: Input): Record<string, Item[]> {
  const cells = {};
  for (const point of points) fileUnder(cells, cellBy(point, size), point);
  return cells;
}

function expected({ x, y, radius, points, size }: Input): Answer {
  using hash = new SpatialHash({ cellSize: size });
  for (const point of points) hash.setPoint(point.id, point.x, point.y);
  const { result, steps } = hash.trace(() => hash.searchCircle(x, y, radius));
  return { candidates: ascending(replay(steps).tested), hits: ascending(result) };
}

const withBody = (body: string) => `function search(cells, x, y, radius, size) {
  const candidates = [];
  const hits = [];
${body}
  return { candidates, hits };
}
`;

const ONE_SIDE_SQUARED = {
  en: "Only one side of the comparison is squared. Compare the distance with the radius, or the squared distance with radius ** 2.",
  tr: "Karşılaştırmanın yalnızca bir yanının karesi alınmış. Ya uzaklığı yarıçapla ya da uzaklığın karesini radius ** 2 ile karşılaştırın.",
};

export function candidatesLab(random: Random) {
  const points = crowd(random, 90);
  return defineLab({
    task: {
      en: 'Write `search(cells, x, y, radius, size)`. `cells["2,1"]` lists the points `{id, x, y}` in column 2, row 1. Empty cells have no entry. Return two lists of ids. `candidates` has the points in every cell under the circle’s bounding box, and `hits` has those in or on the circle.',
      tr: '`search(cells, x, y, radius, size)` fonksiyonunu yazın. `cells["2,1"]`, 2. sütun ve 1. satırdaki `{id, x, y}` noktalarının listesidir. Boş hücreler sözlükte yoktur. İki id listesi döndürün: `candidates`, daireyi saran kutunun değdiği hücrelerdeki noktaları; `hits`, dairenin içinde ya da sınırında olanları içersin.',
    },
    hint: {
      en: "The first column is `Math.floor((x - radius) / size)`, and the last uses `x + radius`. Find the rows in the same way. `cells[key] ?? []` is safe for an empty cell. `Math.hypot` gives a distance.",
      tr: "İlk sütun `Math.floor((x - radius) / size)` ile, son sütun `x + radius` kullanılarak bulunur. Satırları da aynı yolla bulun. `cells[key] ?? []` boş hücrede de çalışır. Uzaklığı `Math.hypot` verir.",
    },
    returns: { en: "two lists of ids, as {candidates, hits}", tr: "{candidates, hits} biçiminde iki id listesi" },
    starter: withBody(""),
    solution: withBody(`  const cell = (at) => Math.floor(at / size);
  const top = cell(y - radius);
  const bottom = cell(y + radius);
  const left = cell(x - radius);
  const right = cell(x + radius);
  for (let row = top; row <= bottom; row++)
    for (let col = left; col <= right; col++)
      for (const p of cells[col + "," + row] ?? []) {
        candidates.push(p.id);
        if (Math.hypot(p.x - x, p.y - y) <= radius)
          hits.push(p.id);
      }`),

    checks: [
      [
        CHECKS.oneCell,
        [query(25, 25, 20, 25, 25), query(25, 25, 20, 20, 20, 30, 35), query(25, 25, 20, 30, 30, 30, 30)],
      ],
      [CHECKS.emptyCell, [query(25, 25, 20), query(25, 25, 20, 75, 25)]],
      [
        { en: "candidate or hit", tr: "aday mı, isabet mi" },
        [
          query(20, 20, 15, 45, 45),
          query(25, 25, 20, 43, 43),
          query(25, 25, 20, 45, 25),
          query(20, 20, 5, 45, 45),
          query(25, 25, 20, 45.01, 25),
          query(25, 25, 20, 25, 45.01),
          query(25, 25, 0, 25, 25),
          query(25.75, 25.75, 20, 45.5, 25.75, 25.75, 45.5),
        ],
      ],
      [
        CHECKS.manyCells,
        [
          query(45, 25, 20, 55, 25),
          query(25, 45, 20, 25, 55),
          query(30, 30, 20, 75, 75),
          query(125, 50, 90, 205, 60),
          query(70, 70, 20, 25, 75, 75, 25),
          query(29.9, 29.9, 20, 75, 25, 25, 75),
          query(30.75, 30.75, 19.5, 75, 25, 25, 75),
          query(70.75, 70.75, 20.5, 75, 25, 25, 75),
          query(25, 25, 260, -225, 25, 25, -225, 275, 25, 25, 275),
        ],
      ],
      [CHECKS.negative, [query(5, 25, 20, -10, 25), query(25, 5, 20, 25, -10)]],
      [
        CHECKS.otherSize,
        [
          { ...query(35, 35, 8, 35, 35), size: 25 },
          { ...query(6, 6, 1.75, 6.5, 6.5, 9.5, 9.5, 11, 11), size: 2.5 },
        ],
      ],
    ],
    field: QUERIES.map((circle) => ({ ...circle, points, size: SIZE })),
    place: (circle) => circle,
    smaller: (input) => eachLeftOut(input.points).map((fewer) => ({ ...input, points: fewer })),
    calls: (input) => [["search", cellsOf(input), input.x, input.y, input.radius, input.size]],
    expected,
    read(value) {
      const [candidates, hits] = ["candidates", "hits"].map((name) => readIds(Object(value)[name]));
      return candidates && hits && { candidates, hits };
    },

    mistakes: {
      emptyCell: MISTAKES.emptyCell,
      lastColumn: MISTAKES.lastCell,
      lastRow: MISTAKES.lastCell,
      block: MISTAKES.block,
      ownCell: MISTAKES.block,
      truncates: MISTAKES.truncates,
      noTest: MISTAKES.noTest,
      edge: MISTAKES.edge,
      onlyHits: {
        en: "Your candidates include only the hits. Every point in a visited cell is a candidate, however far away it is.",
        tr: "Adaylarınız yalnızca isabetlerden oluşuyor. Bakılan hücredeki her nokta, uzak da olsa adaydır.",
      },
      noHits: {
        en: "Your code finds candidates, but never a hit. Now test each candidate’s distance.",
        tr: "Kodunuz adayları buluyor, ama hiç isabet döndürmüyor. Şimdi her adayın uzaklığını test edin.",
      },
      swaps: MISTAKES.swaps,
      squaredDistance: ONE_SIDE_SQUARED,
      squaredRadius: ONE_SIDE_SQUARED,
    },
    imitate(input, makes) {
      const cells = cellsOf(input);
      const lists = keysUnder(input, input.size, makes).map((key) => cells[keyBy(key, makes.swaps)]);
      if (makes.emptyCell && !lists.every(Boolean)) return THROWS_ON_READING;
      const near = lists.flatMap((list) => list ?? []);
      const reach = input.radius ** (makes.squaredDistance ? 0.5 : makes.squaredRadius ? 2 : 1);
      const gap = ({ x, y }: Item) => Math.hypot(x - input.x, y - input.y) - reach;
      const inside = near.filter((point) => makes.noTest || (makes.edge ? gap(point) < 0 : gap(point) <= 0));
      const [candidates, hits] = [near, inside].map((some) => ascending(some.map(({ id }) => id)));
      return { candidates: makes.onlyHits ? hits : candidates, hits: makes.noHits ? [] : hits };
    },

    legend: [CELL_SEARCH.candidate, { ...CELL_SEARCH.inside, label: { en: "hit", tr: "isabet" } }, WRONG],
    world: (input) => worldAround([input, ...input.points], input.size),
    draw(pen, { input, trial }) {
      const { got, expected, right } = trial ?? {};
      drawSheet(pen, input.size);
      drawQuery(pen, input, input.size, trial);
      for (const point of input.points) {
        const { id, x, y } = point;
        if (got?.hits.includes(id)) pen.mark(x, y, "target", "green", 6);
        else if (got?.candidates.includes(id)) pen.mark(x, y, "diamond", "amber", 4.5);
        else pen.mark(x, y, "dot", "grey", 3.2);
        if (right !== false) continue;
        const differs = (list: keyof Answer) => timesIn(got?.[list], id) !== timesIn(expected?.[list], id);
        if (differs("candidates") || differs("hits")) pen.mark(x, y, "ring", "red", 11);
        drawId(pen, point);
      }
    },
  });
}
