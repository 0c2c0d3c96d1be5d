// Marp lists a slide's fragments once, when it starts, and keeps its place among them to itself. So a demo adds a fixed
// stock of them before that, and moves Marp over the spare ones by way of the address, as the Back button would.

import { h } from "../ui/dom.ts";
import { type AddedFragments, LONG_RUN, type Wish } from "./added-fragments.ts";
import { ADDED, authorsClicks, type Slide, slidesPast } from "./decks.ts";

/** The last one stands for the last click, and the one before it for a click back from there. */
const STOCK = 2 * LONG_RUN + 2;

/** The number of fragments shown, the author's included. */
const placeOn = ({ element }: Slide): number => element.querySelectorAll("[data-bespoke-marp-fragment=active]").length;

const viewOf = ({ element }: Slide) => element.ownerDocument.body.dataset.bespokeView;

function moveTo(place: number, view: Window): void {
  const address = new URL(view.location.href);
  address.searchParams.set("f", String(place));
  view.history.replaceState(view.history.state, "", address);
  view.dispatchEvent(new PopStateEvent("popstate"));
}

export const hasStock = ({ element }: Slide): boolean => element.querySelector(`[${ADDED}]`) !== null;

/** Does nothing once Marp has started. */
export function addStock({ element }: Slide): void {
  if (element.matches(".bespoke-marp-slide")) return;
  const stock = Array.from({ length: STOCK }, () => h("span", { "data-marpit-fragment": "" }));
  element.append(h("span", { [ADDED]: "", hidden: "" }, ...stock));
}

export class MarpFragments implements AddedFragments {
  private place = 0;
  private shown = 0;

  settle({ slide, total, chosen, isByUser }: Wish): number {
    const view = slide.element.ownerDocument.defaultView as Window;
    const [place, authors] = [placeOn(slide), authorsClicks(slide)];
    const added = place - authors.all;
    let shown = added >= STOCK - 1 ? total - (STOCK - added) : Math.min(added, total);
    // Marp's other windows follow this one through storage, and must not answer with a move of their own.
    const wasClicked = Math.abs(place - this.place) === 1 && view.event?.type !== "storage";
    // The overview opens a slide at its end, which would answer a quiz.
    const wasPicked = viewOf(slide) === "overview" && view.event instanceof UIEvent && authors.all === 0;
    if (isByUser) shown = chosen ?? Math.min(this.shown, total);
    if (wasPicked) shown = 0;

    const isAtEnd = shown === total && (total + authors.all > 0 || added > 0 || isByUser);
    const wanted = Math.max(0, authors.all + (isAtEnd ? STOCK : shown));
    const leads = (wasClicked || wasPicked || isByUser) && authors.left === 0 && slidesPast(slide) === 0;
    if (leads && wanted !== place) moveTo(wanted, view);
    this.place = placeOn(slide);
    this.shown = Math.max(0, shown);
    return this.shown;
  }
}

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " "];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];

function directionOf(event: Event): 1 | -1 | undefined {
  const { key, shiftKey, target } = event as KeyboardEvent;
  const isButton = (name: string) =>
    event.type === "click" &&
    (target as Element).closest?.(`[data-bespoke-marp-osc=${name}], .bespoke-marp-presenter-info-page-${name}`);
  if (shiftKey) return undefined;
  if (FORWARD.includes(key) || isButton("next")) return 1;
  return BACK.includes(key) || isButton("prev") ? -1 : undefined;
}

/** An iframe or a deferred script comes too late to add fragments, and can only take Marp's keys and buttons from it. */
export class MarpKeys implements AddedFragments {
  private shown = 0;

  /** `take` returns whether the demos had a step to take. */
  constructor(slide: Slide, take: (direction: 1 | -1) => boolean, signal: AbortSignal) {
    const listener = (event: Event) => {
      const direction = directionOf(event);
      const isOurTurn = viewOf(slide) !== "overview" && slidesPast(slide) === 0 && authorsClicks(slide).left === 0;
      if (!direction || !isOurTurn || !take(direction)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    // Marp listens on the document, and a focused control that needs a key stops it below the root.
    const root = slide.element.ownerDocument.documentElement;
    root.addEventListener("keydown", listener, { signal });
    root.addEventListener("click", listener, { signal, capture: true });
  }

  settle({ slide, total, chosen }: Wish): number {
    const past = slidesPast(slide);
    this.shown = past ? (past > 0 ? total : 0) : Math.min(chosen ?? this.shown, total);
    return this.shown;
  }
}
