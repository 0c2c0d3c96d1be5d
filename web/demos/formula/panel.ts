// The lines of working so far, and the field for a prediction.

import { button, h, type Part, type Stage, setAttribute, setText, textColor } from "../../player/index.ts";
import type { Line } from "./derivation.ts";
import { WORDS } from "./words.ts";

export const MOST_PREDICTED = 100_000_000;

export interface Board {
  lines: Line[];
  /** Lines after this many have only their names. */
  written: number;
  isAsking: boolean;
}

/** Thousands may be grouped as in either language: 2500, 2,500, 2.500 or 2 500. */
export function parsePrediction(text: string): number | undefined {
  const value = /^(\d+|[1-9]\d{0,2}([.,\s]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/\D/g, "")) : 0;
  return value >= 1 && value <= MOST_PREDICTED ? value : undefined;
}

function lineItem({ name, formula, working, color }: Line, isWritten: boolean): HTMLElement {
  if (!isWritten) return h("li", {}, h("span", {}, name));
  const sides = working.split(/(?=[=\u2248])/).map((side) => h("span", {}, side));
  const item = h("li", {}, h("span", {}, name), " ", h("b", {}, formula), " ", h("p", {}, ...sides));
  item.style.setProperty("--lit", textColor(color));
  return item;
}

export function boardPanel({ say }: Stage, board: () => Board, predict: (tests: number) => void): Part {
  const list = h("ol", { class: "working" });
  const input = h("input", { type: "text", name: "prediction", inputmode: "numeric", autocomplete: "off" });
  const problem = h("p", { role: "alert" });
  function submit(): void {
    const tests = parsePrediction(input.value);
    setText(problem, tests ? "" : say(WORDS.notACount, { most: MOST_PREDICTED }));
    if (!tests) return;
    input.value = "";
    input.blur();
    predict(tests);
  }
  // Not a form, which a sandboxed iframe would refuse to submit.
  input.addEventListener("keydown", ({ key }) => key === "Enter" && submit());
  const measure = button(say(WORDS.measure), submit, { name: "measure", class: "primary" });
  const asking = h("div", { class: "asking" }, h("label", {}, say(WORDS.predict), input), measure, problem);

  let latest = "";
  function refresh(): void {
    const { lines, written, isAsking } = board();
    setAttribute(asking, "hidden", !isAsking);
    const key = JSON.stringify([lines, written]);
    if (key !== latest) list.replaceChildren(...lines.map((line, at) => lineItem(line, at < written)));
    latest = key;
  }

  return { element: h("div", {}, h("div", { class: "aside" }, list, asking)), refresh };
}
