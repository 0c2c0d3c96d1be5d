// Gets the parts of the picture: at once for a few items, and otherwise from a worker, in which case a frame
// draws the latest parts that it has and never waits.

import type { Box } from "../../lib/index.ts";
import { countOf, type Items } from "./files/items.ts";
import { Background } from "./work/background.ts";
import { type Input, Jobs, type Output, perform } from "./work/jobs.ts";
import type { Circle } from "./work/picture.ts";
import type { StructureName } from "./work/structures.ts";

const MOST_ON_PAGE = 5000;
/** Up to here the items themselves are in the first frame, which may be the only one that a PDF gets. */
const MOST_IN_FIRST_FRAME = 20_000;

type Part = "shapes" | "nodes" | "search";
type Answer = { asked?: string; output?: unknown; waiting?: boolean };
export type Picture = ReturnType<Viewer["picture"]>;

export class Viewer {
  /** The structure's build was cancelled or failed, so the items are shown bare. */
  stopped = false;
  private readonly onPage = new Jobs();
  private background: Background | undefined;
  private answers: Record<Part, Answer> = { shapes: {}, nodes: {}, search: {} };
  private structure: StructureName | undefined;

  constructor(
    private readonly items: Items,
    private readonly changed: () => void,
    private readonly failed: (reason: string) => void,
  ) {
    this.onPage.take(items);
  }

  get building(): boolean {
    return Boolean(this.answers.search.waiting && !this.answers.search.output);
  }

  get busy(): boolean {
    return Object.values(this.answers).some((answer) => answer.waiting);
  }

  picture(structure: StructureName, view: Box, circle: Circle) {
    if (structure !== this.structure) this.forgetStructure(false);
    this.structure = structure;
    const shapes = this.ask("shapes", view);
    const outline = this.ask("nodes", { structure, view });
    return {
      shapes,
      outline,
      search: this.ask("search", { structure, view, circle }),
      circle,
      stride: this.items.stride,
    };
  }

  cancel(): void {
    if (this.building) this.forgetStructure(true);
  }

  dispose(): void {
    this.onPage.dispose();
    this.background?.dispose();
    this.background = undefined;
  }

  /** A build in progress can only be stopped with its worker. */
  private forgetStructure(stopped: boolean): void {
    const { building, answers } = this;
    if (building) this.dispose();
    this.answers = { shapes: building ? { output: answers.shapes.output } : answers.shapes, nodes: {}, search: {} };
    this.stopped = stopped;
  }

  private ask<P extends Part>(part: P, input: Input<P>): Output<P> | undefined {
    const answer = this.answers[part];
    const asked = JSON.stringify(input);
    if (asked !== answer.asked && !answer.waiting && (part === "shapes" || !this.stopped)) {
      answer.asked = asked;
      const most = part === "shapes" && !answer.output ? MOST_IN_FIRST_FRAME : MOST_ON_PAGE;
      if (countOf(this.items) <= most) answer.output = perform(this.onPage, part, input);
      else void this.send(part, input, answer);
    }
    return answer.output as Output<P> | undefined;
  }

  private async send<P extends Part>(part: P, input: Input<P>, answer: Answer): Promise<void> {
    const isNew = !this.background;
    this.background ??= new Background();
    const { background } = this;
    answer.waiting = true;
    try {
      [, answer.output] = await Promise.all([isNew && background.run("take", this.items), background.run(part, input)]);
    } catch (error) {
      if (background.disposed) return;
      this.stopped = true;
      this.failed((error as Error).message);
    }
    answer.waiting = false;
    this.changed();
  }
}
