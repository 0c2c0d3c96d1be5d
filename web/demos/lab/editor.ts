// The code editor: highlighting, line numbers, indenting and undo. Tab is left alone, so it moves the focus on.

import "prism-code-editor/prism/languages/javascript";

export function makeEditor(code: string, edited: (code: string) => void) {
  // Loading the editor writes HTML, which Trusted Types forbid. Put off like this, that stops only a lab.
  const { createEditor }: typeof import("prism-code-editor") = require("prism-code-editor");
  const commands: typeof import("prism-code-editor/commands") = require("prism-code-editor/commands");
  require("prism-code-editor/languages/clike");

  const editor = createEditor(null, { language: "js", value: code, wordWrap: true });
  const { textarea, container, lines } = editor;
  textarea.name = "code";
  textarea.setAttribute("autocorrect", "off");
  editor.addExtensions(commands.editHistory());
  editor.on("update", edited);
  // The library's own extension for this has an inline style, which a content security policy may forbid.
  editor.on("selectionChange", () => editor.focused && lines[editor.activeLine].scrollIntoView({ block: "nearest" }));
  for (const key of ["Enter", "Shift+Enter"]) commands.addEditorHotkey(editor, key, commands.defaultKeymap.Enter);
  // The library outdents only a brace that it has closed itself.
  editor.inputCommandMap["}"] = (_, [start, end], value) => {
    if (/\n {2,}$/.test(value.slice(0, start))) textarea.setSelectionRange(start - 2, end);
    return false;
  };

  return {
    element: container,
    textarea,
    /** As an edit, so that it can be undone. The library's own ways would clear its history or take the focus. */
    show(value: string): void {
      if (value === editor.value) return;
      textarea.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertReplacementText" }));
      textarea.value = value;
      textarea.selectionEnd = 0;
      textarea.dispatchEvent(new InputEvent("input"));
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
