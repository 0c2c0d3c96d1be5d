// Everything about the page or deck that the element finds itself in.

import type { PlayerContext } from "../element/context.ts";
import { hasFragments, isInMarpSpeakerView, type Slide, slideAround, watchFragments } from "./decks.ts";
import { Focus } from "./focus.ts";
import { joinCopies } from "./speaker.ts";
import { watchVisibility } from "./visibility.ts";

function isLight(cssColor: string): boolean {
  const [first = 0, green = 0, blue = 0] = cssColor.match(/[\d.]+/g)?.map(Number) ?? [];
  if (cssColor.startsWith("rgb")) return 0.3 * first + 0.59 * green + 0.11 * blue > 150;
  // The other notations start with a lightness, or a channel that will do for one.
  return first > (/^l(ab|ch)/.test(cssColor) ? 60 : 0.6);
}

export class Host {
  readonly focus: Focus;
  visible = false;
  printing = false;
  /** Tells a speaker view's copies what the user changed. */
  share = (): void => {};
  /** How many clicks have uncovered fragments on the slide. */
  clicks = 0;
  private slide: Slide | undefined;
  /** That slide, or the one that holds the iframe if the browser lets us see it. */
  private fragmentSource: Slide | undefined;

  constructor(private readonly player: PlayerContext) {
    this.focus = new Focus(player.view.root, () => player.show?.run.keys !== undefined);
  }

  /** "reveal", "marp" or "slidev" on a slide, "embed" as the whole of an iframe, and otherwise "page". */
  get kind(): string {
    return this.slide?.deck.name ?? (this.player.element.dataset.page === "embed" ? "embed" : "page");
  }

  get hasFragments(): boolean {
    return this.fragmentSource !== undefined && hasFragments(this.fragmentSource);
  }

  /** Light text means a dark page. A deck has its own theme, whatever the system prefers. */
  get isDark(): boolean {
    if (isLight(getComputedStyle(this.player.element).color)) return true;
    return !this.slide && matchMedia("(prefers-color-scheme: dark)").matches;
  }

  /** Whether a deck has shrunk the controls too far to be used, as it does on a phone. */
  get isTiny(): boolean {
    const { element } = this.player;
    const { width } = element.getBoundingClientRect();
    // A mouse can still work them in a speaker view, at about half size.
    const smallestScale = matchMedia("(pointer: coarse)").matches ? 0.6 : 0.42;
    return this.slide !== undefined && width > 0 && width < smallestScale * element.offsetWidth;
  }

  connect(signal: AbortSignal): void {
    const { player } = this;
    this.slide = slideAround(player.element);
    this.fragmentSource = this.slide ?? slideAround(window.frameElement);
    if (this.fragmentSource) watchFragments(this.fragmentSource, (clicks) => this.follow(clicks), signal);
    if (this.slide) this.share = joinCopies(player, this.slide, signal);
    watchVisibility(player.element, (visible) => this.see(visible), signal);
    window.addEventListener("beforeprint", () => this.setPrinting(true), { signal });
    window.addEventListener("afterprint", () => this.setPrinting(false), { signal });
  }

  setPrinting(printing: boolean): void {
    this.printing = printing;
    // A slide that was never shown has not yet taken the deck's theme.
    this.player.view.adapt();
    this.player.drawNow();
  }

  private follow(clicks: number): void {
    this.clicks = clicks;
    if (this.player.steps.followFragments(clicks)) this.player.drawNow();
  }

  private see(visible: boolean): void {
    const { player } = this;
    const appeared = visible && !this.visible;
    this.visible = visible;
    player.view.frame.style.pointerEvents = visible && isInMarpSpeakerView(player.element) ? "auto" : "";
    if (visible && (player.view.adapt() || appeared)) player.redraw();
  }
}
