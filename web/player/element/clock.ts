import { TICK_SECONDS } from "../state/timeline.ts";

/** A slow frame slows the scene down instead of making the next frame slower still. */
const MOST_TICKS_PER_FRAME = 3;

export interface Clocked {
  readonly animating: boolean;
  /** Whether the picture is on its way from one step to the next. */
  readonly inMotion?: boolean;
  tick(): void;
  move?(seconds: number): void;
  draw(): void;
}

/** Asks for frames only while there is something to do, and advances in fixed steps. */
export class Clock {
  private request: number | undefined;
  private previous: number | undefined;
  private owed = 0;
  private stale = false;

  constructor(private readonly target: Clocked) {}

  /** Draws at the next frame, and goes on from there if the target is animating. */
  invalidate(): void {
    this.stale = true;
    this.wake();
  }

  private wake(): void {
    this.request ??= requestAnimationFrame((now) => this.frame(now));
  }

  /** Draws now if a draw is due. */
  flush(): void {
    if (!this.stale) return;
    this.stale = false;
    this.target.draw();
  }

  private frame(now: number): void {
    this.request = undefined;
    const { animating, inMotion } = this.target;
    const seconds = (now - (this.previous ?? now)) / 1000;
    if (animating) this.advance(seconds);
    if (inMotion) this.move(seconds || TICK_SECONDS);
    this.previous = animating || this.target.inMotion ? now : undefined;
    this.flush();
    if (this.target.animating || this.target.inMotion) this.wake();
  }

  private move(seconds: number): void {
    this.target.move?.(seconds);
    // The picture at rest is always the demo's own drawing.
    if (!this.target.inMotion) this.stale = true;
  }

  private advance(seconds: number): void {
    this.owed = Math.min(this.owed + seconds / TICK_SECONDS, MOST_TICKS_PER_FRAME);
    // Rounding keeps a 60 Hz screen at one tick a frame despite jitter in its timestamps.
    for (; this.owed > 0.5; this.owed--) {
      this.target.tick();
      this.stale = true;
    }
  }
}
