// "Who is near me?": load a crowd, then ask about half as many places, beside a plain grid. The crowds also run in a browser.

import { SpatialIndex } from "spacepart";
import {
  plainBoxSearchGrid,
  plainCircleGrid,
  plainNeighbourGrid,
  plainSearchGrid,
} from "../contenders/query-grids.mjs";
import { tally } from "../contenders/tally.mjs";
import { againstPeers, counted } from "../findings.mjs";
import { items as sparseItems, vectors } from "../inputs.mjs";
import { checkAgreement, sized } from "../race.mjs";
import { crowd, crowdSide, random, worldSide } from "../scenes.mjs";
import { KINDS, raceFrames } from "./crowds.mjs";

export const NEAR_COUNTS = [500, 5000, 50_000];
export const shortCount = (count) => (count < 1000 ? count : `${count / 1000}k`);

/** A circle of this radius touches about 18 of a crowd with 6 neighbours each, and so does a square of this reach. */
export const SEARCH_RADIUS = 12.3;
const SEARCH_REACH = 10.4;
const RAY_LENGTH = 200;

function gapToCircle(circles, id, x, y) {
  return Math.max(Math.hypot(circles[3 * id] - x, circles[3 * id + 1] - y) - circles[3 * id + 2], 0);
}

function gapToBox(boxes, id, x, y) {
  const along = (axis, at) => Math.max(boxes[4 * id + axis] - at, 0, at - boxes[4 * id + 2 + axis]);
  return Math.hypot(along(0, x), along(1, y));
}

// Each question gives both sides' functions from a place, and a ray's vector, to a number that can be checked.
const QUESTIONS = {
  search: {
    asked: "searches that find 18 each",
    atLeast: 2,
    ours(index, kind) {
      const out = [];
      const reach = SEARCH_REACH;
      if (kind === "boxes") return (x, y) => tally(index.searchBox(x - reach, y - reach, x + reach, y + reach, out));
      return (x, y) => tally(index.searchCircle(x, y, SEARCH_RADIUS, out));
    },
    theirs(grid, kind) {
      const out = new Int32Array(1000);
      const reach = kind === "boxes" ? SEARCH_REACH : SEARCH_RADIUS;
      return (x, y) => tally(out, grid.search(x, y, reach, out));
    },
  },
  nearest: {
    asked: "nearest queries",
    atLeast: 2,
    ours(index) {
      const out = [];
      return (x, y) => index.nearest(x, y, out)[0];
    },
    theirs: (grid) => (x, y) => grid.nearest(x, y),
    // The grids break ties in their own ways, so neighbours are compared by distance.
    digest: (ids, { items, spots }, kind) =>
      ids.map((id, i) => (kind === "boxes" ? gapToBox : gapToCircle)(items, id, spots[2 * i], spots[2 * i + 1])),
  },
  ray: {
    asked: `rays ${RAY_LENGTH} long`,
    atLeast: 1,
    ours: (index) => (x, y, dx, dy) => index.raycast(x, y, x + dx, y + dy)?.t ?? -1,
    theirs: (grid) => (x, y, dx, dy) => grid.raycast(x, y, dx, dy),
  },
};

// Each side has a loop of its own; contenders/index.mjs says why.

function withIndex(index, load, ask, answers) {
  return ({ items, spots, rays }) => {
    index[load](items);
    for (let i = 0; i < spots.length; i += 2) answers[i >> 1] = ask(spots[i], spots[i + 1], rays[i], rays[i + 1]);
    return answers;
  };
}

function withGrid(grid, ask, answers) {
  return ({ items, spots, rays }) => {
    grid.load(items);
    for (let i = 0; i < spots.length; i += 2) answers[i >> 1] = ask(spots[i], spots[i + 1], rays[i], rays[i + 1]);
    return answers;
  };
}

function nearRows({ question, kind, name = kind, neighbours = 6, grid: makeGrid, cell, largest }) {
  const { things, from, load } = KINDS[kind];
  const { asked, atLeast, ours, theirs, digest = (answers) => answers } = QUESTIONS[question];
  const measure = (fullCount) => {
    const [count, queries] = [fullCount, fullCount / 2].map(sized);
    const side = crowdSide(count, neighbours);
    const sceneOf = (seed) => {
      const next = random(seed + 2 ** 24);
      return {
        items: from(crowd(count, neighbours, seed), seed),
        spots: new Float64Array(2 * queries).map(() => next() * side),
        rays: vectors(queries, seed, () => RAY_LENGTH),
      };
    };
    const [index, grid] = [new SpatialIndex(), makeGrid(count, side, cell, largest)];
    const players = {
      spacepart: withIndex(index, load, ours(index, kind), new Float64Array(queries)),
      "plain grid": withGrid(grid, theirs(grid, kind), new Float64Array(queries)),
    };
    const check = (answers, scenes) => {
      const [expected, actual] = Object.keys(players).map((who) => digest(answers[who], scenes.at(-1), kind));
      checkAgreement("plain grid against spacepart", actual, expected, { tolerance: 1e-8 });
    };
    const label = `load ${counted(fullCount)} ${things}, ${neighbours} neighbours, then ${counted(fullCount / 2)} ${asked}`;
    return [againstPeers(label, raceFrames(count, sceneOf, players, check), ["plain grid"], atLeast)];
  };
  return NEAR_COUNTS.map((count) => [`near/${question}/${name}/${shortCount(count)}`, () => measure(count)]);
}

// Each cell is the quickest of the sizes that give right answers.
export const nearCrowdRows = [
  { question: "search", kind: "circles", grid: plainSearchGrid, cell: 10 },
  { question: "search", kind: "boxes", grid: plainBoxSearchGrid, cell: 6, largest: 10 },
  { question: "search", kind: "radii", grid: plainCircleGrid, cell: 8, largest: 8 },
  { question: "nearest", kind: "circles", grid: plainSearchGrid, cell: 8 },
  { question: "nearest", kind: "boxes", grid: plainBoxSearchGrid, cell: 6, largest: 10 },
  { question: "nearest", kind: "radii", grid: plainCircleGrid, cell: 8, largest: 8 },
  { question: "ray", kind: "circles", grid: plainCircleGrid, cell: 10 },
  { question: "ray", kind: "boxes", grid: plainBoxSearchGrid, cell: 10 },
  { question: "ray", kind: "radii", grid: plainCircleGrid, cell: 16 },
  // In a crowd, most rays start inside an item. Here they travel.
  { question: "ray", kind: "circles", name: "sparse", neighbours: 0.4, grid: plainCircleGrid, cell: 25 },
].flatMap(nearRows);

/** The quickest of the sizes from 20 to 60. */
const NEIGHBOUR_CELL = 42;

function neighboursOfEach() {
  const [count, k] = [sized(200_000), 8];
  const index = new SpatialIndex();
  const options = { k, except: Int32Array.from({ length: count }, (_, id) => id) };
  const players = {
    spacepart: (points) => index.loadPoints(points).nearestEach(points, options),
    "plain grid": plainNeighbourGrid(count, worldSide(count), NEIGHBOUR_CELL, k),
  };
  const check = ({ spacepart, "plain grid": grid }) => {
    checkAgreement("the grid's distances", grid.distances, spacepart.distances, { tolerance: 1e-9 });
    checkAgreement("the grid's ids", grid.ids, spacepart.ids);
  };
  const times = raceFrames(count, (seed) => sparseItems("points", count, seed).points, players, check);
  return [againstPeers("load 200,000 points, and find the 8 nearest to each", times, ["plain grid"], 3)];
}

export const nearEachRow = ["near/each", neighboursOfEach];
