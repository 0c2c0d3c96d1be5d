// All that stands in the frame, brought up to date at each draw.

import type { Run } from "../demo.ts";
import { type Palette, readPalette } from "../draw/palette.ts";
import type { Host } from "../hosts/host.ts";
import type { Focus } from "../input/focus.ts";
import type { Gesture } from "../input/gesture.ts";
import { describeKeys } from "../input/keys.ts";
import { WORDS } from "../player-words.ts";
import { sheetOf } from "../sheet.ts";
import { goToStep } from "../state/commands.ts";
import { noticesOf } from "../state/notices.ts";
import type { State } from "../state/state.ts";
import { Answers } from "./answers.ts";
import { ControlArea } from "./control-area.ts";
import { button, h, type Part, setAttribute, setText } from "./dom.ts";
import { Figures } from "./figures.ts";
import type { Frame } from "./frame.ts";
import { HandTrace } from "./hand-trace.ts";
import { Listing } from "./listing.ts";
import { Picture } from "./picture.ts";
import { savePng } from "./snapshot.ts";

export class View {
  readonly picture: Picture;
  private palette: Palette;
  private readonly figures = new Figures();
  private readonly controls: ControlArea;
  private readonly header: HTMLElement;
  private readonly caption: HTMLElement;
  private readonly answers = new Answers();
  private readonly listing = new Listing();
  private readonly handTrace = new HandTrace();
  private readonly panelBox = h("div", { class: "panel" });
  private panel: { part: Part | undefined; run: Run; lang: string } | undefined;
  private readonly hint = h("span", { class: "hint" });
  private readonly keys = h("span", { class: "keys" });
  private readonly help = h("p", { id: "help" }, this.hint, " ", this.keys);
  private readonly reveal = button("", () => goToStep(this.state, 1), { name: "reveal", class: "primary" });
  private readonly enlarge = button("", () => this.setEnlarged(!this.frame.element.popover), { class: "enlarge" });
  private beside: Listing | HandTrace | undefined;
  private adaptedTo: unknown;

  constructor(
    private readonly frame: Frame,
    private readonly state: State,
    private readonly host: Host,
    private readonly focus: Focus,
    gesture: Gesture,
  ) {
    this.picture = new Picture(state, host, focus, gesture);
    const save = () => host.whilePrinting(() => savePng(state, this.picture, this.palette));
    this.controls = new ControlArea(state, host, focus, save);
    this.header = h("div", { class: "header" }, this.figures.counts, this.reveal, this.enlarge);
    this.caption = h("div", { class: "caption" }, this.figures.sentence, this.controls.transport);
    const lesson = [this.answers, this.listing, this.handTrace].map(({ element }) => element);
    frame.element.append(
      this.figures.task,
      this.header,
      this.picture.element,
      this.figures.given,
      this.caption,
      ...lesson,
      this.panelBox,
      this.help,
    );
    this.palette = readPalette(frame.element);
  }

  /** Follows the host's theme and scale, which change without notice. Returns whether to draw again. */
  adapt(): boolean {
    const { host, state } = this;
    const { element } = this.frame;
    const { footnotes } = this.figures;
    this.frame.setDark(host.isDark);
    setAttribute(element, "data-host", host.kind);
    // A slide is short of height, and has room beside the counts. A sheet's table may end on another page.
    const home = host.kind === "page" && !sheetOf(state.config) ? element : this.header;
    if (footnotes.parentElement !== home) (home === element ? this.panelBox : this.reveal).before(footnotes);
    // Numbers that come and go with the steps must not move a page's buttons, so they stand after them.
    const { given, sentence } = this.figures;
    const lister = home === element ? this.caption : element;
    if (given.parentElement !== lister) (home === element ? sentence : this.picture.element).after(given);
    const holder = host.isOwnPage && !sheetOf(state.config) ? this.frame.side : element;
    if (this.controls.element.parentElement !== holder)
      holder.insertBefore(this.controls.element, holder === element ? this.help : null);
    element.classList.toggle("reachable", host.needsPointerEvents);
    const enlarged = Boolean(element.popover);
    element.classList.toggle("tiny", !enlarged && host.isTiny && "popover" in element);
    setAttribute(this.enlarge, "hidden", !enlarged && !element.classList.contains("tiny"));
    setText(this.enlarge, (enlarged ? WORDS.close : WORDS.enlarge)[state.config.lang]);
    this.listing.keepInView();

    const palette = readPalette(element);
    const recolored = JSON.stringify(palette) !== JSON.stringify(this.palette);
    this.palette = palette;
    return recolored || this.picture.surface.needsResizing;
  }

