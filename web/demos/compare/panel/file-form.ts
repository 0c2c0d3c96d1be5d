// Says how a file was understood, and lets the user correct that.

import { button, h, list, type Text } from "../../../player/index.ts";
import type { CompareStage } from "../controls.ts";
import type { DecimalMark } from "../files/numbers.ts";
import { placeName, quoted } from "../files/problems.ts";
import type { Account, Choices } from "../files/read.ts";
import { type Axes, type Layout, ROLES, type Shape } from "../files/table.ts";
import { QUESTIONS } from "../files/words.ts";
import type { Attempt, Opener } from "../opener.ts";
import { AXES, FORM, MARKS, ROLE_NAMES, SHAPES } from "./file-words.ts";
import { rejectionList } from "./rejections.ts";

const MOST_NAMED = 6;

/** Keeps the columns already chosen, and fills new roles with the unused ones, sizes first. */
function reshaped({ layout, leftOut, names }: Account, shape: Shape): Layout {
  const candidates = [...new Set([...layout.columns, ...leftOut, ...names.keys()])];
  return { ...layout, shape, columns: ROLES[shape].map((_, at) => candidates[Math.min(at, candidates.length - 1)]) };
}

export class FileForm {
  readonly element = h("div", { class: "file" });
  private shown: Attempt | undefined;
  private wasReading = false;
  /** The list that had the keyboard's focus when it changed. Reading again makes a new form. */
  private readonly focus: { name?: string | undefined };

  constructor(
    private readonly stage: CompareStage,
    private readonly opener: Opener,
  ) {
    this.focus = stage.keep("focus", () => ({}));
  }

  show(attempt: Attempt | undefined): void {
    // A reading that is cancelled must put the lists back as they were.
    const isReading = this.opener.reading.value !== undefined;
    const hasRead = this.wasReading && !isReading;
    this.wasReading = isReading;
    if (attempt === this.shown && !hasRead) return;
    const isNewFile = attempt?.file !== this.shown?.file;
    this.shown = attempt;
    this.element.replaceChildren(...(attempt ? this.build(attempt) : []));
    this.element.querySelector<HTMLElement>(`[name="${this.focus.name}"]`)?.focus();
    this.focus.name = undefined;
    // Under a tall picture, the question would be out of sight.
    if (isNewFile && attempt && attempt === this.opener.stuck.value) this.element.scrollIntoView({ block: "nearest" });
  }

  private build(attempt: Attempt): HTMLElement[] {
    const { stage, opener } = this;
    const { file, account } = attempt;
    const isStuck = attempt === opener.stuck.value;
    const nameOf = (column: number) => account.names[column] || stage.say(FORM.column, { number: column + 1 });
    const isAsking = isStuck && account.question !== undefined;
    const confirm = () => {
      this.focus.name = this.element.querySelector(":focus-visible") ? "shape" : undefined;
      this.reopen(file, { ...attempt.choices, confirmed: true });
    };
    // Names alone do not show which columns are the coordinates.
    const withExample = (column: number) => [nameOf(column), account.examples[column]].filter(Boolean).join(": ");
    const dismiss = () => {
      opener.stuck.value = undefined;
      stage.notify("");
    };
    this.element.classList.toggle("stuck", isStuck);
    const title = h("b", {}, isStuck ? stage.say(FORM.stuck, { file: file.name }) : file.name);
    return [
      h(
        "div",
        { class: "row" },
        title,
        ...this.fields(attempt, isAsking ? withExample : nameOf),
        isAsking && button(stage.say(FORM.confirm), confirm, { name: "confirm", class: "primary" }),
        isStuck && button(stage.say(FORM.dismiss), dismiss),
      ),
      ...this.remarks(attempt, nameOf).map((remark) => h("p", { class: "remark" }, remark)),
      ...(account.rejectedLines.length > 0 ? [rejectionList(stage, account, nameOf, isStuck)] : []),
    ];
  }

  private reopen(file: File, choices: Choices): void {
    this.stage.notify("");
    void this.opener.open(file, choices);
  }

