// The steps so far as the rows of a table.

import { WORDS } from "../player-words.ts";
import type { State } from "../state/state.ts";
import { h, setAttribute, withWholePositions } from "./dom.ts";

/** Earlier ones are left out. */
const MOST_STEPS = 200;

export class HandTrace {
  readonly element = h("div", { class: "hand-trace", part: "table", tabindex: "0", role: "group", hidden: "" });
  private shown = "";

  refresh({ study, steps, config: { lang } }: State): void {
    const { lesson, settings } = study;
    this.element.hidden = !settings.table || !lesson;
    if (!settings.table || !lesson) return;
    const last = steps.guess === "asking" ? -1 : (steps.taken ?? lesson.steps);
    const first = Math.max(0, last - MOST_STEPS);
    const body = Array.from({ length: last - first + 1 }, (_, at) => first + at).flatMap((step) =>
      (study.workingOf(step)?.rows ?? []).map((cells) => ({ step, cells })),
    );
    const head = ["#", ...lesson.columns.map((column) => column[lang])];
    const key = JSON.stringify([head, body, steps.taken, this.element.offsetWidth]);
    if (key === this.shown) return;
    this.shown = key;
    const rows = body.map(({ step, cells }) =>
      h(
        "tr",
        step === steps.taken ? { class: "latest" } : {},
        ...[step ? String(step) : "", ...cells].map((cell) => h("td", {}, ...withWholePositions(cell))),
      ),
    );
    const titles = h("thead", {}, h("tr", {}, ...head.map((title) => h("th", {}, title))));
    setAttribute(this.element, "aria-label", WORDS.table[lang]);
    this.element.replaceChildren(h("table", {}, titles, h("tbody", {}, ...rows)));
    if (steps.taken !== undefined) this.element.scrollTop = this.element.scrollHeight;
  }
}
