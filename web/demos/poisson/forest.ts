// The points give the capacity, and the objects are dealt onto them.

import { BruteForce, place, poissonDisc } from "../../lib/index.ts";
import { HEIGHT, type LegendEntry, type Run, WIDTH } from "../../player/index.ts";
import type { PoissonStage } from "./controls.ts";
import { FOREST_WORDS as WORDS } from "./words.ts";

const KINDS = {
  trees: { label: { en: "trees", tr: "ağaçlar" }, mark: "dot", color: "green" },
  rocks: { label: { en: "rocks", tr: "kayalar" }, mark: "square", color: "muted" },
  deer: { label: { en: "deer", tr: "geyikler" }, mark: "diamond", color: "amber" },
  enemies: { label: { en: "enemies", tr: "düşmanlar" }, mark: "target", color: "red" },
} satisfies Record<string, LegendEntry>;
const FREE: LegendEntry = { label: { en: "free point", tr: "boş nokta" }, mark: "ring", color: "grey" };
const NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];

const LAKE = { x: 470, y: 190, radius: 78 };

export function startForest(stage: PoissonStage): Run {
  const { settings, seed } = stage;
  const { radius, tries, trees, rocks, deer, enemies } = settings;
  const lake = stage.own(new BruteForce()).loadCircles([LAKE.x, LAKE.y, LAKE.radius]);
  const accept = (x: number, y: number) => lake.distanceTo(0, x, y) > radius / 2;
  const points = poissonDisc({ width: WIDTH, height: HEIGHT, radius, tries, seed, accept });
  const capacity = points.length / 2;
  const wanted = trees + rocks + deer + enemies;
  const dealt = wanted <= capacity ? place(points, { trees, rocks, deer, enemies }, { seed }) : undefined;
  // A margin, so that objects at the edge are drawn whole.
  stage.look({ minX: -radius / 2, minY: -radius / 2, maxX: WIDTH + radius / 2, maxY: HEIGHT + radius / 2 });

  return {
    draw(pen) {
      const taken = stage.step(dealt ? NAMES.length : 0);
      const shown = dealt ? NAMES.slice(0, taken).map((name) => ({ ...KINDS[name], xy: dealt[name] })) : [];
      pen.circle(LAKE.x, LAKE.y, LAKE.radius, { fill: "blue", tint: 0.2, stroke: "blue" });
      pen.marks(points, FREE.mark, FREE.color, 0.09 * radius);
      for (const { xy, mark, color } of shown) pen.marks(xy, mark, color, (mark === "square" ? 0.26 : 0.34) * radius);

      const placed = shown.reduce((sum, { xy }) => sum + xy.length / 2, 0);
      const free = capacity - placed;
      const latest = shown.at(-1);
      const fillers = {
        capacity,
        wanted,
        radius,
        free,
        kind: latest?.label ?? "",
        count: (latest?.xy.length ?? 0) / 2,
      };
      const stepText = latest ? WORDS.deal : WORDS.start;
      return {
        readout: { capacity, wanted, placed, fits: dealt !== undefined },
        counts: [
          { label: WORDS.capacity, value: capacity, color: "green" },
          { label: WORDS.wanted, value: wanted },
          dealt ? { label: WORDS.free, value: free } : { label: WORDS.over, value: wanted - capacity, color: "red" },
        ],
        legend: [...Object.values(KINDS), FREE],
        sentence: stage.say(!dealt ? WORDS.full : taken === undefined ? WORDS.summary : stepText, fillers),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
