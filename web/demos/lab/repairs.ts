// Small changes that undo a common slip of the language. One is suggested only if running the changed code bears it out.

import type { AnyNode } from "acorn";
import type { Advice } from "./lab.ts";
import type { Place, Source, Stretch } from "./running/source.ts";
import { REPAIRS } from "./words.ts";

/** The stretch of code to replace, and its replacement. */
type Change = [stretch: Stretch, after: string];

export interface Repair {
  code: string;
  advice: Advice;
}

const joined = (a: string, b: string): string => `${a} + "," + ${b}`;

const isVariable = ({ places }: Source, name: string): boolean =>
  places.some(([node]) => node.type === "Identifier" && node.name === name);

/** The function or method that is declared under this name. */
function functionNamed(source: Source, name: string): AnyNode | null | undefined {
  for (const [node] of source.places) {
    if (node.type === "FunctionDeclaration" && node.id?.name === name) return node;
    if (node.type === "MethodDefinition" && source.textOf(node.key) === name) return node.value;
    if (node.type === "VariableDeclarator" && source.textOf(node.id) === name) return node.init;
  }
  return undefined;
}

const isRounding = (source: Source, node: AnyNode): boolean =>
  node.type === "CallExpression"
    ? /(floor|round|ceil|trunc|parseInt|toFixed)$/.test(source.textOf(node.callee))
    : "operator" in node && /^([|~]|<<|>>>?)$/.test(node.operator);

const FINDERS: Record<keyof typeof REPAIRS, (source: Source, ...place: Place) => Change | undefined> = {
  forIn(source, node) {
    if (node.type !== "ForInStatement") return undefined;
    const [left, right] = [node.left, node.right].map((side) => source.textOf(side));
    return [{ start: node.start, end: node.body.start }, `for (${left} of ${right}) `];
  },
  quotes(source, node) {
    const isText = node.type === "TemplateLiteral" ? node.expressions.length === 0 : node.type === "Literal";
    const text = isText ? source.textOf(node).match(/^["'`](.*).$/)?.[1] : undefined;
    if (!text) return undefined;
    if (text.includes("${")) return [node, `\`${text}\``];
    const names = text.match(/[\p{L}_][\p{L}\d_]*/gu) ?? [];
    if (!names.every((name) => isVariable(source, name))) return undefined;
    if (names.length === 2) return [node, joined(names[0] as string, names[1])];
    return names[0] === text ? [node, text] : undefined;
  },
  dot(source, node) {
    if (node.type !== "MemberExpression" || node.computed || node.object.type === "ThisExpression") return undefined;
    const name = source.textOf(node.property);
    const isKey = /key/i.test(name) && isVariable(source, name) && !name.endsWith("s");
    return isKey ? [node, `${source.textOf(node.object)}[${name}]`] : undefined;
  },
  comma(source, node, [parent]) {
    if (node.type !== "SequenceExpression" || node.expressions.length !== 2) return undefined;
    const [a, b] = node.expressions.map((part) => source.textOf(part));
    return parent.type.endsWith("Expression") ? [node, joined(a, b)] : undefined;
  },
  oneObject(source, node) {
    if (node.type !== "CallExpression" || node.arguments.length < 2) return undefined;
    const called = source.textOf(node.callee);
    const declared = functionNamed(source, called.replace(/^this\./, ""));
    const [pattern, ...others] = declared && "params" in declared ? declared.params : [];
    if (pattern?.type !== "ObjectPattern" || others.length > 0) return undefined;
    if (pattern.properties.length !== node.arguments.length) return undefined;
    const fields = pattern.properties.map((property, at) => {
      const [key, value] = [
        source.textOf("key" in property ? property.key : property),
        source.textOf(node.arguments[at]),
      ];
      return key === value ? key : `${key}: ${value}`;
    });
    return [node, `${called}({ ${fields.join(", ")} })`];
  },
  floor(source, node, parents) {
    if (node.type !== "BinaryExpression" || node.operator !== "/") return undefined;
    return parents.some((one) => isRounding(source, one)) ? undefined : [node, `Math.floor(${source.textOf(node)})`];
  },
  caret(source, node) {
    if (node.type !== "BinaryExpression" || node.operator !== "^") return undefined;
    return /^2\b/.test(source.textOf(node.right))
      ? [{ start: node.left.end, end: node.right.start }, " ** "]
      : undefined;
  },
};

function repairOf(source: Source, kind: keyof typeof REPAIRS, changes: Change[]): Repair {
  const letters = source.code.split("");
  // Of two stretches, the outer comes later and covers the inner.
  for (const [{ start, end }, after] of changes) letters.fill("", start, end)[start] = after;
  const [[stretch, after]] = changes;
  const fillers = { before: source.textOf(stretch), after: after.trim() };
  return { code: letters.join(""), advice: { text: REPAIRS[kind], fillers, line: source.lineOf(stretch) } };
}

/** For each kind of slip: its first few places one at a time, and then all of them together. */
export function repairsOf(source: Source): Repair[] {
  const places = source.places.filter(([, parents]) => !parents.some((one) => source.isPrinting(one)));
  return (Object.keys(FINDERS) as (keyof typeof FINDERS)[]).flatMap((kind) => {
    const changes = places.map((place) => FINDERS[kind](source, ...place)).filter((change) => change !== undefined);
    const sets = [...changes.slice(0, 3).map((change) => [change]), ...(changes.length > 1 ? [changes] : [])];
    return sets.map((set) => repairOf(source, kind, set));
  });
}
