// Which chapters' checks the student has passed, which one was open last, and whether Next visits every chapter.

import { CHAPTERS } from "./chapters/path.ts";

/** A stored format: an item for each chapter, so that two tabs cannot undo each other. Another takes another number. */
const keyOf = (id: string): string => `spacepart-path-1:${id}`;
const NEXT_KEY = "spacepart-next-1";
const LATEST_KEY = "spacepart-latest-1";

/** A browser may refuse storage, and then progress lasts as long as the page. */
const unstored = new Map<string, string>();
let onChange = (): void => {};

function stored(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function store(key: string, value: string | false | undefined): void {
  unstored.delete(key);
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    if (value) unstored.set(key, value);
  }
  onChange();
}

/** Reports the changes made in this tab and in others. */
export function watchProgress(report: () => void): void {
  onChange = report;
  addEventListener("storage", report);
}

export const hasPassed = (id: string): boolean => stored(keyOf(id)) !== undefined;
export const setPassed = (id: string, passed: boolean): void => store(keyOf(id), passed && "passed");

export const visitsAll = (): boolean => stored(NEXT_KEY) !== undefined;
export const setVisitsAll = (all: boolean): void => store(NEXT_KEY, all && "all");

export const latestChapter = (): string | undefined => stored(LATEST_KEY);
export const setLatestChapter = (id: string): void => store(LATEST_KEY, id);

/** Returns what undoes it. */
export function clearProgress(): () => void {
  const before = [LATEST_KEY, ...CHAPTERS.map(({ id }) => keyOf(id))].map((key) => ({ key, value: stored(key) }));
  for (const { key } of before) store(key, false);
  return () => {
    for (const { key, value } of before) if (value) store(key, value);
  };
}
