// The table of results, on screen and as CSV.

import { button, download, h, setAttribute, setText, type Text } from "../../player/index.ts";
import type { Comparison } from "../comparison.ts";
import type { CompareStage } from "../controls.ts";
import { agrees, totalMs, verdictOn } from "../verdict.ts";
import { STRUCTURE_NAMES, WORDS } from "../words.ts";
import type { Measurement } from "../work/measure.ts";
import { SEARCHES } from "../work/plan.ts";
import { STRUCTURES, type StructureName } from "../work/structures.ts";
import { type Cell, csvBlob } from "./csv.ts";
import { PANEL } from "./words.ts";

interface Column {
  label: Text;
  isTime: boolean;
  task?: "pairs" | "searches";
  value(result: Measurement): number | undefined;
}

const COLUMNS: Column[] = [
  { label: PANEL.pairTests, isTime: false, task: "pairs", value: ({ pairs }) => pairs?.tests },
  { label: PANEL.searchTests, isTime: false, task: "searches", value: ({ searches }) => searches?.tests },
  { label: PANEL.buildMs, isTime: true, value: ({ buildMs }) => buildMs },
  { label: PANEL.pairsMs, isTime: true, task: "pairs", value: ({ pairs }) => pairs?.ms },
  { label: PANEL.searchesMs, isTime: true, task: "searches", value: ({ searches }) => searches?.ms },
  { label: PANEL.totalMs, isTime: true, value: totalMs },
];

export class ResultsTable {
  readonly element: HTMLElement;
  private readonly rows: HTMLTableRowElement[];
  private readonly note = h("p", { class: "note" });
  private shown = "";

  constructor(
    private readonly stage: CompareStage,
    private readonly comparison: Comparison,
    measureAgain: () => void,
  ) {
    const { say } = stage;
    this.rows = STRUCTURES.map((name) => {
      const choose = button(say(STRUCTURE_NAMES[name]), () => stage.set("structure", name), { name: `show-${name}` });
      return h("tr", {}, h("th", { scope: "row" }, choose), ...COLUMNS.map(() => h("td")), h("td"));
    });
    const head = h("tr", {}, ...this.headings().map((text) => h("th", { scope: "col" }, text)));
    const table = h("table", { "aria-label": say(PANEL.results) }, h("thead", {}, head), h("tbody", {}, ...this.rows));
    const save = button(say(PANEL.save), () => download("compare.csv", csvBlob(this.csvRows(), stage.language)), {
      name: "save-csv",
    });
    const again = button(say(PANEL.again), measureAgain, { name: "measure" });
    this.element = h(
      "div",
      { class: "results" },
      h("div", { class: "scroller" }, table),
      h("div", { class: "row" }, this.note, again, save),
    );
  }

  refresh(): void {
    const { stage, comparison } = this;
    const key = [comparison.state, comparison.progress, stage.settings.structure, stage.guess].join();
    if (key === this.shown) return;
    this.shown = key;
    const { fastest, skipped } = verdictOn(comparison.results);
    const totalOf = (name: StructureName) =>
      stage.guess === "asking" ? 0 : (totalMs(comparison.results.get(name)) ?? 0);
    // Brute force's bar runs off the scale, or it would flatten the rest.
    const longest = Math.max(...STRUCTURES.filter((name) => name !== "brute-force").map(totalOf)) || 1;
    for (const [at, name] of STRUCTURES.entries()) {
      const row = this.rows[at];
      this.fill(row, name);
      row.classList.toggle("fastest", name === fastest && comparison.state === "done" && stage.guess !== "asking");
      row.style.setProperty("--bar", `${Math.min(100, (80 * totalOf(name)) / longest)}%`);
    }
    setText(this.note, this.notes(skipped).join(" "));
  }

  private headings(): string[] {
    return [WORDS.structure, ...COLUMNS.map(({ label }) => label), PANEL.same].map((label) => this.stage.say(label));
  }

  private fill(row: HTMLTableRowElement, name: StructureName): void {
    const { stage, comparison } = this;
    const [heading, ...cells] = row.cells;
    const same = agrees(comparison.results, name);
    const texts = [...COLUMNS.map((column) => this.cellText(name, column)), same === null ? "" : same ? "✓" : "✗"];
    for (const [at, cell] of cells.entries()) setText(cell, stage.guess === "asking" ? "?" : texts[at]);
    setAttribute(heading.firstElementChild as Element, "aria-pressed", String(name === stage.settings.structure));
  }

  private cellText(name: StructureName, { task, isTime, value }: Column): string {
    const { stage, comparison } = this;
    const result = comparison.results.get(name);
    const number = result && value(result);
    if (number !== undefined) return isTime ? this.milliseconds(number) : stage.number(number);
    if (result && task && !result[task]) return stage.say(PANEL.skipped);
    return comparison.state === "running" && result?.buildMs === undefined ? "…" : "–";
  }

  /** With a fixed number of decimals, so that a column lines up. */
  private milliseconds(ms: number): string {
    const digits = (this.comparison.results.get("spatial-index")?.buildMs ?? 0) < 2 ? 2 : 1;
    return ms.toLocaleString(this.stage.language, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  }

  private notes(skipped: StructureName[]): string[] {
    const { say } = this.stage;
    const { failures, hasWorker } = this.comparison;
    const names = skipped.map((name) => say(STRUCTURE_NAMES[name])).join(", ");
    return [
      ...(names ? [say(PANEL.skippedNote, { names })] : []),
      ...[...failures].map(([name, reason]) => `${say(STRUCTURE_NAMES[name])}: ${reason}`),
      ...(names && !hasWorker ? [say(PANEL.noWorker)] : []),
      say(PANEL.method, { searches: SEARCHES }),
    ];
  }

  private csvRows(): Cell[][] {
    const { say } = this.stage;
    const { results, failures } = this.comparison;
    const rows = STRUCTURES.map((name) => {
      const [result, same] = [results.get(name), agrees(results, name)];
      const gap = result?.buildMs === undefined ? PANEL.unmeasured : totalMs(result) === undefined && PANEL.tooSlow;
      return [
        say(STRUCTURE_NAMES[name]),
        ...COLUMNS.map(({ value }) => result && value(result)),
        same === null ? "" : say(same ? PANEL.yes : PANEL.no),
        result?.pairs?.found,
        failures.get(name) ?? (gap ? say(gap) : ""),
      ];
    });
    return [[...this.headings(), say(PANEL.pairsFound), say(PANEL.note)], ...rows];
  }
}
