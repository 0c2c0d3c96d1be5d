// A demo with `step="0"` takes the clicker until it has shown its last step, so that no author counts fragments.
// Marp reads its fragments once, so none can be added; instead a click that is ours never reaches the deck.

import { sheetOf } from "../sheet.ts";
import { goToStep } from "../state/commands.ts";
import type { State } from "../state/state.ts";
import { isTextField } from "../ui/dom.ts";
import { hasFragments, hasHiddenFragments, presentSlide, type Slide } from "./decks.ts";

type Direction = 1 | -1;

const KEYS: Record<string, Direction> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  " ": 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};
/** reveal.js's speaker view sends keys by their codes. */
const KEY_CODES: Record<number, string> = {
  32: " ",
  33: "PageUp",
  34: "PageDown",
  37: "ArrowLeft",
  38: "ArrowUp",
  39: "ArrowRight",
  40: "ArrowDown",
};
const METHODS: Record<string, Direction> = { next: 1, prev: -1 };
const BUTTONS: [string, Direction][] = [
  [".navigate-right, .navigate-down, [data-bespoke-marp-osc=next], .bespoke-marp-presenter-info-page-next", 1],
  [".navigate-left, .navigate-up, [data-bespoke-marp-osc=prev], .bespoke-marp-presenter-info-page-prev", -1],
];

/** After this many clicks in a row, a long run goes to its end rather than trap the speaker. */
const PATIENCE = 20;
/** Unless it has no more than this many steps left. */
const NEARLY_THERE = 10;

function directionOf(event: Event, page: Document): Direction | undefined {
  if (event.type === "click") return BUTTONS.find(([selector]) => (event.target as Element).closest?.(selector))?.[1];
  if (event.type === "message") {
    const [, method, code] =
      String((event as MessageEvent).data).match(/^\{"method":"(\w+)"(?:,"args":\[(\d+)\])?/) ?? [];
    if (method === "triggerKey") return KEYS[KEY_CODES[Number(code)]];
    // From above it is the speaker view turning its preview, and from below a demo's iframe passing a key on.
    return (event as MessageEvent).source === page.defaultView?.parent ? undefined : METHODS[method];
  }
  const { key, shiftKey, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
  return shiftKey || altKey || ctrlKey || metaKey || isTextField(event.composedPath()[0]) ? undefined : KEYS[key];
}

/** Whether the demo's steps stand in for the slide's fragments. */
export const replacesFragments = ({ written, config }: State, slide: Slide): boolean =>
  !sheetOf(config) &&
  slide.deck.present !== undefined &&
  (written.step?.trim() === "0" || (!written.step && "guess" in written)) &&
  !hasFragments(slide);

/** The steps between which the clicker is the demo's. */
function reach(state: State, slide: Slide): [first: number, last: number] | undefined {
  const { written, changed, steps } = state;
  if (replacesFragments(state, slide)) return [0, written.step ? steps.count : 1];
  // The author counted fragments for the demo as written. Once the speaker has changed it, it may have more steps.
  const first = Number(written.step);
  if (Number.isNaN(first) || !hasFragments(slide) || Object.keys(changed).length === 0) return undefined;
  return [steps.moved(first, steps.clicks), hasHiddenFragments(slide) ? 0 : steps.count];
}

class ClickTaker {
  private streak = 0;

  constructor(
    private readonly state: State,
    private readonly slide: Slide,
  ) {}

  /** Returns whether the click was this demo's. */
  take(direction: Direction): boolean {
    const { state, slide } = this;
    const shown = presentSlide(slide);
    if (shown && shown !== slide.element) this.prepare(shown);
    const position = state.steps.position ?? (state.steps.guess === "asking" ? 0 : undefined);
    const end = reach(state, slide)?.[direction > 0 ? 1 : 0];
    if (shown !== slide.element || position === undefined || end === undefined) return false;
    if ((end - position) * direction <= 0) return false;
    const left = Math.abs(state.steps.clicksTo(end) - state.steps.clicksTo(position));
    this.streak = this.streak * direction > 0 ? this.streak + direction : direction;
    goToStep(state, Math.abs(this.streak) > PATIENCE && left > NEARLY_THERE ? end : state.steps.next(direction));
    return true;
  }

  /** The deck may be about to turn to this slide, which is then met at the end that it is entered from. */
  private prepare(shown: Element): void {
    const { state, slide } = this;
    this.streak = 0;
    if (!replacesFragments(state, slide)) return;
    const isPast = shown.compareDocumentPosition(slide.element) & Node.DOCUMENT_POSITION_PRECEDING;
    const step = reach(state, slide)?.[isPast ? 1 : 0];
    if (step !== (state.steps.position ?? 0)) goToStep(state, step);
  }
}

/** All the demos on a slide step with one click. */
const takersIn = new WeakMap<Document, Set<ClickTaker>>();

function listenIn(page: Document): Set<ClickTaker> {
  const takers = new Set<ClickTaker>();
  const onTurn = (event: Event) => {
    const direction = directionOf(event, page);
    if (!direction || [...takers].filter((taker) => taker.take(direction)).length === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  // The decks listen on the document, and a focused control that needs a key stops it below the root.
  page.documentElement.addEventListener("keydown", onTurn);
  page.addEventListener("click", onTurn, true);
  page.defaultView?.addEventListener("message", onTurn, true);
  takersIn.set(page, takers);
  return takers;
}

export function takeClicker(state: State, slide: Slide, signal: AbortSignal): void {
  const page = slide.element.ownerDocument;
  const [takers, taker] = [takersIn.get(page) ?? listenIn(page), new ClickTaker(state, slide)];
  takers.add(taker);
  signal.addEventListener("abort", () => takers.delete(taker));
}
