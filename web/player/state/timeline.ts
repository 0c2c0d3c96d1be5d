// How far a run has come, and what the user did to it on the way. With the seed, that is enough to run it again.

import type { Run } from "../demo.ts";
import { type Control, number, parseNumbers } from "./controls.ts";

export const TICK_SECONDS = 1 / 60;
/** An hour. */
const MOST_FRAMES = 216_000;
const MOST_INPUTS = 1000;

export interface Input {
  frame: number;
  name: string;
  values: number[];
}

export interface Moment {
  frame: number;
  inputs: Input[];
}

export const BEGINNING: Moment = { frame: 0, inputs: [] };

function parseInput(word: string): Input | undefined {
  const [, frame, name, numbers] = word.match(/^(\d+):([a-z-]+)(,.*|)$/) ?? [];
  const values = name ? parseNumbers(numbers) : undefined;
  return values && { frame: Number(frame), name, values };
}

const formatInputs = (inputs: Input[]): string =>
  inputs.map(({ frame, name, values }) => [`${frame}:${name}`, ...values].join()).join(" ");

const inputs: Control<Input[]> = {
  value: [],
  live: true,
  expected: {
    en: `up to ${MOST_INPUTS} entries such as 120:jump, in order and separated by spaces`,
    tr: `120:jump gibi, sıralı ve boşlukla ayrılmış en çok ${MOST_INPUTS} öğe`,
  },
  parse(text) {
    const all = text.split(/\s+/).filter(Boolean).map(parseInput);
    const inOrder = all.every((input, at) => input && input.frame >= (all[at - 1]?.frame ?? 0));
    return inOrder && all.length <= MOST_INPUTS ? (all as Input[]) : undefined;
  },
  format: formatInputs,
};

export const MOMENT_CONTROLS = { frame: number({ min: 0, max: MOST_FRAMES, value: 0 }), inputs };

export const fitsInLink = ({ frame, inputs }: Moment): boolean => frame <= MOST_FRAMES && inputs.length <= MOST_INPUTS;

export const heldInLink = (moment: Moment): Moment => (fitsInLink(moment) ? moment : BEGINNING);

export class Timeline {
  /** The ticks run so far. */
  frame = 0;
  /** What they took. */
  milliseconds = 0;
  private target = 0;
  private inputs: Input[] = [];
  /** How many of the inputs the run has had. */
  private given = 0;

  constructor(private readonly run: Run) {}

  /** Where the run is, or is catching up to. */
  get moment(): Moment {
    return { frame: Math.max(this.frame, this.target), inputs: this.inputs };
  }

  get isBehind(): boolean {
    return this.frame < this.target;
  }

  /** Sets where to catch up to. Returns false if the run has already gone another way. */
  headFor({ frame, inputs }: Moment): boolean {
    const wanted = inputs.filter((input) => input.frame <= frame);
    const samePast = formatInputs(wanted.slice(0, this.given)) === formatInputs(this.inputs.slice(0, this.given));
    if (!samePast || frame < this.frame || wanted[this.given]?.frame < this.frame) return false;
    this.target = this.run.tick ? frame : 0;
    this.inputs = wanted;
    return true;
  }

  catchUp(milliseconds: number): void {
    const enough = this.milliseconds + milliseconds;
    this.giveInputs();
    while (this.isBehind && this.milliseconds < enough) this.tick();
  }

  /** Gives up catching up. */
  stayHere(): void {
    this.target = this.frame;
    this.inputs.length = this.given;
  }

  tick(): void {
    const began = performance.now();
    this.run.tick?.(TICK_SECONDS);
    this.milliseconds += performance.now() - began;
    this.frame++;
    this.giveInputs();
  }

  play(name: string, values: number[]): void {
    this.inputs.push({ frame: this.frame, name, values });
    this.giveInputs();
  }

  private giveInputs(): void {
    while (this.inputs[this.given]?.frame <= this.frame) {
      const { name, values } = this.inputs[this.given++];
      this.run.react?.(name, values);
    }
  }
}
