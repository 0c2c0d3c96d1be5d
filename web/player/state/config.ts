// Reads attributes into checked values, and says what was wrong with them.

import type { Demo, Scene } from "../demo.ts";
import { CANVAS, centerOf, type Point } from "../geometry.ts";
import { WORDS } from "../player-words.ts";
import { LANGUAGES, type Language, languageOf, say } from "../words.ts";
import type { Camera } from "./camera.ts";
import { type Control, type Controls, number, numbers, oneOf, point, toggle, type Values } from "./controls.ts";
import { MOMENT_CONTROLS } from "./timeline.ts";

export type Attributes = Record<string, string>;
/** Null removes an attribute. */
export type Changes = Record<string, string | null>;

export const LAST_STEP = 1e6;
const stepNumber = number({ min: 0, max: LAST_STEP, value: 0 });

const MODES = ["all", "none", "picture"] as const;

/** The `controls` attribute: how much is shown around the picture, or which controls. */
function shownControls(names: string[]): Control<(typeof MODES)[number] | string[]> {
  const [modes, list] = [MODES.join(", "), names.join(", ")];
  return {
    value: "all",
    live: true,
    expected: {
      en: `one of: ${modes}; or any of these, separated by spaces: ${list}`,
      tr: `şunlardan biri: ${modes}; ya da boşlukla ayırarak şunlardan birkaçı: ${list}`,
    },
    parse(text) {
      const words = text.toLowerCase().match(/[^\s,]+/g);
      return (
        MODES.find((mode) => mode === words?.join()) ??
        (words?.every((word) => names.includes(word)) ? words : undefined)
      );
    },
    format: (value) => [value].flat().join(" "),
  };
}

const withoutDefault = <T>(control: Control<T>): Control<T | undefined> => ({ ...control, value: undefined });

/** What every demo takes, besides `name` and `scene`. */
export const COMMON = {
  seed: number({ min: 0, max: 2 ** 32 - 1, value: 1 }),
  step: {
    ...stepNumber,
    value: undefined,
    expected: { en: `${stepNumber.expected.en}, or off`, tr: `${stepNumber.expected.tr} ya da off` },
    parse: (text) => (text.trim().toLowerCase() === "off" ? "off" : stepNumber.parse(text)),
    limit: (step) => (typeof step === "number" ? stepNumber.limit?.(step) : step),
  } as Control<number | "off" | undefined>,
  paused: withoutDefault(toggle(WORDS.pause)),
  ...MOMENT_CONTROLS,
  guess: toggle(WORDS.guess),
  pointer: withoutDefault(point(centerOf(CANVAS), { within: CANVAS })),
  // A world can be of any size, so no fixed number of decimals will do.
  aim: withoutDefault<Point>({ ...point(centerOf(CANVAS)), format: ({ x, y }) => `${x},${y}` }),
  view: numbers([CANVAS.maxX / 2, CANVAS.maxY / 2, 1], { length: 3 }),
  lang: { ...oneOf(LANGUAGES, "en"), parse: languageOf },
  theme: oneOf(["auto", "light", "dark"], "auto"),
  controls: shownControls([]),
};

export interface Config extends Values<typeof COMMON> {
  demo: Demo;
  sceneName: string;
  scene: Scene;
  /** The demo's controls, with this scene's limits and defaults. */
  demoControls: Controls;
  settings: Record<string, unknown>;
  problems: string[];
}

export const attributesOf = (demo: Demo): string[] => ["scene", ...Object.keys(demo.controls), ...Object.keys(COMMON)];

export function controlsIn(demo: Demo, scene: Scene): Controls {
  const entries = Object.entries(demo.controls).map(([name, general]) => {
    const control = scene.controls?.[name] ?? general;
    return [name, { ...control, value: scene.values?.[name] ?? control.value }];
  });
  return Object.fromEntries(entries);
}

/** Whether a scene has no use for a control. The attribute is then not read, and waits for a scene that has. */
export const isHidden = ({ controls }: Demo, { show, unused }: Scene, name: string): boolean =>
  unused?.includes(name) || (controls[name]?.widget !== undefined && show?.includes(name) === false);

export function withChanges(attributes: Attributes, changes: Changes): Attributes {
  const entries = Object.entries({ ...attributes, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null));
}

const isDefault = ({ value, format }: Control, given: unknown): boolean =>
  value !== undefined && format(given) === format(value);

