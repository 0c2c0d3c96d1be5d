// Play: it runs a scene that moves, and while stepping it takes the steps one after another.

import { goToStep, togglePause } from "./commands.ts";
import type { State } from "./state.ts";

/** A short trace leaves time to read each sentence, and a long one hurries. In milliseconds. */
const PACE = { wholeRun: 45_000, quickest: 400, perLetter: 40, glance: 600 };

function timeForStep({ steps, playback }: State): number {
  const reading = PACE.glance + PACE.perLetter * (playback.report?.sentence.length ?? 0);
  return Math.min(reading, PACE.wholeRun / steps.clicksTo(steps.count));
}

/** The step that Play reached last. Any other step is the user's, and ends the playing. */
const playing = new WeakMap<State, { position: number | undefined }>();

/** Whether Play goes through the steps, and not through the scene's frames. */
const playsSteps = ({ steps }: State): boolean => steps.count > 0 && (steps.taken !== undefined || !steps.moves);

export const canPlay = (state: State): boolean => !state.study.marks && (state.steps.moves || playsSteps(state));

export function isPlaying(state: State): boolean {
  const latest = playing.get(state);
  return state.playback.moving || (latest !== undefined && latest.position === state.steps.position);
}

export function stopPlayingSteps(state: State): void {
  if (playing.delete(state)) state.redraw();
}

function playFrom(state: State, position: number | undefined): void {
  const [{ steps }, turn] = [state, { position }];
  playing.set(state, turn);
  goToStep(state, position);
  if (position === steps.count) stopPlayingSteps(state);
  const onward = () => {
    if (playing.get(state) !== turn) return;
    if (steps.position === position) playFrom(state, steps.next(1));
    else stopPlayingSteps(state);
  };
  // The step's sentence is known only once it has been drawn.
  setTimeout(() => setTimeout(onward, timeForStep(state) - PACE.quickest), PACE.quickest);
}

export function togglePlay(state: State): void {
  const { position, count, first } = state.steps;
  if (playing.has(state) && isPlaying(state)) stopPlayingSteps(state);
  else if (!playsSteps(state)) togglePause(state);
  else playFrom(state, position === undefined ? first : position === count ? 0 : state.steps.next(1));
}
