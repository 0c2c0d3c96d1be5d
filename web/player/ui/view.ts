// The element's shadow tree. It is built from DOM calls and constructed style sheets, which a
// strict content security policy allows.

import { type Palette, readPalette } from "../draw/palette.ts";
import type { PlayerContext } from "../element/context.ts";
import slideCss from "../hosts/slide.css";
import { WORDS } from "../player-words.ts";
import { viewProblems } from "../state/config.ts";
import type { Show } from "../state/stage.ts";
import { ControlArea } from "./control-area.ts";
import controlsCss from "./controls.css";
import { button, h, setAttribute, setText } from "./dom.ts";
import { Figures } from "./figures.ts";
import layoutCss from "./layout.css";
import { Notices } from "./notices.ts";
import { Picture } from "./picture.ts";
import themeCss from "./theme.css";

const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(css: string): CSSStyleSheet {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}

export class View {
  readonly root: ShadowRoot;
  readonly frame = h("div", { class: "frame" });
  readonly notices = new Notices();
  readonly picture: Picture;
  palette: Palette;
  private readonly figures = new Figures();
  private readonly controls: ControlArea;
  private readonly panel = h("div", { class: "panel" });
  private readonly hint = h("span", { class: "hint" });
  private readonly keys = h("span", { class: "keys" });
  private readonly reveal: HTMLElement;
  private readonly enlarge = button("", () => this.setEnlarged(!this.frame.popover), { class: "enlarge" });

  constructor(private readonly player: PlayerContext) {
    this.root = player.element.attachShadow({ mode: "open" });
    this.picture = new Picture(player);
    this.controls = new ControlArea(player);
    this.reveal = button("", () => player.goToStep(1), { name: "reveal", class: "primary", hidden: "" });
    const { counts, footnotes, sentence } = this.figures;
    const help = h("p", { id: "help" }, this.hint, " ", this.keys);
    const header = h("div", { class: "header" }, counts, this.reveal, this.enlarge);
    const below = [footnotes, sentence, this.panel, this.controls.element, help];
    this.frame.append(this.notices.element, header, this.picture.element, ...below);
    this.root.append(h("div", { class: "theme" }, this.frame));
    this.useStyles();
    this.palette = readPalette(this.frame);
  }

  configure(show: Show): void {
    const { config, stage, run } = show;
    const hint = config.scene.hint ?? config.demo.hint;
    this.useStyles(config.demo.css);
    this.frame.lang = config.lang;
    this.frame.classList.remove("halted");
    this.frame.classList.toggle("bare", config.controls === "none");
    this.controls.configure(show);
    if (this.panel.firstChild !== run.panel) this.panel.replaceChildren(...(run.panel ? [run.panel] : []));
    setText(this.hint, hint ? stage.say(hint) : "");
    setText(this.keys, stage.say(WORDS.keys));
    setText(this.reveal, stage.say(WORDS.reveal));
    this.adapt();
  }

  /** A message in place of the demo. */
  showOnly(message: string): void {
    this.frame.classList.add("halted");
    this.notices.setProblems([message]);
    this.adapt();
  }

  /** Follows the host's theme and scale, which change without notice. Returns whether to draw again. */
  adapt(): boolean {
    const { host, show } = this.player;
    const theme = show?.config.theme ?? "auto";
    this.frame.parentElement?.classList.toggle("dark", theme === "auto" ? host.isDark : theme === "dark");
    setAttribute(this.frame, "data-host", host.kind);
    const enlarged = Boolean(this.frame.popover);
    this.frame.classList.toggle("tiny", !enlarged && host.isTiny && "popover" in this.frame);
    if (show) setText(this.enlarge, show.stage.say(enlarged ? WORDS.close : WORDS.enlarge));

    const palette = readPalette(this.frame);
    const recolored = JSON.stringify(palette) !== JSON.stringify(this.palette);
    this.palette = palette;
    return recolored || this.picture.surface.needsResizing;
  }

  draw(show: Show): void {
    const { steps } = this.player;
    show.report = this.picture.draw(show, this.palette);
    this.notices.setProblems([...show.config.problems, ...viewProblems(show.config, show.stage.camera)]);
    this.figures.show(show.stage, show.report, this.palette, steps.position !== undefined);
    setAttribute(this.reveal, "hidden", steps.guess !== "asking");
    this.controls.refresh();
  }

  /** The top layer is the one place that a deck's scale does not reach. */
  private setEnlarged(enlarged: boolean): void {
    this.frame.popover = enlarged ? "manual" : null;
    if (enlarged) this.frame.showPopover();
    this.adapt();
    this.player.redraw();
  }

  private useStyles(demoCss = ""): void {
    const wanted = [themeCss, layoutCss, controlsCss, slideCss, demoCss].map(sheetOf);
    if (this.root.adoptedStyleSheets.at(-1) !== wanted.at(-1)) this.root.adoptedStyleSheets = wanted;
  }
}
