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

/** A save, with its draft if that could not be stored. */
export interface Save {
  time: number;
  unsaved?: Draft;
}

/** By lab. They last as long as the page. */
const latest = new Map<string, Save>();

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
  const inMemory = latest.get(lab)?.unsaved;
  if (inMemory) return inMemory;
  const { version, code, before, earlier } = stored(lab);
  if (version !== 1 && version !== FORMAT) return { code: starter, earlier: [] };
  const versions = (version === 1 ? [{ code: before }] : [earlier].flat()) as Version[];
  return {
    code: typeof code === "string" ? code : starter,
    earlier: versions.filter((one) => typeof one?.code === "string"),
  };
}

function store(lab: string, draft: Draft): boolean {
  if (Number(stored(lab).version) > FORMAT) return false;
  try {
    localStorage.setItem(keyOf(lab), JSON.stringify({ version: FORMAT, ...draft }));
    return true;
  } catch {
    // Storage is forbidden or full.
    return false;
  }
}

const timeOf = (lab: string): number => latest.get(lab)?.time ?? 0;

export function saveDraft(lab: string, draft: Draft): Save {
  const save = { time: Math.max(Date.now(), timeOf(lab) + 1), ...(!store(lab, draft) && { unsaved: draft }) };
  latest.set(lab, save);
  return save;
}

/** Takes over another window's save, unless this page has a later one. */
export function adoptSave(lab: string, save: Save): void {
  if (save.time > timeOf(lab)) latest.set(lab, save);
}

export const isUnsaved = (lab: string): boolean => latest.get(lab)?.unsaved !== undefined;
