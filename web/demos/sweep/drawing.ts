import { type Box, centerOf, HEIGHT, type Pen, type Point, type Style, WIDTH } from "../../player/index.ts";
import { FIELD } from "./boxes.ts";
import type { SweepStage } from "./controls.ts";
import { type Axis, type Frame, spanOf, touchingIn } from "./frame.ts";
import { WORDS } from "./words.ts";

const PLAIN: Style = { fill: "grey", tint: 0.28, stroke: "grey", width: 1.4 };
const ACTIVE: Style = { fill: "amber", tint: 0.45, stroke: "amber", width: 3 };
const ARRIVING: Style = { fill: "blue", tint: 0.3, stroke: "blue", width: 3 };
const WIDEST_LANE = 22;

/** Gives each interval the first lane that is free, so that the lanes show how deep they pile. */
function lanesOf({ boxes, order }: Frame, axis: Axis): number[] {
  const ends: number[] = [];
  const lanes: number[] = [];
  for (const id of order[axis]) {
    const [start, end] = spanOf(boxes[id], axis);
    const free = ends.findIndex((taken) => taken < start);
    lanes[id] = free < 0 ? ends.length : free;
    ends[lanes[id]] = end;
  }
  return lanes;
}

/** Each box's shadow on an axis, as a bar beside the field. */
function barsOf(frame: Frame, axis: Axis): { bars: Box[]; pitch: number } {
  const lanes = lanesOf(frame, axis);
  const [from, to] = axis === "x" ? [FIELD.maxY + 6, HEIGHT - 3] : [FIELD.maxX + 6, WIDTH - 3];
  const pitch = Math.min(WIDEST_LANE, (to - from) / (Math.max(...lanes) + 1));
  const bars = frame.boxes.map((box, id) => {
    const [near, far] = [from + lanes[id] * pitch, from + (lanes[id] + 0.78) * pitch];
    return axis === "x" ? { ...box, minY: near, maxY: far } : { ...box, minX: near, maxX: far };
  });
  return { bars, pitch };
}

/** Leaves out a name that would print over one of those at `taken`. */
function drawName(pen: Pen, box: Box, id: number, size: number, taken: Point[]): void {
  const { x, y } = centerOf(box);
  if (taken.some((other) => Math.abs(other.x - x) < 1.5 * size && Math.abs(other.y - y) < size)) return;
  taken.push({ x, y });
  pen.label(String(id), x, y + 0.5, { size: size / pen.textScale, bold: true });
}

export function drawFrame(pen: Pen, stage: SweepStage, frame: Frame): void {
  const { axis } = stage.settings;
  const nameOfAxis = (named: Axis) =>
    ({ align: "right", color: named === axis ? "ink" : "muted", bold: named === axis }) as const;
  const { boxes, line, active, arriving } = frame;
  const styleOf = (id: number) => (id === arriving ? ARRIVING : active.includes(id) ? ACTIVE : PLAIN);
  const touching = touchingIn(frame);

  pen.path([0, FIELD.maxY, FIELD.maxX, FIELD.maxY, FIELD.maxX, 0], { stroke: "muted", width: 1.5 });
  pen.label(`${stage.say(WORDS.intervals, { axis: "y" })} ↑`, WIDTH - 6, FIELD.maxY + 18, nameOfAxis("y"));
  pen.label(`← ${stage.say(WORDS.intervals, { axis: "x" })}`, WIDTH - 6, FIELD.maxY + 56, nameOfAxis("x"));
  pen.boxes(barsOf(frame, axis === "x" ? "y" : "x").bars, { fill: "grey", alpha: 0.3 });
  const { bars, pitch } = barsOf(frame, axis);
  for (const [id, box] of boxes.entries()) {
    const style = styleOf(id);
    pen.box(box, style);
    pen.box(bars[id], pitch < 8 ? { fill: style.fill ?? "grey" } : { ...style, width: style === PLAIN ? 1.2 : 2 });
  }
  const ends = axis === "x" ? [line, 0, line, HEIGHT] : [0, line, WIDTH, line];
  pen.path(ends, { stroke: "blue", width: 2.5 });
  for (const box of boxes.filter((_, id) => touching.has(id))) pen.mark(box.minX + 5, box.minY + 5, "dot", "red", 3.5);
  const taken: Point[] = [];
  for (const id of [...(arriving === undefined ? [] : [arriving]), ...(active.length > 12 ? [] : active)]) {
    drawName(pen, boxes[id], id, 13, taken);
    if (pitch > 11) drawName(pen, bars[id], id, 11, taken);
  }
}
