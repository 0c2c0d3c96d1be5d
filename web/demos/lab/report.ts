// What the marks say, in words and as code.

import type { Stage } from "../../player/index.ts";
import type { Lab } from "./lab.ts";
import type { Marks } from "./marking.ts";
import type { Fault } from "./running/messages.ts";
import { PATIENCE_SECONDS } from "./running/runner.ts";
import { SPELLINGS } from "./running/signs.ts";
import type { Session } from "./session.ts";
import { FAULTS, WORDS } from "./words.ts";

const LONGEST = 240;
const MOST_CALLS = 10;

function asCode(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asCode).join(", ")}]`;
  if (typeof value === "string") return value === "…" ? value : JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  const entries = Object.entries(value).map(([key, one]) => `${/^\w+$/.test(key) ? key : `"${key}"`}: ${asCode(one)}`);
  return `{${entries.join(", ")}}`;
}

const cut = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

export const spell = (value: unknown): string => cut(asCode(value));

const atLine = ({ say }: Stage, line: number | undefined, text: string): string =>
  line ? `${say(WORDS.line, { line: String(line) })} ${text}` : text;

function describe(stage: Stage, { kind, detail = "", line }: Fault): string {
  const spelling = kind === "sign" ? SPELLINGS[detail] : "";
  const fillers = {
    detail: kind === "throws" ? detail.replace(/\.$/, "") : detail,
    spelling,
    seconds: PATIENCE_SECONDS,
  };
  return atLine(stage, line, stage.say(FAULTS[kind], fillers));
}

function verdictOf(stage: Stage, lab: Lab, { fault, failure, advice }: Marks): string {
  const { say } = stage;
  const line = advice?.line === fault?.line ? undefined : advice?.line;
  const told = [fault && describe(stage, fault), advice && atLine(stage, line, say(advice.text, advice.fillers))];
  if (fault || advice) return told.filter(Boolean).join(" ");
  if (!failure) return lab.field.length > 1 ? `${say(WORDS.passed)} ${say(WORDS.point)}` : say(WORDS.passed);
  if (failure.got !== undefined) return say(WORDS.differs);
  return say(failure.outcome.value === undefined ? WORDS.nothing : WORDS.otherForm, { returns: lab.returns });
}

export function sentenceOf(stage: Stage, { lab, shown, isRunning, isEdited }: Session): string {
  if (isRunning || !shown) return stage.say(isRunning ? WORDS.running : WORDS.notRun);
  const verdict = verdictOf(stage, lab, shown);
  return isEdited ? `${stage.say(WORDS.edited)} ${verdict}` : verdict;
}

/** The failing input with both answers, and what the code printed on it. Each row is a label and its text. */
export function rowsOf({ say }: Stage, { lab, shown: marks }: Session): string[][] {
  const failure = marks?.failure;
  // What was printed for an input with no items tells the least.
  const printing = marks?.trials.filter(({ outcome }) => outcome.printed.length > 0) ?? [];
  const telling = failure ?? printing.find(({ input }) => lab.smaller?.(input).length) ?? printing.at(0);
  const printed = telling?.outcome.printed ?? [];
  const prints = printed.map((values) =>
    cut(values.map((one) => (typeof one === "string" ? one : asCode(one))).join(" ")),
  );
  const rows = prints.length > 0 ? [["console", prints.join("\n")]] : [];
  if (!failure) return rows;
  const { input, expected, got, outcome } = failure;
  const answer = (value: unknown) => cut((lab.spell ?? asCode)(value));
  const calls = lab.calls(input).map(([name, ...values]) => `${name}(${values.map(spell).join(", ")})`);
  if (calls.length > MOST_CALLS) calls.splice(3, calls.length - 6, "…");
  return [
    [say(WORDS.input), calls.join("\n").replace(/^(?=[A-Z])/, "new ")],
    [say(WORDS.expected), answer(expected)],
    [say(WORDS.got), outcome.fault ? say(WORDS.noAnswer) : got === undefined ? spell(outcome.value) : answer(got)],
    ...rows,
  ];
}