  private fields({ file, choices, account }: Attempt, nameOf: (column: number) => string): HTMLElement[] {
    const { layout, names, doubt, decimal } = account;
    const choose = (change: Choices) => this.reopen(file, { ...choices, ...change });
    const lists = account.lists.map(({ name, size, holdsAll }) =>
      this.stage.say(FORM.sizedList, { name: holdsAll ? FORM.allLayers : quoted(name) || FORM.unnamedList, size }),
    );
    const columnNames = Object.fromEntries(names.map((_, column) => [column, nameOf(column)]));
    const roles =
      layout.axes === "degrees" && layout.shape === "points"
        ? (["longitude", "latitude"] as const)
        : ROLES[layout.shape];
    const marks = { ...(!decimal && { "": FORM.choose }), ...MARKS };
    return [
      ...(lists.length > 1
        ? [this.list("list", FORM.list, lists, String(account.list), (at) => this.reopen(file, { list: Number(at) }))]
        : []),
      this.list("shape", FORM.shape, SHAPES, layout.shape, (shape) =>
        choose({ layout: reshaped(account, shape as Shape) }),
      ),
      ...roles.map((role, at) =>
        this.list(`column-${at}`, ROLE_NAMES[role], columnNames, String(layout.columns[at]), (column) =>
          choose({ layout: { ...layout, columns: layout.columns.with(at, Number(column)) } }),
        ),
      ),
      this.list("axes", FORM.axes, AXES, layout.axes, (axes) => choose({ layout: { ...layout, axes: axes as Axes } })),
      ...(doubt
        ? [
            this.list("decimal", FORM.decimal, marks, decimal ?? "", (mark) =>
              choose({ decimal: (mark as DecimalMark) || undefined }),
            ),
          ]
        : []),
    ];
  }

  private remarks({ account }: Attempt, nameOf: (column: number) => string): string[] {
    const { say } = this.stage;
    const { guessed, layout, titleLines, doubt, decimal, lists, unit, cutLines } = account;
    const { question, leftOut, imageColumn, isFlat, hasRowNames } = account;
    const named = (columns: number[] = []) =>
      columns
        .slice(0, MOST_NAMED)
        .map((column) => `“${nameOf(column)}”`)
        .join(", ") + (columns.length > MOST_NAMED ? "…" : "");
    const meaning = decimal && doubt?.text.includes(decimal) ? FORM.asDecimal : FORM.asThousands;
    return [
      question && say(QUESTIONS[question.kind], { these: named(question.these), those: named(question.those) }),
      guessed && !question && !isFlat && say(FORM.guessed, { names: named(layout.columns) }),
      isFlat && say(FORM.flat, { count: layout.columns.length }),
      hasRowNames && say(FORM.rowNames),
      leftOut.length > 0 && !question && say(FORM.leftOut, { names: named(leftOut) }),
      imageColumn !== undefined && !question && say(FORM.images, { name: named([imageColumn]) }),
      titleLines > 0 && say(FORM.title, { count: titleLines }),
      lists.length === 1 && lists[0].name !== "" && say(FORM.fromList, { list: quoted(lists[0].name) }),
      cutLines.length > 0 &&
        say(cutLines.length === 1 ? FORM.cutOne : FORM.cut, {
          count: cutLines.length,
          place: placeName(unit, cutLines[0]),
        }),
      doubt && decimal && say(meaning, { text: doubt.text, place: placeName(unit, doubt.line) }),
    ].filter((remark) => typeof remark === "string");
  }

  private list(
    name: string,
    label: Text,
    options: Record<string, Text | string> | string[],
    value: string,
    choose: (value: string) => void,
  ): HTMLElement {
    const { element, refresh } = list(this.stage, label, Object.entries(options), {
      name,
      get: () => value,
      set: (chosen) => {
        this.focus.name = element.querySelector(":focus-visible") ? name : undefined;
        choose(chosen);
      },
    });
    refresh?.();
    return element;
  }
}
