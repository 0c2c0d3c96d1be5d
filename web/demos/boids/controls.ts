import { range, type Stage, TERMS } from "../../player/index.ts";
import { SIGHT } from "./flock.ts";

export const LARGEST_CELL = 60;

export const controls = {
  boids: range({ en: "Boids", tr: "Kuş sayısı" }, { min: 200, max: 4000, step: 200, value: 2000 }),
  "cell-size": range(TERMS.cellSize, { min: SIGHT, max: LARGEST_CELL, step: 4, value: 20, live: true }),
};

export type BoidsStage = Stage<typeof controls>;
