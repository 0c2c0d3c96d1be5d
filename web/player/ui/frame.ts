// The element's shadow tree. It is built from DOM calls and constructed style sheets, which a strict content security
// policy allows.

import controlsCss from "./controls.css";
import { h } from "./dom.ts";
import layoutCss from "./layout.css";
import lessonCss from "./lesson.css";
import paperCss from "./paper.css";
import themeCss from "./theme.css";

/** A sheet belongs to the document that made it. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

function sheetOf(css: string, owner: Document): CSSStyleSheet {
  const made = sheets.get(owner) ?? new Map<string, CSSStyleSheet>();
  const sheet = made.get(css) ?? new (owner.defaultView ?? window).CSSStyleSheet();
  if (!made.has(css)) sheet.replaceSync(css);
  sheets.set(owner, made.set(css, sheet));
  return sheet;
}

export class Frame {
  private readonly notices = h("div", { class: "notices", role: "status" });
  readonly element = h("div", { class: "frame" }, this.notices);
  /** On the project's own page the controls stand here, outside the frame, so that the page can put them beside it. */
  readonly side = h("div", { class: "side" });
  readonly whole = h("div", { class: "theme" }, h("div", { class: "card" }, this.element), this.side);

  constructor(
    private readonly root: ShadowRoot,
    private readonly demoCss = "",
  ) {
    root.replaceChildren(this.whole);
    this.adoptStyles();
  }

  adoptStyles(): void {
    const { ownerDocument } = this.root;
    // A document with no window, such as a template's, can have no sheets and shows nothing.
    if (!ownerDocument.defaultView) return;
    this.root.adoptedStyleSheets = [themeCss, layoutCss, controlsCss, lessonCss, paperCss, this.demoCss].map((css) =>
      sheetOf(css, ownerDocument),
    );
  }

  setDark(dark: boolean): void {
    this.whole.classList.toggle("dark", dark);
  }

  setNotices(lines: string[]): void {
    if (lines.join("") !== this.notices.textContent)
      this.notices.replaceChildren(...lines.map((line) => h("p", {}, line)));
  }

  /** A message in place of the demo. */
  halt(message: string): void {
    this.element.classList.add("halted");
    this.setNotices([message]);
  }
}
