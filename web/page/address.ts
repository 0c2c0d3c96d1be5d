// What the page's URL asks for, and the links that carry it on. A demo's attributes are parameters of the same name on
// its own page, and `grid.balls` among all the demos.

import type { Demo } from "../player/demo.ts";
import { type Attributes, attributesOf } from "../player/state/config.ts";
import { toQuery } from "../player/state/links.ts";

const parameters = [...new URLSearchParams(location.search)];
const parameter = (wanted: string) => parameters.find(([name]) => name === wanted)?.[1];

/** What links pick up on their way through mail and social sites. */
const TRACKING = /^(utm_.*|.*clid)$/;

export const demoName = parameter("demo");
export const isEmbedded = parameter("embed") !== undefined;
/** The language and the theme, which are the whole page's. */
export const lookInAddress: Attributes = Object.fromEntries(parameters.filter(([name]) => /^(lang|theme)$/.test(name)));

const prefixFor = (demo: Demo, alone: boolean): string => (alone ? "" : `${demo.name}.`);

/** Only a demo's own attributes are handed on: a URL must never set `onclick` or `style`. */
export function parametersFor(demo: Demo): { known: Attributes; unknown: string[] } {
  const [valid, prefix] = [attributesOf(demo), prefixFor(demo, demoName !== undefined)];
  const given = parameters
    .filter(([name]) => name.startsWith(prefix) && name !== "demo" && name !== "embed" && !TRACKING.test(name))
    .map(([name, text]) => [name.slice(prefix.length), text]);
  return {
    known: Object.fromEntries(given.filter(([name]) => valid.includes(name))),
    unknown: given.map(([name]) => name).filter((name) => !valid.includes(name)),
  };
}

export function queryFor(setUps: [Demo, Attributes][], alone: boolean, look: Attributes): string {
  const named = setUps.flatMap(([demo, { lang: _, theme: __, ...attributes }]) => [
    ...(alone ? [["demo", demo.name]] : []),
    ...Object.entries(attributes).map(([name, text]) => [prefixFor(demo, alone) + name, text]),
  ]);
  return `?${toQuery({ ...Object.fromEntries(named), ...look })}`;
}
