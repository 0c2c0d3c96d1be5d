// Which chapters' checks the student has passed, and whether Next visits every chapter.

/** A stored format: an item for each chapter, so that two tabs cannot undo each other. Another takes another number. */
const keyOf = (id: string): string => `spacepart-path-1:${id}`;
const NEXT_KEY = "spacepart-next-1";

/** A browser may refuse storage, and then progress lasts as long as the page. */
const unstored = new Set<string>();

function isStored(key: string): boolean {
  try {
    return unstored.has(key) || localStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}

function store(key: string, value: string | false): void {
  unstored.delete(key);
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    if (value) unstored.add(key);
  }
}

export const hasPassed = (id: string): boolean => isStored(keyOf(id));
export const setPassed = (id: string, passed: boolean): void => store(keyOf(id), passed && "passed");

export const visitsAll = (): boolean => isStored(NEXT_KEY);
export const setVisitsAll = (all: boolean): void => store(NEXT_KEY, all && "all");
