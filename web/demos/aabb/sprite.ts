// A box cannot turn with its sprite, so it has to grow.

import { aabb } from "../../lib/index.ts";
import { CANVAS, centerOf, type LegendEntry, type Run } from "../../player/index.ts";
import { pointAt, turned } from "../shared/shapes.ts";
import type { AabbStage } from "./controls.ts";
import { SPRITE_WORDS as WORDS } from "./words.ts";

const LEGEND: LegendEntry[] = [
  { label: { en: "the box that holds it", tr: "onu içine alan kutu" }, mark: "frame", color: "amber" },
  { label: { en: "the unturned box", tr: "dönmemiş kutu" }, mark: "dashed", color: "muted" },
  { label: { en: "the sprite", tr: "görsel" }, mark: "tint", color: "blue" },
];

const SIZE = { width: 260, height: 100 };
const MIDDLE = centerOf(CANVAS);
const DEGREES_A_SECOND = 15;
/** Outlines as x, y pairs, from -1 to 1 across the sprite. */
const FRAME = [-1, -1, 1, -1, 1, 1, -1, 1];
const SHIP = [1, 0, 0.55, -0.42, -0.35, -0.42, -0.75, -1, -1, -1, -0.8, 0, -1, 1, -0.75, 1, -0.35, 0.42, 0.55, 0.42];

function placed(outline: number[], radians: number): number[] {
  return Array.from({ length: outline.length / 2 }, (_, id) => pointAt(outline, id))
    .map(({ x, y }) => turned({ x: (x * SIZE.width) / 2, y: (y * SIZE.height) / 2 }, radians))
    .flatMap(({ x, y }) => [MIDDLE.x + x, MIDDLE.y + y]);
}

export function startSprite(stage: AabbStage): Run {
  const unturned = aabb.fromCenter(MIDDLE.x, MIDDLE.y, SIZE.width / 2, SIZE.height / 2);
  let { angle } = stage.settings;
  return {
    tick(seconds) {
      angle = (angle + DEGREES_A_SECOND * seconds) % 360;
    },
    draw(pen) {
      const radians = (angle * Math.PI) / 180;
      const box = aabb.rotated(unturned, radians);
      const { width, height } = aabb.toRect(box);
      const areaRatio = (width * height) / (SIZE.width * SIZE.height);
      pen.box(box, { fill: "amber", tint: 0.12, stroke: "amber", width: 2.5 });
      pen.path(placed(FRAME, radians), { fill: "blue", tint: 0.15, stroke: "blue" });
      pen.path(placed(SHIP, radians), { fill: "blue", alpha: 0.85 });
      pen.box(unturned, { stroke: "muted", width: 1.5, dashed: true });
      const style = { color: "amber", bold: true, size: 16 } as const;
      pen.label(stage.number(width, 0), MIDDLE.x, box.minY, { ...style, dy: -13 });
      pen.label(stage.number(height, 0), box.maxX, MIDDLE.y, { ...style, dx: 9, align: "left" });
      return {
        readout: { angle, width, height, areaRatio },
        counts: [
          { label: WORDS.width, value: Math.round(width), color: "amber" },
          { label: WORDS.height, value: Math.round(height), color: "amber" },
          { label: WORDS.area, value: `${stage.number(areaRatio, 1)}×` },
        ],
        details: [{ label: WORDS.angle, value: `${Math.round(angle)}°` }],
        legend: LEGEND,
        sentence: stage.say(WORDS.summary, SIZE),
      };
    },
  };
}
