// reveal.js looks for a slide's fragments at every click, and keeps their state in their classes. So they can be
// added, removed and shown at any time.

import { h } from "../ui/dom.ts";
import type { AddedFragments, Wish } from "./added-fragments.ts";
import { ADDED, authorsClicks, hasAuthorsSteps, type Slide, slidesPast } from "./decks.ts";

/** The speaker view sends the state back to the window that it came from, which would undo a quick second change. */
const QUIET_MILLISECONDS = 150;

/** It is inside the demo, where no layout or style of the slide can see it. A copy of the slide has it already. */
const holderIn = ({ inner }: Slide): Element =>
  inner.querySelector(`[${ADDED}]`) ?? inner.appendChild(h("span", { [ADDED]: "", hidden: "" }));

/** Brings the deck's arrows, address, scrolling page and speaker view up to date. Each message is harmless to any deck. */
function tellDeck(slide: Slide, hasMoved: boolean): void {
  const page = slide.element.ownerDocument;
  const call = (method: string, ...args: unknown[]) =>
    page.defaultView?.postMessage(JSON.stringify({ method, args }), "*");
  if (slide.element.closest(".reveal-scroll")) call("layout");
  else if (slidesPast(slide) === 0) {
    call("navigateFragment", null, 0);
    const fragment = slide.inner.querySelector(".current-fragment") ?? holderIn(slide);
    const event = new Event(fragment.matches(".visible") ? "fragmentshown" : "fragmenthidden", { bubbles: true });
    if (hasMoved) slide.element.dispatchEvent(Object.assign(event, { fragment, fragments: [fragment] }));
  }
}

/** A deck that started before the demo found no fragments, and dropped their count from its address. */
function reopen({ element }: Slide): void {
  const { location, performance } = element.ownerDocument.defaultView as Window;
  const opened = new URL(performance.getEntriesByType("navigation")[0]?.name ?? "", location.href);
  const slideHash = /^(#\/\d+\/\d+|#\/\D[^/]*)\/\d+$/.exec(opened.hash)?.[1];
  const shortest = (hash: string) => hash.slice(1).replace(/(\/0)*\/?$/, "");
  if (slideHash && shortest(slideHash) === shortest(location.hash)) location.replace(opened);
}

export class RevealFragments implements AddedFragments {
  private wasSeen = false;
  private hasMoved = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  settle({ slide, total, chosen }: Wish): number {
    // There each fragment would become a page.
    if (slide.element.closest(".reveal-print")) {
      slide.inner.querySelector(`[${ADDED}]`)?.remove();
      return hasAuthorsSteps(slide) ? 0 : total;
    }
    if (total === 0 && !slide.inner.querySelector(`[${ADDED}] > *`)) return 0;
    const holder = holderIn(slide);
    const before = holder.querySelectorAll(".visible").length;
    const shown = Math.min(this.whileAway(slide, total) ?? chosen ?? before, total);
    if (shown === before && total === holder.childElementCount) return shown;

    // reveal.js puts fragments with a number before those without.
    const isNumbered = !slide.element.querySelector(".fragment:not([data-fragment-index])");
    if (!holder.firstChild && chosen === undefined && slidesPast(slide) === 0) reopen(slide);
    while (holder.childElementCount > total) holder.lastElementChild?.remove();
    while (holder.childElementCount < total) holder.append(h("span", { class: "fragment" }));
    const first = authorsClicks(slide).all;
    for (const [at, fragment] of [...holder.children].entries()) {
      if (isNumbered) fragment.setAttribute("data-fragment-index", String(first + at));
      fragment.classList.toggle("visible", at < shown);
      fragment.classList.toggle("current-fragment", at === shown - 1);
    }
    this.hasMoved ||= shown !== before && slidesPast(slide) === 0;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      tellDeck(slide, this.hasMoved);
      this.hasMoved = false;
    }, QUIET_MILLISECONDS);
    return shown;
  }

  /** The deck shows every fragment of an earlier slide. That would answer a quiz which the speaker has yet to jump back to. */
  private whileAway(slide: Slide, total: number): number | undefined {
    const past = slidesPast(slide);
    this.wasSeen ||= past === 0;
    if (past === 0 || slide.element.closest(".reveal-scroll")) return undefined;
    if (past === undefined) return this.wasSeen || !slide.element.closest(".overview") ? undefined : 0;
    return past === 1 || (past > 1 && this.wasSeen) ? total : 0;
  }
}
