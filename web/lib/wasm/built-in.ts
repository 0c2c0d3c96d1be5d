// The modules that the library starts by itself. The build of spacepart/slim puts built-in.slim.ts in this file's place.

import base64 from "../spacepart.wasm";
import { RELAY_MODULE } from "./bindings.ts";
import { bytesOf, compile } from "./compile.ts";

export const mainModule = (): WebAssembly.Module => compile(bytesOf(atob(base64)));
export const relayModule = (): WebAssembly.Module => compile(bytesOf(atob(RELAY_MODULE)));