  draw(): void {
    const { state } = this;
    const [{ stage }, sheet] = [state.playback.current, sheetOf(state.config)];
    this.frame.element.classList.remove("halted");
    if (this.adaptedTo !== state.config) this.configure();
    this.controls.configure();
    const panel = this.currentPanel();
    let report = this.picture.draw(this.palette);
    // That resizes the canvas, so what was just drawn would be blurred.
    if (this.makeRoomForLesson()) report = this.picture.draw(this.palette);
    this.frame.setNotices(noticesOf(state));
    const { hint = state.config.scene.hint ?? state.config.demo.hint } = report.about ?? {};
    setText(this.hint, hint ? stage.say(hint) : "");
    this.figures.show(stage, report, this.palette, state.steps.position !== undefined, Boolean(sheet));
    setAttribute(this.reveal, "hidden", state.steps.guess !== "asking");
    setText(this.keys, describeKeys(state, this.focus.byPointer));
    panel?.refresh?.();
    this.controls.refresh();
    for (const part of [this.answers, this.listing]) part.refresh(state);
    this.showHandTrace();
  }

  /** Paper cannot be scrolled, so there the table is whole. Only a page can grow to hold it. */
  private showHandTrace(): void {
    const { state, host, handTrace } = this;
    const { element } = this.frame;
    const isWhole = host.printing || sheetOf(state.config) !== undefined;
    const shrinks = isWhole && host.kind !== "page" && Boolean(state.study.settings.table);
    element.style.height = shrinks && host.printing && element.offsetHeight ? `${element.offsetHeight}px` : "";
    handTrace.refresh(state, { isWhole, shrinks });
  }

  /** Returns whether that changed the layout. */
  private makeRoomForLesson(): boolean {
    const { lesson, settings } = this.state.study;
    const hasSides = lesson && !(sheetOf(this.state.config) && this.host.kind === "page");
    const wanted = settings.code !== "off" ? this.listing : settings.table ? this.handTrace : undefined;
    const beside = hasSides ? wanted : undefined;
    if (beside === this.beside) return false;
    this.beside?.element.classList.remove("beside");
    beside?.element.classList.add("beside");
    this.beside = beside;
    return true;
  }

  private configure(): void {
    const { config } = this.state;
    const { element } = this.frame;
    this.adaptedTo = config;
    element.lang = config.lang;
    element.dataset.controls = Array.isArray(config.controls) ? "some" : config.controls;
    const sheet = sheetOf(config);
    setAttribute(element, "data-sheet", sheet ?? false);
    setAttribute(this.picture.surface.canvas, "tabindex", sheet ? false : "0");
    setText(this.reveal, WORDS.reveal[config.lang]);
    this.adapt();
  }

  private currentPanel(): Part | undefined {
    const [{ run }, { lang }] = [this.state.playback.current, this.state.config];
    if (this.panel?.run !== run || this.panel.lang !== lang) {
      const part = run.panel?.();
      this.panel = { part, run, lang };
      const focused = this.focus.byPointer ? undefined : this.panelBox.querySelector(":focus")?.getAttribute("name");
      this.panelBox.replaceChildren(...(part ? [part.element] : []));
      if (focused) this.panelBox.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
    }
    return this.panel.part;
  }

  /** The top layer is the one place that a deck's scale does not reach. */
  private setEnlarged(enlarged: boolean): void {
    const { element } = this.frame;
    element.popover = enlarged ? "manual" : null;
    if (enlarged) element.showPopover();
    this.adapt();
    this.state.redraw();
  }
}
