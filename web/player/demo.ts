// What a demo gives the player, and what the player gives back.
// A picture is a function of the attributes and the frame. Keep whatever the user changes in a control or, if it
// alters a run under way, give it to `stage.play`. Then links, reloads and the speaker view bring the picture back.
// Keep what does not belong in a link, such as a file's contents or a measured time, in `stage.share`.

import type { Mark } from "./draw/marks.ts";
import type { Color } from "./draw/palette.ts";
import type { Pen } from "./draw/pen.ts";
import type { Tree } from "./draw/tree-diagram.ts";
import type { Box, Point } from "./geometry.ts";
import type { Lesson, lessonControls } from "./lesson.ts";
import type { Random } from "./random.ts";
import type { Replay, TraceStep } from "./replay.ts";
import type { Control, Controls, Values } from "./state/controls.ts";
import type { Part } from "./ui/dom.ts";
import type { Fillers, Language, Text } from "./words.ts";

/** The page's sections, in order. */
export type Group = "main" | "grids" | "trees" | "choosing" | "exercises" | "collision" | "placement" | "examples";

export interface Demo<C extends Controls = Controls> {
  name: string;
  group: Group;
  title: Text;
  /** The idea in a sentence or two, for the page. */
  summary: Text;
  /** What the canvas shows, for those who cannot see it. */
  description: Text;
  /** What a mouse or a finger does. The player lists the keys. */
  hint?: Text;
  /** A few lines that do the same. Tests run it and assert each `expression; // => value`. */
  snippet: string;
  reference: Reference<C>;
  /** Keyed by attribute name. */
  controls: C;
  /** The controls that matter, of which "scene" may be one. A scene shows at most three, and folds the rest away. */
  main: string[];
  /** Keyed by the value of `scene`; the first is the default. */
  scenes: Record<string, Scene<C>>;
  presets: Preset<C>[];
  /** Where the pointer rests at first, in canvas units. The default is the centre. */
  pointer?: Point;
  /** Styles for the run's `panel`. */
  css?: string;
  /** Called again whenever the seed, the scene or a control that is not `live` changes. It touches no DOM. */
  start(stage: Stage<C>): Run;
}

/** Several demos have these, and the manual gives them one meaning. */
export type SharedAttribute = keyof typeof lessonControls | "brief" | "sheet" | "items" | "query" | "world";

/** The manual's entry, in Markdown. Names, ranges, defaults and each scene's own values are added from the definition. */
export interface Reference<C extends Controls = Controls> {
  /** What is shown, what the steps are, and any limit or method. */
  about: string;
  attributes: Record<Exclude<keyof C, SharedAttribute>, string>;
  scenes: Record<string, string>;
  /** Keyed by fields of the readout, separated by spaces. */
  readout: Record<string, string>;
}

export interface Scene<C extends Controls = Controls> {
  label: Text;
  /** This scene's defaults. Attributes still win. */
  values?: Partial<Values<C>>;
  /** Controls that have other limits here. */
  controls?: { [K in keyof C]?: Control };
  /** The controls that apply here; all of them if left out. Any other that has a widget keeps its default. */
  show?: string[];
  /** Attributes that have no effect here. They get no widget and are in no link, and an author who writes one is told. */
  unused?: string[];
  /** Numbers in texts are written with up to this many decimals, for a scene whose numbers are the author's. */
  decimals?: number;
  main?: string[];
  pointer?: Point;
  hint?: Text;
  description?: Text;
}

/**
 * One click sets what it names and leaves the rest as the user has it. It ends stepping and guessing unless it names
 * them. Each scene has its own positions and view, and its own copy of any setting that it has its own value for.
 */
export interface Preset<C extends Controls = Controls> {
  label: Text;
  scene?: string;
  values?: Partial<Values<C>>;
  /** In world units. */
  aim?: Point;
  step?: number | "last";
  guess?: boolean;
  /** It is there to be watched or played, so it ends a pause. */
  plays?: boolean;
  /** Works out what depends on the seed or on an opened file. */
  fit?(stage: Stage<C>): Pick<Preset<C>, "values" | "aim"> | undefined;
}

/** A button, so that whatever a key can do, a finger can. */
export interface Action {
  label: Text;
  /** As `KeyboardEvent.key`, with letters in lower case. */
  keys?: string[];
  run(): void;
  /** Makes it a button to hold down. */
  release?(): void;
}

export type Drag = (to: Point) => void;

