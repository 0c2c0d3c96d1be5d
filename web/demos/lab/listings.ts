// The solution and the earlier versions: code to read, with a button that puts it in the editor.

import { button, h, list, type Part, type Stage } from "../../player/index.ts";
import { highlight } from "../../player/ui/highlight.ts";
import type { Version } from "./drafts.ts";
import { WORDS } from "./words.ts";

/** `use` is given the code that is shown. */
export function listing({ say }: Stage, name: string, code: () => string, use: (code: string) => void): Required<Part> {
  const text = h("pre", { tabindex: "0" });
  const put = button(say(WORDS.use), () => use(code()), { name: `use-${name}` });
  let shown: string | undefined;
  return {
    element: h("div", { class: `listing ${name}` }, text, put),
    refresh() {
      if (shown === code()) return;
      shown = code();
      text.replaceChildren(...highlight(shown.trim(), "js").flatMap((line) => [...line, "\n"]));
    },
  };
}

function labelOf({ say, language }: Stage, { code, time, passed }: Version): string {
  const when = time && new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "medium" });
  const lines = say(WORDS.lines, { count: code.trim().split("\n").length });
  return [when, lines, passed && say(WORDS.passedVersion)].filter(Boolean).join(" · ");
}

/** A listing under a list of the versions. */
export function versionPicker(stage: Stage, versions: () => Version[], use: (code: string) => void): Required<Part> {
  let [chosen, listed] = [0, ""];
  const chooser = h("div");
  const { element, refresh } = listing(stage, "earlier", () => versions()[chosen]?.code ?? "", use);
  element.prepend(chooser);
  function set(value: string): void {
    chosen = Number(value);
    refresh();
  }
  return {
    element,
    refresh() {
      const options = versions().map((version, at): [string, string] => [String(at), labelOf(stage, version)]);
      if (listed !== String(options)) {
        [chosen, listed] = [0, String(options)];
        chooser.replaceChildren(list(stage, WORDS.version, options, { name: "version", get: () => "0", set }).element);
      }
      refresh();
    },
  };
}
