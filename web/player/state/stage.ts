// The player's side of one run of a demo.

import type { ShareOptions, Stage } from "../demo.ts";
import { seededRandom } from "../random.ts";
import { replay } from "../replay.ts";
import { formatNumber, say } from "../words.ts";
import type { Aim } from "./aim.ts";
import { type Attributes, LAST_STEP } from "./config.ts";
import { fieldTexts } from "./fields.ts";
import type { Playback } from "./playback.ts";
import { changesFor, changesForNextSeed } from "./presets.ts";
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

export function makeStage(state: StateOfRun, signal: AbortSignal): Stage {
  const { aim, camera, kept, playback, shared, steps, study } = state;
  const { runId } = playback;
  const atEnd = (work: () => void) => signal.addEventListener("abort", work, { once: true });
  const redraw = () => state.tell("picture");
  atEnd(() => playback.runId === runId || shared.forget(runId));

  return {
    settings: { ...state.config.settings },
    scene: state.config.sceneName,
    seed: state.config.seed,
    decimals: state.config.scene.decimals ?? 0,
    random: seededRandom(state.config.seed),
    signal,
    get language() {
      return state.config.lang;
    },
    get pointer() {
      return aim.pointer;
    },
    get guess() {
      return steps.guess;
    },
    get moving() {
      return playback.moving;
    },
    get ignoresClicks() {
      return steps.taken !== undefined && state.config.controls !== "all";
    },
    get studying() {
      return study.isWanted;
    },
    get brief() {
      return study.isBrief;
    },

    set(name, value) {
      const { widget, format, reformat } = state.config.demoControls[name];
      const fields = widget?.kind === "text" ? fieldTexts(state) : {};
      state.change({ ...fields, [name]: reformat?.(value, fields[name] ?? "") ?? format(value) });
    },
    nextSeed: (values) => state.change(changesForNextSeed(state, { values })),
    play: (name, ...values) => playback.play(name, values),
    opened({ name }, scene) {
      shared.set("file name", name);
      state.change({
        ...changesFor(state, { scene }),
        pointer: state.attributes.pointer ?? null,
        aim: null,
        view: null,
      });
      playback.restart();
    },
    look: (world, options) => camera.look(world, options),

    step: (count, reached) => steps.offer(count, reached),
    replay(trace) {
      const taken = steps.offer(trace.length);
      // A practice ends on the whole query, and not on whichever step came last.
      return replay(trace, study.marks && !study.marks.open ? undefined : taken);
    },
    teach: (lesson) => study.teach(lesson),
    finishSteps(step) {
      if (steps.taken === undefined) return;
      state.change({ step: String(step === undefined ? LAST_STEP : step + Number(state.config.guess)) });
    },

    own(index) {
      atEnd(() => index.dispose());
      return index;
    },
    cached<T>(key: () => unknown, make: () => T) {
      let latest: { key: unknown; value: T } | undefined;
      atEnd(() => dispose(latest?.value));
      return () => {
        const now = key();
        if (!latest || !Object.is(latest.key, now)) {
          const value = make();
          dispose(latest?.value);
          latest = { key: now, value };
        }
        return latest.value;
      };
    },
    keep<T>(name: string, make: () => T) {
      if (!kept.has(name)) kept.set(name, make());
      return kept.get(name) as T;
    },
    share<T>(name: string, initial: T, { outlivesRun, received }: ShareOptions<T> = {}) {
      const key = `${outlivesRun ? "demo" : runId} ${name}`;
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
    },

    say: (text, fillers) => say(state.config.lang, text, fillers, state.config.scene.decimals),
    number: (value, digits) => formatNumber(state.config.lang, value, digits),
    notify(message) {
      state.message = message;
    },
    redraw,
  };
}
