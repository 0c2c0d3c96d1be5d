// Compiles WebAssembly, or says why this host will not.

/** A module of one function, which uses two SIMD instructions. */
const SIMD_PROBE = "\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\n\n\x01\x08\0\x41\0\xfd\x0f\xfd\x62\x0b";

const PERMISSION =
  "permission to compile WebAssembly at run time. In a content security policy, allow 'wasm-unsafe-eval'. " +
  'On a host such as a Cloudflare worker, import "spacepart/slim" and pass a WebAssembly.Module to init';

/** In pieces, because V8 compiles a function that is called often sooner than one long loop. */
export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  const copy = (from: number, to: number) => {
    for (let i = from; i < to; i++) bytes[i] = text.charCodeAt(i);
  };
  for (let at = 0; at < text.length; at += 256) copy(at, Math.min(text.length, at + 256));
  return bytes;
}

function whatIsMissing(bytes: Uint8Array<ArrayBuffer>, refusal: string): string {
  if (refusal.includes("main thread"))
    return "Chrome 115 or later, since older ones refuse to compile over 4 KB of WebAssembly synchronously";
  // A host that forbids compiling may also call every module invalid.
  if (/disallowed|security policy|CSP/i.test(refusal)) return PERMISSION;
  if (!WebAssembly.validate(bytesOf(SIMD_PROBE))) return "WebAssembly SIMD, which this engine or processor lacks";
  return WebAssembly.validate(bytes)
    ? PERMISSION
    : "an intact WebAssembly module, but this copy is cut short or damaged";
}

/** Synchronous, since in workerd `WebAssembly.compile` never settles during start-up. */
export function compile(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  if (typeof WebAssembly === "undefined") throw new Error("spacepart needs WebAssembly, which is switched off here.");
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new Error(`spacepart needs ${whatIsMissing(bytes, String(cause))}. ${cause}`, { cause });
  }
}
