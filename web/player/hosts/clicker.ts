// Steps a slide's demos with the deck's own fragments: first the author's, and then one that is added for each step
// left. Whatever moves the deck therefore moves the demos, and a step chosen by hand moves the deck.

import { sheetOf } from "../sheet.ts";
import { goToStep } from "../state/commands.ts";
import type { State } from "../state/state.ts";
import { followClicks } from "../state/sync.ts";
import { type AddedFragments, LONG_RUN } from "./added-fragments.ts";
import { authorsClicks, clicksSinceUncovered, hasAuthorsSteps, type Slide, watchSlide } from "./decks.ts";
import { addStock, hasStock, MarpFragments, MarpKeys } from "./marp.ts";
import { RevealFragments } from "./reveal.ts";

/** So that a long run cannot trap the speaker, the click after these goes to its end. */
const PATIENCE = 20;

const fragmentsFor = (clicks: number): number => (clicks > LONG_RUN ? PATIENCE + 1 : clicks);

interface Demo {
  state: State;
  slide: Slide;
}

/** How many clicks on added fragments lie on each side of the demo's anchor. */
function reachOf({ state, slide }: Demo): { behind: number; ahead: number } {
  const { written, changed, config, steps } = state;
  const anchor = steps.anchor ?? (steps.guess === "off" ? undefined : 0);
  const none = { behind: 0, ahead: 0 };
  if (anchor === undefined || sheetOf(config)) return none;
  const clicksOnTo = (step: number) => steps.clicksTo(step) - steps.clicksTo(steps.moved(anchor, 1)) + 1;
  const ahead = anchor < steps.count ? clicksOnTo(steps.count) : 0;
  if (hasAuthorsSteps(slide)) {
    // The author counted fragments for the demo as written. Once the speaker has changed it, it may have more steps.
    const goesOn = steps.isWritten && Object.keys(changed).length > 0;
    return goesOn ? { behind: 0, ahead: Math.max(0, ahead - authorsClicks(slide).left) } : none;
  }
  const behind = steps.clicksTo(anchor);
  if (written.step?.trim() === "0") return { behind, ahead };
  return !written.step && "guess" in written ? { behind, ahead: anchor === 0 ? 1 : 0 } : none;
}

/** All the demos on a slide step with one click. */
class Clicker {
  private readonly demos = new Set<Demo>();
  private readonly ending = new AbortController();
  private fragments: AddedFragments | undefined;
  private isDue = false;
  private isByUser = false;
  private wasChosen = false;
  private isPrinting = false;
  /** The offset of a demo that has outlived its slide, as it does when reveal.js makes the slides again. */
  private inherited = 0;

  constructor(private readonly slide: Slide) {
    const { signal } = this.ending;
    watchSlide(slide, () => this.update(), signal);
    const print = (isPrinting: boolean) => () => {
      this.isPrinting = isPrinting;
      this.update();
    };
    window.addEventListener("beforeprint", print(true), { signal });
    window.addEventListener("afterprint", print(false), { signal });
  }

  add(demo: Demo, signal: AbortSignal): void {
    const { steps, listeners } = demo.state;
    let [{ chosenAt }, isByUser, drawn] = [steps, false, ""];
    const onNews = (news: string) => (isByUser ||= news === "user");
    listeners.add(onNews);
    steps.afterDraw = () => {
      const now = [steps.anchor, steps.count, steps.clicksTo(steps.count), steps.chosenAt].join();
      if (now === drawn && !isByUser) return;
      this.isByUser ||= isByUser;
      this.wasChosen ||= steps.chosenAt !== chosenAt;
      [chosenAt, isByUser, drawn] = [steps.chosenAt, false, now];
      this.updateSoon();
    };
    this.demos.add(demo);
    this.inherited ||= steps.offset;
    followClicks(demo.state, clicksSinceUncovered(demo.slide));
    signal.addEventListener("abort", () => {
      listeners.delete(onNews);
      steps.afterDraw = undefined;
      this.demos.delete(demo);
      this.updateSoon();
    });
  }

  private updateSoon(): void {
    if (!this.isDue) queueMicrotask(() => this.update());
    this.isDue = true;
  }

  private update(): void {
    const [demos, { isByUser, wasChosen, inherited }] = [[...this.demos], this];
    this.inherited = 0;
    this.isDue = this.isByUser = this.wasChosen = false;
    if (demos.length === 0) {
      clickers.delete(this.slide.element);
      this.ending.abort();
      return;
    }
    for (const { state, slide } of demos) {
      followClicks(state, clicksSinceUncovered(slide));
      // The fragments are about to be counted from the anchors, so the other demos must be anchored where they stand.
      if (isByUser && wasChosen && state.steps.offset !== 0) goToStep(state, state.steps.position);
    }
    const reaches = demos.map(reachOf);
    const origin = Math.max(...reaches.map(({ behind }) => fragmentsFor(behind)));
    const total = origin + Math.max(...reaches.map(({ ahead }) => fragmentsFor(ahead)));
    const chosen = wasChosen || inherited ? Math.max(0, origin + inherited) : undefined;
    this.fragments ??= this.addFragments(total);
    const settled = this.fragments?.settle({ slide: demos[0].slide, total, chosen, isByUser }) ?? 0;

    // Paper has no clicker.
    const shown = this.isPrinting && !hasAuthorsSteps(this.slide) ? total : settled;
    const clicks = shown === 0 ? -Infinity : shown === total ? Infinity : shown - origin;
    for (const [at, { state }] of demos.entries()) {
      const offset = Math.min(Math.max(clicks, -reaches[at].behind), reaches[at].ahead);
      if (offset === state.steps.offset) continue;
      state.steps.offset = offset;
      state.tell("other");
    }
  }

  private addFragments(total: number): AddedFragments | undefined {
    const { slide } = this;
    if (slide.deck.name === "reveal") return new RevealFragments();
    const mayNeedThem = authorsClicks(slide).all > 0 && [...this.demos].some(({ state }) => state.steps.isWritten);
    if (total === 0 && !mayNeedThem && !hasStock(slide)) return undefined;
    if (!hasStock(slide)) addStock(slide);
    if (hasStock(slide)) return new MarpFragments();
    return new MarpKeys(slide, (direction) => this.stepByHand(direction), this.ending.signal);
  }

  private stepByHand(direction: 1 | -1): boolean {
    const stepping = [...this.demos].filter((demo) => {
      const { behind, ahead } = reachOf(demo);
      return direction > 0 ? demo.state.steps.offset < ahead : demo.state.steps.offset > -behind;
    });
    for (const { state } of stepping) goToStep(state, state.steps.next(direction));
    return stepping.length > 0;
  }
}

const clickers = new WeakMap<Element, Clicker>();

export function followClicker(state: State, slide: Slide, signal: AbortSignal): void {
  const clicker = clickers.get(slide.element) ?? new Clicker(slide);
  clickers.set(slide.element, clicker);
  clicker.add({ state, slide }, signal);
}
