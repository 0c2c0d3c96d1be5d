// The points give the capacity, and the objects are dealt onto them.

import { grown } from "../../kit/shapes.ts";
import { BruteForce, place, poissonDisc } from "../../lib/index.ts";
import { CANVAS, HEIGHT, type Run, range, type Stage, WIDTH } from "../../player/index.ts";
import { drawMarks, LEGEND } from "./draw.ts";
import { FOREST_WORDS as WORDS } from "./words.ts";

export const FOREST = { trees: 150, rocks: 30, deer: 15, enemies: 10 };

export const forestControls = {
  trees: range({ en: "Trees", tr: "Ağaç" }, { min: 0, max: 400, step: 10, value: FOREST.trees }),
  rocks: range({ en: "Rocks", tr: "Kaya" }, { min: 0, max: 100, value: FOREST.rocks }),
  deer: range({ en: "Deer", tr: "Geyik" }, { min: 0, max: 100, value: FOREST.deer }),
  enemies: range({ en: "Enemies", tr: "Düşman" }, { min: 0, max: 100, value: FOREST.enemies }),
};

const KINDS = Object.keys(FOREST) as (keyof typeof FOREST)[];
const LAKE = { x: 470, y: 190, radius: 78 };

export function startForest(
  stage: Stage<typeof forestControls>,
  { radius, tries }: { radius: number; tries: number },
): Run {
  const { settings, seed } = stage;
  const { trees, rocks, deer, enemies } = settings;
  const lake = stage.own(new BruteForce()).loadCircles([LAKE.x, LAKE.y, LAKE.radius]);
  const accept = (x: number, y: number) => lake.distanceTo(0, x, y) > radius / 2;
  const points = poissonDisc({ width: WIDTH, height: HEIGHT, radius, tries, seed, accept });
  const capacity = points.length / 2;
  const wanted = trees + rocks + deer + enemies;
  const dealt = wanted <= capacity ? place(points, { trees, rocks, deer, enemies }, { seed }) : undefined;
  // A margin, so that objects at the edge are drawn whole.
  stage.look(grown(CANVAS, radius / 2));

  return {
    draw(pen) {
      const taken = stage.step(dealt ? KINDS.length : 0);
      const asking = stage.guess === "asking";
      const shown = dealt && !asking ? KINDS.slice(0, taken).map((kind) => ({ ...LEGEND[kind], xy: dealt[kind] })) : [];
      pen.circle(LAKE.x, LAKE.y, LAKE.radius, { fill: "blue", tint: 0.2, stroke: "blue", width: 1.5 });
      if (!asking) drawMarks(pen, points, LEGEND.free, 0.13 * radius);
      for (const kind of shown) drawMarks(pen, kind.xy, kind, (kind.mark === "square" ? 0.26 : 0.34) * radius);

      const placed = shown.reduce((sum, { xy }) => sum + xy.length / 2, 0);
      const free = capacity - placed;
      const { label: kind = "", xy = [] } = shown.at(-1) ?? {};
      const fillers = { capacity, wanted, radius, free, kind, count: xy.length / 2 };
      const step = [taken ? WORDS.deal : WORDS.start, ...(taken === KINDS.length ? [WORDS.dealt] : [])];
      const texts = !dealt ? [WORDS.tooMany] : taken === undefined ? [WORDS.summary] : step;
      return {
        readout: { capacity, wanted, placed, fits: dealt !== undefined },
        counts: [
          { label: WORDS.capacity, value: capacity, color: "green" },
          { label: WORDS.wanted, value: wanted },
          dealt || asking
            ? { label: WORDS.free, value: free }
            : { label: WORDS.over, value: wanted - capacity, color: "red" },
        ],
        legend: [...KINDS.map((one) => LEGEND[one]), LEGEND.free],
        sentence: texts.map((text) => stage.say(text, fillers)).join(" "),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
