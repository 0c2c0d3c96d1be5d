import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Loader } from "esbuild";
import { bundle, classicScript } from "./scripts.ts";

const TAGS = /<script src="([^"]+)"><\/script>|<link rel="stylesheet" href="([^"]+)"\s*\/?>/g;
const EMBEDDED: Record<string, Loader> = { ".woff": "dataurl", ".woff2": "dataurl", ".svg": "dataurl" };

async function scriptTag(path: string): Promise<string> {
  return `<script>${await classicScript({ entryPoints: [path] })}</script>`;
}

async function styleTag(path: string): Promise<string> {
  return `<style>${await bundle({ entryPoints: [path], minify: true, loader: EMBEDDED })}</style>`;
}

/** The page at `path` as one file, with its scripts and stylesheets bundled in place. */
export async function inlinePage(path: string): Promise<string> {
  const html = readFileSync(path, "utf8");
  const tags = await Promise.all(
    [...html.matchAll(TAGS)].map(([, script, style]) =>
      script ? scriptTag(resolve(dirname(path), script)) : styleTag(resolve(dirname(path), style)),
    ),
  );
  let next = 0;
  return html.replace(TAGS, () => tags[next++]);
}
