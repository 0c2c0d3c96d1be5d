// Puts a state on screen: draws it when it changes, runs its clock, and lets the input and the host at it.

import { Host } from "../hosts/host.ts";
import { listenForFiles } from "../input/files.ts";
import { Focus } from "../input/focus.ts";
import { Gesture } from "../input/gesture.ts";
import { listenToKeys } from "../input/keys.ts";
import { listenToPointers } from "../input/pointer-events.ts";
import { WORDS } from "../player-words.ts";
import { stopPlayingSteps } from "../state/autoplay.ts";
import type { State } from "../state/state.ts";
import type { Frame } from "../ui/frame.ts";
import { View } from "../ui/view.ts";
import { say } from "../words.ts";
import { Clock } from "./clock.ts";

export class Player {
  private readonly host: Host;
  private readonly view: View;
  private readonly focus: Focus;
  private readonly gesture: Gesture;
  private readonly clock = new Clock(this);
  private connection: AbortController | undefined;
  private failed = false;

  /** A draw can find that the demo is stepping, and so still, which `afterDraw` shows in the attributes. */
  constructor(
    private readonly element: HTMLElement,
    private readonly frame: Frame,
    readonly state: State,
    private readonly afterDraw: () => void,
  ) {
    this.host = new Host(element, state);
    this.gesture = new Gesture(state);
    this.focus = new Focus(frame.whole, () => state.playback.current.run.actions?.some(({ keys }) => keys) ?? false);
    this.view = new View(frame, state, this.host, this.focus, this.gesture);
    state.listeners.add((news) => {
      if (news !== "picture") this.failed = false;
      this.clock.invalidate();
      // A run that is moving is about to be drawn anyway, and a dragged slider would make that twice a frame.
      if (news !== "picture" && !(this.animating && state.playback.started)) queueMicrotask(() => this.flush());
    });
    this.clock.invalidate();
  }

  connect(): void {
    const { state, host, view, focus, gesture } = this;
    this.connection = new AbortController();
    const { signal } = this.connection;
    const { surface } = view.picture;
    this.frame.adoptStyles();
    host.connect(signal, (changed) => {
      if (view.adapt() || changed) this.clock.invalidate();
      if (host.printing) this.flush();
    });
    listenToPointers(surface, state, gesture, signal);
    listenToKeys(this.element, surface.canvas, state, gesture, focus, signal);
    listenForFiles(this.element, this.frame.element, state, host, signal);
  }

  disconnect(): void {
    this.connection?.abort();
    stopPlayingSteps(this.state);
  }

  /** Brings the picture up to date with changes that would otherwise wait for the next frame. */
  flush(): void {
    this.clock.flush();
  }

  get animating(): boolean {
    return this.state.playback.isBusy && this.host.visible && !this.failed;
  }

  get inMotion(): boolean {
    return this.view.picture.inMotion && !this.failed;
  }

  move(seconds: number): void {
    this.attempt(() => this.view.picture.move(seconds));
  }

  tick(): void {
    this.attempt(() => this.state.playback.tick());
  }

  draw(): void {
    if (this.failed || !this.connection) return;
    this.attempt(() => {
      this.state.playback.catchUp();
      this.view.draw();
      if (!this.state.playback.moving) this.afterDraw();
    });
  }

  /** A fault stops this demo with a message in its place, and leaves the rest of the page alone. */
  private attempt(work: () => void): void {
    try {
      if (!this.failed) work();
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      const lacksSimd = reason.includes("SIMD");
      const { lang } = this.state.config;
      this.failed = true;
      this.state.playback.stop();
      this.frame.halt(say(lang, lacksSimd ? WORDS.oldBrowser : WORDS.failed, { reason, feature: "WebAssembly SIMD" }));
      if (!lacksSimd) console.error(error);
    }
  }
}
