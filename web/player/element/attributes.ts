// An element's attributes, as far as they are ours.

import type { Attributes } from "../state/config.ts";
import { type Language, languageOf } from "../words.ts";

export function languageAround(element: Element): Language {
  const inherited = element.parentElement?.closest("[lang]")?.getAttribute("lang");
  return languageOf(element.getAttribute("lang")) ?? languageOf(inherited) ?? "en";
}

/** Attributes that belong to HTML, or to the framework that made the element. */
export function isForeign(name: string): boolean {
  if (name === "lang") return false;
  if (/^(class|is|part|exportparts|item(id|prop|ref|scope|type)|(data|aria|v|x|ng)-.*|[_:@].*)$/.test(name))
    return true;
  for (const property in HTMLElement.prototype) if (property.toLowerCase() === name) return true;
  return false;
}

export const readAttributes = (element: Element): Attributes =>
  Object.fromEntries(
    [...element.attributes].filter(({ name }) => !isForeign(name)).map(({ name, value }) => [name, value]),
  );

/** Takes the element from one set of attributes to another. */
export function writeAttributes(element: Element, from: Attributes, to: Attributes): void {
  for (const name of Object.keys(from)) if (!(name in to)) element.removeAttribute(name);
  for (const [name, text] of Object.entries(to)) if (from[name] !== text) element.setAttribute(name, text);
}
