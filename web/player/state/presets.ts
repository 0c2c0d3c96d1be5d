import type { Preset } from "../demo.ts";
import { type Changes, COMMON, type Config, controlsIn, LAST_STEP } from "./config.ts";

const PLACES = ["pointer", "aim", "view"];

/** What would mean something else in another scene. */
function tiedToScene({ demo, scene }: Config, other: string): string[] {
  const own = [scene, demo.scenes[other]].flatMap(({ values, controls }) => Object.keys({ ...values, ...controls }));
  return [...PLACES, ...Object.keys(demo.controls).filter((name) => own.includes(name) || !demo.controls[name].widget)];
}

export function changesFor(config: Config, preset: Omit<Preset, "label">): Changes {
  const { scene = config.sceneName, values = {}, aim, step, guess } = preset;
  const changes: Changes = {
    step: step === undefined ? null : String(step === "last" ? LAST_STEP : step),
    guess: guess ? "" : null,
  };
  if (scene !== config.sceneName) {
    for (const name of tiedToScene(config, scene)) changes[name] = null;
    changes.scene = scene;
  }
  const controls = controlsIn(config.demo, config.demo.scenes[scene]);
  for (const [name, value] of Object.entries(values)) changes[name] = controls[name].format(value);
  // A zoomed view might not hold the new aim.
  return aim ? { ...changes, aim: COMMON.aim.format(aim), view: null } : changes;
}

export const nextSeed = ({ seed }: Config): number => (seed + 1) >>> 0;

export const changesForNextSeed = (config: Config, preset: Omit<Preset, "label">): Changes => ({
  ...changesFor(config, preset),
  seed: String(nextSeed(config)),
});
