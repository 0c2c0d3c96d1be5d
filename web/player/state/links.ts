// The state as a URL's query and as markup. Links and tags are a stored format: see tests/released.

import { WORDS } from "../player-words.ts";
import { say } from "../words.ts";
import { type Attributes, writeConfig } from "./config.ts";
import { REPLAY_MILLISECONDS } from "./playback.ts";
import type { State } from "./state.ts";
import { BEGINNING, fitsInLink, heldInLink, type Moment } from "./timeline.ts";

/** Web servers refuse an address of 8,000 characters, and on the page each name has an anchor in front. */
const LONGEST_QUERY = 7000;

function attributesAt({ config, steps, aim }: State, { frame, inputs }: Moment): Attributes {
  return writeConfig({
    ...config,
    frame,
    inputs,
    step: steps.position ?? (config.step === "off" ? "off" : undefined),
    paused: config.paused ?? (frame > 0 && steps.taken === undefined ? true : undefined),
    aim: aim.underMouse ?? config.aim,
  });
}

/** The fewest attributes that give this picture anywhere. */
export const tagAttributes = (state: State): Attributes =>
  attributesAt(state, state.playback.paused ? heldInLink(state.playback.moment) : BEGINNING);

const fitsInAddress = (attributes: Attributes): boolean => toQuery(attributes).length <= LONGEST_QUERY;

/** The same, but from the beginning if what the user did on the way is too long for an address. */
export function linkAttributes(state: State): Attributes {
  const whole = tagAttributes(state);
  return "inputs" in whole && !fitsInAddress(whole) ? attributesAt(state, BEGINNING) : whole;
}

/** Sentences on what those attributes leave behind. */
export function linkCaveats(state: State): string[] {
  const [{ shared }, { lang }, { paused, moment, started }] = [state, state.config, state.playback];
  const file = shared.get<string>("file name");
  const caveats = file === undefined ? [] : [say(lang, WORDS.fileStays, { file })];
  if (!paused) return moment.inputs.length > 0 ? [...caveats, say(lang, WORDS.pauseFirst)] : caveats;
  if (!fitsInLink(moment)) return [...caveats, say(lang, WORDS.tooLong)];
  if (moment.inputs.length > 0 && !fitsInAddress(tagAttributes(state))) return [...caveats, say(lang, WORDS.onlyInTag)];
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
