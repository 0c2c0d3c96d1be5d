// All that decides a demo's picture, with no DOM: what the author wrote, what the user changed on top of it, the frame,
// the step and the aim. The element, the address, Take away and the speaker view read and write this one value.

import type { Demo, Preset, Report, Run } from "../demo.ts";
import type { Pen } from "../draw/pen.ts";
import { drawMarks } from "../draw/practice-marks.ts";
import { CANVAS, centerOf, type Point } from "../geometry.ts";
import { WORDS } from "../player-words.ts";
import { seededRandom } from "../random.ts";
import { type Language, languageOf, say } from "../words.ts";
import { Camera } from "./camera.ts";
import {
  type Attributes,
  type Changes,
  COMMON,
  type Config,
  readConfig,
  runKey,
  viewProblems,
  withChanges,
  writeConfig,
} from "./config.ts";
import { withMarks } from "./practice.ts";
import { changesFor } from "./presets.ts";
import { type Backstage, RunStage } from "./stage.ts";
import { Steps } from "./steps.ts";
import { Study } from "./study.ts";
import { fitsInLink, MOMENT_CONTROLS, type Moment, Timeline } from "./timeline.ts";

/** How long a replay may hold up a run's first picture, and then each frame. */
const REPLAY_MILLISECONDS = { first: 1000, later: 30 };
/** A moving demo's sentence stays up for this many frames. */
const READING_FRAMES = 180;
const BEGINNING: Moment = { frame: 0, inputs: [] };

/** What a demo takes from the page round it. */
export interface Surroundings {
  language: Language;
  reducedMotion: boolean;
}

interface Opened {
  /** Tells it from the others in a window that gets only copies. */
  id: number;
  file: File;
  choices: unknown;
}

/** What another copy of the same tag needs to show the same picture. */
export interface Saved {
  changed: Changes;
  moment: Moment;
  clicks: number;
  restarts: number;
  opened?: Opened | undefined;
}

/** A "user" change is worth passing on; a "picture" needs only drawing again. */
export type News = "user" | "other" | "picture";

interface Show {
  stage: RunStage;
  run: Run;
  timeline: Timeline;
  /** The sentence on screen, and the frame at which it went up. */
  sentence?: { text: string; since: number } | undefined;
}

export class State implements Backstage {
  readonly steps = new Steps();
  readonly study = new Study(this.steps);
  readonly camera = new Camera();
  readonly kept = new Map<string, unknown>();
  readonly listeners = new Set<(news: News) => void>();
  config: Config;
  /** The user's changes. The frame and the inputs are not among them, but in the run's timeline. */
  changed: Changes = {};
  /** Where a mouse is, in canvas units. */
  hovering: Point | undefined;
  opened: Opened | undefined;
  /** Of the latest draw. */
  report: Report | undefined;
  private message = "";
  private started: Show | undefined;
  /** Where the next run catches up to. */
  private origin: Moment;
  private restarts = 0;
  private ticking = false;
  private restoring: Saved | undefined;

  constructor(
    readonly demo: Demo,
    public written: Attributes,
    private surroundings: Surroundings,
  ) {
    this.config = this.read();
    this.origin = this.config;
    this.configure();
  }

  // What it is.

  /** The run starts when it is first needed, so several changes in a row start only one. */
  get show(): Show {
    if (!this.started) {
      this.camera.look(CANVAS);
      const stage = new RunStage(this);
      const run = this.demo.start(stage);
      this.started = { stage, run, timeline: new Timeline(run) };
      this.started.timeline.headFor(this.origin);
      this.steps.moves = run.tick !== undefined;
      this.started.timeline.catchUp(REPLAY_MILLISECONDS.first);
    }
    return this.started;
  }

  get hasStarted(): boolean {
    return this.started !== undefined;
  }

  /** A step holds the scene still too. */
  get paused(): boolean {
    return this.steps.taken !== undefined || (this.config.paused ?? this.surroundings.reducedMotion);
  }

  get moving(): boolean {
    return this.steps.moves && !this.paused;
  }

  /** Whether frames bring it further. */
  get isBusy(): boolean {
    return this.moving || this.started?.timeline.isBehind === true;
  }

