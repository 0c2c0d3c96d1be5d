// Keeps an element's attributes and its demo's state in step. What anyone else sets is the author's; what the user
// changes is shown as attributes too, but stays apart in the state.

import type { Demo, Readout } from "../demo.ts";
import { addressOf, slideAround } from "../hosts/decks.ts";
import { isDark } from "../hosts/host.ts";
import { WORDS } from "../player-words.ts";
import { type Attributes, shortened, withChanges } from "../state/config.ts";
import type { Surroundings } from "../state/setup.ts";
import { State } from "../state/state.ts";
import { Frame } from "../ui/frame.ts";
import { say } from "../words.ts";
import { isForeign, languageAround, readAttributes, writeAttributes } from "./attributes.ts";
import { Player } from "./player.ts";

/** When a phone turns, reveal.js makes its slides again from their markup. Each new demo takes over the old one's state. */
const onSlides = new Map<string, Mount>();

export class Mount {
  private readonly root: ShadowRoot;
  private readonly observer = new MutationObserver((records) => this.absorb(records));
  private player: Player | undefined;
  private shown: Attributes;

  constructor(
    private readonly element: HTMLElement,
    private readonly demos: readonly Demo[],
  ) {
    this.root = element.attachShadow({ mode: "open" });
    this.shown = readAttributes(element);
    this.observer.observe(element, { attributes: true });
  }

  get state(): State | undefined {
    return this.player?.state;
  }

  get readout(): Readout {
    this.absorb(this.observer.takeRecords());
    this.player?.flush();
    return { ...this.state?.playback.report?.readout };
  }

  connect(): void {
    this.absorb(this.observer.takeRecords());
    if (!this.player) this.start(this.shown, this.inherit());
    else this.player.connect();
    this.state?.rewrite({}, this.surroundings);
    this.player?.flush();
  }

  disconnect(): void {
    this.player?.disconnect();
    queueMicrotask(() => {
      for (const [address, mount] of onSlides) if (!mount.element.isConnected) onSlides.delete(address);
    });
  }

  private get address(): string | undefined {
    const slide = this.element.isConnected ? slideAround(this.element) : undefined;
    return slide?.deck.name === "reveal" ? addressOf(slide) : undefined;
  }

  private get surroundings(): Surroundings {
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return { language: languageAround(this.element), reducedMotion };
  }

  private inherit(): State | undefined {
    const former = onSlides.get(this.address ?? "");
    return former && !former.element.isConnected ? former.release() : undefined;
  }

  private release(): State | undefined {
    const { state } = this;
    this.player?.disconnect();
    state?.listeners.clear();
    this.player = undefined;
    return state;
  }

  private start(written: Attributes, inherited?: State): void {
    this.release()?.playback.stop();
    const name = written.name ?? "";
    const demo = this.demos.find((candidate) => candidate.name === name.trim().toLowerCase());
    const frame = new Frame(this.root, demo?.css);
    if (!demo) {
      const valid = this.demos.map((candidate) => candidate.name).join(", ");
      frame.setDark(isDark(this.element, written.theme));
      frame.halt(say(languageAround(this.element), WORDS.unknownDemo, { name: shortened(name), valid }));
      return;
    }
    const state = inherited ?? new State(demo, written, this.surroundings);
    state.listeners.add((news) => news === "picture" || this.reflect());
    this.player = new Player(this.element, frame, state, () => this.reflect());
    if (this.element.isConnected) this.player.connect();
    this.reflect();
  }

  private absorb(records: MutationRecord[]): void {
    if (records.length === 0) return;
    const names = records.map(({ attributeName }) => attributeName ?? "").filter((name) => !isForeign(name));
    const changes = Object.fromEntries(names.map((name) => [name, this.element.getAttribute(name)]));
    const { state } = this;
    this.shown = withChanges(this.shown, changes);
    if (state && this.shown.name === state.written.name) state.rewrite(changes, this.surroundings);
    else this.start(state ? withChanges(state.written, changes) : this.shown);
  }

  private reflect(): void {
    this.absorb(this.observer.takeRecords());
    const attributes = this.state?.attributes ?? this.shown;
    writeAttributes(this.element, this.shown, attributes);
    this.shown = attributes;
    this.observer.takeRecords();
    const { address } = this;
    if (address !== undefined) onSlides.set(address, this);
  }
}
