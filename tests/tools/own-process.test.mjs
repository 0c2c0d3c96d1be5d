import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { answerOf } from "../bench/own-process.mjs";
import { temporaryFolder } from "../support/workspace.mjs";

const script = (source) => join(temporaryFolder({ "row.mjs": source }), "row.mjs");

test("a benchmark row's answer is taken even if its process then never ends", async () => {
  const stuck = "() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)";
  assert.deepEqual(await answerOf(script(`process.send(process.argv.slice(2), ${stuck});`), ["a", "b"]), ["a", "b"]);
});

test("a benchmark row runs without the flags that the tests give Node", async () => {
  assert.deepEqual(await answerOf(script("process.send(process.execArgv);"), []), []);
});

test("a benchmark row that ends without an answer fails, whatever its exit code", async () => {
  await assert.rejects(answerOf(script("process.exit(3);"), []), /exit code 3 and no answer/);
  await assert.rejects(answerOf(script(""), []), /exit code 0 and no answer/);
  await assert.rejects(answerOf(script('process.kill(process.pid, "SIGTERM");'), []), /SIGTERM and no answer/);
});
