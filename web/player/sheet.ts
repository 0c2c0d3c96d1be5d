// One example on paper. A question is the demo while it asks for a guess, and a key is the demo at its last step.

import type { Demo, Report } from "./demo.ts";
import { WORDS } from "./player-words.ts";
import { type Attributes, type Changes, type Config, LAST_STEP, withChanges } from "./state/config.ts";
import { oneOf } from "./state/controls.ts";

export type Sheet = "question" | "key";

/** For the `controls` of a demo whose reports have a `task`. */
export const sheetControls = { sheet: { ...oneOf(["off", "question", "key"], "off"), live: true } };

const ON_PAPER: Changes = { table: "", code: null, practice: null, controls: "none" };
const IMPLIED: Record<Sheet, Changes> = {
  question: { ...ON_PAPER, guess: "", step: "off" },
  key: { ...ON_PAPER, guess: null, step: String(LAST_STEP) },
};

const unlessOff = (value: unknown): Sheet | undefined => (value === "question" || value === "key" ? value : undefined);

export const sheetOf = ({ settings }: Config): Sheet | undefined => unlessOff(settings.sheet);

/** What `sheet` implies wins over the other attributes, so that no tag can uncover a question or cut a key short. */
export function withSheet({ controls }: Demo, attributes: Attributes): Attributes {
  const sheet = unlessOff(controls.sheet?.parse(attributes.sheet ?? ""));
  if (!sheet) return attributes;
  const isDark = attributes.theme?.trim().toLowerCase() === "dark";
  return withChanges(attributes, { ...IMPLIED[sheet], theme: isDark ? "dark" : "light" });
}

/** The part of a report that a sheet shows. A question lists what it keeps, so that a new field cannot leak. */
export function reportOnSheet(report: Report, config: Config): Report {
  const sheet = sheetOf(config);
  if (!sheet) return report;
  const task = report.task ?? report.question ?? WORDS.question[config.lang];
  if (sheet === "key") return { ...report, task, about: { ...report.about, hint: null } };
  const { readout, given } = report;
  const about = { description: WORDS.sheetPicture, hint: null };
  return { readout, given, task, about, counts: [], sentence: "", question: "" };
}
