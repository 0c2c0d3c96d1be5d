import { h } from "../player/ui/dom.ts";
import { highlight } from "../player/ui/highlight.ts";

const inOnePiece = (text: string): string => text.replace(/\([^()]{1,12}\)/g, (pair) => pair.replaceAll(" ", "\u00a0"));

/** What stands between backticks is code, and no line breaks inside a position. */
export const prose = (text: string): (Node | string)[] =>
  text.split("`").map((piece, at) => (at % 2 === 0 ? inOnePiece(piece) : h("code", {}, piece)));

export function listing(title: string, source: string, open: boolean): HTMLElement {
  const lines = highlight(source, "js").flatMap((line, at) => (at === 0 ? line : ["\n", ...line]));
  const code = h("pre", { tabindex: "0", lang: "en" }, h("code", {}, ...lines));
  return h("details", open ? { open: "" } : {}, h("summary", {}, title), code);
}
