// Two dragged boxes, their depths, and the push that parts them.

import { aabb, type Separation } from "../../lib/index.ts";
import {
  type Box,
  type Color,
  centerOf,
  contains,
  type LegendEntry,
  type Pen,
  type Point,
  type Run,
} from "../../player/index.ts";
import { boxFrom } from "../shared/shapes.ts";
import type { AabbStage } from "./controls.ts";
import { PUSH_WORDS as WORDS } from "./words.ts";

const LEGEND: LegendEntry[] = [
  { label: { en: "overlap", tr: "çakışma" }, mark: "tint", color: "red" },
  { label: { en: "after the push", tr: "itmeden sonra" }, mark: "dashed", color: "green" },
];

const AXES = ["x", "y"] as const;
const AXIS_COLORS = ["purple", "teal"] as const;
/** The depth on x, the depth on y, and the push. */
const STEPS = 3;

export const sharedPart = (a: Box, b: Box): Box => ({
  minX: Math.max(a.minX, b.minX),
  minY: Math.max(a.minY, b.minY),
  maxX: Math.min(a.maxX, b.maxX),
  maxY: Math.min(a.maxY, b.maxY),
});

function drawBox(pen: Pen, name: string, box: Box, color: Color): void {
  pen.box(box, { fill: color, tint: 0.2, stroke: color, width: 2 });
  const [x, y, side] = name === "A" ? [box.minX, box.minY, 1] : [box.maxX, box.maxY, -1];
  const fits = box.maxX - box.minX > 60;
  pen.label(name, x, y, { bold: true, size: 18, dx: (fits ? 12 : -12) * side, dy: 15 * side });
}

/** An arrow from A's edge to B's, beside the overlap. */
function drawDepth(pen: Pen, stage: AabbStage, a: Box, shared: Box, way: Separation, color: Color): void {
  const { normalX, normalY, depth } = way;
  const x = normalX === 0 ? shared.maxX + 14 : normalX < 0 ? a.maxX : a.minX;
  const y = normalY === 0 ? shared.maxY + 14 : normalY < 0 ? a.maxY : a.minY;
  pen.arrow(x, y, x + normalX * depth, y + normalY * depth, color);
  const offset = normalX === 0 ? ({ dx: 9, align: "left" } as const) : { dy: 15 };
  pen.label(stage.number(depth), x + (normalX * depth) / 2, y + (normalY * depth) / 2, {
    color,
    bold: true,
    size: 16,
    ...offset,
  });
}

function drawMove(pen: Pen, before: Box, after: Box): void {
  const [from, to] = [centerOf(before), centerOf(after)];
  pen.box(after, { stroke: "green", width: 2.5, dashed: true });
  pen.arrow(from.x, from.y, to.x, to.y, "green", 3);
}

function explain(stage: AabbStage, taken: number, depths: number[], push: Separation | null): string {
  if (!push) return stage.say(WORDS.apart);
  if (taken === 0) return stage.say(WORDS.overlap);
  if (taken < STEPS) return stage.say(WORDS.depth, { axis: AXES[taken - 1], depth: depths[taken - 1] });
  const { axis, share } = stage.settings;
  const moves = { a: push.depth * share, b: push.depth * (1 - share) };
  return stage.say(axis === "least" ? WORDS.least : WORDS.forced, {
    x: depths[0],
    y: depths[1],
    axis: push.normalX ? "x" : "y",
    ...moves,
  });
}

function grab(stage: AabbStage, from: Point): ((to: Point) => void) | undefined {
  const name = (["a", "b"] as const).find((one) => contains(boxFrom(stage.settings[one]), from));
  if (!name) return undefined;
  const corners = stage.settings[name];
  return (to) =>
    stage.set(
      name,
      corners.map((value, i) => value + Math.round(i % 2 ? to.y - from.y : to.x - from.x)),
    );
}

export function startPush(stage: AabbStage): Run {
  return {
    grab: (from) => grab(stage, from),
    draw(pen) {
      const { axis, share } = stage.settings;
      const [a, b] = [boxFrom(stage.settings.a), boxFrom(stage.settings.b)];
      const ways = AXES.map((one) => aabb.separate(a, b, { axis: one }));
      const depths = ways.map((way) => way?.depth ?? 0);
      const push = aabb.separate(a, b, { axis, share });
      const taken = stage.step(STEPS) ?? (stage.guess === "asking" ? 0 : STEPS);

      if (push) pen.box(sharedPart(a, b), { fill: "red", alpha: 0.35 });
      drawBox(pen, "B", b, "grey");
      drawBox(pen, "A", a, "blue");
      if (push && taken === STEPS) {
        if (share > 0) drawMove(pen, a, push.a);
        if (share < 1) drawMove(pen, b, push.b);
      }
      for (const [i, way] of ways.slice(0, taken).entries()) {
        if (way) drawDepth(pen, stage, a, sharedPart(a, b), way, AXIS_COLORS[i]);
      }

      const { normalX = 0, normalY = 0, depth = 0 } = push ?? {};
      return {
        readout: { overlaps: push !== null, depthX: depths[0], depthY: depths[1], normalX, normalY, depth },
        counts: [
          { label: WORDS.depthX, value: taken >= 1 ? depths[0] : "?", color: AXIS_COLORS[0] },
          { label: WORDS.depthY, value: taken >= 2 ? depths[1] : "?", color: AXIS_COLORS[1] },
          { label: WORDS.push, value: taken === STEPS ? depth : "?", color: "green" },
        ],
        legend: LEGEND,
        sentence: explain(stage, taken, depths, push),
        question: explain(stage, 0, depths, push),
      };
    },
  };
}
