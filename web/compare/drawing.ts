import { boxOf, type Items, longerSide } from "../files/items.ts";
import { type Box, clamp, h, type LegendEntry, type Pen, type Style } from "../player/index.ts";
import { LEGEND } from "./words.ts";
import { COLUMNS, type Crowd, ROWS } from "./work/crowd.ts";
import type { Frame } from "./work/outline.ts";
import type { Probe } from "./work/workbench.ts";

/** A canvas loses a rectangle that reaches millions of pixels past its edge. */
function cropped(box: Box, view: Box): Box {
  const slack = longerSide(view) / 50;
  return {
    minX: Math.max(box.minX, view.minX - slack),
    minY: Math.max(box.minY, view.minY - slack),
    maxX: Math.min(box.maxX, view.maxX + slack),
    maxY: Math.min(box.maxY, view.maxY + slack),
  };
}

/** Boxes too small to see are drawn as points. */
function drawItems(
  pen: Pen,
  items: Items,
  ids: number[],
  { color, mark }: LegendEntry,
  size: number,
  boxStyle: Style,
): void {
  const { visible, lens } = pen;
  const [boxes, specks]: [Box[], number[]] = [[], []];
  for (const id of ids) {
    const box = boxOf(items, id);
    if (longerSide(box) * lens.scale > 3) boxes.push(cropped(box, visible));
    else specks.push((box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2);
  }
  pen.boxes(boxes, boxStyle);
  pen.marks(specks, size < 1.7 ? "square" : mark, color, size);
}

const tinted = new WeakMap<Crowd, { canvas: HTMLCanvasElement; color: string }>();

function densityPicture(crowd: Extract<Crowd, { view: Box }>, color: string): HTMLCanvasElement {
  const kept = tinted.get(crowd);
  if (kept?.color === color) return kept.canvas;
  const canvas = Object.assign(h("canvas"), { width: COLUMNS, height: ROWS });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.putImageData(new ImageData(crowd.pixels, COLUMNS), 0, 0);
  Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: color }).fillRect(0, 0, COLUMNS, ROWS);
  tinted.set(crowd, { canvas, color });
  return canvas;
}

/** A picture made for an earlier view is moved and scaled to fit until the next one comes. */
export function drawCrowd(pen: Pen, items: Items, crowd: Crowd): void {
  if ("ids" in crowd) {
    const { color } = LEGEND.item;
    const size = clamp(50 / Math.sqrt(crowd.ids.length), 0.9, 2.4);
    drawItems(pen, items, crowd.ids, LEGEND.item, size, { fill: color, tint: 0.14, stroke: color, width: 0.8 });
    return;
  }
  const { context, lens, palette } = pen;
  const { minX, minY, maxX, maxY } = crowd.view;
  context.save();
  context.globalAlpha = 1;
  context.transform(lens.x(maxX) - lens.x(minX), 0, 0, lens.y(maxY) - lens.y(minY), lens.x(minX), lens.y(minY));
  context.drawImage(densityPicture(crowd, palette[LEGEND.item.color]), 0, 0, 1, 1);
  context.restore();
}

const BOLD_LEVELS = 4;

/** The deepest levels are faint, so that the items show through. */
export function drawFrames(pen: Pen, frames: Frame[]): void {
  const { visible } = pen;
  const depths = [...new Set(frames.map(({ depth }) => depth))].sort((a, b) => a - b);
  const firstFaint = depths[Math.max(BOLD_LEVELS, depths.length - BOLD_LEVELS)] ?? Infinity;
  for (const isFaint of [true, false]) {
    const boxes = frames
      .filter(({ depth }) => (isFaint ? depth >= firstFaint : depth < firstFaint))
      .map((frame) => cropped(frame, visible));
    pen.boxes(boxes, { stroke: LEGEND.node.color, width: 0.6, alpha: isFaint || boxes.length > 1500 ? 0.25 : 0.55 });
  }
}

/** Boxes that were tested are hollow, and those that were found are filled. */
export const queryLegend = ({ stride }: Items): LegendEntry[] =>
  stride === 2
    ? [LEGEND.tested, LEGEND.found]
    : [
        { ...LEGEND.tested, mark: "frame" },
        { ...LEGEND.found, mark: "square" },
      ];

export function drawProbe(pen: Pen, items: Items, { circle, testedIds, foundIds }: Probe): void {
  const room = (circle.radius * pen.lens.scale) / Math.sqrt(foundIds.length + 1);
  const size = clamp(0.5 * room, 0.7, 3.4);
  const [tested, found] = queryLegend(items);
  drawItems(pen, items, testedIds, tested, size, { stroke: tested.color, width: 1.6 });
  drawItems(pen, items, foundIds, found, size, { fill: found.color, tint: 0.45, stroke: found.color, width: 1.4 });
}
