// Shares the keyboard and the pointer with the deck: a drag is not a swipe, a focused control keeps
// the keys it needs, and the clicker always works.

import { slideAround } from "../hosts/decks.ts";
import { focusParent, isFramed, type Turn, turnParentPage } from "../hosts/iframe.ts";
import { isTextField } from "../ui/dom.ts";
import { hasModifier } from "./modifiers.ts";

const GESTURES = [
  "pointerdown",
  "pointermove",
  "pointerup",
  "touchstart",
  "touchmove",
  "touchend",
  "mousedown",
  "click",
];
const PAGE_KEYS: Record<string, Turn> = { PageDown: "next", PageUp: "prev" };
/** Some clickers send these. A list that was opened and closed with no change still has the focus, but not a use for them. */
const SIDE_KEYS: Record<string, Turn> = { ArrowRight: "next", ArrowLeft: "prev" };
const ACTIVATING_KEYS = /^(Enter| )$/;
const ADJUSTING_KEYS = /^(Arrow.*|Home|End|Enter| )$/;

const isSlider = (control: unknown): boolean => control instanceof HTMLInputElement && control.type === "range";

function needsKey(control: EventTarget | null, key: string): boolean {
  if (isTextField(control)) return true;
  if (control instanceof HTMLSelectElement) return key.length === 1 || ADJUSTING_KEYS.test(key);
  if (control instanceof HTMLCanvasElement) return false;
  return (isSlider(control) ? ADJUSTING_KEYS : ACTIVATING_KEYS).test(key);
}

export class Focus {
  /** Whether a click, not the Tab key, brought the focus here. */
  byPointer = false;
  private pressing = false;

  /** `wantsKeys` says whether a clicked canvas should keep the focus for the demo's own keys. */
  constructor(
    private readonly frame: HTMLElement,
    private readonly wantsKeys: () => boolean,
  ) {
    for (const type of GESTURES)
      frame.addEventListener(type, (event) => hasModifier(event) || event.stopPropagation(), { passive: true });
    frame.addEventListener("pointerdown", () => {
      this.byPointer = true;
      this.pressing = true;
    });
    frame.addEventListener("focusin", () => {
      this.byPointer = this.pressing;
    });
    // A tap and a label move the focus only after the pointer is up.
    for (const type of ["pointerup", "pointercancel", "click"]) {
      frame.addEventListener(type, (event) => {
        if (type === "click" && (event as MouseEvent).detail === 0) return;
        this.pressing = true;
        setTimeout(() => this.afterPointer());
      });
    }
    frame.addEventListener("change", ({ target }) => {
      if (this.byPointer && target instanceof HTMLSelectElement) this.leave();
    });
    // An iframe that keeps the focus would lose the next click, so a list gives it up as soon as it has closed.
    frame.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLSelectElement && this.byPointer) this.leaveOnceClosed(target);
    });
    frame.addEventListener("keydown", (event) => this.onKey(event));
  }

  private get root(): ShadowRoot {
    return this.frame.getRootNode() as ShadowRoot;
  }

  private afterPointer(): void {
    this.pressing = false;
    const active = this.root.activeElement;
    const stillInUse =
      active instanceof HTMLSelectElement || isTextField(active) || (isSlider(active) && !this.hasClicker);
    if (!stillInUse && !(active instanceof HTMLCanvasElement && this.wantsKeys())) this.leave();
  }

  /** No event says that a list was closed unchanged. */
  private leaveOnceClosed(list: HTMLSelectElement): void {
    if (this.root.activeElement !== list || !CSS.supports("selector(:open)")) return;
    setTimeout(
      () => (list.matches(":open") ? this.leaveOnceClosed(list) : this.root.activeElement === list && this.leave()),
      50,
    );
  }

  private onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    this.pressing = false;
    const turn = PAGE_KEYS[key] ?? (this.byPointer && target instanceof HTMLSelectElement ? SIDE_KEYS[key] : undefined);
    if (turn && (this.hasClicker || !(target instanceof HTMLTextAreaElement))) {
      // Left alone, these would move a slider or a list as well as the slide.
      if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) event.preventDefault();
      this.leave();
      if (this.deckIsOutside) turnParentPage(turn);
    } else if (key === "Escape") {
      event.stopPropagation();
      this.leave();
    } else if (needsKey(target, key)) {
      event.stopPropagation();
    }
  }

  private leave(): void {
    (this.root.activeElement as HTMLElement | null)?.blur();
    if (this.deckIsOutside) focusParent();
  }

  /** An iframe may be on a slide that it cannot see. */
  private get hasClicker(): boolean {
    return isFramed() || !this.deckIsOutside;
  }

  /** A whole deck may itself be in an iframe, as on a course page, and must then keep the focus. */
  private get deckIsOutside(): boolean {
    return slideAround(this.root.host ?? null) === undefined;
  }
}
