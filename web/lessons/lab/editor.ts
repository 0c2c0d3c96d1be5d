// The code editor: highlighting, line numbers and indenting. Tab is left alone, so it moves the focus on.

import { createEditor } from "prism-code-editor";
import "prism-code-editor/prism/languages/javascript";

const INDENT = "  ";

const lineBefore = (text: string, at: number): string => text.slice(0, at).split("\n").pop() ?? "";

export function makeEditor(code: string, edited: (code: string) => void) {
  const editor = createEditor(null, { language: "js", value: code, wordWrap: true });
  const { textarea, container, lines } = editor;
  textarea.name = "code";
  textarea.setAttribute("autocorrect", "off");
  textarea.addEventListener("input", () => edited(textarea.value));

  /** The one way to edit that the browser's undo can take back. */
  const type = (text: string) => textarea.ownerDocument.execCommand("insertText", false, text);

  editor.keyCommandMap.Enter = (event, [start], value) => {
    if (event.ctrlKey || event.metaKey || event.isComposing) return false;
    const line = lineBefore(value, start);
    return type(`\n${line.match(/^\s*/)?.[0]}${/[{[(]\s*$/.test(line) ? INDENT : ""}`);
  };
  editor.inputCommandMap["}"] = (_, [start, end], value) => {
    if (/^ {2,}$/.test(lineBefore(value, start))) textarea.setSelectionRange(start - INDENT.length, end);
    return false;
  };

  return {
    element: container,
    textarea,
    show(value: string): void {
      if (value !== editor.value) editor.setOptions({ value });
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
