import { point, range, type Stage, TERMS } from "../../player/index.ts";

const FARTHEST = 30_000_000;
const WORLD = { minX: -FARTHEST, minY: -FARTHEST, maxX: FARTHEST, maxY: FARTHEST };

export const controls = {
  "cell-size": range(TERMS.cellSize, { min: 40, max: 100, step: 5, value: 50, live: true }),
  radius: range(TERMS.radius, { min: 5, max: 80, step: 5, value: 30, live: true }),
  distance: range({ en: "Loading distance", tr: "Yükleme uzaklığı" }, { min: 1, max: 4, value: 3, live: true }),
  point: point({ x: -10, y: 20 }, { within: WORLD }),
};

export type CellsStage = Stage<typeof controls>;
