// The slide frameworks that the player knows, by the markup they leave around a slide.

/** The attribute of the element that holds the fragments which a demo adds. */
export const ADDED = "data-spacepart-steps";

interface Fragments {
  any: string;
  shown: string;
  /** The attribute that numbers them, and the one that changes when they appear. */
  order: string;
  state: string;
}

interface Deck {
  name: string;
  slide: string;
  /** Slidev has neither of these: its slides pass `$clicks` as the `step` attribute. */
  present?: string;
  fragments?: Fragments;
}

const DECKS: Deck[] = [
  {
    name: "reveal",
    slide: ".reveal .slides section",
    present: ".reveal:not(.overview) section.present:not(.stack, .stack:not(.present) > *)",
    fragments: { any: ".fragment", shown: ".fragment.visible", order: "data-fragment-index", state: "class" },
  },
  {
    name: "marp",
    slide: "svg[data-marpit-svg]",
    present: "svg.bespoke-marp-active",
    fragments: {
      any: "[data-marpit-fragment]",
      // In a PDF they have no state, and all are shown.
      shown: "[data-marpit-fragment]:not([data-bespoke-marp-fragment=inactive])",
      order: "data-marpit-fragment",
      state: "data-bespoke-marp-fragment",
    },
  },
  { name: "slidev", slide: ".slidev-page" },
];

export interface Slide {
  deck: Deck;
  element: Element;
  /** The demo on it, or the demo's iframe. */
  inner: Element;
}

export function slideAround(inner: Element | null): Slide | undefined {
  for (const deck of DECKS) {
    const element = inner?.closest(deck.slide);
    if (inner && element) return { deck, element, inner };
  }
  return undefined;
}

/** There Marp turns the pointer off for the whole slide. */
export const isInMarpSpeakerView = (inner: Element): boolean => inner.closest("[data-bespoke-view=presenter]") !== null;

const numberOf = (fragment: Element | null, { order }: Fragments) => Number(fragment?.getAttribute(order) ?? -1);

/** The number of the fragment that the demo appears with, or -1. */
const uncoveringOf = ({ inner }: Slide, fragments: Fragments) => numberOf(inner.closest(fragments.any), fragments);

const authorsOwn = ({ element }: Slide, selector: string): Element[] => [
  ...element.querySelectorAll(`${selector}:not([${ADDED}] *)`),
];

/** How many clicks the author's fragments take, and how many of those are still to come. */
export function authorsClicks(slide: Slide): { all: number; left: number } {
  const { fragments } = slide.deck;
  if (!fragments) return { all: 0, left: 0 };
  const count = (selector: string) => new Set(authorsOwn(slide, selector).map((one) => numberOf(one, fragments))).size;
  const all = count(fragments.any);
  return { all, left: all - count(fragments.shown) };
}

/** How many slides the deck has gone past this one: 0 on it, and negative before it. Undefined if it shows none. */
export function slidesPast({ deck, element }: Slide): number | undefined {
  const root = element.closest(".reveal") ?? element.ownerDocument;
  const present = deck.present && root.querySelector(deck.present);
  const slides = [...root.querySelectorAll(`${deck.slide}:not(.stack)`)];
  return present ? slides.indexOf(present) - slides.indexOf(element) : undefined;
}

/** The same for every copy of one demo. */
export function addressOf({ element, inner }: Slide): string {
  // Slidev gives each slide and view its own path, and keeps only some slides in the document.
  const number = element.getAttribute("data-slidev-no");
  const scope = number === null ? element.ownerDocument : element;
  const position = [...scope.querySelectorAll(inner.localName)].indexOf(inner);
  return `${number ?? location.pathname} ${position} ${inner.getAttribute("name")}`;
}

/** Fragments that share a number appear with one click. The click that uncovers the demo itself is not a step. */
export function clicksSinceUncovered(slide: Slide): number {
  const { fragments } = slide.deck;
  if (!fragments) return 0;
  const uncovering = uncoveringOf(slide, fragments);
  const numbers = authorsOwn(slide, fragments.shown).map((one) => numberOf(one, fragments));
  return new Set(numbers.filter((number) => number > uncovering)).size;
}

/** Whether any of the author's fragments may appear after the demo. Until the deck starts, some have no number. */
export function hasAuthorsSteps(slide: Slide): boolean {
  const { fragments } = slide.deck;
  if (!fragments) return false;
  const uncovering = uncoveringOf(slide, fragments);
  const mayFollow = (one: Element) => !one.hasAttribute(fragments.order) || numberOf(one, fragments) > uncovering;
  return authorsOwn(slide, fragments.any).some((one) => !one.contains(slide.inner) && mayFollow(one));
}

/** Reports when the deck may have shown or hidden the slide or its fragments, or made its pages for a PDF. */
export function watchSlide({ deck, element }: Slide, report: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(report);
  const attributeFilter = ["class", deck.fragments?.state ?? "class"];
  // Fragments that follow the demo may not have been parsed yet.
  observer.observe(element, { subtree: true, childList: true, attributeFilter });
  observer.observe(element.ownerDocument.documentElement, { attributeFilter });
  signal.addEventListener("abort", () => observer.disconnect());
}
