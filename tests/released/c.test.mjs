import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/workspace.mjs";

test("c/*/*.c names every source file", () => {
  const sources = readdirSync(join(ROOT, "c"), { recursive: true }).filter((path) => path.endsWith(".c"));
  assert.ok(sources.length > 0);
  for (const path of sources) assert.match(path, /^[^\\/]+[\\/][^\\/]+$/);
});
