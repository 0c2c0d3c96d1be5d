import { SpatialHash } from "../../../lib/index.ts";
import { centerOf, type Random } from "../../../player/index.ts";
import { defineLab } from "../lab.ts";
import {
  ascending,
  boxOfCell,
  CHECKS,
  cellBy,
  crowd,
  drawId,
  drawSheet,
  fileUnder,
  type Item,
  itemsAt,
  keyBy,
  MISTAKES,
  readIds,
  SIZE,
  THROWS_ON_ADDING,
  WORLD,
  WRONG_CELL,
  worldAround,
} from "./cells.ts";

/** The points of each call. Only the last one's result is checked. */
interface Input {
  frames: Item[][];
  size: number;
}

/** A cell holds a bare id where no list was made. */
type Cells = Record<string, number[] | number>;

const over = (...frames: Item[][]): Input => ({ frames, size: SIZE });
const lastOf = ({ frames }: Input): Item[] => frames[frames.length - 1];
const inOrder = (entries: [string, Cells[string]][]): Cells => Object.fromEntries(entries.sort());
const idsIn = (cells: Cells | undefined, key: string): number[] => [cells?.[key] ?? []].flat();

function expected(input: Input): Cells {
  using hash = new SpatialHash({ cellSize: input.size });
  for (const { id, x, y } of lastOf(input)) hash.setPoint(id, x, y);
  const cells = hash.nodes();
  return inOrder(cells.map((cell) => [String(cellBy(centerOf(cell), input.size)), [...cell.ids]]));
}

function read(value: unknown): Cells | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const entries: [string, Cells[string]][] = [];
  for (const [key, held] of Object.entries(value)) {
    const ids = typeof held === "number" ? held : readIds(held);
    if (ids === undefined || !/^-?\d+,-?\d+$/.test(key)) return undefined;
    if (String(ids)) entries.push([key, ids]);
  }
  return inOrder(entries);
}

