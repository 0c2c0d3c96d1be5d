// Runs the student's code in a worker. The code is part of the worker's script, so no `eval` is needed.

import harness from "./calls.worker.ts?text";
import { type Call, type Outcome, type Request, Stopped } from "./messages.ts";
import { withProbes } from "./script.ts";
import type { Source } from "./source.ts";

export const PATIENCE_SECONDS = 3;

// The semicolon keeps the harness's "use strict" from applying to the student's code.
const HEAD = `;${harness}function $program($probe){\n`;
const linesBefore = HEAD.split("\n").length - 1;

/** The outcome of each job, up to the first whose loop or recursion does not end. */
export type Ask = (jobs: Call[][]) => Promise<Outcome[]>;

/**
 * Gives the worker once it has sent a message. It is made from a Blob, since a page opened from file:// cannot load a
 * worker's file, and it ends with the signal.
 */
function startWorker(script: string, signal: AbortSignal): Promise<Worker | undefined> {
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
    .catch(() => undefined)
    .finally(() => URL.revokeObjectURL(url));
}

/** Starts a worker on the code, in which `name` is the function or class to call. It rejects with `Stopped`. */
export async function load(source: Source, name: string, signal: AbortSignal): Promise<Ask> {
  const script = `${HEAD}${withProbes(source)}\n;return typeof ${name}=="function"&&${name}}`;
  const worker = await startWorker(script, signal);
  // If an empty script does start, the code has syntax that is newer than the browser.
  if (!worker) throw new Stopped({ kind: (await startWorker("postMessage([])", signal)) ? "tooNew" : "forbidden" });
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
