// What the page's URL asks for.

import type { Demo } from "../player/demo.ts";
import { attributesOf } from "../player/state/config.ts";
import { type Language, languageOf } from "../player/words.ts";

const parameters = new URLSearchParams(location.search);

/** What links pick up on their way through mail and social sites. */
const TRACKING = /^(utm_.*|.*clid)$/;

export const demoName = parameters.get("demo");
export const isEmbedded = parameters.has("embed");

export interface Look {
  language: Language;
  theme: "light" | "dark" | undefined;
}

export function lookOfAddress(): Look {
  // A slide must look the same on every machine, so an embedded demo ignores the browser's language.
  const preferred = isEmbedded ? undefined : languageOf(navigator.language);
  const theme = (["light", "dark"] as const).find((name) => name === parameters.get("theme"));
  return { language: languageOf(parameters.get("lang")) ?? preferred ?? "en", theme };
}

export function remember(name: "lang" | "theme", value: string): void {
  parameters.set(name, value);
  // A sandboxed iframe may not change its address, and loses nothing by it.
  if (window.origin !== "null" || window.parent === window)
    history.replaceState(null, "", `?${parameters}${location.hash}`);
}

/** A link to one demo, or to all, that keeps the chosen language and theme. */
export function linkTo(demo?: Demo): string {
  const kept = [...parameters].filter(([name]) => name === "lang" || name === "theme");
  return `?${new URLSearchParams(demo ? [["demo", demo.name], ...kept] : kept)}`;
}

/** Only a demo's own attributes are handed on: a URL must never set `onclick` or `style`. */
export function parametersFor(demo: Demo): { known: [string, string][]; unknown: string[] } {
  const valid = attributesOf(demo);
  const given = [...parameters].filter(([name]) => name !== "demo" && name !== "embed" && !TRACKING.test(name));
  return {
    known: given.filter(([name]) => valid.includes(name)),
    unknown: given.map(([name]) => name).filter((name) => !valid.includes(name)),
  };
}
