// Reads an element's attributes into checked values, and says what was wrong with them.

import type { Demo, Scene } from "../demo.ts";
import { CANVAS, centerOf, type Point } from "../geometry.ts";
import { WORDS } from "../player-words.ts";
import { LANGUAGES, type Language, languageOf, say } from "../words.ts";
import type { Camera } from "./camera.ts";
import { type Control, type Controls, number, numbers, oneOf, point, toggle } from "./controls.ts";

const stepNumber = number({ min: 0, max: 1e6, value: 0 });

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
  paused: { ...toggle(WORDS.pause), value: undefined } as Control<boolean | undefined>,
  guess: toggle(WORDS.guess),
  pointer: { ...point(centerOf(CANVAS), { within: CANVAS }), value: undefined } as Control<Point | undefined>,
  view: numbers([CANVAS.maxX / 2, CANVAS.maxY / 2, 1], { length: 3 }),
  lang: { ...oneOf(LANGUAGES, "en"), parse: languageOf },
  theme: oneOf(["auto", "light", "dark"], "auto"),
  controls: oneOf(["all", "none"], "all"),
};

type Common = { [K in keyof typeof COMMON]: (typeof COMMON)[K]["value"] };

export interface Config extends Common {
  demo: Demo;
  sceneName: string;
  scene: Scene;
  /** The demo's controls, with this scene's limits and defaults. */
  demoControls: Controls;
  settings: Record<string, unknown>;
  problems: string[];
}

export const attributesOf = (demo: Demo): string[] => ["scene", ...Object.keys(demo.controls), ...Object.keys(COMMON)];

export function languageAround(element: Element): Language {
  const inherited = element.parentElement?.closest("[lang]")?.getAttribute("lang");
  return languageOf(element.getAttribute("lang")) ?? languageOf(inherited) ?? "en";
}

export function controlsIn(demo: Demo, scene: Scene): Controls {
  const entries = Object.entries(demo.controls).map(([name, general]) => {
    const control = scene.controls?.[name] ?? general;
    return [name, { ...control, value: scene.values?.[name] ?? control.value }];
  });
  return Object.fromEntries(entries);
}

/** Attributes that belong to HTML, or to the framework that made the element. */
function isForeign(name: string): boolean {
  if (/^(name|class|is|part|exportparts|item\w+|(data|aria|v|x|ng)-.*|[_:@].*)$/.test(name)) {
    return true;
  }
  for (const property in HTMLElement.prototype) if (property.toLowerCase() === name) return true;
  return false;
}

export const shortened = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

export function readConfig(element: Element, demo: Demo): Config {
  const language = languageAround(element);
  const problems: string[] = [];

  function read<T>(name: string, control: Control<T>): T {
    const text = element.getAttribute(name);
    if (text === null) return control.value;
    const fillers = { name, text: shortened(text), expected: control.expected };
    // HTML lets a switch be written paused="paused".
    const parsed = control.parse(control.widget?.kind === "toggle" && text.toLowerCase() === name ? "" : text);
    if (parsed === undefined) {
      problems.push(say(language, WORDS.invalid, fillers));
      return control.value;
    }
    const value = control.limit?.(parsed) ?? parsed;
    if (value !== parsed) {
      problems.push(say(language, WORDS.adjusted, { ...fillers, value: shortened(control.format(value)) }));
    }
    return value;
  }
  const readAll = (controls: Controls) =>
    Object.fromEntries(Object.entries(controls).map(([name, one]) => [name, read(name, one)]));

  const known = attributesOf(demo);
  for (const name of element.getAttributeNames()) {
    if (known.includes(name) || isForeign(name)) continue;
    const fillers = { demo: demo.name, name, valid: known.join(", ") };
    problems.push(say(language, WORDS.unknownAttribute, fillers));
  }

  const sceneNames = Object.keys(demo.scenes);
  const sceneName = read("scene", oneOf(sceneNames, sceneNames[0] as string));
  const scene = demo.scenes[sceneName] as Scene;
  const demoControls = controlsIn(demo, scene);
  const common = readAll(COMMON) as Common;
  const settings = readAll(demoControls);
  return { ...common, lang: language, demo, sceneName, scene, demoControls, settings, problems };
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
export function runKey({ demo, sceneName, seed, lang, demoControls, settings }: Config): string {
  const fixed = Object.entries(demoControls).filter(([, control]) => !control.live);
  return JSON.stringify([demo.name, sceneName, seed, lang, fixed.map(([name]) => settings[name])]);
}
