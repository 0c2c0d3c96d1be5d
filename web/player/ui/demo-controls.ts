// The demo's own controls: its scenes, settings, buttons and presets.

import type { Action } from "../demo.ts";
import { WORDS } from "../player-words.ts";
import { applyPreset, runAction, typeIn } from "../state/commands.ts";
import { isHidden } from "../state/config.ts";
import { fieldText } from "../state/fields.ts";
import { openFile } from "../state/files.ts";
import type { State } from "../state/state.ts";
import type { Text } from "../words.ts";
import { button, h, type Part } from "./dom.ts";
import { bringIntoView, partBeside } from "./in-view.ts";
import { list, makeWidget, textField } from "./widgets.ts";

/** By attribute name. */
export function settingWidgets(state: State): Map<string, Part> {
  const { demo, scene, sceneName, demoControls } = state.config;
  const { stage } = state.playback.current;
  const widgets = new Map<string, Part>();
  const isStepping = () => state.steps.position !== undefined;
  const scenes = Object.entries(demo.scenes).map(([name, { label }]): [string, Text] => [name, label]);
  if (scenes.length > 1) {
    const binding = {
      name: "scene",
      get: () => sceneName,
      set: (name: string) =>
        applyPreset(state, { scene: name, ...(isStepping() && state.study.isWanted && { step: 0 }) }),
    };
    widgets.set("scene", list(stage, WORDS.scene, scenes, binding));
  }
  for (const [name, { widget, format, hasOwnSteps, parse, complain }] of Object.entries(demoControls)) {
    if (!widget || isHidden(demo, scene, name)) continue;
    if (widget.kind === "text") {
      const binding = { name, get: () => fieldText(state, name), set: (text: string) => typeIn(state, name, text) };
      const makesSense = (text: string) => parse(text) !== undefined && !complain?.(text).length;
      widgets.set(name, textField(stage, widget, binding, makesSense));
      continue;
    }
    const set = (value: unknown) =>
      state.change({ [name]: format(value), ...(hasOwnSteps && isStepping() && { step: "0" }) });
    widgets.set(name, makeWidget(stage, widget, { name, get: () => state.config.settings[name], set }));
  }
  return widgets;
}

/** A button that changes the picture, and then shows it with its counts. */
function changingButton(label: string, change: () => void, attributes: Record<string, string>): HTMLElement {
  const run = () => {
    // Another scene has new buttons, so this one may be gone afterwards.
    const parts = [".counts", "canvas.main"].map((selector) => partBeside(element, selector));
    change();
    queueMicrotask(() => bringIntoView(...parts));
  };
  const element = button(label, run, attributes);
  return element;
}

/** The button outlives the run that it was made for, so it looks up the current one. */
function actionButton(state: State, { label, keys, release }: Action, at: number): Part {
  const act = (part: "run" | "release") => () => {
    const action = state.playback.current.run.actions?.[at];
    if (action && part === "run") runAction(state, action);
    else action?.release?.();
    state.redraw();
  };
  const attributes = { name: `action-${at}`, ...(keys && { class: "played" }) };
  if (!release) return { element: changingButton(label[state.config.lang], act("run"), attributes) };
  const element = button(label[state.config.lang], () => {}, attributes);
  // It is held until the last finger or key on it lets go.
  const holders = new Set<number | "key">();
  const hold = (holder: number | "key") => holders.add(holder) && act("run")();
  const letGo = (holder: number | "key") => holders.delete(holder) && holders.size === 0 && act("release")();
  element.addEventListener("pointerdown", (event) => {
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    hold(event.pointerId);
  });
  element.addEventListener("keydown", ({ key, repeat }) => /^(Enter| )$/.test(key) && !repeat && hold("key"));
  for (const type of ["pointerup", "pointercancel"] as const)
    element.addEventListener(type, ({ pointerId }) => letGo(pointerId));
  for (const type of ["keyup", "blur"]) element.addEventListener(type, () => letGo("key"));
  // The picture takes the focus, so that the game's keys work next. On a slide the arrows stay the deck's.
  element.addEventListener("mousedown", (event) => {
    if (!element.closest('[data-host="page"]')) return;
    event.preventDefault();
    partBeside(element, "canvas.main")?.focus({ preventScroll: true });
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  return { element };
}

/** Those that stand in for keys, and the others. */
export function actionButtons(state: State): [Part[], Part[]] {
  const actions = state.playback.current.run.actions ?? [];
  const those = (haveKeys: boolean) =>
    actions.flatMap((action, at) => (Boolean(action.keys) === haveKeys ? actionButton(state, action, at) : []));
  return [those(true), those(false)];
}

export function filePicker(state: State): Part[] {
  if (!state.playback.current.run.open) return [];
  const input = h("input", { type: "file", hidden: "" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) void openFile(state, file);
    input.value = "";
  });
  const opener = button(WORDS.openFile[state.config.lang], () => input.click());
  return [{ element: h("span", {}, opener, input) }];
}

export function presetButtons(state: State): HTMLElement {
  const { demo, lang } = state.config;
  const buttons = demo.presets.map((preset, at) =>
    changingButton(preset.label[lang], () => applyPreset(state, preset), { name: `preset-${at}` }),
  );
  const title = WORDS.tryThis[lang];
  return h("div", { class: "row presets", role: "group", "aria-label": title }, h("span", {}, title), ...buttons);
}
