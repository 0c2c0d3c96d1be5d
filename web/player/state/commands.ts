// What the player's buttons and keys do to the attributes.

import type { Action, Preset } from "../demo.ts";
import { CANVAS, centerOf, contains, type Point } from "../geometry.ts";
import { seededRandom } from "../random.ts";
import { COMMON } from "./config.ts";
import { fieldTexts } from "./fields.ts";
import { changesFor, changesForNextSeed, forgetScenes, nextSeed } from "./presets.ts";
import type { State } from "./state.ts";

const playing = ({ surroundings }: State) => ({ paused: surroundings.reducedMotion ? "false" : null });

export function applyPreset(state: State, given: Omit<Preset, "label">): void {
  const preset = { ...given, ...given.fit?.(state.playback.current.stage) };
  if (preset.aim) state.aim.hovering = undefined;
  state.change({ ...changesFor(state, preset), ...(preset.plays && playing(state)) });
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
  forgetScenes(state.shared);
  state.steps.choose();
  state.configure();
  state.playback.restart(state.config);
}

/** What stands in the other fields stays, but for those that are there to follow it. */
export function typeIn(state: State, name: string, text: string): void {
  const kept = Object.entries(fieldTexts(state)).filter(([other]) => !state.config.demoControls[other].follows);
  state.change({ ...Object.fromEntries(kept), [name]: text });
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
  if (paused) started?.timeline.stayHere();
  state.change(paused ? playing(state) : { paused: "" });
  if (state.steps.taken !== undefined) goToStep(state, undefined);
}

/** A paused game would seem not to answer, so its buttons, its keys and a press on its picture start it. */
export function resumeGame(state: State): void {
  if (state.playback.isGame && state.playback.paused) togglePause(state);
}

export function runAction(state: State, action: Action): void {
  resumeGame(state);
  action.run();
}

/** Zooms in on what the picture is about, unless the user has panned away from it. */
export function zoomBy({ aim, camera: { lens }, playback }: State, factor: number): void {
  const { x, y } = playback.report?.subject ?? aim.pointer;
  const [subject, center] = [{ x: lens.x(x), y: lens.y(y) }, centerOf(CANVAS)];
  aim.moveView(factor > 1 && contains(CANVAS, subject) ? subject : center, center, factor);
}

/** In practice: takes an option's name, or a click in world units. */
export const giveAnswer = (state: State, answer: string | Point): void => state.change(state.study.answering(answer));

export function askAnother(state: State): void {
  const another = state.study.lesson?.another(seededRandom(~nextSeed(state.config))) ?? {};
  state.change(changesForNextSeed(state, another));
}
