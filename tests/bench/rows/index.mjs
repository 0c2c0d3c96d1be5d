// Every row is [name, measure], where `measure()` gives a list of findings.

import { awkwardRows } from "./awkward.mjs";
import { bytesRow } from "./bytes.mjs";
import { cliffRows } from "./cliffs.mjs";
import { crowdedUseRows } from "./crowded-uses.mjs";
import { crowdRows, gridClassRow, smallCrowdRows } from "./crowds.mjs";
import { frameCostRows } from "./frame-costs.mjs";
import { functionRows } from "./functions.mjs";
import { geometryRows } from "./geometry.mjs";
import { growthRows } from "./growth.mjs";
import { limitRows } from "./limits.mjs";
import { nearCrowdRows, nearEachRow } from "./near.mjs";
import { pairUseRows } from "./pair-uses.mjs";
import { peerRows } from "./peers.mjs";
import { poissonRow } from "./poisson.mjs";
import { startRows } from "./start.mjs";
import { teachingRows } from "./teaching.mjs";
import { treeUseRows } from "./tree-uses.mjs";
import { zipCodeRows } from "./zip-codes.mjs";

export const rowsInNode = [
  ...nearCrowdRows,
  nearEachRow,
  ...frameCostRows,
  ...smallCrowdRows,
  ...crowdRows,
  gridClassRow,
  ...pairUseRows,
  ...peerRows,
  poissonRow,
  ...zipCodeRows,
  ...cliffRows,
  ...growthRows,
  ...teachingRows,
  ...awkwardRows,
  ...limitRows,
  ...crowdedUseRows,
  ...treeUseRows,
  ...geometryRows,
  ...startRows,
  bytesRow,
  ...functionRows,
];
