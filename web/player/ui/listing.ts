// The source beside the picture: the current step's line is lit, and its variables stand below.

import type { Excerpt, Lesson } from "../lesson.ts";
import { type Code, excerptsOf, firstLitLineOf, indentOf, type LitLine, litLineOf } from "../listing.ts";
import type { PlainListing } from "../plain.ts";
import { WORDS } from "../player-words.ts";
import type { State } from "../state/state.ts";
import type { Language } from "../words.ts";
import { button, download, h, setAttribute, setText } from "./dom.ts";
import { highlight } from "./highlight.ts";

/** Lets a student take a whole module away. */
function copyAndSave({ file, text }: PlainListing, source: HTMLElement, lang: Language): HTMLElement[] {
  const status = h("span", { role: "status" });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(`${text[lang]}\n`);
      status.textContent = WORDS.copied[lang];
    } catch {
      status.textContent = WORDS.copyByHand[lang];
      getSelection()?.selectAllChildren(source);
    }
  }
  const save = () => download(file, new Blob([text[lang], "\n"], { type: "text/plain" }));
  return [
    status,
    button(WORDS.copy[lang], copy, { name: "copy-code" }),
    button(WORDS.save[lang], save, { name: "save-code" }),
  ];
}

function block({ firstLine, text, file }: Excerpt, code: Code): HTMLElement {
  const texts = text.split("\n");
  const lines = highlight(text, code).map((pieces, at) => {
    const line = h("span", { class: "line", "data-number": String(firstLine + at) }, ...pieces, "\n");
    // A line that has to wrap goes on under its own start.
    line.style.setProperty("--indent", `${indentOf(texts[at]) + 4}ch`);
    return line;
  });
  const whole = h("code", { "data-file": file }, ...lines);
  whole.style.setProperty("--depth", `${indentOf(text)}ch`);
  return whole;
}

function readingTable({ reading }: PlainListing, code: Code, lang: Language): HTMLElement {
  const titles = [WORDS.expression, WORDS.means, WORDS.why].map((title) => h("th", { scope: "col" }, title[lang]));
  const rows = reading.map(({ expression, means, why }) =>
    h(
      "tr",
      {},
      h("td", {}, h("code", {}, ...highlight(expression, code)[0])),
      ...[means, why].map((text) => h("td", {}, text[lang])),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, ...titles)), h("tbody", {}, ...rows));
}

export class Listing {
  readonly element = h("div", { class: "listing", part: "code", hidden: "" });
  private readonly file = h("b");
  private readonly source = h("pre", { tabindex: "0" });
  private readonly values = h("p", { class: "values" });
  private readonly reading = h("div", { class: "reading", tabindex: "0", role: "group" });
  private shown = "";
  private focused: { line: HTMLElement | null; size: string } | undefined;

  refresh(state: State): void {
    const [{ study, steps }, { lang }] = [state, state.config];
    const [{ lesson }, { code = "off", reading = false }] = [study, study.settings];
    this.element.hidden = code === "off" || !lesson;
    if (code === "off" || !lesson) return;
    this.show(state, lesson, code);
    this.reading.hidden = !reading || code === "c";
    const opener = this.element.querySelector('[name="reading"]');
    if (opener) setAttribute(opener, "aria-pressed", String(reading));

    const step = lesson.steps === 0 ? 0 : steps.taken;
    const lit = litLineOf(lesson, code, step === undefined ? undefined : study.workingOf(step));
    const variables = lit?.variables ?? [];
    const idle = step === undefined ? WORDS.stepToFollow[lang] : "";
    if (this.values.textContent !== (variables.join("") || idle))
      this.values.replaceChildren(...variables.map((one) => h("code", {}, one)), idle);
    const line = this.lineAt(lit);
    if (!line?.hasAttribute("aria-current")) {
      this.source.querySelector("[aria-current]")?.removeAttribute("aria-current");
      line?.setAttribute("aria-current", "step");
    }
    this.bringIntoView(line ?? this.lineAt(firstLitLineOf(lesson, code)));
  }

  private lineAt(place: LitLine | undefined): HTMLElement | null {
    return place ? this.source.querySelector(`[data-file="${place.file}"] > [data-number="${place.number}"]`) : null;
  }

  private show(state: State, lesson: Lesson, code: Code): void {
    const { lang } = state.config;
    const plain = code === "c" ? undefined : lesson.plain[code];
    const key = [lang, plain?.file ?? lesson.c.map(({ file, firstLine }) => file + firstLine)].join();
    if (key === this.shown) return;
    this.shown = key;
    this.focused = undefined;
    this.element.dataset.code = code;
    this.source.lang = plain ? lang : "en";
    this.source.replaceChildren(...excerptsOf(lesson, code, lang).map((excerpt) => block(excerpt, code)));
    this.reading.replaceChildren(plain ? readingTable(plain, code, lang) : "");
    this.reading.ariaLabel = WORDS.reading[lang];
    const flip = () => state.change({ reading: String(!state.study.settings.reading) });
    const tools = plain
      ? [...copyAndSave(plain, this.source, lang), button(WORDS.reading[lang], flip, { name: "reading" })]
      : [];
    const header = h("div", { class: "row" }, this.file, ...tools);
    this.element.replaceChildren(header, this.source, this.values, this.reading);
  }

  /** The window may have been resized or turned. */
  keepInView(): void {
    if (this.focused && !this.element.hidden) this.bringIntoView(this.focused.line);
  }

  private bringIntoView(line: HTMLElement | null): void {
    const { source } = this;
    const room = source.clientHeight;
    const size = `${source.clientWidth} ${room}`;
    if (this.focused?.line === line && this.focused.size === size) return;
    this.focused = { line, size };
    const whole = (line?.parentElement ?? source.firstElementChild) as HTMLElement;
    source.querySelector(".current")?.classList.remove("current");
    whole.classList.add("current");
    setText(this.file, whole.dataset.file ?? "");
    // A function that fits is shown from its first line. In a longer one, the text holds still for as long as it can.
    if (!line || whole.offsetHeight <= room) {
      source.scrollTop = whole.offsetTop;
      return;
    }
    const margin = Math.min(room / 4, 3 * line.offsetHeight);
    const [top, bottom] = [line.offsetTop - margin, line.offsetTop + line.offsetHeight + margin];
    if (top < source.scrollTop || bottom > source.scrollTop + room)
      source.scrollTop = Math.max(whole.offsetTop, (top + bottom - room) / 2);
  }
}
