// The current run of a demo: starting it, moving it through time and drawing its frames.

import type { Report, Run, Stage } from "../demo.ts";
import type { Pen } from "../draw/pen.ts";
import { drawMarks } from "../draw/practice-marks.ts";
import { CANVAS } from "../geometry.ts";
import { WORDS } from "../player-words.ts";
import { reportOnSheet } from "../sheet.ts";
import { runKey } from "./config.ts";
import { withMarks } from "./practice.ts";
import type { Setup } from "./setup.ts";
import { BEGINNING, type Moment, Timeline } from "./timeline.ts";

/** How long a replay may hold up a run's first picture, and then each frame. */
export const REPLAY_MILLISECONDS = { first: 1000, later: 30 };
/** A moving demo's sentence stays up for this many frames. */
const READING_FRAMES = 180;

export class Playback {
  /** Of the latest draw. */
  report: Report | undefined;
  /** The sentence on screen, and the frame at which it went up. */
  sentence: { text: string; since: number } | undefined;
  /** Where the next run catches up to. */
  origin = BEGINNING;
  restarts = 0;
  started: { stage: Stage; run: Run; timeline: Timeline } | undefined;
  private ending = new AbortController();
  private ticking = false;

  constructor(
    private readonly setup: Setup,
    private readonly makeStage: (signal: AbortSignal) => Stage,
  ) {}

  /** The run starts when it is first needed, so several changes in a row start only one. */
  get current() {
    if (!this.started) {
      const { camera, config, steps } = this.setup;
      camera.look(CANVAS);
      this.ending = new AbortController();
      const stage = this.makeStage(this.ending.signal);
      const run = config.demo.start(stage);
      this.started = { stage, run, timeline: new Timeline(run) };
      this.started.timeline.headFor(this.origin);
      steps.moves = run.tick !== undefined;
      this.started.timeline.catchUp(REPLAY_MILLISECONDS.first);
    }
    return this.started;
  }

  /** The same for a replay of this run, and for its copy in another window. */
  get runId(): string {
    return `${this.restarts}${runKey(this.setup.config)}`;
  }

  /** A step holds the scene still too. */
  get paused(): boolean {
    const { steps, config, surroundings } = this.setup;
    return steps.taken !== undefined || (config.paused ?? surroundings.reducedMotion);
  }

  get moving(): boolean {
    return this.setup.steps.moves && !this.paused;
  }

  /** A game is steered with buttons that are held down. */
  get isGame(): boolean {
    return this.current.run.actions?.some(({ release }) => release) ?? false;
  }

  /** Whether frames bring it further. */
  get isBusy(): boolean {
    return this.moving || this.started?.timeline.isBehind === true;
  }

  get moment(): Moment {
    return this.started?.timeline.moment ?? this.origin;
  }

  tick(): void {
    const { timeline } = this.current;
    this.ticking = true;
    if (!timeline.isBehind && this.moving) timeline.tick();
    this.ticking = false;
  }

  catchUp(): void {
    this.current.timeline.catchUp(REPLAY_MILLISECONDS.later);
  }

  play(name: string, values: number[]): void {
    const { timeline } = this.current;
    if (timeline.isBehind) return;
    timeline.play(name, values);
    // Every copy of a demo runs its own ticks, so what a tick plays is no news.
    if (!this.ticking) this.setup.tell("user");
  }

  draw(pen: Pen): Report {
    const [{ run, timeline }, { study, steps, config }] = [this.current, this.setup];
    study.forget();
    const drawn = steps.during(() => run.draw(pen));
    if (study.marks) drawMarks(pen, study.marks);
    const report = study.marks ? withMarks(drawn, study.marks) : reportOnSheet(drawn, config);
    if (this.isGame && this.paused && config.paused === undefined) report.sentence = WORDS.waitsForPlayer[config.lang];
    const isRead = !this.sentence || !this.moving || timeline.frame - this.sentence.since >= READING_FRAMES;
    if (isRead && report.sentence !== this.sentence?.text)
      this.sentence = { text: report.sentence, since: timeline.frame };
    this.report = { ...report, sentence: this.sentence?.text ?? report.sentence };
    return this.report;
  }

  seek(moment: Moment): void {
    this.origin = moment;
    if (this.started?.timeline.headFor(moment)) this.started.timeline.catchUp(REPLAY_MILLISECONDS.first);
    else this.stop();
  }

  restart(origin = BEGINNING): void {
    this.restarts++;
    this.stop();
    this.origin = origin;
    this.setup.tell("user");
  }

  stop(): void {
    this.ending.abort();
    this.started = this.sentence = undefined;
  }
}
