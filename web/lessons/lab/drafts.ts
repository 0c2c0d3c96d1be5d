// Each lab's draft, in localStorage where that is allowed. web/docs/labs.md has the format.

const VERSION = 1;

export interface Draft {
  code: string;
  /** The student's own code, from before the starter or the solution took its place. */
  before?: string | undefined;
}

/** The drafts that could not be stored. They last as long as the page. */
const unsaved = new Map<string, Draft>();

const keyOf = (lab: string): string => `spacepart.lab.${lab}`;

function stored(lab: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(localStorage.getItem(keyOf(lab)) ?? ""));
  } catch {
    return {};
  }
}

export function loadDraft(lab: string): Draft | undefined {
  if (unsaved.has(lab)) return unsaved.get(lab);
  const { version, code, before } = stored(lab);
  if (version !== VERSION || typeof code !== "string") return undefined;
  return { code, before: typeof before === "string" ? before : undefined };
}

export function saveDraft(lab: string, draft: Draft): void {
  unsaved.set(lab, draft);
  if (Number(stored(lab).version) > VERSION) return;
  try {
    localStorage.setItem(keyOf(lab), JSON.stringify({ version: VERSION, ...draft }));
    unsaved.delete(lab);
  } catch {
    // Storage is forbidden or full, which `isUnsaved` tells.
  }
}

export const isUnsaved = (lab: string): boolean => unsaved.has(lab);
