// The counts, the legend and the sentence. They are text, not canvas, so that they stay readable
// on a phone and to a screen reader.

import type { Count, LegendEntry, Report, Stage } from "../demo.ts";
import { type Palette, textColor } from "../draw/palette.ts";
import { Pen } from "../draw/pen.ts";
import { WORDS } from "../player-words.ts";
import { h, setAttribute, setProse, setText } from "./dom.ts";

export function valueText(stage: Stage, { value }: Count): string {
  if (stage.guess === "asking") return "?";
  return typeof value === "number" ? stage.number(value) : value;
}

export const labelText = (stage: Stage, { label, value }: Count): string =>
  stage.say(label, { count: stage.guess === "asking" ? "?" : value });

export const sentenceText = (stage: Stage, report: Report): string =>
  stage.guess === "asking" ? (report.question ?? stage.say(WORDS.question)) : report.sentence;

function showCounts(list: HTMLElement, stage: Stage, counts: Count[]): void {
  if (list.children.length !== counts.length) {
    list.replaceChildren(...counts.map(() => h("li", {}, h("b"), " ", h("span"))));
  }
  for (const [at, count] of counts.entries()) {
    const [value, label] = list.children[at].querySelectorAll<HTMLElement>("b, span");
    setText(value, valueText(stage, count));
    setText(label, labelText(stage, count));
    value.style.color = textColor(count.color ?? "ink");
  }
}

const SWATCH_UNITS = 14;
const SWATCH_DENSITY = 4;

function swatch({ mark, color }: LegendEntry, palette: Palette): HTMLCanvasElement {
  const pixels = String(SWATCH_UNITS * SWATCH_DENSITY);
  const canvas = h("canvas", { width: pixels, height: pixels, "aria-hidden": "true" });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(SWATCH_DENSITY, SWATCH_DENSITY);
  new Pen(context, palette).mark(SWATCH_UNITS / 2, SWATCH_UNITS / 2, mark, color, 5);
  return canvas;
}

export class Figures {
  readonly counts = h("ul", { class: "counts" });
  private readonly details = h("ul", { class: "details" });
  private readonly legend = h("ul", { class: "legend" });
  readonly footnotes = h("div", { class: "footnotes" }, this.details, this.legend);
  readonly sentence = h("p", { class: "sentence" });
  readonly task = h("p", { class: "task", part: "task" });
  readonly given = h("ul", { class: "given", part: "given" });
  private legendKey = "";

  show(stage: Stage, report: Report, palette: Palette, stepping: boolean, isSheet: boolean): void {
    showCounts(this.counts, stage, report.counts);
    showCounts(this.details, stage, report.details ?? []);
    // Announcing every frame of an animation would drown everything else.
    setAttribute(this.sentence, "aria-live", stepping ? "polite" : "off");
    setProse(this.sentence, sentenceText(stage, report));
    setProse(this.task, (isSheet && report.task) || "");
    const given = report.given ?? [];
    if (given.join("") !== this.given.textContent) this.given.replaceChildren(...given.map((one) => h("li", {}, one)));

    const entries = report.legend ?? [];
    const key = JSON.stringify([entries, stage.language, palette]);
    if (key === this.legendKey) return;
    this.legendKey = key;
    this.legend.replaceChildren(...entries.map((entry) => h("li", {}, swatch(entry, palette), stage.say(entry.label))));
  }
}
