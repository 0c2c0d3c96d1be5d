// spacepart/slim: the library without its WASM, which the program hands to `init`.

import { start } from "./wasm/instance.ts";
import { useRelayModule } from "./wasm/relays.ts";
import { addressOf, moduleFrom } from "./wasm/source.ts";

export * from "./index.ts";

/** Each source is read once. Different ones race, so that one that hangs holds up no other. */
const loading = new Map<unknown, Promise<void>>();
let ready = false;

function load(source: unknown): Promise<void> {
  const key = addressOf(source) ?? source;
  const loaded =
    loading.get(key) ??
    moduleFrom(source, "spacepart.wasm")
      .then((module) => {
        if (!ready) start(module);
        ready = true;
      })
      .finally(() => loading.delete(key));
  loading.set(key, loaded);
  return loaded;
}

/**
 * Starts the library. After a failure it can be called again; after a success, `source` is ignored.
 * @param source dist/spacepart.wasm, as a URL, a Response, bytes or a WebAssembly.Module, or a promise of one.
 * @param callbacks dist/spacepart-callbacks.wasm, likewise. Only a host that compiles nothing even at start-up needs it.
 */
export async function init(source: string | object, callbacks?: string | object): Promise<void> {
  await Promise.all([
    // Nobody else will handle the failure of a fetch that is not needed.
    ready ? void Promise.resolve(source).catch(() => {}) : load(source),
    callbacks === undefined || moduleFrom(callbacks, "spacepart-callbacks.wasm").then(useRelayModule),
  ]);
}
