import { choice, numbers, range, type Stage } from "../../player/index.ts";

export const controls = {
  axis: choice(
    { en: "Axis", tr: "Eksen" },
    { least: { en: "Least depth", tr: "En az derinlik" }, x: { en: "x", tr: "x" }, y: { en: "y", tr: "y" } },
    { live: true },
  ),
  share: range({ en: "A’s share", tr: "A’nın payı" }, { min: 0, max: 1, step: 0.25, value: 1, live: true }),
  a: numbers([230, 90, 380, 190], { length: 4 }),
  b: numbers([290, 140, 510, 270], { length: 4 }),
  speed: range({ en: "Move per step", tr: "Adım başına yol" }, { min: 20, max: 200, step: 5, value: 100, live: true }),
  crates: range({ en: "Crates", tr: "Sandık sayısı" }, { min: 2, max: 12, value: 7 }),
  iterations: range({ en: "Most passes", tr: "En çok tur" }, { min: 1, max: 4, value: 4 }),
  angle: range({ en: "Angle", tr: "Açı" }, { min: 0, max: 180, step: 5, value: 30 }),
};

export type AabbStage = Stage<typeof controls>;
