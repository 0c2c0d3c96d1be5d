import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hashOf, writeWhole } from "./files.ts";
import { inParallel, run } from "./run.ts";

export interface Toolchain {
  /** The folder under .build that holds this toolchain's objects. */
  name: string;
  compiler: string;
  flagsFor(source: string): string[];
}

/** The text of `source` and of every project file that it includes, directly or not. */
function textsReachedFrom(source: string, folders: string[]): string[] {
  const paths = new Set([source]);
  const texts: string[] = [];
  for (const path of paths) {
    const text = readFileSync(path, "utf8");
    texts.push(text);
    for (const [, name] of text.matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)) {
      const found = [dirname(path), ...folders].map((folder) => join(folder, name)).find(existsSync);
      if (found) paths.add(found);
    }
  }
  return texts;
}

async function compileOne({ name, compiler, flagsFor }: Toolchain, source: string): Promise<string> {
  const flags = flagsFor(source);
  const folders = flags.filter((flag) => flag.startsWith("-I")).map((flag) => flag.slice(2));
  const object = `.build/${name}/${source}.o`;
  const stamp = `${object}.hash`;
  const hash = hashOf([compiler, ...flags, ...textsReachedFrom(source, folders)]);
  if (existsSync(object) && existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return object;
  mkdirSync(dirname(object), { recursive: true });
  writeWhole(stamp, "");
  process.stderr.write(await run(compiler, [...flags, "-c", source, "-o", object]));
  writeWhole(stamp, hash);
  return object;
}

/** Compiles the C files whose text, headers or flags have changed, and returns the objects of all. */
export function compile(toolchain: Toolchain, sources: string[]): Promise<string[]> {
  return inParallel(sources, (source) => compileOne(toolchain, source));
}
