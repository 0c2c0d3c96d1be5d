// Uses whose cost could grow faster than their size: many indexes, heaps to settle, and Poisson radii that vary.

import assert from "node:assert/strict";
import GeneralSampler from "poisson-disk-sampling";
import { aabb, poissonDisc, SpatialIndex } from "spacepart";
import { againstPeers, counted, slowdown } from "../findings.mjs";
import { items } from "../inputs.mjs";
import { race, sized, timed } from "../race.mjs";
import { checkSample, inTwos } from "./poisson.mjs";

const PEER = "poisson-disk-sampling";

/** Timed once each, since memory grows only the first time. */
function manyIndexes() {
  const { boxes } = items("uniform", 20, 1);
  const kept = [];
  const timeEach = (count) => {
    const { ms } = timed(() => {
      for (let i = 0; i < count; i++) {
        kept.push(new SpatialIndex().loadBoxes(boxes));
        kept.at(-1).searchBox(0, 0, 9, 9);
      }
    });
    return [`at ${counted(count)}`, ms / count];
  };
  const [, ...times] = [1000, 3000, 100_000].map(sized).map(timeEach);
  return [slowdown("many indexes of 20 boxes, kept: time per index", Object.fromEntries(times), 2)];
}

function settling(name, sideFor) {
  const contender = (count) => (seed) => {
    const side = sideFor(count);
    const spots = items("uniform", count, seed).boxes;
    const scale = side / spots.reduce((a, b) => Math.max(a, b));
    const heap = Array.from({ length: count }, (_, i) =>
      aabb.fromRect(scale * spots[4 * i], scale * spots[4 * i + 1], 1, 1),
    );
    return () => assert.ok(aabb.settle(heap).settled);
  };
  const measure = () => {
    const counts = [2000, 20_000].map(sized);
    const times = race({ input: (seed) => seed, contenders: Object.fromEntries(counts.map((n) => [n, contender(n)])) });
    const each = counts.map((count) => [`at ${counted(count)}`, times[count] / count]);
    return [slowdown(`settle, a ${name}: time per box`, Object.fromEntries(each), 2)];
  };
  return [`uses/settle/${name}`, measure];
}

/** `share(x)` runs from 0 for `radius` to 1 for `widest`, across a square of side 1. */
function varying(name, radius, widest, share) {
  const measure = (wrap) => {
    const side = Math.sqrt(sized(500 ** 2));
    const radiusAt = (x) => radius + (widest - radius) * share(x / side);
    const distanceFunction = ([x]) => share(x / side);
    const theirs = { shape: [side, side], minDistance: radius, maxDistance: widest, tries: 30, distanceFunction };
    const times = race({
      input: (seed) => seed,
      contenders: {
        spacepart: (seed) => () => poissonDisc({ width: side, height: side, radius, radiusAt, wrap, seed }),
        [PEER]: () => () => new GeneralSampler(theirs).fill(),
      },
      check(answers) {
        for (const [who, points] of Object.entries({ ...answers, spacepart: inTwos(answers.spacepart) })) {
          checkSample(who, points, { side, radius, widest });
        }
      },
    });
    return againstPeers(`poissonDisc, 500 × 500, ${name} radiusAt${wrap ? ", wrapped" : ""}`, times, [PEER], 2);
  };
  return [`uses/poisson/${name}`, () => [false, true].map(measure)];
}

export const crowdedUseRows = [
  ["uses/many-indexes", manyIndexes],
  settling("heap", (count) => 0.7 * Math.sqrt(count)),
  settling("pile", () => 0),
  varying("rising", 1, 5, (x) => x),
  varying("wide", 0.25, 7, () => 1),
];
