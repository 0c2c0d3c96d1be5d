import { languages, type TokenStream, tokenizeText } from "prism-code-editor/prism";
import "prism-code-editor/prism/languages/c";
import "prism-code-editor/prism/languages/csharp";
import "prism-code-editor/prism/languages/javascript";
import "prism-code-editor/prism/languages/python";
import type { Code } from "../listing.ts";
import { h } from "./dom.ts";

/** Source code as the pieces of each line. A token is a span whose classes, such as `token keyword`, are the editor's too. */
export function highlight(source: string, language: Code): (Node | string)[][] {
  const lines: (Node | string)[][] = [[]];
  function add(tokens: TokenStream | string, type?: string): void {
    if (typeof tokens !== "string") {
      for (const token of tokens) typeof token === "string" ? add(token, type) : add(token.content, token.type);
      return;
    }
    for (const [at, text] of tokens.split("\n").entries()) {
      if (at > 0) lines.push([]);
      lines.at(-1)?.push(type ? h("span", { class: `token ${type}` }, text) : text);
    }
  }
  add(tokenizeText(source, languages[language]));
  return lines;
}
