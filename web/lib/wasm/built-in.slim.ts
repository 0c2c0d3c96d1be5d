// What spacepart/slim has in place of built-in.ts.

import { RELAY_MODULE } from "./bindings.ts";
import { bytesOf, compile } from "./compile.ts";

export function mainModule(): WebAssembly.Module {
  throw new Error(
    '"spacepart/slim" was used before init had finished. Call `await init(source)` with spacepart.wasm first.',
  );
}

function tryRelays(): WebAssembly.Module | Error {
  try {
    return compile(bytesOf(atob(RELAY_MODULE)));
  } catch (error) {
    return error as Error;
  }
}

// On import, since workerd compiles only during start-up, and `init` may come later.
const compiledEarly = tryRelays();

export function relayModule(): WebAssembly.Module {
  if (!(compiledEarly instanceof Error)) return compiledEarly;
  throw new Error(
    "A callback needs a second WebAssembly module, which this host would not compile. " +
      "Import spacepart/dist/spacepart-callbacks.wasm as a WebAssembly.Module too, and call init(module, callbacks).",
    { cause: compiledEarly.cause },
  );
}
