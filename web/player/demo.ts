// What a demo gives the player, and what the player gives back.
// A picture is a function of the seed, the attributes and the step: keep whatever the user
// changes in a control (see controls.ts), and "take away" and the speaker view reproduce it.

import type { Mark } from "./draw/marks.ts";
import type { Color } from "./draw/palette.ts";
import type { Pen } from "./draw/pen.ts";
import type { Tree } from "./draw/tree-diagram.ts";
import type { Box, Point } from "./geometry.ts";
import type { Random } from "./random.ts";
import type { Replay, TraceStep } from "./replay.ts";
import type { Controls, Values } from "./state/controls.ts";
import type { Fillers, Language, Text } from "./words.ts";

/** The page's sections, in order. */
export type Group = "main" | "grids" | "trees" | "choosing" | "collision" | "placement";

export interface Demo<C extends Controls = Controls> {
  name: string;
  group: Group;
  title: Text;
  /** The idea in a sentence or two, for the page. */
  summary: Text;
  /** What the canvas shows, for those who cannot see it. */
  description: Text;
  /** What the pointer and the demo's keys do. */
  hint?: Text;
  /** A few lines that do the same. Tests run it and assert each `expression; // => value`. */
  snippet: string;
  /** Keyed by attribute name. */
  controls: C;
  /** Keyed by the value of `scene`; the first is the default. */
  scenes: Record<string, Scene<C>>;
  presets: Preset<C>[];
  /** Where the pointer rests at first, in canvas units. The default is the centre. */
  pointer?: Point;
  /** Styles for the run's `panel`. */
  css?: string;
  /** Called again whenever the seed, scene, language or a control that is not `live` changes. */
  start(stage: Stage<C>): Run;
}

export interface Scene<C extends Controls = Controls> {
  label: Text;
  /** This scene's defaults. Attributes still win. */
  values?: Partial<Values<C>>;
  /** Controls that have other limits here. */
  controls?: Partial<C>;
  /** The controls on screen; all of them if left out. */
  show?: string[];
  pointer?: Point;
  hint?: Text;
  description?: Text;
}

/** One click sets all of this and puts everything else back to its default. */
export interface Preset<C extends Controls = Controls> {
  label: Text;
  scene?: string;
  values?: Partial<Values<C>>;
  pointer?: Point;
  step?: number;
  guess?: boolean;
}

/** One run of a demo. Positions are in world units: canvas units unless `stage.look` was called. */
export interface Run {
  /** Asks the library, draws its answers and reports the numbers. It must not advance the scene. */
  draw(pen: Pen): Report;
  /** Advances the scene by a fixed 1/60 s. Not called while paused, hidden or stepping. */
  tick?(seconds: number): void;
  click?(at: Point): void;
  /** Returns what a drag from `at` does, if anything. Also called on hover: change nothing here. */
  grab?(at: Point): ((to: Point) => void) | undefined;
  /** Buttons beside the controls. The same ones for every run of a scene. */
  actions?: { label: Text; run(): void }[];
  /** Keys taken while the canvas has the focus, as `KeyboardEvent.key` with letters in lower case. */
  keys?: string[];
  press?(key: string): void;
  /** Shown under the canvas. It is read again whenever an attribute is set. */
  panel?: HTMLElement | undefined;
  /** Takes a dropped, picked or pasted file. The message of an error it throws is shown. */
  open?(file: File): void | Promise<void>;
}

export type Readout = Record<string, unknown>;

export interface Count {
  label: Text;
  value: number | string;
  color?: Color;
}

export interface LegendEntry {
  label: Text;
  color: Color;
  /** Give each meaning its own mark, so that none rests on colour alone. */
  mark: Mark;
}

export interface Report {
  /** Becomes `element.readout`. */
  readout: Readout;
  /** Two to four large numbers above the canvas. */
  counts: Count[];
  /** Smaller numbers under it. */
  details?: Count[];
  legend?: LegendEntry[];
  /** What the numbers mean or, while stepping, the step's caption. */
  sentence: string;
  /** Stands in for the sentence while the counts are hidden for a guess. */
  question?: string;
  /** Drawn beside the picture. */
  tree?: Tree | undefined;
}

export interface LookOptions {
  /** North up: y grows towards the top. */
  flipY?: boolean;
  /** Above 1, the user can zoom and pan. */
  maxZoom?: number;
}

export interface Stage<C extends Controls = Controls> {
  /** Always current, so read `live` controls from it at each use. */
  readonly settings: Readonly<Values<C>>;
  readonly scene: string;
  readonly seed: number;
  /** Starts again from the seed with each run. */
  readonly random: Random;
  readonly language: Language;
  /** In world units. There is one even with no mouse. */
  readonly pointer: Point;
  readonly guess: "off" | "asking" | "revealed";
  /** Aborted when the run ends. */
  readonly signal: AbortSignal;

  /** Changes a control, and so its attribute. */
  set<K extends keyof C & string>(name: K, value: Values<C>[K]): void;
  /** Ends this run and starts a scene afresh, with its defaults but for the attributes `kept`. Not for `start` or `draw`. */
  showScene(name: string, kept?: string[]): void;
  /** Fits a part of the world into the canvas. A camera calls it at the start of each `draw`. */
  look(world: Box, options?: LookOptions): void;
  held(key: string): boolean;

  /** In `draw`: offers `count` steps. Returns how many are taken, or undefined if not stepping. */
  step(count: number): number | undefined;
  /** In `draw`: offers a trace's steps, and returns what has happened up to the current one. */
  replay(steps: readonly TraceStep[]): Replay;

  /** Disposes of an index when the run ends. */
  own<T extends { dispose(): void }>(index: T): T;
  /** A value that is made again, and the old one disposed of, whenever `key()` changes. */
  cached<T>(key: () => unknown, make: () => T): () => T;
  /** A value that outlives the run, such as an opened file. */
  keep<T>(name: string, make: () => T): T;

  /** The text in the current language with its `{placeholders}` filled. */
  say(text: Text, fillers?: Fillers): string;
  /** In the language's format, with at most `digits` decimals (2). */
  number(value: number, digits?: number): string;
  /** Shows a message above the picture; an empty one clears it. */
  notify(message: string): void;
  /** For changes that the player cannot know of, such as finished background work. */
  redraw(): void;
}

/** Checks a demo against its own controls, then forgets their types so that demos fit in one list. */
export function defineDemo<C extends Controls>(demo: Demo<C>): Demo {
  return demo as unknown as Demo;
}
