// Installs the package as a user would: outside the checkout, and with no compiler or bash at hand.

import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { plainEnvironment, ROOT, run, temporaryFolder } from "../support/workspace.mjs";

/** An environment whose PATH has every program but the C compilers and bash. */
function bareEnvironment() {
  const bin = temporaryFolder();
  const folders = process.env.PATH.split(delimiter).filter(existsSync).reverse();
  const programs = new Map(folders.flatMap((folder) => readdirSync(folder).map((name) => [name, join(folder, name)])));
  for (const [name, path] of programs) {
    if (!/^(emcc|clang|gcc|cc|bash)\b/.test(name)) symlinkSync(path, join(bin, name));
  }
  const { EMCC, CLANG, ...rest } = plainEnvironment;
  return { ...rest, PATH: bin };
}

export const environment = bareEnvironment();
const npm = (cwd, ...args) => run(cwd, "npm", [...args, "--prefer-offline", "--no-audit", "--no-fund"], environment);

/** What a clone would hold if the working tree were committed. */
export async function copyOfSources() {
  const folder = temporaryFolder();
  const listed = await run(ROOT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of listed.split("\0").filter(Boolean)) {
    if (existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(folder, path));
  }
  return folder;
}

export async function gitUrl() {
  const folder = await copyOfSources();
  const settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const command of [["init"], ["add", "."], ["commit", "--message", "Sources"]]) {
    await run(folder, "git", [...settings, ...command]);
  }
  return `git+${pathToFileURL(folder)}`;
}

/** Packs a copy, since packing rebuilds dist/, which other tests are reading. */
export async function tarball() {
  const folder = await copyOfSources();
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  return join(folder, (await npm(folder, "pack", "--silent")).trim().split("\n").at(-1));
}

/** A new project with the package installed from `source`. */
export async function projectWith(source) {
  const folder = temporaryFolder({ "package.json": '{ "private": true, "type": "module" }' });
  await npm(folder, "install", source);
  return folder;
}
