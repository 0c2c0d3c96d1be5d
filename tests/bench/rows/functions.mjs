// The index methods that no other row times, per call, beside the plain JavaScript that a user would otherwise write.

import { SpatialIndex } from "spacepart";
import { plainGrid } from "../contenders/everyday-grids.mjs";
import * as plain from "../contenders/plain-items.mjs";
import { tally } from "../contenders/tally.mjs";
import { againstPeers, counted } from "../findings.mjs";
import { checkAgreement, race, sized } from "../race.mjs";
import { crowd, crowdSide, random } from "../scenes.mjs";

const SIZES = { small: 100, large: 100_000 };
/** A round makes this many calls of a method that reads one item, or goes through this many items in all. */
const [CALLS, ITEMS] = [10_000, 100_000];

/** Both contenders start with the same crowd. An id is in the index nine times in ten, unless it is `known`. */
function world(count, radius) {
  const circles = crowd(count, 6).map((value, i) => (i % 3 === 2 ? radius : value));
  const side = crowdSide(count, 6);
  const draw = (next) => {
    const [id, known] = [1.1, 1].map((share) => Math.floor(share * count * next()));
    return { id, known, x: side * next(), y: side * next() };
  };
  return { count, side, draw, index: new SpatialIndex().loadCircles(circles), items: plain.load(circles) };
}

// Each of these gives the argument of one call.
const spot = ({ draw }, next) => draw(next);
const circles = ({ count }, next) => crowd(count, 6, 2 ** 32 * next());
const array = (...given) => Array.from(circles(...given));

const columns = (List) => (scene, next) => ({
  circles: circles(scene, next),
  ids: List.from({ length: scene.count }, (_, i) => 7 * (scene.count - 1 - i)),
  groups: List.from({ length: scene.count }, () => 1 + Math.floor(8 * next())),
});

function saved(scene, next) {
  const given = circles(scene, next);
  return { ours: scene.index.loadCircles(given).toBytes(), theirs: plain.toBytes(plain.load(given)) };
}

function star(scene, next) {
  const { x, y } = scene.draw(next);
  const corner = (_, i) => [15 + 15 * (i % 2), (i * Math.PI) / 5];
  return Array.from({ length: 10 }, corner).flatMap(([r, angle]) => [x + r * Math.cos(angle), y + r * Math.sin(angle)]);
}

const first = (items) => items.size + items.get(0).x;
const firstWithGroup = (items, group) => first(items) + group;
const spread = ({ minX, minY, maxX, maxY }) => maxX - minX + 3 * (maxY - minY);
const place = ({ x, y }) => x + 3 * y;
const times = (hits) => hits.reduce((sum, { id, t }, i) => sum + id + i * t, 0);

function move(items, { known, x, y }) {
  const item = items.get(known);
  item.x = x;
  item.y = y;
}

const loadWithColumns = [
  (index, { circles, ids, groups }) => firstWithGroup(index.loadCircles(circles, { ids, groups }), index.groupOf(0)),
  (_, { circles, ids, groups }) => {
    const items = plain.load(circles, ids, groups);
    return firstWithGroup(items, items.get(0).group);
  },
];

/** A name, an argument, our call and the plain one. An edit is checked by what the items are afterwards. */
const ONE_ITEM = [
  ["has", spot, (index, { id }) => +index.has(id), (items, { id }) => +items.has(id)],
  ["get", spot, (index, { id }) => index.get(id)?.x ?? -1, (items, { id }) => items.get(id)?.x ?? -1],
  ["setCircle", spot, (index, { known, x, y }) => index.setCircle(known, x, y, 5), move],
  ["setPoint", spot, (index, { known, x, y }) => index.setPoint(known, x, y), move],
  [
    "setBox",
    spot,
    (index, { known, x, y }) => index.setBox(known, x, y, x + 9, y + 9),
    (items, { known, x, y }) => void items.set(known, { minX: x, minY: y, maxX: x + 9, maxY: y + 9 }),
  ],
  [
    "setSegment",
    spot,
    (index, { known, x, y }) => index.setSegment(known, x, y, x + 9, y - 9),
    (items, { known, x, y }) => void items.set(known, { x0: x, y0: y, x1: x + 9, y1: y - 9 }),
  ],
  [
    "setGroup",
    spot,
    (index, { known, id }) => index.setGroup(known, id),
    (items, { known, id }) => {
      items.get(known).group = id;
    },
  ],
  [
    "delete, or add",
    spot,
    (index, { id, x, y }) => (index.delete(id) ? 1 : index.setCircle(id, x, y, 5)),
    (items, { id, x, y }) => (items.delete(id) ? 1 : void items.set(id, { x, y, radius: 5, group: 1 })),
  ],
  [
    "distanceTo",
    spot,
    (index, { known, x, y }) => index.distanceTo(known, x, y),
    (items, { known, x, y }) => plain.distanceTo(items.get(known), x, y),
  ],
  [
    "closestPoint",
    spot,
    (index, { known, x, y }) => place(index.closestPoint(known, x, y)),
    (items, { known, x, y }) => place(plain.closestPoint(items.get(known), x, y)),
  ],
];

