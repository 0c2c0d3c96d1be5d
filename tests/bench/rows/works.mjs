// The standard input for each kind of work. Each function returns `input(seed)` for a race.

import { items, lengthGiving, meanHits, vectors, withSpots } from "../inputs.mjs";
import { sized } from "../race.mjs";

export const QUERIES = 10_000;

/** A load is timed with enough searches that an index which puts off its build has to make it. */
export const QUERIES_IN_A_LOAD = 100;

const withQueries = (scene, count, seed) => withSpots(items(scene, sized(count), seed), sized(QUERIES), seed);

export const frames = (scene, count) => (seed) => items(scene, sized(count), seed);

export const loads = (scene, count) => (seed) => ({
  ...withSpots(items(scene, sized(count), seed), sized(QUERIES_IN_A_LOAD), seed),
  reach: 30,
});

export function searches(scene, count, hits) {
  const sample = withQueries(scene, count, 0);
  const reach = lengthGiving(hits, (reach) => meanHits({ ...sample, reach }), 10 * Math.sqrt(hits));
  return (seed) => ({ ...withQueries(scene, count, seed), reach });
}

export const nearests = (scene, count, k) => (seed) => ({ ...withQueries(scene, count, seed), k });

export const rays = (count) => (seed) => ({
  ...withQueries("uniform", count, seed),
  rays: vectors(sized(QUERIES), seed, () => 600),
});

export const movers = (count) => (seed) => ({
  ...items("uniform", sized(count), seed),
  velocities: vectors(sized(count), seed, (next) => 2 * next()),
  steps: 5,
  warmUp: { steps: 1 },
  reach: 10,
});
