import { pairCount, withSpots } from "../inputs.mjs";
import { checkAgreement, sized } from "../race.mjs";
import { ZIP_REACH, zipCodes } from "../zip-codes.mjs";
import { versus } from "./peers.mjs";
import { QUERIES_IN_A_LOAD } from "./works.mjs";

const COINCIDENT_PAIRS = 263_769;

const asking = (queries, more) => () => (seed) => ({
  ...withSpots(zipCodes(seed), sized(queries), seed, ZIP_REACH),
  ...more,
});

function frames() {
  checkAgreement("coincident zip codes", [pairCount(zipCodes(0))], [COINCIDENT_PAIRS]);
  return zipCodes;
}

export const zipCodeRows = [
  ["load", "load 42,049 zip codes, and 100 searches", asking(QUERIES_IN_A_LOAD, { reach: ZIP_REACH })],
  ["frame", "load them and list the 263,769 coincident pairs", frames],
  ["search", "10,000 searches 0.2° wide", asking(1e4, { reach: ZIP_REACH })],
  ["within", "10,000 circle searches of radius 0.1°", asking(1e4, { reach: ZIP_REACH }), "kdbush", 2],
  ["nearest", "10,000 queries for the nearest 10", asking(1e4, { k: 10 })],
].map(([work, label, input, peer = "flatbush", atLeast]) => [
  `zip/${work}`,
  versus(label, work, input, [peer], atLeast),
]);
