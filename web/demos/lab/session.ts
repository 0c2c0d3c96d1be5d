// A student's work on one lab: the draft and its earlier versions, the help asked for, and the marks. It has no DOM.

import type { Stage } from "../../player/index.ts";
import { adoptSave, type Draft, isUnsaved, loadDraft, type Save, saveDraft, type Version } from "./drafts.ts";
import type { Lab, Trial } from "./lab.ts";
import { inputsOf, type Marks, mark } from "./marking.ts";

/** Deleting this many characters in a row, spaces aside, keeps the code from before as a version. */
const LARGE_DELETION = 30;

const withoutSpaces = (code: string): string => code.replace(/\s/g, "");

/** How many characters of `from` are not in `to`, if they differ in one stretch. */
function deleted(from: string, to: string): number {
  const [a, b] = [from, to].map(withoutSpaces);
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return a.length - head - tail;
}

interface Help {
  showsHint: boolean;
  /** The listing that is open. */
  listing?: "solution" | "earlier" | undefined;
  /** The position of the earlier version that is chosen. */
  version: number;
}

/** The pictures know an input by its identity, which it loses on its way from another window. */
function useOwnInputs(lab: Lab, trials: Trial[] = []): void {
  const inputs = inputsOf(lab);
  for (const [at, trial] of trials.entries()) trial.input = inputs[at];
}

export class Session {
  private readonly name: string;
  private readonly saved;
  private readonly asked;
  /** The latest run's marks and code. Other windows get these, and never run the code themselves. */
  private readonly marked;
  private readonly running;
  private worker: AbortController | undefined;
  /** The code before the present run of deletions, such as Backspace held down. */
  private beforeDeleting: string | undefined;

  constructor(
    { scene, share }: Stage,
    readonly lab: Lab,
  ) {
    this.name = scene;
    this.saved = share<Save>(
      `save ${scene}`,
      { time: 0 },
      { outlivesRun: true, received: (save) => adoptSave(scene, save) },
    );
    this.asked = share<Help>("help", { showsHint: false, version: 0 });
    this.marked = share<{ marks?: Marks; code?: string }>(
      "marks",
      {},
      { received: ({ marks }) => useOwnInputs(lab, marks?.trials) },
    );
    this.running = share("running", false, { received: () => this.dispose() });
  }

  get help(): Help {
    return this.asked.value;
  }

  get marks(): Marks | undefined {
    return this.marked.value.marks;
  }

  /** Read each time, since another window may have changed it. */
  get draft(): Draft {
    return loadDraft(this.name, this.lab.starter);
  }

  /** Those that differ from the code in the editor. */
  get earlier(): Version[] {
    const { code, earlier } = this.draft;
    return earlier.filter((version) => version.code !== code);
  }

  /** Whether the code has changed since it was marked. */
  get isEdited(): boolean {
    return this.marks !== undefined && this.marked.value.code !== this.draft.code;
  }

  /** Whether each check has passed, which is known only for the very code that ran. */
  get passes(): boolean[] {
    return this.isEdited ? [] : (this.marks?.passes ?? []);
  }

  /** A failure stays in view while the student fixes it. A success says nothing about other code. */
  get shown(): Marks | undefined {
    return this.isEdited && !this.marks?.passes.includes(false) ? undefined : this.marks;
  }

  get isUnsaved(): boolean {
    return isUnsaved(this.name);
  }

  get isRunning(): boolean {
    return this.running.value;
  }

  ask(help: Partial<Help>): void {
    this.asked.value = { ...this.help, ...help };
  }

  edit(code: string): void {
    const old = this.draft.code;
    if (code === old) return;
    const whole = this.beforeDeleting ?? old;
    const isLarge = (from: string) => deleted(from, code) >= LARGE_DELETION;
    const lost = [...new Set([whole, old])].filter(isLarge);
    this.save(code, ...lost.map((one) => ({ code: one })));
    this.beforeDeleting = code.length < old.length ? whole : undefined;
  }

  /** Puts the starter, the solution or an earlier version in the editor, and keeps what was there. */
  replace(code: string): void {
    this.dispose();
    this.running.value = false;
    this.marked.value = {};
    this.beforeDeleting = undefined;
    this.ask({ listing: undefined });
    this.save(code, { code: this.draft.code });
  }

  async run(): Promise<void> {
    this.dispose();
    this.worker = new AbortController();
    const [{ code }, { signal }] = [this.draft, this.worker];
    this.running.value = true;
    // It may be covering the picture.
    this.ask({ listing: undefined });
    const marks = await mark(this.lab, code, signal);
    if (signal.aborted) return;
    this.dispose();
    this.running.value = false;
    this.marked.value = { marks, code };
    if (marks.passes.length > 0 && marks.passes.every(Boolean)) this.save(this.draft.code, { code, passed: true });
  }

  /** Ends this window's worker, if there is one. */
  dispose(): void {
    this.worker?.abort();
  }

  /** Stores the code, and puts the versions first among the earlier ones unless the student wrote nothing in them. */
  private save(code: string, ...versions: Version[]): void {
    let { earlier } = this.draft;
    for (const version of versions) {
      if (["", withoutSpaces(this.lab.starter)].includes(withoutSpaces(version.code))) continue;
      const twin = earlier.find((one) => one.code === version.code);
      earlier = [{ ...twin, ...version, time: Date.now() }, ...earlier.filter((one) => one !== twin)];
    }
    if (versions.length > 0) this.ask({ version: 0 });
    this.saved.value = saveDraft(this.name, { code, earlier });
  }
}
