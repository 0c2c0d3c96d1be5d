// The slab test's numbers for a ray and a box, as the library gives them.

import { grown } from "../../kit/shapes.ts";
import { aabb } from "../../lib/index.ts";
import { type Box, centerOf, digitsToTellApart, type Stage, type Text } from "../../player/index.ts";

export type Ray = [fromX: number, fromY: number, toX: number, toY: number];

const SLAB_WORDS = {
  span: { en: "{axis}: {from} to {to}", tr: "{axis}: {from} … {to}" },
  always: { en: "{axis}: always", tr: "{axis}: hep" },
  never: { en: "{axis}: never", tr: "{axis}: hiç" },
  close: {
    en: "This is too close to judge by eye, so compare the ranges of t in the two slabs ({x}; {y}).",
    tr: "Gözle karar vermek zor olduğu için dilimlerin t aralıklarını karşılaştırın ({x}; {y}).",
  },
} satisfies Record<string, Text>;

/** The t at which the ray enters the box, or Infinity. */
export function entryOf(ray: Ray, box: Box): number {
  const { hit, enter } = aabb.raycast(box, ...ray);
  return hit ? enter : Infinity;
}

/** The decimals that keep apart all that a verdict compares. `best` is the t of the best hit so far, or 1. */
export function digitsFor(ray: Ray, box: Box, best: number): number {
  const { slabX, slabY } = aabb.raycast(box, ...ray);
  return digitsToTellApart([0, 1, best, Math.max(slabX[0], slabY[0]), Math.min(slabX[1], slabY[1])]);
}

export function spansOf(stage: Stage, ray: Ray, box: Box, best: number): Record<"x" | "y", string> {
  const { slabX, slabY } = aabb.raycast(box, ...ray);
  const digits = digitsFor(ray, box, best);
  const span = (axis: string, [from, to]: number[]) =>
    stage.say(from > to ? SLAB_WORDS.never : from === -Infinity ? SLAB_WORDS.always : SLAB_WORDS.span, {
      axis,
      from: stage.number(from, digits),
      to: stage.number(to, digits),
    });
  return { x: span("x", slabX), y: span("y", slabY) };
}

/** Whether a box that is larger or smaller by `margin` would get the other verdict. */
export function isCloseCall(ray: Ray, box: Box, best: number, margin: number): boolean {
  const [{ x, y }, inner] = [centerOf(box), grown(box, -margin)];
  const smaller = {
    minX: Math.min(inner.minX, x),
    minY: Math.min(inner.minY, y),
    maxX: Math.max(inner.maxX, x),
    maxY: Math.max(inner.maxY, y),
  };
  return entryOf(ray, grown(box, margin)) <= best !== entryOf(ray, smaller) <= best;
}

/** If so, a sentence with the numbers that decide. */
export const closeCall = (stage: Stage, ray: Ray, box: Box, best: number, margin: number): string[] =>
  isCloseCall(ray, box, best, margin) ? [stage.say(SLAB_WORDS.close, spansOf(stage, ray, box, best))] : [];
