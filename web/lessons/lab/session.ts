// A student's work on one lab: the draft, the help asked for, and the marks of the latest run. It has no DOM.

import { type Draft, isUnsaved, loadDraft, saveDraft } from "./drafts.ts";
import type { Lab } from "./lab.ts";
import { type Marks, mark } from "./marking.ts";

export class Session {
  marks: Marks | undefined;
  /** The code that the marks are for. */
  marked = "";
  showsHint = false;
  showsSolution = false;
  private running: AbortController | undefined;

  constructor(
    readonly name: string,
    readonly lab: Lab,
    private readonly changed: () => void,
  ) {}

  /** Read each time, since another window may have changed it. */
  get draft(): Draft {
    return loadDraft(this.name) ?? { code: this.lab.starter };
  }

  get isUnsaved(): boolean {
    return isUnsaved(this.name);
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  edit(code: string): void {
    const { draft } = this;
    if (code === draft.code) return;
    saveDraft(this.name, { code, before: code === draft.before ? undefined : draft.before });
    this.changed();
  }

  /** Puts other code in the draft's place, and keeps the student's own to bring back. */
  replace(code: string): void {
    const { draft, lab } = this;
    const before = [lab.starter, lab.solution].includes(draft.code) ? draft.before : draft.code;
    saveDraft(this.name, { code, before: before === code ? undefined : before });
    this.changed();
  }

  async run(): Promise<void> {
    this.dispose();
    const running = new AbortController();
    const { code } = this.draft;
    this.running = running;
    // It may be covering the picture.
    this.showsSolution = false;
    this.changed();
    const marks = await mark(this.lab, code, running.signal);
    if (running.signal.aborted) return;
    this.dispose();
    this.marks = marks;
    this.marked = code;
    this.changed();
  }

  /** Ends the worker, if there is one. */
  dispose(): void {
    this.running?.abort();
    this.running = undefined;
  }
}
