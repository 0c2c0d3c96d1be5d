// The student's code as the worker runs it: without `export`, and with calls to its probe. Every line keeps its number.

import type { Node } from "acorn";
import { Stopped } from "./messages.ts";
import type { Source } from "./source.ts";

/** Not `+`, which also joins a number to a text for printing. */
const ARITHMETIC = /^([-*/]|[<>]=?)$/;

/** probe.ts says what each call is for. */
export function withProbes(source: Source): string {
  const letters = source.code.split("");
  function wrap({ start, end }: Node, opening: string, closing = ""): void {
    letters[start] = ` ${opening}${letters[start]}`;
    letters[end - 1] += closing;
  }
  function erase(start: number, end: number): void {
    for (let at = start; at < end; at++) if (letters[at] !== "\n") letters[at] = " ";
    letters[start] = ";";
  }

  for (const [node] of source.places) {
    switch (node.type) {
      case "ImportDeclaration":
      case "ExportAllDeclaration":
        throw new Stopped({ kind: "import", line: source.lineOf(node) });
      case "ExportNamedDeclaration":
        erase(node.start, node.declaration?.start ?? node.end);
        break;
      case "ExportDefaultDeclaration":
        erase(node.start, "id" in node.declaration && node.declaration.id ? node.declaration.start : node.end);
        break;
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        wrap(node.body, `{$probe.round(${source.lineOf(node)});`, "}");
        break;
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression": {
        const { body } = node;
        const first = body.type === "BlockStatement" && body.body.find((statement) => !("directive" in statement));
        if (first) wrap(first, "$probe.step();");
        else if (node.expression) wrap(body, "($probe.step(),", ")");
        break;
      }
      case "BinaryExpression":
        if (ARITHMETIC.test(node.operator)) for (const side of [node.left, node.right]) wrap(side, "$probe.use(", ")");
        break;
      case "ThrowStatement":
        wrap(node.argument, `$probe.throws(${source.lineOf(node)},(`, "))");
        break;
      case "CallExpression":
        if (source.isPrinting(node)) wrap(node, "$probe.resume($probe.pause(),", ")");
    }
  }
  return letters.join("");
}
