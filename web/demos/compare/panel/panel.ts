// What stands with the picture: the file's form, the table, and the progress of whatever takes long.

import { button, download, h, setAttribute, setText } from "../../../player/index.ts";
import { type Comparison, totalMs } from "../comparison.ts";
import type { CompareStage } from "../controls.ts";
import type { Attempt, Opener } from "../opener.ts";
import type { Viewer } from "../viewer.ts";
import { STRUCTURE_NAMES, TABLE, WORDS } from "../words.ts";
import { STRUCTURES } from "../work/structures.ts";
import { FileForm } from "./file-form.ts";
import { type Cell, csvOf, tableOf } from "./table.ts";

interface Work {
  comparison: Comparison;
  viewer: Viewer;
  setStopped(stops: boolean): void;
}

function progressRow(stage: CompareStage, kind: string, cancel: () => void) {
  const [bar, text] = [h("progress"), h("span")];
  const stop = button(stage.say(TABLE.cancel), cancel, { name: `cancel-${kind}` });
  const element = h("div", { class: `row progress ${kind}` }, h("label", { class: "row" }, bar, text), stop);
  /** No text hides it. `done` is from 0 to 1, if it can be known. */
  const show = (message: string | false | undefined, done?: number) => {
    setAttribute(element, "inert", !message);
    setAttribute(bar, "value", done ? String(done) : false);
    setText(text, message || "");
  };
  return { element, show };
}

function fill(row: HTMLTableRowElement, tag: "th" | "td", cells: Cell[]): void {
  while (row.cells.length > 1) row.deleteCell(-1);
  for (const { text, kind = "", bar } of cells) {
    row.appendChild(h(tag, { class: kind }, text)).style.setProperty("--bar", `${100 * (bar ?? 0)}%`);
  }
}

function results(stage: CompareStage, { comparison, viewer, setStopped }: Work) {
  const { say, settings } = stage;
  const head = h("tr", {}, h("th", {}, say(WORDS.structure)));
  const rows = STRUCTURES.map((name) => {
    const choose = button(say(STRUCTURE_NAMES[name]), () => stage.set("structure", name), { name: `show-${name}` });
    return { name, choose, row: h("tr", {}, h("th", { scope: "row" }, choose)) };
  });
  const body = h("tbody", {}, ...rows.map(({ row }) => row));
  const note = h("p", { class: "note" });
  const full = button(say(TABLE.full), () => stage.set("full", !settings.full), { name: "full-table" });
  const save = () => download("compare.csv", new Blob([csvOf(stage, comparison)], { type: "text/csv" }));
  const again = button(say(TABLE.again), () => setStopped(false), { name: "measure" });
  const progress = progressRow(stage, "measuring", () => setStopped(true));
  const element = h(
    "div",
    { class: "results" },
    h("div", { class: "scroller" }, h("table", { "aria-label": say(TABLE.title) }, h("thead", {}, head), body), note),
    h("p", { class: "note printed-early" }, say(TABLE.printedEarly)),
    h("div", { class: "row" }, full, button(say(TABLE.save), save, { name: "save-csv" }), again, progress.element),
  );
  let shown = "";

  function refresh(): void {
    const { state, waiting } = comparison;
    const [running, building] = [state === "running", viewer.building];
    const name = STRUCTURE_NAMES[running ? waiting[0] : settings.structure];
    const message = running ? say(WORDS.measuring, { name }) : building && say(WORDS.building, { name });
    progress.show(message, running ? 1 - waiting.length / STRUCTURES.length : undefined);

    const times = [...comparison.results.values()].map(totalMs);
    const key = [state, waiting.length, times, settings.structure, settings.full, stage.guess].join();
    if (key === shown) return;
    shown = key;
    const table = tableOf(stage, comparison);
    fill(head, "th", table.headings);
    for (const { name, choose, row } of rows) {
      const cells = table.rows.find((one) => one.name === name)?.cells;
      row.hidden = !cells;
      fill(row, "td", cells ?? []);
      setAttribute(choose, "aria-pressed", String(name === settings.structure));
    }
    setText(note, table.note);
    setAttribute(full, "aria-expanded", String(settings.full));
    element.classList.toggle("full", settings.full);
    element.classList.toggle("untimed", !table.timed);
  }
  return { element, refresh };
}

export function panel(stage: CompareStage, opener: Opener, file?: Attempt, work?: Work) {
  const form = new FileForm(stage, opener);
  const progress = progressRow(stage, "reading", () => opener.cancel());
  const table = work && results(stage, work);
  const element = h("div", { class: "compare" }, progress.element, form.element, table?.element);
  // Marp turns the slide at any wheel event that reaches it.
  element.addEventListener("wheel", (event) => event.stopPropagation(), { passive: true });
  return {
    element,
    refresh() {
      const { reading, done, stuck } = opener;
      progress.show(reading.value !== undefined && stage.say(WORDS.reading, { file: reading.value }), done.value);
      form.show(stuck.value ?? file);
      table?.refresh();
    },
  };
}
