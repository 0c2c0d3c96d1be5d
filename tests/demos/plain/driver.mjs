// Runs the plain JavaScript on the jobs that run.mjs describes.

import { readFileSync } from "node:fs";

const output = [];
const spell = (value) => (typeof value === "object" ? Object.values(value).map(spell).join(" ") : value);
const watch = (...values) => output.push(values.map(spell).join("\t"));
globalThis.watch = watch;

const ballOf = ([x, y, radius]) => ({ x, y, radius });
const load = (file) => import(new URL(file, import.meta.url));

const JOBS = {
  async BRUTE_FORCE(_, items) {
    const { pairsOf } = await load("brute-force.js");
    for (const [a, b] of pairsOf(items.map(ballOf))) watch("answer", a, b);
  },
  async GRID([width, height, size, x, y], items) {
    const { Grid } = await load("grid.js");
    const grid = new Grid(width, height, size);
    try {
      for (const [id, item] of items.entries()) grid.insert({ id, ...ballOf(item) });
    } catch (error) {
      return watch(error instanceof RangeError ? "refused" : error.message);
    }
    grid.candidates({ x, y });
    for (const [a, b] of grid.pairs()) watch("answer", a.x, a.y, a.radius, b.x, b.y, b.radius);
  },
  async HASH([size, ...given], items) {
    const { SpatialHash } = await load("spatial-hash.js");
    const [hash, circle] = [new SpatialHash(size), ballOf(given)];
    hash.insert(circle);
    hash.rebuild(items.map(ballOf));
    for (const ball of hash.query(circle)) watch("answer", ball);
  },
  async QUADTREE([side, capacity, ...circle], items) {
    const { Quadtree } = await load("quadtree.js");
    const tree = new Quadtree({ minX: 0, minY: 0, maxX: side, maxY: side }, capacity);
    for (const [x, y] of items) tree.insert({ x, y });
    for (const point of tree.search(...circle)) watch("answer", point);
  },
  async BVH([x, y, dx, dy], items) {
    const { build, cast } = await load("bvh.js");
    const root = build(items.map(([minX, minY, maxX, maxY]) => ({ minX, minY, maxX, maxY })));
    const { t, item } = cast(root, { x, y, dx, dy });
    if (item) watch("answer", t, item);
  },
};

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [name, ...lists] = line.split(";");
  const [given, ...items] = lists.map((list) => list.split(" ").map(Number));
  await JOBS[name](given, items);
  output.push("");
}
console.log(output.join("\n"));
