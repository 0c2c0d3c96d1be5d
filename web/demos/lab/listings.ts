// The solution and the earlier versions: code to read, with a button that puts it in the editor.

import { button, h, list, type Part, type Stage } from "../../player/index.ts";
import { highlight } from "../../player/ui/highlight.ts";
import type { Version } from "./drafts.ts";
import type { Session } from "./session.ts";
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
export function versionPicker(stage: Stage, session: Session, use: (code: string) => void): Required<Part> {
  const chosen = () => Math.min(session.help.version, session.earlier.length - 1);
  const binding = {
    name: "version",
    get: () => String(chosen()),
    set: (at: string) => session.ask({ version: Number(at) }),
  };
  const { element, refresh } = listing(stage, "earlier", () => session.earlier[chosen()]?.code ?? "", use);
  const place = h("div");
  element.prepend(place);
  let chooser: (Part & { listed: string }) | undefined;
  return {
    element,
    refresh() {
      const options = session.earlier.map((version, at): [string, string] => [String(at), labelOf(stage, version)]);
      if (chooser?.listed !== String(options)) {
        chooser = { ...list(stage, WORDS.version, options, binding), listed: String(options) };
        place.replaceChildren(chooser.element);
      }
      chooser.refresh?.();
      refresh();
    },
  };
}
