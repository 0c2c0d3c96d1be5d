// Holds the student's results against the library's, finds the smallest input that fails, and recognises the mistake.

import type { Text } from "../../player/index.ts";
import type { Lab, Trial } from "./lab.ts";
import type { Fault, Outcome } from "./running/messages.ts";
import { type Ask, load, Stopped } from "./running/runner.ts";
import { findInCode } from "./running/script.ts";
import { SLIPS, WORDS } from "./words.ts";

type AnyTrial = Trial<unknown, unknown>;

export interface Marks {
  /** Whether each check has passed; the last is that of the field. */
  passes: boolean[];
  trials: AnyTrial[];
  failure?: AnyTrial | undefined;
  fault?: Fault | undefined;
  mistake?: Text | undefined;
}

/** More at once are not tried: the sets to try double with each usual mistake. */
const MOST_MISTAKES = 5;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

async function attempt(lab: Lab, ask: Ask, inputs: unknown[]): Promise<AnyTrial[]> {
  const outcomes = await ask(inputs.map(lab.calls));
  return outcomes.map((outcome, at) => {
    const input = inputs[at];
    const [expected, got] = [lab.expected(input), outcome.fault ? undefined : lab.read(outcome.value)];
    return { input, outcome, expected, got, right: same(got, expected) && !lab.objection?.(input, outcome) };
  });
}

/** Leaves out one item after another, until none can be spared. */
async function shrink(lab: Lab, ask: Ask, failure: AnyTrial, from = 0): Promise<AnyTrial> {
  const smaller = lab.smaller?.(failure.input) ?? [];
  for (let at = from; at < from + smaller.length; at++) {
    const [trial] = await attempt(lab, ask, [smaller[at % smaller.length]]);
    if (!trial.right) return shrink(lab, ask, trial, at % smaller.length);
  }
  return failure;
}

/** Looks for a set of usual mistakes that accounts for every result, and names the one that the failure shows. */
function recognise(lab: Lab, failure: AnyTrial, trials: AnyTrial[]): Text | undefined {
  // Enough mistakes together would account for code that does nothing yet.
  const results = new Set(trials.map(({ got, outcome }) => JSON.stringify([got, outcome.fault])));
  if (results.size === 1) return failure.got === undefined ? undefined : WORDS.constant;
  const imitate = (input: unknown, made: string[]) =>
    lab.imitate(input, Object.fromEntries(made.map((name) => [name, true])));
  function explains(made: string[], { input, got, outcome }: AnyTrial): boolean {
    const imitation = imitate(input, made);
    return typeof imitation === "function" ? imitation(got, outcome.fault?.detail ?? "") : same(imitation, got);
  }
  const names = Object.keys(lab.mistakes);
  // Counting upwards meets a set before any that contains it.
  for (let bits = 1; bits < 2 ** names.length; bits++) {
    const made = names.filter((_, at) => bits & (1 << at));
    if (made.length > MOST_MISTAKES) continue;
    if (!explains(made, failure) || !trials.every((trial) => explains(made, trial))) continue;
    const shown =
      made.find((name) => explains([name], failure)) ??
      made.find((name) => !same(imitate(failure.input, [name]), failure.expected));
    return lab.mistakes[shown ?? made[0]];
  }
  return undefined;
}

/** A slip of the language is named before a usual mistake, whose results it may share. */
function slipOf(code: string, { slip, fault }: Outcome): Text | undefined {
  if (slip) return SLIPS[slip];
  // What `^` gives depends on the brackets round it, so no imitation covers it.
  return !fault && findInCode(code, /\^\s*2\b/) ? SLIPS.caret : undefined;
}

export async function mark(lab: Lab, code: string, signal: AbortSignal): Promise<Marks> {
  const groups = [...lab.checks.map(([, inputs]) => inputs), lab.field];
  const size = (input: unknown) => lab.smaller?.(input).length ?? 0;
  const inputs = groups
    .flat()
    .map((input) => ({ input, size: size(input) }))
    .sort((a, b) => a.size - b.size)
    .map(({ input }) => input);
  try {
    const ask = await load(code, lab.calls(inputs[0])[0][0], signal);
    const trials = await attempt(lab, ask, inputs);
    const passed = new Set(trials.flatMap(({ input, right }) => (right ? [input] : [])));
    const passes = groups.map((group) => group.every((input) => passed.has(input)));
    const endless = trials.length < inputs.length && trials.at(-1);
    if (endless) return { passes, trials, failure: endless, fault: endless.outcome.fault };
    const first = trials.find(({ right }) => !right);
    if (!first) return { passes, trials };
    const failure = await shrink(lab, ask, first);
    const { input, outcome, got, expected } = failure;
    if (outcome.fault?.kind === "missing") return { passes, trials: [], fault: outcome.fault };
    const mistake = same(got, expected)
      ? lab.objection?.(input, outcome)
      : (slipOf(code, outcome) ?? recognise(lab, failure, trials));
    return { passes, trials, failure, fault: outcome.fault, mistake };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return { passes: error.fault.kind === "forbidden" ? [] : groups.map(() => false), trials: [], fault: error.fault };
  }
}
