// A row of crates in each other and in a wall, drawn again after each pass of aabb.settle.

import { flatten } from "../../kit/shapes.ts";
import { aabb, BruteForce } from "../../lib/index.ts";
import { type Box, type Run, range, type Stage } from "../../player/index.ts";
import { drawPass, inLane, LEGENDS, type Pass, sharedPart } from "./draw.ts";
import { CHAIN_WORDS as WORDS } from "./words.ts";

const MOST_PASSES = 4;

export const chainControls = {
  crates: range({ en: "Crates", tr: "Sandık sayısı" }, { min: 2, max: 12, value: 7 }),
  iterations: range({ en: "Pass limit", tr: "Tur sınırı" }, { min: 1, max: MOST_PASSES, value: MOST_PASSES }),
};

const CRATE_SIZE = 52;
const WALLS: Box[] = [
  { minX: 70, minY: -30, maxX: 110, maxY: 30 },
  { minX: 690, minY: -30, maxX: 714, maxY: 30 },
];

export function startChain(stage: Stage<typeof chainControls>): Run {
  const { crates, iterations: cap } = stage.settings;
  const row = Array.from({ length: crates }, (_, i) =>
    aabb.fromRect(92 + 40 * i + Math.round(stage.random.between(-3, 3)), -CRATE_SIZE / 2, CRATE_SIZE, CRATE_SIZE),
  );
  const index = stage.own(new BruteForce());
  // Passes beyond the cap are run too, to say whether they would have helped.
  const all = Array.from({ length: MOST_PASSES + 1 }, (_, iterations): Pass => {
    const { boxes, settled } = aabb.settle(row, { fixed: WALLS, iterations });
    const solids = [...boxes, ...WALLS];
    const pairs = index.loadBoxes(flatten(solids)).pairs({ touching: false });
    const overlaps = Array.from({ length: pairs.length / 2 }, (_, i) =>
      sharedPart(solids[pairs[2 * i]], solids[pairs[2 * i + 1]]),
    );
    return { crates: boxes, overlaps, settled };
  });
  const needed = all.findIndex((pass) => pass.settled);
  const last = needed < 0 ? cap : Math.min(needed, cap);
  const ending = needed < 0 ? WORDS.noRoom : needed > cap ? WORDS.capped : WORDS.settled;
  const facts = {
    first: all[0].overlaps.length,
    needed,
    width: crates * CRATE_SIZE,
    room: WALLS[1].minX - WALLS[0].maxX,
  };

  return {
    draw(pen) {
      const passes = stage.step(last) ?? (stage.guess === "asking" ? 0 : last);
      for (let lane = 0; lane <= passes; lane++) {
        const name = stage.say(lane === 0 ? WORDS.start : WORDS.pass, { passes: lane });
        inLane(pen, lane, last + 1, (inset) => drawPass(inset, name, WALLS, all[lane]));
      }
      const { settled, overlaps } = all[passes];
      const fillers = { ...facts, passes, left: overlaps.length };
      return {
        readout: { overlapsAtFirst: facts.first, overlapsLeft: fillers.left, passes, settled },
        counts: [
          { label: WORDS.atFirst, value: facts.first },
          { label: WORDS.passes, value: passes, color: "blue" },
          { label: WORDS.left, value: fillers.left, color: settled ? "green" : "red" },
        ],
        legend: LEGENDS.chain,
        sentence: stage.say(passes === 0 ? WORDS.question : passes < last ? WORDS.going : ending, fillers),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
