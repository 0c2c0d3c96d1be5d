// A row of crates in each other and in a wall, drawn again after each pass of aabb.settle.

import { aabb, BruteForce } from "../../lib/index.ts";
import { type Box, centerOf, HEIGHT, type LegendEntry, type Pen, type Run, WIDTH } from "../../player/index.ts";
import { flatten } from "../shared/shapes.ts";
import type { AabbStage } from "./controls.ts";
import { sharedPart } from "./push.ts";
import { CHAIN_WORDS as WORDS } from "./words.ts";

const LEGEND: LegendEntry[] = [
  { label: { en: "crate", tr: "sandık" }, mark: "frame", color: "blue" },
  { label: { en: "fixed wall", tr: "sabit duvar" }, mark: "square", color: "grey" },
  { label: { en: "overlap", tr: "çakışma" }, mark: "square", color: "red" },
];

const CRATE_SIZE = 52;
const WALLS: Box[] = [
  { minX: 70, minY: -4, maxX: 110, maxY: CRATE_SIZE + 4 },
  { minX: 690, minY: -4, maxX: 714, maxY: CRATE_SIZE + 4 },
];

interface Pass {
  crates: Box[];
  overlaps: Box[];
  settled: boolean;
}

function runPasses(stage: AabbStage): Pass[] {
  const { settings, random } = stage;
  const row = Array.from({ length: settings.crates }, (_, i) =>
    aabb.fromRect(92 + 40 * i + Math.round(random.between(-3, 3)), 0, CRATE_SIZE, CRATE_SIZE),
  );
  const index = stage.own(new BruteForce());
  const passes: Pass[] = [];
  for (let iterations = 0; iterations <= settings.iterations && !passes.at(-1)?.settled; iterations++) {
    const { boxes, settled } = aabb.settle(row, { fixed: WALLS, iterations });
    const all = [...boxes, ...WALLS];
    const pairs = index.loadBoxes(flatten(all)).pairs({ touching: false });
    const overlaps = Array.from({ length: pairs.length / 2 }, (_, i) =>
      sharedPart(all[pairs[2 * i]], all[pairs[2 * i + 1]]),
    );
    passes.push({ crates: boxes, overlaps, settled });
  }
  return passes;
}

function drawPass(pen: Pen, name: string, { crates, overlaps, settled }: Pass): void {
  const color = settled ? "green" : "blue";
  pen.boxes(WALLS, { fill: "grey", alpha: 0.6 });
  pen.boxes(crates, { fill: color, tint: 0.14, stroke: color, width: 2 });
  pen.boxes(overlaps, { fill: "red", alpha: 0.55 });
  for (const [i, { x, y }] of crates.map(centerOf).entries()) pen.label(String(i + 1), x, y, { size: 15 });
  pen.label(name, 10, CRATE_SIZE / 2, { bold: true, size: 14, align: "left" });
}

export function startChain(stage: AabbStage): Run {
  const all = runPasses(stage);
  const laneHeight = HEIGHT / all.length;
  const world = aabb.fromCenter(WIDTH / 2, CRATE_SIZE / 2, WIDTH / 2, laneHeight / 2);
  return {
    draw(pen) {
      const last = all.length - 1;
      const passes = stage.step(last) ?? (stage.guess === "asking" ? 0 : last);
      for (const [lane, pass] of all.slice(0, passes + 1).entries()) {
        const name = stage.say(lane === 0 ? WORDS.start : WORDS.pass, { passes: lane });
        pen.inset(world, aabb.fromRect(0, lane * laneHeight, WIDTH, laneHeight), (inset) =>
          drawPass(inset, name, pass),
        );
      }
      const { settled, overlaps } = all[passes];
      const fillers = { passes, first: all[0].overlaps.length, left: overlaps.length };
      const ending = settled ? WORDS.settled : WORDS.capped;
      return {
        readout: { overlapsAtFirst: fillers.first, overlapsLeft: fillers.left, passes, settled },
        counts: [
          { label: WORDS.atFirst, value: fillers.first },
          { label: WORDS.passes, value: passes, color: "blue" },
          { label: WORDS.left, value: fillers.left, color: settled ? "green" : "red" },
        ],
        legend: LEGEND,
        sentence: stage.say(passes === 0 ? WORDS.question : passes < last ? WORDS.going : ending, fillers),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
