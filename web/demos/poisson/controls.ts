import { range, type Stage, TERMS } from "../../player/index.ts";

export const controls = {
  radius: range(TERMS.radius, { min: 8, max: 50, value: 20 }),
  tries: range({ en: "Tries", tr: "Deneme sayısı" }, { min: 1, max: 30, value: 30 }),
  trees: range({ en: "Trees", tr: "Ağaç" }, { min: 0, max: 400, step: 10, value: 150 }),
  rocks: range({ en: "Rocks", tr: "Kaya" }, { min: 0, max: 100, value: 30 }),
  deer: range({ en: "Deer", tr: "Geyik" }, { min: 0, max: 100, value: 15 }),
  enemies: range({ en: "Enemies", tr: "Düşman" }, { min: 0, max: 100, value: 10 }),
};

export type PoissonStage = Stage<typeof controls>;
