import { numbers, range, type Stage, TERMS } from "../../player/index.ts";
import { SIDE } from "./view.ts";

export const controls = {
  points: range({ en: "Points", tr: "Nokta sayısı" }, { min: 10, max: 1000, step: 10, value: 300 }),
  capacity: range({ en: "Capacity", tr: "Küp kapasitesi" }, { min: 1, max: 32, value: 12 }),
  radius: range(TERMS.radius, { min: 5, max: 60, value: 16, live: true }),
  center: numbers([80, 44, 78], { length: 3, within: [0, SIDE] }),
  turn: numbers([28, 18], { length: 2 }),
};

export type OctreeStage = Stage<typeof controls>;
