// The collision and placement functions, per call, beside the plain JavaScript that a user would otherwise write.

import { aabb, cellOf, lodTiles, Octree, place, SpatialIndex, TileMap } from "spacepart";
import * as plain from "../contenders/plain-geometry.mjs";
import { againstPeers } from "../findings.mjs";
import { callEach, checkAgreement, race, sized } from "../race.mjs";
import { random } from "../scenes.mjs";

const TILE = 16;
const [SIZE, RADIUS] = [12, 6];

// A scene is {ours, theirs, draw}: what each contender asks, and a function that draws the arguments of one call.

const boxPairs = () => ({
  draw(next) {
    const box = () => plain.fromRect(40 * next(), 40 * next(), SIZE, SIZE);
    return { a: box(), b: box(), dx: 60 * next() - 30, dy: 60 * next() - 30 };
  },
});

/** Each mover starts in an empty tile, and goes up to `speed` along each axis. */
function tiles(side, solidShare, speed) {
  const chance = random(side);
  const solid = Uint8Array.from({ length: side * side }, () => chance() < solidShare);
  function draw(next) {
    const [column, row] = [Math.floor(side * next()), Math.floor(side * next())];
    if (solid[row * side + column]) return draw(next);
    const box = plain.fromRect(TILE * column + (TILE - SIZE) * next(), TILE * row + (TILE - SIZE) * next(), SIZE, SIZE);
    const [dx, dy] = [speed * (2 * next() - 1), speed * (2 * next() - 1)];
    return { column, row, box, x: box.minX + RADIUS, y: box.minY + RADIUS, dx, dy };
  }
  const ours = new TileMap({ columns: side, rows: side, tileSize: TILE, solid });
  return { ours, theirs: new plain.Tiles(side, TILE, solid), draw };
}

/** The same walls in an index. The plain code keeps its tiles, which are the best grid that it could have. */
function walls(side, solidShare, speed) {
  const scene = tiles(side, solidShare, speed);
  const boxes = scene.theirs.near(plain.fromRect(0, 0, side * TILE, side * TILE), 0, 0);
  return { ...scene, ours: new SpatialIndex().loadBoxes(boxes.flatMap(Object.values)) };
}

const cameras = (maxDepth, detail) => ({
  draw: (next) => ({ bounds: plain.fromRect(0, 0, 1024, 1024), x: 1024 * next(), y: 1024 * next(), maxDepth, detail }),
});

function spots(count) {
  const points = Float64Array.from({ length: 2 * count }, random(count));
  return { draw: () => ({ points, counts: { tree: count / 4, rock: count / 4 } }) };
}

const newOctree = () => new Octree({ bounds: { minX: 0, minY: 0, minZ: 0, maxX: 1, maxY: 1, maxZ: 1 } });
const newPlainOctree = () => new plain.Octree(0.5, 0.5, 0.5, 0.5);

function filled(tree, xyz) {
  for (let i = 0; i < xyz.length; i += 3) tree.setPoint(i / 3, xyz[i], xyz[i + 1], xyz[i + 2]);
  return tree;
}

const clouds = (count) => ({ draw: (next) => Float64Array.from({ length: 3 * count }, next) });

/** A sphere holds about 8 of the points. */
function cloud(count) {
  const xyz = clouds(count).draw(random(count));
  const draw = (next) => ({ x: next(), y: next(), z: next(), radius: Math.cbrt(2 / count) });
  return { ours: filled(newOctree(), xyz), theirs: filled(newPlainOctree(), xyz), draw };
}

function countAndDispose(tree) {
  const { length } = tree.searchSphere(0.5, 0.5, 0.5, 0.1);
  tree.dispose?.();
  return length;
}

const corner = (box) => (box ? box.minX + 3 * box.maxY : -1);
const ends = (range) => range.minColumn + 3 * range.minRow + 5 * range.maxColumn + 7 * range.maxRow;
const cell = (pair) => pair[0] + 3 * pair[1];
const middle = (list) => list.length + corner(list[list.length >> 1].box);
const slabTest = (slabs) => (slabs.hit ? slabs.enter : -1);

// A job is spacepart's call and the plain one. Each gives a number that both must agree on.
const MOVE_BOX = [
  ({ box, dx, dy }, walls) => corner(walls.moveBox(box, dx, dy).box),
  ({ box, dx, dy }, walls) => corner(plain.slide(walls, plain.sweep, box, dx, dy).box),
];
const MOVE_CIRCLE = [
  ({ x, y, dx, dy }, walls) => walls.moveCircle(x, y, RADIUS, dx, dy).x,
  ({ box, dx, dy }, walls) => plain.slide(walls, plain.sweepCircle, box, dx, dy).box.minX + RADIUS,
];
const alike = (call) => [call, call];
const RAYCAST = alike(({ x, y, dx, dy }, map) => map.raycast(x, y, x + dx, y + dy)?.t ?? -1);
const SPHERE = alike(({ x, y, z, radius }, tree) => tree.searchSphere(x, y, z, radius).length);
const LOD = [(view) => middle(lodTiles(view)), (view) => middle(plain.lodTiles(view))];
const PLACE = [
  ({ points, counts }) => place(points, counts).rock.length,
  ({ points, counts }) => plain.place(points, counts).rock.length,
];
const FILL = [
  (xyz) => countAndDispose(filled(newOctree(), xyz)),
  (xyz) => countAndDispose(filled(newPlainOctree(), xyz)),
];

