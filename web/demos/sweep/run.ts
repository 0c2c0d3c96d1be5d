import { SweepAndPrune } from "../../lib/index.ts";
import { type Run, TERMS } from "../../player/index.ts";
import { besideBruteForce, testsByBruteForce } from "../shared/counts.ts";
import { boxesOf } from "./boxes.ts";
import type { SweepStage } from "./controls.ts";
import { drawFrame } from "./drawing.ts";
import { type Frame, sweepFrame } from "./frame.ts";
import { LEGEND, WORDS } from "./words.ts";

const MOST_NAMED = 8;

function caption(stage: SweepStage, { arriving, active, tests, line, boxes }: Frame): string {
  const { axis } = stage.settings;
  if (arriving === undefined) return stage.say(WORDS.stepStart, { boxes: boxes.length, axis });
  const hits = tests.filter((test) => test.hit && test.other === arriving).length;
  const names = `{${active.slice(0, MOST_NAMED).join(", ")}${active.length > MOST_NAMED ? ", …" : ""}}`;
  const fillers = { box: arriving, axis, at: Math.round(line), names, count: active.length, hits };
  return stage.say(active.length === 0 ? WORDS.stepAlone : WORDS.stepTests, fillers);
}

export function start(stage: SweepStage): Run {
  const { settings } = stage;
  const movers = boxesOf(stage.scene, settings.boxes, stage.random);
  const bruteForceTests = testsByBruteForce((index) => index.loadBoxes(movers.flat).countPairs());
  const sweeps = { x: stage.own(new SweepAndPrune({ axis: "x" })), y: stage.own(new SweepAndPrune({ axis: "y" })) };
  return {
    tick: (seconds) => movers.move(seconds),
    draw(pen) {
      const frame = sweepFrame(stage, sweeps, movers);
      drawFrame(pen, stage, frame);
      const pairs = frame.tests.filter((test) => test.hit).length;
      const readout = { tests: frame.tests.length, bruteForceTests, pairs, active: frame.active.length };
      const fillers = { ...readout, axis: settings.axis, boxes: settings.boxes };
      const summary = readout.tests === bruteForceTests ? WORDS.pileUp : WORDS.sweep;
      const counts = besideBruteForce(stage, TERMS.pairTests, readout.tests, bruteForceTests);
      return {
        readout,
        counts: frame.stepping ? counts.slice(0, 2) : counts,
        details: [
          { label: WORDS.active, value: readout.active, color: "amber" },
          { label: WORDS.pairs, value: pairs, color: "red" },
        ],
        legend: Object.values(LEGEND),
        sentence: frame.stepping ? caption(stage, frame) : stage.say(summary, fillers),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
