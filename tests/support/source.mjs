import { fileURLToPath } from "node:url";
import { build } from "esbuild";

async function importBundled(paths, wasmLoader, plugins) {
  const { outputFiles } = await build({
    stdin: {
      contents: paths.map((path) => `export * from "./${path}";`).join("\n"),
      resolveDir: fileURLToPath(new URL("../../web", import.meta.url)),
    },
    bundle: true,
    format: "esm",
    target: "es2022",
    write: false,
    external: ["node:*"],
    loader: { ".wasm": wasmLoader, ".css": "empty" },
    // Nothing is started here, so scripts that a demo embeds as text are not needed.
    plugins: [
      ...plugins,
      {
        name: "no-embedded-scripts",
        setup(bundler) {
          bundler.onResolve({ filter: /\?text$/ }, ({ path }) => ({ path, namespace: "empty" }));
          bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "", loader: "text" }));
        },
      },
    ],
  });

  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}

const { listings } = await importBundled(["tools/listings.ts"], "empty", []);

/** All that these modules under web/ export. The library comes without its WASM, so it cannot answer for a test. */
export const importSource = (...paths) => importBundled(paths, "empty", [listings]);

/** The same with a working library, for source whose use of it is under test. */
export const importSourceWithLibrary = (...paths) => importBundled(paths, "base64", [listings]);
