import { searchAll } from "../contenders/spacepart.mjs";
import { warmed } from "../contenders/warm-up.mjs";
import { slowdown } from "../findings.mjs";
import { checkAgreement, race } from "../race.mjs";
import { makers } from "./classes.mjs";
import { versus } from "./peers.mjs";
import * as works from "./works.mjs";

const rowsFor = (name, peer, rows) =>
  rows.map(([work, label, input]) => [
    `teaching/${name}/${work}`,
    versus(`${name}: ${label}`, work, input, [peer], 1, makers[name]),
  ]);

/**
 * Searches in an index that was never traced, in one that has been, and with every search traced. None is compared with a
 * build that has no tracing in it.
 */
function tracing(name) {
  let index;
  const searching = (indexToAsk) =>
    warmed((input) => {
      index?.dispose();
      index = makers[name](input).loadBoxes(input.boxes);
      return searchAll.bind(null, indexToAsk());
    });
  const tracedOnce = () => {
    index.trace(() => index.searchBox(0, 0, 99, 99));
    return index;
  };
  const alwaysTraced = () => ({ searchBox: (...args) => index.trace(() => index.searchBox(...args)).result });
  const input = works.searches("uniform", 1e4, 10);
  const check = (answers) => checkAgreement("traced searches", ...Object.values(answers));
  const untraced = searching(() => index);
  const after = race({
    input,
    contenders: { "never traced": untraced, "after a trace": searching(tracedOnce) },
    check,
  });
  const during = race({ input, contenders: { untraced, traced: searching(alwaysTraced) }, check, budgetMs: 0 });
  return [
    slowdown(`${name}: 10,000 untraced searches after a trace`, after, 1.1),
    slowdown(`${name}: 10,000 traced searches`, during),
  ];
}

export const teachingRows = [
  ...rowsFor("Quadtree", "d3-quadtree", [
    ["load", "load 100,000 points", () => works.loads("points", 1e5)],
    ["search", "10,000 searches that find 10 each", () => works.searches("points", 1e5, 10)],
    ["nearest", "10,000 nearest queries", () => works.nearests("points", 1e5, 1)],
  ]),
  ...rowsFor("DynamicBvh", "planck", [
    ["load", "load 10,000 boxes", () => works.loads("uniform", 1e4)],
    ["search", "10,000 searches that find 10 each", () => works.searches("uniform", 1e4, 10)],
    ["rays", "10,000 rays 600 long", () => works.rays(1e4)],
    ["movers", "10,000 movers, 5 steps", () => works.movers(1e4)],
  ]),
  ...["Quadtree", "SpatialIndex"].map((name) => [`trace/${name}`, () => tracing(name)]),
];
