import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runModule } from "../support/workspace.mjs";
import { blocksIn, withAssertions } from "./examples.mjs";
import { gitUrl, projectWith } from "./install.mjs";

test("installed from a git URL without Emscripten, the package runs the README's example", async () => {
  const project = await projectWith(await gitUrl());
  await runModule(project, withAssertions(blocksIn("README.md", "js")[0].code));
  assert.ok(existsSync(join(project, "node_modules/spacepart/dist/index.html")));
  assert.deepEqual(
    readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith(".")),
    ["spacepart"],
  );
});
