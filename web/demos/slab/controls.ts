import { numbers, type Stage } from "../../player/index.ts";

export const controls = {
  ray: numbers([0, 0, 10, 5], { length: 4 }),
  box: numbers([4, 1, 6, 4], { length: 4 }),
};

export type SlabStage = Stage<typeof controls>;
