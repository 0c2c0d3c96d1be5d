// What the page's URL asks for, and the links that carry it on. A demo's attributes are parameters of the same name on
// its own page. Elsewhere they follow the anchor that it stands under, as in `grid.balls`.

import { type Attributes, attributesOf, COMMON } from "../../player/state/config.ts";
import type { Controls } from "../../player/state/controls.ts";
import { linkAttributes, toQuery } from "../../player/state/links.ts";
import type { State } from "../../player/state/state.ts";
import type { Place } from "./places.ts";

const parameters = () => [...new URLSearchParams(location.search)];
const parameter = (wanted: string) => parameters().find(([name]) => name === wanted)?.[1];

/** What links pick up on their way through mail and social sites. */
const TRACKING = /^(utm_.*|.*clid)$/;

/** The language and the theme are the whole page's. */
const isAppearance = (name: string): boolean => name === "lang" || name === "theme";

export const demoName = parameter("demo");
export const isEmbedded = parameter("embed") !== undefined;
export const appearanceInAddress: Attributes = Object.fromEntries(parameters().filter(([name]) => isAppearance(name)));

const prefixFor = ({ id }: Place, alone: boolean): string => (alone ? "" : `${id}.`);

/** Only a demo's own attributes are handed on: a URL must never set `onclick` or `style`. */
export function parametersFor(place: Place): { known: Attributes; unknown: string[] } {
  const [valid, prefix] = [attributesOf(place.demo), prefixFor(place, demoName !== undefined)];
  const given = parameters()
    .filter(([name]) => name.startsWith(prefix) && name !== "demo" && name !== "embed" && !TRACKING.test(name))
    .map(([name, text]) => [name.slice(prefix.length), text]);
  return {
    known: Object.fromEntries(given.filter(([name]) => valid.includes(name))),
    unknown: given.map(([name]) => name).filter((name) => !valid.includes(name)),
  };
}

/** What an address must say to turn the page's own set-up into what is on screen. */
export function changedAttributes(setUp: Attributes, state: State): Attributes {
  const [{ config }, { pointer }, portable] = [state, state.aim, linkAttributes(state)];
  const controls: Controls = { ...config.demoControls, ...COMMON };
  const byDefault = (name: string) =>
    ({ scene: config.sceneName, step: "off", aim: COMMON.aim.format(pointer) })[name] ??
    controls[name].format(controls[name].value);
  const names = Object.keys({ ...setUp, ...portable }).filter((name) => !isAppearance(name));
  const now = names.map((name) => [name, portable[name] ?? byDefault(name)]);
  return Object.fromEntries(now.filter(([name, text]) => text !== setUp[name]));
}

/** An address on the page, as a link from another document must give it. */
export function withAppearance(address: string, appearance: Attributes): string {
  const [query, anchor] = address.split("#");
  const whole = toQuery({ ...Object.fromEntries(new URLSearchParams(query)), ...appearance });
  return (whole && `?${whole}`) + (anchor ? `#${anchor}` : "");
}

export function queryFor(settings: [Place, Attributes][], alone: boolean, appearance: Attributes): string {
  const named = settings.flatMap(([place, { lang: _, theme: __, ...attributes }]) => [
    ...(alone ? [["demo", place.demo.name]] : []),
    ...Object.entries(attributes).map(([name, text]) => [prefixFor(place, alone) + name, text]),
  ]);
  return `?${toQuery({ ...Object.fromEntries(named), ...appearance })}`;
}
