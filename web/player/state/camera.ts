import type { LookOptions } from "../demo.ts";
import {
  type Box,
  boxBetween,
  CANVAS,
  centerOf,
  clamp,
  HEIGHT,
  keepInside,
  Lens,
  type Point,
  WIDTH,
} from "../geometry.ts";

const CENTER = centerOf(CANVAS);
/** A view at the edge comes back from its attribute rounded, and so up to this far outside. */
const ROUNDING = 0.02;

/** What the demo looks at, and the user's zoom and pan on top of that. */
export class Camera {
  readonly lens = new Lens();
  private world: Box = CANVAS;
  private options: LookOptions = {};
  /** The part of the world on the unzoomed canvas. */
  private whole: Box = CANVAS;
  private wanted: readonly number[] = [];
  /** The point of the unzoomed canvas that is in the middle. */
  private focus = CENTER;
  zoom = 1;

  get maxZoom(): number {
    return this.options.maxZoom ?? 1;
  }

  get zoomable(): boolean {
    return this.maxZoom > 1;
  }

  /** The view that is shown, if it is not the one asked for. */
  get substitute(): number[] | undefined {
    const shown = this.limited(this.wanted);
    return this.wanted.some((value, at) => Math.abs(value - shown[at]) > ROUNDING) ? shown : undefined;
  }

  look(world: Box, options: LookOptions = {}): void {
    this.world = world;
    this.options = options;
    this.show(this.wanted);
  }

  /** Takes the `view` attribute's x, y and zoom. */
  show(view: readonly number[]): void {
    this.wanted = view;
    const [x, y, zoom] = this.limited(view);
    this.focus = { x, y };
    this.zoom = zoom;
    this.lens.fit(this.world, this.options.area ?? CANVAS, this.options.flipY);
    this.whole = boxBetween(this.lens.toWorld({ x: 0, y: 0 }), this.lens.toWorld({ x: WIDTH, y: HEIGHT }));
    if (zoom > 1) this.lens.magnify(this.focus, zoom);
  }

  /** The world at a point of the canvas, rounded to be short in a link and still far finer than a pixel. */
  pointAt(onCanvas: Point): Point {
    const { x, y } = this.lens.toWorld(onCanvas);
    const decimals = clamp(Math.ceil(Math.log10(this.lens.scale)) + 2, 0, 100);
    return this.keepInView({ x: Number(x.toFixed(decimals)), y: Number(y.toFixed(decimals)) });
  }

  keepInView(at: Point): Point {
    return keepInside(this.whole, at);
  }

  /** The view after zooming by `factor` while the picture at `from` moves to `to`. */
  moved(from: Point, to: Point, factor = 1): number[] {
    const zoom = clamp(this.zoom * factor, 1, this.maxZoom);
    const along = (axis: "x" | "y") =>
      this.focus[axis] + (from[axis] - CENTER[axis]) / this.zoom - (to[axis] - CENTER[axis]) / zoom;
    return this.limited([along("x"), along("y"), zoom]);
  }

  private limited([x = 0, y = 0, wanted = 1]: readonly number[]): [number, number, number] {
    const zoom = clamp(wanted, 1, this.maxZoom);
    const [reachX, reachY] = [CENTER.x / zoom, CENTER.y / zoom];
    return [clamp(x, reachX, WIDTH - reachX), clamp(y, reachY, HEIGHT - reachY), zoom];
  }
}
