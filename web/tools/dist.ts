import { readFileSync } from "node:fs";
import { writeDeclarations } from "./declarations.ts";
import { writeWhole } from "./files.ts";
import { inlinePage } from "./inline.ts";
import { WASM_NOTICE } from "./notices.ts";
import { bundle, classicScript, LIBRARY, libraryFrom, withoutWasm } from "./scripts.ts";
import { BUILT_WASM, currentWasm, RELAYS_FILE, readRelays } from "./wasm.ts";

const DEMOS = "web/demos/index.ts";
const SLIM = "web/lib/slim.ts";
const LIBRARY_WITH_DEMOS = { contents: `export * from "./${LIBRARY}"; import "./${DEMOS}";`, resolveDir: "." };

const OUTPUTS: Record<string, () => Promise<string | Uint8Array>> = {
  "spacepart.wasm.NOTICE.txt": async () => readFileSync(WASM_NOTICE),
  [RELAYS_FILE]: async () => readRelays(),
  "index.js": () => bundle({ entryPoints: [LIBRARY], format: "esm" }),
  "index.cjs": () => bundle({ entryPoints: [LIBRARY], format: "cjs", platform: "node" }),
  "slim.js": () => bundle({ entryPoints: [SLIM], format: "esm", plugins: [withoutWasm] }),
  "slim.cjs": () => bundle({ entryPoints: [SLIM], format: "cjs", platform: "node", plugins: [withoutWasm] }),
  "spacepart.js": () => classicScript({ entryPoints: [LIBRARY], globalName: "SpacePart" }),
  "demos.js": () => bundle({ entryPoints: [DEMOS], format: "esm", plugins: [libraryFrom("./index.js")] }),
  "demos.cjs": () => bundle({ entryPoints: [DEMOS], format: "cjs", plugins: [libraryFrom("./index.cjs")] }),
  "spacepart-demos.js": () => classicScript({ stdin: LIBRARY_WITH_DEMOS, globalName: "SpacePart" }),
  // A string in Papa Parse makes publint take that script for CommonJS, which it accepts beside a .cjs of the same name.
  "spacepart-demos.cjs": async () => 'require("./demos.cjs");\nmodule.exports = require("./index.cjs");\n',
  "index.html": () => inlinePage("web/site/page/index.html"),
  "slides.html": () => inlinePage("web/site/slides/index.html"),
};

/** Makes everything in dist/. Node alone is enough, unless the module is stale or `recompile` is set. */
export async function buildDist(recompile = false): Promise<void> {
  writeWhole(BUILT_WASM, await currentWasm(recompile));
  await Promise.all(Object.entries(OUTPUTS).map(async ([name, make]) => writeWhole(`dist/${name}`, await make())));
  await writeDeclarations(["lib/index", "lib/slim", "demos/index"]);
}
