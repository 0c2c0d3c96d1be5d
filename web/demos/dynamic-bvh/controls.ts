import { range, type Stage, TERMS } from "../../player/index.ts";

export const MOST_MARGIN = 10;

export const controls = {
  margin: range({ en: "Margin", tr: "Pay" }, { min: 0, max: MOST_MARGIN, step: 0.5, value: 2, live: true }),
  prediction: range({ en: "Steps ahead", tr: "Öngörü adımı" }, { min: 0, max: 16, value: 4 }),
  drift: range({ en: "Start after (s)", tr: "Başlangıç (sn)" }, { min: 0, max: 20, value: 3 }),
  radius: range(TERMS.radius, { min: 5, max: 80, step: 5, value: 20, live: true }),
};

export type DynamicStage = Stage<typeof controls>;
