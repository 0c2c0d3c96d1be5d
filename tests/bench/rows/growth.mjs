import { SpatialIndex } from "spacepart";
import { castAll, nearestAll, searchAll, spacepart } from "../contenders/spacepart.mjs";
import { counted, slowdown } from "../findings.mjs";
import { items, vectors, withSpots } from "../inputs.mjs";
import { megabytes, wasmBytes } from "../memory.mjs";
import { race, sized } from "../race.mjs";
import { sceneNames } from "../scenes.mjs";
import { makers } from "./classes.mjs";
import * as works from "./works.mjs";

/** The time at ten times `count` items over the time at `count`: per item for frames and loads, else per query. */
function tenfold(label, work, inputAt, count, make) {
  const counts = [count, 10 * count];
  const contenders = counts.map((count) => {
    const [input, prepare] = [inputAt(count), spacepart(make)[work]];
    return [count, (seed) => prepare(input(seed))];
  });
  const times = race({ input: (seed) => seed, contenders: Object.fromEntries(contenders), budgetMs: 500 });
  const perItem = work === "frame" || work === "load";
  const each = counts.map((count) => [`at ${counted(count)}`, times[count] / (perItem ? count : works.QUERIES)]);
  return [slowdown(`${label}: time per ${perItem ? "item" : "query"}`, Object.fromEntries(each), 2)];
}

const timeRow = (name, label, ...rest) => [`growth/${name}`, () => tenfold(label, ...rest)];

function memoryPerItem(scene) {
  const count = sized(1e6);
  const input = withSpots(items(scene, count, 1), sized(1e5), 1);
  const index = new SpatialIndex().loadBoxes(input.boxes);
  index.pairs();
  searchAll(index, { ...input, reach: 30 });
  nearestAll(index, { ...input, k: 10 });
  castAll(index, { ...input, rays: vectors(sized(1e5), 1, () => 600) });
  const label = `peak memory per item, 1,000,000 boxes, ${scene}`;
  const detail = "after pairs, and 100,000 each of searches, nearest and rays";
  return [{ label, detail, figure: wasmBytes() / count, unit: "bytes", atMost: 100 }];
}

function classMemory(name) {
  const count = sized(1e6);
  spacepart(makers[name]).load(works.loads("uniform", 1e6)(1))();
  return [{ label: `${name}: peak memory per item, 1,000,000 boxes`, figure: wasmBytes() / count, unit: "bytes" }];
}

function steadyLoop() {
  const { frame } = spacepart();
  const input = works.frames("uniform", 1e5);
  const bytesAfter = (first, frames) => {
    for (let seed = first; seed < first + frames; seed++) frame(input(seed))();
    return wasmBytes();
  };
  const warm = bytesAfter(0, 10);
  const figure = megabytes(bytesAfter(10, 100) - warm);
  return [{ label: "memory taken by 100 more frames of 100,000 boxes, with `out`", figure, unit: "MB", atMost: 0 }];
}

const framesOf = (scene) => (count) => works.frames(scene, count);
// SweepAndPrune misses its target by its nature: a sweep of an even scene makes n^1.5 tests.
const otherClasses = Object.keys(makers).filter((name) => name !== "SpatialIndex");

export const growthRows = [
  ...sceneNames.map((scene) => timeRow(`frame/${scene}`, `frame, ${scene}`, "frame", framesOf(scene), 1e5)),
  timeRow("load", "load", "load", (count) => works.loads("uniform", count), 1e5),
  timeRow("search", "search", "search", (count) => works.searches("uniform", count, 10), 1e5),
  timeRow("nearest", "nearest 10", "nearest", (count) => works.nearests("uniform", count, 10), 1e5),
  ...sceneNames.map((scene) => [`memory/${scene}`, () => memoryPerItem(scene)]),
  ["memory/steady", steadyLoop],
  ...otherClasses.map((name) => timeRow(name, `${name}, frame`, "frame", framesOf("uniform"), 1e4, makers[name])),
  ...otherClasses.map((name) => [`memory/${name}`, () => classMemory(name)]),
];
