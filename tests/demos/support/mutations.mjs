// Mechanical changes to a piece of code, each in one place.

import { parse } from "acorn";
import { full } from "acorn-walk";

const OPERATORS = [
  ["+", "-", "*"],
  ["/", "*", "%", "-"],
  ["<", "<=", ">", ">=", "!=="],
  ["&&", "||"],
  ["??", "&&"],
];

/** Names that are easily typed for one another. */
const NAMES = [
  ["x", "y"],
  ["a", "b"],
  ["id", "x"],
  ["column", "row"],
  ["col", "row"],
  ["left", "right", "top", "bottom"],
  ["right", "below"],
  ["radius", "size"],
  ["centerX", "centerY"],
  ["minX", "maxX", "minY", "maxY"],
  ["candidates", "hits"],
  ["ball", "circle"],
  ["floor", "ceil", "round", "trunc", "abs"],
  ["hypot", "max", "min"],
];

/** What agrees with a variable on the plainest inputs. */
const STAND_INS = {
  size: ["50"],
  r: ["0", "50"],
  radius: ["(radius + 0.1)"],
  x: ["Math.floor(x)"],
  y: ["Math.floor(y)"],
};

const othersOf = (groups, one) => [
  ...new Set(groups.flatMap((group) => (group.includes(one) ? group.filter((other) => other !== one) : []))),
];

/** What may stand in a node's place, as `[node, text]`. */
function replacementsOf(node, textOf) {
  const each = (target, texts) => texts.map((text) => [target, text]);
  switch (node.type) {
    case "BinaryExpression":
    case "LogicalExpression": {
      const [left, right] = [node.left, node.right].map(textOf);
      return each(node, [left, right, ...othersOf(OPERATORS, node.operator).map((one) => `${left} ${one} ${right}`)]);
    }
    case "Identifier":
      return each(node, [...othersOf(NAMES, node.name), ...(STAND_INS[node.name] ?? [])]);
    case "MemberExpression":
      return [
        ...(node.computed ? [] : each(node.property, othersOf(NAMES, node.property.name))),
        ...(node.object.type === "ThisExpression" ? each(node, [textOf(node.property)]) : []),
        ...(textOf(node) === "this.size" ? each(node, ["50"]) : []),
      ];
    case "Literal":
      return each(node, typeof node.value === "number" ? [node.value + 1, node.value - 1] : ['""']);
    case "CallExpression":
      return each(node, [
        ...node.arguments.map((one) => `(${textOf(one)})`),
        ...(textOf(node.callee).startsWith("Math.") ? [`(${textOf(node)} + 1)`, `(${textOf(node)} - 1)`] : []),
      ]);
    case "UpdateExpression":
      return each(node, [`${textOf(node.argument)} += 2`]);
    case "UnaryExpression":
      return each(node, [textOf(node.argument)]);
    case "IfStatement":
    case "ConditionalExpression":
      return each(node.test, ["true", "false", `!(${textOf(node.test)})`]);
    case "ForOfStatement":
      return each(node, [textOf(node).replace(" of ", " in ")]);
    case "ExpressionStatement":
    case "ReturnStatement":
      return each(node, [";"]);
    default:
      return [];
  }
}

/** Each has its `code`, and its first changed line as it was `before` and `after`. */
export function mutantsOf(code) {
  const textOf = ({ start, end }) => code.slice(start, end);
  const lines = code.split("\n");
  const mutants = new Set();
  full(parse(code, { ecmaVersion: "latest", preserveParens: true }), (node) => {
    for (const [{ start, end }, text] of replacementsOf(node, textOf))
      mutants.add(code.slice(0, start) + text + code.slice(end));
  });
  return [...mutants].map((mutant) => {
    const changed = mutant.split("\n");
    const at = changed.findIndex((line, row) => line !== lines[row]);
    return { code: mutant, before: lines[at].trim(), after: changed[at].trim() };
  });
}
