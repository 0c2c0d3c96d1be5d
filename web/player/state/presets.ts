// The changes that a preset or another scene makes, and what each scene keeps while the user is away from it.

import type { Preset } from "../demo.ts";
import { type Attributes, type Changes, COMMON, type Config, controlsIn, LAST_STEP } from "./config.ts";
import type { Setup } from "./setup.ts";
import type { Shared } from "./shared.ts";

const PLACES = ["pointer", "aim", "view"];
const SCENES_LEFT = "scenes left";

/** By scene, its attributes when the user last left it. */
const scenesLeft = (shared: Shared) => shared.get<Record<string, Attributes>>(SCENES_LEFT);

/** The answers are not kept, since a setting that is changed elsewhere may change the questions. */
export function rememberScene(shared: Shared, scene: string, { answers: _, ...attributes }: Attributes): void {
  shared.set(SCENES_LEFT, { ...scenesLeft(shared), [scene]: attributes });
}

export function forgetScenes(shared: Shared): void {
  if (scenesLeft(shared)) shared.set(SCENES_LEFT, undefined);
}

/** What would mean something else in another scene. */
function tiedToScene({ demo, scene }: Config, other: string): string[] {
  const own = [scene, demo.scenes[other]].flatMap(({ values, controls }) => Object.keys({ ...values, ...controls }));
  return [...PLACES, ...Object.keys(demo.controls).filter((name) => own.includes(name) || !demo.controls[name].widget)];
}

export function changesFor({ config, shared }: Setup, preset: Omit<Preset, "label">): Changes {
  const { scene = config.sceneName, values = {}, aim, step, guess } = preset;
  const changes: Changes = {
    step: step === undefined ? null : String(step === "last" ? LAST_STEP : step),
    guess: guess ? "" : null,
  };
  if (scene !== config.sceneName) {
    for (const name of tiedToScene(config, scene)) changes[name] = scenesLeft(shared)?.[scene]?.[name] ?? null;
    changes.scene = scene;
  }
  const controls = controlsIn(config.demo, config.demo.scenes[scene]);
  for (const [name, value] of Object.entries(values)) changes[name] = controls[name].format(value);
  // A zoomed view might not hold the new aim.
  return aim ? { ...changes, aim: COMMON.aim.format(aim), view: null } : changes;
}

export const nextSeed = ({ seed }: Config): number => (seed + 1) >>> 0;

export const changesForNextSeed = (setup: Setup, preset: Omit<Preset, "label">): Changes => ({
  ...changesFor(setup, preset),
  seed: String(nextSeed(setup.config)),
});
