// Puts the items through every structure in turn, and checks their answers against each other.

import { countOf, type Items } from "./files/items.ts";
import { Background } from "./work/background.ts";
import { Jobs } from "./work/jobs.ts";
import type { Measurement } from "./work/measure.ts";
import { LECTURE, type Plan, STRUCTURES, type StructureName } from "./work/structures.ts";

/** In tests and nodes: a second or two in a worker, and about a tenth of one on the page. */
const [BUDGET, BUDGET_ON_PAGE] = [300e6, 15e6];
const MOST_COUNTED_AT_ONCE = 1000;
/** The short table first, and its slowest row last. */
const ORDER = [...new Set([...LECTURE.filter((name) => name !== "brute-force"), ...STRUCTURES])];
const TASKS = ["pairs", "searches"] as const;

const sum = (parts: (number | undefined)[]) =>
  parts.every((part) => part !== undefined) ? parts.reduce((total, part) => total + part) : undefined;

export const totalTests = (result?: Measurement) => sum([result?.pairs?.tests, result?.searches?.tests]);
export const totalMs = (result?: Measurement) => sum([result?.buildMs, result?.pairs?.ms, result?.searches?.ms]);

export type Progress = Pick<Comparison, "results" | "failures" | "waiting" | "plan" | "hasWorker">;

export class Comparison {
  results = new Map<StructureName, Measurement>();
  /** Such as running out of memory. */
  failures = new Map<StructureName, string>();
  /** What this run has yet to time, the current one first. */
  waiting: StructureName[] = [];
  plan: Plan | undefined;
  hasWorker = true;
  cancelled = false;
  private background: Background | undefined;

  constructor(
    private readonly items: Items,
    private readonly changed: () => void,
    /** A small made-up scene has its counts in the first frame, which may be the only one that a PDF gets. */
    countsAtOnce: boolean,
  ) {
    if (!countsAtOnce || countOf(items) > MOST_COUNTED_AT_ONCE) return;
    const jobs = new Jobs();
    jobs.take(items);
    this.plan = jobs.plan();
    for (const structure of ORDER)
      this.results.set(structure, jobs.measure({ structure, budget: BUDGET, timed: false }));
  }

  get count(): number {
    return countOf(this.items);
  }

  get state(): "running" | "done" | "cancelled" {
    return this.waiting.length === 0 ? "done" : this.cancelled ? "cancelled" : "running";
  }

  get progress(): Progress {
    const { results, failures, waiting, plan, hasWorker } = this;
    return { results, failures, waiting, plan, hasWorker };
  }

  /** Leaves the measuring to another window. */
  follow(progress: Progress | undefined): void {
    this.background?.dispose();
    Object.assign(this, progress);
  }

  /** Counts stay, as they are the same in every run. Times go, so that no table holds those of two runs. */
  async start(): Promise<void> {
    this.dispose();
    const background = new Background();
    this.background = background;
    this.cancelled = false;
    this.waiting = [...ORDER];
    this.failures.clear();
    for (const result of this.results.values()) {
      result.buildMs = undefined;
      for (const task of TASKS) if (result[task]) result[task].ms = undefined;
    }
    for (const structure of ORDER) {
      try {
        if (structure === ORDER[0]) await this.prepare(background);
        // One is waited for longest, so that there is a count of pairs even when they are billions.
        const budget = this.hasWorker ? BUDGET * (structure === "spatial-index" ? 10 : 1) : BUDGET_ON_PAGE;
        this.results.set(structure, await background.run("measure", { structure, budget, timed: true }));
      } catch (error) {
        if (!background.disposed) this.failures.set(structure, (error as Error).message);
      }
      if (background.disposed) return;
      this.waiting.shift();
      this.changed();
    }
    background.dispose();
  }

  dispose(): void {
    this.cancelled = true;
    this.background?.dispose();
  }

  /** Compares with brute force or, without it, the next in the table that finished. Null with nothing to compare. */
  agrees(...names: StructureName[]): boolean | null {
    const checks = TASKS.flatMap((task) => {
      const [first, second] = STRUCTURES.flatMap((name) => this.results.get(name)?.[task] ?? []);
      const answers = second ? names.flatMap((name) => this.results.get(name)?.[task] ?? []) : [];
      return answers.map(({ found, checksum }) => found === first.found && checksum === first.checksum);
    });
    return checks.length === 0 ? null : checks.every(Boolean);
  }

  /** Those of `names` that have a total, the least first. */
  ranked(names: StructureName[], total: typeof totalMs): { name: StructureName; value: number }[] {
    return names
      .map((name) => ({ name, value: total(this.results.get(name)) ?? Infinity }))
      .filter(({ value }) => value < Infinity)
      .sort((a, b) => a.value - b.value);
  }

  get pairs(): number | null {
    return [...this.results.values()].find(({ pairs }) => pairs)?.pairs?.found ?? null;
  }

  get skipped(): StructureName[] {
    return [...this.results].flatMap(([name, { pairs, searches }]) => (pairs && searches ? [] : name));
  }

  private async prepare(background: Background): Promise<void> {
    this.hasWorker = await background.hasWorker();
    await background.run("take", this.items);
    this.plan = await background.run("plan", undefined);
    if (this.hasWorker) await background.run("warmUp", undefined);
  }
}
