// A lecturer's folder, and the two ways to open it.

import { cpSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { runNode, temporaryFolder } from "../../../support/workspace.mjs";
import { distPath } from "../../support/browser.mjs";
import { marpMarkdown, revealPage, revealStart } from "./sources.mjs";

const { resolve } = createRequire(import.meta.url);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const REVEAL_FILES = ["reveal.js", "reveal.css", "theme/black.css", "plugin/notes.js"];
const MARP = [resolve("@marp-team/marp-cli/marp-cli.js"), "--no-stdin"];

export const runMarp = (folder, ...options) => runNode(folder, [...MARP, "marp.md", ...options]);

let batch;

/** Returns a function that makes the folder's marp.html. Marp is slow to start, so one run converts all that wait. */
export function convertLater(folder) {
  if (!batch || batch.done) batch = { sources: [] };
  const ours = batch;
  ours.sources.push(join(folder, "marp.md"));
  return () => {
    ours.done ??= runNode(folder, [...MARP, ...ours.sources, "--html"]);
    return ours.done;
  };
}

/** Holds reveal.html and marp.md with these slides, and any other `files`. */
export function lectureFolder(slides, { transition = "none", files = {} } = {}) {
  const folder = temporaryFolder({
    "reveal.html": revealPage(slides),
    "start.js": revealStart(transition),
    "marp.md": marpMarkdown(slides),
    ...files,
  });
  for (const name of ["spacepart-demos.js", "index.html"]) cpSync(distPath(name), join(folder, name));
  for (const name of REVEAL_FILES) cpSync(join(dirname(resolve("reveal.js")), name), join(folder, "reveal", name));
  return folder;
}

export const addressOnDisk = (folder) => `${pathToFileURL(folder)}/`;

/** Serves the folder, and returns its address. */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (pathname === "/favicon.ico") return response.writeHead(204).end();
    const body = await readFile(join(folder, pathname)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(pathname)] ?? "text/plain" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}
