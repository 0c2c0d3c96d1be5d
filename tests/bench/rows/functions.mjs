// The index methods that no other row times, per call, beside the plain JavaScript that a user would otherwise write.

import { SpatialIndex } from "spacepart";
import { plainGrid } from "../contenders/everyday-grids.mjs";
import * as plain from "../contenders/plain-items.mjs";
import { tally } from "../contenders/tally.mjs";
import { againstPeers, counted } from "../findings.mjs";
import { callEach, checkAgreement, race, sized } from "../race.mjs";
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
  return { count, draw, index: new SpatialIndex().loadCircles(circles), items: plain.load(circles) };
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

function move({ known, x, y }, items) {
  const item = items.get(known);
  item.x = x;
  item.y = y;
}

let grid;
/** A row has one size, and one grid for it. */
function gridFor(count) {
  if (grid?.count !== count) grid = { count, pairsOf: plainGrid(count, crowdSide(count, 6), 10) };
  return grid.pairsOf;
}

const loadWithColumns = [
  ({ circles, ids, groups }, index) => firstWithGroup(index.loadCircles(circles, { ids, groups }), index.groupOf(0)),
  ({ circles, ids, groups }) => {
    const items = plain.load(circles, ids, groups);
    return firstWithGroup(items, items.get(0).group);
  },
];

/** A name, an argument, our call and the plain one. An edit is checked by what the items are afterwards. */
const ONE_ITEM = [
  ["has", spot, ({ id }, index) => +index.has(id), ({ id }, items) => +items.has(id)],
  ["get", spot, ({ id }, index) => index.get(id)?.x ?? -1, ({ id }, items) => items.get(id)?.x ?? -1],
  ["setCircle", spot, ({ known, x, y }, index) => index.setCircle(known, x, y, 5), move],
  ["setPoint", spot, ({ known, x, y }, index) => index.setPoint(known, x, y), move],
  [
    "setBox",
    spot,
    ({ known, x, y }, index) => index.setBox(known, x, y, x + 9, y + 9),
    ({ known, x, y }, items) => void items.set(known, { minX: x, minY: y, maxX: x + 9, maxY: y + 9 }),
  ],
  [
    "setSegment",
    spot,
    ({ known, x, y }, index) => index.setSegment(known, x, y, x + 9, y - 9),
    ({ known, x, y }, items) => void items.set(known, { x0: x, y0: y, x1: x + 9, y1: y - 9 }),
  ],
  [
    "setGroup",
    spot,
    ({ known, id }, index) => index.setGroup(known, id),
    ({ known, id }, items) => {
      items.get(known).group = id;
    },
  ],
  [
    "delete, or add",
    spot,
    ({ id, x, y }, index) => (index.delete(id) ? 1 : index.setCircle(id, x, y, 5)),
    ({ id, x, y }, items) => (items.delete(id) ? 1 : void items.set(id, { x, y, radius: 5, group: 1 })),
  ],
  [
    "distanceTo",
    spot,
    ({ known, x, y }, index) => index.distanceTo(known, x, y),
    ({ known, x, y }, items) => plain.distanceTo(items.get(known), x, y),
  ],
  [
    "closestPoint",
    spot,
    ({ known, x, y }, index) => place(index.closestPoint(known, x, y)),
    ({ known, x, y }, items) => place(plain.closestPoint(items.get(known), x, y)),
  ],
];

const ALL_ITEMS = [
  ["ids", spot, (_, index) => tally(index.ids()), (_, items) => tally(Uint32Array.from(items.keys()).sort())],
  [
    "a move, then bounds",
    spot,
    ({ known, x, y }, index) => index.setCircle(known, x, y, 5) ?? spread(index.bounds),
    (given, items) => move(given, items) ?? spread(plain.bounds(items)),
  ],
  ["toBytes", spot, (_, index) => index.toBytes().length - 40, (_, items) => plain.toBytes(items).length],
  [
    "loadBytes",
    saved,
    ({ ours }, index) => first(index.loadBytes(ours)),
    ({ theirs }) => first(plain.loadBytes(theirs)),
  ],
  [
    "load a typed array",
    circles,
    (given, index) => first(index.loadCircles(given)),
    (given) => first(plain.load(given)),
  ],
  ["load a plain array", array, (given, index) => first(index.loadCircles(given)), (given) => first(plain.load(given))],
  ["load with typed ids and groups", columns(Uint32Array), ...loadWithColumns],
  ["load with plain ids and groups", columns(Array), ...loadWithColumns],
  [
    "searchPolygon",
    star,
    (xy, index) => tally(index.searchPolygon(xy)),
    (xy, items) => tally(plain.searchPolygon(items, xy)),
  ],
  [
    "raycastAll",
    spot,
    ({ x, y }, index) => times(index.raycastAll(x, y, x + 60, y + 30)),
    ({ x, y }, items) => times(plain.raycastAll(items, x, y, x + 60, y + 30)),
  ],
  [
    "load and countPairs",
    circles,
    (given, index) => index.loadCircles(given).countPairs(),
    (given) => gridFor(given.length / 3)(given).length / 2,
  ],
];

const orZero = (answer) => answer || 0;
const SIDES = ["x", "y", "minX", "maxY", "x0", "y1"];
const summary = (item, group = 1) => SIDES.reduce((sum, side) => sum + (item?.[side] ?? 0), group);

function measure([name, argument, ours, theirs], fullCount, calls) {
  // The plain polygon search is for points.
  const scene = world(sized(fullCount), argument === star ? 0 : 5);
  const { index, items } = scene;
  const { spacepart, plain: loop } = race({
    input(seed) {
      const next = random(seed);
      return Array.from({ length: calls }, () => argument(scene, next));
    },
    contenders: { spacepart: callEach(name, ours, index), plain: callEach(`plain ${name}`, theirs, items) },
    // An edit returns nothing, which is stored as NaN.
    check: ({ spacepart, plain }) =>
      checkAgreement(name, spacepart.map(orZero), plain.map(orZero), { tolerance: 1e-6 }),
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
