// On a small screen, what a button changes may be out of sight.

/** A part of the demo that holds `inside`. */
export const partBeside = (inside: Element, selector: string): HTMLElement | null =>
  (inside.getRootNode() as ParentNode).querySelector(selector);

/** Scrolls as little as shows the parts. Where they do not all fit, the first ones and their starts win. */
export function bringIntoView(...parts: (Element | null)[]): void {
  for (const part of parts.toReversed()) {
    part?.scrollIntoView({ block: "nearest" });
    if (part && part.getBoundingClientRect().top < -1) part.scrollIntoView();
  }
}
