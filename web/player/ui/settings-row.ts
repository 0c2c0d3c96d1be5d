// The demo's own controls: its scenes, settings, buttons and presets.

import type { PlayerContext } from "../element/context.ts";
import { WORDS } from "../player-words.ts";
import type { Show } from "../state/stage.ts";
import { button, h } from "./dom.ts";
import { list, makeWidget, type Part } from "./widgets.ts";

function scenePicker(player: PlayerContext, { config, stage }: Show): Part[] {
  const scenes = Object.entries(config.demo.scenes);
  if (scenes.length < 2) return [];
  const binding = { name: "scene", get: () => config.sceneName, set: (scene: string) => player.apply({ scene }) };
  return [
    list(
      stage,
      WORDS.scene,
      scenes.map(([name, { label }]) => [name, label]),
      binding,
    ),
  ];
}

function widgets(player: PlayerContext, { config, stage }: Show): Part[] {
  return Object.entries(config.demoControls).flatMap(([name, { widget }]) => {
    if (!widget || config.scene.show?.includes(name) === false) return [];
    const get = () => player.show?.stage.settings[name];
    return makeWidget(stage, widget, { name, get, set: (value) => player.show?.stage.set(name, value) });
  });
}

/** The buttons outlive the run that they were made for, so each looks up the current one. */
function actions(player: PlayerContext, { run, stage }: Show): Part[] {
  return (run.actions ?? []).map(({ label }, at) => {
    const act = () => {
      player.show?.run.actions?.[at]?.run();
      player.redraw();
    };
    return { element: button(stage.say(label), act, { name: `action-${at}` }) };
  });
}

function filePicker(player: PlayerContext, { run, stage }: Show): Part[] {
  if (!run.open) return [];
  const input = h("input", { type: "file", hidden: "" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) void player.open(file);
    input.value = "";
  });
  return [
    {
      element: h(
        "span",
        {},
        button(stage.say(WORDS.openFile), () => input.click()),
        input,
      ),
    },
  ];
}

export const settingsParts = (player: PlayerContext, show: Show): Part[] =>
  [scenePicker, widgets].flatMap((make) => make(player, show));

export const actionParts = (player: PlayerContext, show: Show): Part[] =>
  [actions, filePicker].flatMap((make) => make(player, show));

export function presetButtons(player: PlayerContext, { config, stage }: Show): HTMLElement {
  const buttons = config.demo.presets.map((preset, at) =>
    button(stage.say(preset.label), () => player.apply(preset), { name: `preset-${at}` }),
  );
  const title = stage.say(WORDS.tryThis);
  return h("div", { class: "row presets", role: "group", "aria-label": title }, h("span", {}, title), ...buttons);
}

/** A slide has no room for a row of presets. */
export function presetList(player: PlayerContext, { config, stage }: Show): Part {
  const { presets } = config.demo;
  const title = stage.say(WORDS.tryThis);
  const items = presets.map(({ label }) => h("option", {}, stage.say(label)));
  const select = h("select", { name: "preset", "aria-label": title }, h("option", {}, `${title}…`), ...items);
  select.addEventListener("change", () => {
    const preset = presets[select.selectedIndex - 1];
    if (preset) player.apply(preset);
  });
  select.addEventListener("blur", () => {
    select.selectedIndex = 0;
  });
  return { element: select };
}
