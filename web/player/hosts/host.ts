// Everything about the page or deck that the element finds itself in.

import { scaleOnScreen } from "../draw/surface.ts";
import type { State } from "../state/state.ts";
import { sharePosition } from "../state/sync.ts";
import { followClicker } from "./clicker.ts";
import { addressOf, isInMarpSpeakerView, type Slide, slideAround } from "./decks.ts";
import { joinCopies } from "./speaker.ts";
import { watchVisibility } from "./visibility.ts";

function isLight(cssColor: string): boolean {
  const [first = 0, green = 0, blue = 0] = cssColor.match(/[\d.]+/g)?.map(Number) ?? [];
  if (cssColor.startsWith("rgb")) return 0.3 * first + 0.59 * green + 0.11 * blue > 150;
  // The other notations start with a lightness, or a channel that will do for one.
  return first > (/^l(ab|ch)/.test(cssColor) ? 60 : 0.6);
}

/** Light text means a dark page. A deck has its own theme, whatever the system prefers. */
export function isDark(element: Element, theme = "auto"): boolean {
  if (theme !== "auto") return theme === "dark";
  if (isLight(getComputedStyle(element).color)) return true;
  return !slideAround(element) && matchMedia("(prefers-color-scheme: dark)").matches;
}

/** Known only while the script is first running. */
const scriptUrl = globalThis.document?.currentScript?.getAttribute("src") ?? "";

export class Host {
  visible = false;
  printing = false;
  private slide: Slide | undefined;
  /** Outside its PDF view, reveal.js prints the slides as the text of an ordinary page. */
  private printsAsPage = false;
  private report = (_changed: boolean): void => {};

  constructor(
    private readonly element: HTMLElement,
    private readonly state: State,
  ) {}

  /** "reveal", "marp" or "slidev" on a slide, "embed" as the whole of an iframe, and otherwise "page". */
  get kind(): string {
    if (this.printsAsPage) return "page";
    return this.slide?.deck.name ?? (this.element.dataset.page === "embed" ? "embed" : "page");
  }

  get isOwnPage(): boolean {
    return this.element.dataset.page === "full";
  }

  /** The project's page: this one, or else the one that the package keeps beside the script. */
  get pageUrl(): string {
    const path = this.element.dataset.page ? location.href : scriptUrl.replace(/[^/?]*(\?.*)?$/, "index.html");
    return Object.assign(document.createElement("a"), { href: path }).href.replace(/[?#].*/, "");
  }

  get isDark(): boolean {
    return isDark(this.element, this.state.config.theme);
  }

  /** Whether a deck has shrunk the controls too far to be used, as it does on a phone. */
  get isTiny(): boolean {
    const scale = scaleOnScreen(this.element);
    // A mouse can still work them in a speaker view, at about half size.
    const smallestScale = matchMedia("(pointer: coarse)").matches ? 0.6 : 0.42;
    return this.slide !== undefined && scale > 0 && scale < smallestScale;
  }

  get needsPointerEvents(): boolean {
    return this.visible && isInMarpSpeakerView(this.element);
  }

  /** Calls `report` when the theme or the scale may have changed, with true if the picture must be drawn anyway. */
  connect(signal: AbortSignal, report: (changed: boolean) => void): void {
    const { element, state } = this;
    this.report = report;
    this.slide = slideAround(element);
    const { slide: own } = this;
    if (own) {
      const copy = {
        kind: state.demo.name,
        address: () => addressOf(own),
        beforeAnswering: sharePosition(state, signal),
      };
      joinCopies(state.shared, copy, signal);
    }
    // An iframe can see the slide that holds it only if both come from one site.
    const slide = own ?? slideAround(window.frameElement);
    if (slide?.deck.fragments) followClicker(state, slide, signal);
    watchVisibility(element, (visible) => this.see(visible), signal);

    const print = (printing: boolean) => () => {
      this.printsAsPage = printing && own?.deck.name === "reveal" && !element.closest(".reveal-print");
      this.setPrinting(printing);
    };
    window.addEventListener("beforeprint", print(true), { signal });
    window.addEventListener("afterprint", print(false), { signal });
  }

  whilePrinting(work: () => void): void {
    this.setPrinting(true);
    work();
    this.setPrinting(false);
  }

  private setPrinting(printing: boolean): void {
    this.printing = printing;
    this.report(true);
  }

  private see(visible: boolean): void {
    const changed = visible !== this.visible;
    this.visible = visible;
    if (visible || (changed && this.element.isConnected)) this.report(visible && changed);
  }
}
