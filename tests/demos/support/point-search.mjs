// The claims of the sentences that the searches among points share.

import { distance } from "../../support/plain-geometry.mjs";

export const is = (said, ...facts) => facts.every((fact, at) => fact === said[at]);

/** `factsOf(demo)` gives the `nodes`, the number of points `inside` the query, and whether it `reaches(node)`. */
export function searchClaims(factsOf) {
  /** A claim's numbers must equal the named counts, which are worked out here and must be the readout's too. */
  const claim = (pattern, names, holds = () => true) => [
    pattern,
    (readout, said, demo) => {
      const { nodes, inside: found, reaches } = factsOf(demo);
      const tested = nodes.filter(({ parent }) => parent < 0 || reaches(nodes[parent]));
      const opened = tested.filter(reaches);
      const points = nodes.reduce((sum, { ids }) => sum + ids.length, 0);
      const examined = opened.reduce((sum, { ids }) => sum + ids.length, 0);
      const [{ capacity }, pruned] = [demo.settings, tested.length - opened.length];
      const counts = { points, examined, found, capacity, pruned, nodes: nodes.length, tested: tested.length };
      return (
        is(Object.values(readout), points, opened.length, pruned, examined, found) &&
        is(said, ...names.map((name) => counts[name])) &&
        holds(counts, opened, tested)
      );
    },
  ];
  return [
    [
      /^The tree holds (\S+) points?\. Which/,
      ({ points, nodesEntered }, said) => said[0] === points && nodesEntered === 0,
    ],
    claim(/tested (\S+) of (\S+) points? and found (\S+)\./, ["examined", "points", "found"]),
    claim(/saves nothing.* tests (\S+) points? and finds (\S+)\./, ["points", "found"], (n) => n.examined === n.points),
    claim(
      /^The query finds no points.* tests (\S+) nodes? and (\S+) .* tests (\S+) points?\./,
      ["tested", "examined", "points"],
      ({ found }) => found === 0,
    ),
    claim(
      /^At capacity (\d+), the leaves are small.* tests (\S+) .* find (\S+)\. .* has (\S+) nodes.* test (\S+) of them/,
      ["capacity", "examined", "found", "nodes", "tested"],
    ),
    claim(
      /^At capacity (\d+), the tree is small.* tests (\S+) of its (\S+) nodes.* tests (\S+) points to find (\S+)\./,
      ["capacity", "tested", "nodes", "examined", "found"],
      ({ examined, found }) => examined > found,
    ),
    claim(
      /every child of the root.* tests (\S+) of (\S+) points to find (\S+)\./,
      ["examined", "points", "found"],
      (_, opened, tested) => tested.every((node) => node.depth > 1 || opened.includes(node)),
    ),
    claim(
      /^The query prunes (\S+) nodes?.* tests (\S+) of the (\S+) points and finds (\S+)\./,
      ["pruned", "examined", "points", "found"],
      ({ examined, points }) => examined < points,
    ),
  ];
}

/** The nodes of the quadtree or octree of some points, in a world from `origin` to `corner`. */
export function treeOf(points, corner, capacity, origin = corner.map(() => 0)) {
  const nodes = [];
  function grow(min, max, ids, depth, parent) {
    const leaf = ids.length <= capacity || depth === 8;
    const at = nodes.push({ min, max, depth, parent, leaf, ids: leaf ? ids : [] }) - 1;
    const middle = min.map((low, axis) => (low + max[axis]) / 2);
    const childOf = (id) => middle.reduce((bits, half, axis) => bits + ((points[id][axis] >= half) << axis), 0);
    for (let child = 0; !leaf && child < 2 ** min.length; child++) {
      const pick = (low, high) => low.map((_, axis) => ((child >> axis) & 1 ? high : low)[axis]);
      grow(
        pick(min, middle),
        pick(middle, max),
        ids.filter((id) => childOf(id) === child),
        depth + 1,
        at,
      );
    }
  }
  grow(origin, corner, [...points.keys()], 0, -1);
  return nodes;
}

/** What a search in a grid says of a whole cell. `factsOf(demo)` gives the `points`, their `nameOf`, the `circle` and the cells' `size`. */
export const visitClaim = (factsOf) => [
  /^Cell \((\S+), (\S+)\) (?:is empty|holds (\d+) candidates?(?:, and none|\. The distance test finds ([^.]+)))/,
  (_, [column, row, count = 0, found = ""], demo) => {
    const { points, nameOf, circle, size } = factsOf(demo);
    const held = [...points.keys()].filter((id) =>
      is(
        points[id].map((one) => Math.floor(one / size)),
        column,
        row,
      ),
    );
    const inside = held.filter((id) => distance(points[id], circle) <= circle[2]).map(nameOf);
    return held.length === count && inside.sort().join() === found.split(", ").sort().join();
  },
];
