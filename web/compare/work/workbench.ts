// All the work that can take long. It runs in a worker, or on the page for small scenes.

import type { Items } from "../../files/items.ts";
import { type Choices, type Reading, readBytes } from "../../files/read.ts";
import type { Box, Index, Stats } from "../../lib/index.ts";
import { type Crowd, crowdIn, MOST_DRAWN_SINGLY } from "./crowd.ts";
import { type Measurement, measure, type Trial } from "./measure.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { makePlan, type Plan } from "./plan.ts";
import { build, type StructureName } from "./structures.ts";

export interface Circle {
  x: number;
  y: number;
  radius: number;
}

/** The lists are for drawing, and are thinned out or left empty when they would be too long. */
export interface Probe {
  circle: Circle;
  stats: Stats;
  found: number;
  nearest: number;
  foundIds: number[];
  testedIds: number[];
}

function thinned(ids: number[]): number[] {
  const every = Math.ceil(ids.length / MOST_DRAWN_SINGLY);
  return ids.filter((_, at) => at % every === 0);
}

const MOST_TRACED = 20_000;

export class Workbench {
  private items!: Items;
  private planned: Plan | undefined;
  private shown: { structure: StructureName; index: Index } | undefined;

  async read({ file, choices }: { file: Blob; choices: Choices }, progress: (done: number) => void): Promise<Reading> {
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

  measure(trial: Trial): Measurement {
    return measure(trial, this.plan(), this.items);
  }

  crowd(view: Box): Crowd {
    return crowdIn(this.items, view);
  }

  outline({ structure, view }: { structure: StructureName; view: Box }): Outline {
    if (structure === "brute-force" || structure === "sweep-and-prune") return { frames: [], hasSmaller: false };
    return outlineOf(this.show(structure), view);
  }

  probe({ structure, circle }: { structure: StructureName; circle: Circle }): Probe {
    const index = this.show(structure);
    const search = () => index.searchCircle(circle.x, circle.y, circle.radius);
    const ids = search();
    const { stats } = index;
    const steps = stats.itemsTested + stats.nodesEntered <= MOST_TRACED ? index.trace(search).steps : [];
    const missed = steps.flatMap((step) => (step.type === "test" && !step.hit ? step.id : []));
    const [nearest] = index.nearest(circle.x, circle.y);
    return { circle, stats, found: ids.length, nearest, foundIds: thinned(ids), testedIds: thinned(missed) };
  }

  dispose(): void {
    this.shown?.index.dispose();
    this.shown = undefined;
  }

  private show(structure: StructureName): Index {
    if (this.shown?.structure !== structure) this.dispose();
    this.shown ??= { structure, index: build(structure, this.plan(), this.items) };
    return this.shown.index;
  }
}

export type Job = Exclude<keyof Workbench, "dispose">;
export type Input<J extends Job> = Parameters<Workbench[J]>[0];
export type Output<J extends Job> = Awaited<ReturnType<Workbench[J]>>;

export function perform<J extends Job>(bench: Workbench, job: J, input: Input<J>, progress?: (done: number) => void) {
  return (bench[job] as (input: unknown, progress: unknown) => Output<J>)(input, progress);
}

/** The messages to and from a workbench in a worker. */
export interface Request {
  id: number;
  job: Job;
  input: Input<Job>;
}

export interface Reply {
  id: number;
  done?: number;
  output?: unknown;
  error?: string;
}
