// What the four labs on cells share: their sheet, their items, and the mistakes that can be made in several.

import { cellOfKey, squareAround } from "../../../kit/cell-lesson.ts";
import { cellBox } from "../../../kit/cell-search.ts";
import { grown } from "../../../kit/shapes.ts";
import { cellOf } from "../../../lib/index.ts";
import { type Box, contains, type LegendEntry, type Pen, type Point, type Random } from "../../../player/index.ts";
import { type Pattern, range } from "../lab.ts";

export type Item = Point & { id: number };
export type Circle = Point & { radius: number };

export const SIZE = 50;
export const WORLD: Box = { minX: -115, minY: -68, maxX: 350, maxY: 150 };

export const WRONG: LegendEntry = { label: { en: "wrong", tr: "yanlış" }, color: "red", mark: "ring" };
export const WRONG_CELL = { fill: "red", tint: 0.08, stroke: "red", width: 2.5, dashed: true } as const;

export const CHECKS = {
  negative: { en: "below zero", tr: "negatif değerler" },
  otherSize: { en: "another cell size", tr: "başka hücre boyu" },
  oneCell: { en: "one cell", tr: "tek hücre" },
  manyCells: { en: "several cells", tr: "birkaç hücre" },
  emptyCell: { en: "an empty cell", tr: "boş hücre" },
};

export const MISTAKES = {
  rounds: {
    en: "You round to the nearest whole number, so points in the second half of a cell end up in the next one. Round down instead.",
    tr: "En yakın tam sayıya yuvarladığınız için hücrenin ikinci yarısındaki noktalar yan hücreye düşüyor. Aşağı yuvarlayın.",
  },
  truncates: {
    en: "You truncate towards zero, which rounds negative numbers up. For example, −0.02 must become −1, not 0. Round down instead.",
    tr: "Ondalık kısmı attığınız için negatif sayılar yukarı yuvarlanıyor. Örneğin −0,02 için sonuç 0 değil, −1 olmalı. Aşağı yuvarlayın.",
  },
  swaps: {
    en: 'The column and the row are swapped in the key. The column comes from x, and goes first: column + "," + row.',
    tr: 'Anahtarda sütun ile satır yer değiştirmiş. Sütun x’ten bulunur ve önce gelir: column + "," + row.',
  },
  noList: {
    en: "The cell’s list was never created. Give a cell an empty list the first time it is used, and then add to that list.",
    tr: "Hücrenin listesi oluşturulmamış. Bir hücre ilk kez kullanıldığında ona boş bir liste verin, sonra bu listeye ekleyin.",
  },
  emptyCell: {
    en: "An empty cell is not in the dictionary, so it has no list to loop over. Skip it.",
    tr: "Boş hücre sözlükte yer almadığı için listesi de yoktur. Böyle hücreleri atlayın.",
  },
  lastCell: {
    en: "A loop stops one cell short. Did you write < instead of <=? The last column and the last row must be included.",
    tr: "Döngülerden biri bir hücre erken bitiyor. <= yerine < yazmış olabilirsiniz. Son sütuna ve son satıra da bakılmalı.",
  },
  block: {
    en: "You always search a fixed number of cells. Use the radius to find which cells the circle reaches.",
    tr: "Hep aynı sayıda hücreye bakıyorsunuz. Dairenin hangi hücrelere uzandığını yarıçaptan hesaplayın.",
  },
  noTest: {
    en: "You treat every candidate as a hit. Being in a nearby cell is not enough, so test the distance too.",
    tr: "Bütün adayları isabet sayıyorsunuz. Yakın bir hücrede olmak yetmez, uzaklığı da test etmelisiniz.",
  },
  edge: {
    en: "An object that just touches the circle is a hit too. Compare the distance with <=.",
    tr: "Daireye tam değen nesne de isabet sayılır. Uzaklığı <= ile karşılaştırın.",
  },
};

/** How adding to a list that is not there fails, in any browser's words. */
export const THROWS_ON_ADDING: Pattern<unknown> = (_, error) =>
  /^TypeError(?=.*undefined).*\b(push|add|concat)\b/.test(error);
export const THROWS_ON_READING: Pattern<unknown> = (_, error) => /^TypeError.*(undefined|itera)/.test(error);

/** The mistakes that change which cells are used. `block` is 3 × 3 cells, whatever the radius. */
type Slips = Partial<
  Record<"rounds" | "truncates" | "lastColumn" | "lastRow" | "block" | "ownCell", boolean | undefined>
>;

export function cellBy({ x, y }: Point, size: number, makes: Slips = {}): number[] {
  const round = makes.rounds ? Math.round : makes.truncates && Math.trunc;
  return round ? [round(x / size), round(y / size)] : cellOf(x, y, size);
}

