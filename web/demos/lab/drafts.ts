// Each lab's draft, in localStorage where that is allowed. web/docs/labs.md has the format.

const FORMAT = 2;

export interface Version {
  code: string;
  /** When it was kept, in milliseconds since 1970. The first format did not record that. */
  time?: number;
  /** Whether it has passed every check. */
  passed?: boolean;
}

export interface Draft {
  code: string;
  /** Newest first. None is ever dropped. */
  earlier: Version[];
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

/** The starter stands in for code that is missing or damaged. */
export function loadDraft(lab: string, starter: string): Draft {
  const inMemory = unsaved.get(lab);
  if (inMemory) return inMemory;
  const { version, code, before, earlier } = stored(lab);
  if (version !== 1 && version !== FORMAT) return { code: starter, earlier: [] };
  const versions = (version === 1 ? [{ code: before }] : [earlier].flat()) as Version[];
  return {
    code: typeof code === "string" ? code : starter,
    earlier: versions.filter((one) => typeof one?.code === "string"),
  };
}

export function saveDraft(lab: string, draft: Draft): void {
  unsaved.set(lab, draft);
  if (Number(stored(lab).version) > FORMAT) return;
  try {
    localStorage.setItem(keyOf(lab), JSON.stringify({ version: FORMAT, ...draft }));
    unsaved.delete(lab);
  } catch {
    // Storage is forbidden or full, which `isUnsaved` tells.
  }
}

export const isUnsaved = (lab: string): boolean => unsaved.has(lab);
