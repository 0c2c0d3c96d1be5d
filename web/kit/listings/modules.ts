// The plain modules, for a lesson to show.

import type { PlainListing, PlainModule } from "../../player/plain.ts";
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

const listingOf = ([{ file, text, marks = {} }]: Excerpts): PlainListing => ({ file, text: withComments(text), marks });

const moduleOf = (js: Excerpts, python: Excerpts, csharp: Excerpts): PlainModule => ({
  js: listingOf(js),
  python: listingOf(python),
  csharp: listingOf(csharp),
});

export const PLAIN_BRUTE_FORCE = moduleOf(bruteForceJs, bruteForcePython, bruteForceCsharp);
export const PLAIN_BVH = moduleOf(bvhJs, bvhPython, bvhCsharp);
export const PLAIN_GRID = moduleOf(gridJs, gridPython, gridCsharp);
export const PLAIN_QUADTREE = moduleOf(quadtreeJs, quadtreePython, quadtreeCsharp);
export const PLAIN_HASH = moduleOf(hashJs, hashPython, hashCsharp);
