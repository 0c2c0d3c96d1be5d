// A demo's attributes: what the author wrote, and what the user changed on top of it. Each change is passed on to the
// parts that follow from them. Together they decide the picture, and none of them touches the DOM.

import type { Demo } from "../demo.ts";
import { withSheet } from "../sheet.ts";
import { languageOf } from "../words.ts";
import { Aim } from "./aim.ts";
import { Camera } from "./camera.ts";
import { type Attributes, type Changes, COMMON, type Config, readConfig, runKey, withChanges } from "./config.ts";
import { Playback } from "./playback.ts";
import { rememberScene } from "./presets.ts";
import type { News, Setup, Surroundings } from "./setup.ts";
import { Shared } from "./shared.ts";
import { makeStage } from "./stage.ts";
import { Steps } from "./steps.ts";
import { Study } from "./study.ts";
import { BEGINNING, heldInLink, MOMENT_CONTROLS } from "./timeline.ts";

export class State implements Setup {
  readonly steps = new Steps();
  readonly study = new Study(this.steps);
  readonly camera = new Camera();
  readonly shared = new Shared();
  readonly aim: Aim = new Aim(this);
  readonly playback: Playback = new Playback(this, (signal) => makeStage(this, signal));
  readonly kept = new Map<string, unknown>();
  readonly listeners = new Set<(news: News) => void>();
  config: Config;
  /** The user's changes. The frame and the inputs are not among them, but in the run's timeline. */
  changed: Changes = {};

  constructor(
    readonly demo: Demo,
    public written: Attributes,
    public surroundings: Surroundings,
  ) {
    this.config = this.read();
    this.playback.origin = this.config;
    this.configure();
    this.shared.watchers.set("message", () => this.redraw());
  }

  /** As the element shows them: the author's, then the user's, then the frame that a pause holds. */
  get attributes(): Attributes {
    const { config, playback } = this;
    const attributes = withChanges(this.written, this.changed);
    if (!playback.paused || !this.steps.moves) return attributes;
    const { frame, inputs } = heldInLink(playback.moment);
    const played = COMMON.inputs.format(inputs);
    if (frame === config.frame && played === COMMON.inputs.format(config.inputs)) return attributes;
    return withChanges(attributes, { frame: frame ? String(frame) : null, inputs: played || null });
  }

  /** What the demo has to say above the picture. */
  get message(): string {
    return this.shared.get("message") ?? "";
  }

  set message(text: string) {
    if (text !== this.message) this.shared.set("message", text);
    this.redraw();
  }

  /** An attribute that the author sets wins over the user's change to it. */
  rewrite(changes: Changes, surroundings = this.surroundings): void {
    const { frame, inputs } = this.read(withChanges(this.attributes, changes));
    const seeks = "frame" in changes || "inputs" in changes;
    this.surroundings = surroundings;
    this.written = withChanges(this.written, changes);
    for (const name of Object.keys(changes)) delete this.changed[name];
    if ("pointer" in changes || "scene" in changes) delete this.changed.aim;
    if (this.configureAndClearMessage() || seeks) this.playback.seek({ frame, inputs });
    this.tell("other");
  }

  /** After a reload: whatever differs from `written` becomes the user's change. The picture stays as it is. */
  treatAsChangesTo(written: Attributes): void {
    const now = withChanges(this.written, this.changed);
    const differing = Object.keys({ ...written, ...now }).filter(
      (name) => !(name in MOMENT_CONTROLS) && now[name] !== written[name],
    );
    this.written = written;
    this.changed = Object.fromEntries(differing.map((name) => [name, now[name] ?? null]));
    this.configure();
  }

  /** As the user does. */
  change(changes: Changes): void {
    const { sceneName } = this.config;
    if (changes.scene && changes.scene !== sceneName) rememberScene(this.shared, sceneName, this.attributes);
    if ("step" in changes) this.steps.choose();
    for (const [name, text] of Object.entries(this.study.after(changes))) {
      // On a slide with fragments, the author's step is not the one on screen.
      const isAsWritten = text === (this.written[name] ?? null) && !(name === "step" && this.steps.clicks > 0);
      if (isAsWritten) delete this.changed[name];
      else this.changed[name] = text;
    }
    if (this.configureAndClearMessage()) this.playback.origin = BEGINNING;
    this.tell("user");
  }

  /** Reads the attributes again. Returns whether the run had to end. */
  configure(): boolean {
    const [before, config] = [this.config, this.read()];
    this.config = config;
    this.steps.configure(config, "step" in this.changed);
    this.steps.isWritten = /^\s*\d/.test(this.written.step ?? "");
    this.study.configure(config);
    this.camera.show(config.view);
    const ends = runKey(before) !== runKey(config);
    if (ends) this.playback.stop();
    if (this.playback.started) Object.assign(this.playback.started.stage.settings, config.settings);
    return ends;
  }

  redraw(): void {
    this.tell("picture");
  }

  tell(news: News): void {
    this.playback.sentence = undefined;
    for (const listener of this.listeners) listener(news);
  }

  private read(attributes = withChanges(this.written, this.changed)): Config {
    const language = languageOf(attributes.lang) ?? this.surroundings.language;
    return readConfig(withSheet(this.demo, attributes), this.demo, language);
  }

  /** A message is about its own scene. */
  private configureAndClearMessage(): boolean {
    const [{ sceneName }, ends] = [this.config, this.configure()];
    if (sceneName !== this.config.sceneName) this.message = "";
    return ends;
  }
}
