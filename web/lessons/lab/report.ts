// What the marks say, in words and as code.

import type { Stage } from "../../player/index.ts";
import type { Fault } from "./running/messages.ts";
import { PATIENCE_SECONDS } from "./running/runner.ts";
import { SPELLINGS } from "./running/script.ts";
import type { Session } from "./session.ts";
import { FAULTS, WORDS } from "./words.ts";

const LONGEST = 240;

function asCode(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asCode).join(", ")}]`;
  if (typeof value === "string") return value === "…" ? value : JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  const entries = Object.entries(value).map(([key, one]) => `${/^\w+$/.test(key) ? key : `"${key}"`}: ${asCode(one)}`);
  return `{${entries.join(", ")}}`;
}

const cut = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

export const spell = (value: unknown): string => cut(asCode(value));

/** What to do about an error, told from any browser's words for it. */
function adviceOn({ say }: Stage, error: string): string {
  const name = error.match(/^ReferenceError: (?:Can't find variable: |(?=\S+ is not defined))(\S+)/)?.[1];
  if (!name) return "";
  return Object.hasOwn(Math, name) ? say(WORDS.inMath, { name }) : say(WORDS.unknownName);
}

function describe({ say }: Stage, { kind, detail = "", line }: Fault): string {
  const spelling = kind === "sign" ? SPELLINGS[detail] : "";
  const text = say(FAULTS[kind], { detail: detail.replace(/\.$/, ""), spelling, seconds: PATIENCE_SECONDS });
  return line ? `${say(WORDS.line, { line: String(line) })} ${text}` : text;
}

export function sentenceOf(stage: Stage, { lab, marks, isRunning }: Session): string {
  const { say } = stage;
  if (isRunning || !marks) return say(isRunning ? WORDS.running : WORDS.notRun);
  const { fault, failure, mistake } = marks;
  if (fault) return `${describe(stage, fault)} ${mistake ? say(mistake) : adviceOn(stage, fault.detail ?? "")}`.trim();
  if (!failure) return lab.field.length > 1 ? `${say(WORDS.passed)} ${say(WORDS.point)}` : say(WORDS.passed);
  if (mistake) return say(mistake);
  if (failure.got !== undefined) return say(WORDS.differs);
  return say(failure.outcome.value === undefined ? WORDS.nothing : WORDS.otherForm, { returns: lab.returns });
}

/** The failing input with both answers, and what the code printed on it. Each row is a label and its text. */
export function rowsOf({ say }: Stage, { lab, marks }: Session): string[][] {
  const failure = marks?.failure;
  const printed = (failure ?? marks?.trials.find(({ outcome }) => outcome.printed.length > 0))?.outcome.printed ?? [];
  const prints = printed.map((values) =>
    cut(values.map((one) => (typeof one === "string" ? one : asCode(one))).join(" ")),
  );
  const rows = prints.length > 0 ? [["console", prints.join("\n")]] : [];
  if (!failure) return rows;
  const { input, expected, got, outcome } = failure;
  const answer = (value: unknown) => cut((lab.spell ?? asCode)(value));
  const calls = lab.calls(input).map(([name, ...values]) => `${name}(${values.map(spell).join(", ")})`);
  return [
    [say(WORDS.input), calls.join("\n").replace(/^(?=[A-Z])/, "new ")],
    [say(WORDS.expected), answer(expected)],
    [say(WORDS.got), outcome.fault ? say(WORDS.noAnswer) : got === undefined ? spell(outcome.value) : answer(got)],
    ...rows,
  ];
}
