// spacepart-demos.js: the demos and the library as one classic script. Every deck loads it, so each step here makes it
// smaller once it is gzipped.

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Plugin, transform } from "esbuild";
import { filesUnder } from "./files.ts";
import { classicScript, LIBRARY } from "./scripts.ts";
import { wasmTextModule } from "./wasm-text.ts";

const WORKER = "web/demos/compare/work/jobs.worker.ts";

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

const wasmAsText: Plugin = {
  name: "wasm-as-text",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: wasmTextModule(readFileSync(path)) })),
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

/** gzip sees only 32 KB back, so files of one kind go together: styles, then prose, and so on. */
function alikeTogether(): string[] {
  const files = ["player", "kit", "demos"].flatMap((name) => filesUnder(`web/${name}`, ""));
  const kinds = [
    /\.css$/,
    /words\.ts$/,
    /\/questions\.ts$/,
    /\/labs\/.*\.ts$/,
    /demos.*draw\.ts$/,
    /demos.*lesson\.ts$/,
  ];
  return kinds.flatMap((kind) => files.filter((path) => kind.test(path)));
}

/** Oxc reuses short names more than esbuild does. The result stays ASCII, for pages that declare no encoding. */
async function minifyAgain(script: string): Promise<string> {
  // npm leaves out Oxc's binary before Node 20.19, and the script works without this step.
  const oxc = await import("oxc-minify").catch(() =>
    console.error("Without oxc-minify, spacepart-demos.js is larger."),
  );
  if (!oxc) return script;
  const options = { compress: { target: "es2022" }, codegen: { removeWhitespace: true, asciiOnly: true } };
  const { code, errors } = await oxc.minify("spacepart-demos.js", script, options);
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join("\n"));
  return `${code}\n`;
}

export function demosScript(demos: string): Promise<string> {
  const imports = [...alikeTogether(), demos].map((path) => `import "./${path}";`);
  return classicScript(
    {
      stdin: { contents: `export * from "./${LIBRARY}"; ${imports.join("")}`, resolveDir: "." },
      globalName: "SpacePart",
      keepNames: false,
      banner: { js: "var SpacePart=(function wholeScript(){" },
      footer: { js: "return SpacePart})();" },
      plugins: [ownWorker, wasmAsText, libraryNames, withoutManual, minifiedStyles],
    },
    minifyAgain,
  );
}
