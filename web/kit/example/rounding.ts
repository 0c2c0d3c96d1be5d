// Round numbers: for axes, for snapping, and for examples that can be worked by hand.

import type { Box, Point } from "../../player/index.ts";

/** Drops what binary fractions add to a product such as 3 × 0.1. Adding 0 turns −0 into 0. */
export const tidy = (value: number): number => Number(value.toPrecision(15)) + 0;

export const snap = (value: number, unit: number): number => tidy(unit * Math.round(value / unit));

export const snapPoint = ({ x, y }: Point, unit: number): Point => ({ x: snap(x, unit), y: snap(y, unit) });

export const longerSide = (box: Box): number => Math.max(box.maxX - box.minX, box.maxY - box.minY);

/** Each of `digits` times the powers of ten near `value`, in ascending order if the digits are. */
export function roundNumbersNear(value: number, digits = [1, 2, 5]): number[] {
  const power = Math.floor(Math.log10(value));
  return [-1, 0, 1].flatMap((more) => digits.map((digit) => Number(`${digit}e${power + more}`)));
}

export const roundUp = (value: number): number => roundNumbersNear(value).find((one) => one >= value) ?? value;

export const roundDown = (value: number): number => roundNumbersNear(value).findLast((one) => one <= value) ?? value;

/** What positions in this world are multiples of: 1 wherever whole numbers leave enough choice. */
export function unitIn(world: Box, cellSize = Infinity): number {
  const side = longerSide(world);
  const unit = Math.max(side >= 6 ? 1 : 0, roundUp(side / 64));
  // A cell needs places that are not on its border.
  return cellSize < 2 * unit && cellSize > side / 64 ? roundDown(cellSize / 2) : unit;
}

/** On the borders of cells, if they are of a size to be seen. It starts at 0 where that is near. */
export function roundBoxAround(bounds: Box, cellSize = 0): Box {
  const side = longerSide(bounds) || cellSize || 4;
  const step = cellSize >= side / 40 && cellSize <= 2 * side ? cellSize : roundUp(side / 12);
  const from = (min: number) => (min > 0 && min < side / 2 ? 0 : tidy(step * (Math.ceil(min / step) - 1)));
  const to = (max: number) => tidy(step * (Math.floor(max / step) + 1));
  const [minX, minY] = [bounds.minX, bounds.minY].map((min) => (min === 0 ? 0 : from(min)));
  return { minX, minY, maxX: to(bounds.maxX), maxY: to(bounds.maxY) };
}

/** A square whose halves and quarters have round corners too. */
export function roundSquareAround(bounds: Box): Box {
  const least = longerSide(bounds) || 4;
  const hundreds = 100 ** Math.floor(Math.log10(least) / 2);
  for (const side of [1, 2, 4, 8, 16, 32, 64, 100, 200, 400].map((one) => tidy(one * hundreds))) {
    const cornerOf = (min: number, max: number) =>
      [side, side / 2].map((step) => tidy(step * Math.floor(min / step))).find((corner) => corner + side > max);
    const [minX, minY] = [cornerOf(bounds.minX, bounds.maxX), cornerOf(bounds.minY, bounds.maxY)];
    if (side < least || minX === undefined || minY === undefined) continue;
    return { minX, minY, maxX: tidy(minX + side), maxY: tidy(minY + side) };
  }
  return roundBoxAround(bounds);
}
