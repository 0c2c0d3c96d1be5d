// The task, the editor and its buttons, and the results.

import {
  bringIntoView,
  button,
  h,
  type Part,
  partBeside,
  type Stage,
  setAttribute,
  setText,
  type Text,
  textColor,
} from "../../player/index.ts";
import { makeEditor } from "./editor.ts";
import { listing, versionPicker } from "./listings.ts";
import { rowsOf, sentenceOf } from "./report.ts";
import type { Session } from "./session.ts";
import { WORDS } from "./words.ts";

/** Opens or closes the part that a button stands for. */
function showPart(opener: HTMLElement, { element, refresh }: Part, isOpen: boolean): void {
  const wasHidden = element.hidden;
  element.hidden = !isOpen;
  setAttribute(opener, "aria-expanded", String(isOpen));
  if (isOpen) refresh?.();
  if (isOpen && wasHidden) bringIntoView(element);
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
  const toggle = (name: "hint" | "solution" | "earlier") =>
    action(name, () => {
      const { showsHint, listing } = session.help;
      session.ask(name === "hint" ? { showsHint: !showsHint } : { listing: listing === name ? undefined : name });
    });

  function results(): HTMLElement[] {
    const { passes } = session;
    const rows = rowsOf(stage, session).flatMap(([label, text]) => [h("dt", {}, label), h("dd", {}, text)]);
    const checks = [...lab.checks.map(([label]) => label), WORDS.field].map((label, at) => {
      const passed = passes[at];
      const sign = h("b", {}, passed === undefined ? "○" : passed ? "✓" : "✗");
      sign.style.color = textColor(passed === undefined ? "muted" : passed ? "green" : "red");
      return h("li", {}, sign, " ", say(label));
    });
    return [...(rows.length > 0 ? [h("dl", {}, ...rows)] : []), h("ul", {}, ...checks)];
  }

  return () => {
    kept ??= makeEditor(session.draft.code, (code) => session.edit(code));
    const editor = kept;
    editor.textarea.setAttribute("aria-label", say(WORDS.code));
    // Any page of this site may store a draft of the same lab.
    addEventListener("storage", redraw, { signal });
    editor.textarea.onfocus = () => editor.show(session.draft.code);

    async function runAndShow(): Promise<void> {
      await session.run();
      // The verdict and the results have their size once they are drawn.
      requestAnimationFrame(() => bringIntoView(partBeside(result, ".sentence"), result));
    }
    const run = action("run", runAndShow);
    run.className = "primary";
    const [askHint, askSolution, askEarlier] = [toggle("hint"), toggle("solution"), toggle("earlier")];
    const startOver = action("start-over", () => session.replace(lab.starter));
    function use(code: string): void {
      session.replace(code);
      // The button that had the focus goes away with its listing.
      run.focus({ preventScroll: true });
      editor.element.scrollTop = 0;
      bringIntoView(editor.element);
    }
    const hint = prose(lab.hint);
    const solution = listing(stage, "solution", () => lab.solution, use);
    const earlier = versionPicker(stage, session, use);
    const unsaved = prose(WORDS.unsaved);
    hint.className = unsaved.className = "remark";
    const buttons = h("div", { class: "row" }, run, askHint, askSolution, startOver, askEarlier);
    const desk = h("div", { class: "desk" }, prose(lab.task), editor.element, buttons, unsaved, hint);
    const result = h("div", { class: "result" }, ...results());
    // The player announces its sentence only while stepping.
    const spoken = h("p", { class: "spoken", role: "status" });
    const element = h("div", { class: "lab" }, desk, solution.element, earlier.element, result, spoken);
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void runAndShow();
    });
    let [shownMarks, wasEdited] = [session.marks, session.isEdited];

    return {
      element,
      refresh() {
        const [{ draft, marks, isEdited }, { showsHint, listing }] = [session, session.help];
        editor.show(draft.code);
        editor.markLine(isEdited ? undefined : (marks?.fault?.line ?? marks?.advice?.line));
        askSolution.hidden = !showsHint && listing !== "solution";
        askEarlier.hidden = session.earlier.length === 0;
        unsaved.hidden = !session.isUnsaved;
        setText(spoken, marks && !isEdited ? sentenceOf(stage, session) : "");
        if (shownMarks !== marks || wasEdited !== isEdited) result.replaceChildren(...results());
        [shownMarks, wasEdited] = [marks, isEdited];
        showPart(askHint, { element: hint }, showsHint);
        showPart(askSolution, solution, listing === "solution");
        showPart(askEarlier, earlier, listing === "earlier" && !askEarlier.hidden);
      },
    };
  };
}
