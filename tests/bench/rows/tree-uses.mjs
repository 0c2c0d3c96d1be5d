// Uses that are hard on a tree: selective queries, edits, and data or paths of awkward proportions.

import assert from "node:assert/strict";
import Flatbush from "flatbush";
import RBush from "rbush";
import { SpatialIndex } from "spacepart";
import { built, warmed } from "../contenders/warm-up.mjs";
import { againstPeers, slowdown } from "../findings.mjs";
import { items, withSpots } from "../inputs.mjs";
import { median, race, settings, sized, timed } from "../race.mjs";
import { random, worldSide } from "../scenes.mjs";

const sameAnswers = (answers) => {
  const [first, ...others] = Object.values(answers);
  for (const other of others) assert.deepEqual(other, first);
};

/** What `ask(x, y)` gives at each spot. */
const atEach = (spots, ask) => () =>
  Float64Array.from({ length: spots.length / 2 }, (_, i) => ask(spots[2 * i], spots[2 * i + 1]) ?? -1);

const isRare = (id) => id % 1000 === 0;

function selective(name, options, atLeast) {
  const index = new SpatialIndex();
  const contenders = {
    spacepart: warmed(({ points }) => {
      const groups = Uint32Array.from({ length: points.length / 2 }, (_, id) => (isRare(id) ? 2 : 1));
      index.loadPoints(points, { groups });
      return ({ spots }) => atEach(spots, (x, y) => index.nearest(x, y, options)[0])();
    }),
    flatbush: warmed(({ points }) => {
      const tree = new Flatbush(points.length / 2);
      for (let i = 0; i < points.length; i += 2) tree.add(points[i], points[i + 1]);
      tree.finish();
      return ({ spots }) => atEach(spots, (x, y) => tree.neighbors(x, y, 1, Infinity, isRare)[0])();
    }),
  };
  const input = (seed) => withSpots(items("points", sized(1e5), seed), sized(1000), seed);
  const label = `1,000 nearest queries in 100,000 points, keeping 1 in 1,000 by ${name}`;
  return [againstPeers(label, race({ input, contenders, check: sameAnswers }), ["flatbush"], atLeast)];
}

const [LABEL_WIDTH, LABEL_HEIGHT] = [40, 12];

function placeInIndex(index, corners) {
  index.clear();
  const options = { limit: 1 };
  for (let i = 0; i < corners.length; i += 2) {
    const x = corners[i];
    const y = corners[i + 1];
    if (index.searchBox(x, y, x + LABEL_WIDTH, y + LABEL_HEIGHT, options).length > 0) continue;
    index.setBox(i >> 1, x, y, x + LABEL_WIDTH, y + LABEL_HEIGHT);
  }
  return index.size;
}

function placeInRBush(corners) {
  const tree = new RBush();
  let size = 0;
  for (let i = 0; i < corners.length; i += 2) {
    const minX = corners[i];
    const minY = corners[i + 1];
    const box = { minX, minY, maxX: minX + LABEL_WIDTH, maxY: minY + LABEL_HEIGHT };
    if (tree.collides(box)) continue;
    tree.insert(box);
    size++;
  }
  return size;
}

function labels() {
  const index = new SpatialIndex();
  const contenders = {
    spacepart: (corners) => () => placeInIndex(index, corners),
    rbush: (corners) => () => placeInRBush(corners),
  };
  const times = race({ input: (seed) => items("points", sized(50_000), seed).points, contenders, check: sameAnswers });
  return [againstPeers("50,000 labels, each placed if its room is free", times, ["rbush"], 5)];
}

/** Races `ask(index, x, y)` on two indexes that hold the same items, in a world made for `count`. */
function versusFresh(label, indexes, count, ask, atMost) {
  const input = (seed) =>
    items("points", sized(10_000), ~seed).points.map((at) => at * Math.sqrt(count / sized(10_000)));
  const contenders = Object.entries(indexes).map(([name, index]) => [
    name,
    (spots) => atEach(spots, (x, y) => ask(index, x, y)),
  ]);
  return slowdown(
    label,
    race({ input, contenders: Object.fromEntries(contenders), check: sameAnswers, budgetMs: 500 }),
    atMost,
  );
}

const nearestTo = (index, x, y) => index.nearest(x, y)[0];

function worn(name, firstId) {
  const [count, edits, next] = [sized(1e6), sized(1e5), random(5)];
  const first = firstId(count);
  const points = new Float64Array(2 * Math.max(count, first + edits));
  points.set(items("points", count, 1).points);
  const edited = new SpatialIndex().loadPoints(points.subarray(0, 2 * count));
  for (let id = first; id < first + edits; id++) {
    if (id % 100 === 0) edited.nearest(0, 0);
    points.set([next() * worldSide(count), next() * worldSide(count)], 2 * id);
    edited.setPoint(id, points[2 * id], points[2 * id + 1]);
  }
  const indexes = { fresh: built(new SpatialIndex().loadPoints(points)), edited };
  return [versusFresh(`nearest in 1,000,000 points after 100,000 ${name}`, indexes, count, nearestTo, 1.5)];
}

