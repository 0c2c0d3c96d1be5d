// Attributes as a URL's query and as markup. Links and tags are a stored format: see tests/released.

import type { Attributes } from "./config.ts";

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
