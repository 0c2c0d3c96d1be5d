// The same movers in two trees: one only refits its boxes, the other is rebuilt for every frame.

import { nodeAndItemTests, testsByBruteForce } from "../../kit/counts.ts";
import { MovingBoxes } from "../../kit/movers.ts";
import { grown } from "../../kit/shapes.ts";
import { Bvh } from "../../lib/index.ts";
import {
  type Box,
  HEIGHT,
  type Pen,
  type Random,
  type Run,
  range,
  type Stage,
  TERMS,
  WIDTH,
} from "../../player/index.ts";
import { SECOND } from "./trial.ts";
import { LEGEND, WORDS } from "./words.ts";

export const refitControls = {
  drift: range({ en: "Start after (s)", tr: "Başlangıç (sn)" }, { min: 0, max: 20, value: 3 }),
};

const HALF: Box = { minX: 0, minY: 0, maxX: 350, maxY: 304 };
const SHOWN_DEPTH = 4;
/** Below this ratio of tests, the two trees cost about the same. */
const SWOLLEN = 1.15;

export const driftersOf = (random: Random): MovingBoxes =>
  new MovingBoxes(160, grown(HALF, -8), 18, { minX: 2.5, minY: 2.5, maxX: 4, maxY: 4 }, random);

function drawHalf(pen: Pen, left: number, title: string, nodes: Box[], boxes: Box[]): void {
  const area = { minX: left, minY: HEIGHT - HALF.maxY - 4, maxX: left + HALF.maxX, maxY: HEIGHT - 4 };
  pen.label(title, left + HALF.maxX / 2, 18, { size: 14, bold: true, room: HALF.maxX - 12 });
  pen.inset(HALF, area, (inner) => {
    inner.boxes(nodes, { fill: "blue", tint: 0.1, stroke: "blue", width: 1.5 });
    inner.boxes(boxes, { fill: "muted" });
  });
}

export function startRefit(stage: Stage<typeof refitControls>): Run {
  const movers = driftersOf(stage.random);
  const [refitted, rebuilt] = [stage.own(new Bvh({ refit: true })), stage.own(new Bvh())];
  const bruteForceTests = testsByBruteForce((index) => index.loadBoxes(movers.flat).countPairs());
  let framesSinceBuild = 0;
  function build(): void {
    refitted.clear();
    // A tree is built by its first query.
    refitted.loadBoxes(movers.flat).countPairs();
    framesSinceBuild = 0;
  }
  function tick(): void {
    movers.move(1 / SECOND);
    framesSinceBuild++;
  }
  build();
  while (framesSinceBuild < stage.settings.drift * SECOND) tick();

  return {
    tick,
    react: (name) => name === "rebuild" && build(),
    actions: [{ label: WORDS.rebuildNow, keys: ["r"], run: () => stage.play("rebuild") }],
    draw(pen) {
      const { flat, boxes } = movers;
      const asking = stage.guess === "asking";
      const [refit, rebuild] = [refitted, rebuilt].map((tree) => ({
        pairs: tree.loadBoxes(flat).countPairs(),
        tests: nodeAndItemTests(tree.stats),
        nodes: asking ? [] : tree.nodes().filter((node) => node.depth === SHOWN_DEPTH),
      }));
      drawHalf(pen, 4, stage.say(WORDS.refitTitle), refit.nodes, boxes);
      drawHalf(pen, WIDTH - HALF.maxX - 4, stage.say(WORDS.rebuildTitle), rebuild.nodes, boxes);
      pen.line(WIDTH / 2, 0, WIDTH / 2, HEIGHT, { stroke: "grey" });
      const ratio = refit.tests / rebuild.tests;
      const text = stage.moving ? WORDS.refitting : ratio < SWOLLEN ? WORDS.stillTight : WORDS.swollen;
      return {
        readout: { refitTests: refit.tests, rebuildTests: rebuild.tests, bruteForceTests, pairs: refit.pairs },
        counts: [
          { label: WORDS.refitTests, value: refit.tests, color: "red" },
          { label: WORDS.rebuildTests, value: rebuild.tests, color: "blue" },
          { label: TERMS.bruteForce, value: bruteForceTests },
        ],
        details: [{ label: WORDS.pairs, value: refit.pairs }],
        legend: asking ? [LEGEND.mover] : [LEGEND.mover, LEGEND.node],
        sentence: stage.say(text, { age: stage.number(framesSinceBuild / SECOND, 1), ratio: stage.number(ratio, 1) }),
        question: stage.say(WORDS.refitQuestion),
      };
    },
  };
}
