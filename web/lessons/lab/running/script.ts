// The student's code as the worker runs it. Every line keeps its number.

import { languages, tokenizeText } from "prism-code-editor/prism";
import "prism-code-editor/prism/languages/javascript";

/** What a phone or a word processor puts in place of the typed sign. */
const TYPED: Record<string, string> = { "“": '"', "”": '"', "‘": "'", "’": "'", "−": "-", "–": "-", "—": "--" };

/** The signs of mathematics that a student is told how to spell. */
export const SPELLINGS: Record<string, string> = {
  "≥": ">=",
  "≤": "<=",
  "≠": "!==",
  "·": "*",
  "⋅": "*",
  "×": "*",
  "÷": "/",
  "²": "** 2",
  "√": "Math.sqrt(…)",
  "⌊": "Math.floor(…)",
};

const isCode = (type: string): boolean => !/string|comment|regex/.test(type);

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

/** The first match outside strings and comments, as a fault tells it. */
export function findInCode(code: string, pattern: RegExp): { detail: string; line: number } | undefined {
  const bare = tokensOf(code).map(({ text, type }) => (isCode(type) ? text : text.replace(/./g, " ")));
  const found = pattern.exec(bare.join(""));
  return found ? { detail: found[0], line: code.slice(0, found.index).split("\n").length } : undefined;
}

/** With plain signs, and without `export`, which a classic script may not have. */
export function asClassicScript(code: string): string {
  const straighten = (text: string) => text.replace(/[“”‘’−–—]/g, (sign) => TYPED[sign]);
  return tokensOf(code)
    .map(({ text, type }) => (isCode(type) ? straighten(text) : text))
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
