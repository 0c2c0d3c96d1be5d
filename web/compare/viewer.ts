// Answers the picture's questions: at once for a few items, and otherwise from a worker, in which
// case a frame draws the latest answers that it has and never waits.

import { countOf, type Items } from "../files/items.ts";
import { Background } from "./work/background.ts";
import { MOST_DRAWN_SINGLY } from "./work/crowd.ts";
import type { StructureName } from "./work/structures.ts";
import { type Input, type Output, perform, Workbench } from "./work/workbench.ts";

type Question = "crowd" | "outline" | "probe";

interface Answer {
  asked?: string;
  output?: unknown;
  waiting?: boolean;
}

export class Viewer {
  /** The user stopped the build, so the items are shown bare. */
  stopped = false;
  private readonly bench: Workbench | undefined;
  private background: Background | undefined;
  private answers: Record<Question, Answer> = { crowd: {}, outline: {}, probe: {} };
  private structure: StructureName | undefined;

  constructor(
    private readonly items: Items,
    private readonly changed: () => void,
    private readonly failed: (reason: string) => void,
  ) {
    if (countOf(items) > MOST_DRAWN_SINGLY) return;
    this.bench = new Workbench();
    this.bench.take(items);
  }

  get building(): boolean {
    return Boolean(this.answers.probe.waiting && !this.answers.probe.output);
  }

  /** The picture shows what was last asked for. */
  get settled(): boolean {
    return Object.values(this.answers).every((answer) => !answer.waiting);
  }

  choose(structure: StructureName): void {
    if (structure === this.structure) return;
    this.forgetStructure();
    Object.assign(this, { structure, stopped: false });
  }

  stopBuilding(): void {
    if (!this.building) return;
    this.forgetStructure();
    this.stopped = true;
  }

  ask<Q extends Question>(question: Q, input: Input<Q>): Output<Q> | undefined {
    const answer = this.answers[question];
    const asked = JSON.stringify(input);
    if (asked !== answer.asked && !answer.waiting && (question === "crowd" || !this.stopped)) {
      answer.asked = asked;
      if (this.bench) answer.output = perform(this.bench, question, input);
      else void this.send(question, input, answer);
    }
    return answer.output as Output<Q> | undefined;
  }

  dispose(): void {
    this.bench?.dispose();
    this.background?.dispose();
    this.background = undefined;
  }

  /** A build in progress can only be stopped with its worker. */
  private forgetStructure(): void {
    const { crowd } = this.answers;
    const restarts = this.building;
    if (restarts) this.dispose();
    this.answers = { crowd: restarts ? { output: crowd.output } : crowd, outline: {}, probe: {} };
  }

  private async send<Q extends Question>(question: Q, input: Input<Q>, answer: Answer): Promise<void> {
    const isNew = !this.background;
    this.background ??= new Background();
    const { background } = this;
    answer.waiting = true;
    try {
      [, answer.output] = await Promise.all([
        isNew && background.run("take", this.items),
        background.run(question, input),
      ]);
    } catch (error) {
      if (background.disposed) return;
      this.stopped = true;
      this.failed((error as Error).message);
    }
    answer.waiting = false;
    this.changed();
  }
}
