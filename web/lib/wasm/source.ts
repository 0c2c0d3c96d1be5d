// From whatever `init` is given to a module of this very build.

import { BUILD } from "./bindings.ts";
import { compile } from "./compile.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** Node, Deno and Bun. An import would trouble every bundler that builds for a browser. */
interface Host {
  process?: { getBuiltinModule?(name: "fs/promises"): { readFile(path: string | URL): Promise<Bytes> } | undefined };
}

/** Unlike instanceof, this holds for an object of another realm, such as a test runner's. */
const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);
const isResponse = (value: unknown): value is Response => typeof (value as Response)?.status === "number";

export const addressOf = (source: unknown): string | undefined =>
  typeof source === "string" || kindOf(source) === "URL" ? String(source) : undefined;

async function bodyOf(response: Response): Promise<Bytes> {
  if (!response.ok) throw new Error(`The server answered ${response.status} ${response.statusText}`.trim());
  return new Uint8Array(await response.arrayBuffer());
}

async function read(address: string): Promise<Bytes> {
  const files = (globalThis as Host).process?.getBuiltinModule?.("fs/promises");
  if (files && address.startsWith("file:")) return files.readFile(new URL(address));
  // One letter before a colon is a Windows drive.
  if (files && typeof location === "undefined" && !/^[a-z][\w+.-]+:/i.test(address)) return files.readFile(address);
  return bodyOf(await fetch(address));
}

async function bytesFrom(source: unknown, name: string): Promise<Bytes> {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice();
  if (kindOf(source) === "ArrayBuffer") return new Uint8Array(source as ArrayBuffer);
  const address = addressOf(source);
  const reading = address ? read(address) : isResponse(source) && bodyOf(source);
  if (!reading) {
    const given = address === "" ? "an empty string" : kindOf(source);
    throw new TypeError(`init needs a URL, a Response, the bytes or a WebAssembly.Module of ${name}, not ${given}.`);
  }
  return reading.catch((cause) => {
    throw new Error(`init could not load ${name}. ${cause.message}`, { cause });
  });
}

/** The bytes decide, not the MIME type, which many servers get wrong. */
function compileFile(bytes: Bytes, name: string): WebAssembly.Module {
  const opening = String.fromCharCode(...bytes.subarray(0, 64));
  if (opening.startsWith("\0asm")) return compile(bytes);
  const found = /^\W*</.test(opening) ? "an HTML page, which servers send for a wrong path" : "not WebAssembly";
  throw new Error(`The file that init received for ${name} is ${bytes.length === 0 ? "empty" : found}.`);
}

/** Another build lays out its structs in another way, and would give wrong answers without a word. */
function refuseOtherBuild(module: WebAssembly.Module, file: string, name: string): void {
  const [stamp = new ArrayBuffer(0)] = WebAssembly.Module.customSections(module, file);
  if (String.fromCharCode(...new Uint8Array(stamp, 0, Math.min(stamp.byteLength, 64))) === BUILD) return;
  throw new Error(
    `The file that init received for ${name} is a different module, or is from another version of spacepart. Use this package's dist/${file}.`,
  );
}

/** `file` is the name in dist/ of the module that `source` should hold. */
export async function moduleFrom(given: unknown, file: string): Promise<WebAssembly.Module> {
  const source = await Promise.resolve(given).catch((cause) => {
    throw new Error(`init could not load ${file}. ${cause?.message ?? cause}`, { cause });
  });
  const address = isResponse(source) ? source.url : addressOf(source);
  const name = address ? `${file} from ${address.slice(0, 200)}` : file;
  const module =
    kindOf(source) === "WebAssembly.Module"
      ? (source as WebAssembly.Module)
      : compileFile(await bytesFrom(source, name), name);
  refuseOtherBuild(module, file, name);
  return module;
}
