// Every row is [name, measure], where `measure()` gives a list of findings.

import { awkwardRows } from "./awkward.mjs";
import { bytesRow } from "./bytes.mjs";
import { cliffRows } from "./cliffs.mjs";
import { crowdedUseRows } from "./crowded-uses.mjs";
import { growthRows } from "./growth.mjs";
import { limitRows } from "./limits.mjs";
import { peerRows } from "./peers.mjs";
import { poissonRow } from "./poisson.mjs";
import { startRows } from "./start.mjs";
import { teachingRows } from "./teaching.mjs";
import { treeUseRows } from "./tree-uses.mjs";
import { zipCodeRows } from "./zip-codes.mjs";

/** The rows that run in Node, by the table of the performance page that they fill. */
export const nodeTables = {
  peers: [...peerRows, poissonRow],
  "zip-codes": zipCodeRows,
  cliffs: cliffRows,
  growth: growthRows,
  teaching: teachingRows,
  awkward: awkwardRows,
  limits: limitRows,
  uses: [...crowdedUseRows, ...treeUseRows],
  start: [...startRows, bytesRow],
};
