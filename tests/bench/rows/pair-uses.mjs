// Joins of two indexes, and pairs among items that are very many, mostly still, or all on one spot.

import { SpatialIndex } from "spacepart";
import { agreement } from "../answers.mjs";
import { plainJoinGrid } from "../contenders/everyday-grids.mjs";
import { frame as tunedFrame } from "../contenders/plain-grid.mjs";
import { spacepart } from "../contenders/spacepart.mjs";
import { built } from "../contenders/warm-up.mjs";
import { againstPeers, counted, slowdown } from "../findings.mjs";
import { items } from "../inputs.mjs";
import { checkAgreement, race, sized } from "../race.mjs";
import { scattered, scene, worldSide } from "../scenes.mjs";
import { raceFrames } from "./crowds.mjs";

const samePairs = agreement("frame");

/** The quickest of the sizes from 12 to 40. */
const BULLET_CELL = 16;

function bullets() {
  const [enemyCount, bulletCount] = [5000, 2000].map(sized);
  const side = 2000 * Math.sqrt(enemyCount / 5000);
  const [enemies, shots] = [new SpatialIndex(), new SpatialIndex()];
  const options = { out: new Uint32Array(80 * enemyCount) };
  const grid = plainJoinGrid(enemyCount, side, BULLET_CELL);
  const sceneOf = (seed) => [scattered(enemyCount, side, 10, seed), scattered(bulletCount, side, 2, ~seed)];
  const times = raceFrames(enemyCount + bulletCount, sceneOf, {
    spacepart: ([large, small]) => enemies.loadCircles(large).pairsWith(shots.loadCircles(small), options),
    "plain grid": ([large, small]) => grid(large, small),
  });
  return [againstPeers("2,000 bullets against 5,000 enemies, both loaded each frame", times, ["plain grid"], 2)];
}

function searchEach(index, circles, out) {
  const hits = [];
  let length = 0;
  for (let id = 0; 3 * id < circles.length; id++) {
    index.searchCircle(circles[3 * id], circles[3 * id + 1], circles[3 * id + 2], hits);
    for (let i = 0; i < hits.length; i++) {
      out[length++] = hits[i];
      out[length++] = id;
    }
  }
  return out.subarray(0, length);
}

/**
 * A million points and 100,000 circles that hold about ten each. If `isBuilt`, every contender is handed the points loaded
 * and already searched many times. If not, the load is timed, and so is the build that the loop needs. Loading the circles is
 * always timed.
 */
function join(isBuilt) {
  const [pointCount, circleCount] = [1e6, 1e5].map(sized);
  const [pointIndex, circleIndex] = [new SpatialIndex(), new SpatialIndex()];
  const input = (seed) => ({
    points: items("points", pointCount, seed).points,
    circles: scattered(circleCount, worldSide(pointCount), Math.sqrt((10 * worldSide(1) ** 2) / Math.PI), ~seed),
  });
  const contender = (list) => {
    const out = new Uint32Array(24 * circleCount);
    return ({ points, circles }) => {
      if (isBuilt) built(pointIndex.loadPoints(points));
      return () => list(isBuilt ? pointIndex : pointIndex.loadPoints(points), circles, out);
    };
  };
  const contenders = {
    spacepart: contender((index, circles, out) => index.pairsWith(circleIndex.loadCircles(circles), { out })),
    reversed: contender((index, circles, out) => circleIndex.loadCircles(circles).pairsWith(index, { out })),
    "searchCircle loop": contender(searchEach),
  };
  const times = race({ input, contenders, check: samePairs });
  const label = `join of 1,000,000 points and 100,000 circles, ${isBuilt ? "built before" : "loads and builds timed"}`;
  return [
    againstPeers(label, times, ["searchCircle loop"], 2),
    againstPeers(`${label}, reversed`, { ...times, spacepart: times.reversed }, ["searchCircle loop"], 2),
  ];
}

function million() {
  const count = sized(1e6);
  const copy = new Float64Array(4 * count);
  const times = race({
    input: (seed) => items("uniform", count, seed),
    contenders: { "one copy": (input) => () => copy.set(input.boxes), spacepart: spacepart().frame },
    check: (answers, input) => samePairs({ spacepart: answers.spacepart, "tuned grid": tunedFrame(input)() }),
  });
  return [slowdown("frame of 1,000,000 boxes, in copies of their array", times, 8)];
}

/** `count` boxes 10 wide, spread over the world of `among` items. */
function visitors(count, among, seed) {
  const corners = scattered(count, worldSide(among), 0, ~seed);
  return new Float64Array(4 * count).map((_, i) => corners[3 * (i >> 2) + (i & 1)] + (i & 2 ? 10 : 0));
}

function unequal() {
  const count = sized(1e5);
  const [many, few] = [new SpatialIndex().loadBoxes(scene("uniform", count)), new SpatialIndex()];
  const players = {
    "many with few": (boxes) => many.pairsWith(few.loadBoxes(boxes)),
    "few with many": (boxes) => few.loadBoxes(boxes).pairsWith(many),
  };
  const check = (answers) => samePairs({ ...answers, spacepart: answers["many with few"] });
  const times = raceFrames(100, (seed) => visitors(10, count, seed), players, check);
  return [slowdown("pairsWith of 10 boxes and 100,000", times, 2)];
}

/** One index also lists the pairs of still items, which are left out of the check. */
function fewMovers() {
  const count = sized(1e5);
  const [all, still] = [0, 1].map(() => new SpatialIndex().loadBoxes(scene("uniform", count)));
  const movers = new SpatialIndex();
  const options = { out: new Uint32Array(2 * count) };
  const players = {
    "two indexes": (boxes) => [movers.loadBoxes(boxes).pairs(), movers.pairsWith(still)],
    "one index"(boxes) {
      for (let i = 0; i < boxes.length; i += 4)
        all.setBox(count + i / 4, boxes[i], boxes[i + 1], boxes[i + 2], boxes[i + 3]);
      return all.pairs(options);
    },
  };
  const check = ({ "two indexes": [among, across], "one index": pairs }) =>
    samePairs({
      spacepart: pairs.filter((_, i) => pairs[i | 1] >= count),
      "two indexes": [...among.map((id) => count + id), ...across.map((id, i) => (i & 1 ? id : count + id))],
    });
  const times = raceFrames(2500, (seed) => visitors(100, count, seed), players, check);
  return [slowdown("100 movers among 100,000 still boxes", times)];
}

function parked() {
  const counts = [2500, 25_000].map(sized);
  const index = new SpatialIndex();
  const contender = (count) => (spot) => {
    const points = new Float64Array(2 * count).fill(spot);
    return () => index.loadPoints(points).pairs({ touching: false });
  };
  const times = race({
    input: (seed) => seed,
    contenders: Object.fromEntries(counts.map((count) => [count, contender(count)])),
    check: (answers) =>
      checkAgreement(
        "parked points",
        counts.map((count) => answers[count].length),
        [0, 0],
      ),
  });
  const each = counts.map((count) => [`at ${counted(count)}`, times[count] / count]);
  return [slowdown("points on one spot, with touching: false: time per point", Object.fromEntries(each), 2)];
}

export const pairUseRows = [
  ["bullets", bullets],
  ["join/loading", () => join(false)],
  ["join/built", () => join(true)],
  ["million", million],
  ["uses/unequal", unequal],
  ["uses/few-movers", fewMovers],
  ["uses/parked", parked],
];
