// The user's file. It outlives a run, so the data survives a change of scene or language.

import type { CompareStage } from "./controls.ts";
import { countOf } from "./files/items.ts";
import type { Problem } from "./files/problems.ts";
import { type Account, type Choices, type Reading, type Success, sizeProblem } from "./files/read.ts";
import { PROBLEMS } from "./files/words.ts";
import { WORDS } from "./words.ts";
import { Background } from "./work/background.ts";

/** What the page can read and index itself without a noticeable pause. */
const [MOST_MEGABYTES_ON_PAGE, MOST_ROWS_ON_PAGE] = [5, 100_000];
const NEEDS_WORKER: Problem = { code: "needsWorker", facts: { size: MOST_MEGABYTES_ON_PAGE, rows: MOST_ROWS_ON_PAGE } };

export interface Attempt {
  file: File;
  choices: Choices;
  account: Account;
}

export class Opener {
  /** The latest file that could be used. Only another such file replaces it. */
  readonly data;
  /** A later one that other choices might save. */
  readonly stuck;
  /** The name of the file that is being read, in this window or another, and the part of it that is done. */
  readonly reading;
  readonly done;
  private background: Background | undefined;

  constructor(private readonly stage: CompareStage) {
    const share = <T>(name: string, received = () => {}) =>
      stage.share<T | undefined>(name, undefined, { outlivesRun: true, received });
    this.data = share<Attempt & Success>("data");
    this.stuck = share<Attempt>("stuck");
    this.reading = share<string>("reading", () => this.background?.dispose());
    this.done = share<number>("done");
  }

  async open(file: File, choices: Choices = {}): Promise<void> {
    const { stage } = this;
    this.cancel();
    const tooLarge = sizeProblem(file.size);
    const reading = tooLarge ? { problem: tooLarge } : await this.read(file, choices);
    if (!reading) return;
    if ("items" in reading) {
      this.data.value = { file, choices, ...reading };
      this.stuck.value = undefined;
      stage.opened(file, "file");
    } else {
      const { account, problem } = reading;
      this.stuck.value = account && { file, choices, account };
      stage.notify(
        `${stage.say(WORDS.notOpened, { file: file.name })} ${stage.say(PROBLEMS[problem.code], problem.facts)}`,
      );
    }
  }

  cancel(): void {
    this.background?.dispose();
    this.reading.value = this.background = undefined;
  }

  /** Undefined if it is cancelled. */
  private async read(file: File, choices: Choices): Promise<Reading | undefined> {
    const background = new Background();
    const progress = (done: number) => {
      this.done.value = done;
    };
    this.background = background;
    this.reading.value = file.name;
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
