import type { Run, Stage } from "../demo.ts";
import type { Config } from "./config.ts";

/**
 * Which step is shown: the `step` attribute plus the fragments that the deck has revealed.
 * With `guess`, step 0 asks, step 1 reveals, and the demo's own steps follow.
 * Bullet points must not freeze a moving demo, so it follows fragments only if it has `step` or `guess`.
 */
export class Steps {
  private attribute: Config["step"];
  private guessing = false;
  private moves = false;
  private fragments = 0;
  /** A step chosen by hand on a slide with fragments. It holds until the clicker is used again. */
  private byHand: { step: number | undefined } | undefined;
  private offered = 0;
  private renewed = false;

  configure({ step, guess }: Config): void {
    if (step !== this.attribute || guess !== this.guessing) this.byHand = undefined;
    this.attribute = step;
    this.guessing = guess;
  }

  /** Takes note of a run that has just started. */
  begin(run: Run): void {
    this.moves = run.tick !== undefined;
  }

  /** Returns whether that changed anything. */
  followFragments(shown: number): boolean {
    if (shown === this.fragments) return false;
    this.fragments = shown;
    this.byHand = undefined;
    return true;
  }

  override(step: number | undefined): void {
    this.byHand = { step };
  }

  private get wanted(): number | undefined {
    if (this.byHand) return this.byHand.step;
    if (this.attribute === "off") return undefined;
    if (this.moves && this.attribute === undefined && !this.guessing) return undefined;
    return this.fragments > 0 ? (this.attribute ?? 0) + this.fragments : this.attribute;
  }

  get count(): number {
    return this.offered + (this.guessing ? 1 : 0);
  }

  /** Undefined when the demo runs freely. */
  get position(): number | undefined {
    const { wanted, count } = this;
    return wanted === undefined || count === 0 ? undefined : Math.min(wanted, count);
  }

  get guess(): Stage["guess"] {
    if (!this.guessing) return "off";
    return this.wanted ? "revealed" : "asking";
  }

  /** How many of the demo's own steps are taken, if it is stepping. */
  get taken(): number | undefined {
    const { position } = this;
    if (position === undefined || !this.guessing) return position;
    return position > 1 ? position - 1 : undefined;
  }

  /** Runs a demo's drawing. Last frame's count stands until it offers another, or turns out to offer none. */
  during<T>(draw: () => T): T {
    this.renewed = false;
    const result = draw();
    if (!this.renewed) this.offered = 0;
    return result;
  }

  offer(count: number): number | undefined {
    this.renewed = true;
    this.offered = count;
    return this.taken;
  }
}
