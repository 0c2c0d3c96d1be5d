// A contender exports a function for each kind of work that it does. The function takes an input, prepares whatever the
// work takes as given, and returns the function to time. The loops are written out for each contender, since one shared
// loop would call many libraries from one place, which JavaScript engines make slower than a user's own code.
// For the works in `QUERY_WORKS`, that function is given the `spots` or `steps`, so that a warm-up can give it others.
//
// work     timed                                                       answer
// frame    load `boxes`, list the pairs that touch                     a, b, a, b ...
// search   search the square within `reach` of each spot, keeping      for each spot, the sum of id + 1 over the hits
//          what passes `filter` if there is one
// load     load, then search, often enough to include any build        the same
// within   search the circle of radius `reach` around each spot        the same
// nearest  find the `k` nearest to each spot                           k ids for each spot
// rays     cast from each spot along its vector in `rays`              t of each first hit, or -1
// movers   `steps` times, move each box by its vector in `velocities`  the sum for each box
//          and search within `reach` of it
// poisson  fill a square of `side` with points `radius` apart          x, y, x, y ..., or [x, y] pairs

import { warmed } from "./warm-up.mjs";

const QUERY_WORKS = ["search", "within", "nearest", "rays", "movers"];

const PEERS = {
  flatbush: () => import("./flatbush.mjs"),
  kdbush: () => import("./kdbush.mjs"),
  rbush: () => import("./rbush.mjs"),
  "box-intersect": () => import("./box-intersect.mjs"),
  "d3-quadtree": () => import("./d3-quadtree.mjs"),
  "tuned grid": () => import("./plain-grid.mjs"),
  planck: () => import("./planck.mjs"),
  rapier: () => import("./rapier.mjs").then((rapier) => rapier.ready()),
  "poisson-disk-sampling": async () => (await import("./poisson.mjs")).general,
  "fast-2d-poisson-disk-sampling": async () => (await import("./poisson.mjs")).fast,
};

/** The named peers' functions for one kind of work. A peer is loaded only when a row needs it. */
export async function peersAt(work, names) {
  const ready = QUERY_WORKS.includes(work) ? warmed : (prepare) => prepare;
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, ready((await PEERS[name]())[work])])));
}