/** The attributes that the author wrote for this scene, to no effect. A user's stay quietly, for their own scene. */
export function unusedProblems(config: Config, written: Attributes): string[] {
  const { demo, sceneName, scene, lang, demoControls } = config;
  const names = Object.keys(demo.scenes);
  if (sceneName !== (written.scene ?? names[0])) return [];
  const asWritten = readValues(demoControls, written, lang, []);
  return (scene.unused ?? [])
    .filter((name) => demoControls[name] && !isDefault(demoControls[name], asWritten[name]))
    .map((name) => {
      const scenes = names.filter((other) => !demo.scenes[other].unused?.includes(name)).join(", ");
      return say(lang, WORDS.unused, { name, scene: sceneName, scenes });
    });
}

export const shortened = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** The value of each control. What is wrong with its text is added to `problems`. */
export function readValues<C extends Controls>(
  controls: C,
  attributes: Attributes,
  language: Language,
  problems: string[],
): Values<C> {
  function read<T>(name: string, control: Control<T>): T {
    const text = attributes[name];
    if (text === undefined) return control.value;
    const fillers = { name, text: shortened(text), expected: control.expected };
    // HTML lets a switch be written paused="paused".
    const parsed = control.parse(control.widget?.kind === "toggle" && text.toLowerCase() === name ? "" : text);
    if (parsed === undefined) {
      problems.push(say(language, WORDS.invalid, fillers));
      return control.value;
    }
    for (const complaint of control.complain?.(text) ?? []) problems.push(say(language, ...complaint));
    const value = control.limit?.(parsed) ?? parsed;
    if (value !== parsed) {
      problems.push(say(language, WORDS.adjusted, { ...fillers, value: shortened(control.format(value)) }));
    }
    return value;
  }
  return Object.fromEntries(Object.entries(controls).map(([name, one]) => [name, read(name, one)])) as Values<C>;
}

export function readConfig(attributes: Attributes, demo: Demo, language: Language): Config {
  const problems: string[] = [];
  const readAll = <C extends Controls>(controls: C) => readValues(controls, attributes, language, problems);

  const known = attributesOf(demo);
  for (const name of Object.keys(attributes)) {
    if (name === "name" || known.includes(name)) continue;
    problems.push(say(language, WORDS.unknownAttribute, { demo: demo.name, name, valid: known.join(", ") }));
  }

  const sceneNames = Object.keys(demo.scenes);
  const sceneName = readAll({ scene: oneOf(sceneNames, sceneNames[0]) }).scene;
  const scene = demo.scenes[sceneName];
  const demoControls = controlsIn(demo, scene);
  const onScreen = Object.keys(demoControls).filter((name) => demoControls[name].widget);
  const common = readAll({ ...COMMON, controls: shownControls(["scene", ...onScreen]) });
  const inUse = Object.entries(attributes).filter(([name]) => known.includes(name) && !isHidden(demo, scene, name));
  const settings = readValues(demoControls, Object.fromEntries(inUse), language, problems);
  return { ...common, lang: language, demo, sceneName, scene, demoControls, settings, problems };
}

/** The attributes that give this configuration, but for those that have their default. */
export function writeConfig(config: Config): Attributes {
  const values: Record<string, unknown> = { ...config, ...config.settings };
  const controls: Controls = { ...config.demoControls, ...COMMON };
  const attributes: Attributes = {};
  if (config.sceneName !== Object.keys(config.demo.scenes)[0]) attributes.scene = config.sceneName;
  for (const [name, control] of Object.entries(controls)) {
    if (values[name] === undefined || config.scene.unused?.includes(name)) continue;
    if (!isDefault(control, values[name])) attributes[name] = control.format(values[name]);
  }
  return attributes;
}

/** Kept apart from the other checks, since a demo may not tell its camera the limits until it draws. */
export function viewProblems({ view, lang }: Config, { substitute, zoomable, maxZoom }: Camera): string[] {
  if (!substitute) return [];
  const [text, value] = [shortened(view.join(",")), COMMON.view.format(substitute)];
  if (!zoomable) return [say(lang, WORDS.noZoom, { text })];
  const expected = say(lang, WORDS.views, { maxZoom: String(maxZoom) });
  return [say(lang, WORDS.adjusted, { name: "view", text, value, expected })];
}

/** Equal for two configurations exactly when one run can serve both. */
export function runKey({ demo, sceneName, seed, demoControls, settings }: Config): string {
  const fixed = Object.entries(demoControls).filter(([, control]) => !control.live);
  return JSON.stringify([demo.name, sceneName, seed, fixed.map(([name]) => settings[name])]);
}
