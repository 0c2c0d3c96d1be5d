// The pages to print: every group's questions, and then every group's key.

import type { Sheet } from "../../player/sheet.ts";
import { h } from "../../player/ui/dom.ts";
import { type Language, say } from "../../player/words.ts";
import type { Choices } from "./choices.ts";
import { EXERCISES, type Exercise, pastedExercises } from "./exercises.ts";
import { WORDS } from "./words.ts";

/** Of all groups together. Each is two pictures, which a browser holds at full size while it prints. */
export const MOST_EXERCISES = 120;
const SEEDS_PER_GROUP = 10;
const SHEETS: Record<Choices["print"], Sheet[]> = { both: ["question", "key"], questions: ["question"], keys: ["key"] };

export interface Paper {
  sheet: Sheet;
  /** Both from 1. */
  group: number;
  number: number;
  exercise: Exercise;
}

/** No two exercises share a seed, since the picture of a query shows the answer to the same seed's build. */
function seededFor(group: number, { exercises, seed }: Choices): Exercise[] {
  const first = seed + SEEDS_PER_GROUP * (group - 1);
  return EXERCISES.flatMap(({ name, title, attributes }, at) =>
    exercises.includes(name) ? { title, attributes: { ...attributes, seed: String(first + at) } } : [],
  );
}

export function papersFor(choices: Choices, language: Language): { papers: Paper[]; problems: string[] } {
  const { exercises: pasted, problems } = pastedExercises(choices.own, language);
  const each = seededFor(1, choices).length + pasted.length;
  const groups = Math.min(choices.groups, Math.floor(MOST_EXERCISES / each));
  if (each === 0) problems.push(say(language, WORDS.nothingChosen));
  if (groups < choices.groups) {
    const nextSeed = String(choices.seed + SEEDS_PER_GROUP * groups);
    problems.push(say(language, WORDS.tooMany, { most: MOST_EXERCISES, groups, nextSeed }));
  }
  const ofGroup = (sheet: Sheet, group: number) =>
    [...seededFor(group, choices), ...pasted].map((exercise, at) => ({ sheet, group, number: at + 1, exercise }));
  const papers = SHEETS[choices.print].flatMap((sheet) =>
    Array.from({ length: groups }, (_, at) => ofGroup(sheet, at + 1)).flat(),
  );
  return { papers, problems };
}

/** With its seed, a student could look up the answer. So only the key names it. */
export function paperElement({ sheet, group, number, exercise }: Paper, language: Language): HTMLElement {
  const { title, attributes } = exercise;
  const whose = say(language, sheet === "key" ? WORDS.keyOf : WORDS.group, { group });
  const aside =
    sheet === "question"
      ? h("span", { class: "name-line" }, WORDS.name[language])
      : attributes.seed && h("span", {}, say(language, WORDS.seedIs, { seed: attributes.seed }));
  return h(
    "article",
    { class: "paper", "data-sheet": sheet, "data-group": String(group) },
    h("p", {}, h("b", {}, whose), aside),
    h("h2", {}, `${number}. ${title[language]}`),
    h("spacepart-demo", { ...attributes, sheet, lang: language, theme: "light" }),
  );
}
