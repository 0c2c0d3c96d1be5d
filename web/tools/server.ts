import { once } from "node:events";
import { readFile, realpath } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { WebSocketServer } from "ws";

const LOOPBACK = "127.0.0.1";
const PORTS_TO_TRY = 20;
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".wasm": "application/wasm",
};

/** What an open page is told: which build is the latest good one, and the error of any later attempt. */
export interface BuildState {
  build: number;
  error?: string;
}

export interface DevServer {
  url: string;
  announce(state: BuildState): void;
}

/** A site that points its own name at 127.0.0.1, or opens a socket to it, must not read the sources' errors. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** The contents of `path` in `folder`; undefined if it is no file there, once ".." and links are followed. */
async function readInside(folder: string, path: string): Promise<Buffer | undefined> {
  try {
    const file = await realpath(join(folder, decodeURIComponent(path)));
    return file.startsWith((await realpath(folder)) + sep) ? await readFile(file) : undefined;
  } catch {
    return undefined;
  }
}

function reply(response: ServerResponse, status: number, body: string | Buffer, extension = ""): void {
  const type = TYPES[extension] ?? "text/plain; charset=utf-8";
  response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(body);
}

async function listenFrom(server: Server, first: number): Promise<number> {
  for (let port = first; ; port++) {
    try {
      // Port 0 lets the system choose.
      server.listen(port < first + PORTS_TO_TRY && port < 2 ** 16 ? port : 0, LOOPBACK);
      await once(server, "listening");
      return (server.address() as AddressInfo).port;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
      console.log(`Port ${port} is in use; trying another.`);
    }
  }
}

/** Serves `folder` on loopback, adding the script `client` to each page. */
export async function startServer(folder: string, port: number, client: string, first: BuildState): Promise<DevServer> {
  let state = first;
  const server = createServer(async (request, response) => {
    if (!isLocal(request)) return reply(response, 403, "This server answers only to localhost.");
    const path = (request.url ?? "/").replace(/\?.*/, "").replace(/^\/$/, "/index.html");
    const script = `<script data-build="${state.build}">${client}</script>`;
    // If the first build fails there is no page yet, and its error still needs one.
    const standIn = path === "/index.html" && state.error ? "<!doctype html>" : undefined;
    const contents = (await readInside(folder, path)) ?? standIn;
    if (contents === undefined) return reply(response, 404, "Not found.");
    reply(response, 200, extname(path) === ".html" ? contents + script : contents, extname(path));
  });
  const url = `http://${LOOPBACK}:${await listenFrom(server, port)}/`;

  const sockets = new WebSocketServer({ server, verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req) });
  sockets.on("connection", (socket) => {
    socket.on("error", () => socket.terminate());
    socket.send(JSON.stringify(state));
  });
  const announce = (next: BuildState) => {
    state = next;
    for (const socket of sockets.clients) socket.send(JSON.stringify(state));
  };
  return { url, announce };
}
