// Keeps a demo's step and frame with its slide's fragments, and with its copies in a deck's other windows.

import { type Changes, COMMON } from "./config.ts";
import type { State } from "./state.ts";
import type { Moment } from "./timeline.ts";

/** What another copy of the same tag needs to start the same run and bring it as far. */
interface Position {
  changed: Changes;
  moment: Moment;
  clicks: number;
  chosenAt: number;
  restarts: number;
}

function shiftStep({ changed, written, steps }: State, by: number, from = Number.parseInt(changed.step ?? "", 10)) {
  if (by === 0 || !("step" in changed) || written.step === "off") return;
  if (Number.isNaN(from)) delete changed.step;
  else changed.step = String(Math.min(Math.max(0, steps.moved(from, by)), steps.count || from + by));
}

/** A click moves on from the step shown, even one that was chosen by hand. */
export function followClicks(state: State, clicks: number): void {
  if (clicks === state.steps.clicks) return;
  shiftStep(state, clicks - state.steps.clicks, state.steps.anchor);
  state.steps.clicks = clicks;
  state.configure();
  state.tell("other");
}

function positionOf({ changed, steps: { clicks, chosenAt }, playback: { moment, restarts } }: State): Position {
  const { frame, inputs } = moment;
  return { changed: { ...changed }, moment: { frame, inputs: [...inputs] }, clicks, chosenAt, restarts };
}

function goTo(state: State, { changed, moment, clicks, restarts }: Position): void {
  const { playback } = state;
  const isRestarted = restarts !== playback.restarts;
  playback.restarts = restarts;
  if (isRestarted) playback.stop();
  state.changed = { ...changed };
  // The preview of what comes next is a click ahead.
  shiftStep(state, state.steps.clicks - clicks);
  const isRenewed = state.configure() || isRestarted;
  const sameInputs = COMMON.inputs.format(moment.inputs) === COMMON.inputs.format(playback.moment.inputs);
  // Two moving copies drift apart by a few frames, which is not worth a replay.
  if (isRenewed || !sameInputs || playback.paused || typeof state.config.step === "number") playback.seek(moment);
  state.tell("other");
}

/** Makes the user's changes a shared value. Returns what brings its frame up to date for a window that joins. */
export function sharePosition(state: State, signal: AbortSignal): () => void {
  const { shared, listeners, steps } = state;
  const joinedAt = Date.now();
  let changedLast = false;
  const update = () => changedLast && shared.set("position", positionOf(state));
  function onNews(news: string): void {
    if (news !== "user") return;
    changedLast = true;
    update();
  }
  shared.watchers.set("position", () => {
    const position = shared.get("position") as Position;
    changedLast = false;
    // The deck may have moved on from an earlier choice, and it tells a new window where it is.
    if (position.chosenAt > Math.max(joinedAt, steps.chosenAt)) steps.choose(position.chosenAt);
    goTo(state, position);
  });
  listeners.add(onNews);
  signal.addEventListener("abort", () => listeners.delete(onNews));
  return update;
}
