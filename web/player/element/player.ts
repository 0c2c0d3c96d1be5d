// One element's player. Attributes are the only state: controls write them, and `sync` reads them.

import type { Demo, Preset, Readout, Scene } from "../demo.ts";
import { Host } from "../hosts/host.ts";
import { listenForFiles } from "../input/files.ts";
import { listenToKeys } from "../input/keys.ts";
import { Pointer } from "../input/pointer.ts";
import { listenToPointers } from "../input/pointer-events.ts";
import { WORDS } from "../player-words.ts";
import {
  attributesOf,
  type Config,
  controlsIn,
  languageAround,
  readConfig,
  runKey,
  shortened,
} from "../state/config.ts";
import { type Backstage, RunStage, type Show } from "../state/stage.ts";
import { Steps } from "../state/steps.ts";
import { writeAttributes } from "../ui/dom.ts";
import { View } from "../ui/view.ts";
import { say } from "../words.ts";
import { Clock } from "./clock.ts";
import type { PlayerContext } from "./context.ts";

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export class Player implements Backstage, PlayerContext {
  readonly steps = new Steps();
  readonly pointer = new Pointer(this);
  readonly heldKeys = new Set<string>();
  readonly kept = new Map<string, unknown>();
  readonly view: View;
  readonly host: Host;
  show: Show | undefined;
  private readonly clock = new Clock(this);
  private readonly observer = new MutationObserver(() => this.sync());
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private connection: AbortController | undefined;

  constructor(
    readonly element: HTMLElement,
    private readonly demos: readonly Demo[],
  ) {
    this.view = new View(this);
    this.host = new Host(this);
    listenToPointers(this);
    listenToKeys(this);
  }

  get readout(): Readout {
    this.catchUp();
    return { ...this.show?.report?.readout };
  }

  /** Brings the picture up to date with changes that would otherwise wait for the next frame. */
  catchUp(): void {
    if (this.observer.takeRecords().length > 0) this.sync();
    this.clock.flush();
  }

  connect(): void {
    this.connection = new AbortController();
    this.observer.observe(this.element, { attributes: true });
    this.host.connect(this.connection.signal);
    listenForFiles(this, this.connection.signal);
    this.sync();
  }

  disconnect(): void {
    this.connection?.abort();
  }

  /** A step holds the scene still too. */
  get paused(): boolean {
    return this.steps.taken !== undefined || (this.show?.config.paused ?? this.reducedMotion.matches);
  }

  get animating(): boolean {
    return Boolean(this.show?.run.tick) && this.host.visible && !this.paused;
  }

  tick(seconds: number): void {
    this.attempt(() => this.show?.run.tick?.(seconds));
  }

  draw(): void {
    const { show } = this;
    if (!show) return;
    this.attempt(() => this.view.draw(show));
  }

  redraw(): void {
    this.clock.invalidate();
  }

  drawNow(): void {
    this.clock.invalidate();
    this.clock.flush();
  }

  notify(message: string): void {
    this.view.notices.setMessage(message);
  }

  /** Sets or, with null, removes attributes on the user's behalf. */
  write(attributes: Record<string, string | null>): void {
    writeAttributes(this.element, Object.entries(attributes));
    this.host.share();
  }

  goToStep(step: number | undefined): void {
    if (this.host.hasFragments || this.show?.config.step === "off") {
      this.steps.override(step);
      this.host.share();
      this.redraw();
    } else {
      this.write({ step: step === undefined ? null : String(step) });
    }
  }

  stepBy(change: 1 | -1): void {
    const { position, count, guess } = this.steps;
    if (count === 0) return;
    const from = position ?? (guess === "off" ? -1 : 0);
    const to = Math.min(from + change, count);
    this.goToStep(to < 0 ? undefined : to);
  }

  togglePause(): void {
    const playing = this.reducedMotion.matches ? "false" : null;
    this.write({ paused: this.paused ? playing : "" });
    if (this.steps.taken !== undefined) this.goToStep(undefined);
  }

  /** Starts afresh from a preset. How the demo is dressed, and its seed, stay as they are. */
  apply(preset: Omit<Preset, "label">, kept: string[] = []): void {
    if (!this.show) return;
    const { demo } = this.show.config;
    const staying = ["seed", "paused", "lang", "theme", "controls", ...kept];
    const cleared = attributesOf(demo).filter((name) => !staying.includes(name));
    const attributes = Object.fromEntries<string | null>(cleared.map((name) => [name, null]));
    const scene = demo.scenes[preset.scene ?? ""] ?? (Object.values(demo.scenes)[0] as Scene);
    const controls = controlsIn(demo, scene);
    for (const [name, value] of Object.entries(preset.values ?? {})) {
      attributes[name] = controls[name]?.format(value) ?? null;
    }
    this.write({ ...attributes, scene: preset.scene ?? null, guess: preset.guess ? "" : null });
    this.stop();
    this.sync();
    this.pointer.resting = preset.pointer;
    this.goToStep(preset.step);
    this.redraw();
  }

  async open(file: File): Promise<void> {
    this.notify("");
    try {
      await this.show?.run.open?.(file);
    } catch (error) {
      this.notify(reasonOf(error));
    }
    this.redraw();
  }

  private sync(): void {
    this.observer.takeRecords();
    const name = this.element.getAttribute("name") ?? "";
    const demo = this.demos.find((candidate) => candidate.name === name.trim().toLowerCase());
    if (!demo) {
      const valid = this.demos.map((candidate) => candidate.name).join(", ");
      this.halt(say(languageAround(this.element), WORDS.unknownDemo, { name: shortened(name), valid }));
      return;
    }
    const before = this.show;
    this.attempt(() => this.configure(readConfig(this.element, demo)));
    // A run that is moving is about to be drawn anyway, and a dragged slider would make that twice a frame.
    if (this.show === before && this.animating) this.redraw();
    else this.drawNow();
  }

  private configure(config: Config): void {
    const before = this.show?.config;
    if (before?.demo !== config.demo || before.sceneName !== config.sceneName) {
      this.pointer.resting = undefined;
      this.notify("");
    }
    if (before && before.demo !== config.demo) this.kept.clear();
    this.steps.configure(config);
    this.pointer.configure(config);
    if (this.show && runKey(this.show.config) === runKey(config)) {
      this.show.config = config;
      this.show.stage.update(config);
    } else {
      this.stop();
      const stage = new RunStage(config, this);
      this.show = { config, stage, run: config.demo.start(stage) };
      this.steps.begin(this.show.run);
    }
    this.view.configure(this.show);
  }

  private stop(): void {
    this.show?.stage.end();
    this.show = undefined;
  }

  private halt(message: string): void {
    this.stop();
    this.view.showOnly(message);
  }

  /** A fault stops this demo with a message in its place, and leaves the rest of the page alone. */
  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      const reason = reasonOf(error);
      const lacksSimd = reason.includes("SIMD");
      this.halt(say(languageAround(this.element), lacksSimd ? WORDS.noSimd : WORDS.failed, { reason }));
      if (!lacksSimd) reportError(error);
    }
  }
}
