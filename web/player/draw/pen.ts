// Positions and radii are in world units. Line widths, marks and text are in canvas units, so
// they keep their size under zoom.

import { type Box, boxBetween, CANVAS, clamp, Lens, type Point } from "../geometry.ts";
import { MARKS, type Mark } from "./marks.ts";
import type { Color, Palette } from "./palette.ts";
import type { LabelStyle, Look, Recording, Style, Traits } from "./recording.ts";

export type { LabelStyle, Style };

const LABEL_SIZE = 13;
/** The opacity of what a query has ruled out. */
const RULED_OUT = 0.35;

/** Without a GPU, a line of one pixel is many times cheaper than a wider one. Up to this width it passes for one. */
const MOST_HAIRLINE_PIXELS = 1.45;

export class Pen {
  private readonly pixelsPerUnit: number;
  /** Makes up in opacity for what the current line lost in width. */
  private darkening = 1;
  /** How far the middle of the current line lies within its shape. */
  private indent = 0;

  constructor(
    /** Its transform is in canvas units. */
    private readonly context: CanvasRenderingContext2D,
    readonly palette: Palette,
    readonly lens = new Lens(),
    /** Above 1 on a small screen and on a slide, where text would otherwise be too small to read. */
    readonly textScale = 1,
    /** No line is thinner. */
    private readonly thinnest = 0,
    /** Also gets each shape, if the picture may have to move to another step. */
    private readonly recording?: Recording,
    private readonly traits: Traits = { opacity: 1 },
  ) {
    this.pixelsPerUnit = context.getTransform().a;
  }

  /** A pen in canvas units, whatever the camera does. */
  get screen(): Pen {
    return this.with({}, new Lens());
  }

  /** What this pen draws travels to where the same name is drawn in the next step, whatever it looks like there. */
  named(name: string): Pen {
    return this.isRecording ? this.with({ name }) : this;
  }

  /** In the step that adds it, what this pen draws grows out of a place, a named shape, or else its own middle. */
  growing(from?: Point | Box | string): Pen {
    if (!this.isRecording) return this;
    if (from === undefined) return this.with({ origin: "middle" });
    if (typeof from === "string") return this.with({ origin: { name: from } });
    const { lens } = this;
    const onCanvas = (x: number, y: number) => ({ x: lens.x(x), y: lens.y(y) });
    const { minX, minY, maxX, maxY } = "minX" in from ? from : boxBetween(from, from);
    return this.with({ origin: boxBetween(onCanvas(minX, minY), onCanvas(maxX, maxY)) });
  }

  /** A paler pen. */
  faded(opacity = RULED_OUT): Pen {
    return opacity === 1 ? this : this.with({ opacity: opacity * this.traits.opacity });
  }

  /** For what the pen cannot draw, in canvas units. It does not move between steps, and `draw` may be called again. */
  direct(draw: (context: CanvasRenderingContext2D) => void): void {
    if (this.isRecording) this.record({ kind: "direct", draw }, [0, 0]);
    draw(this.context);
  }

  /** The part of the world that is on the canvas. */
  get visible(): Box {
    const { lens } = this;
    return boxBetween(lens.toWorld({ x: 0, y: 0 }), lens.toWorld({ x: CANVAS.maxX, y: CANVAS.maxY }));
  }

