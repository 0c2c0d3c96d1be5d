import { clamp, HEIGHT, type Lens, type Point } from "../geometry.ts";
import { isFramed } from "../hosts/iframe.ts";
import { type Change, Motion } from "./motion.ts";
import type { Palette } from "./palette.ts";
import { Pen } from "./pen.ts";
import { Recording } from "./recording.ts";

/** Pixels per canvas unit on paper and in a saved picture. */
export const PRINT_DENSITY = 4;
const UNSEEN_DENSITY = 2;
const MOST_DENSITY = 5;
/** Below this many CSS pixels per canvas unit, text stops shrinking with the picture. */
const SMALLEST_TEXT_SCALE = 0.75;
/** What the back row needs of labels and lines. */
const HALL = { textScale: 1.2, thinnest: 1.1 };

/** By how much a deck has scaled the element, or a part of its shadow tree. It is 0 while that is not laid out. */
export function scaleOnScreen(element: HTMLElement): number {
  const measured = element.getBoundingClientRect().width / element.offsetWidth || 0;
  const { host = element } = element.getRootNode() as Partial<ShadowRoot>;
  const slideScale = host.closest("svg")?.getScreenCTM()?.a;
  // WebKit counts the scale of a Marp slide twice in every box that it reports.
  return slideScale && Math.abs(measured / slideScale ** 2 - 1) < 0.01 ? slideScale : measured;
}

/** A canvas that stays sharp at whatever size a deck scales it to. */
export class Surface {
  private density = 0;
  private readonly motion = new Motion();
  /** Of the latest picture. */
  private drawn: { palette: Palette; forHall: boolean; recording: Recording | undefined } | undefined;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly width: number,
  ) {}

  /** No observer reports a deck's scale, so it is measured. */
  private wantedDensity(): number {
    const shown = (scaleOnScreen(this.canvas) * this.canvas.offsetWidth) / this.width;
    if (shown === 0) return this.density || UNSEEN_DENSITY;
    // The scale that the parent gives an iframe cannot be seen from inside.
    const pixelRatio = isFramed() ? Math.max(2, devicePixelRatio) : devicePixelRatio;
    return clamp(shown * pixelRatio, 1, MOST_DENSITY);
  }

  get needsResizing(): boolean {
    return Math.round(this.wantedDensity() * this.width) !== this.canvas.width;
  }

  /** Clears the canvas and returns a pen for it. Only a picture that `mayMove` can be the start or end of a motion. */
  begin(palette: Palette, forPrint: boolean, lens?: Lens, forHall = false, mayMove = false): Pen {
    const recording = mayMove ? new Recording() : undefined;
    this.drawn = { palette, forHall, recording };
    return this.clear(palette, forPrint, lens, forHall, recording);
  }

  /** After the picture is drawn. If it is another step, the canvas goes back to what it showed, and moves on from there. */
  end(change: Change): void {
    this.motion.headFor(this.drawn?.recording?.shapes, change);
    this.move(0);
  }

  get inMotion(): boolean {
    return this.motion.isUnderWay;
  }

  move(seconds: number): void {
    const { motion, drawn } = this;
    if (!drawn || !motion.isUnderWay) return;
    motion.advance(seconds);
    motion.paint(this.clear(drawn.palette, false, undefined, drawn.forHall));
  }

  private clear(
    palette: Palette,
    forPrint: boolean,
    lens: Lens | undefined,
    forHall: boolean,
    recording?: Recording,
  ): Pen {
    const { canvas } = this;
    this.density = this.wantedDensity();
    const density = forPrint ? PRINT_DENSITY : this.density;
    const [width, height] = [Math.round(this.width * density), Math.round(HEIGHT * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.setTransform(width / this.width, 0, 0, height / HEIGHT, 0, 0);
    context.globalAlpha = 1;
    // Chromium prints a cleared canvas white, even on a dark slide.
    context.fillStyle = palette.paper;
    context[forPrint ? "fillRect" : "clearRect"](0, 0, this.width, HEIGHT);
    const laidOut = forPrint ? 1 : canvas.offsetWidth / this.width || 1;
    return new Pen(
      context,
      palette,
      lens,
      clamp(SMALLEST_TEXT_SCALE / laidOut, forHall ? HALL.textScale : 1, 1.5),
      forHall ? HALL.thinnest : 0,
      recording,
    );
  }

  /** Where an event on the canvas happened, in canvas units. Offsets and styles are free of any deck's scale. */
  locate({ offsetX, offsetY }: MouseEvent): Point {
    const { width, height } = getComputedStyle(this.canvas);
    return { x: (offsetX * this.width) / Number.parseFloat(width), y: (offsetY * HEIGHT) / Number.parseFloat(height) };
  }
}
