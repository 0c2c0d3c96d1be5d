// The plain modules, for a lesson to show.

import type { PlainLanguage, PlainListing, PlainModule } from "../../player/plain.ts";
import bruteForceJs from "../plain/brute-force.js?listing";
import bvhJs from "../plain/bvh.js?listing";
import bruteForceCsharp from "../plain/csharp/BruteForce.cs?listing";
import bvhCsharp from "../plain/csharp/Bvh.cs?listing";
import gridCsharp from "../plain/csharp/Grid.cs?listing";
import quadtreeCsharp from "../plain/csharp/Quadtree.cs?listing";
import hashCsharp from "../plain/csharp/SpatialHash.cs?listing";
import gridJs from "../plain/grid.js?listing";
import bruteForcePython from "../plain/python/brute_force.py?listing";
import bvhPython from "../plain/python/bvh.py?listing";
import gridPython from "../plain/python/grid.py?listing";
import quadtreePython from "../plain/python/quadtree.py?listing";
import hashPython from "../plain/python/spatial_hash.py?listing";
import quadtreeJs from "../plain/quadtree.js?listing";
import hashJs from "../plain/spatial-hash.js?listing";
import { withComments } from "./comments.ts";
import * as READING from "./reading.ts";

function moduleOf(sources: Record<PlainLanguage, Excerpts>, rows: READING.Row[]): PlainModule {
  function listingIn(code: PlainLanguage): PlainListing {
    const [{ file, text, marks = {} }] = sources[code];
    const reading = rows.flatMap(({ [code]: expression, means, why }) =>
      expression ? [{ expression, means, why }] : [],
    );
    return { file, text: withComments(text), marks, reading };
  }
  return { js: listingIn("js"), python: listingIn("python"), csharp: listingIn("csharp") };
}

export const PLAIN_BRUTE_FORCE = moduleOf(
  { js: bruteForceJs, python: bruteForcePython, csharp: bruteForceCsharp },
  READING.BRUTE_FORCE,
);
export const PLAIN_GRID = moduleOf({ js: gridJs, python: gridPython, csharp: gridCsharp }, READING.GRID);
export const PLAIN_HASH = moduleOf({ js: hashJs, python: hashPython, csharp: hashCsharp }, READING.HASH);
export const PLAIN_QUADTREE = moduleOf(
  { js: quadtreeJs, python: quadtreePython, csharp: quadtreeCsharp },
  READING.QUADTREE,
);
export const PLAIN_BVH = moduleOf({ js: bvhJs, python: bvhPython, csharp: bvhCsharp }, READING.BVH);
