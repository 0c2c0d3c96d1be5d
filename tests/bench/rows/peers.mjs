// SpatialIndex beside the peers. These rows use nothing of Node, so they also run in a browser.

import { agreement } from "../answers.mjs";
import { peersAt } from "../contenders/index.mjs";
import { spacepart } from "../contenders/spacepart.mjs";
import { againstPeers, counted } from "../findings.mjs";
import { items, withSpots } from "../inputs.mjs";
import { race, sized } from "../race.mjs";
import { sceneNames } from "../scenes.mjs";
import * as works from "./works.mjs";

/** Races the index that `make` returns with `peers` at `work`, and checks that they agree. */
export async function racePeers(work, input, peers, make) {
  const contenders = { spacepart: spacepart(make)[work], ...(await peersAt(work, peers)) };
  return race({ input, contenders, check: agreement(work) });
}

/** A row's `measure`. `input` is a function that returns the race's input, so that listing the rows costs nothing. */
export const versus = (label, work, input, peers, atLeast, make) => async () => [
  againstPeers(label, await racePeers(work, input(), peers, make), peers, atLeast),
];

const thousands = (count) => `${count / 1000}k`;
const things = (scene) => (scene === "points" ? "points" : `boxes, ${scene}`);

function frame(scene, count) {
  const label = `frame of ${counted(count)} ${things(scene)}`;
  const input = works.frames(scene, count);
  const libraries = ["flatbush", "box-intersect"];
  const besideLibraries = versus(label, "frame", () => input, libraries, scene === "uniform" ? 20 : 8);
  // The grid races alone: the libraries are so slow that it would get too few rounds to warm up.
  const besideGrid = versus(`${label}, tuned grid`, "frame", () => input, ["tuned grid"], 2);
  const measure = async () => [...(await besideLibraries()), ...(scene === "uniform" ? await besideGrid() : [])];
  return [`frame/${scene}/${thousands(count)}`, measure];
}

function load(scene) {
  const peers = scene === "points" ? ["flatbush", "kdbush"] : ["flatbush"];
  return [
    `load/${scene}`,
    versus(`load 1,000,000 ${things(scene)}, and 100 searches`, "load", () => works.loads(scene, 1e6), peers, 3),
  ];
}

function search(scene, hits) {
  const label = `10,000 searches that find ${hits} each in 100,000 ${things(scene)}`;
  const peers = ["flatbush", "rbush", ...(scene === "points" ? ["kdbush"] : [])];
  return [`search/${scene}/${hits}`, versus(label, "search", () => works.searches(scene, 1e5, hits), peers, 2.5)];
}

function nearest(scene, k) {
  const label = `10,000 queries for the nearest ${k} in 100,000 ${things(scene)}`;
  const peers = ["flatbush", ...(scene === "points" && k === 1 ? ["d3-quadtree"] : [])];
  return [`nearest/${scene}/${k}`, versus(label, "nearest", () => works.nearests(scene, 1e5, k), peers, 2.5)];
}

function manyNearest() {
  const input = () => (seed) => ({ ...withSpots(items("points", sized(1e5), seed), sized(500), seed), k: 1000 });
  const label = "500 queries for the nearest 1,000 in 100,000 points";
  return ["uses/nearest/1000", versus(label, "nearest", input, ["flatbush"], 1.5)];
}

const isEven = (id) => id % 2 === 0;

function filtered(hits) {
  const input = () => {
    const unfiltered = works.searches("uniform", 1e5, hits);
    return (seed) => ({ ...unfiltered(seed), filter: isEven });
  };
  const label = `10,000 searches that find ${hits} each in 100,000 boxes, keeping half by filter`;
  return [`uses/search/filter/${hits}`, versus(label, "search", input, ["flatbush"], 1.3)];
}

function rays(count) {
  const label = `10,000 rays 600 long in ${counted(count)} boxes`;
  return [`rays/${thousands(count)}`, versus(label, "rays", () => works.rays(count), ["rapier", "planck"], 10)];
}

const allScenes = [...sceneNames, "points"];
const each = (scenes, values, row) => scenes.flatMap((scene) => values.map((value) => row(scene, value)));

export const frameRows = each(sceneNames, [1e4, 1e5], frame);
export const searchRows = each(allScenes, [10, 100], search);

export const peerRows = [
  ...frameRows,
  ...allScenes.map(load),
  ...searchRows,
  ...each(allScenes, [1, 10], nearest),
  manyNearest(),
  ...[10, 100].map(filtered),
  ...[1e4, 1e5].map(rays),
  ["movers", versus("10,000 movers, 5 steps", "movers", () => works.movers(1e4), ["rbush", "planck"], 5)],
];
