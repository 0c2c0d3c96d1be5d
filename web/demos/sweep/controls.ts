import { choice, range, type Stage } from "../../player/index.ts";

export const controls = {
  axis: choice(
    { en: "Axis", tr: "Eksen" },
    { x: { en: "Sweep along x", tr: "x boyunca süpür" }, y: { en: "Sweep along y", tr: "y boyunca süpür" } },
    { live: true },
  ),
  boxes: range({ en: "Boxes", tr: "Kutu sayısı" }, { min: 6, max: 40, step: 2, value: 20 }),
};

export type SweepStage = Stage<typeof controls>;
