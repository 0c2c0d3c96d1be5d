// A box cannot turn with its sprite, so it has to grow.

import { aabb } from "../../lib/index.ts";
import { HEIGHT, type Run, range, type Stage, WIDTH } from "../../player/index.ts";
import { drawSprite, LEGENDS } from "./draw.ts";
import { SPRITE_WORDS as WORDS } from "./words.ts";

export const spriteControls = { angle: range({ en: "Angle", tr: "Açı" }, { min: 0, max: 180, step: 5, value: 30 }) };

const SIZE = { width: 260, height: 100 };
const DEGREES_A_SECOND = 15;

export function startSprite(stage: Stage<typeof spriteControls>): Run {
  const unturned = aabb.fromCenter(WIDTH / 2, HEIGHT / 2, SIZE.width / 2, SIZE.height / 2);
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
      drawSprite(pen, stage, unturned, radians, stage.guess === "asking" ? undefined : box);
      return {
        readout: { angle, width, height, areaRatio },
        counts: [
          { label: WORDS.width, value: Math.round(width), color: "amber" },
          { label: WORDS.height, value: Math.round(height), color: "amber" },
          { label: WORDS.area, value: `${stage.number(areaRatio, 1)}×` },
        ],
        details: [{ label: WORDS.angle, value: `${Math.round(angle)}°` }],
        legend: LEGENDS.sprite,
        sentence: stage.say(WORDS.summary, SIZE),
        question: stage.say(WORDS.question, SIZE),
      };
    },
  };
}
