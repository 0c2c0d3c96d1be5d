import { aabb, Quadtree } from "../../../lib/index.ts";
import type { Color, Point } from "../../../player/index.ts";
import { ANY_ANSWER, defineLab, lattice, range } from "../lab.ts";
import { WRONG } from "./cells.ts";

type Input = Point & { center: Point };

const COLORS: Color[] = ["blue", "green", "purple", "teal"];
const CENTER = { x: 8, y: 4 };
const BETWEEN = { x: 0.5, y: -1.5 };

const boxAround = ({ x, y }: Point, across: number, down: number) => aabb.fromCenter(x, y, across, down);

const pointsAround = (center: Point): Input[] =>
  lattice(range(center.x - 8, center.x + 8), range(center.y - 4, center.y + 4)).map((point) => ({ ...point, center }));

const nearCenter = (center: Point): Input[] =>
  [-0.01, 0.01].map((by) => ({ x: center.x + by, y: center.y + by, center }));

const isOnLine = ({ x, y, center }: Input): boolean => x === center.x || y === center.y;

/** The point twice is one too many for the root, which splits. */
function expected({ x, y, center }: Input): number {
  using tree = new Quadtree({ bounds: boxAround(center, 16, 16), capacity: 1, maxDepth: 1 });
  const children = tree.loadPoints([x, y, x, y]).nodes().slice(1);
  return children.findIndex(({ ids }) => ids.length > 0);
}

const withBody = (body: string) => `function quadrantOf(x, y, centerX, centerY) {
  ${body}
}
`;

export function quadrantLab() {
  const field = pointsAround(CENTER);
  return defineLab({
    task: {
      en: "Write `quadrantOf(x, y, centerX, centerY)`. Return the quadtree child that contains the point: 0 for top left, 1 for top right, 2 for bottom left or 3 for bottom right. The y axis points down. A point on a centre line belongs to the right or lower side.",
      tr: "`quadrantOf(x, y, centerX, centerY)` fonksiyonunu yazın. Noktanın bulunduğu çeyreği döndürün: sol üst için 0, sağ üst için 1, sol alt için 2, sağ alt için 3. y aşağı doğru artar. Orta çizgideki bir nokta sağ ya da alt yarıya aittir.",
    },
    hint: {
      en: "Two comparisons are enough. Start at 0, add 1 for the right half, and add 2 for the lower half. Do you need `>` or `>=`?",
      tr: "İki karşılaştırma yeter. 0’dan başlayın, sağ yarı için 1, alt yarı için 2 ekleyin. `>` mü kullanmalısınız, `>=` mi?",
    },
    returns: { en: "a number from 0 to 3", tr: "0 ile 3 arasında bir sayı" },
    starter: withBody(""),
    solution: withBody(`const right = x >= centerX ? 1 : 0;
  const below = y >= centerY ? 2 : 0;
  return right + below;`),

    checks: [
      [
        { en: "the four quadrants", tr: "dört çeyrek" },
        [...field.filter((point) => !isOnLine(point)), ...nearCenter(CENTER)],
      ],
      [{ en: "the centre lines", tr: "orta çizgiler" }, field.filter(isOnLine)],
      [
        { en: "another centre", tr: "başka merkez" },
        [...pointsAround({ x: -2, y: 1 }), ...pointsAround(BETWEEN), ...nearCenter(BETWEEN)],
      ],
    ],
    field,
    place: (point) => point,
    calls: ({ x, y, center }) => [["quadrantOf", x, y, center.x, center.y]],
    expected,
    read: (value) => [0, 1, 2, 3].find((quadrant) => quadrant === value),

    mistakes: {
      swaps: {
        en: "Quadrants 1 and 2 are swapped. Add 1 for the right half, and 2 for the lower half.",
        tr: "1. ve 2. çeyrek yer değiştirmiş. Sağ yarı için 1, alt yarı için 2 ekleyin.",
      },
      yUp: {
        en: "Top and bottom are swapped. The y axis points down, so a larger y is lower.",
        tr: "Üst ile alt yer değiştirmiş. y aşağı doğru arttığı için y’si büyük olan nokta alttadır.",
      },
      line: {
        en: "A point on a centre line belongs to the quadrant to its right, or below it. Compare with >=.",
        tr: "Orta çizgideki nokta, sağındaki ya da altındaki çeyreğe aittir. Karşılaştırmada >= kullanın.",
      },
    },
    imitate(point, makes) {
      if (makes.line && isOnLine(point)) return ANY_ANSWER;
      const quadrant = expected(point) ^ (makes.yUp ? 2 : 0);
      return makes.swaps ? [0, 2, 1, 3][quadrant] : quadrant;
    },

    legend: [{ label: { en: "your answers", tr: "yanıtlarınız" }, color: "blue", mark: "dot" }, WRONG],
    world: ({ center }) => boxAround(center, 10, 5.2),
    draw(pen, { input, trial, trials }) {
      const { center } = input;
      const { minX, minY, maxX, maxY } = boxAround(center, 8.6, 4.5);
      pen.segments([center.x, minY, center.x, maxY, minX, center.y, maxX, center.y], { stroke: "grey", width: 2 });
      pen.label(`x = ${center.x}`, center.x, minY, { color: "muted", dy: -9 });
      pen.label(`y = ${center.y}`, maxX, center.y, { color: "muted", align: "left", dx: 4 });
      if (!trial)
        pen.marks(
          field.flatMap(({ x, y }) => [x, y]),
          "dot",
          "grey",
          2.5,
        );
      for (const { input: point, got, right } of trials) {
        if (point.center !== center || (point.x - center.x) % 1) continue;
        if (!right) pen.circle(point.x, point.y, 0.38, { fill: "paper", stroke: "red" });
        pen.label(String(got ?? "?"), point.x, point.y, { color: right ? COLORS[got ?? 0] : "red", bold: true });
      }
      if (trial) pen.circle(input.x, input.y, 0.55, { stroke: trial.right ? "ink" : "red", width: 3.5 });
    },
  });
}
