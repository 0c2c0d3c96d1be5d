// The manual's page on each demo, made from the definitions. `./build.sh reference` writes it.

import type { Control, Demo, SharedAttribute } from "../player/index.ts";
import { DEMOS } from "./list.ts";

const SHARED_ATTRIBUTES: Record<SharedAttribute, string> = {
  code: "shows [the source code](demos.md#code-hand-trace-and-practice) beside the picture",
  reading: "shows the table “Reading the code”, which explains the JavaScript, Python and C# listings",
  table: "shows the hand trace",
  brief: "takes one step for each point inserted in a quadtree, or each cell searched",
  items: "`own`: the items, separated by spaces",
  query: "`own`: the query",
  world: "`own`: the range of the axes",
  practice: "asks the student for each step",
  sheet: "lays the example out for printing",
  answers: "the answers given in `practice`",
};

const ATTRIBUTE_HEAD = ["attribute", "values (default)", "meaning"];

const code = (text: string): string => `\`${text}\``;

/** A column with nothing in it is left out, and so is a table with no rows. */
function table(head: string[], rows: string[][]): string {
  const filled = (cells: string[]) => cells.filter((_, column) => rows.some((row) => row[column]));
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  const [names, ...body] = [head, ...rows].map(filled);
  return rows.length > 0 ? [line(names), `|${"---|".repeat(names.length)}`, ...body.map(line)].join("\n") : "";
}

function valuesOf({ widget, expected }: Control): string {
  if (widget?.kind === "range") return `${widget.min} to ${widget.max}`;
  if (widget?.kind === "choice") return Object.keys(widget.options).map(code).join(", ");
  return widget?.kind === "toggle" ? "switch" : expected.en;
}

function spell(control: Control, value = control.value): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return control.format(value) ? code(control.format(value)) : "none";
}

function attributeRows({ controls, reference }: Demo): string[][] {
  const meanings: Record<string, string> = { ...SHARED_ATTRIBUTES, ...reference.attributes };
  return Object.entries(controls).map(([attribute, control]) => [
    code(attribute),
    `${valuesOf(control)} (${spell(control)})`,
    meanings[attribute],
  ]);
}

/** The shared attributes whose row is the same in every demo that takes them. The page lists these once. */
const SHARED_ROWS = Object.keys(SHARED_ATTRIBUTES).flatMap((attribute) => {
  const rows = DEMOS.flatMap(attributeRows).filter(([name]) => name === code(attribute));
  return new Set(rows.map(String)).size === 1 ? [rows[0]] : [];
});

const isShared = ([name]: string[]): boolean => SHARED_ROWS.some(([shared]) => shared === name);

function section(demo: Demo): string {
  const { name, title, controls, scenes, reference } = demo;
  const attributes = attributeRows(demo);
  const shared = attributes.filter(isShared).map(([attribute]) => attribute);
  const setUps = Object.entries(scenes).map(([scene, { values = {}, controls: own = {} }]) => {
    const limits = Object.entries(own as Demo["controls"]).map(
      ([one, control]) => `${code(one)} = ${spell(control)}, and it takes ${valuesOf(control)}`,
    );
    const defaults = Object.entries(values).map(([one, value]) => `${code(one)} = ${spell(controls[one], value)}`);
    return [code(scene), reference.scenes[scene], [...limits, ...defaults].join("; ")];
  });
  const readout = Object.entries(reference.readout).map(([fields, meaning]) => [
    fields.split(" ").map(code).join(", "),
    meaning,
  ]);
  return [
    `## ${code(name)}`,
    `**${title.en}** ${reference.about.trim()}`.replace(/(?<!\?)\*\* /, ".** "),
    table(
      ATTRIBUTE_HEAD,
      attributes.filter((row) => !isShared(row)),
    ),
    shared.length > 0 && `[Shared attributes](#shared-attributes): ${shared.join(", ")}.`,
    table(["scene", "shows", "defaults"], setUps),
    table(["readout", "meaning"], readout),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const referencePage = (): string => `<!-- Generated from the demos' definitions by ./build.sh reference. -->

# Demo reference

Look up a demo's attributes, scenes and readout here. The readout is the object \`element.readout\`, from which a script can read the
numbers on screen. The first scene is the default. A description that starts with a scene's name
applies only to that scene. See also [the attributes of every demo](demos.md#attributes-of-every-demo).

${DEMOS.map(({ name }) => `[${code(name)}](#${name})`).join(" · ")}

${DEMOS.map(section).join("\n\n")}

## Shared attributes

These mean the same in every demo that lists them.

${table(ATTRIBUTE_HEAD, SHARED_ROWS)}
`;
