// What must hold of nodes(), stats and trace() in every class.
import assert from "node:assert/strict";
import { SpatialIndex, WideBvh } from "spacepart";
import { pairList, sorted } from "./indexes.mjs";

const contains = (outer, inner) =>
  outer.minX <= inner.minX && outer.minY <= inner.minY && outer.maxX >= inner.maxX && outer.maxY >= inner.maxY;

export const isGrid = (className) => className === "Grid" || className === "SpatialHash";

function checkFamily(nodes) {
  const parents = new Set(nodes.map((node) => node.parent));
  nodes.forEach((node, position) => {
    assert.ok(node.minX <= node.maxX && node.minY <= node.maxY, "a node has a proper box");
    assert.ok(node.parent >= -1 && node.parent < position, "parents come before children");
    assert.equal(node.leaf, !parents.has(position));
    const parent = nodes[node.parent];
    assert.equal(node.depth, parent ? parent.depth + 1 : 0);
    assert.ok(!parent || contains(parent, node), "a node lies in its parent");
  });
}

/** `bounds` is a Map from each id to its item's bounding box. */
export function checkNodes(index, className, bounds) {
  const nodes = index.nodes();
  checkFamily(nodes);
  const listed = nodes.flatMap((node) => node.ids);
  assert.deepEqual(sorted(isGrid(className) ? new Set(listed) : listed), sorted(bounds.keys()));
  for (const node of nodes) {
    if (isGrid(className)) {
      assert.ok(node.ids.length > 0 && new Set(node.ids).size === node.ids.length, "a listed cell is occupied");
    } else if (className !== "Quadtree" || node.depth > 0) {
      for (const id of node.ids) assert.ok(contains(node, bounds.get(id)), `item ${id} lies in its node`);
    }
  }
}

/** Each enter and prune names its node, and a key and a limit that explain it, give or take rounding. */
function checkReasons(index, steps, isCloseCall) {
  const nodes = steps.length > 0 ? index.nodes() : [];
  const corners = (box) => `${box.minX} ${box.minY} ${box.maxX} ${box.maxY}`;
  const hasWideTree = index instanceof SpatialIndex || index instanceof WideBvh;
  const inSecondTree = hasWideTree && steps.every(({ node }) => node === -1) && steps.some(({ depth }) => depth > 0);
  let cells;
  for (const { type, box, depth, node, key, limit } of steps) {
    const explained = type === "enter" ? key <= limit * (1 + 1e-5) : key >= limit;
    // In a close call, a tree may enter a node that a ray just misses, or show a key whose square has underflowed.
    if (!explained && !isCloseCall) assert.fail(`${type} with a key of ${key} and a limit of ${limit}`);
    if (node >= 0) {
      const listed = nodes[node];
      assert.ok(listed.depth === depth && contains(listed, box) && contains(box, listed), "a step names its node");
    } else if (!inSecondTree) {
      // The last may be the list of oversize items, whose box is not a cell's.
      cells ??= new Set(nodes.slice(0, -1).map(corners));
      const isCell = isGrid(index.constructor.name) || (index instanceof SpatialIndex && depth === 0 && key === 0);
      assert.ok(isCell && !cells.has(corners(box)), "only an empty cell is not listed");
    }
  }
}

/** Runs the query plainly and traced, and sees that both do the same work. A TwinnedIndex sees to that itself. */
export function traceAlike(index, query) {
  if (index.twin) return index.trace(query);
  const [plain, stats] = [query(), index.stats];
  const trace = index.trace(query);
  assert.deepEqual(trace.result, plain, "a trace does not change the result");
  assert.deepEqual(index.stats, stats, "a trace does not change the counts");
  return trace;
}

/** Checks the query's trace, and returns the result and the test steps. */
export function traceAgrees(index, query, { isCloseCall = false } = {}) {
  const { result, steps, truncated } = traceAlike(index, query);
  const { stats } = index;
  if (truncated) return { result };
  const ofType = (type) => steps.filter((step) => step.type === type);
  const tests = ofType("test");
  const counted = { nodesEntered: ofType("enter").length, nodesPruned: ofType("prune").length };
  assert.deepEqual({ ...counted, itemsTested: tests.length }, stats, "the counts are the steps");
  checkReasons(index, [...ofType("enter"), ...ofType("prune")], isCloseCall);
  return { result, tests };
}

/** `found` gives the ids in a result. In a ranked query, a hit may be displaced by a better one. */
export function checkItemTrace(index, query, { ranked = false, found = (ids) => ids } = {}) {
  const { result, tests: all } = traceAgrees(index, query);
  // A sorted grid that would take longer than a scan gives up, and starts again with one.
  const tests = ranked && index instanceof SpatialIndex ? all.slice(-index.size) : all;
  assert.equal(new Set(tests.map((step) => step.id)).size, tests.length, "no item is tested twice");
  const hits = tests.filter((step) => step.hit).map((step) => step.id);
  const ids = found(result);
  assert.deepEqual(sorted(ranked ? hits.filter((id) => ids.includes(id)) : hits), sorted(ids));
}

export function checkPairTrace(index, query, { ordered }) {
  const { result, tests } = traceAgrees(index, query);
  if (!tests) return;
  const hits = tests.filter((step) => step.hit).map(({ id, other }) => (ordered ? [id, other] : sorted([id, other])));
  assert.deepEqual(pairList(hits.flat()), pairList(result));
}
