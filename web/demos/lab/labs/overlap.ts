import { grown } from "../../../kit/shapes.ts";
import { aabb } from "../../../lib/index.ts";
import { type Box, type Color, centerOf } from "../../../player/index.ts";
import { ANY_ANSWER, defineLab, lattice, range } from "../lab.ts";
import { WRONG } from "./cells.ts";

type Input = Record<"a" | "b", Box>;

const ONE_AXIS = {
  en: "You check only one axis. Boxes overlap only if they overlap on both x and y.",
  tr: "Yalnızca bir eksene bakıyorsunuz. Kutuların çakışması için hem x hem de y ekseninde çakışmaları gerekir.",
};

const overlap = ({ a, b }: Input): boolean => aabb.overlaps(a, b);
const onlyTouch = ({ a, b }: Input): boolean => !overlap({ a, b }) && overlap({ a, b: grown(b, 0.001) });
const onX = ({ a, b }: Input): Input => ({ a, b: { ...b, minY: a.minY, maxY: a.maxY } });
const onY = ({ a, b }: Input): Input => ({ a, b: { ...b, minX: a.minX, maxX: a.maxX } });

/** Every pair of boxes with corners from 0 to 3, which is every way that two boxes can lie. The smallest come first. */
function allPairs(): Input[] {
  const spans = lattice(range(0, 2), range(1, 3)).filter(({ x, y }) => x < y);
  const boxes = spans.flatMap((down) => spans.map(({ x, y }) => ({ minX: x, minY: down.x, maxX: y, maxY: down.y })));
  const size = ({ a, b }: Input) => [a, b].flatMap(Object.values).reduce((sum, one) => sum + one);
  return boxes.flatMap((a) => boxes.map((b) => ({ a, b }))).sort((one, other) => size(one) - size(other));
}

/** A box with another at each of its sides, `gap` away. */
const besideEachSide = (gap: number): Input[] =>
  [
    { minX: 1 + gap, maxX: 2 },
    { minY: 1 + gap, maxY: 2 },
    { minX: -1, maxX: -gap },
    { minY: -1, maxY: -gap },
  ].map((sides) => {
    const a = aabb.fromRect(0, 0, 1, 1);
    return { a, b: { ...a, ...sides } };
  });

const withTest = (more: string) => `function overlaps(a, b) {
  return a.minX < b.maxX && b.minX < a.maxX${more};
}
`;

export function overlapLab() {
  const pairs = [...allPairs(), ...[-0.01, 0.01].flatMap(besideEachSide)];
  const { a } = pairs[0];
  const field = lattice(range(-4, 5, 0.5), range(-2, 2, 0.5)).map(({ x, y }) => ({ a, b: aabb.fromRect(x, y, 1, 1) }));
  return defineLab({
    task: {
      en: "Fix `overlaps(a, b)`. A box is `{minX, minY, maxX, maxY}`. Return `true` if the two overlap, and `false` if they are apart or only touch.",
      tr: "`overlaps(a, b)` fonksiyonunu düzeltin. Her kutu `{minX, minY, maxX, maxY}` biçimindedir. Kutular çakışıyorsa `true`, ayrıysa ya da yalnızca değiyorsa `false` döndürün.",
    },
    hint: {
      en: "A gap on either axis keeps the boxes apart. Make the same two comparisons for y, and join all four with `&&`.",
      tr: "Eksenlerden birinde boşluk varsa kutular ayrıdır. Aynı iki karşılaştırmayı y için de yapın ve dördünü `&&` ile birleştirin.",
    },
    returns: { en: "true or false", tr: "true ya da false" },
    starter: withTest(""),
    solution: withTest(" &&\n         a.minY < b.maxY && b.minY < a.maxY"),

    checks: [
      [{ en: "overlapping", tr: "çakışan" }, pairs.filter(overlap)],
      [{ en: "apart", tr: "ayrı" }, pairs.filter((pair) => !overlap(pair) && !onlyTouch(pair))],
      [{ en: "only touching", tr: "yalnızca değen" }, pairs.filter(onlyTouch)],
    ],
    field,
    place: ({ b }) => centerOf(b),
    calls: ({ a, b }) => [["overlaps", a, b]],
    expected: overlap,
    read: (value) => (typeof value === "boolean" || value === 0 || value === 1 ? Boolean(value) : undefined),

    mistakes: {
      onlyX: ONE_AXIS,
      onlyY: ONE_AXIS,
      either: {
        en: "Your code accepts an overlap on either axis, but boxes must overlap on both. Did you write || instead of &&?",
        tr: "Tek eksende çakışmayı yeterli sayıyorsunuz, oysa kutular iki eksende de çakışmalı. && yerine || yazmış olabilirsiniz.",
      },
      touching: {
        en: "Touching is not overlapping: a box that rests on the floor is not inside it. Return false when two edges are equal, too.",
        tr: "Değmek çakışma sayılmaz: zeminde duran kutu zeminin içinde değildir. Kenarlar eşit olduğunda da false döndürün.",
      },
    },
    imitate(pair, makes) {
      const judged = makes.either ? [onX(pair), onY(pair)] : [makes.onlyX ? onX(pair) : makes.onlyY ? onY(pair) : pair];
      return judged.some(overlap) || (makes.touching && judged.some(onlyTouch) ? ANY_ANSWER : false);
    },

    legend: [
      {
        label: { en: "your code returns true for b here", tr: "b buradayken kodunuz true döndürüyor" },
        color: "amber",
        mark: "diamond",
      },
      WRONG,
    ],
    world: () => ({ minX: -4.5, minY: -2.3, maxX: 6.5, maxY: 3.3 }),
    draw(pen, { input, trial, trials }) {
      const { a, b } = input;
      const sizeOf = (box: Box) => String([box.maxX - box.minX, box.maxY - box.minY]);
      pen.cells(1);
      pen.box(a, { fill: "blue", tint: 0.2, stroke: "blue", width: 2.5 });
      pen.box(b, { fill: "purple", tint: 0.15, stroke: trial?.right === false ? "red" : "purple", width: 2.5 });
      for (const { input: pair, got, right } of trials) {
        if (pair.a !== a || sizeOf(pair.b) !== sizeOf(b)) continue;
        const { x, y } = centerOf(pair.b);
        pen.mark(x, y, got ? "diamond" : "dot", got ? "amber" : "grey", got ? 4 : 2);
        if (!right) pen.mark(x, y, "ring", "red", 8);
      }
      // Each name stands on the side away from the other box.
      const name = (text: string, box: Box, isLeft: boolean, y: number, dy: number, color: Color) => {
        const x = isLeft ? box.minX : box.maxX;
        const align = isLeft ? (x < -3 ? "left" : "right") : x > 5 ? "right" : "left";
        pen.label(text, x, y, { color, bold: true, size: 16, align, dx: isLeft ? -10 : 10, dy });
      };
      const isSwapped = centerOf(b).x < centerOf(a).x;
      name("a", a, !isSwapped, a.minY, 13, "blue");
      name(trial?.got === undefined ? "b" : `b: ${trial.got}`, b, isSwapped, b.maxY, -13, "purple");
    },
  });
}
