// Calls the student's code, which follows this in the same script as the function `$program`. See runner.ts.

import type { Call, Fault, Outcome, Request } from "./messages.ts";
import { Probe } from "./probe.ts";
import { watchForSlips } from "./slips.ts";
import { copier, plain } from "./values.ts";

/** Runs the code from its top, and returns the lab's function. */
declare const $program: (probe: Probe) => unknown;

type Callable = (...values: unknown[]) => unknown;

const MOST_PRINTS = 8;

let probe = new Probe();
let linesBefore = 0;

/** The innermost line of the student's code in an error's stack. */
function lineOf({ stack }: Error): number | undefined {
  const frames = [...String(stack).matchAll(/:(\d+):\d+\)?$/gm)];
  return frames.map(([, at]) => Number(at) - linesBefore).find((at) => at > 0);
}

watchForSlips((slip) => {
  if (probe.isWatching) probe.slip ??= { ...slip, line: lineOf(new Error()) };
});

function faultOf(thrown: unknown): Fault {
  if (thrown instanceof Error) {
    // A browser may quote the code, with the probe's calls in it.
    const detail = String(thrown).replace(/\$probe\.\w+\(\.\.\.\)/g, "…");
    return { kind: "throws", detail: detail.slice(0, 200), line: lineOf(thrown) };
  }
  const value = plain(thrown, "print");
  const detail = /object|string/.test(typeof value)
    ? JSON.stringify(value, (_, one) => (typeof one === "bigint" ? String(one) : one))
    : String(value);
  return { kind: "throwsValue", detail: detail.slice(0, 200), line: probe.thrownAt };
}

function perform(calls: Call[]): Outcome {
  const printed: unknown[][] = [];
  const copy = copier();
  probe = new Probe();

  function log(...values: unknown[]): void {
    probe.pause();
    if (printed.length < MOST_PRINTS) printed.push(plain(values, "print") as unknown[]);
    probe.resume(undefined, undefined);
  }
  for (const name of ["log", "info", "debug", "warn", "error", "table", "dir", "trace"])
    Reflect.set(console, name, log);
  Object.assign(globalThis, { module: {} });

  try {
    const entry = $program(probe);
    const isClass = calls.some(([name]) => name !== calls[0][0]);
    let made: Record<string, unknown> | undefined;
    let value: unknown;
    for (const [name, ...given] of calls) {
      const callee = (made ? made[name] : entry) as Callable;
      if (typeof callee !== "function") probe.stop({ kind: "missing", detail: name });
      const values = given.map(copy);
      probe.startCall();
      value = isClass && !made && callee.prototype ? Reflect.construct(callee, values) : callee.apply(made, values);
      if (isClass) made ??= Object(value);
    }
    // First, since a generator does its work as it is read.
    value = plain(value, "answer");
    const { slip, operands, steps, hasPrinted } = probe;
    return { value, slip, operands: [...operands], steps: hasPrinted ? 0 : steps, printed };
  } catch (error) {
    return { fault: probe.fault ?? faultOf(error), slip: probe.slip, operands: [], steps: 0, printed };
  }
}

const reply = postMessage.bind(globalThis) as (outcomes: Outcome[]) => void;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  const outcomes: Outcome[] = [];
  linesBefore = data.linesBefore;
  for (const calls of data.jobs) {
    const outcome = perform(calls);
    outcomes.push(outcome);
    if (outcome.fault?.kind === "endless" || /recursion|call stack/.test(outcome.fault?.detail ?? "")) break;
  }
  reply(outcomes);
});

// Only this file speaks to the page. Its first message says that the script could be read.
Object.assign(globalThis, { postMessage: undefined });
reply([]);
