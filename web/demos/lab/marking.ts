// Compares the student's results with the library's, finds the smallest input that fails, and looks for the cause.

import { adviceOnName, usualMistake } from "./advice.ts";
import { type Advice, type Lab, same, type Trial } from "./lab.ts";
import { repairsOf } from "./repairs.ts";
import { type Fault, Stopped } from "./running/messages.ts";
import { load } from "./running/runner.ts";
import { Source } from "./running/source.ts";
import { SLIPS } from "./words.ts";

export interface Marks {
  /** Whether each check has passed; the last is that of the field. */
  passes: boolean[];
  trials: Trial[];
  failure?: Trial | undefined;
  fault?: Fault | undefined;
  advice?: Advice | undefined;
}

/** Runs the code on inputs, up to the first on which it does not end. */
type Attempt = (inputs: unknown[]) => Promise<Trial[]>;

/** An input with more items is shown whole, since leaving each out in turn would take too long. */
const MOST_TO_SHRINK = 100;

async function start(lab: Lab, source: Source, signal: AbortSignal): Promise<Attempt> {
  const ask = await load(source, lab.calls(lab.field[0])[0][0], signal);
  return async (inputs) =>
    (await ask(inputs.map(lab.calls))).map((outcome, at) => {
      const input = inputs[at];
      const [expected, got] = [lab.expected(input), outcome.fault ? undefined : lab.read(outcome.value)];
      return { input, outcome, expected, got, right: same(got, expected) && !lab.wastedWork?.(input, outcome) };
    });
}

/** Leaves out one item after another, until none can be spared. */
async function shrink(lab: Lab, attempt: Attempt, failure: Trial, from = 0): Promise<Trial> {
  const smaller = lab.smaller?.(failure.input) ?? [];
  if (smaller.length > MOST_TO_SHRINK) return failure;
  for (let at = from; at < from + smaller.length; at++) {
    const [trial] = await attempt([smaller[at % smaller.length]]);
    if (!trial.right) return shrink(lab, attempt, trial, at % smaller.length);
  }
  return failure;
}

const countRight = (trials: Trial[]): number => trials.filter(({ right }) => right).length;

/** Of the repairs that put the failure right, the one with which the most inputs pass. */
async function bestRepair(lab: Lab, source: Source, failure: Trial, trials: Trial[], signal: AbortSignal) {
  let best: Advice | undefined;
  let most = countRight(trials);
  for (const { code, advice } of repairsOf(source)) {
    try {
      const attempt = await start(lab, new Source(code), signal);
      if (countRight(await attempt([failure.input])) === 0) continue;
      const right = countRight(await attempt(trials.map(({ input }) => input)));
      if (right > most) [best, most] = [advice, right];
      if (right === trials.length) break;
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
  }
  return best;
}

/** A slip of the language is named before a usual mistake, whose results it may share. */
async function adviceOn(lab: Lab, source: Source, failure: Trial, trials: Trial[], signal: AbortSignal) {
  const { input, outcome, got, expected } = failure;
  const { fault, slip } = outcome;
  if (fault?.kind === "throwsValue") return undefined;
  const found = (fault && adviceOnName(source, fault)) ?? (await bestRepair(lab, source, failure, trials, signal));
  if (found) return found;
  if (same(got, expected)) return lab.wastedWork?.(input, outcome);
  return slip ? { ...slip, text: SLIPS[slip.kind] } : usualMistake(lab, failure, trials);
}

const groupsOf = (lab: Lab): unknown[][] => [...lab.checks.map(([, inputs]) => inputs), lab.field];

/** In the order of the trials: the smallest first. */
export function inputsOf(lab: Lab): unknown[] {
  return groupsOf(lab)
    .flat()
    .map((input) => ({ input, size: lab.smaller?.(input).length ?? 0 }))
    .sort((a, b) => a.size - b.size)
    .map(({ input }) => input);
}

export async function mark(lab: Lab, code: string, signal: AbortSignal): Promise<Marks> {
  const [groups, inputs] = [groupsOf(lab), inputsOf(lab)];
  try {
    const source = new Source(code);
    const attempt = await start(lab, source, signal);
    const trials = await attempt(inputs);
    const passed = new Set(trials.flatMap(({ input, right }) => (right ? [input] : [])));
    const passes = groups.map((group) => group.every((input) => passed.has(input)));
    const endless = trials.length < inputs.length && trials.at(-1);
    if (endless) return { passes, trials, failure: endless, fault: endless.outcome.fault };
    const first = trials.find(({ right }) => !right);
    if (!first) return { passes, trials };
    const failure = await shrink(lab, attempt, first);
    const { fault } = failure.outcome;
    if (fault?.kind === "missing") return { passes, trials: [], fault };
    return { passes, trials, failure, fault, advice: await adviceOn(lab, source, failure, trials, signal) };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return { passes: error.fault.kind === "forbidden" ? [] : groups.map(() => false), trials: [], fault: error.fault };
  }
}
