import { range, type Stage } from "../../player/index.ts";

export const controls = {
  depth: range({ en: "Finest level", tr: "En ince düzey" }, { min: 0, max: 8, value: 5, live: true }),
  detail: range({ en: "Detail", tr: "Ayrıntı" }, { min: 0.05, max: 2, step: 0.05, value: 0.5, live: true }),
};

export type LodStage = Stage<typeof controls>;
