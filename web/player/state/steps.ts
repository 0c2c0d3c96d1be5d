import type { Stage } from "../demo.ts";
import type { Config } from "./config.ts";

/**
 * Which step is shown. The anchor is the step that the user chose, or else the author's `step` plus the clicks on the
 * author's fragments. Clicks on the fragments that the element adds to a slide move on or back from there.
 * With `guess`, step 0 asks, step 1 reveals, and the demo's own steps follow.
 * Bullet points must not freeze a moving demo, so it follows fragments only if it has `step` or `guess`.
 */
export class Steps {
  /** On the author's fragments. */
  clicks = 0;
  /** How many clicks the step shown is from the anchor. */
  offset = 0;
  /** When the user last chose a step, in this window or another. */
  chosenAt = 0;
  /** Only a draw tells how many steps there are. */
  afterDraw: (() => void) | undefined;
  moves = false;
  /** Whether the author's `step` is a number. */
  isWritten = false;
  /** In practice the answers decide the step, and none is on offer to a button or a clicker. */
  held: number | undefined;
  /** The demo's steps at which a click stops, in order, if not at each. */
  stops: number[] | undefined;
  private attribute: Config["step"];
  private guessing = false;
  private byHand = false;
  private offered = 0;
  private reached: number | undefined;
  private renewed = false;

  configure({ step, guess }: Config, byHand: boolean): void {
    this.attribute = step;
    this.guessing = guess;
    this.byHand = byHand;
  }

  choose(at = Math.max(Date.now(), this.chosenAt + 1)): void {
    this.chosenAt = at;
    this.offset = 0;
  }

  private get wantedAnchor(): number | undefined {
    const { attribute, clicks } = this;
    if (attribute === "off") return undefined;
    if (this.byHand || clicks === 0 || (this.moves && attribute === undefined && !this.guessing)) return attribute;
    return this.moved(attribute ?? 0, clicks);
  }

  private get wanted(): number | undefined {
    return this.offset === 0 ? this.wantedAnchor : Math.max(0, this.moved(this.anchor ?? 0, this.offset));
  }

  get count(): number {
    return this.held === undefined ? this.offered + (this.guessing ? 1 : 0) : 0;
  }

  /** Undefined when the demo runs freely. */
  get position(): number | undefined {
    return this.within(this.wanted);
  }

  get anchor(): number | undefined {
    return this.within(this.wantedAnchor);
  }

  private within(step: number | undefined): number | undefined {
    return step === undefined || this.count === 0 ? undefined : Math.min(step, this.count);
  }

  /** Where stepping starts. */
  get first(): number {
    return this.guessing ? 0 : (this.reached ?? 0);
  }

  get guess(): Stage["guess"] {
    if (!this.guessing || this.held !== undefined) return "off";
    return this.wanted ? "revealed" : "asking";
  }

  /** How many of the demo's own steps are taken, if it is stepping. */
  get taken(): number | undefined {
    const { position, held } = this;
    if (held !== undefined) return held;
    if (position === undefined || !this.guessing) return position;
    return position > 1 ? position - 1 : undefined;
  }

  /** The positions that a click can reach, if not all. */
  private get landings(): number[] | undefined {
    return this.stops && (this.guessing ? [0, 1, ...this.stops.map((step) => step + 1)] : [0, ...this.stops]);
  }

  /** The position after some clicks on or back. It may lie beyond either end. */
  moved(from: number, clicks: number): number {
    const { landings } = this;
    if (!landings || clicks === 0) return from + clicks;
    if (clicks < 0) return landings.filter((one) => one < from).at(clicks) ?? -1;
    return landings.filter((one) => one > from)[clicks - 1] ?? Number.POSITIVE_INFINITY;
  }

  /** How many clicks lead to a position, or just past it. */
  clicksTo(position: number): number {
    return this.landings?.filter((one) => one < position).length ?? position;
  }

  /** The position one click on or back. Back from the first is the free run, unless the author asked for steps. */
  next(change: 1 | -1): number | undefined {
    const from = this.position ?? (this.guessing ? 0 : (this.reached ?? -1));
    const to = this.moved(from, change);
    if (to < 0) return this.isWritten ? this.position : undefined;
    return Math.min(to, this.count);
  }

  /** Runs a demo's drawing. Last frame's count stands until it offers another, or turns out to offer none. */
  during<T>(draw: () => T): T {
    this.renewed = false;
    const result = draw();
    if (!this.renewed) this.offered = 0;
    this.afterDraw?.();
    return result;
  }

  offer(count: number, reached?: number): number | undefined {
    this.renewed = true;
    this.offered = count;
    this.reached = reached;
    return this.taken;
  }
}