function shrunk() {
  const count = sized(20_000);
  const { points } = items("points", count, 1);
  const circles = (radius) =>
    Float64Array.from({ length: 3 * count }, (_, i) => (i % 3 === 2 ? radius : points[i - Math.floor(i / 3)]));
  const edited = new SpatialIndex().loadCircles(circles(1000));
  for (let id = 0; id < count; id++) {
    if (id % 100 === 0) edited.searchBox(0, 0, 1, 1);
    edited.setCircle(id, points[2 * id], points[2 * id + 1], 1);
  }
  const indexes = { fresh: built(new SpatialIndex().loadCircles(circles(1))), edited };
  const ask = (index, x, y) => index.searchCircle(x, y, 30).length;
  return [versusFresh("search after 20,000 circles shrink from 1,000 to 1", indexes, count, ask, 1.2)];
}

const EDITS = {
  move: (index, i) => index.setPoint(i, i, i),
  add: (index, i) => index.setPoint(index.size, i, i),
  "sparse id": (index, i) => index.setPoint(2e9 - i, i, i),
  delete: (index, i) => index.delete(i),
  setGroup: (index, i) => index.setGroup(i, 2),
};

/** The indexes are kept, so that the load and the edits both have to take new memory. */
function stall(name, scene) {
  const { boxes, points } = items(scene, sized(1e6), 1);
  const rounds = Array.from({ length: settings.tiny ? 1 : 3 }, () => {
    const index = new SpatialIndex();
    const load = timed(() => built(points ? index.loadPoints(points) : index.loadBoxes(boxes))).ms;
    const edits = Array.from(
      { length: sized(5000) },
      (_, i) => timed(() => [EDITS[name](index, i), index.searchBox(0, 0, 0, 0)]).ms,
    );
    return { index, load, edit: Math.max(...edits) };
  });
  const times = { load: median(rounds.map(({ load }) => load)), [name]: median(rounds.map(({ edit }) => edit)) };
  return [slowdown(`the slowest ${name} of the first 5,000 after a load of 1,000,000, ${scene}`, times, 0.5)];
}

function ties() {
  const index = built(new SpatialIndex().loadPoints(new Float64Array(2 * sized(1e5))));
  const from = (x) => () => atEach(new Float64Array(2 * sized(5000)), () => nearestTo(index, x, 0));
  const times = race({
    input: () => 0,
    contenders: { "1 away": from(1), "on it": from(0) },
    check: sameAnswers,
    budgetMs: 300,
  });
  return [slowdown("nearest to 100,000 points on one spot", times, 1.2)];
}

function units() {
  const count = sized(1e5);
  const side = worldSide(count);
  const scaled = (points) => points.map((at, i) => (at / side) * (i & 1 ? 100 : 3e10));
  const even = items("points", count, 1).points;
  const indexes = {
    rescaled: new SpatialIndex().loadPoints(even),
    "3e10 × 100": new SpatialIndex().loadPoints(scaled(even)),
  };
  const scaleOf = (index, length) => (index === indexes.rescaled ? 1 : length / side);
  const strip = (index, _, y) => {
    const scale = scaleOf(index, 100);
    return index.searchBox(0, y * scale, 3e10, (y + (10 * side) / count) * scale).length;
  };
  const near = (index, x, y) => index.nearest(x * scaleOf(index, 3e10), y * scaleOf(index, 100)).length;
  return [
    versusFresh("100,000 points, axes in different units: a search of full width", indexes, count, strip, 2),
    versusFresh("100,000 points, axes in different units: nearest", indexes, count, near, 2),
  ];
}

function diagonal() {
  const count = sized(1e5);
  const side = worldSide(count);
  const walls = built(new SpatialIndex().loadBoxes(items("uniform", count, 1).boxes));
  const line = new SpatialIndex();
  const input = (seed) => items("points", sized(300), seed).points;
  const versus = (label, asks, atMost) => {
    const contenders = Object.entries(asks).map(([name, ask]) => [name, (spots) => atEach(spots, ask)]);
    return slowdown(
      label,
      race({ input, contenders: Object.fromEntries(contenders), check: sameAnswers, budgetMs: 300 }),
      atMost,
    );
  };
  const move = (length) => (x, y) =>
    walls.moveBox({ minX: x, minY: y, maxX: x + 2, maxY: y + 2 }, length, length, { response: "stop" }).hits[0]?.id;
  const join = (x, y) => walls.pairsWith(line.loadSegments([x, y, side, side])).length / 2;
  return [
    versus(
      "moveBox across 100,000 walls, stopped early",
      { "a tenth as far": move(settings.tiny ? side : side / 10), "all the way": move(side) },
      2,
    ),
    versus(
      "pairsWith one diagonal of 100,000 walls",
      { raycastAll: (x, y) => walls.raycastAll(x, y, side, side).length, pairsWith: join },
      2,
    ),
  ];
}

export const treeUseRows = [
  ["uses/nearest/mask", () => selective("mask", { mask: 2 }, 3)],
  ["uses/nearest/filter", () => selective("filter", { filter: isRare }, 1)],
  ["uses/labels", labels],
  ["uses/worn/adds", () => worn("adds", (count) => count)],
  ["uses/worn/jumps", () => worn("jumps", () => 0)],
  ["uses/shrunk", shrunk],
  ...Object.keys(EDITS).map((name) => [`uses/stall/${name.split(" ")[0]}`, () => stall(name, "points")]),
  ["uses/stall/add/boxes", () => stall("add", "uniform")],
  ["uses/ties", ties],
  ["uses/units", units],
  ["uses/diagonal", diagonal],
];
