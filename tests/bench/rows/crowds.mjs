// The lecture's job: load a crowd and list its pairs, beside a plain grid. These rows also run in a browser.

import { Bvh, Grid, Quadtree, SpatialIndex } from "spacepart";
import { agreement } from "../answers.mjs";
import { plainBoxGrid, plainGrid } from "../contenders/everyday-grids.mjs";
import { frame as tunedFrame } from "../contenders/plain-grid.mjs";
import { againstPeers, counted } from "../findings.mjs";
import { race, settings, sized } from "../race.mjs";
import { crowd, crowdSide, random } from "../scenes.mjs";

const ITEMS_IN_A_ROUND = 50_000;

/**
 * The milliseconds that each of `players` takes to turn a scene of `count` items into pairs. A small scene is too quick
 * to time, or to warm its code up, so a round plays several different ones, and the pairs of the last are checked.
 */
export function raceFrames(count, sceneOf, players, check = agreement("frame")) {
  const length = settings.tiny ? 2 : Math.ceil(ITEMS_IN_A_ROUND / count);
  const input = (round) => Array.from({ length }, (_, i) => sceneOf(round * length + i));
  const contenders = Object.entries(players).map(([name, play]) => [name, (scenes) => () => scenes.map(play).at(-1)]);
  const times = race({ input, contenders: Object.fromEntries(contenders), check, budgetMs: 700 });
  return Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, ms / length]));
}

export function pairsIn(index, load, count, options) {
  const withOut = { ...options, out: new Uint32Array(80 * count) };
  return (scene) => index[load](scene).pairs(withOut);
}

const asBoxes = (circles) =>
  new Float64Array((circles.length / 3) * 4).map((_, i) => circles[3 * (i >> 2) + (i & 1)] + (i & 2 ? 10 : 0));

function withMixedRadii(circles, seed) {
  const next = random(~seed);
  return circles.map((value, i) => (i % 3 === 2 ? 2 + 6 * next() : value));
}

// Each cell is the smallest that is right, which in a crowd is also the quickest.
export const KINDS = {
  circles: { things: "circles", from: (circles) => circles, load: "loadCircles", grid: plainGrid, cell: 10 },
  radii: { things: "circles of radius 2 to 8", from: withMixedRadii, load: "loadCircles", grid: plainGrid, cell: 16 },
  boxes: { things: "boxes", from: asBoxes, load: "loadBoxes", grid: plainBoxGrid, cell: 10 },
};

function crowdRow(kind, fullCount, neighbours) {
  const { things, from, load, grid, cell } = KINDS[kind];
  const label = `frame of ${counted(fullCount)} ${things}, ${neighbours} neighbours`;
  const measure = () => {
    const count = sized(fullCount);
    const times = raceFrames(count, (seed) => from(crowd(count, neighbours, seed), seed), {
      spacepart: pairsIn(new SpatialIndex(), load, count),
      "plain grid": grid(count, crowdSide(count, neighbours), cell),
      ...(kind === "boxes" && { "tuned grid": (boxes) => tunedFrame({ boxes })() }),
    });
    const tuned = kind === "boxes" ? [againstPeers(label, times, ["tuned grid"])] : [];
    return [againstPeers(label, times, ["plain grid"], 3), ...tuned];
  };
  return [`crowd/${kind}/${fullCount / 1000}k/${neighbours}`, measure];
}

/** So few that the fixed cost of a frame counts. */
function smallRow(count, atLeast) {
  const measure = () => {
    const times = raceFrames(count, (seed) => crowd(count, 6, seed), {
      spacepart: pairsIn(new SpatialIndex(), "loadCircles", count),
      "plain grid": plainGrid(count, crowdSide(count, 6), 10),
    });
    return [againstPeers(`frame of ${count} circles, 6 neighbours`, times, ["plain grid"], atLeast)];
  };
  return [`small/pairs/${count}`, measure];
}

/** Boids are points that see 10 units. The grid takes them as circles of radius 5, which gives the same pairs. */
function boidsRow(neighbours) {
  const measure = () => {
    const count = sized(10_000);
    const flock = (seed) => {
      const circles = crowd(count, neighbours, seed);
      return { circles, points: new Float64Array(2 * count).map((_, i) => circles[i + (i >> 1)]) };
    };
    const ours = pairsIn(new SpatialIndex(), "loadPoints", count, { maxDistance: 10 });
    const theirs = plainGrid(count, crowdSide(count, neighbours), 10);
    const times = raceFrames(count, flock, {
      spacepart: ({ points }) => ours(points),
      "plain grid": ({ circles }) => theirs(circles),
    });
    return [againstPeers(`10,000 boids, ${neighbours} neighbours`, times, ["plain grid"], 3)];
  };
  return [`boids/${neighbours}`, measure];
}

/** A crowd is a grid's best case, so here the `Grid` class should beat the trees. */
function gridClass() {
  const count = sized(10_000);
  const side = crowdSide(count, 6);
  const bounds = { minX: 0, minY: 0, maxX: side, maxY: side };
  const times = raceFrames(count, (seed) => crowd(count, 6, seed), {
    spacepart: pairsIn(new Grid({ cellSize: 10, bounds }), "loadCircles", count),
    "plain grid": plainGrid(count, side, 10),
    Quadtree: pairsIn(new Quadtree({ bounds }), "loadCircles", count),
    Bvh: pairsIn(new Bvh(), "loadCircles", count),
  });
  const label = "Grid: frame of 10,000 circles, 6 neighbours";
  return [["plain grid"], ["Quadtree", "Bvh"]].map((peers) => againstPeers(label, times, peers, 1));
}

const NEIGHBOURS = [6, 30];

export const crowdRows = [
  ...Object.keys(KINDS).flatMap((kind) =>
    [1500, 1e4, 1e5].flatMap((count) => NEIGHBOURS.map((neighbours) => crowdRow(kind, count, neighbours))),
  ),
  ...NEIGHBOURS.map(boidsRow),
];

export const smallCrowdRows = [smallRow(30, 1), smallRow(100, 1.5)];

export const gridClassRow = ["teaching/Grid/crowd", gridClass];