/** The name, the calls in a round, the scene and the job. */
const TABLE = [
  ["aabb.overlaps", 10_000, boxPairs, [({ a, b }) => +aabb.overlaps(a, b), ({ a, b }) => +plain.overlaps(a, b)]],
  [
    "aabb.fromRect",
    10_000,
    boxPairs,
    [({ dx, dy }) => corner(aabb.fromRect(dx, dy, 3, 4)), ({ dx, dy }) => corner(plain.fromRect(dx, dy, 3, 4))],
  ],
  [
    "aabb.separate",
    10_000,
    boxPairs,
    [({ a, b }) => corner(aabb.separate(a, b)?.a), ({ a, b }) => corner(plain.separate(a, b)?.a)],
  ],
  [
    "aabb.sweep",
    10_000,
    boxPairs,
    [({ a, b, dx, dy }) => aabb.sweep(a, dx, dy, b)?.t ?? -1, ({ a, b, dx, dy }) => plain.sweep(a, dx, dy, b)?.t ?? -1],
  ],
  [
    "aabb.raycast",
    10_000,
    boxPairs,
    [
      ({ a, dx, dy }) => slabTest(aabb.raycast(a, 20, 20, 20 + dx, 20 + dy)),
      ({ a, dx, dy }) => plain.sweep(plain.fromRect(20, 20, 0, 0), dx, dy, a)?.t ?? -1,
    ],
  ],
  [
    "cellOf",
    10_000,
    boxPairs,
    [({ dx, dy }) => cell(cellOf(dx, dy, 7)), ({ dx, dy }) => cell([Math.floor(dx / 7), Math.floor(dy / 7)])],
  ],
  ["TileMap.get", 10_000, () => tiles(256, 0.3, 0), alike(({ column, row }, map) => +map.get(row, column))],
  ["TileMap.set", 10_000, () => tiles(256, 0.3, 0), alike(({ column, row }, map) => map.set(column, row, 0) ?? 0)],
  ["TileMap.range", 10_000, () => tiles(256, 0.3, 0), alike(({ box }, map) => ends(map.range(box)))],
  ["TileMap.moveBox/step", 4000, () => tiles(256, 0.3, 8), MOVE_BOX],
  ["TileMap.moveBox/leap", 1000, () => tiles(256, 0.03, 200), MOVE_BOX],
  ["TileMap.moveCircle", 4000, () => tiles(256, 0.3, 8), MOVE_CIRCLE],
  ["TileMap.raycast/short", 4000, () => tiles(256, 0.3, 60), RAYCAST],
  ["TileMap.raycast/long", 1000, () => tiles(1024, 0.005, 4000), RAYCAST],
  ["index.moveBox/small", 4000, () => walls(10, 0.3, 8), MOVE_BOX],
  ["index.moveBox/large", 4000, () => walls(500, 0.3, 8), MOVE_BOX],
  ["index.moveCircle", 4000, () => walls(100, 0.3, 8), MOVE_CIRCLE],
  ["lodTiles/small", 200, () => cameras(5, 1), LOD],
  ["lodTiles/large", 4, () => cameras(14, 8), LOD],
  ["place/small", 500, () => spots(100), PLACE],
  ["place/large", 1, () => spots(sized(100_000)), PLACE],
  ["Octree.setPoint/small", 50, () => clouds(100), FILL],
  ["Octree.setPoint/large", 1, () => clouds(sized(30_000)), FILL],
  ["Octree.searchSphere/small", 2000, () => cloud(100), SPHERE],
  ["Octree.searchSphere/large", 1000, () => cloud(sized(100_000)), SPHERE],
];

function measure(name, count, { ours, theirs, draw }, job) {
  const times = race({
    budgetMs: 300,
    input: (seed) => Array.from({ length: sized(count) }, draw.bind(null, random(seed))),
    contenders: { spacepart: callEach("spacepart", job[0], ours), plain: callEach("plain", job[1], theirs) },
    // The plain mover goes its own way in a corner.
    check: (answers) =>
      checkAgreement(name, answers.plain, answers.spacepart, { tolerance: 1e-6, slack: /move/.test(name) ? 0.03 : 0 }),
  });
  return [againstPeers(name, { spacepart: times.spacepart / count, plain: times.plain / count }, ["plain"])];
}

export const geometryRows = TABLE.map(([name, count, scene, job]) => [
  `geometry/${name}`,
  () => measure(name, count, scene(), job),
]);
