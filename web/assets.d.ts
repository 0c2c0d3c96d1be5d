// What the bundler makes of imports that are not TypeScript.

declare module "*.wasm" {
  const base64: string;
  export default base64;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** The named entry, bundled as a classic script: the source of a Blob worker. */
declare module "*?text" {
  const script: string;
  export default script;
}

type Excerpts = { file: string; firstLine: number; text: string; marks?: Record<string, number> }[];

/** Functions cut from a C file, named as in `with { functions: "insert split" }`. */
declare module "*.c" {
  const excerpts: Excerpts;
  export default excerpts;
}

declare module "*.h" {
  const excerpts: Excerpts;
  export default excerpts;
}

/** A whole source file as one excerpt, without its type comments. `marks` gives the lines that the file names. */
declare module "*?listing" {
  const excerpts: Excerpts;
  export default excerpts;
}
