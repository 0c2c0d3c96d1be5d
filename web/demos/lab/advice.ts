// The causes that can be told from a failure itself. Where none is certain, there is no advice.

import type { AnyNode } from "acorn";
import { type Advice, type Lab, same, type Trial } from "./lab.ts";
import type { Fault } from "./running/messages.ts";
import type { Source } from "./running/source.ts";
import { UNKNOWN_NAMES, WORDS } from "./words.ts";

/** More at once are not tried: enough mistakes together would account for almost any code. */
const MOST_MISTAKES = 3;

const LAB_FUNCTIONS = ["cellOf", "buildGrid", "search", "quadrantOf", "overlaps"];

/** For a name that is not defined, told from any browser's words for that. */
export function adviceOnName(source: Source, { detail = "", line }: Fault): Advice | undefined {
  const name = detail.match(/^ReferenceError: (?:Can't find variable: |(?=\S+ is not defined))(\S+)/)?.[1];
  if (!name) return undefined;
  const advise = (kind: keyof typeof UNKNOWN_NAMES) => ({ text: UNKNOWN_NAMES[kind], fillers: { name } });
  const uses = source.places.filter(([node]) => source.textOf(node) === name && source.lineOf(node) === line);
  const around = uses.flatMap(([, parents]) => parents);
  const declares = (node: AnyNode) =>
    node.type === "MethodDefinition" || node.type === "PropertyDefinition"
      ? source.textOf(node.key) === name && !node.static
      : node.type === "AssignmentExpression" && source.textOf(node.left) === `this.${name}` && !around.includes(node);
  if (around.some(({ type }) => type === "ClassBody") && source.places.some(([node]) => declares(node)))
    return advise("member");
  if (!uses.some(([node, [parent]]) => "callee" in parent && parent.callee === node)) return undefined;
  if (Object.hasOwn(Math, name)) return advise("inMath");
  return LAB_FUNCTIONS.includes(name) ? advise("otherLab") : undefined;
}

/** Looks for a set of usual mistakes that accounts for every result, and names the one that the failure shows. */
export function usualMistake(lab: Lab, failure: Trial, trials: Trial[]): Advice | undefined {
  // Code that does nothing yet gives the same results as some mistakes.
  const results = new Set(trials.map(({ got, outcome }) => JSON.stringify([got, outcome.fault])));
  if (results.size === 1) return failure.got === undefined ? undefined : { text: WORDS.constant };
  const imitate = (input: unknown, made: string[]) =>
    lab.imitate(input, Object.fromEntries(made.map((name) => [name, true])));
  function explains(made: string[], { input, got, outcome }: Trial): boolean {
    const imitation = imitate(input, made);
    return typeof imitation === "function" ? imitation(got, outcome.fault?.detail ?? "") : same(imitation, got);
  }
  // Code that always throws shows nothing of the mistakes that only change an answer.
  const alwaysThrows = trials.every(({ outcome }) => outcome.fault);
  const names = Object.keys(lab.mistakes).filter(
    (name) => !alwaysThrows || trials.some(({ input }) => typeof imitate(input, [name]) === "function"),
  );
  // Counting upwards meets a set before any that contains it.
  for (let bits = 1; bits < 2 ** names.length; bits++) {
    const made = names.filter((_, at) => bits & (1 << at));
    if (made.length > MOST_MISTAKES) continue;
    if (!explains(made, failure) || !trials.every((trial) => explains(made, trial))) continue;
    const shown =
      made.find((name) => explains([name], failure)) ??
      made.find((name) => !same(imitate(failure.input, [name]), failure.expected));
    return { text: lab.mistakes[shown ?? made[0]] };
  }
  return undefined;
}
