// Runs a demo in Node on the player's own state, and works it as a user would. Positions are in canvas units.

import assert from "node:assert/strict";
import { importSourceWithLibrary } from "../../support/source.mjs";
import { fingerprint, recordingContext } from "./canvas.mjs";

const source = await importSourceWithLibrary(
  "demos/list.ts",
  "player/state/state.ts",
  "player/state/config.ts",
  "player/state/commands.ts",
  "player/state/fields.ts",
  "player/state/files.ts",
  "player/state/links.ts",
  "player/state/notices.ts",
  "player/state/sync.ts",
  "player/input/gesture.ts",
  "player/draw/pen.ts",
  "player/ui/figures.ts",
);
const { State, Gesture, Pen, labelText, sentenceText, valueText } = source;
const { goToStep, linkAttributes, linkCaveats, noticesOf, sharePosition } = source;
export const { COMMON, DEMOS, controlsIn, applyPreset, askAnother, giveAnswer, openFile, reset, togglePause } = source;
export const { followClicks, fieldText, typeIn } = source;

/** DEMO=name limits the tests of all demos to one. */
export const CHOSEN_DEMOS = DEMOS.filter(({ name }) => name === (process.env.DEMO ?? name));

/** A colour is drawn as its name. */
const PALETTE = new Proxy({}, { get: (_, name) => name });

/** True stands for an attribute with no value, and null for none. */
const asText = (attributes) =>
  Object.fromEntries(
    Object.entries(attributes).map(([name, one]) => [name, one === true ? "" : one === null ? one : String(one)]),
  );

export class Demo {
  #calls;
  #beforeAnswering;

  constructor(name, attributes = {}) {
    const demo = DEMOS.find((one) => one.name === name);
    this.state = new State(demo, asText(attributes), { language: "en", reducedMotion: false });
    this.gesture = new Gesture(this.state);
    this.#beforeAnswering = sharePosition(this.state, new AbortController().signal);
    this.draw();
  }

  /** Every method that does something ends with this, and returns the readout. */
  draw() {
    const { state } = this;
    while (state.playback.current.timeline.isBehind) state.playback.catchUp();
    const context = recordingContext();
    state.playback.draw(new Pen(context, PALETTE, state.camera.lens));
    this.#calls = context.calls;
    return this.readout;
  }

  get readout() {
    return this.state.playback.report.readout;
  }

  get sentence() {
    return sentenceText(this.state.playback.current.stage, this.state.playback.report);
  }

  /** As text, such as "300 pair tests 44,850 brute force". */
  get counts() {
    return this.#spell(this.state.playback.report.counts);
  }

  get details() {
    return this.#spell(this.state.playback.report.details ?? []);
  }

  get legend() {
    return (this.state.playback.report.legend ?? []).map(({ label }) => this.state.playback.current.stage.say(label));
  }

  get notices() {
    return noticesOf(this.state).join(" ");
  }

  /** The attributes of a link to it. */
  get link() {
    return linkAttributes(this.state);
  }

  get caveats() {
    return linkCaveats(this.state).join(" ");
  }

  /** The texts on the canvas. */
  get labels() {
    return this.#calls.filter((_, at) => this.#calls[at - 1] === "fillText");
  }

  /** The names of the colours on the canvas. */
  get colors() {
    const [chosen, painted] = [{}, new Set()];
    for (const [at, call] of this.#calls.entries()) {
      const [, part, rest] = /^(fill|stroke)(Style|Rect|Text|)$/.exec(call) ?? [];
      if (rest === "Style") chosen[part] = this.#calls[at + 1];
      else if (part) painted.add(chosen[part]);
    }
    return [...painted];
  }

  get picture() {
    return fingerprint(this.#calls);
  }

  /** All that a user sees. */
  get screen() {
    const { readout, sentence, counts, details, legend, notices, picture } = this;
    return { readout, sentence, counts, details, legend, notices, picture };
  }

  get settings() {
    return this.state.config.settings;
  }

  /** In the scene "own": the numbers in its fields. */
  get example() {
    const { items, query, world, "cell-size": size } = this.state.playback.current.run.chosen ?? {};
    const [names, points] = [items?.map(({ name }) => name), items?.map(({ minX, minY }) => [minX, minY])];
    return items && { names, points, boxes: items, query, world, size };
  }

  /** As the author does. */
  set(attributes) {
    this.state.rewrite(asText(attributes));
    return this.draw();
  }

  /** As the user does, with the controls. */
  change(attributes) {
    this.state.change(asText(attributes));
    return this.draw();
  }

  /** A preset or an action, by its English label. An action that is held down needs `release`. */
  press(label) {
    const preset = this.state.demo.presets.find((one) => one.label.en === label);
    if (preset) applyPreset(this.state, preset);
    else this.#action(label).run();
    return this.draw();
  }

  release(label) {
    this.#action(label).release();
    return this.draw();
  }

  next(change = 1) {
    goToStep(this.state, this.state.steps.next(change));
    return this.draw();
  }

  togglePause() {
    togglePause(this.state);
    return this.draw();
  }

  /** Lets frames pass, if it is moving, and draws the last. */
  frames(count) {
    for (let frame = 0; frame < count; frame++) this.state.playback.tick();
    return this.draw();
  }

  hover(x, y) {
    this.state.aim.hover({ x, y });
    return this.draw();
  }

  click(x, y, by = "mouse") {
    this.gesture.begin({ x, y }, by);
    this.gesture.end();
    return this.draw();
  }

  drag([fromX, fromY], [x, y]) {
    this.gesture.begin({ x: fromX, y: fromY }, "mouse");
    this.gesture.move({ x, y });
    this.gesture.end();
    return this.draw();
  }

  zoom(x, y, factor) {
    this.state.aim.moveView({ x, y }, { x, y }, factor);
    return this.draw();
  }

  async open(name, content) {
    await openFile(this.state, new File([content], name));
    return this.draw();
  }

  /** What a link to it opens. */
  copy() {
    return new Demo(this.state.demo.name, this.link);
  }

  /** Takes the shared values of its copy in another window, as one that has just opened does. */
  follow(other) {
    other.#beforeAnswering();
    this.state.shared.receive(structuredClone(other.state.shared.all));
    return this.draw();
  }

  dispose() {
    this.state.playback.stop();
  }

  #action(label) {
    const action = this.state.playback.current.run.actions?.find((one) => one.label.en === label);
    assert.ok(action, `There is no preset or action "${label}".`);
    return action;
  }

  #spell(counts) {
    const { stage } = this.state.playback.current;
    return counts.map((count) => `${valueText(stage, count)} ${labelText(stage, count)}`).join(" ");
  }
}

/** A demo that ends with the test. */
export function openDemo(t, name, attributes) {
  const demo = new Demo(name, attributes);
  t.after(() => demo.dispose());
  return demo;
}
