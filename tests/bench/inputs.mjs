// What contenders are given: {boxes}, or {boxes, points} when the items are points, and any queries.

import { SpatialIndex } from "spacepart";
import { WARM_UP_QUERIES } from "./contenders/warm-up.mjs";
import { sized } from "./race.mjs";
import { random, scene } from "./scenes.mjs";

export const asPoints = (points) => ({
  points,
  boxes: Float64Array.from({ length: 2 * points.length }, (_, i) => points[2 * (i >> 2) + (i & 1)]),
});

/** A scene by name; "points" is the low corners of `uniform`. */
export function items(name, count, seed) {
  if (name !== "points") return { boxes: scene(name, count, seed) };
  const boxes = scene("uniform", count, seed);
  const points = new Float64Array(2 * count);
  for (let i = 0; i < points.length; i++) {
    points[i] = boxes[4 * (i >> 1) + (i & 1)];
    boxes[4 * (i >> 1) + 2 + (i & 1)] = points[i];
  }
  return { boxes, points };
}

/** Adds `spots`, x and y of places to ask about: each is up to `spread` from a random item along each axis. `warmUp` has others. */
export function withSpots(input, count, seed, spread = 20) {
  const next = random(~seed);
  const spots = new Float64Array(2 * (count + sized(WARM_UP_QUERIES)));
  for (let i = 0; i < spots.length; i += 2) {
    const item = 4 * Math.floor((next() * input.boxes.length) / 4);
    spots[i] = input.boxes[item] + (2 * next() - 1) * spread;
    spots[i + 1] = input.boxes[item + 1] + (2 * next() - 1) * spread;
  }
  return { ...input, spots: spots.subarray(0, 2 * count), warmUp: { spots: spots.subarray(2 * count) } };
}

/** A vector for each of `count` things, in a random direction, whose length is `lengthOf(next)`. */
export function vectors(count, seed, lengthOf) {
  const next = random(seed + 2 ** 20);
  const result = new Float64Array(2 * count);
  for (let i = 0; i < result.length; i += 2) {
    const angle = 2 * Math.PI * next();
    const length = lengthOf(next);
    result[i] = length * Math.cos(angle);
    result[i + 1] = length * Math.sin(angle);
  }
  return result;
}

function measureOutput(boxes, outputOf) {
  const index = new SpatialIndex().loadBoxes(boxes);
  const output = outputOf(index);
  index.dispose();
  return output;
}

export const pairCount = ({ boxes }) => measureOutput(boxes, (index) => index.countPairs());

/** The mean number of items within `reach` of a spot along both axes, from a sample of the spots. */
export function meanHits({ boxes, spots, reach }) {
  const sample = spots.subarray(0, 4000);
  return measureOutput(boxes, (index) => {
    let hits = 0;
    for (let i = 0; i < sample.length; i += 2) {
      hits += index.searchBox(
        sample[i] - reach,
        sample[i + 1] - reach,
        sample[i] + reach,
        sample[i + 1] + reach,
      ).length;
    }
    return hits / (sample.length / 2);
  });
}

/** The length at which `outputAt(length)`, which grows roughly as its square, is about `wanted`. */
export function lengthGiving(wanted, outputAt, length) {
  for (let step = 0; step < 8; step++) {
    const shortBy = wanted / Math.max(outputAt(length), wanted / 100);
    if (!(Math.abs(shortBy - 1) > 0.02)) break;
    length *= Math.sqrt(shortBy);
  }
  return length;
}
