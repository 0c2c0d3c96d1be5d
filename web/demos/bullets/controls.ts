import { numbers, range, type Stage, TERMS } from "../../player/index.ts";
import { method } from "../shared/method-control.ts";

const BULLET_STOPS = [500, 1000, 2000, 3000, 5000, 10_000, 20_000, 50_000, 100_000];

export const controls = {
  method,
  bullets: range({ en: "Bullets", tr: "Mermi" }, { min: 500, max: 100_000, value: 3000, stops: BULLET_STOPS }),
  enemies: range({ en: "Enemies", tr: "Düşman" }, { min: 10, max: 500, step: 10, value: 200 }),
  "cell-size": range(TERMS.cellSize, { min: 10, max: 240, step: 10, value: 20, live: true }),
  /** Empty when there is no explosion. */
  blast: numbers([], { length: 2 }),
};

export type BulletsStage = Stage<typeof controls>;
