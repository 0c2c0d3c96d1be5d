// Which chapters' checks the student has passed.

/** A stored format: an item for each chapter, so that two tabs cannot undo each other. Another takes another number. */
const keyOf = (id: string): string => `spacepart-path-1:${id}`;

/** A browser may refuse storage, and then progress lasts as long as the page. */
const unstored = new Set<string>();

export function hasPassed(id: string): boolean {
  try {
    return unstored.has(id) || localStorage.getItem(keyOf(id)) !== null;
  } catch {
    return false;
  }
}

export function setPassed(id: string, passed: boolean): void {
  unstored.delete(id);
  try {
    if (passed) localStorage.setItem(keyOf(id), "passed");
    else localStorage.removeItem(keyOf(id));
  } catch {
    if (passed) unstored.add(id);
  }
}
