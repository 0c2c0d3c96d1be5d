// The manual's page on each demo, made from the definitions. `./build.sh reference` writes it.

import type { Control, Demo, SharedAttribute } from "../player/index.ts";
import { DEMOS } from "./list.ts";

const SHARED_ATTRIBUTES: Record<SharedAttribute, string> = {
  code: "[the source](demos.md#code-hand-trace-and-practice) beside the picture",
  reading: "the table that explains the plain code",
  table: "the hand trace",
  brief: "a click, and a row of the hand trace, for each point inserted in a quadtree or each cell searched",
  items: "in `own`, the items, separated by spaces",
  query: "in `own`, the query",
  world: "in `own`, what the axes show",
  practice: "the student takes the steps",
  sheet: "the example for paper",
  answers: "those given in `practice`",
};

const code = (text: string): string => `\`${text}\``;

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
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

function section({ name, title, controls, scenes, reference }: Demo): string {
  const meanings: Record<string, string> = { ...SHARED_ATTRIBUTES, ...reference.attributes };
  const attributes = Object.entries(controls).map(([attribute, control]) => [
    code(attribute),
    `${valuesOf(control)} (${spell(control)})`,
    meanings[attribute],
  ]);
  const setUps = Object.entries(scenes).map(([scene, { values = {}, controls: own = {} }]) => {
    const limits = Object.entries(own as Demo["controls"]).map(
      ([one, control]) => `${code(one)} ${valuesOf(control)} (${spell(control)})`,
    );
    const defaults = Object.entries(values).map(([one, value]) => `${code(one)} ${spell(controls[one], value)}`);
    return [code(scene), reference.scenes[scene], [...limits, ...defaults].join("; ")];
  });
  const readout = Object.entries(reference.readout).map(([fields, meaning]) => [
    fields.split(" ").map(code).join(", "),
    meaning,
  ]);
  return [
    `## ${code(name)}`,
    `**${title.en}** ${reference.about.trim()}`.replace(/(?<!\?)\*\* /, ".** "),
    ...(attributes.length > 0 ? [table(["attribute", "values (default)", "meaning"], attributes)] : []),
    table(["scene", "shows", "its own defaults"], setUps),
    table(["readout", "meaning"], readout),
  ].join("\n\n");
}

export const referencePage = (): string => `<!-- Generated from the demos' definitions by ./build.sh reference. -->

# Demo reference

Each demo also takes [the attributes of every demo](demos.md#attributes-of-every-demo). Its first scene is the default.

${DEMOS.map(({ name }) => `[${code(name)}](#${name})`).join(" · ")}

${DEMOS.map(section).join("\n\n")}
`;
