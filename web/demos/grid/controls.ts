import { choice, range, type Stage, TERMS } from "../../player/index.ts";

export const controls = {
  method: choice(
    { en: "Method", tr: "Yöntem" },
    { grid: { en: "Grid", tr: "Izgara" }, brute: { en: "Brute force", tr: "Kaba kuvvet" } },
    { live: true },
  ),
  balls: range({ en: "Balls", tr: "Top sayısı" }, { min: 50, max: 1500, step: 50, value: 300 }),
  "cell-size": range(TERMS.cellSize, { min: 10, max: 160, step: 5, value: 40, live: true }),
};

export type GridStage = Stage<typeof controls>;