  /** Draws `world` fitted into, and clipped to, an `area` of the canvas. */
  inset(world: Box, area: Box, draw: (pen: Pen) => void): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(area.minX, area.minY, area.maxX - area.minX, area.maxY - area.minY);
    context.clip();
    draw(this.with({ clip: area }, new Lens().fit(world, area)));
    context.restore();
  }

  box(box: Box, style: Style): void {
    this.boxes([box], style);
  }

  /** Also takes the entries of `index.nodes()`. */
  boxes(boxes: Iterable<Box>, style: Style): void {
    const { context, lens } = this;
    this.use(style);
    // A rectangle with sharp corners is drawn directly; round ones make it a general path, at several times the cost.
    context.lineJoin = "miter";
    for (const box of boxes) {
      const x = lens.x(box.minX);
      const y = lens.y(box.minY);
      const width = lens.x(box.maxX) - x;
      const height = lens.y(box.maxY) - y;
      if (this.isRecording) this.record({ kind: "box", style }, [x, y, x + width, y + height]);
      if (style.fill) {
        context.globalAlpha = this.fillAlpha(style);
        context.fillRect(x, y, width, height);
      }
      if (style.stroke) {
        context.globalAlpha = this.strokeAlpha(style);
        const dx = clamp(width / 2, -this.indent, this.indent);
        const dy = clamp(height / 2, -this.indent, this.indent);
        context.strokeRect(x + dx, y + dy, width - 2 * dx, height - 2 * dy);
      }
    }
  }

  circle(x: number, y: number, radius: number, style: Style): void {
    this.use(style);
    this.disc(this.lens.x(x), this.lens.y(y), radius * this.lens.scale, style);
  }

  /** From x, y, radius triples as `loadCircles` takes them: all, or only those in `ids`. */
  circles(circles: ArrayLike<number>, style: Style, ids?: Iterable<number>): void {
    this.use(style);
    this.each(circles, 3, ids, (x, y, at) => this.disc(x, y, (circles[at + 2] as number) * this.lens.scale, style));
  }

  mark(x: number, y: number, mark: Mark, color: Color, size = 3): void {
    this.marks([x, y], mark, color, size);
  }

  /** From x, y pairs as `loadPoints` takes them. Small "square" marks are the quickest to draw. */
  marks(xy: ArrayLike<number>, mark: Mark, color: Color, size = 3, ids?: Iterable<number>): void {
    const stamp = MARKS[mark];
    this.use({ fill: color, stroke: color, width: 1.5, dashed: mark === "dashed" });
    this.each(xy, 2, ids, (x, y) => {
      if (this.isRecording) this.record({ kind: "mark", mark, color }, [x - size, y - size, x + size, y + size]);
      stamp(this.context, x, y, size);
    });
  }

  line(x0: number, y0: number, x1: number, y1: number, style: Style): void {
    this.path([x0, y0, x1, y1], style);
  }

  /** From x0, y0, x1, y1 quadruples as `loadSegments` takes them. */
  segments(segments: ArrayLike<number>, style: Style, ids?: Iterable<number>): void {
    const { context, lens } = this;
    this.use(style);
    this.each(segments, 4, ids, (x, y, at) => {
      const toX = lens.x(segments[at + 2] as number);
      const toY = lens.y(segments[at + 3] as number);
      if (this.isRecording) this.record({ kind: "path", style }, [x, y, toX, toY]);
      context.beginPath();
      context.moveTo(x, y);
      context.lineTo(toX, toY);
      this.paint(style);
    });
  }

  /** A line through x, y pairs; a polygon if the style has a fill, by the even-odd rule as in `searchPolygon`. */
  path(xy: ArrayLike<number>, style: Style): void {
    const onCanvas = (value: number, at: number) => (at % 2 ? this.lens.y(value) : this.lens.x(value));
    if (this.isRecording) this.record({ kind: "path", style }, Array.from(xy, onCanvas));
    this.use(style);
    this.context.beginPath();
    this.each(xy, 2, undefined, (x, y) => this.context.lineTo(x, y));
    if (style.fill) this.context.closePath();
    this.paint(style);
  }

  arrow(x0: number, y0: number, x1: number, y1: number, color: Color, width = 2): void {
    const [x, y] = [this.lens.x(x1), this.lens.y(y1)];
    const angle = Math.atan2(y - this.lens.y(y0), x - this.lens.x(x0));
    const barb = (turn: number) => [
      x - (5 + 2 * width) * Math.cos(angle + turn),
      y - (5 + 2 * width) * Math.sin(angle + turn),
    ];
    this.line(x0, y0, x1, y1, { stroke: color, width });
    this.screen.path([x, y, ...barb(0.45), ...barb(-0.45)], { fill: color, stroke: color });
  }

  /** The lines between cells of a size, counted from the origin, over `area`. */
  cells(size: number, style: Style = { stroke: "line" }, area: Box = this.visible): void {
    if (size * this.lens.scale < 2) return;
    const lines: number[] = [];
    for (let column = Math.ceil(area.minX / size); column * size <= area.maxX; column++) {
      lines.push(column * size, area.minY, column * size, area.maxY);
    }
    for (let row = Math.ceil(area.minY / size); row * size <= area.maxY; row++) {
      lines.push(area.minX, row * size, area.maxX, row * size);
    }
    this.segments(lines, style);
  }

  /** Centred on its position unless aligned, with a halo that keeps it readable over anything. */
  label(text: string, x: number, y: number, style: LabelStyle = {}): void {
    const { color = "ink", align = "center", dx = 0, dy = 0, size = LABEL_SIZE, room } = style;
    const { context, lens, textScale } = this;
    if (this.isRecording) this.record({ kind: "label", text, style }, [lens.x(x), lens.y(y)]);
    this.use({ fill: color, stroke: "paper", width: 3 });
    this.useFont(room ? { ...style, size: size * Math.min(1, room / this.measure(text, style)) } : style);
    context.textAlign = align;
    context.textBaseline = "middle";
    const at = [lens.x(x) + dx * textScale, lens.y(y) + dy * textScale] as const;
    context.strokeText(text, ...at);
    context.fillText(text, ...at);
  }

  /** The width of a label in canvas units. */
  measure(text: string, style: LabelStyle = {}): number {
    this.useFont(style);
    return this.context.measureText(text).width;
  }

  private with(traits: Partial<Traits>, lens = this.lens): Pen {
    const { context, palette, textScale, thinnest, recording } = this;
    return new Pen(context, palette, lens, textScale, thinnest, recording, { ...this.traits, ...traits });
  }

  private get isRecording(): boolean {
    return this.recording?.shapes !== undefined;
  }

  private record(look: Look, at: number[]): void {
    this.recording?.add(look, at, this.traits);
  }

  private useFont({ size = LABEL_SIZE, bold = false }: LabelStyle): void {
    this.context.font = `${bold ? 650 : 450} ${size * this.textScale}px ${this.palette.font}`;
  }

  private use({ fill, stroke, width: wanted = 1, inside, dashed, alpha = 1 }: Style): void {
    const { context, palette } = this;
    const width = Math.max(wanted, this.thinnest);
    if (fill) context.fillStyle = palette[fill];
    if (stroke) context.strokeStyle = palette[stroke];
    context.globalAlpha = alpha * this.traits.opacity;
    const pixels = width * this.pixelsPerUnit;
    this.darkening = pixels > 1 && pixels <= MOST_HAIRLINE_PIXELS ? pixels / 0.99 : 1;
    context.lineWidth = width / this.darkening;
    this.indent = inside && stroke ? width / this.darkening / 2 : 0;
    context.lineJoin = "round";
    context.setLineDash(dashed ? [4, 3] : []);
  }

  private fillAlpha({ alpha = 1, tint = alpha }: Style): number {
    return tint * this.traits.opacity;
  }

  private strokeAlpha({ alpha = 1 }: Style): number {
    return Math.min(1, alpha * this.darkening) * this.traits.opacity;
  }

  private paint(style: Style): void {
    const { context } = this;
    if (style.fill) {
      context.globalAlpha = this.fillAlpha(style);
      context.fill("evenodd");
    }
    if (style.stroke) {
      context.globalAlpha = this.strokeAlpha(style);
      context.stroke();
    }
  }

  private each(
    items: ArrayLike<number>,
    stride: number,
    ids: Iterable<number> | undefined,
    draw: (x: number, y: number, at: number) => void,
  ): void {
    const { lens } = this;
    const visit = (at: number) => draw(lens.x(items[at] as number), lens.y(items[at + 1] as number), at);
    if (ids) for (const id of ids) visit(id * stride);
    else for (let at = 0; at < items.length; at += stride) visit(at);
  }

  private disc(x: number, y: number, radius: number, style: Style): void {
    if (this.isRecording) this.record({ kind: "circle", style }, [x - radius, y - radius, x + radius, y + radius]);
    this.context.beginPath();
    this.context.arc(x, y, Math.max(radius / 2, radius - this.indent), 0, 2 * Math.PI);
    this.paint(style);
  }
}
