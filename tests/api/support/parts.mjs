// SpatialIndex answers by a scan, from a grid or from a tree, according to what it has been asked so far.
import assert from "node:assert/strict";
import { SpatialIndex } from "spacepart";
import { CLASSES, LOADERS, SETTERS } from "./indexes.mjs";

/** The part that answered the latest query, for an index whose items fill more than one node. */
export function partOf(index) {
  const nodes = index.nodes();
  return nodes.length === 1 ? "scan" : nodes.some((node) => node.depth > 0) ? "tree" : "grid";
}

const NOWHERE = { minX: -Infinity, minY: -Infinity, maxX: -Infinity, maxY: -Infinity };

/** Searches that find nothing. They end the scans, and are so easy for the grid that they keep it in favour. */
export function favourGrid(index) {
  for (let left = 10 + index.size / 8; left > 0; left--) index.searchBox(-1e100, -1e100, -1e100, -1e100);
  return index;
}

/** Edits that change nothing, each followed by a build, until the index tires of building grids. */
export function favourTree(index) {
  for (const id of index.ids().slice(0, 1)) {
    const [kind, ...numbers] = Object.values(index.get(id));
    for (let round = 0; round < 12; round++) {
      index[SETTERS[kind]](id, ...numbers);
      index.nodes(NOWHERE);
    }
  }
  return index;
}

/** Each leads an index that has just been changed to one part. */
export const FAVOURS = { scan: (index) => index, grid: favourGrid, tree: favourTree };

const CHANGES = [...Object.values(SETTERS), "setGroup", "delete", "clear", "dispose", "nodes"];
const LOADS = [...Object.values(LOADERS), "loadBytes"];
const SEARCHES = ["searchBox", "searchCircle", "searchPolygon", "nearest", "nearestEach", "raycast", "raycastAll"];
const QUERIES = [...SEARCHES, "pairs", "pairsWith", "countPairs", "moveBox", "moveCircle"];

/**
 * A query that is asked twice may be answered by two parts. So this repeats every call on a twin that is never traced,
 * and sees that each query gives the same answer, in the same order and for the same work.
 */
export class TwinnedIndex extends SpatialIndex {
  twin = new SpatialIndex();
  #asked;

  static {
    for (const method of [...CHANGES, ...LOADS, ...QUERIES]) {
      const call = SpatialIndex.prototype[method];
      TwinnedIndex.prototype[method] = function (...given) {
        // A callback's own queries go to whichever of the two has called it.
        if (this.#asked) return call.apply(this.#asked, given);
        const [ours, theirs] = [this, this.twin].map((index) => {
          this.#asked = index;
          try {
            return call.apply(index, index === this ? given : given.map((value) => value?.twin ?? value));
          } finally {
            this.#asked = undefined;
          }
        });
        if (QUERIES.includes(method)) assert.deepEqual([ours, this.stats], [theirs, this.twin.stats]);
        return ours;
      };
    }
  }
}

export const TWINNED_CLASSES = CLASSES.map(([name, make]) => [
  name,
  name === "SpatialIndex" ? () => new TwinnedIndex() : make,
]);
