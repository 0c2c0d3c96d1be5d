// What the two scenes have in common: three lines of working, a prediction, and then the measurement.

import type { Color, Count, LegendEntry, Pen } from "../../player/index.ts";

/** Step 0 gives the numbers, and each step up to this one adds a line. The last line is the student's to finish. */
export const ASKING = 3;
export const MEASURING = 4;

export interface Line {
  name: string;
  formula: string;
  /** The formula with the numbers put in. */
  working: string;
  /** That of its part of the picture. */
  color: Color;
}

export interface Shown {
  /** All of them, whatever the step. */
  lines: Line[];
  given: string[];
  legend: LegendEntry[];
  sentence: string;
  /** The lecture's figure, the true one, and the library's count. */
  estimate: number;
  exact: Count & { value: number };
  measured: Count & { value: number };
}

export interface Derivation {
  steps: number;
  /** The numbers that a prediction is about. */
  question: number[];
  show(pen: Pen, step: number): Shown;
}
