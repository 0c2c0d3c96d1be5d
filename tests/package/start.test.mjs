import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { run } from "../support/workspace.mjs";
import { copyOfSources, environment } from "./install.mjs";

/** Runs `npm start` for the length of the test, and returns what it prints up to its address. */
async function start(t, cwd) {
  const env = { ...environment, npm_config_prefer_offline: "true" };
  // In a process group of its own, so that the server ends with it.
  const npm = spawn("sh", ["-c", "npm start -- 0 2>&1"], { cwd, env, detached: true });
  t.after(() => npm.exitCode ?? process.kill(-npm.pid));
  let printed = "";
  for await (const line of createInterface({ input: npm.stdout })) {
    printed += `${line}\n`;
    if (line.startsWith("Serving ")) return printed;
  }
  throw new Error(printed);
}

test("in a fresh clone, with no bash and no compiler, npm start installs its packages once and serves the page", async (t) => {
  const clone = await copyOfSources();
  await assert.rejects(run(clone, "bash", ["--version"], environment), { code: "ENOENT" });
  const printed = await start(t, clone);
  assert.match(printed, /Installing the npm packages/);
  assert.match(await (await fetch(printed.match(/Serving (\S+)/)[1])).text(), /spacepart-demo/);
  assert.doesNotMatch(await start(t, clone), /Installing/);
});
