// The commands behind build.sh and npm's scripts. All paths are relative to the project's root.

import { buildDist } from "./dist.ts";
import { writeReference } from "./reference.ts";
import { messageOf } from "./run.ts";
import { serve } from "./serve.ts";
import { currentWasm, wasmIsCurrent } from "./wasm.ts";

const COMMANDS: Record<string, (args: string[]) => unknown> = {
  build: (args) => buildDist(args.includes("--recompile")),
  reference: writeReference,
  wasm: () => currentWasm(),
  "wasm-is-current": () => process.exit(wasmIsCurrent() ? 0 : 1),
  serve: ([port = "8080"]) => serve(Number(port)),
};

const [command, ...args] = process.argv.slice(2);
try {
  await COMMANDS[command](args);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
