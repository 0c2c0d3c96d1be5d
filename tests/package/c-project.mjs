// A small C project that uses the library.

import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "../support/workspace.mjs";

export const { version } = JSON.parse(readFileSync(join(ROOT, "package.json")));

export const MAIN = `
  #include <spacepart.h>
  #include <stdio.h>
  int main(void) {
    sp_index *index;
    if (sp_spatial_index_create(&index) != SP_OK) return 1;
    sp_index_load(index, SP_CIRCLE, (double[]){0, 0, 5, 8, 0, 5, 90, 90, 5}, 3);
    printf("%s %d %s", SP_VERSION, sp_index_pairs(index, true), sp_status_name(sp_index_delete(index, 7)));
    sp_index_destroy(index);
  }`;
export const PRINTED = `${version} 1 SP_NOT_FOUND`;

export const cmakeLists = (find) => `
  cmake_minimum_required(VERSION 3.16)
  project(game C)
  ${find}
  add_executable(game main.c)
  target_link_libraries(game PRIVATE spacepart::spacepart)`;

export const shell = (folder, command) => run(folder, "sh", ["-ec", command]);
export const cmake = (folder, options) =>
  shell(folder, `cmake -B build ${options}; cmake --build build --parallel ${availableParallelism()}`);
