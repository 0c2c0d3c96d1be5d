// The student's code as the worker runs it. Every line keeps its number.

import { languages, tokenizeText } from "prism-code-editor/prism";
import "prism-code-editor/prism/languages/javascript";

/** What a phone or a word processor puts in place of the typed sign. */
const TYPED: Record<string, string> = { "“": '"', "”": '"', "‘": "'", "’": "'", "−": "-", "–": "-", "—": "--" };

/** Each token's text and line. A string or a comment is one token, so nothing in it is taken for code. */
function tokensOf(code: string) {
  let [at, line] = [0, 1];
  return tokenizeText(code, languages.js).map((token) => {
    const text = code.slice(at, at + token.length);
    const start = line;
    at += token.length;
    line += text.split("\n").length - 1;
    return { text, line: start, type: typeof token === "string" ? "" : token.type };
  });
}

/** With plain signs, and without `export`, which a classic script may not have. */
export function asClassicScript(code: string): string {
  const straighten = (text: string) => text.replace(/[“”‘’−–—]/g, (sign) => TYPED[sign]);
  return tokensOf(code)
    .map(({ text, type }) => (/string|comment|regex/.test(type) ? text : straighten(text)))
    .join("")
    .replace(/(?<=^|[;}])[ \t]*export\b(?:\s*\{[^}]*\}|[ \t]+default\b)?/gm, (found) => found.replace(/./g, " "));
}

/** Each round of a loop calls `$round(line)`. So an endless one has a line, and ends before it has filled the memory. */
export function withCountedLoops(code: string): string {
  /** For each open bracket, what is to follow the one that closes it. */
  const afterClosing: string[] = [];
  let keyword = "";
  return tokensOf(code)
    .map(({ text, line, type }) => {
      const loop = keyword;
      if (text.trim() && type !== "comment") keyword = type === "keyword" ? text : "";
      if (text === ")") return text + (afterClosing.pop() ?? "");
      if (text !== "(") return text;
      afterClosing.push(loop === "for" ? `if($round(${line}));else ` : "");
      return loop === "while" ? `($round(${line}),` : text;
    })
    .join("");
}
