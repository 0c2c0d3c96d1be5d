// Undo for the editor, a word at a time. The browser's own goes by letters there, and forgets all when a script sets the text.

export interface Snapshot {
  value: string;
  caret: number;
}

export class History {
  private readonly snapshots: Snapshot[];
  private at = 0;
  private isInWord = false;

  constructor(value: string) {
    this.snapshots = [{ value, caret: 0 }];
  }

  /** `letter` says that the edit typed one, which joins the letter just before it. */
  add(snapshot: Snapshot, letter = false): void {
    if (!(letter && this.isInWord && snapshot.caret === this.snapshots[this.at].caret + 1)) this.at++;
    this.snapshots.splice(this.at, Infinity, snapshot);
    this.isInWord = letter;
  }

  /** One back or forward, if there is one. */
  go(by: -1 | 1): Snapshot | undefined {
    const [from, to] = [this.snapshots[this.at], this.snapshots[this.at + by]];
    if (!to) return undefined;
    this.at += by;
    this.isInWord = false;
    // The caret goes to where the edit that is undone was made.
    return by > 0 ? to : { ...to, caret: Math.max(0, from.caret + to.value.length - from.value.length) };
  }
}
