// The two small pieces of WebAssembly that are written without a compiler.

const I32 = 0x7f;
const CODES: Record<string, number> = { double: 0x7c, float: 0x7d, int64_t: 0x7e, uint64_t: 0x7e };

const count = (n: number): number[] => (n < 128 ? [n] : [128 + (n % 128), ...count(n >> 7)]);
const list = (items: (number | number[])[]) => [...count(items.length), ...items.flat()];
const section = (id: number, contents: number[]) => [id, ...list(contents)];

/** The module with a custom section that names its file and its build, by which spacepart/slim knows it. */
export function stamped(module: Uint8Array, file: string, build: string): Buffer {
  return Buffer.concat([module, Buffer.from(section(0, [...list([...Buffer.from(file)]), ...Buffer.from(build)]))]);
}

/**
 * A module that imports one function as each of these C types, such as "double (*)(void *, double)", and exports each
 * under the codes of its parameters and result.
 */
export function relayModule(pointerTypes: string[]): Uint8Array {
  const codes = (types: string[]) => types.filter((type) => type !== "void").map((type) => CODES[type] ?? I32);
  const byName = new Map(
    pointerTypes.map((text) => {
      const [result, parameters] = text.split(/ ?\(\*\)/);
      const [takes, gives] = [codes(parameters.slice(1, -1).split(", ")), codes([result])];
      return [String.fromCharCode(...takes, ...gives), [0x60, ...list(takes), ...list(gives)]];
    }),
  );
  const names = [...byName.keys()];
  return Uint8Array.from([
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, list([...byName.values()])),
    // Zeros: both names of an import are empty, and what is imported or exported is a function.
    ...section(2, list(names.map((_, at) => [0, 0, 0, at]))),
    ...section(7, list(names.map((name, at) => [...list([...Buffer.from(name)]), 0, at]))),
  ]);
}
