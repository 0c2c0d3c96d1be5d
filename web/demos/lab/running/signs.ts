// Signs that are not JavaScript, but that a student may type or paste.

import { languages, tokenizeText } from "prism-code-editor/prism";
import "prism-code-editor/prism/languages/javascript";
import { Stopped } from "./messages.ts";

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

const SIGNS = new RegExp(Object.keys({ ...TYPED, ...SPELLINGS }).join("|"), "g");

/** Straightens quotes and dashes, outside strings and comments. It throws `Stopped` for a sign of mathematics. */
export function withPlainSigns(code: string): string {
  let end = 0;
  const pieces = tokenizeText(code, languages.js).map((token) => {
    const start = end;
    end += token.length;
    const text = code.slice(start, end);
    if (typeof token !== "string" && /string|comment|regex/.test(token.type)) return text;
    return text.replace(SIGNS, (sign, at) => {
      if (sign in TYPED) return TYPED[sign];
      throw new Stopped({ kind: "sign", detail: sign, line: code.slice(0, start + at).split("\n").length });
    });
  });
  return pieces.join("");
}
