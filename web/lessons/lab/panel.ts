// The task, the editor and its buttons, and the results.

import { button, h, type Part, type Stage, setAttribute, setText, type Text } from "../../player/index.ts";
import { highlight } from "../../player/ui/highlight.ts";
import { makeEditor } from "./editor.ts";
import { rowsOf, sentenceOf } from "./report.ts";
import type { Session } from "./session.ts";
import { WORDS } from "./words.ts";

/** Scrolls as little as shows the part, or its start if it is taller than the screen. */
function reveal(part: HTMLElement): void {
  part.scrollIntoView({ block: "nearest" });
  if (part.getBoundingClientRect().top < 0) part.scrollIntoView();
}

/** Returns the run's `panel`. The editor outlives a change of language, with its history. */
export function panelMaker(stage: Stage, session: Session): () => Part {
  const { say, redraw, signal } = stage;
  const { lab } = session;
  let kept: ReturnType<typeof makeEditor> | undefined;

  const prose = (text: Text) =>
    h(
      "p",
      {},
      ...say(text)
        .split("`")
        .map((piece, at) => (at % 2 ? h("code", {}, piece) : piece)),
    );
  const action = (name: keyof typeof WORDS, run: () => void) => button(say(WORDS[name]), run, { name });
  const flip = (part: "showsHint" | "showsSolution") => () => {
    session[part] = !session[part];
    redraw();
  };

  function results(): HTMLElement[] {
    const { passes = [] } = session.marks ?? {};
    const rows = rowsOf(stage, session).flatMap(([label, text]) => [h("dt", {}, label), h("dd", {}, text)]);
    const checks = [...lab.checks.map(([label]) => label), WORDS.field].map((label, at) => {
      const [sign, color] = passes[at] === undefined ? ["○", "muted"] : passes[at] ? ["✓", "green"] : ["✗", "red"];
      return h("li", { "data-color": color }, h("b", {}, sign), " ", say(label));
    });
    return [...(rows.length > 0 ? [h("dl", {}, ...rows)] : []), h("ul", {}, ...checks)];
  }

  return () => {
    kept ??= makeEditor(session.draft.code, (code) => session.edit(code));
    const editor = kept;
    editor.textarea.setAttribute("aria-label", say(WORDS.code));
    // Another window, or another element, may be showing the same lab.
    addEventListener("storage", redraw, { signal });
    editor.textarea.onfocus = () => editor.show(session.draft.code);

    const run = action("run", async () => {
      await session.run();
      // On a phone the results are below the fold.
      if (result.offsetLeft === desk.offsetLeft) reveal(result);
    });
    run.className = "primary";
    const [askHint, askSolution] = [action("hint", flip("showsHint")), action("solution", flip("showsSolution"))];
    const startOver = action("start-over", () => session.replace(lab.starter));
    const bringBack = action("bring-back", () => session.replace(session.draft.before ?? session.draft.code));
    const hint = prose(lab.hint);
    const listing = highlight(lab.solution.trim(), "js").flatMap((line) => [...line, "\n"]);
    const solution = h(
      "div",
      { class: "solution" },
      h("pre", { tabindex: "0" }, ...listing),
      action("use-solution", () => session.replace(lab.solution)),
    );
    const unsaved = prose(WORDS.unsaved);
    hint.className = unsaved.className = "aside";
    const buttons = h("div", { class: "row" }, run, askHint, askSolution, startOver, bringBack);
    const desk = h("div", { class: "desk" }, prose(lab.task), editor.element, buttons, unsaved, hint);
    const result = h("div", { class: "result" }, ...results());
    // The player announces its sentence only while stepping.
    const spoken = h("p", { class: "spoken", role: "status" });
    const element = h("div", { class: "lab" }, desk, solution, result, spoken);
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void session.run();
    });
    let shown = session.marks;

    return {
      element,
      refresh() {
        const { draft, marks, showsHint, showsSolution } = session;
        editor.show(draft.code);
        editor.markLine(draft.code === session.marked ? marks?.fault?.line : undefined);
        const opened = (showsSolution && solution.hidden && solution) || (showsHint && hint.hidden && hint);
        hint.hidden = !showsHint;
        solution.hidden = !showsSolution;
        askSolution.hidden = !showsHint && !showsSolution;
        setAttribute(askHint, "aria-expanded", String(showsHint));
        setAttribute(askSolution, "aria-expanded", String(showsSolution));
        bringBack.hidden = draft.before === undefined;
        unsaved.hidden = !session.isUnsaved;
        setText(spoken, marks ? sentenceOf(stage, session) : "");
        if (shown !== marks) result.replaceChildren(...results());
        shown = marks;
        if (opened) reveal(opened);
      },
    };
  };
}
