// Runs the student's code in a worker. The code is part of the worker's script, so no `eval` is needed.

import harness from "./calls.worker.ts?text";
import type { Call, Fault, Outcome, Request } from "./messages.ts";
import { asClassicScript, findInCode, SPELLINGS, withCountedLoops } from "./script.ts";

export const PATIENCE_SECONDS = 3;

// The semicolon keeps the harness's "use strict" from applying to the student's code.
const HEAD = `;${harness}function $program(){\n`;
const linesBefore = HEAD.split("\n").length - 1;

/** The outcome of each job, up to the first whose loop or recursion does not end. */
export type Ask = (jobs: Call[][]) => Promise<Outcome[]>;

/** A fault that is not of one job but of them all. */
export class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

interface Start {
  /** If it sent a message. */
  worker?: Worker;
  /** That message, or else the error event. */
  said?: Partial<ErrorEvent>;
}

/** Made from a Blob, since a page opened from file:// cannot load a worker's file. It ends with the signal. */
function startWorker(script: string, signal: AbortSignal): Promise<Start> {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Promise<Start>((resolve) => {
    signal.throwIfAborted();
    const worker = new Worker(url);
    signal.addEventListener("abort", () => worker.terminate());
    worker.onmessage = ({ data }) => resolve({ worker, said: data });
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ said: event });
    };
  })
    .catch(() => ({}))
    .finally(() => URL.revokeObjectURL(url));
}

/** Why no worker started. The code is read alone, where a stray bracket cannot pair with one of ours, and is not run. */
async function faultOf(code: string, signal: AbortSignal): Promise<Fault> {
  const alone = `throw 0;${code}`;
  // Chromium describes an error in a worker's own script. Firefox and WebKit do so only for a script that it imports.
  const imported = `try{importScripts("data:text/javascript,"+encodeURIComponent(${JSON.stringify(alone)}))}
catch(e){postMessage({message:""+e,lineno:e.lineNumber??e.line})}`;
  let fault: Fault = { kind: "forbidden" };
  for (const script of [alone, imported]) {
    const { lineno: line, message } = (await startWorker(script, signal)).said ?? {};
    const detail = message?.match(/SyntaxError.*/)?.[0];
    if (detail) return { kind: "syntax", line, detail };
    // A policy that allows the worker may still forbid the import.
    if (message) fault = { kind: "syntax", detail: "SyntaxError" };
  }
  return fault;
}

/** Starts a worker on the code, in which `name` is the function or class to call. It rejects with `Stopped`. */
export async function load(code: string, name: string, signal: AbortSignal): Promise<Ask> {
  // Looked for first, since `a·b` is a lawful name and so no syntax error.
  const sign = findInCode(code, new RegExp(Object.keys(SPELLINGS).join("|")));
  if (sign) throw new Stopped({ kind: "sign", ...sign });
  const classic = asClassicScript(code);
  const script = `${HEAD}${withCountedLoops(classic)}\n;return typeof ${name}=="function"&&${name}}`;
  const { worker } = await startWorker(script, signal);
  if (!worker) throw new Stopped(await faultOf(classic, signal));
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
