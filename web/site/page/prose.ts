import { h, withWholePositions } from "../../player/ui/dom.ts";
import { highlight } from "../../player/ui/highlight.ts";

/** What stands between backticks is code, and no line breaks inside a position. */
export const prose = (text: string): (Node | string)[] =>
  text.split("`").flatMap((piece, at) => (at % 2 === 0 ? withWholePositions(piece) : h("code", {}, piece)));

/** It takes the focus when an anchor is followed. */
export const heading = (...title: (Node | string)[]): HTMLElement => h("h1", { tabindex: "-1" }, ...title);

export function listing(title: string, source: string, open: boolean): HTMLElement {
  const lines = highlight(source, "js").flatMap((line, at) => (at === 0 ? line : ["\n", ...line]));
  const code = h("pre", { lang: "en" }, h("code", {}, ...lines));
  return h("details", open ? { open: "" } : {}, h("summary", {}, title), code);
}