  /** Whether the user has done more than point, step and pause. */
  get isAltered(): boolean {
    const harmless = ["step", "paused", ...(this.followsMouse ? ["aim"] : [])];
    return Object.keys(this.changed).some((name) => !harmless.includes(name)) || this.moment.inputs.length > 0;
  }

  private get moment(): Moment {
    return this.started?.timeline.moment ?? this.origin;
  }

  /** The moment that links return to. */
  private get heldMoment(): Moment {
    return this.paused && fitsInLink(this.moment) ? this.moment : BEGINNING;
  }

  /** A stray mouse must not change the query that is being stepped through. */
  private get followsMouse(): boolean {
    return this.config.pointer === undefined && this.steps.taken === undefined && !this.study.settings.practice;
  }

  get pointer(): Point {
    const { camera, config, hovering } = this;
    if (hovering && this.followsMouse) return camera.pointAt(hovering);
    if (config.aim) return camera.keepInView(config.aim);
    return camera.lens.toWorld(config.pointer ?? config.scene.pointer ?? this.demo.pointer ?? centerOf(CANVAS));
  }

  /** As the element shows them: the author's, then the user's, then the frame that a pause holds. */
  get attributes(): Attributes {
    const attributes = withChanges(this.written, this.changed);
    if (!this.paused || !this.steps.moves) return attributes;
    const { frame, inputs } = this.heldMoment;
    if (frame === this.config.frame && COMMON.inputs.format(inputs) === COMMON.inputs.format(this.config.inputs)) {
      return attributes;
    }
    return withChanges(attributes, {
      frame: frame ? String(frame) : null,
      inputs: COMMON.inputs.format(inputs) || null,
    });
  }

  /** The fewest attributes that give this picture anywhere. */
  get portable(): Attributes {
    const { config, steps } = this;
    const { frame, inputs } = this.heldMoment;
    return writeConfig({
      ...config,
      frame,
      inputs,
      step: steps.position ?? (config.step === "off" ? "off" : undefined),
      paused: config.paused ?? (frame > 0 && steps.taken === undefined ? true : undefined),
      aim: this.hovering && this.followsMouse ? this.pointer : config.aim,
    });
  }

  /** Sentences on what `portable` leaves behind. */
  get caveats(): string[] {
    const { lang } = this.config;
    const caveats = this.opened ? [say(lang, WORDS.fileStays, { file: this.opened.file.name })] : [];
    if (!this.paused) return this.moment.inputs.length > 0 ? [...caveats, say(lang, WORDS.pauseFirst)] : caveats;
    if (!fitsInLink(this.moment)) return [...caveats, say(lang, WORDS.tooLong)];
    const milliseconds = this.started?.timeline.milliseconds ?? 0;
    if (milliseconds < REPLAY_MILLISECONDS.first) return caveats;
    return [...caveats, say(lang, WORDS.slowReplay, { seconds: Math.ceil(milliseconds / 1000) })];
  }

  get notices(): string[] {
    const { config, started } = this;
    const fillers = { reached: started?.timeline.frame ?? 0, frame: this.moment.frame };
    const replaying = started?.timeline.isBehind ? say(config.lang, WORDS.replaying, fillers) : "";
    const untaught = this.report && this.study.lack?.[config.lang];
    return [...config.problems, ...viewProblems(config, this.camera), replaying, untaught || "", this.message].filter(
      Boolean,
    );
  }

  // Time.

  tick(): void {
    const { timeline } = this.show;
    this.ticking = true;
    if (!timeline.isBehind && this.moving) timeline.tick();
    this.ticking = false;
  }

  catchUp(): void {
    this.show.timeline.catchUp(REPLAY_MILLISECONDS.later);
  }

  draw(pen: Pen): Report {
    const { show, study } = this;
    study.forget();
    const drawn = this.steps.during(() => show.run.draw(pen));
    if (study.marks) drawMarks(pen, study.marks);
    const report = study.marks ? withMarks(drawn, study.marks) : drawn;
    const { frame } = show.timeline;
    const isRead = !show.sentence || !this.moving || frame - show.sentence.since >= READING_FRAMES;
    if (isRead && report.sentence !== show.sentence?.text) show.sentence = { text: report.sentence, since: frame };
    this.report = { ...report, sentence: show.sentence?.text ?? report.sentence };
    return this.report;
  }

