// One canvas on its way from a step to the next. The frames in between are painted from recorded shapes alone.

import { atRest, between, type Move, match, type Sprite } from "./matching.ts";
import type { Pen } from "./pen.ts";
import type { Shape } from "./recording.ts";

export const MOTION_SECONDS = 0.28;
/** Shapes fainter than this are dropped when a step is cut short, or a dragged scrubber would pile them up. */
const FAINTEST = 0.03;

/** How a draw differs from the one before: by its step alone, not at all, or by more than its step. */
export type Change = "forwards" | "backwards" | "none" | "other";

const fromRest = (time: number): number => time * time * (3 - 2 * time);
/** What is already moving does not stop to start again. */
const underWay = (time: number): number => time * (2 - time);

interface Flight {
  start: Sprite[];
  isBackwards: boolean;
  ease(time: number): number;
  moves: Move[];
  seconds: number;
}

export class Motion {
  private shapes: Shape[] | undefined;
  private flight: Flight | undefined;

  get isUnderWay(): boolean {
    return this.flight !== undefined;
  }

  /** What is on screen, if it was recorded. */
  get sprites(): Sprite[] | undefined {
    const { flight } = this;
    return flight ? between(flight.moves, flight.ease(flight.seconds / MOTION_SECONDS)) : this.shapes?.map(atRest);
  }

  /** Takes the picture that has just been drawn, or undefined if it was not recorded. */
  headFor(shapes: Shape[] | undefined, change: Change): void {
    const { flight } = this;
    if (!shapes || change === "other") {
      this.flight = undefined;
    } else if (change === "none") {
      // A hover may have added something.
      if (flight) flight.moves = match(flight.start, shapes, flight.isBackwards);
    } else {
      const start = this.sprites?.filter(({ exit, opacity }) => !exit || opacity > FAINTEST);
      const [isBackwards, ease] = [change === "backwards", flight ? underWay : fromRest];
      this.flight = start && { start, isBackwards, ease, moves: match(start, shapes, isBackwards), seconds: 0 };
    }
    this.shapes = shapes;
  }

  advance(seconds: number): void {
    if (!this.flight) return;
    this.flight.seconds += seconds;
    if (this.flight.seconds >= MOTION_SECONDS) this.flight = undefined;
  }

  /** The pen is in canvas units. */
  paint(pen: Pen): void {
    for (const sprite of this.sprites ?? []) {
      const { opacity, shape } = sprite;
      if (opacity === 0) continue;
      const faded = pen.faded(opacity);
      if (shape.clip) faded.inset(shape.clip, shape.clip, (inset) => paintSprite(inset, sprite));
      else paintSprite(faded, sprite);
    }
  }
}

function paintSprite(pen: Pen, { shape: { look }, at }: Sprite): void {
  const [minX, minY, maxX, maxY] = at;
  const [x, y] = [(minX + maxX) / 2, (minY + maxY) / 2];
  const radius = Math.min(Math.abs(maxX - minX), Math.abs(maxY - minY)) / 2;
  if (look.kind === "direct") pen.direct(look.draw);
  else if (look.kind === "label") pen.label(look.text, minX, minY, look.style);
  else if (look.kind === "mark") pen.mark(x, y, look.mark, look.color, radius);
  else if (look.kind === "circle") pen.circle(x, y, radius, look.style);
  else if (look.kind === "box") pen.box({ minX, minY, maxX, maxY }, look.style);
  else pen.path(at, look.style);
}
