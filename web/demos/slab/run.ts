import { aabb, type Slabs } from "../../lib/index.ts";
import {
  type Box,
  contains,
  digitsToTellApart,
  keepInside,
  type Point,
  type Report,
  type Run,
} from "../../player/index.ts";
import { boxFrom } from "../shared/shapes.ts";
import type { SlabStage } from "./controls.ts";
import { type Band, type Cast, drawCast, pointAt, VIEW } from "./drawing.ts";
import { LEGEND, WORDS } from "./words.ts";

/** The x slab, the y slab, and the verdict. */
const STEPS = 3;
const DRAG_AREA: Box = { minX: -0.5, minY: -0.75, maxX: 10.25, maxY: 6.25 };
const GRIP = 0.5;

/** To quarters, which keeps the numbers short and lets a hand make the ray exactly parallel. */
const snapped = (value: number): number => Math.round(4 * value) / 4;

function explainBand(stage: SlabStage, { time }: Cast, { axis, min, max, times: [enter, exit] }: Band): string {
  const text = enter > exit ? WORDS.neverIn : enter === -Infinity ? WORDS.alwaysIn : WORDS.crosses;
  return stage.say(text, { axis, min, max, enter: time(enter), exit: time(exit) });
}

function explainVerdict(stage: SlabStage, cast: Cast, { hit, enter, exit }: Slabs): string {
  const times = { enter: cast.time(enter), exit: cast.time(exit) };
  if (hit) return stage.say(enter === 0 ? WORDS.startsInside : WORDS.hit, { ...times, at: pointAt(cast, enter) });
  return stage.say(exit < 0 ? WORDS.behind : exit === 1 ? WORDS.tooShort : WORDS.miss, times);
}

function explain(stage: SlabStage, cast: Cast): string {
  const { from, to, bands, verdict } = cast;
  if (bands.length === 0) return stage.say(WORDS.start, { from, to });
  if (!verdict) return explainBand(stage, cast, bands[bands.length - 1]);
  const never = bands.find(({ times }) => times[0] === Infinity);
  if (never) return explainBand(stage, cast, never);
  const always = bands.find(({ times }) => times[0] === -Infinity);
  return `${always ? `${explainBand(stage, cast, always)} ` : ""}${explainVerdict(stage, cast, verdict)}`;
}

function countsOf({ verdict, time }: Cast): Report["counts"] {
  const [enter, exit] = verdict ? [time(verdict.enter), time(verdict.exit)] : ["?", "?"];
  const ends = [
    { label: WORDS.enter, value: enter },
    { label: WORDS.exit, value: exit },
  ];
  if (!verdict) return ends;
  if (verdict.hit) return [...ends, { label: WORDS.hitWord, value: `${enter} ≤ ${exit}`, color: "red" }];
  return [...ends, { label: WORDS.missWord, value: `${enter} > ${exit}` }];
}

function grab(stage: SlabStage, at: Point): ((to: Point) => void) | undefined {
  const { ray } = stage.settings;
  const end = [2, 0].find((i) => Math.hypot(ray[i] - at.x, ray[i + 1] - at.y) < GRIP);
  const box = boxFrom(stage.settings.box);
  if (end === undefined && !contains(box, at)) return undefined;
  return (wanted) => {
    const to = keepInside(DRAG_AREA, wanted);
    const [dx, dy] = [snapped(to.x - at.x), snapped(to.y - at.y)];
    if (end === undefined) stage.set("box", [box.minX + dx, box.minY + dy, box.maxX + dx, box.maxY + dy]);
    else stage.set("ray", ray.with(end, snapped(to.x)).with(end + 1, snapped(to.y)));
  };
}

export function start(stage: SlabStage): Run {
  stage.look(VIEW);
  return {
    grab: (at) => grab(stage, at),
    draw(pen) {
      const [x0, y0, x1, y1] = stage.settings.ray;
      const box = boxFrom(stage.settings.box);
      const slabs = aabb.raycast(box, x0, y0, x1, y1);
      const taken = stage.step(STEPS) ?? (stage.guess === "asking" ? 0 : STEPS);
      const bands: Band[] = [
        { axis: "x", min: box.minX, max: box.maxX, times: slabs.slabX },
        { axis: "y", min: box.minY, max: box.maxY, times: slabs.slabY },
      ];
      const verdict = taken === STEPS ? slabs : undefined;
      const digits = digitsToTellApart([0, slabs.enter, slabs.exit]);
      const time = (t: number) => stage.number(t, digits);
      const cast = { from: { x: x0, y: y0 }, to: { x: x1, y: y1 }, box, bands: bands.slice(0, taken), verdict, time };
      drawCast(pen, stage, cast);
      return {
        readout: { ...slabs },
        counts: countsOf(cast),
        legend: LEGEND,
        sentence: explain(stage, cast),
        question: stage.say(WORDS.question),
      };
    },
  };
}
