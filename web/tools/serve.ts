import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { buildDist } from "./dist.ts";
import { filesUnder } from "./files.ts";
import { messageOf } from "./run.ts";
import { classicScript } from "./scripts.ts";
import { type BuildState, startServer } from "./server.ts";
import { BINDINGS } from "./wasm.ts";

const CLIENT = "web/tools/reload-client.ts";
const POLL_MS = 250;

/** Changes whenever a source does. Polled, since fs.watch loses files that an editor saves by renaming. */
function fingerprint(): string {
  const sources = ["c", "web"].flatMap((folder) => filesUnder(folder, ""));
  // The build writes the bindings, and must not start another by that.
  return sources
    .filter((path) => path !== BINDINGS)
    .filter((path) => /\/[^./][^/]*\.(c|h|ts|js|css|html|json|svg)$/.test(path))
    .map((path) => `${path} ${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`)
    .join();
}

async function rebuild(lastGood: number): Promise<BuildState> {
  try {
    await buildDist();
    return { build: Date.now() };
  } catch (error) {
    console.error(messageOf(error));
    return { build: lastGood, error: messageOf(error) };
  }
}

export async function serve(port: number): Promise<never> {
  if (!Number.isInteger(port) || port < 0 || port >= 2 ** 16) throw new Error("Give a port from 0 to 65535.");
  const client = await classicScript({ entryPoints: [CLIENT] });
  let seen = fingerprint();
  let state = await rebuild(0);
  const server = await startServer("dist", port, client, state);
  console.log(`Serving ${server.url} (Ctrl+C stops it)`);
  for (;;) {
    await sleep(POLL_MS);
    const now = fingerprint();
    if (now === seen) continue;
    seen = now;
    state = await rebuild(state.build);
    if (!state.error) console.log("Rebuilt.");
    server.announce(state);
  }
}
