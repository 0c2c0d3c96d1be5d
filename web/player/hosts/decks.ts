// The slide frameworks that the player knows, by the markup they leave round a slide.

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
    present: ".reveal:not(.overview, .paused) section.present:not(.stack, .stack:not(.present) > *)",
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

export const hasFragments = ({ deck, element }: Slide): boolean =>
  deck.fragments !== undefined && element.querySelector(deck.fragments.any) !== null;

export const hasHiddenFragments = ({ deck: { fragments }, element }: Slide): boolean =>
  fragments !== undefined && element.querySelector(`${fragments.any}:not(${fragments.shown})`) !== null;

/** The slide that this one's deck is showing. */
export function presentSlide({ deck, element }: Slide): Element | null {
  return deck.present ? (element.closest(".reveal") ?? element.ownerDocument).querySelector(deck.present) : null;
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
function countClicks({ element, inner }: Slide, { any, shown, order }: Fragments): number {
  const numberOf = (fragment: Element | null) => Number(fragment?.getAttribute(order) ?? -1);
  const uncovering = numberOf(inner.closest(any));
  const numbers = [...element.querySelectorAll(shown)].map(numberOf);
  return new Set(numbers.filter((number) => number > uncovering)).size;
}

/** Reports how many clicks the slide has had, now and whenever that may have changed. */
export function watchFragments(slide: Slide, report: (clicks: number) => void, signal: AbortSignal): void {
  const { fragments } = slide.deck;
  if (!fragments) return;
  const count = () => report(countClicks(slide, fragments));
  const observer = new MutationObserver(count);
  // Fragments that follow the demo may not have been parsed yet.
  observer.observe(slide.element, { subtree: true, childList: true, attributeFilter: [fragments.state] });
  signal.addEventListener("abort", () => observer.disconnect());
  count();
}
