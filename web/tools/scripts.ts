import { dirname, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { listings } from "./listings.ts";
import { noticeComments } from "./notices.ts";
import { BUILT_WASM } from "./wasm.ts";

export const LIBRARY = "web/lib/index.ts";

const WASM_MARK = "@wasm@";

/** Names are kept so that an index prints with the name of its class. */
const CLASSIC: BuildOptions = { format: "iife", minify: true, keepNames: true };

const builtWasm: Plugin = {
  name: "built-wasm",
  setup: (bundler) => bundler.onResolve({ filter: /\.wasm$/ }, () => ({ path: resolve(BUILT_WASM) })),
};

const markedWasm: Plugin = {
  name: "marked-wasm",
  setup: (bundler) => bundler.onLoad({ filter: /\.wasm$/ }, () => ({ contents: WASM_MARK, loader: "text" })),
};

/**
 * A module whose value is `entry` as a script. The WASM is put in at run time, so that a page holds it only once: a
 * copy for each worker would add 100 KB gzipped to spacepart-demos.js, and 200 KB to index.html.
 */
async function textModule(entry: string, inputs: string[]): Promise<string> {
  const parts = (await code({ ...CLASSIC, entryPoints: [entry], plugins: [markedWasm] }, inputs)).split(WASM_MARK);
  if (parts.length === 1) return `export default ${JSON.stringify(parts[0])};`;
  return `import wasm from "spacepart.wasm"; export default ${JSON.stringify(parts)}.join(wasm);`;
}

/** Makes `import text from "./x.worker.ts?text"` give that entry as a classic script. */
const scriptsAsText = (inputs: string[]): Plugin => ({
  name: "scripts-as-text",
  setup(bundler) {
    // The path stays as it was written, since it is printed in the bundle.
    bundler.onResolve({ filter: /\?text$/ }, ({ path, resolveDir }) => ({
      path,
      namespace: "text",
      pluginData: resolve(resolveDir, path.replace(/\?text$/, "")),
    }));
    bundler.onLoad({ filter: /./, namespace: "text" }, async ({ pluginData }) => ({
      contents: await textModule(pluginData, inputs),
    }));
  },
});

/** Leaves the library out of a bundle and imports it from `file`, so that both share one WASM instance. */
export function libraryFrom(file: string): Plugin {
  return {
    name: "shared-library",
    setup(bundler) {
      bundler.onResolve({ filter: /\/lib(\/|$)/ }, ({ path, resolveDir }) => {
        const target = resolve(resolveDir, path).replace(/[\\/]index(\.[jt]s)?$/, "");
        const library = dirname(resolve(LIBRARY));
        if (target === library) return { path: file, external: true };
        if (target.startsWith(library)) return { errors: [{ text: `Import the library through ${LIBRARY}.` }] };
        return undefined;
      });
    },
  };
}

export const withoutWasm: Plugin = {
  name: "without-wasm",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/built-in\.ts$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/ts$/, "slim.ts")),
    })),
};

/** Bundles, and adds to `inputs` the files that went in, those of embedded scripts too. */
async function code(options: BuildOptions, inputs: string[]): Promise<string> {
  const { outputFiles, metafile } = await build({
    bundle: true,
    target: "es2022",
    logLevel: "silent",
    loader: { ".wasm": "base64", ".css": "text" },
    // Otherwise Papa Parse's UMD wrapper hands itself to a page's RequireJS, and not to us.
    define: { define: "undefined" },
    ...options,
    plugins: [...(options.plugins ?? []), builtWasm, scriptsAsText(inputs), listings],
    write: false,
    metafile: true,
  });
  inputs.push(...Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)));
  return outputFiles[0].text;
}

/** The bundle, followed by the licence notices of what is in it. */
export async function bundle(options: BuildOptions): Promise<string> {
  const inputs: string[] = [];
  return (await code(options, inputs)) + noticeComments(inputs);
}

/** It may be put inside a script tag. esbuild escapes "</script"; a comment opener could still hide the closing tag. */
export const classicScript = async (options: BuildOptions) =>
  (await bundle({ ...CLASSIC, ...options })).replaceAll("<!--", "\\x3C!--");