/** One run of a demo. Positions are in world units: canvas units unless `stage.look` was called. */
export interface Run {
  /** Asks the library, draws its answers and reports the numbers. It must not advance the scene, and touches no DOM. */
  draw(pen: Pen): Report;
  /**
   * Advances the scene by a fixed 1/60 s. A link replays the ticks with no drawing in between, and with today's live
   * settings and pointer. So where they lead must depend on none of these, but only on what `react` was told.
   */
  tick?(seconds: number): void;
  /** Gets what `stage.play` was given: at once, and before the same tick in a replay. A link may hold any name and numbers. */
  react?(name: string, values: number[]): void;
  click?(at: Point): void;
  /** A finger cannot hover, so with this its first tap only aims, and a second on the same spot clicks. */
  tapAims?: boolean;
  /** Returns what dragging the thing at `at` does, if there is one. Also called on hover: change nothing here. */
  grab?(at: Point): Drag | undefined;
  /** A place on each thing that can be grabbed, for the keyboard to jump to. */
  handles?(): Point[];
  /** What a drag from anywhere else does, if more than moving the pointer. Change nothing until it moves. */
  drag?(from: Point): Drag | undefined;
  /** What the run chose for controls that are left to it. Their fields show it, and typing in one keeps the others. */
  chosen?: Record<string, unknown>;
  /** The same ones for every run of a scene. */
  actions?: Action[];
  /** Makes what is shown under the canvas, again for each language. It is refreshed after each draw. */
  panel?(): Part;
  /**
   * Takes a dropped, picked or pasted file, and calls `stage.opened` if it can show it. `choices` are the demo's
   * own options for reading it. The message of an error that it throws is shown.
   */
  open?(file: File, choices?: unknown): void | Promise<void>;
  /** Whether pasted text is opened as a file too. */
  opensText?: boolean;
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
  /** Smaller numbers. */
  details?: Count[];
  legend?: LegendEntry[];
  /**
   * What the numbers mean or, while stepping, the step's caption. Choose it by the facts that it states. While
   * `stage.moving` it stays up for three seconds, so leave the numbers that change in every frame to the counts.
   */
  sentence: string;
  /** Stands in for the sentence while the counts are hidden for a guess. */
  question?: string;
  /** The numbers that the steps start from, such as "a (1, 1)". They stand under the picture, and give no answer away. */
  given?: string[] | undefined;
  /** What is wrong with the attributes taken together. */
  problems?: string[];
  /** What a student is to work out on paper from the picture and `given`. */
  task?: string | undefined;
  /** Stands in for the scene's description or hint, in a phase that they do not fit. A null hint shows none. */
  about?: { description?: Text; hint?: Text | null } | undefined;
  /** What the + button zooms in on, if not the pointer. */
  subject?: Point | undefined;
  /** Drawn beside the picture. */
  tree?: Tree | undefined;
}

export interface LookOptions {
  /** The part of the canvas to fit it into, in a scene that does not zoom. */
  area?: Box;
  /** North up: y grows towards the top. */
  flipY?: boolean;
  /** Above 1, the user can zoom and pan. */
  maxZoom?: number;
}

export interface ShareOptions<T> {
  /** Otherwise each new run, as after Reset, starts from the initial value. */
  outlivesRun?: boolean;
  /** Called when another window changes it, and at once if it has been set already. Each name has one. */
  received?(value: T): void;
}

export interface Stage<C extends Controls = Controls> {
  /** Always current, so read `live` controls from it at each use. */
  readonly settings: Readonly<Values<C>>;
  readonly scene: string;
  readonly seed: number;
  /** Starts again from the seed with each run. */
  readonly random: Random;
  /** It can change under a run, so keep no text from one draw to the next. */
  readonly language: Language;
  /** In world units, and on the unzoomed canvas. There is one even with no mouse. */
  readonly pointer: Point;
  /** While it is "asking", draw the question and nothing of the answer. */
  readonly guess: "off" | "asking" | "revealed";
  /** False while paused or stepping, and in a run with no `tick`. */
  readonly moving: boolean;
  /** Steps with few controls or none are the author's own, so a click neither calls `click` nor aims in its place. */
  readonly ignoresClicks: boolean;
  /** Aborted when the run ends. */
  readonly signal: AbortSignal;

  /** Changes a control, and so its attribute. Not for `start`, `draw`, `tick` or `react`. */
  set<K extends keyof C & string>(name: K, value: Values<C>[K]): void;
  /** Starts again with these controls changed, and the seed one greater. */
  nextSeed(values: Partial<Values<C>>): void;
  /** Notes something that the user does to a run under way, and hands it to `react`. At the top of `tick` too. */
  play(name: string, ...values: number[]): void;
  /** Says which file is now shown, and starts again with the whole view. Share its contents first. */
  opened(file: File, scene?: string): void;
  /** Fits a part of the world into the canvas. A camera calls it at the start of each `draw`. */
  look(world: Box, options?: LookOptions): void;

  /**
   * In `draw`: offers `count` steps. Returns how many are taken, or undefined if not stepping.
   * If the running picture goes through the same steps, `reached` says how far it is, and stepping goes on from there.
   */
  step(count: number, reached?: number): number | undefined;
  /** In `draw`: offers a trace's steps, and returns what has happened up to the current one. */
  replay(steps: readonly TraceStep[]): Replay;
  /** Whether `code`, `table` or `practice` is on. The steps may then be finer, to follow the code. */
  readonly studying: boolean;
  /** Whether the lesson should take its steps in groups. */
  readonly brief: boolean;
  /** In `draw`, before the steps are offered: gives their working. In practice, the answers then decide the step. */
  teach(lesson: Lesson): void;
  /** If stepping, goes to the last step, however many there come to be, or only as far as `step`. */
  finishSteps(step?: number): void;

  /** Disposes of an index when the run ends. */
  own<T extends { dispose(): void }>(index: T): T;
  /** A value that is made again, and the old one disposed of, whenever `key()` changes. */
  cached<T>(key: () => unknown, make: () => T): () => T;
  /** A value of this window that outlives the run, such as a result that is slow to compute. */
  keep<T>(name: string, make: () => T): T;
  /**
   * Plain data that is the same in every window of a deck, and is in no link. Assign to `value` to change it: that
   * also draws again.
   */
  share<T>(name: string, initial: T, options?: ShareOptions<T>): { value: T };

  /** The text in the current language with its `{placeholders}` filled. */
  say(text: Text, fillers?: Fillers): string;
  /** In the language's format, with at most `digits` decimals (2). */
  number(value: number, digits?: number): string;
  /** The scene's `decimals`, or 0. */
  readonly decimals: number;
  /** Shows a message above the picture; an empty one clears it. */
  notify(message: string): void;
  /** For changes that the player cannot know of, such as finished background work. */
  redraw(): void;
}

/** Checks a demo against its own controls, then forgets their types so that demos fit in one list. */
export function defineDemo<C extends Controls>(demo: Demo<C>): Demo {
  return demo as unknown as Demo;
}
