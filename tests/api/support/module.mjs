/** Calls `firstUse`, which must be the process's first use of the library, and returns the WASM module's exports. */
export function captureExports(firstUse) {
  const { Instance } = WebAssembly;
  let instance;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(target, given) {
      instance = new target(...given);
      return instance;
    },
  });
  firstUse();
  WebAssembly.Instance = Instance;
  return instance.exports;
}
