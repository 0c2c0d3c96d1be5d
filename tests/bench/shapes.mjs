// Ordinary shapes of data that defeat one structure or another. Each takes a count and a seed and returns an input.

import { items } from "./inputs.mjs";
import { gaussian, random, worldSide } from "./scenes.mjs";
import { zipCodes } from "./zip-codes.mjs";

/** `place(next, count, i)` returns x and y of item i, and its width and height unless they are the usual 4 to 10. */
const placed = (place) => (count, seed) => {
  const next = random(seed);
  const boxes = new Float64Array(4 * count);
  for (let i = 0; i < count; i++) {
    const [x, y, width = 4 + 6 * next(), height = width] = place(next, count, i);
    boxes.set([x, y, x + width, y + height], 4 * i);
  }
  return { boxes };
};

const anywhere = (next, count) => [next() * worldSide(count), next() * worldSide(count)];

/** Three levels of ten clusters, each level a hundred times as wide as the one within it. */
function nested(next, count) {
  const spread = worldSide(count / 1000) / 4;
  const spot = [gaussian(next) * spread, gaussian(next) * spread];
  for (let level = 3, path = 0; level > 0; level--) {
    path = 11 * path + 1 + Math.floor(next() * 10);
    const centre = random(path);
    for (const axis of [0, 1]) spot[axis] += centre() * spread * 100 ** level;
  }
  return spot;
}

/** Along an Archimedean spiral of five turns, 20 units apart on average. */
function spiral(next, count) {
  const along = Math.sqrt(next());
  const radius = (along * 20 * count) / (5 * Math.PI);
  return [radius * Math.cos(10 * Math.PI * along), radius * Math.sin(10 * Math.PI * along)];
}

function reordered({ boxes }, order) {
  return { boxes: boxes.map((_, i) => boxes[4 * order[i >> 2] + (i & 3)]) };
}

function duplicates(count, seed) {
  const next = random(~seed);
  const order = Array.from({ length: count }, () => Math.floor((next() * count) / 10));
  return reordered(items("uniform", count, seed), order);
}

function sorted(count, seed) {
  const input = items("uniform", count, seed);
  const order = Uint32Array.from({ length: count }, (_, i) => i).sort(
    (a, b) => input.boxes[4 * a] - input.boxes[4 * b],
  );
  return reordered(input, order);
}

export const shapes = {
  clustered: (count, seed) => items("clustered", count, seed),
  mixed: (count, seed) => items("mixed", count, seed),
  outliers: placed((next, count, i) =>
    i < 10 ? [gaussian(next) * 1e12, gaussian(next) * 1e12] : anywhere(next, count),
  ),
  offset: placed((next, count) => anywhere(next, count).map((value) => value + 1e12)),
  nested: placed(nested),
  line: placed((next, count) => [7, next() * 20 * count]),
  diagonal: placed((next, count) => Array(2).fill(next() * 20 * count)),
  spiral: placed(spiral),
  needles: placed((next, count, i) => [...anywhere(next, count), ...(i & 1 ? [100, 0.1] : [0.1, 100])]),
  slats: placed((next, count) => [...anywhere(next, count), worldSide(count) / 4, 0.02]),
  duplicates,
  sorted,
  "zip-codes": (_, seed) => zipCodes(seed),
};