const ALL_ITEMS = [
  ["ids", spot, (index) => tally(index.ids()), (items) => tally(Uint32Array.from(items.keys()).sort())],
  [
    "a move, then bounds",
    spot,
    (index, { known, x, y }) => index.setCircle(known, x, y, 5) ?? spread(index.bounds),
    (items, given) => move(items, given) ?? spread(plain.bounds(items)),
  ],
  ["toBytes", spot, (index) => index.toBytes().length - 40, (items) => plain.toBytes(items).length],
  [
    "loadBytes",
    saved,
    (index, { ours }) => first(index.loadBytes(ours)),
    (_, { theirs }) => first(plain.loadBytes(theirs)),
  ],
  [
    "load a typed array",
    circles,
    (index, given) => first(index.loadCircles(given)),
    (_, given) => first(plain.load(given)),
  ],
  [
    "load a plain array",
    array,
    (index, given) => first(index.loadCircles(given)),
    (_, given) => first(plain.load(given)),
  ],
  ["load with typed ids and groups", columns(Uint32Array), ...loadWithColumns],
  ["load with plain ids and groups", columns(Array), ...loadWithColumns],
  [
    "searchPolygon",
    star,
    (index, xy) => tally(index.searchPolygon(xy)),
    (items, xy) => tally(plain.searchPolygon(items, xy)),
  ],
  [
    "raycastAll",
    spot,
    (index, { x, y }) => times(index.raycastAll(x, y, x + 60, y + 30)),
    (items, { x, y }) => times(plain.raycastAll(items, x, y, x + 60, y + 30)),
  ],
  [
    "load and countPairs",
    circles,
    (index, given) => index.loadCircles(given).countPairs(),
    (_, given, scene) => {
      scene.grid ??= plainGrid(scene.count, scene.side, 10);
      return scene.grid(given).length / 2;
    },
  ],
];

const SIDES = ["x", "y", "minX", "maxY", "x0", "y1"];
const summary = (item, group = 1) => SIDES.reduce((sum, side) => sum + (item?.[side] ?? 0), group);

function measure([name, argument, ours, theirs], fullCount, calls) {
  // The plain polygon search is for points.
  const scene = world(sized(fullCount), argument === star ? 0 : 5);
  const { index, items } = scene;
  const contender = (call, subject) => (list) => () => list.map((given) => call(subject, given, scene) ?? 0);
  const { spacepart, plain: loop } = race({
    input(seed) {
      const next = random(seed);
      return Array.from({ length: calls }, () => argument(scene, next));
    },
    contenders: { spacepart: contender(ours, index), plain: contender(theirs, items) },
    check: (answers) => checkAgreement(name, answers.spacepart, answers.plain, { tolerance: 1e-6 }),
    budgetMs: 150,
  });
  if (argument === spot) {
    const ids = [...items.keys()];
    checkAgreement(
      `the items after ${name}`,
      [index.size, ...ids.map((id) => summary(index.get(id), index.groupOf(id)))],
      [items.size, ...ids.map((id) => summary(items.get(id), items.get(id).group))],
    );
  }
  index.dispose();
  return againstPeers(`${name}, ${counted(fullCount)} items`, { spacepart: spacepart / calls, plain: loop / calls }, [
    "plain",
  ]);
}

/** The methods of a row share a process, as they would in a program. */
function row([size, count]) {
  const findings = () => [
    ...ONE_ITEM.map((method) => measure(method, count, sized(CALLS))),
    ...ALL_ITEMS.map((method) => measure(method, count, sized(ITEMS / count))),
  ];
  return [`functions/${size}`, () => findings().map((one) => ({ ...one, detail: `${one.label}: ${one.detail}` }))];
}

export const functionRows = Object.entries(SIZES).map(row);
