// Just enough of the WebAssembly binary format to trim the exports and to add a section.

const HEADER_BYTES = 8;
const CUSTOM = 0;
const EXPORT = 7;
const START = 8;

class Reader {
  constructor(
    readonly bytes: Buffer,
    public offset = 0,
  ) {}

  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes.readUInt8(this.offset++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  block(): Buffer {
    const length = this.number();
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }
}

const number = (value: number): Buffer =>
  value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of((value & 127) | 128), number(value >>> 7)]);

function block(...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([number(body.length), body]);
}

const section = (id: number, ...parts: Buffer[]) => Buffer.concat([number(id), block(...parts)]);

function* sectionsOf(wasm: Buffer): Generator<{ id: number; body: Buffer }> {
  const reader = new Reader(wasm, HEADER_BYTES);
  while (reader.offset < wasm.length) yield { id: reader.number(), body: reader.block() };
}

function trimExports(body: Buffer, names: string[]): Buffer {
  const reader = new Reader(body);
  const all = Array.from({ length: reader.number() }, () => ({
    name: reader.block(),
    kind: reader.number(),
    index: reader.number(),
  }));
  const kept = all.filter(({ name }) => names.includes(name.toString()));
  const entries = kept.flatMap(({ name, kind, index }) => [block(name), number(kind), number(index)]);
  const exports = section(EXPORT, number(kept.length), ...entries);
  const initialize = all.find(({ name }) => name.toString() === "_initialize");
  return initialize ? Buffer.concat([exports, section(START, number(initialize.index))]) : exports;
}

/**
 * Drops the exports that Emscripten adds for its JavaScript glue. Its `_initialize`, which sets up the allocator,
 * becomes the start function, so the module is ready as soon as it is instantiated.
 */
export function withOnlyExports(wasm: Buffer, names: string[]): Buffer {
  const sections = [...sectionsOf(wasm)].map(({ id, body }) =>
    id === EXPORT ? trimExports(body, names) : section(id, body),
  );
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...sections]);
}

export function withCustomSection(wasm: Buffer, name: string, text: string): Buffer {
  return Buffer.concat([wasm, section(CUSTOM, block(Buffer.from(name)), Buffer.from(text))]);
}

/** The text of a custom section; undefined if there is none or the file is damaged. */
export function customSection(wasm: Buffer, name: string): string | undefined {
  if (!WebAssembly.validate(new Uint8Array(wasm))) return undefined;
  const [contents] = WebAssembly.Module.customSections(new WebAssembly.Module(new Uint8Array(wasm)), name);
  return contents && Buffer.from(contents).toString();
}
