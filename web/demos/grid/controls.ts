import { range, type Stage, TERMS } from "../../player/index.ts";
import { method } from "../shared/method-control.ts";

export const controls = {
  method,
  balls: range({ en: "Balls", tr: "Top sayısı" }, { min: 50, max: 1500, step: 50, value: 300 }),
  "cell-size": range(TERMS.cellSize, { min: 10, max: 160, step: 5, value: 40, live: true }),
};

export type GridStage = Stage<typeof controls>;
