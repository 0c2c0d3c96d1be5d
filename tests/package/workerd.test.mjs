// Cloudflare's runtime never compiles in a handler. Since the compatibility date 2025-06-01, it does during start-up.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, run, temporaryFolder } from "../support/workspace.mjs";
import { CALLBACK_ANSWERS, callbackAnswers } from "./callbacks.mjs";

const WORKERD = createRequire(import.meta.url)("workerd").default;
const FILES = ["index.js", "slim.js", "spacepart.wasm", "spacepart-callbacks.wasm"];
const [COMPILES_AT_START, NEVER_COMPILES] = ["2025-06-01", "2024-01-01"];

/** What a worker's `fetch` answers, or the message that it throws. `workerd test` opens no socket. */
async function ask({ entry = "slim.js", date = COMPILES_AT_START, atStart = "", inFetch = "" }) {
  const modules = ["main.js", ...FILES].map(
    (name) => `(name = "${name}", ${name.endsWith(".js") ? "esModule" : "wasm"} = embed "${name}")`,
  );
  const folder = temporaryFolder({
    "config.capnp": `
      using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = (
        compatibilityDate = "${date}", modules = [${modules}], bindings = [(name = "self", service = "main")]))]);`,
    "main.js": `
      import * as library from "./${entry}";
      import module from "./spacepart.wasm";
      import callbacks from "./spacepart-callbacks.wasm";
      ${atStart};
      export default {
        async fetch() {
          try {
            ${inFetch};
            return Response.json((${callbackAnswers})(library));
          } catch (error) {
            return Response.json(error.message);
          }
        },
        async test(_, { self }) {
          for (const _ of ["first", "again"]) console.log(await (await self.fetch("http://self/")).text());
        },
      };`,
  });
  for (const name of FILES) cpSync(join(ROOT, "dist", name), join(folder, name));
  const [first, again] = (await run(folder, WORKERD, ["test", "config.capnp"])).trim().split("\n");
  assert.equal(again, first);
  return JSON.parse(first);
}

for (const [name, worker] of Object.entries({
  "init at start-up": { atStart: "await library.init(module)" },
  "init in each fetch": { inFetch: "await library.init(module)" },
  "both modules, where nothing is compiled": { date: NEVER_COMPILES, inFetch: "await library.init(module, callbacks)" },
})) {
  test(`in workerd, slim and its callbacks work with ${name}`, async () => {
    assert.deepEqual(await ask(worker), CALLBACK_ANSWERS);
  });
}

test("where workerd compiles nothing, slim works with one module until a callback, which asks for the other", async () => {
  const inFetch = "await library.init(module); new library.SpatialIndex().loadPoints([1, 2]).nearest(0, 0)";
  assert.match(await ask({ date: NEVER_COMPILES, inFetch }), /^A callback needs.*spacepart-callbacks\.wasm.*init\(/);
});

for (const [name, worker] of Object.entries({
  "the ordinary entry's first use": { entry: "index.js" },
  "the ordinary entry's first callback": { entry: "index.js", atStart: "new library.SpatialIndex()" },
  "init with bytes": { inFetch: "await library.init(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0))" },
})) {
  test(`in workerd's fetch, ${name} names the cause and the way out`, async () => {
    const message = await ask(worker);
    assert.match(message, /permission to compile.*spacepart\/slim.*WebAssembly\.Module/);
    assert.doesNotMatch(message, /SIMD|damaged/);
  });
}
