// A small C project outside the checkout, with a copy of c/, builds against the library in each way.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { ROOT, run, temporaryFolder } from "../support/workspace.mjs";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json")));

const MAIN = `
  #include <spacepart.h>
  #include <stdio.h>
  int main(void) {
    sp_index *index;
    if (sp_spatial_index_create(&index) != SP_OK) return 1;
    sp_index_load(index, SP_CIRCLE, (double[]){0, 0, 5, 8, 0, 5, 90, 90, 5}, 3);
    printf("%s %d %s", SP_VERSION, sp_index_pairs(index, true), sp_status_name(sp_index_delete(index, 7)));
    sp_index_destroy(index);
  }`;
const PRINTED = `${version} 1 SP_NOT_FOUND`;

const cmakeLists = (find) => `
  cmake_minimum_required(VERSION 3.16)
  project(game C)
  ${find}
  add_executable(game main.c)
  target_link_libraries(game PRIVATE spacepart::spacepart)`;

function projectWithSources(files) {
  const folder = temporaryFolder({ "main.c": MAIN, ...files });
  cpSync(join(ROOT, "c"), join(folder, "c"), { recursive: true });
  return folder;
}

const shell = (folder, command) => run(folder, "sh", ["-ec", command]);
const cmake = (folder, options) =>
  shell(folder, `cmake -B build ${options}; cmake --build build --parallel ${availableParallelism()}`);

test("with the manual's one line", async () => {
  const command = "cc -std=c11 -O2 -ffp-contract=off -Ic main.c c/*/*.c -lm; ./a.out";
  assert.equal(await shell(projectWithSources(), command), PRINTED);
});

test("fast-math is refused, by name", async () => {
  const command = "cc -std=c11 -O2 -ffast-math -fsyntax-only -Wfatal-errors -Ic main.c c/*/*.c";
  await assert.rejects(shell(projectWithSources(), command), /error.*spacepart .*-ffast-math/);
});

test("with add_subdirectory, which turns contraction off for the library alone", async () => {
  const project = projectWithSources({ "CMakeLists.txt": cmakeLists("add_subdirectory(c)") });
  await cmake(project, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  assert.equal(await shell(project, "build/game"), PRINTED);
  const commands = JSON.parse(readFileSync(join(project, "build/compile_commands.json")));
  assert.deepEqual(
    commands.filter(({ command }) => !command.includes("-ffp-contract=off")).map(({ file }) => file),
    [join(project, "main.c")],
  );
});

describe("installed, and with its sources gone,", () => {
  const prefix = temporaryFolder();
  before(async () => {
    const sources = projectWithSources();
    await cmake(sources, "-S c -DCMAKE_BUILD_TYPE=Debug -DCMAKE_INSTALL_LIBDIR=lib");
    await shell(sources, `cmake --install build --prefix '${prefix}'; rm -r c build`);
  });

  test("with find_package", async () => {
    const lists = cmakeLists(`find_package(spacepart ${version} EXACT REQUIRED)`);
    const project = temporaryFolder({ "main.c": MAIN, "CMakeLists.txt": lists });
    await cmake(project, `-DCMAKE_PREFIX_PATH='${prefix}'`);
    assert.equal(await shell(project, "build/game"), PRINTED);
  });

  test("with pkg-config", async () => {
    const flags = `PKG_CONFIG_PATH='${prefix}/lib/pkgconfig' pkg-config --cflags --libs 'spacepart = ${version}'`;
    assert.equal(await shell(temporaryFolder({ "main.c": MAIN }), `cc main.c $(${flags}); ./a.out`), PRINTED);
  });
});
