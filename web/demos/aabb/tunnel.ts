// One shot at a thin wall, twice: tested only where each step ends, and swept along each step.

import { flatten } from "../../kit/shapes.ts";
import { aabb, BruteForce } from "../../lib/index.ts";
import { type Box, type Color, type Run, range, type Stage, WIDTH } from "../../player/index.ts";
import { drawFlight, inLane, LEGENDS } from "./draw.ts";
import { TUNNEL_WORDS as WORDS } from "./words.ts";

export const tunnelControls = {
  speed: range({ en: "Distance per step", tr: "Adım başına yol" }, { min: 20, max: 200, step: 5, value: 100 }),
};

const BULLET: Box = { minX: 30, minY: -10, maxX: 50, maxY: 10 };
const WALL: Box = { minX: 380, minY: -28, maxX: 390, maxY: 28 };
const COLORS = { flying: "blue", stopped: "green", through: "red" } as const;

/** The bullet before the first step, and after each. */
type Flight = { box: Box; fate: keyof typeof COLORS; t?: number }[];

function flyUnswept(speed: number): Flight {
  const flight: Flight = [];
  for (let box = BULLET; box.maxX <= WIDTH && flight.at(-1)?.fate !== "stopped"; ) {
    flight.push({ box, fate: aabb.overlaps(box, WALL) ? "stopped" : box.minX >= WALL.maxX ? "through" : "flying" });
    box = { ...box, minX: box.minX + speed, maxX: box.maxX + speed };
  }
  return flight;
}

function flySwept(walls: BruteForce, speed: number): Flight {
  const flight: Flight = [{ box: BULLET, fate: "flying" }];
  while (flight.at(-1)?.fate === "flying") {
    const { box, hits } = walls.moveBox(flight[flight.length - 1].box, speed, 0, { response: "stop" });
    flight.push({ box, fate: hits.length > 0 ? "stopped" : "flying", t: hits[0]?.t });
  }
  return flight;
}

export function startTunnel(stage: Stage<typeof tunnelControls>): Run {
  const { speed } = stage.settings;
  const [unswept, swept] = [flyUnswept(speed), flySwept(stage.own(new BruteForce()).loadBoxes(flatten([WALL])), speed)];
  const [bullet, wall] = [aabb.toRect(BULLET).width, aabb.toRect(WALL).width];
  const hitStep = swept.length - 1;
  const { t = 0 } = swept[hitStep];
  const ending =
    unswept[hitStep].fate === "through" ? WORDS.tunnelled : speed < bullet + wall ? WORDS.caught : WORDS.lucky;

  return {
    draw(pen) {
      const shown = stage.step(hitStep) ?? (stage.guess === "asking" ? 0 : unswept.length);
      for (const [lane, flight] of [unswept, swept].entries()) {
        const places = flight.slice(0, shown + 1).map(({ box, fate }): [Box, Color] => [box, COLORS[fate]]);
        const title = stage.say(lane ? WORDS.on : WORDS.off);
        inLane(pen, lane, 2, (inset) => drawFlight(inset, title, WALL, places, flight === swept));
      }
      const step = Math.min(shown, hitStep);
      const [sweepOff, sweepOn] = [unswept[step].fate, swept[step].fate];
      const fillers = { bullet, wall, speed, safe: bullet + wall, step, t };
      // A hit at the very start of a step means that the one before ended against the wall.
      const onTheWay = t === 0 && step === hitStep - 1 ? WORDS.touching : WORDS.clear;
      return {
        readout: { sweepOff, sweepOn, hitStep, t },
        counts: [
          { label: WORDS.off, value: stage.say(WORDS[sweepOff]), color: COLORS[sweepOff] },
          { label: WORDS.on, value: stage.say(WORDS[sweepOn]), color: COLORS[sweepOn] },
        ],
        legend: LEGENDS.tunnel,
        sentence: stage.say(step === 0 ? WORDS.question : step < hitStep ? onTheWay : ending, fillers),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