export const gridLab = (random: Random) =>
  defineLab({
    task: {
      en: 'Write `buildGrid(points, size)`. A point is `{id, x, y}`. Return a dictionary that maps each cell’s key, `"column,row"`, to the ids in that cell, such as `{"2,1": [0, 3]}`. The function is called in every frame, after the points have moved. `cellOf` is not defined here, so write it again.',
      tr: '`buildGrid(points, size)` fonksiyonunu yazın. Her nokta `{id, x, y}` biçimindedir. Her hücrenin anahtarını (`"sütun,satır"`) o hücredeki id’lere eşleyen bir sözlük döndürün, örneğin `{"2,1": [0, 3]}`. Fonksiyon her oyun karesinde, noktalar hareket ettikten sonra çağrılır. `cellOf` burada tanımlı değil, yeniden yazmalısınız.',
    },
    hint: {
      en: 'For each point, make the key `column + "," + row`. If `cells[key]` does not exist yet, set it to `[]`. Then push the id. What is left in `cells` from the previous frame?',
      tr: 'Her nokta için `column + "," + row` anahtarını oluşturun. `cells[key]` henüz yoksa ona `[]` atayın. Sonra id’yi ekleyin. `cells` içinde önceki kareden ne kalıyor?',
    },
    returns: {
      en: 'a dictionary of lists, such as {"2,1": [0, 3]}',
      tr: 'listelerden oluşan bir sözlük, örneğin {"2,1": [0, 3]}',
    },
    starter: `let cells = {};

function buildGrid(points, size) {

  return cells;
}
`,
    solution: `function buildGrid(points, size) {
  const cells = {};
  for (const { id, x, y } of points) {
    const column = Math.floor(x / size);
    const row = Math.floor(y / size);
    const key = column + "," + row;
    if (!cells[key]) cells[key] = [];
    cells[key].push(id);
  }
  return cells;
}
`,

    checks: [
      [
        CHECKS.oneCell,
        [
          over([]),
          over(itemsAt(20, 20)),
          over(itemsAt(40, 20)),
          over(itemsAt(10, 20, 40, 40)),
          over(itemsAt(20, 20, 20, 20)),
        ],
      ],
      [
        CHECKS.manyCells,
        [
          over(itemsAt(50, 20)),
          over(itemsAt(20, 50)),
          over(itemsAt(49.9, 49.9)),
          over(itemsAt(20, 20, 70, 20)),
          over(itemsAt(100_020, 20)),
        ],
      ],
      [
        CHECKS.negative,
        [over(itemsAt(-10, 20)), over(itemsAt(20, -10)), over(itemsAt(-50, -50)), over(itemsAt(-100_020, 20))],
      ],
      [
        CHECKS.otherSize,
        [
          { frames: [itemsAt(30, 20)], size: 25 },
          { frames: [itemsAt(20, 30)], size: 25 },
          { frames: [itemsAt(2.75, 7.75)], size: 2.5 },
        ],
      ],
      [
        { en: "after a move", tr: "hareketten sonra" },
        [over(itemsAt(20, 20), itemsAt(70, 20)), over(itemsAt(10, 20), itemsAt(20, 20)), over(itemsAt(20, 20), [])],
      ],
    ],
    field: [over(crowd(random, 70))],
    place: () => centerOf(WORLD),
    smaller: ({ frames, size }) =>
      frames[0].map(({ id }) => ({ frames: frames.map((points) => points.filter((point) => point.id !== id)), size })),
    calls: ({ frames, size }) => frames.map((points) => ["buildGrid", points, size]),
    expected,
    read,

    mistakes: {
      noList: MISTAKES.noList,
      bareId: MISTAKES.noList,
      newList: {
        en: "Each point creates a new list, which replaces the cell’s old one. Create the list only if it does not exist yet.",
        tr: "Her nokta için açılan yeni liste, hücrenin eski listesini siliyor. Listeyi yalnızca henüz yoksa oluşturun.",
      },
      rounds: MISTAKES.rounds,
      truncates: MISTAKES.truncates,
      swaps: MISTAKES.swaps,
      stale: {
        en: "The point has moved, but its old cell still has a stale entry for it. Start each call with an empty dictionary.",
        tr: "Nokta hareket etti, ama eski hücresindeki kaydı silinmedi. Her çağrıya boş bir sözlükle başlayın.",
      },
    },
    imitate(input, makes) {
      const build = (points: Item[]) => {
        const cells: Record<string, number[]> = {};
        for (const point of points) fileUnder(cells, keyBy(cellBy(point, input.size, makes), makes.swaps), point.id);
        const held = (ids: number[]) =>
          makes.bareId ? ids[ids.length - 1] : ascending(ids.slice(makes.newList ? -1 : 0));
        return inOrder(Object.entries(cells).map(([key, ids]) => [key, held(ids)]));
      };
      const all = input.frames.flat();
      if (makes.noList && all.length > 0) return THROWS_ON_ADDING;
      if (!makes.stale || input.frames.length === 1) return build(lastOf(input));
      // Whether an id that stays in its cell is then listed twice depends on the kind of list.
      const entries = (cells: Cells = {}) =>
        Object.keys(cells)
          .map((key) => [key, ...new Set(idsIn(cells, key))])
          .join();
      return (got) => entries(got) === entries(build(all));
    },

    legend: [
      {
        label: { en: "your lists", tr: "listeleriniz" },
        color: "blue",
        mark: "tint",
      },
      { label: { en: "wrong list", tr: "yanlış liste" }, color: "red", mark: "dashed" },
    ],
    world: ({ frames, size }) => worldAround(frames.flat(), size),
    draw(pen, { input, trial }) {
      const { got, expected, right } = trial ?? {};
      drawSheet(pen, input.size);
      for (const key of Object.keys({ ...got, ...expected })) {
        const [box, ids] = [boxOfCell(key, input.size), idsIn(got, key)];
        pen.box(box, { fill: "blue", alpha: Math.min(0.7, 0.12 * ids.length) });
        if (JSON.stringify(got?.[key]) !== JSON.stringify(expected?.[key])) pen.box(box, WRONG_CELL);
        if (right) pen.label(String(ids.length), box.maxX, box.maxY, { align: "right", dx: -4, dy: -9 });
        else if (got?.[key] !== undefined)
          pen.label(JSON.stringify(got[key]), centerOf(box).x, box.maxY, { color: "blue", bold: true, dy: 12 });
      }
      for (const point of lastOf(input)) {
        const from = input.frames.at(-2)?.find(({ id }) => id === point.id);
        if (from) pen.mark(from.x, from.y, "ring", "muted", 4);
        if (from) pen.arrow(from.x + 4, from.y, point.x - 5, point.y, "muted", 1.5);
        pen.mark(point.x, point.y, "dot", trial ? "ink" : "grey", right === false ? 5 : 3);
        if (right === false) drawId(pen, point);
      }
    },
  });