  // What the author and the host do.

  /** An attribute that the author sets wins over the user's change to it. */
  rewrite(changes: Changes, surroundings = this.surroundings): void {
    const { frame, inputs } = this.read(withChanges(this.attributes, changes));
    const seeks = "frame" in changes || "inputs" in changes;
    this.surroundings = surroundings;
    this.written = withChanges(this.written, changes);
    for (const name of Object.keys(changes)) delete this.changed[name];
    if ("pointer" in changes || "scene" in changes) delete this.changed.aim;
    if (this.configure() || seeks) this.seek({ frame, inputs });
    this.tell("other");
  }

  /** After a reload: says which of the attributes were the author's. The picture stays as it is. */
  creditAuthor(written: Attributes): void {
    const now = withChanges(this.written, this.changed);
    const differing = Object.keys({ ...written, ...now }).filter(
      (name) => !(name in MOMENT_CONTROLS) && now[name] !== written[name],
    );
    this.written = written;
    this.changed = Object.fromEntries(differing.map((name) => [name, now[name] ?? null]));
    this.configure();
  }

  /** A click moves on from the step shown, even one that was chosen by hand. */
  followClicks(clicks: number): void {
    this.shiftStep(clicks - this.steps.clicks, this.steps.position);
    this.steps.clicks = clicks;
    this.configure();
    this.tell("other");
  }

  save(): Saved {
    const { changed, opened, restarts, steps } = this;
    const { frame, inputs } = this.moment;
    return { changed: { ...changed }, moment: { frame, inputs: [...inputs] }, clicks: steps.clicks, restarts, opened };
  }

  async restore(saved: Saved): Promise<void> {
    const { moment, opened } = saved;
    this.changed = { ...saved.changed };
    // The preview of what comes next is a click ahead.
    this.shiftStep(this.steps.clicks - saved.clicks);
    const isRenewed = this.configure() || saved.restarts !== this.restarts;
    const sameInputs = COMMON.inputs.format(moment.inputs) === COMMON.inputs.format(this.moment.inputs);
    // Two moving copies drift apart by a few frames, which is not worth a replay.
    if (isRenewed || !sameInputs || this.paused || typeof this.config.step === "number") this.seek(moment);
    this.restarts = saved.restarts;
    this.tell("other");

    if (this.restoring) this.restoring = saved;
    if (!opened || opened.id === this.opened?.id) return;
    this.restoring = saved;
    this.opened = opened;
    await this.open(opened.file, opened.choices);
    const latest = this.restoring;
    this.restoring = undefined;
    if (latest) await this.restore(latest);
  }

  dispose(): void {
    this.started?.stage.end();
    this.started = undefined;
  }

  // What the user does.

  change(changes: Changes): void {
    for (const [name, text] of Object.entries(this.study.after(changes))) {
      // On a slide with fragments, the author's step is not the one on screen.
      const isAsWritten = text === (this.written[name] ?? null) && !(name === "step" && this.steps.clicks > 0);
      if (isAsWritten) delete this.changed[name];
      else this.changed[name] = text;
    }
    if (this.configure()) this.origin = BEGINNING;
    this.tell("user");
  }

  apply(given: Omit<Preset, "label">): void {
    const preset = { ...given, ...given.fit?.(this.show.stage) };
    if (preset.aim) this.hovering = undefined;
    this.change(changesFor(this.config, preset));
  }

  /** Goes back to what the author wrote, but for the changes `kept`. */
  reset(kept: string[] = []): void {
    this.changed = Object.fromEntries(Object.entries(this.changed).filter(([name]) => kept.includes(name)));
    this.message = "";
    this.configure();
    this.restart(this.config);
  }

  goToStep(step: number | undefined): void {
    const off = this.written.step === "off" ? "off" : null;
    this.change({ ...this.aimUnderMouse(), step: step === undefined ? off : String(step) });
  }

  /** An option's name, or a click in world units. */
  answer(answer: string | Point): void {
    this.change(this.study.answering(answer));
  }

