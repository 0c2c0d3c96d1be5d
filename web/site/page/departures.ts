import { type Attributes, COMMON } from "../../player/state/config.ts";
import type { Controls } from "../../player/state/controls.ts";
import type { State } from "../../player/state/state.ts";

/** What an address must say to turn the page's own set-up into what is on screen. */
export function departures(setUp: Attributes, { config, portable, pointer }: State): Attributes {
  const controls: Controls = { ...config.demoControls, ...COMMON };
  const byDefault = (name: string) =>
    ({ scene: config.sceneName, step: "off", aim: COMMON.aim.format(pointer) })[name] ??
    controls[name].format(controls[name].value);
  const names = Object.keys({ ...setUp, ...portable });
  const now = names.map((name) => [name, portable[name] ?? byDefault(name)]);
  return Object.fromEntries(now.filter(([name, text]) => text !== setUp[name]));
}
