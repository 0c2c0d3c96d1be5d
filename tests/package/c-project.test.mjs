// A small C project outside the checkout, with a copy of c/, builds against the library in each way.
// packed.test.mjs has add_subdirectory.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { ROOT, temporaryFolder } from "../support/workspace.mjs";
import { cmake, cmakeLists, MAIN, PRINTED, shell, version } from "./c-project.mjs";

function projectWithSources(files) {
  const folder = temporaryFolder({ "main.c": MAIN, ...files });
  cpSync(join(ROOT, "c"), join(folder, "c"), { recursive: true });
  return folder;
}

test("with the manual's one line", async () => {
  const command = "cc -std=c11 -O2 -ffp-contract=off -Ic main.c c/*/*.c -lm; ./a.out";
  assert.equal(await shell(projectWithSources(), command), PRINTED);
});

test("fast-math is refused, by name", async () => {
  const command = "cc -std=c11 -O2 -ffast-math -fsyntax-only -Wfatal-errors -Ic main.c c/*/*.c";
  await assert.rejects(shell(projectWithSources(), command), /error.*spacepart .*-ffast-math/);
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
