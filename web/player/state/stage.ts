// The player's side of one run of a demo.

import type { LookOptions, Report, Run, Stage } from "../demo.ts";
import type { Box, Point } from "../geometry.ts";
import { type Random, seededRandom } from "../random.ts";
import { type Replay, replay, type TraceStep } from "../replay.ts";
import { type Fillers, formatNumber, type Language, say, type Text } from "../words.ts";
import { Camera } from "./camera.ts";
import type { Config } from "./config.ts";
import type { Controls } from "./controls.ts";
import type { Steps } from "./steps.ts";

/** What outlives a run. */
export interface Backstage {
  readonly steps: Steps;
  readonly pointer: { readonly position: Point };
  readonly heldKeys: ReadonlySet<string>;
  readonly kept: Map<string, unknown>;
  write(attributes: Record<string, string | null>): void;
  apply(preset: { scene: string }, kept?: string[]): void;
  notify(message: string): void;
  redraw(): void;
}

/** A demo that has started. */
export interface Show {
  config: Config;
  stage: RunStage;
  run: Run;
  report?: Report;
}

const dispose = (value: unknown): void => (value as { dispose?(): void } | null)?.dispose?.();

export class RunStage implements Stage {
  readonly settings: Record<string, unknown> = {};
  readonly scene: string;
  readonly seed: number;
  readonly random: Random;
  readonly language: Language;
  readonly camera = new Camera();
  private readonly controls: Controls;
  private readonly ending = new AbortController();
  readonly signal = this.ending.signal;

  constructor(
    config: Config,
    private readonly backstage: Backstage,
  ) {
    this.controls = config.demoControls;
    this.scene = config.sceneName;
    this.seed = config.seed;
    this.random = seededRandom(config.seed);
    this.language = config.lang;
    this.update(config);
  }

  update(config: Config): void {
    Object.assign(this.settings, config.settings);
    this.camera.show(config.view);
  }

  end(): void {
    this.ending.abort();
  }

  get pointer(): Point {
    return this.camera.lens.toWorld(this.backstage.pointer.position);
  }

  get guess(): Stage["guess"] {
    return this.backstage.steps.guess;
  }

  // Arrow functions, so that a demo can take these out of the stage.

  set = (name: string, value: unknown): void => {
    this.settings[name] = value;
    this.backstage.write({ [name]: this.controls[name]?.format(value) ?? null });
  };

  showScene = (scene: string, kept?: string[]): void => this.backstage.apply({ scene }, kept);

  look = (world: Box, options?: LookOptions): void => this.camera.look(world, options);

  held = (key: string): boolean => this.backstage.heldKeys.has(key);

  step = (count: number): number | undefined => this.backstage.steps.offer(count);

  replay = (steps: readonly TraceStep[]): Replay => replay(steps, this.step(steps.length), this.language);

  own = <T extends { dispose(): void }>(index: T): T => {
    this.signal.addEventListener("abort", () => index.dispose());
    return index;
  };

  cached = <T>(key: () => unknown, make: () => T): (() => T) => {
    let latest: { key: unknown; value: T } | undefined;
    this.own({ dispose: () => dispose(latest?.value) });
    return () => {
      const now = key();
      if (!latest || !Object.is(latest.key, now)) {
        const value = make();
        dispose(latest?.value);
        latest = { key: now, value };
      }
      return latest.value;
    };
  };

  keep = <T>(name: string, make: () => T): T => {
    const { kept } = this.backstage;
    if (!kept.has(name)) kept.set(name, make());
    return kept.get(name) as T;
  };

  say = (text: Text, fillers?: Fillers): string => say(this.language, text, fillers);

  number = (value: number, digits?: number): string => formatNumber(this.language, value, digits);

  notify = (message: string): void => this.backstage.notify(message);

  redraw = (): void => this.backstage.redraw();
}
