// Asks the compiler what a C header declares, and says the same in TypeScript.

import { run } from "./run.ts";

/** A node of clang's syntax tree, as far as it is read here. */
interface Node {
  kind: string;
  name?: string;
  value?: string;
  type: { qualType: string };
  inner?: Node[];
}

const ours = (parent: Node, kind: string) =>
  (parent.inner ?? []).filter((node) => node.kind === kind && /^sp_/i.test(node.name ?? ""));

const isBool = (type: string) => /^(const )?(_Bool|bool)$/.test(type);

/** A bool goes in as a boolean, but comes back as 0 or 1. */
function signature({ name, type, inner = [] }: Node): string {
  const parameters = inner
    .filter(({ kind }) => kind === "ParmVarDecl")
    .map((parameter) => `${parameter.name}: ${isBool(parameter.type.qualType) ? "boolean" : "number"}`);
  return `  ${name}(${parameters.join(", ")}): ${type.qualType.startsWith("void (") ? "void" : "number"};`;
}

const constantIn = (node?: Node): string | undefined => node && (node.value ?? constantIn(node.inner?.[0]));

function enumeration(node: Node): string {
  let value = -1;
  const members = ours(node, "EnumConstantDecl").map((member) => {
    value = Number(constantIn(member.inner?.[0]) ?? value + 1);
    return `${member.name} = ${value}`;
  });
  return `export enum ${node.name} { ${members.join(", ")} }`;
}

/** Clang prints a struct as lines of `offset | type name`, and indents the fields of a nested one further. */
function structs(layouts: string): string[] {
  return [...layouts.matchAll(/\| struct (sp_\w+)\n(.*?)\[sizeof=(\d+)/gs)].map(([, name, body, size]) => {
    const fields = [...body.matchAll(/^ *(\d+) \| {3}\S.* (\w+)$/gm)].map(([, at, field]) => `${field} = ${at}`);
    return `export enum ${name} { ${fields.join(", ")}, SIZE = ${size} }`;
  });
}

function constants(macros: string): string[] {
  const numeric = macros.matchAll(/^#define (SP_\w+) ([-(\d][-+*<(). \de]*)$/gm);
  return [...numeric].map(([, name, value]) => `export const ${name} = ${value};`).sort();
}

/** The types of the function pointers in a declaration, such as "double (*)(void *, double)". */
function callbacksIn({ type, inner = [] }: Node): string[] {
  return [...(type?.qualType.match(/^[^(]+\(\*\)\([^(]*\)$/) ?? []), ...inner.flatMap(callbacksIn)];
}

export async function bindingsOf(header: string, emcc: string) {
  const ask = async (...flags: string[]) =>
    (await run(emcc, ["-std=c11", ...flags, "-xc", header])).replaceAll("\r", "");
  const [tree, layouts, macros] = await Promise.all([
    ask("-fsyntax-only", "-Xclang", "-ast-dump=json").then<Node>(JSON.parse),
    ask("-fsyntax-only", "-Xclang", "-fdump-record-layouts-complete"),
    ask("-E", "-dM"),
  ]);
  const functions = ours(tree, "FunctionDecl");
  const lines = [
    "export interface Exports {",
    "  memory: WebAssembly.Memory;",
    "  __indirect_function_table: WebAssembly.Table;",
    ...functions.map(signature),
    "}",
    "\n// The byte offset of each field, and the size of the whole.",
    ...structs(layouts),
    "",
    ...ours(tree, "EnumDecl").map(enumeration),
    "",
    ...constants(macros),
  ];
  const callbacks = [...ours(tree, "RecordDecl"), ...ours(tree, "TypedefDecl"), ...functions].flatMap(callbacksIn);
  return { functions: functions.map(({ name }) => `${name}`), callbacks, source: `${lines.join("\n")}\n` };
}
