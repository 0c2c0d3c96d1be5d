import { grown } from "../../kit/shapes.ts";
import type { Slabs } from "../../lib/index.ts";
import { type Box, type Color, clamp, HEIGHT, type Pen, type Point, type Stage } from "../../player/index.ts";
import { WORDS } from "./words.ts";

/** 40 canvas units to one of the world's, with the origin at (50, 60). */
export const VIEW: Box = { minX: -1.25, minY: -1.5, maxX: 16.75, maxY: 7 };
/** The part of it left of the bars, and where that is on the canvas. */
const FIELD: Box = { ...VIEW, maxX: 10.75 };
const FIELD_AREA: Box = { minX: 0, minY: 0, maxX: 480, maxY: HEIGHT };
const BARS = { left: 496, right: 712, zero: 528, one: 680, top: 58, pitch: 82, height: 22 };

export interface Band {
  axis: "x" | "y";
  min: number;
  max: number;
  times: [number, number];
}

export interface Cast {
  from: Point;
  to: Point;
  box: Box;
  /** Those worked out so far. */
  bands: Band[];
  /** Once both are. */
  verdict: Slabs | undefined;
  /** Writes a t. */
  time: (t: number) => string;
}

const COLORS = { x: "blue", y: "amber" } as const;

export const pointAt = ({ from, to }: Cast, t: number): Point => ({
  x: from.x + (to.x - from.x) * t,
  y: from.y + (to.y - from.y) * t,
});

function drawRuler(pen: Pen): void {
  pen.cells(1, { stroke: "line", alpha: 0.6 }, FIELD);
  for (let x = 0; x <= 10; x++) pen.label(String(x), x, FIELD.minY, { color: "muted", dy: 12 });
  for (let y = 0; y <= 6; y++) pen.label(String(y), FIELD.minX, y, { color: "muted", dx: 11 });
}

/** The box stretches into its slab. */
function drawBand(pen: Pen, { axis, min, max }: Band, box: Box): void {
  const all = grown(FIELD, 1);
  const band = axis === "x" ? { ...all, minX: min, maxX: max } : { ...all, minY: min, maxY: max };
  pen.growing(box).box(band, { fill: COLORS[axis], tint: 0.14, stroke: COLORS[axis], dashed: true });
}

function drawCrossings(pen: Pen, cast: Cast, { axis, times }: Band): void {
  const side = axis === "x" ? 1 : -1;
  const rises = (cast.to.x - cast.from.x) * (cast.to.y - cast.from.y) < 0;
  const offset = { dx: 17 * side, dy: (rises ? 15 : -15) * side };
  const alongRay = pen.growing(cast.from);
  for (const t of times.filter((time) => time > 0 && time < 1)) {
    const { x, y } = pointAt(cast, t);
    alongRay.mark(x, y, axis === "x" ? "dot" : "diamond", COLORS[axis], 5);
    alongRay.label(cast.time(t), x, y, { color: COLORS[axis], bold: true, size: 15, ...offset });
  }
}

function drawField(pen: Pen, cast: Cast): void {
  const { from, to, box, bands, verdict } = cast;
  drawRuler(pen);
  for (const band of bands) drawBand(pen, band, box);
  pen.box(box, { fill: "grey", tint: 0.3, stroke: "ink", width: 2, inside: true });
  pen.arrow(from.x, from.y, to.x, to.y, "ink");
  pen.mark(from.x, from.y, "dot", "ink", 4);
  for (const [t, end] of [from, to].entries()) {
    pen.mark(end.x, end.y, "ring", "muted", 12);
    pen.label(`t = ${t}`, end.x, end.y, { dy: end.y > 5.5 ? -24 : 24 });
  }
  const [entry, exit] = verdict?.hit ? [pointAt(cast, verdict.enter), pointAt(cast, verdict.exit)] : [];
  if (entry && exit) pen.growing(entry).line(entry.x, entry.y, exit.x, exit.y, { stroke: "red", width: 5 });
  for (const band of bands) drawCrossings(pen, cast, band);
  if (entry) pen.growing().mark(entry.x, entry.y, "target", "red", 9);
}

function titleOf(stage: Pick<Stage, "say" | "number">, { time }: Cast, name: string, times?: number[]): string {
  if (!times) return name;
  const [from, to] = times;
  const when = from > to ? WORDS.never : from === -Infinity ? WORDS.always : WORDS.span;
  return `${name}: ${stage.say(when, { from: time(from), to: time(to) })}`;
}

function drawBar(pen: Pen, row: number, title: string, color: Color, times?: number[]): void {
  const top = BARS.top + row * BARS.pitch;
  const track = { minX: BARS.zero, minY: top, maxX: BARS.one, maxY: top + BARS.height };
  pen.box(track, { fill: "line", alpha: 0.6 });
  pen.label(title, (BARS.zero + BARS.one) / 2, top - 14, { color, bold: true, size: 15, room: BARS.right - BARS.left });
  if (!times) return;
  const [from, to] = times;
  const xOf = (t: number) => clamp(BARS.zero + t * (BARS.one - BARS.zero), BARS.left, BARS.right);
  if (from > to) return;
  // What lies before the ray's start or past its end is clamped away, and so is pale.
  const bar = pen.growing({ ...track, minX: xOf(from), maxX: xOf(from) });
  bar.box({ ...track, minX: xOf(from), maxX: xOf(to) }, { fill: color, tint: 0.2, stroke: color });
  bar.box({ ...track, minX: xOf(clamp(from, 0, 1)), maxX: xOf(clamp(to, 0, 1)) }, { fill: color });
}

function drawBars(pen: Pen, stage: Pick<Stage, "say" | "number">, cast: Cast): void {
  const { bands, verdict } = cast;
  const bottom = BARS.top + 2 * BARS.pitch + BARS.height + 22;
  pen.line(FIELD_AREA.maxX, 0, FIELD_AREA.maxX, HEIGHT, { stroke: "line" });
  pen.line(BARS.left, bottom, BARS.right, bottom, { stroke: "muted" });
  for (const t of [0, 0.5, 1]) {
    const x = BARS.zero + t * (BARS.one - BARS.zero);
    pen.line(x, bottom - 4, x, bottom + 4, { stroke: "muted" });
    pen.label(`t = ${stage.number(t)}`, x, bottom + 16, { color: "muted", room: 64 });
  }
  for (const [row, axis] of (["x", "y"] as const).entries()) {
    const times = bands[row]?.times;
    drawBar(pen, row, titleOf(stage, cast, stage.say(WORDS.slab, { axis }), times), COLORS[axis], times);
  }
  const shared = verdict && [verdict.enter, verdict.exit];
  drawBar(pen, 2, titleOf(stage, cast, stage.say(WORDS.both), shared), "red", shared);
}

export function drawCast(pen: Pen, stage: Pick<Stage, "say" | "number">, cast: Cast): void {
  pen.inset(FIELD, FIELD_AREA, (inset) => drawField(inset, cast));
  drawBars(pen.screen, stage, cast);
}
