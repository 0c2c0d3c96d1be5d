// One shot at a thin wall, twice: tested only where each step ends, and swept along each step.

import { aabb, BruteForce } from "../../lib/index.ts";
import { type Box, centerOf, type LegendEntry, type Pen, type Run, WIDTH } from "../../player/index.ts";
import { flatten } from "../shared/shapes.ts";
import type { AabbStage } from "./controls.ts";
import { TUNNEL_WORDS as WORDS } from "./words.ts";

const LEGEND: LegendEntry[] = [
  { label: { en: "the bullet after a step", tr: "bir adım sonunda mermi" }, mark: "frame", color: "blue" },
  { label: { en: "swept path", tr: "süpürülen yol" }, mark: "tint", color: "amber" },
  { label: { en: "wall", tr: "duvar" }, mark: "square", color: "grey" },
];

const BULLET: Box = { minX: 30, minY: 80, maxX: 50, maxY: 100 };
const WALL: Box = { minX: 380, minY: 24, maxX: 390, maxY: 156 };
const LANE_HEIGHT = 170;

interface Flight {
  /** Before the first step, and after each. */
  places: Box[];
  stopped: boolean;
}

function flyUnswept(speed: number): Flight {
  const places = [BULLET];
  for (let box = BULLET; box.maxX + speed <= WIDTH; ) {
    box = { ...box, minX: box.minX + speed, maxX: box.maxX + speed };
    places.push(box);
    if (aabb.overlaps(box, WALL)) return { places, stopped: true };
  }
  return { places, stopped: false };
}

function flySwept(walls: BruteForce, speed: number): Flight & { t: number } {
  const places = [BULLET];
  for (;;) {
    const { box, hits } = walls.moveBox(places[places.length - 1], speed, 0, { response: "stop" });
    places.push(box);
    if (hits.length > 0) return { places, stopped: true, t: hits[0].t };
  }
}

function outcomeOf({ places, stopped }: Flight, step: number): "flying" | "stopped" | "through" {
  if (stopped && step >= places.length - 1) return "stopped";
  return places[Math.min(step, places.length - 1)].minX >= WALL.maxX ? "through" : "flying";
}

const OUTCOME_COLORS = { flying: "blue", stopped: "green", through: "red" } as const;

function drawLane(pen: Pen, title: string, flight: Flight, step: number, swept: boolean): void {
  const places = flight.places.slice(0, step + 1);
  pen.label(title, BULLET.minX, 34, { bold: true, size: 17, align: "left" });
  if (swept) pen.box({ ...BULLET, maxX: places[places.length - 1].maxX }, { fill: "amber", alpha: 0.3 });
  pen.box(WALL, { fill: "grey", stroke: "muted" });
  for (const [i, box] of places.entries()) {
    const color = OUTCOME_COLORS[outcomeOf(flight, i)];
    pen.box(box, { fill: color, tint: i === places.length - 1 ? 1 : 0.15, stroke: color, width: 2 });
    const { x, y } = centerOf(box);
    const next = places[i + 1];
    if (!next || next.minX - box.minX >= 20) pen.label(String(i), x, y, { color: "muted", dy: 24 });
    if (!swept && next && next.minX - box.maxX > 24) pen.arrow(box.maxX + 5, y, next.minX - 6, y, "muted", 1);
  }
}

export function startTunnel(stage: AabbStage): Run {
  const walls = stage.own(new BruteForce()).loadBoxes(flatten([WALL]));
  const [bullet, wall] = [aabb.toRect(BULLET).width, aabb.toRect(WALL).width];
  return {
    draw(pen) {
      const { speed } = stage.settings;
      const [unswept, swept] = [flyUnswept(speed), flySwept(walls, speed)];
      const hitStep = swept.places.length - 1;
      const step = stage.step(hitStep) ?? (stage.guess === "asking" ? 0 : Infinity);
      for (const [lane, flight] of [unswept, swept].entries()) {
        const world = aabb.fromRect(0, 0, WIDTH, LANE_HEIGHT);
        const title = stage.say(lane ? WORDS.on : WORDS.off);
        pen.inset(world, aabb.fromRect(0, lane * LANE_HEIGHT, WIDTH, LANE_HEIGHT), (inset) =>
          drawLane(inset, title, flight, step, flight === swept),
        );
      }
      pen.line(0, LANE_HEIGHT, WIDTH, LANE_HEIGHT, { stroke: "line" });

      const [sweepOff, sweepOn] = [outcomeOf(unswept, step), outcomeOf(swept, step)];
      const fillers = { bullet, wall, speed, safe: bullet + wall, step: Math.min(step, hitStep), t: swept.t };
      const ending = unswept.stopped ? WORDS.caught : WORDS.tunnelled;
      return {
        readout: { sweepOff, sweepOn, hitStep, t: swept.t },
        counts: [
          { label: WORDS.off, value: stage.say(WORDS[sweepOff]), color: OUTCOME_COLORS[sweepOff] },
          { label: WORDS.on, value: stage.say(WORDS[sweepOn]), color: OUTCOME_COLORS[sweepOn] },
        ],
        legend: LEGEND,
        sentence: stage.say(step === 0 ? WORDS.question : step < hitStep ? WORDS.clear : ending, fillers),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
