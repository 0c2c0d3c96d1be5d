import { pairCount, withSpots } from "../inputs.mjs";
import { checkAgreement, sized } from "../race.mjs";
import { ZIP_REACH, zipCodes } from "../zip-codes.mjs";
import { versus } from "./peers.mjs";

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
  ["load", "load 42,049 zip codes", asking(1, { reach: ZIP_REACH })],
  ["frame", "load them and list the 263,769 coincident pairs", frames],
  ["search", "10,000 searches 0.2° wide", asking(1e4, { reach: ZIP_REACH })],
  ["nearest", "10,000 times nearest 10", asking(1e4, { k: 10 })],
].map(([work, label, input]) => [`zip/${work}`, versus(label, work, input, ["flatbush"])]);
