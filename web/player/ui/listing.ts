// The source beside the picture: the current step's line is lit, and its variables stand below.

import type { Excerpt, Lesson } from "../lesson.ts";
import { type Code, excerptsOf, litLineOf } from "../listing.ts";
import type { PlainListing } from "../plain.ts";
import { WORDS } from "../player-words.ts";
import type { State } from "../state/state.ts";
import type { Language } from "../words.ts";
import { button, download, h, setText } from "./dom.ts";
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
    line.style.setProperty("--indent", `${texts[at].search(/\S|$/) + 4}ch`);
    return line;
  });
  return h("code", { "data-file": file }, ...lines);
}

export class Listing {
  readonly element = h("div", { class: "listing", part: "code", hidden: "" });
  private readonly file = h("b");
  private readonly source = h("pre", { tabindex: "0", lang: "en" });
  private readonly values = h("p", { class: "values" });
  private shown = "";
  private lit: { line: Element | undefined; room: number } | undefined;

  refresh({ study, steps, config: { lang } }: State): void {
    const { code = "off" } = study.settings;
    this.element.hidden = code === "off" || !study.lesson;
    if (code === "off" || !study.lesson) return;
    this.show(study.lesson, code, lang);
    const step = study.lesson.steps === 0 ? 0 : steps.taken;
    const lit = litLineOf(study.lesson, code, step === undefined ? undefined : study.workingOf(step));
    const variables = lit?.variables ?? [];
    const idle = step === undefined ? WORDS.stepToFollow[lang] : "";
    if (this.values.textContent !== (variables.join("") || idle))
      this.values.replaceChildren(...variables.map((one) => h("code", {}, one)), idle);
    this.light(
      (lit && this.source.querySelector(`[data-file="${lit.file}"] > [data-number="${lit.number}"]`)) ?? undefined,
    );
  }

  private show(lesson: Lesson, code: Code, lang: Language): void {
    const excerpts = excerptsOf(lesson, code, lang);
    const key = [lang, ...excerpts.map(({ file, firstLine }) => file + firstLine)].join();
    if (key === this.shown) return;
    this.shown = key;
    this.lit = undefined;
    this.source.replaceChildren(...excerpts.map((excerpt) => block(excerpt, code)));
    const tools = code === "c" ? [] : copyAndSave(lesson.plain[code], this.source, lang);
    this.element.replaceChildren(h("div", { class: "row" }, this.file, ...tools), this.source, this.values);
    this.source.scrollTop = 0;
  }

  private light(line: Element | undefined): void {
    const { source } = this;
    const room = source.clientHeight;
    if (this.lit && this.lit.line === line && this.lit.room === room) return;
    source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    line?.setAttribute("aria-current", "step");
    this.lit = { line, room };
    const whole = (line?.parentElement ?? source.firstElementChild) as HTMLElement;
    setText(this.file, whole.dataset.file ?? "");
    if (!(line instanceof HTMLElement)) return;
    // The text holds still for as long as it can. A function is shown whole if it fits, and else the lines round this one.
    const margin = Math.min(room / 4, 3 * line.offsetHeight);
    const fits = whole.offsetHeight <= room;
    const top = fits ? whole.offsetTop : line.offsetTop - margin;
    const bottom = top + (fits ? whole.offsetHeight : line.offsetHeight + 2 * margin);
    if (top < source.scrollTop || bottom > source.scrollTop + room)
      source.scrollTop = Math.max(whole.offsetTop, (top + bottom - room) / 2);
  }
}
