// What the player's buttons and keys do to the attributes.

import type { Preset } from "../demo.ts";
import type { Point } from "../geometry.ts";
import { seededRandom } from "../random.ts";
import { type Attributes, COMMON } from "./config.ts";
import { changesFor, changesForNextSeed, nextSeed } from "./presets.ts";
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

/** What the run chose for the controls that are left to it, as attributes. */
function chosenTexts({ config, playback }: State): Attributes {
  const entries = Object.entries(playback.current.run.chosen ?? {});
  return Object.fromEntries(entries.map(([name, value]) => [name, config.demoControls[name].format(value)]));
}

/** What a text field shows: the attribute as it was typed, mistakes and all, or else what the run chose. */
export function textOf(state: State, name: string): string {
  const [text, { parse, format, value }] = [state.attributes[name], state.config.demoControls[name]];
  if (text !== undefined && parse(text) !== value) return text;
  return chosenTexts(state)[name] ?? format(value);
}

/** What stands in the other fields stays, but for those that are there to follow it. */
export function typeIn(state: State, name: string, text: string): void {
  const kept = Object.keys(chosenTexts(state)).filter((other) => !state.config.demoControls[other].follows);
  state.change({ ...Object.fromEntries(kept.map((other) => [other, textOf(state, other)])), [name]: text });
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
  const another = state.study.lesson?.another(seededRandom(~nextSeed(state.config))) ?? {};
  state.change(changesForNextSeed(state.config, another));
}
