// The player's side of one run of a demo.

import type { LookOptions, Stage } from "../demo.ts";
import type { Box, Point } from "../geometry.ts";
import type { Lesson } from "../lesson.ts";
import { type Random, seededRandom } from "../random.ts";
import { type Replay, replay, type TraceStep } from "../replay.ts";
import { type Fillers, formatNumber, type Language, say, type Text } from "../words.ts";
import type { Camera } from "./camera.ts";
import { type Changes, type Config, LAST_STEP } from "./config.ts";
import type { Steps } from "./steps.ts";
import type { Study } from "./study.ts";

/** What outlives a run. */
export interface Backstage {
  readonly config: Config;
  readonly steps: Steps;
  readonly study: Study;
  readonly camera: Camera;
  readonly pointer: Point;
  readonly moving: boolean;
  readonly kept: Map<string, unknown>;
  change(changes: Changes): void;
  play(name: string, values: number[]): void;
  showFile(file: File, choices: unknown, scene?: string): void;
  notify(message: string): void;
  redraw(): void;
}

const dispose = (value: unknown): void => (value as { dispose?(): void } | null)?.dispose?.();

export class RunStage implements Stage {
  readonly settings: Record<string, unknown>;
  readonly scene: string;
  readonly seed: number;
  readonly random: Random;
  private readonly ending = new AbortController();
  readonly signal = this.ending.signal;

  constructor(private readonly backstage: Backstage) {
    const { settings, sceneName, seed } = backstage.config;
    this.settings = { ...settings };
    this.scene = sceneName;
    this.seed = seed;
    this.random = seededRandom(seed);
  }

  end(): void {
    this.ending.abort();
  }

  get language(): Language {
    return this.backstage.config.lang;
  }

  get pointer(): Point {
    return this.backstage.pointer;
  }

  get guess(): Stage["guess"] {
    return this.backstage.steps.guess;
  }

  get moving(): boolean {
    return this.backstage.moving;
  }

  get ignoresClicks(): boolean {
    const { config, steps } = this.backstage;
    return steps.taken !== undefined && config.controls !== "all";
  }

  get studying(): boolean {
    return this.backstage.study.isWanted;
  }

  // Arrow functions, so that a demo can take these out of the stage.

  set = (name: string, value: unknown): void =>
    this.backstage.change({ [name]: this.backstage.config.demoControls[name].format(value) });

  play = (name: string, ...values: number[]): void => this.backstage.play(name, values);

  opened = (file: File, choices?: unknown, scene?: string): void => this.backstage.showFile(file, choices, scene);

  look = (world: Box, options?: LookOptions): void => this.backstage.camera.look(world, options);

  step = (count: number, reached?: number): number | undefined => this.backstage.steps.offer(count, reached);

  replay = (steps: readonly TraceStep[]): Replay => {
    const [taken, { marks }] = [this.step(steps.length), this.backstage.study];
    // A practice ends on the whole query, and not on whichever step came last.
    return replay(steps, marks && !marks.open ? undefined : taken, this.language);
  };

  teach = (lesson: Lesson): void => this.backstage.study.teach(lesson);

  finishSteps = (): void => {
    if (this.backstage.steps.taken !== undefined) this.backstage.change({ step: String(LAST_STEP) });
  };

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
