// The same movers in two trees: one only refits its boxes, the other is rebuilt for every frame.

import { Bvh } from "../../lib/index.ts";
import { type Box, HEIGHT, type Pen, type Run, TERMS, WIDTH } from "../../player/index.ts";
import { nodeAndItemTests, testsByBruteForce } from "../shared/counts.ts";
import { FRAME_SECONDS, HALF, moversOf } from "./casts.ts";
import type { DynamicStage } from "./controls.ts";
import { LEGEND, WORDS } from "./words.ts";

const SHOWN_DEPTH = 4;

function drawTree(pen: Pen, tree: Bvh, boxes: Box[], left: number, title: string): void {
  const area = { minX: left, minY: HEIGHT - HALF.maxY - 4, maxX: left + HALF.maxX, maxY: HEIGHT - 4 };
  pen.label(title, left + HALF.maxX / 2, 18, { size: 14, bold: true, room: HALF.maxX - 12 });
  pen.inset(HALF, area, (inner) => {
    const shown = tree.nodes().filter((node) => node.depth === SHOWN_DEPTH);
    inner.boxes(shown, { fill: "blue", tint: 0.1, stroke: "blue", width: 1.5 });
    inner.boxes(boxes, { fill: "muted" });
  });
}

export function startRefit(stage: DynamicStage): Run {
  const movers = moversOf(stage.scene, stage.seed);
  const [refitted, rebuilt] = [stage.own(new Bvh({ refit: true })), stage.own(new Bvh())];
  const bruteForceTests = testsByBruteForce((index) => index.loadBoxes(movers.flat).countPairs());
  let age = 0;
  const rebuild = () => {
    refitted.clear();
    // A tree is built by its first query.
    refitted.loadBoxes(movers.flat).countPairs();
    age = 0;
  };
  const tick = () => {
    movers.move(FRAME_SECONDS);
    age += FRAME_SECONDS;
  };
  rebuild();
  for (let frame = 0; frame < Math.round(stage.settings.drift / FRAME_SECONDS); frame++) tick();

  return {
    tick,
    actions: [{ label: WORDS.rebuildNow, run: rebuild }],
    draw(pen) {
      const { flat, boxes } = movers;
      const [refit, rebuild] = [refitted, rebuilt].map((tree) => ({
        pairs: tree.loadBoxes(flat).countPairs(),
        tests: nodeAndItemTests(tree.stats),
      }));
      drawTree(pen, refitted, boxes, 4, stage.say(WORDS.refitTitle));
      drawTree(pen, rebuilt, boxes, WIDTH - HALF.maxX - 4, stage.say(WORDS.rebuildTitle));
      pen.line(WIDTH / 2, 0, WIDTH / 2, HEIGHT, { stroke: "grey" });
      return {
        readout: { refitTests: refit.tests, rebuildTests: rebuild.tests, bruteForceTests, pairs: refit.pairs },
        counts: [
          { label: WORDS.refitTests, value: refit.tests, color: "red" },
          { label: WORDS.rebuildTests, value: rebuild.tests, color: "blue" },
          { label: TERMS.bruteForce, value: bruteForceTests },
        ],
        details: [{ label: WORDS.pairs, value: refit.pairs }],
        legend: [LEGEND.mover, LEGEND.node],
        sentence: stage.say(WORDS.refit, { age: Math.round(age), ratio: stage.number(refit.tests / rebuild.tests, 1) }),
      };
    },
  };
}