/** The keys of the cells under the square around a circle, as code with these mistakes would list them. */
export function keysUnder({ x, y, radius }: Circle, size: number, makes: Slips = {}): string[] {
  const reach = makes.block ? size : makes.ownCell ? 0 : radius;
  const [first, last] = [-reach, reach].map((by) => cellBy({ x: x + by, y: y + by }, size, makes));
  const columns = range(first[0], last[0] - Number(makes.lastColumn ?? 0));
  return range(first[1], last[1] - Number(makes.lastRow ?? 0)).flatMap((row) => columns.map((at) => `${at},${row}`));
}

export const keyBy = (cell: unknown, swaps?: boolean): string =>
  swaps ? String(cell).split(",").reverse().join() : String(cell);

export function fileUnder<T>(cells: Record<string, T[]>, key: unknown, entry: T): void {
  cells[String(key)] ??= [];
  cells[String(key)].push(entry);
}

export const ascending = (ids: Iterable<number>): number[] => [...ids].sort((a, b) => a - b);

/** A list of ids in any order. Those that were an object's keys are strings. */
export const readIds = (value: unknown): number[] | undefined =>
  Array.isArray(value) && value.every((id) => /^\d+$/.test(id) && !Array.isArray(id))
    ? ascending(value.map(Number))
    : undefined;

/** No id is its item's position in the list, and one is 0. */
export const idAt = (position: number): number =>
  [7, 0, 4, 9, 2, 8, 1, 3, 5, 6][position % 10] + position - (position % 10);

/** From x, y pairs. */
export const itemsAt = (...xy: number[]): Item[] =>
  range(0, xy.length / 2 - 1).map((at) => ({ id: idAt(at), x: xy[2 * at], y: xy[2 * at + 1] }));

/** At whole numbers, so that no distance is within a rounding error of `QUERIES`' radius. */
export const crowd = (random: Random, count: number): Item[] =>
  itemsAt(...range(1, count).flatMap(() => [random.between(-92, 342), random.between(-42, 142)].map(Math.round)));

export const QUERIES: Circle[] = range(-5, 115, 40).flatMap((y) =>
  range(-55, 305, 40).map((x) => ({ x, y, radius: 37.5 })),
);

export const boxOfCell = (cell: string | number[], size: number): Box => cellBox(cellOfKey(String(cell)), size);

/** The things with a margin of almost a cell. A crowd that fits in `WORLD` gets that, so that the picture stays still. */
export function worldAround(things: (Point & { radius?: number })[], size = SIZE): Box {
  if (things.length === 0 || (things.length > 9 && things.every((thing) => contains(WORLD, thing)))) return WORLD;
  const ends = (axis: "x" | "y") => things.flatMap(({ radius = 0, ...at }) => [at[axis] - radius, at[axis] + radius]);
  const [xs, ys] = [ends("x"), ends("y")];
  const box = {
    minX: Math.min(...xs),
    minY: Math.min(...ys),
    maxX: Math.max(...xs),
    maxY: Math.max(...ys) + 0.3 * size,
  };
  return grown(box, 0.9 * size);
}

/** The cells, with their columns numbered along the top and their rows down the left. */
export function drawSheet(pen: Pen, size: number): void {
  const { minX, minY, maxX, maxY } = pen.visible;
  const number = (at: number) => String(Math.floor(at / size));
  const middles = (from: number, to: number) =>
    range((Math.ceil(from / size - 0.2) + 0.5) * size, to - 0.18 * size, size);
  pen.cells(size, { stroke: "blue", alpha: 0.35 });
  pen.segments([0, minY, 0, maxY, minX, 0, maxX, 0], { stroke: "muted", width: 1.5 });
  // From far off, only some are numbered.
  const atMost = (most: number, all: number[]) => all.filter((_, at) => (at + 1) % Math.ceil(all.length / most) === 0);
  const columns = atMost(19, middles(minX, maxX));
  for (const x of columns) pen.label(number(x), x, minY, { color: "muted", dy: 10 });
  for (const y of atMost(15, middles(minY, maxY))) pen.label(number(y), minX, y, { color: "muted", dx: 10 });
}

/** The circle and the square around it. After a run also the cells under them, in red if there was no answer. */
export function drawQuery(pen: Pen, circle: Circle, size: number, trial?: { got: unknown }): void {
  const { x, y, radius } = circle;
  const cells = trial ? keysUnder(circle, size).map((key) => boxOfCell(key, size)) : [];
  pen.boxes(cells, trial?.got ? { fill: "amber", tint: 0.12, stroke: "amber" } : WRONG_CELL);
  pen.box(squareAround({ at: circle, radius }), { stroke: "muted", dashed: true });
  pen.circle(x, y, radius, { fill: "green", tint: 0.08, stroke: "green", width: 2 });
}

export const drawId = (pen: Pen, { id, x, y }: Item, more = "", dy = -19): void =>
  pen.label(`id ${id}${more}`, x, y, { bold: true, dy });

/** How often an id is in an answer. */
export const timesIn = (ids: number[] | undefined, id: number): number => ids?.filter((one) => one === id).length ?? 0;
