// All the work that can take long. It runs in a worker, or on the page for small scenes.

import type { Box, Index } from "../../../lib/index.ts";
import type { Items } from "../files/items.ts";
import { type Choices, readBytes } from "../files/read.ts";
import { measure, type Trial, warmUp } from "./measure.ts";
import { type Circle, levelsInView, search, shapesOf } from "./picture.ts";
import { build, makePlan, type Plan, type StructureName } from "./structures.ts";

export class Jobs {
  private items!: Items;
  private planned: Plan | undefined;
  private built: { structure: StructureName; index: Index } | undefined;

  async read({ file, choices }: { file: Blob; choices: Choices }, progress: (done: number) => void) {
    return readBytes(new Uint8Array(await file.arrayBuffer()), choices, progress);
  }

  /** Comes before everything below. */
  take(items: Items): void {
    this.items = items;
  }

  plan(): Plan {
    this.planned ??= makePlan(this.items);
    return this.planned;
  }

  warmUp(): void {
    warmUp(this.items);
  }

  measure(trial: Trial) {
    return measure(trial, this.plan(), this.items);
  }

  shapes(view: Box) {
    return shapesOf(this.items, view);
  }

  nodes({ structure, view }: { structure: StructureName; view: Box }) {
    // A list reports itself as one node, which is nothing to draw.
    if (structure === "brute-force" || structure === "sweep-and-prune") return { levels: [], hasMore: false };
    return levelsInView(this.index(structure), view);
  }

  search({ structure, view, circle }: { structure: StructureName; view: Box; circle: Circle }) {
    return search(this.index(structure), this.items, view, circle);
  }

  dispose(): void {
    this.built?.index.dispose();
    this.built = undefined;
  }

  private index(structure: StructureName): Index {
    if (this.built?.structure !== structure) this.dispose();
    this.built ??= { structure, index: build(structure, this.plan(), this.items) };
    return this.built.index;
  }
}

export type Job = Exclude<keyof Jobs, "dispose">;
export type Input<J extends Job> = Parameters<Jobs[J]>[0];
export type Output<J extends Job> = Awaited<ReturnType<Jobs[J]>>;

export function perform<J extends Job>(jobs: Jobs, job: J, input: Input<J>, progress?: (done: number) => void) {
  return (jobs[job] as (input: unknown, progress: unknown) => Output<J>)(input, progress);
}
