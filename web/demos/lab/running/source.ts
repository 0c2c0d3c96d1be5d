// The student's code and its syntax tree.

import { type AnyNode, getLineInfo, type Options, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { type Fault, Stopped } from "./messages.ts";
import { withPlainSigns } from "./signs.ts";

const OPTIONS: Options = {
  ecmaVersion: "latest",
  allowImportExportEverywhere: true,
  allowHashBang: false,
  preserveParens: true,
};

export type Stretch = Record<"start" | "end", number>;

/** A node, and those that contain it from its parent outwards. */
export type Place = [node: AnyNode, parents: AnyNode[]];

function parses(code: string): boolean {
  try {
    return Boolean(parse(code, OPTIONS));
  } catch {
    return false;
  }
}

function faultOf(code: string, { message, pos = 0 }: Error & { pos?: number }): Fault {
  const { line } = getLineInfo(code, Math.min(pos, code.trimEnd().length));
  const [before, after] = [code.slice(0, pos), code.slice(pos)];
  // Between a class's methods, `return` is read as the name of a field. A method can stand only there.
  const isInClass = /\breturn\s*$/.test(before) && parses(before.replace(/return\s*$/, "static method() {} }"));
  if (isInClass || message.startsWith("'return' outside")) return { kind: "strayReturn", line };
  if (!message.startsWith("Unexpected token")) return { kind: "syntax", line, detail: message.replace(/ \S+$/, "") };
  const token = after.match(/[\p{L}\d_$]{1,40}|[=<>!&|+*-]{1,3}|\S/u)?.[0];
  return token ? { kind: "unexpected", line, detail: token } : { kind: "unfinished", line };
}

export class Source {
  readonly code: string;
  /** Each node comes after those inside it. */
  readonly places: Place[] = [];

  /** It throws `Stopped` if the code cannot be read. */
  constructor(typed: string) {
    this.code = withPlainSigns(typed);
    try {
      fullAncestor(parse(this.code, OPTIONS), (node, _, path) => {
        this.places.push([node as AnyNode, path.slice(0, -1).reverse() as AnyNode[]]);
      });
    } catch (error) {
      throw new Stopped(faultOf(this.code, error as Error));
    }
  }

  textOf({ start, end }: Stretch): string {
    return this.code.slice(start, end);
  }

  lineOf({ start }: Stretch): number {
    return getLineInfo(this.code, start).line;
  }

  /** Whether the node is a call such as `console.log(…)`. */
  isPrinting(node: AnyNode): boolean {
    return node.type === "CallExpression" && /^console\.\w+$/.test(this.textOf(node.callee));
  }
}
