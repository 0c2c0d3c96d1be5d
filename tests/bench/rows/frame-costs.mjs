// What a frame pays beside its main work: a single search, a new index, and contact events.

import Flatbush from "flatbush";
import { diffPairs, SpatialIndex } from "spacepart";
import { agreement } from "../answers.mjs";
import { tally } from "../contenders/tally.mjs";
import { againstPeers, counted, slowdown } from "../findings.mjs";
import { checkAgreement, race, sized } from "../race.mjs";
import { crowd, crowdSide, random, scene } from "../scenes.mjs";
import { pairsIn, raceFrames } from "./crowds.mjs";
import { NEAR_COUNTS, SEARCH_RADIUS, shortCount } from "./near.mjs";

const sameHits = agreement("search");

function searchByLoop(circles, x, y) {
  let sum = 0;
  for (let id = 0, at = 0; at < circles.length; id++, at += 3) {
    const dx = circles[at] - x;
    const dy = circles[at + 1] - y;
    const reach = circles[at + 2] + SEARCH_RADIUS;
    if (dx * dx + dy * dy <= reach * reach) sum += id + 1;
  }
  return sum;
}

function pairsAndSearch(fullCount) {
  const count = sized(fullCount);
  const middle = crowdSide(count, 6) / 2;
  const [index, out] = [new SpatialIndex(), []];
  const frame = pairsIn(index, "loadCircles", count);
  const players = {
    pairs: pairsIn(new SpatialIndex(), "loadCircles", count),
    "pairs and a search": (circles) => [frame(circles), tally(index.searchCircle(middle, middle, SEARCH_RADIUS, out))],
  };
  const check = ({ pairs, "pairs and a search": [samePairs, sum] }, scenes) => {
    agreement("frame")({ spacepart: samePairs, pairs });
    sameHits({ spacepart: [sum], "plain loop": [searchByLoop(scenes.at(-1), middle, middle)] });
  };
  const times = raceFrames(count, (seed) => crowd(count, 6, seed), players, check);
  return [slowdown(`one search after the pairs of ${counted(fullCount)} circles`, times, 1.1)];
}

function once() {
  const count = sized(10_000);
  const middle = crowdSide(count, 6) / 2;
  const [index, out] = [new SpatialIndex(), []];
  const players = {
    spacepart: (circles) => [tally(index.loadCircles(circles).searchCircle(middle, middle, SEARCH_RADIUS, out))],
    "plain loop": (circles) => [searchByLoop(circles, middle, middle)],
  };
  const times = raceFrames(count, (seed) => crowd(count, 6, seed), players, sameHits);
  return [againstPeers("load 10,000 circles and search once", times, ["plain loop"], 0.4)];
}

function create() {
  const players = {
    spacepart(boxes) {
      const index = new SpatialIndex().loadBoxes(boxes);
      const sum = tally(index.searchBox(70, 70, 130, 130));
      index.dispose();
      return [sum];
    },
    flatbush(boxes) {
      const tree = new Flatbush(boxes.length / 4);
      for (let i = 0; i < boxes.length; i += 4) tree.add(boxes[i], boxes[i + 1], boxes[i + 2], boxes[i + 3]);
      tree.finish();
      return [tally(tree.search(70, 70, 130, 130))];
    },
  };
  const times = raceFrames(100, (seed) => scene("uniform", 100, seed), players, sameHits);
  return [againstPeers("create an index, load 100 boxes, search, dispose", times, ["flatbush"], 1)];
}

function onlyIn(pairs, others) {
  const keyAt = (list, i) => list[i & ~1] * 2 ** 26 + list[i | 1];
  const known = new Set(Array.from(others, (_, i) => keyAt(others, i)));
  return pairs.filter((_, i) => !known.has(keyAt(pairs, i)));
}

/** Between the two frames, each circle moves by up to a fifth of its radius along each axis. */
function contactEvents() {
  const count = sized(10_000);
  const index = new SpatialIndex();
  const frame = pairsIn(index, "loadCircles", count);
  const input = (seed) => {
    const [circles, next] = [crowd(count, 6, seed), random(~seed)];
    const moved = circles.map((value, i) => (i % 3 === 2 ? value : value + 2 * next() - 1));
    // Another index lists them, so that the timed one has not just seen this scene.
    const lister = new SpatialIndex();
    const [after, before] = [moved, circles].map((scene) => lister.loadCircles(scene).pairs());
    lister.dispose();
    return { moved, before, after };
  };
  const contenders = {
    frame: (given) => () => frame(given.moved),
    diffPairs: (given) => () => diffPairs(given.before, given.after),
  };
  const check = ({ diffPairs: { began, ended } }, { before, after }) => {
    checkAgreement("contacts that began", began, onlyIn(after, before));
    checkAgreement("contacts that ended", ended, onlyIn(before, after));
  };
  return [slowdown("diffPairs of two frames of 10,000 circles", race({ input, contenders, check }), 1.5)];
}

export const frameCostRows = [
  ...NEAR_COUNTS.map((count) => [`near/pairs-and-search/${shortCount(count)}`, () => pairsAndSearch(count)]),
  ["near/once", once],
  ["small/create", create],
  ["diff-pairs", contactEvents],
];
