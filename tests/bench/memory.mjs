// Watches the library's memory from outside. Import this before the library is first used.

let memory;

const { Instance } = WebAssembly;
WebAssembly.Instance = class extends Instance {
  constructor(...args) {
    super(...args);
    memory ??= this.exports.memory;
  }
};

/** The size of the WASM memory. It never shrinks, so this is also its peak. */
export const wasmBytes = () => memory.buffer.byteLength;

export const megabytes = (bytes) => bytes / 1e6;
