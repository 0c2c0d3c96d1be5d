import { range, type Stage } from "../../player/index.ts";
import { treeControls } from "../shared/tree-controls.ts";

export const controls = {
  points: range({ en: "Points", tr: "Nokta sayısı" }, { min: 8, max: 400, step: 8, value: 96 }),
  neighbors: range({ en: "Neighbours", tr: "Komşu sayısı" }, { min: 1, max: 8, value: 1, live: true }),
  ...treeControls,
};

export type KdStage = Stage<typeof controls>;
