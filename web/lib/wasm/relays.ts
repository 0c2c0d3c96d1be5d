// A table holds only WASM functions. A module that imports a function and exports it again makes it one. Ours does so
// once for each type of callback in c/spacepart.h (web/tools/relays.ts).

import { relayModule } from "./built-in.ts";

let module: WebAssembly.Module | undefined;

/** For a host that compiles nothing. */
export function useRelayModule(given: WebAssembly.Module): void {
  module = given;
}

/** `parameters` and `result` are WASM's codes for their types. */
export function asWasmFunction(relay: unknown, parameters: number[], result: number): unknown {
  module ??= relayModule();
  const { exports } = new WebAssembly.Instance(module, { "": { "": relay } } as WebAssembly.Imports);
  return exports[String.fromCharCode(...parameters, result)];
}
