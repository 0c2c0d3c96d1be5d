// One structure's row of the table: build it, find all pairs, make the searches.

import { nodeAndItemTests } from "../../../kit/counts.ts";
import type { Index } from "../../../lib/index.ts";
import { seededRandom } from "../../../player/random.ts";
import { countOf, type Items, makeItems, pick } from "../files/items.ts";
import { build, makePlan, type Plan, STRUCTURES, type StructureName } from "./structures.ts";

export interface Task {
  found: number;
  /** Equal for equal sets of ids, in any order. */
  checksum: number;
  tests: number;
  ms: number | undefined;
}

/** A task that would take too long is left out. */
export interface Measurement {
  buildMs: number | undefined;
  pairs: Task | undefined;
  searches: Task | undefined;
}

export interface Trial {
  structure: StructureName;
  /** The most tests and nodes that a task may need. A count, unlike a time, skips the same rows on every machine. */
  budget: number;
  timed: boolean;
}

/** Beyond this, pairs are only counted. */
const MOST_LISTED_PAIRS = 2_000_000;
const [FIRST_SAMPLE, GROWTH] = [2000, 4];
const [BATCHES, BATCH_MS, LONGEST_MS] = [4, 6, 300];
const [WARM_UP_ITEMS, WARM_UP_MS] = [200, 250];

/** The best of a few batches: one run may be shorter than the step of a browser's clock, and any may be interrupted. */
function time(work: () => void, timed: boolean): number | undefined {
  if (!timed) return void work();
  const begun = performance.now();
  let best = Infinity;
  for (let batch = 0; batch === 0 || (batch < BATCHES && performance.now() - begun < LONGEST_MS); batch++) {
    const start = performance.now();
    let runs = 0;
    for (; runs === 0 || performance.now() - start < BATCH_MS; runs++) work();
    best = Math.min(best, (performance.now() - start) / runs);
  }
  return best;
}

function hash(a: number, b: number): number {
  const bits = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b);
  return Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
}

/** One id from each stretch, at random, so that rows which repeat a pattern cannot fool it. */
export function sampleIds(items: Items, size: number): number[] {
  const [random, stretch] = [seededRandom(size), countOf(items) / size];
  return Array.from({ length: size }, (_, at) => Math.floor((at + random()) * stretch));
}

function pairEffortOnSample(structure: StructureName, plan: Plan, items: Items, size: number): number {
  using index = build(structure, plan, { ...items, coordinates: pick(items, sampleIds(items, size)) });
  index.countPairs();
  return nodeAndItemTests(index.stats);
}

/**
 * A query cannot be stopped halfway, so pairs are tried on ever larger samples first. The effort grows at least as fast
 * as the sample and at most as its square; it is extrapolated only once the next sample could itself be too much.
 */
function pairsAreAffordable({ structure, budget }: Trial, plan: Plan, items: Items): boolean {
  const count = countOf(items);
  let previous = 0;
  for (let size = FIRST_SAMPLE; size < count; size *= GROWTH) {
    const effort = pairEffortOnSample(structure, plan, items, size);
    if (effort * (count / size) ** 2 <= budget) return true;
    const power = Math.min(2, Math.max(1, Math.log(effort / previous) / Math.log(GROWTH)));
    if (effort * GROWTH ** 2 > budget && effort * (count / size) ** power > budget) return false;
    previous = effort;
  }
  return true;
}

function findPairs(index: Index, timed: boolean): Task {
  let found = 0;
  const ms = time(() => {
    found = index.countPairs();
  }, timed);
  const tests = index.stats.itemsTested;
  const pairs = found <= MOST_LISTED_PAIRS ? index.pairs() : [];
  let checksum = 0;
  for (let at = 0; at < pairs.length; at += 2) checksum = (checksum + hash(pairs[at], pairs[at + 1])) | 0;
  return { found, checksum, tests, ms };
}

function makeSearches(index: Index, { centers, radius }: Plan, { budget, timed }: Trial): Task | undefined {
  const ids: number[] = [];
  let [found, checksum, tests, effort] = [0, 0, 0, 0];
  for (const [at, { x, y }] of centers.entries()) {
    for (const id of index.searchCircle(x, y, radius, ids)) checksum = (checksum + hash(at, id)) | 0;
    found += ids.length;
    tests += index.stats.itemsTested;
    effort += nodeAndItemTests(index.stats) + ids.length;
    // Gives up as soon as the pace shows, allowing for a slow start.
    if (effort > budget * Math.max(0.1, (at + 1) / centers.length)) return undefined;
  }
  const searchAll = () => {
    for (const { x, y } of centers) index.searchCircle(x, y, radius, ids);
  };
  return { found, checksum, tests, ms: timed ? time(searchAll, timed) : undefined };
}

export function measure(trial: Trial, plan: Plan, items: Items): Measurement {
  const { structure, timed } = trial;
  const affordable = pairsAreAffordable(trial, plan, items);
  let index: Index | undefined;
  const rebuild = () => {
    index?.dispose();
    index = build(structure, plan, items);
  };
  try {
    const buildMs = time(rebuild, timed);
    const built = index as Index;
    return {
      buildMs,
      pairs: affordable ? findPairs(built, timed) : undefined,
      searches: makeSearches(built, plan, trial),
    };
  } finally {
    index?.dispose();
  }
}

/** A browser optimises code only once it has run for a while, which would count against the first structures. */
export function warmUp({ stride, coordinates }: Items): void {
  const few = makeItems(stride, coordinates.subarray(0, WARM_UP_ITEMS * stride));
  const [plan, end] = [makePlan(few), performance.now() + WARM_UP_MS];
  while (performance.now() < end) {
    for (const structure of STRUCTURES) measure({ structure, budget: Infinity, timed: false }, plan, few);
  }
}
