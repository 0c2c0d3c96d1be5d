// Works a lab in Node. Its worker is a context of its own that runs the very script that a browser would get.

import assert from "node:assert/strict";
import { resolveObjectURL } from "node:buffer";
import { fileURLToPath } from "node:url";
import { createContext, Script } from "node:vm";
import { buildSync } from "esbuild";
import { openDemo } from "./demo.mjs";

// The demos are imported without the scripts that they embed.
const [{ text }] = buildSync({
  entryPoints: [fileURLToPath(new URL("../../../web/demos/lab/running/calls.worker.ts", import.meta.url))],
  bundle: true,
  minify: true,
  write: false,
}).outputFiles;
// A context looks up its globals slowly, and its constants quickly.
const harness = new Script(
  `const { Array, Map, Math, Object, Proxy, Reflect, Set, String, Symbol } = globalThis; ${text}`,
);

class ContextWorker {
  static started = 0;
  static running = 0;
  #listener;

  constructor(url) {
    ContextWorker.started++;
    ContextWorker.running++;
    void this.#start(resolveObjectURL(url));
  }

  async #start(blob) {
    const source = await blob.text();
    const context = createContext({
      structuredClone,
      addEventListener: (_, listener) => (this.#listener = listener),
      postMessage: (data) => this.onmessage({ data: structuredClone(data) }),
    });
    try {
      new Script(source, { filename: "blob" }).runInContext(context);
      harness.runInContext(context);
    } catch (error) {
      this.onerror({
        message: String(error),
        lineno: Number(error.stack.match(/^blob:(\d+)/)[1]),
        preventDefault() {},
      });
    }
  }

  postMessage(data) {
    queueMicrotask(() => this.#listener({ data: structuredClone(data) }));
  }

  terminate() {
    ContextWorker.running--;
  }
}

export const workers = ContextWorker;

/** Gives the test a Worker, and a localStorage that holds `stored` and can be read back from it. */
export function inBrowser(t, stored = {}) {
  globalThis.Worker = ContextWorker;
  globalThis.localStorage = {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
  };
  t.after(() => {
    delete globalThis.Worker;
    delete globalThis.localStorage;
  });
  return stored;
}

export const sessionOf = (demo) => demo.state.playback.current.run.session;

export const openLab = (t, scene, attributes) => openDemo(t, "lab", { scene, ...attributes });

/** The solution with some texts replaced by others. */
export const edit =
  (...pairs) =>
  (code) =>
    pairs.reduce((text, [from, to]) => {
      assert.notEqual(text.replaceAll(from, to), text, `The solution has no ${from}.`);
      return text.replaceAll(from, to);
    }, code);

export const codeOf = (demo, code) => (typeof code === "function" ? code(sessionOf(demo).lab.solution) : code);

/** Types the code, if any is given, and runs it. Returns the readout. */
export async function run(demo, code) {
  if (code !== undefined) sessionOf(demo).edit(code);
  await sessionOf(demo).run();
  return demo.draw();
}
