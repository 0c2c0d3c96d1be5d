// The same number of points, placed at random and by Poisson disc sampling.

import { aabb, poissonDisc, SpatialIndex } from "../../lib/index.ts";
import {
  type Box,
  centerOf,
  HEIGHT,
  type LegendEntry,
  type Pen,
  type Run,
  type Text,
  WIDTH,
} from "../../player/index.ts";
import type { PoissonStage } from "./controls.ts";
import { BESIDE_WORDS as WORDS } from "./words.ts";

const LEGEND: LegendEntry[] = [
  { label: { en: "has room", tr: "yeri var" }, mark: "ring", color: "green" },
  { label: { en: "too close to another", tr: "bir başkasına çok yakın" }, mark: "dot", color: "red" },
];

const FIELD = { width: 344, height: 300 };
const MARGIN = 8;

interface Field {
  title: Text;
  area: Box;
  discs: number[];
  pairs: number;
  crowded: Set<number>;
}

function makeField(stage: PoissonStage, title: Text, left: number, xy: ArrayLike<number>): Field {
  const discs = Array.from({ length: xy.length / 2 }, (_, i) => [
    xy[2 * i],
    xy[2 * i + 1],
    stage.settings.radius / 2,
  ]).flat();
  const pairs = stage.own(new SpatialIndex()).loadCircles(discs).pairs({ touching: false });
  const area = aabb.fromRect(left, HEIGHT - MARGIN - FIELD.height, FIELD.width, FIELD.height);
  return { title, area, discs, pairs: pairs.length / 2, crowded: new Set(pairs) };
}

function drawField(pen: Pen, stage: PoissonStage, { title, area, discs, crowded }: Field): void {
  const clear = Array.from({ length: discs.length / 3 }, (_, id) => id).filter((id) => !crowded.has(id));
  pen.inset(aabb.fromRect(0, 0, FIELD.width, FIELD.height), area, (inset) => {
    inset.circles(discs, { fill: "green", tint: 0.15, stroke: "green", width: 1.1 }, clear);
    inset.circles(discs, { fill: "red", alpha: 0.45 }, crowded);
  });
  pen.box(area, { stroke: "muted" });
  pen.label(stage.say(title), centerOf(area).x, area.minY / 2 + 1, { bold: true, size: 16 });
}

export function startBeside(stage: PoissonStage): Run {
  const { radius, tries } = stage.settings;
  const sampled = poissonDisc({ ...FIELD, radius, tries, seed: stage.seed });
  const thrown = sampled.map((_, i) => stage.random.between(0, i % 2 ? FIELD.height : FIELD.width));
  const random = makeField(stage, WORDS.random, MARGIN, thrown);
  const poisson = makeField(stage, WORDS.poisson, WIDTH - MARGIN - FIELD.width, sampled);
  const points = sampled.length / 2;
  return {
    draw(pen) {
      for (const field of [random, poisson]) drawField(pen, stage, field);
      return {
        readout: { points, randomClosePairs: random.pairs, poissonClosePairs: poisson.pairs },
        counts: [
          { label: WORDS.points, value: points },
          { label: WORDS.randomPairs, value: random.pairs, color: "red" },
          { label: WORDS.poissonPairs, value: poisson.pairs, color: "green" },
        ],
        legend: LEGEND,
        sentence: stage.say(WORDS.summary, { radius, pairs: random.pairs }),
        question: stage.say(WORDS.question, { radius, points }),
      };
    },
  };
}
