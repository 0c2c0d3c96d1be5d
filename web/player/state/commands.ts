// What the player's buttons and keys do to the attributes.

import type { Preset } from "../demo.ts";
import type { Point } from "../geometry.ts";
import { seededRandom } from "../random.ts";
import { COMMON } from "./config.ts";
import { changesFor } from "./presets.ts";
import type { State } from "./state.ts";

export function applyPreset(state: State, given: Omit<Preset, "label">): void {
  const preset = { ...given, ...given.fit?.(state.playback.current.stage) };
  if (preset.aim) state.aim.hovering = undefined;
  state.change(changesFor(state.config, preset));
}

/** Whether the user has done more than point, step and pause. */
export function isAltered({ aim, changed, playback }: State): boolean {
  const harmless = ["step", "paused", ...(aim.followsMouse ? ["aim"] : [])];
  return Object.keys(changed).some((name) => !harmless.includes(name)) || playback.moment.inputs.length > 0;
}

/** Goes back to what the author wrote, but for the changes `kept`. */
export function reset(state: State, kept: string[] = []): void {
  state.changed = Object.fromEntries(Object.entries(state.changed).filter(([name]) => kept.includes(name)));
  state.message = "";
  state.configure();
  state.playback.restart(state.config);
}

export function goToStep(state: State, step: number | undefined): void {
  const [{ underMouse }, off] = [state.aim, state.written.step === "off" ? "off" : null];
  state.change({
    ...(underMouse && { aim: COMMON.aim.format(underMouse) }),
    step: step === undefined ? off : String(step),
  });
}

export function togglePause(state: State): void {
  const { paused, started } = state.playback;
  const playing = state.surroundings.reducedMotion ? "false" : null;
  if (paused) started?.timeline.stayHere();
  state.change({ paused: paused ? playing : "" });
  if (state.steps.taken !== undefined) goToStep(state, undefined);
}

/** In practice: takes an option's name, or a click in world units. */
export const giveAnswer = (state: State, answer: string | Point): void => state.change(state.study.answering(answer));

export function askAnother(state: State): void {
  const seed = (state.config.seed + 1) >>> 0;
  const another = state.study.lesson?.another(seededRandom(~seed)) ?? {};
  state.change({ ...changesFor(state.config, another), seed: String(seed) });
}
