import { numbers, range, type Stage, TERMS } from "../../player/index.ts";

export const controls = {
  radius: range(TERMS.radius, { min: 32, max: 320, step: 16, value: 112, live: true }),
  /** In the map's own units. Empty stands for the map's starting place. */
  position: numbers([], { length: 2 }),
};

export type BlockmapStage = Stage<typeof controls>;
