import { cellOf } from "../../../lib/index.ts";
import { centerOf, contains, type Point } from "../../../player/index.ts";
import { defineLab, lattice, range } from "../lab.ts";
import {
  boxOfCell,
  CHECKS,
  cellBy,
  drawSheet,
  MISTAKES,
  SIZE,
  WORLD,
  WRONG,
  WRONG_CELL,
  worldAround,
} from "./cells.ts";

const withRounding = (round: string) => `function cellOf(x, y, size) {
  const column = Math.${round}(x / size);
  const row = Math.${round}(y / size);
  return [column, row];
}
`;

const sized = (points: Point[], size = SIZE) => points.map((point) => ({ ...point, size }));
const onAxes = (values: number[]) =>
  values.flatMap((at) => [
    { x: at, y: 0 },
    { x: 0, y: at },
  ]);

export function cellLab() {
  const field = sized(lattice(range(-87, 340, 25), range(-37, 140, 25)));
  return defineLab({
    task: {
      en: "Fix `cellOf(x, y, size)`. It should return `[column, row]`, the cell that contains the point. Cells are `size` wide, and cell `[0, 0]` starts at the origin. Both x and y may be negative.",
      tr: "`cellOf(x, y, size)` fonksiyonunu düzeltin. Fonksiyon, noktanın bulunduğu hücreyi `[column, row]` olarak döndürmeli. Hücre boyu `size` kadardır ve `[0, 0]` hücresi orijinden başlar. x ve y negatif olabilir.",
    },
    hint: {
      en: "With size 50, every x from 0 to 49.9 is in column 0, and −10 is in column −1. Which `Math` function turns 0.998 into 0, and −0.2 into −1?",
      tr: "Hücre boyu 50 iken 0 ile 49,9 arasındaki x değerleri 0. sütuna, x = −10 değeri ise −1. sütuna düşer. Hangi `Math` fonksiyonu 0,998’i 0, −0,2’yi −1 yapar?",
    },
    returns: { en: "an array of two numbers, [column, row]", tr: "iki sayılık bir dizi, [column, row]" },
    starter: withRounding("round"),
    solution: withRounding("floor"),

    checks: [
      [{ en: "zero and above", tr: "sıfır ve üstü" }, sized(onAxes([...range(0, 100), 49.9, 49.9999, 1_000_040]))],
      [CHECKS.negative, sized(onAxes([...range(-100, -1).reverse(), -0.1, -50.1, -1_000_010]))],
      [CHECKS.otherSize, [...sized(onAxes(range(0, 25)), 25), ...sized(onAxes(range(-5, 5, 0.25).reverse()), 2.5)]],
    ],
    field,
    place: (point) => point,
    calls: ({ x, y, size }) => [["cellOf", x, y, size]],
    expected: ({ x, y, size }): number[] => cellOf(x, y, size),
    read: (value) => (Array.isArray(value) && value.length === 2 && value.every(Number.isFinite) ? value : undefined),

    mistakes: {
      rounds: MISTAKES.rounds,
      truncates: MISTAKES.truncates,
      roundsX: MISTAKES.rounds,
      roundsY: MISTAKES.rounds,
      swaps: {
        en: "The column and the row are swapped. The column comes from x, and goes first.",
        tr: "Sütun ile satır yer değiştirmiş. Sütun x’ten bulunur ve önce gelir.",
      },
    },
    imitate(point, makes) {
      const cell = [makes.roundsX, makes.roundsY].map(
        (rounds, axis) => cellBy(point, point.size, rounds ? { rounds } : makes)[axis],
      );
      return makes.swaps ? cell.reverse() : cell;
    },

    legend: [
      { label: { en: "line to your cell", tr: "bulduğunuz hücreye çizgi" }, color: "blue", mark: "line" },
      { label: { en: "correct cell", tr: "doğru hücre" }, color: "green", mark: "tint" },
      WRONG,
    ],
    world: (point) => (point.size === SIZE && contains(WORLD, point) ? WORLD : worldAround([point], 2 * point.size)),
    draw(pen, { input, trial, trials }) {
      const { x, y, size } = input;
      drawSheet(pen, size);
      if (trial) pen.box(boxOfCell(trial.expected, size), { fill: "green", tint: 0.25, stroke: "green", width: 2 });
      if (trial?.got && !trial.right) pen.box(boxOfCell(trial.got, size), WRONG_CELL);
      for (const point of size === SIZE ? field : []) {
        const { got, right } = trials.find((one) => one.input === point) ?? {};
        const color = right ? "blue" : got ? "red" : "grey";
        const to = got ? centerOf(boxOfCell(got, size)) : point;
        pen.line(point.x, point.y, to.x, to.y, { stroke: color, alpha: 0.4 });
        pen.mark(point.x, point.y, color === "red" ? "ring" : "dot", color, 2.2);
      }
      if (!trial) return;
      const to = trial.got && centerOf(boxOfCell(trial.got, size));
      if (to) pen.arrow(x, y, to.x, to.y, "ink");
      pen.mark(x, y, "target", trial.right ? "ink" : "red", 8);
      pen.label(`(${x}, ${y})`, Math.min(x, pen.visible.maxX - 0.7 * size), y, { bold: true, dy: -19 });
    },
  });
}
