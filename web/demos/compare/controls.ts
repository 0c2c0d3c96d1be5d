import { choice, range, type Stage, TERMS, toggle } from "../../player/index.ts";
import { STRUCTURE_NAMES, TABLE, WORDS } from "./words.ts";
import { LECTURE, STRUCTURES } from "./work/structures.ts";

export const controls = {
  structure: choice(WORDS.structure, STRUCTURE_NAMES, { live: true }),
  objects: range(
    { en: "Objects", tr: "Nesne" },
    { min: 100, max: 100_000, value: 1000, stops: [100, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000] },
  ),
  fit: choice(
    { en: "Show", tr: "Göster" },
    { most: { en: "Without outliers", tr: "Aykırılar hariç" }, all: { en: "Everything", tr: "Tümü" } },
    { live: true },
  ),
  radius: range(TERMS.radius, { min: 5, max: 100, step: 5, value: 30, live: true }),
  full: toggle(TABLE.full, { live: true }),
};

export type CompareStage = Stage<typeof controls>;

/** The short table has the lecture's structures, and the one in the picture. */
export const rowsShown = ({ settings }: CompareStage) =>
  STRUCTURES.filter((name) => settings.full || name === settings.structure || LECTURE.includes(name));
