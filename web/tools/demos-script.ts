// spacepart-demos.js: the demos and the library as one classic script. Every deck loads it, so each plugin here makes it
// smaller once it is gzipped.

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Plugin, transform } from "esbuild";
import { classicScript, LIBRARY } from "./scripts.ts";

const WORKER = "web/compare/work/jobs.worker.ts";

/** The script is one function, and the source of that function is the worker. So what they share is there once. */
const ownWorker: Plugin = {
  name: "own-worker",
  setup(bundler) {
    bundler.onResolve({ filter: /\?text$/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === resolve(`${WORKER}?text`) ? { path: WORKER, namespace: "own" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "own" }, () => ({
      contents: `import "./${WORKER}"; export default "(" + wholeScript + ")()";`,
      resolveDir: ".",
    }));
  },
};

/** gzip finds the module's repeats in hex, where base64 hides them. It becomes base64 when the library first reads it. */
const wasmAsHex: Plugin = {
  name: "wasm-as-hex",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: `export default { toString: () => btoa(unescape("${readFileSync(path, "hex")}".replace(/../g, "%$&"))) };`,
    })),
};

/** Only the library's error messages quote the names of classes. */
const libraryNames: Plugin = {
  name: "library-names",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      if (!path.startsWith(dirname(resolve(LIBRARY)))) return undefined;
      return { contents: (await transform(readFileSync(path, "utf8"), { loader: "ts", keepNames: true })).code };
    }),
};

/** A demo's REFERENCE is its page in the manual, which no deck shows. */
const withoutManual: Plugin = {
  name: "without-manual",
  setup: (bundler) =>
    bundler.onLoad({ filter: /words\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/(?<=^export const REFERENCE = )\{\n.*?^\}/ms, "{}"),
      loader: "ts",
    })),
};

const minifiedStyles: Plugin = {
  name: "minified-styles",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path, "utf8"), { loader: "css", minifyWhitespace: true })).code,
      loader: "text",
    })),
};

export const demosScript = (demos: string): Promise<string> =>
  classicScript({
    stdin: { contents: `import "./${demos}"; export * from "./${LIBRARY}";`, resolveDir: "." },
    globalName: "SpacePart",
    keepNames: false,
    banner: { js: "var SpacePart=(function wholeScript(){" },
    footer: { js: "return SpacePart})();" },
    plugins: [ownWorker, wasmAsHex, libraryNames, withoutManual, minifiedStyles],
  });
