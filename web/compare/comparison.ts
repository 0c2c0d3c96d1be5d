// Puts the items through every structure in turn.

import { countOf, type Items } from "../files/items.ts";
import { totalMs } from "./verdict.ts";
import { Background } from "./work/background.ts";
import type { Measurement } from "./work/measure.ts";
import type { Plan } from "./work/plan.ts";
import { STRUCTURES, type StructureName } from "./work/structures.ts";
import { Workbench } from "./work/workbench.ts";

/** In tests and nodes: a second or two in a worker, and about a tenth of one on the page. */
const [PATIENCE, PATIENCE_ON_PAGE] = [300e6, 15e6];
/** It goes first and is waited for longest, so that there is a count of pairs even when they are billions. */
const PACESETTER: StructureName = "spatial-index";
const PACESETTER_ALLOWANCE = 10;
const ORDER: StructureName[] = [PACESETTER, ...STRUCTURES.filter((name) => name !== PACESETTER)];
const WARM_UP_MS = 500;
const MOST_COUNTED_AT_ONCE = 1000;

export class Comparison {
  readonly results = new Map<StructureName, Measurement>();
  /** Such as running out of memory. */
  readonly failures = new Map<StructureName, string>();
  plan: Plan | undefined;
  state: "running" | "done" | "cancelled" = "running";
  current: StructureName = PACESETTER;
  /** From 0 to 1. */
  progress = 0;
  hasWorker = true;
  private background: Background | undefined;

  constructor(
    private readonly items: Items,
    private readonly changed: () => void,
  ) {}

  /** A small scene has its counts in the first frame, which may be the only one that a PDF gets. */
  countAtOnce(): void {
    if (countOf(this.items) > MOST_COUNTED_AT_ONCE) return;
    const bench = new Workbench();
    bench.take(this.items);
    this.plan = bench.plan();
    for (const structure of ORDER)
      this.results.set(structure, bench.measure({ structure, patience: PATIENCE, timed: false }));
  }

  async start(): Promise<void> {
    this.background?.dispose();
    const background = new Background();
    this.background = background;
    this.state = "running";
    this.failures.clear();
    for (const [at, structure] of [...ORDER, PACESETTER].entries()) {
      // Going first, it ran before the browser had optimised the code. That matters only if it was quick.
      if (at === ORDER.length && (totalMs(this.results.get(PACESETTER)) ?? Infinity) > WARM_UP_MS) break;
      this.current = structure;
      this.progress = at / (ORDER.length + 1);
      this.changed();
      try {
        if (at === 0) await this.prepare(background);
        this.results.set(
          structure,
          await background.run("measure", { structure, patience: this.patienceWith(structure), timed: true }),
        );
      } catch (error) {
        if (background.disposed) return;
        this.failures.set(structure, (error as Error).message);
      }
    }
    background.dispose();
    this.state = "done";
    this.changed();
  }

  dispose(): void {
    this.background?.dispose();
    if (this.state === "running") this.state = "cancelled";
  }

  private patienceWith(structure: StructureName): number {
    return this.hasWorker ? PATIENCE * (structure === PACESETTER ? PACESETTER_ALLOWANCE : 1) : PATIENCE_ON_PAGE;
  }

  private async prepare(background: Background): Promise<void> {
    this.hasWorker = await background.hasWorker();
    await background.run("take", this.items);
    this.plan = await background.run("plan", undefined);
  }
}
