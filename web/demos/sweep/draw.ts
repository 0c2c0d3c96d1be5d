import { type Box, centerOf, HEIGHT, type Pen, type Point, type Stage, type Style, WIDTH } from "../../player/index.ts";
import { WORDS } from "./words.ts";

type Axis = "x" | "y";

/** What the sweep has done, up to the current step. */
export interface Sweep {
  axis: Axis;
  boxes: Box[];
  /** The ids by where their intervals start. */
  order: Record<Axis, number[]>;
  /** Where the sweep line is. */
  line: number;
  active: number[];
  hits: { id: number; other?: number }[];
  /** The box whose start the line has just reached. */
  arriving?: number | undefined;
}

/** The rest of the canvas is for the intervals. */
export const FIELD: Box = { minX: 0, minY: 0, maxX: 600, maxY: 240 };

const PLAIN: Style = { fill: "grey", tint: 0.28, stroke: "grey", width: 1.4, inside: true };
const ACTIVE: Style = { fill: "amber", tint: 0.45, stroke: "amber", width: 2, inside: true };
const ARRIVING: Style = { fill: "blue", tint: 0.3, stroke: "blue", width: 2, inside: true };
const WIDEST_LANE = 22;

export const spanOf = (box: Box, axis: Axis): [number, number] =>
  axis === "x" ? [box.minX, box.maxX] : [box.minY, box.maxY];

/** Gives each interval the first lane that is free, so that the lanes show how deep they pile. */
function lanesOf({ boxes, order }: Sweep, axis: Axis): number[] {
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
function barsOf(sweep: Sweep, axis: Axis): { bars: Box[]; pitch: number } {
  const lanes = lanesOf(sweep, axis);
  const [from, to] = axis === "x" ? [FIELD.maxY + 6, HEIGHT - 3] : [FIELD.maxX + 6, WIDTH - 3];
  const pitch = Math.min(WIDEST_LANE, (to - from) / (Math.max(...lanes) + 1));
  const bars = sweep.boxes.map((box, id) => {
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

export function drawSweep(pen: Pen, stage: Pick<Stage, "say">, sweep: Sweep): void {
  const { axis, boxes, line, active, hits, arriving } = sweep;
  const nameOfAxis = (named: Axis) =>
    ({
      align: "right",
      room: WIDTH - FIELD.maxX - 10,
      color: named === axis ? "ink" : "muted",
      bold: named === axis,
    }) as const;
  const styleOf = (id: number) => (id === arriving ? ARRIVING : active.includes(id) ? ACTIVE : PLAIN);
  const touching = new Set(hits.flatMap((test) => [test.id, test.other]));

  pen.path([0, FIELD.maxY, FIELD.maxX, FIELD.maxY, FIELD.maxX, 0], { stroke: "muted", width: 1.5 });
  pen.label(`${stage.say(WORDS.intervals, { axis: "y" })} ↑`, WIDTH - 6, FIELD.maxY + 18, nameOfAxis("y"));
  pen.label(`← ${stage.say(WORDS.intervals, { axis: "x" })}`, WIDTH - 6, FIELD.maxY + 56, nameOfAxis("x"));
  pen.boxes(barsOf(sweep, axis === "x" ? "y" : "x").bars, { fill: "grey", alpha: 0.4, stroke: "paper" });
  const { bars, pitch } = barsOf(sweep, axis);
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
