// The user's file. It outlives a run, so the data survives a change of scene or language.

import { countOf } from "./files/items.ts";
import type { Problem } from "./files/problems.ts";
import { type Account, type Choices, type Reading, type Success, sizeProblem } from "./files/read.ts";
import { Background } from "./work/background.ts";

/** What the page can read and index itself without a noticeable pause. */
const [MOST_MEGABYTES_ON_PAGE, MOST_ROWS_ON_PAGE] = [5, 100_000];
const NEEDS_WORKER: Problem = { code: "needsWorker", facts: { size: MOST_MEGABYTES_ON_PAGE, rows: MOST_ROWS_ON_PAGE } };

export interface Attempt {
  file: File;
  choices: Choices;
  account: Account;
}

export interface Listener {
  progressed(): void;
  opened(file: File, choices: Choices): void;
  failed(file: File, problem: Problem): void;
}

export class Opener {
  /** The latest file that could be used. Only another such file replaces it. */
  data: (Attempt & Success) | undefined;
  /** A later one that other choices might save. */
  stuck: (Attempt & { problem: Problem }) | undefined;
  reading: { file: File; done: number; background: Background } | undefined;
  /** The current run. */
  listener: Listener | undefined;

  async open(file: File, choices: Choices = {}): Promise<void> {
    this.cancel();
    const tooLarge = sizeProblem(file.size);
    const reading = tooLarge ? { problem: tooLarge } : await this.read(file, choices);
    if (!reading) return;
    if ("items" in reading) {
      this.data = { file, choices, ...reading };
      this.stuck = undefined;
      this.listener?.opened(file, choices);
    } else {
      this.stuck = reading.account && { file, choices, account: reading.account, problem: reading.problem };
      this.listener?.failed(file, reading.problem);
    }
  }

  cancel(): void {
    this.reading?.background.dispose();
    this.reading = undefined;
  }

  /** Undefined if it is cancelled. */
  private async read(file: File, choices: Choices): Promise<Reading | undefined> {
    const background = new Background();
    const state = { file, done: 0, background };
    const progress = (done: number) => {
      state.done = done;
      this.listener?.progressed();
    };
    this.reading = state;
    progress(0);
    let reading: Reading = { problem: NEEDS_WORKER };
    try {
      const hasWorker = await background.hasWorker();
      if (hasWorker || file.size <= MOST_MEGABYTES_ON_PAGE * 2 ** 20)
        reading = await background.run("read", { file, choices }, progress);
      if (!hasWorker && "items" in reading && countOf(reading.items) > MOST_ROWS_ON_PAGE)
        reading = { problem: NEEDS_WORKER };
    } catch (error) {
      reading = { problem: { code: "unreadable", facts: { reason: (error as Error).message } } };
    }
    if (background.disposed) return undefined;
    this.cancel();
    return reading;
  }
}
