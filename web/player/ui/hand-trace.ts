// The steps so far as the rows of a table.

import { WORDS } from "../player-words.ts";
import { sheetOf } from "../sheet.ts";
import type { State } from "../state/state.ts";
import { h, setAttribute, withWholePositions } from "./dom.ts";

/** On a screen, earlier ones are left out. */
const MOST_STEPS = 200;
/** The same for every question, since the number of rows is a part of the answer. */
const BLANK_ROWS = 13;

interface Fit {
  isWhole: boolean;
  /** Whether the rows get smaller instead of scrolling. */
  shrinks: boolean;
}

export class HandTrace {
  readonly element = h("div", { class: "hand-trace", part: "table", tabindex: "0", role: "group", hidden: "" });
  private shown = "";

  refresh({ study, steps, config }: State, { isWhole, shrinks }: Fit): void {
    const [{ lesson, settings }, { lang }, sheet] = [study, config, sheetOf(config)];
    this.element.hidden = !settings.table || !lesson;
    if (!settings.table || !lesson) return;
    const last = steps.guess === "asking" ? -1 : (steps.taken ?? lesson.steps);
    const first = isWhole ? 0 : Math.max(0, last - MOST_STEPS);
    const body = Array.from({ length: last - first + 1 }, (_, at) => first + at).flatMap((step) =>
      (study.workingOf(step)?.rows ?? []).map((cells) => ({ step, cells })),
    );
    const head = ["#", ...lesson.columns.map((column) => column[lang])];
    if (sheet === "question") body.push(...Array(BLANK_ROWS).fill({ step: 0, cells: lesson.columns.map(() => "") }));
    const latest = sheet ? undefined : steps.taken;
    const key = JSON.stringify([head, body, latest, this.element.offsetWidth, shrinks && this.element.offsetHeight]);
    if (key === this.shown) return;
    this.shown = key;
    const rows = body.map(({ step, cells }) =>
      h(
        "tr",
        step === latest ? { class: "latest" } : {},
        ...[step ? String(study.numberOf(step)) : "", ...cells].map((cell) => h("td", {}, ...withWholePositions(cell))),
      ),
    );
    const titles = h("thead", {}, h("tr", {}, ...head.map((title) => h("th", {}, title))));
    setAttribute(this.element, "aria-label", WORDS.table[lang]);
    const table = h("table", sheet === "question" ? { class: "blank" } : {}, titles, h("tbody", {}, ...rows));
    this.element.replaceChildren(table);
    if (shrinks) this.shrinkToFit(table);
    if (latest !== undefined) this.element.scrollTop = this.element.scrollHeight;
  }

  /** Scaled, since a browser has a smallest font size. A smaller table is also wider, and so wraps less. */
  private shrinkToFit(table: HTMLElement): void {
    const room = this.element.clientHeight;
    for (let scale = 1; room > 0 && table.offsetHeight * scale > room; ) {
      scale *= 0.95;
      Object.assign(table.style, { scale: String(scale), width: `${100 / scale}%` });
      table.classList.add("shrunk");
    }
  }
}
