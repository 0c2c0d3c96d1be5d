// The text fields of an example. What the user typed stays in them, mistakes and all, until they change it.

import type { Attributes, Config } from "./config.ts";
import type { Playback } from "./playback.ts";

interface Fields {
  readonly attributes: Attributes;
  readonly config: Config;
  readonly playback: Playback;
}

/** The attribute as it was typed, or else what the run chose. */
export function fieldText({ attributes, config, playback }: Fields, name: string): string {
  const [text, { parse, format, value }] = [attributes[name], config.demoControls[name]];
  if (text !== undefined && parse(text) !== value) return text;
  return format(playback.current.run.chosen?.[name] ?? value);
}

/** Setting these keeps every field as it stands, although the run might choose otherwise after a change to one. */
export function fieldTexts(state: Fields): Attributes {
  const names = Object.keys(state.playback.current.run.chosen ?? {});
  return Object.fromEntries(names.map((name) => [name, fieldText(state, name)]));
}
