// The player's side of one run of a demo.

import type { LookOptions, ShareOptions, Stage } from "../demo.ts";
import type { Box, Point } from "../geometry.ts";
import type { Lesson } from "../lesson.ts";
import { type Random, seededRandom } from "../random.ts";
import { type Replay, replay, type TraceStep } from "../replay.ts";
import { type Fillers, formatNumber, type Language, say, type Text } from "../words.ts";
import type { Aim } from "./aim.ts";
import { type Attributes, LAST_STEP } from "./config.ts";
import type { Playback } from "./playback.ts";
import { changesFor } from "./presets.ts";
import type { Setup } from "./setup.ts";

/** The state, as far as a run can reach it. */
interface StateOfRun extends Setup {
  readonly attributes: Attributes;
  readonly aim: Aim;
  readonly playback: Playback;
  readonly kept: Map<string, unknown>;
  message: string;
}

const dispose = (value: unknown): void => (value as { dispose?(): void } | null)?.dispose?.();

export class RunStage implements Stage {
  readonly settings: Record<string, unknown>;
  readonly scene: string;
  readonly seed: number;
  readonly random: Random;
  private readonly runId: string;

  constructor(
    private readonly state: StateOfRun,
    readonly signal: AbortSignal,
  ) {
    const { config, playback, shared } = state;
    this.settings = { ...config.settings };
    this.scene = config.sceneName;
    this.seed = config.seed;
    this.random = seededRandom(config.seed);
    this.runId = playback.runId;
    this.own({ dispose: () => playback.runId === this.runId || shared.forget(this.runId) });
  }

  get language(): Language {
    return this.state.config.lang;
  }

  get pointer(): Point {
    return this.state.aim.pointer;
  }

  get guess(): Stage["guess"] {
    return this.state.steps.guess;
  }

  get moving(): boolean {
    return this.state.playback.moving;
  }

  get ignoresClicks(): boolean {
    const { config, steps } = this.state;
    return steps.taken !== undefined && config.controls !== "all";
  }

  get studying(): boolean {
    return this.state.study.isWanted;
  }

  // Arrow functions, so that a demo can take these out of the stage.

  set = (name: string, value: unknown): void =>
    this.state.change({ [name]: this.state.config.demoControls[name].format(value) });

  play = (name: string, ...values: number[]): void => this.state.playback.play(name, values);

  opened = ({ name }: File, scene?: string): void => {
    const { state } = this;
    state.shared.set("file name", name);
    state.change({
      ...changesFor(state.config, { scene }),
      pointer: state.attributes.pointer ?? null,
      aim: null,
      view: null,
    });
    state.playback.restart();
  };

  look = (world: Box, options?: LookOptions): void => this.state.camera.look(world, options);

  step = (count: number, reached?: number): number | undefined => this.state.steps.offer(count, reached);

  replay = (steps: readonly TraceStep[]): Replay => {
    const [taken, { marks }] = [this.step(steps.length), this.state.study];
    // A practice ends on the whole query, and not on whichever step came last.
    return replay(steps, marks && !marks.open ? undefined : taken, this.language);
  };

  teach = (lesson: Lesson): void => this.state.study.teach(lesson);

  finishSteps = (): void => {
    if (this.state.steps.taken !== undefined) this.state.change({ step: String(LAST_STEP) });
  };

  own = <T extends { dispose(): void }>(index: T): T => {
    this.signal.addEventListener("abort", () => index.dispose(), { once: true });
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
    const { kept } = this.state;
    if (!kept.has(name)) kept.set(name, make());
    return kept.get(name) as T;
  };

  share = <T>(name: string, initial: T, { outlivesRun, received }: ShareOptions<T> = {}): { value: T } => {
    const {
      redraw,
      signal,
      state: { shared },
    } = this;
    const key = `${outlivesRun ? "demo" : this.runId} ${name}`;
    const get = () => shared.get<T>(key) ?? initial;
    if (shared.get(key) !== undefined) received?.(get());
    shared.watchers.set(key, () => {
      received?.(get());
      redraw();
    });
    return {
      get value() {
        return get();
      },
      set value(value) {
        if (outlivesRun || !signal.aborted) shared.set(key, value);
        redraw();
      },
    };
  };

  say = (text: Text, fillers?: Fillers): string => say(this.language, text, fillers);

  number = (value: number, digits?: number): string => formatNumber(this.language, value, digits);

  notify = (message: string): void => {
    this.state.message = message;
  };

  redraw = (): void => this.state.tell("picture");
}
