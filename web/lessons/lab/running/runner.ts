// Runs the student's code in a worker. The code is part of the worker's script, so no `eval` is needed.

import harness from "./calls.worker.ts?text";
import type { Call, Fault, Outcome, Request } from "./messages.ts";
import { asClassicScript, withCountedLoops } from "./script.ts";

export const PATIENCE_SECONDS = 3;

const HEAD = `${harness}function $program(){\n`;
const linesBefore = HEAD.split("\n").length - 1;

/** The outcome of each job, up to the first that does not end. */
export type Ask = (jobs: Call[][]) => Promise<Outcome[]>;

/** A fault that is not of one job but of them all. */
export class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

/** Made from a Blob, since a page opened from file:// cannot load a worker's file. It ends with the signal. */
function startWorker(script: string, signal: AbortSignal): Promise<Worker> {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Promise<Worker>((resolve, reject) => {
    signal.throwIfAborted();
    const worker = new Worker(url);
    signal.addEventListener("abort", () => worker.terminate());
    worker.onmessage = () => resolve(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
  })
    .catch(({ lineno: line, message }: ErrorEvent) => {
      throw new Stopped(
        line ? { kind: "syntax", line, detail: message.replace(/^Uncaught /, "") } : { kind: "forbidden" },
      );
    })
    .finally(() => URL.revokeObjectURL(url));
}

/** Starts a worker on the code, in which `name` is the function or class to call. It rejects with `Stopped`. */
export async function load(code: string, name: string, signal: AbortSignal): Promise<Ask> {
  const classic = asClassicScript(code);
  const script = `${HEAD}${withCountedLoops(classic)}\n;return typeof ${name}=="function"&&${name}}`;
  // A stray bracket pairs up with one of ours. Read alone, and not run, the code gets the error that is its own.
  const worker = await startWorker(script, signal).catch((stopped: Stopped) =>
    stopped.fault.kind === "syntax" ? startWorker(`throw 0;${classic}`, signal) : Promise.reject(stopped),
  );
  return (jobs) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Stopped({ kind: "slow" })), 1000 * PATIENCE_SECONDS);
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage({ jobs, linesBefore } satisfies Request);
    });
}
