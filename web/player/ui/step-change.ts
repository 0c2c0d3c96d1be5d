// Tells a step from any other change. Only a step is animated, so that a drag or a slider is followed at once.

import type { Change } from "../draw/motion.ts";
import type { State } from "../state/state.ts";

export interface Progress {
  /** All else that the picture depends on. */
  scene: string;
  /** A guess is asked before every step, and its answer is the picture after them all. */
  step: number;
  answers: number;
}

/** Of the latest draw. */
export function progressOf({ aim, config, playback, steps }: State): Progress {
  const { answers, ...settings } = config.settings;
  return {
    scene: JSON.stringify([playback.runId, settings, aim.pointer, config.view, config.lang]),
    step: steps.taken ?? (steps.guess === "asking" ? -1 : Number.MAX_SAFE_INTEGER),
    answers: Array.isArray(answers) ? answers.length : 0,
  };
}

export function changeBetween(before: Progress | undefined, now: Progress | undefined): Change {
  if (!before || before.scene !== now?.scene) return "other";
  const gain = now.step - before.step || now.answers - before.answers;
  return gain === 0 ? "none" : gain > 0 ? "forwards" : "backwards";
}
