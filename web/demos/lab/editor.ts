// The code editor: highlighting, line numbers, indenting and undo. Tab is left alone, so it moves the focus on.

import "prism-code-editor/prism/languages/javascript";
import { History } from "./history.ts";

/** Loading the editor writes HTML, which Trusted Types forbid. Put off like this, that stops only a lab. */
declare const require: (name: "prism-code-editor") => typeof import("prism-code-editor");

const INDENT = "  ";

const lineBefore = (text: string, at: number): string => text.slice(0, at).split("\n").pop() ?? "";

export function makeEditor(code: string, edited: (code: string) => void) {
  const editor = require("prism-code-editor").createEditor(null, { language: "js", value: code, wordWrap: true });
  const { textarea, container, lines } = editor;
  textarea.name = "code";
  textarea.setAttribute("autocorrect", "off");
  const history = new History(code);
  const showCaret = () => lines[editor.activeLine].scrollIntoView({ block: "nearest" });

  textarea.addEventListener("input", (event) => {
    const { value, selectionEnd: caret } = textarea;
    history.add({ value, caret }, /^\S$/.test((event as InputEvent).data ?? ""));
    edited(value);
  });

  function travel(event: Event, back: boolean): void {
    event.preventDefault();
    const snapshot = history.go(back ? -1 : 1);
    if (!snapshot) return;
    const { value, caret } = snapshot;
    textarea.value = value;
    textarea.setSelectionRange(caret, caret);
    editor.update();
    edited(value);
    showCaret();
  }
  textarea.addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (key === "z" || key === "y") travel(event, key === "z" && !event.shiftKey);
  });
  // From a menu, or a phone's gesture.
  textarea.addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history")) travel(event, event.inputType === "historyUndo");
  });

  editor.keyCommandMap.Enter = (event, [start, end], value) => {
    if (event.ctrlKey || event.metaKey || event.isComposing) return false;
    const line = lineBefore(value, start);
    const text = `\n${line.match(/^\s*/)?.[0]}${/[{[(]\s*$/.test(line) ? INDENT : ""}`;
    textarea.setRangeText(text, start, end, "end");
    textarea.dispatchEvent(new Event("input"));
    showCaret();
    return true;
  };
  editor.inputCommandMap["}"] = (_, [start, end], value) => {
    if (/^ {2,}$/.test(lineBefore(value, start))) textarea.setSelectionRange(start - INDENT.length, end);
    return false;
  };

  return {
    element: container,
    textarea,
    show(value: string): void {
      if (value === editor.value) return;
      editor.setOptions({ value });
      history.add({ value, caret: 0 });
    },
    markLine(line: number | undefined): void {
      const [marked, wanted] = [container.querySelector<HTMLElement>(".faulty"), line && lines[line]];
      if (marked === wanted) return;
      marked?.classList.remove("faulty");
      if (!wanted) return;
      wanted.classList.add("faulty");
      container.scrollTop = wanted.offsetTop - container.clientHeight / 2;
    },
  };
}