  askAnother(): void {
    const seed = (this.config.seed + 1) >>> 0;
    const another = this.study.lesson?.another(seededRandom(~seed)) ?? {};
    this.change({ ...changesFor(this.config, another), seed: String(seed) });
  }

  togglePause(): void {
    const { paused } = this;
    const playing = this.surroundings.reducedMotion ? "false" : null;
    if (paused) this.started?.timeline.stayHere();
    this.change({ paused: paused ? playing : "" });
    if (this.steps.taken !== undefined) this.goToStep(undefined);
  }

  /** These three take canvas units. `rested` is where a mouse that has left was last aiming. */
  hover(at: Point | undefined, rested?: Point): void {
    this.hovering = at;
    if (rested && this.followsMouse) this.place(rested);
    else this.tell("picture");
  }

  place(at: Point): void {
    this.hovering = undefined;
    const pinned = this.config.pointer && { pointer: COMMON.pointer.format(at), aim: null };
    this.change(pinned ?? { aim: COMMON.aim.format(this.camera.pointAt(at)) });
  }

  /** Zooms by `factor` while the picture at `from` moves to `to`. The aim stays where it is in the world. */
  moveView(from: Point, to: Point, factor = 1): void {
    if (!this.camera.zoomable) return;
    const view = this.camera.moved(from, to, factor);
    this.change({ aim: COMMON.aim.format(this.pointer), view: view[2] > 1 ? COMMON.view.format(view) : null });
  }

  play(name: string, values: number[]): void {
    const { timeline } = this.show;
    if (timeline.isBehind) return;
    timeline.play(name, values);
    // Every copy of a demo runs its own ticks, so what a tick plays is no news.
    if (!this.ticking) this.tell("user");
  }

  async open(file: File, choices?: unknown): Promise<void> {
    this.notify("");
    try {
      await this.show.run.open?.(file, choices);
    } catch (error) {
      this.notify(error instanceof Error ? error.message : String(error));
    }
  }

  showFile(file: File, choices: unknown, scene?: string): void {
    if (!this.restoring) this.opened = { id: Math.random(), file, choices };
    this.change({
      ...changesFor(this.config, { scene }),
      pointer: this.attributes.pointer ?? null,
      aim: null,
      view: null,
    });
    this.restart(BEGINNING);
  }

  notify(message: string): void {
    this.message = message;
    this.redraw();
  }

  redraw(): void {
    this.tell("picture");
  }

  private read(attributes = withChanges(this.written, this.changed)): Config {
    return readConfig(attributes, this.demo, languageOf(attributes.lang) ?? this.surroundings.language);
  }

  /** Returns whether the run had to end. */
  private configure(): boolean {
    const before = this.config;
    const config = this.read();
    this.config = config;
    this.steps.configure(config, "step" in this.changed);
    this.study.configure(config);
    this.camera.show(config.view);
    if (before.sceneName !== config.sceneName) this.message = "";
    const ends = runKey(before) !== runKey(config);
    if (ends) this.dispose();
    if (this.started) Object.assign(this.started.stage.settings, config.settings);
    return ends;
  }

  private seek(moment: Moment): void {
    this.origin = moment;
    if (this.started?.timeline.headFor(moment)) this.started.timeline.catchUp(REPLAY_MILLISECONDS.first);
    else this.dispose();
  }

  private restart(origin: Moment): void {
    this.dispose();
    this.origin = origin;
    this.restarts++;
    this.tell("user");
  }

  private shiftStep(by: number, from = Number.parseInt(this.changed.step ?? "", 10)): void {
    if (by === 0 || !("step" in this.changed) || this.written.step === "off") return;
    if (Number.isNaN(from)) delete this.changed.step;
    else this.changed.step = String(Math.min(Math.max(0, from + by), this.steps.count || from + by));
  }

  private aimUnderMouse(): Changes {
    return this.hovering && this.followsMouse ? { aim: COMMON.aim.format(this.pointer) } : {};
  }

  private tell(news: News): void {
    if (this.started) this.started.sentence = undefined;
    for (const listener of this.listeners) listener(this.restoring && news === "user" ? "other" : news);
  }
}
