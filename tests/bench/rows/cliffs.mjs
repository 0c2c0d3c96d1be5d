// Each shape of data against a uniform scene of as many items, whose boxes or queries are sized to give as much output.

import { BruteForce } from "spacepart";
import { agreement } from "../answers.mjs";
import { peersAt } from "../contenders/index.mjs";
import { spacepart } from "../contenders/spacepart.mjs";
import { slowdown } from "../findings.mjs";
import { items, lengthGiving, meanHits, pairCount, withSpots } from "../inputs.mjs";
import { race, sized } from "../race.mjs";
import { shapes } from "../shapes.mjs";
import { ZIP_REACH } from "../zip-codes.mjs";
import { QUERIES_IN_A_LOAD } from "./works.mjs";

const QUERIES = { frame: 0, load: QUERIES_IN_A_LOAD, search: 10_000, nearest: 10_000 };
const CHECKED_QUERIES = 50;

function scaled({ boxes, ...rest }, factor) {
  return { ...rest, boxes: boxes.map((value, i) => (i & 2 ? boxes[i - 2] + (value - boxes[i - 2]) * factor : value)) };
}

/** A function that changes a uniform input so that `work` gives as much output on it as on `shaped`. */
function equaliser(work, shaped, uniform) {
  if (work === "frame") {
    const factor = lengthGiving(pairCount(shaped), (factor) => pairCount(scaled(uniform, factor)), 1);
    return (input) => scaled(input, factor);
  }
  if (work !== "search") return (input) => input;
  const reach = lengthGiving(meanHits(shaped), (reach) => meanHits({ ...uniform, reach }), uniform.reach);
  return (input) => ({ ...input, reach });
}

/** Some shapes take the peers minutes, so the answers are checked once, and the queries on a sample. */
async function checkOnce(work, input) {
  const sample = { ...input, spots: input.spots.subarray(0, 2 * CHECKED_QUERIES) };
  const judge =
    work === "frame"
      ? (await peersAt(work, ["box-intersect"]))["box-intersect"]
      : spacepart(() => new BruteForce())[work];
  agreement(work)({ spacepart: spacepart()[work](sample)(), judge: judge(sample)() }, sample);
}

/** `shape(count, seed)` against `scene`, at one kind of work. */
export async function cliff({ label, work, shape, scene = "uniform", count = 100_000, reach = 30, spread, atMost }) {
  const ask = (input, seed, reach, spread = reach) => ({
    ...withSpots(input, sized(QUERIES[work]), seed, spread),
    reach,
    k: 10,
  });
  const shaped = (seed) => ask(shape(sized(count), seed), seed, reach, spread);
  const sample = shaped(0);
  const uniform = (seed) => ask(items(scene, sample.boxes.length / 4, seed), seed, 30);
  const equalise = equaliser(work, sample, uniform(0));
  await checkOnce(work, sample);
  const [onUniform, onShape] = [spacepart()[work], spacepart()[work]];
  const times = race({
    input: (seed) => seed,
    contenders: { uniform: (seed) => onUniform(equalise(uniform(seed))), this: (seed) => onShape(shaped(seed)) },
    budgetMs: 500,
  });
  return [slowdown(label, times, atMost)];
}

export const cliffRows = Object.entries(shapes).flatMap(([name, shape]) =>
  Object.keys(QUERIES).map((work) => [
    `cliff/${name}/${work}`,
    () => cliff({ label: `${name}: ${work}`, work, shape, reach: name === "zip-codes" ? ZIP_REACH : 30, atMost: 4 }),
  ]),
);
