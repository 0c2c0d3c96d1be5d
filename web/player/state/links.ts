// The state as a URL's query and as markup. Links and tags are a stored format: see tests/released.

import { WORDS } from "../player-words.ts";
import { say } from "../words.ts";
import { type Attributes, writeConfig } from "./config.ts";
import { REPLAY_MILLISECONDS } from "./playback.ts";
import type { State } from "./state.ts";
import { BEGINNING, fitsInLink, heldInLink } from "./timeline.ts";

/** The fewest attributes that give this picture anywhere. */
export function linkAttributes({ config, steps, aim, playback }: State): Attributes {
  const { frame, inputs } = playback.paused ? heldInLink(playback.moment) : BEGINNING;
  return writeConfig({
    ...config,
    frame,
    inputs,
    step: steps.position ?? (config.step === "off" ? "off" : undefined),
    paused: config.paused ?? (frame > 0 && steps.taken === undefined ? true : undefined),
    aim: aim.underMouse ?? config.aim,
  });
}

/** Sentences on what those attributes leave behind. */
export function linkCaveats({ config: { lang }, shared, playback: { paused, moment, started } }: State): string[] {
  const file = shared.get<string>("file name");
  const caveats = file === undefined ? [] : [say(lang, WORDS.fileStays, { file })];
  if (!paused) return moment.inputs.length > 0 ? [...caveats, say(lang, WORDS.pauseFirst)] : caveats;
  if (!fitsInLink(moment)) return [...caveats, say(lang, WORDS.tooLong)];
  const milliseconds = started?.timeline.milliseconds ?? 0;
  if (milliseconds < REPLAY_MILLISECONDS.first) return caveats;
  return [...caveats, say(lang, WORDS.slowReplay, { seconds: Math.ceil(milliseconds / 1000) })];
}

export function toQuery(attributes: Attributes): string {
  const encode = (text: string) =>
    encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%3A", ":").replaceAll("%20", "+");
  return Object.entries(attributes)
    .map(([name, text]) => (text ? `${encode(name)}=${encode(text)}` : encode(name)))
    .join("&");
}

export function toMarkup(tag: string, attributes: Attributes): string {
  const quote = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  const written = Object.entries(attributes).map(([name, text]) => (text ? `${name}="${quote(text)}"` : name));
  return `<${tag} ${written.join(" ")}></${tag}>`;
}
