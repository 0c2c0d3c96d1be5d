// The installing steps of build.sh, on a PATH that holds only stand-ins for the package managers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, temporaryFolder } from "../support/workspace.mjs";

/** A package manager that reports its arguments, and on `install` makes a program named emcc. */
const MANAGER = 'echo "ran $*"; [ "$1" != install ] || /bin/cp "$PATH/id" "$PATH/emcc"';
const DEBIAN = { "apt-get": MANAGER, env: 'shift; exec "$@"' };

function step(commands, programs = {}, settings = {}) {
  const scripts = Object.entries({ id: "echo 0", ...programs }).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]);
  const bin = temporaryFolder(Object.fromEntries(scripts));
  for (const [name] of scripts) chmodSync(join(bin, name), 0o755);
  const script = `set -euo pipefail; PATH=${bin}; source web/tools/install.sh; ${commands}`;
  const env = { PATH: process.env.PATH, ...settings };
  return { bin, ...spawnSync("bash", ["--norc", "-c", script], { cwd: ROOT, env, encoding: "utf8" }) };
}

test("a program on the PATH, or named by a setting, is used as it is", () => {
  const onPath = step('need_emcc; echo "$EMCC"', { ...DEBIAN, emcc: "" });
  assert.deepEqual([onPath.stdout, onPath.stderr], [`${onPath.bin}/emcc\n`, ""]);
  const named = step('need_emcc; echo "$EMCC"', { ...DEBIAN, emcc: "", mine: "" }, { EMCC: "mine" });
  assert.deepEqual([named.stdout, named.stderr], [`${named.bin}/mine\n`, ""]);
});

test("a setting that names no program is an error", () => {
  const { status, stderr } = step("need_emcc", { emcc: "" }, { EMCC: "/nowhere/emcc" });
  assert.equal(status, 1);
  assert.match(stderr, /EMCC is set to "\/nowhere\/emcc", which is not a program/);
});

for (const [how, programs, expected] of [
  ["apt-get", DEBIAN, /^Installing Emscripten with apt-get.*ran update.*ran install .*emscripten/s],
  ["sudo", { ...DEBIAN, id: "echo 1000", sudo: 'echo sudo; exec "$@"' }, /sudo\nran install .*emscripten/],
  ["Homebrew", { brew: MANAGER }, /^Installing Emscripten with Homebrew.*ran install emscripten/s],
]) {
  test(`a missing program is announced and installed with ${how}`, () => {
    const { bin, stdout, stderr } = step('need_emcc; echo "$EMCC"', programs);
    assert.match(stderr, expected);
    assert.equal(stdout, `${bin}/emcc\n`);
  });
}

test("where nothing can install it, the steps are printed", () => {
  const { status, stderr } = step("need_emcc");
  assert.equal(status, 1);
  assert.match(stderr, /sudo apt-get install emscripten.*brew install emscripten.*set EMCC/s);
});

test("an optional program that cannot be had is a visible skip", () => {
  const { status, stderr } = step("want_poppler");
  assert.equal(status, 0);
  assert.match(stderr, /SKIPPING the tests that need pdftoppm/);
});

test("a Node that is too old is not installed again, and the message says where to get one", () => {
  const older = 'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "18.19.1" })';
  const node = `exec '${process.execPath}' --import '${older}' "$@"`;
  const { status, stderr } = step("need_node", { ...DEBIAN, node });
  assert.equal(status, 1);
  assert.match(stderr, /needs Node\.js 20 or later.* is 18\.19\.1\.\nGet a current one from https:\/\/nodejs\.org/);
  assert.doesNotMatch(stderr, /apt-get|ran /);
});

test("the C linters are those that the settings name, or else those on the PATH", () => {
  const programs = { make: "", "clang-format": "", "clang-tidy": "", "clang-tidy-22": "" };
  const settings = { CLANG_TIDY: "clang-tidy-22" };
  const { bin, stdout } = step('need_c_linters; echo "$CLANG_FORMAT $CLANG_TIDY"', programs, settings);
  assert.equal(stdout, `${bin}/clang-format ${bin}/clang-tidy-22\n`);
});
