// A student's work on one lab: the draft and its earlier versions, the help asked for, and the marks. It has no DOM.

import { type Draft, isUnsaved, loadDraft, saveDraft, type Version } from "./drafts.ts";
import type { Lab } from "./lab.ts";
import { type Marks, mark } from "./marking.ts";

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

export class Session {
  /** Of the latest run. */
  marks: Marks | undefined;
  showsHint = false;
  /** The listing that is open. */
  listing: "solution" | "earlier" | undefined;
  private markedCode = "";
  /** The code before the present run of deletions, such as Backspace held down. */
  private beforeDeleting: string | undefined;
  private running: AbortController | undefined;

  constructor(
    readonly name: string,
    readonly lab: Lab,
    private readonly changed: () => void,
  ) {}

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
    return this.marks !== undefined && this.markedCode !== this.draft.code;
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
    return this.running !== undefined;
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
    this.marks = this.listing = this.beforeDeleting = undefined;
    this.save(code, { code: this.draft.code });
  }

  async run(): Promise<void> {
    this.dispose();
    const running = new AbortController();
    const { code } = this.draft;
    this.running = running;
    // It may be covering the picture.
    this.listing = undefined;
    this.changed();
    const marks = await mark(this.lab, code, running.signal);
    if (running.signal.aborted) return;
    this.dispose();
    this.marks = marks;
    this.markedCode = code;
    if (marks.passes.length > 0 && marks.passes.every(Boolean)) this.save(this.draft.code, { code, passed: true });
    else this.changed();
  }

  /** Ends the worker, if there is one. */
  dispose(): void {
    this.running?.abort();
    this.running = undefined;
  }

  /** Stores the code, and puts the versions first among the earlier ones unless the student wrote nothing in them. */
  private save(code: string, ...versions: Version[]): void {
    let { earlier } = this.draft;
    for (const version of versions) {
      if (["", withoutSpaces(this.lab.starter)].includes(withoutSpaces(version.code))) continue;
      const twin = earlier.find((one) => one.code === version.code);
      earlier = [{ ...twin, ...version, time: Date.now() }, ...earlier.filter((one) => one !== twin)];
    }
    saveDraft(this.name, { code, earlier });
    this.changed();
  }
}
