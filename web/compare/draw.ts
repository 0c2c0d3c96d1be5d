import { SEARCH_AREA } from "../demos/shared/cell-search.ts";
import { grown } from "../demos/shared/shapes.ts";
import { longerSide } from "../files/items.ts";
import {
  type Box,
  CANVAS,
  centerOf,
  clamp,
  drawDust,
  type LegendEntry,
  type Pen,
  type Style,
} from "../player/index.ts";
import type { Picture } from "./viewer.ts";
import { LEGEND } from "./words.ts";
import type { Shapes } from "./work/picture.ts";

const MOST_MARKS = 5000;
const ITEM = { mark: "dot", color: "muted" } as const;

/** A canvas loses a rectangle that reaches millions of pixels past its edge. */
function drawBoxes(pen: Pen, boxes: Box[], style: Style): void {
  const edge = grown(pen.visible, longerSide(pen.visible) / 50);
  const cropped = boxes.map(({ minX, minY, maxX, maxY }) => ({
    minX: clamp(minX, edge.minX, edge.maxX),
    minY: clamp(minY, edge.minY, edge.maxY),
    maxX: clamp(maxX, edge.minX, edge.maxX),
    maxY: clamp(maxY, edge.minY, edge.maxY),
  }));
  pen.boxes(cropped, style);
}

function drawShapes(pen: Pen, { boxes, dots }: Shapes, { color, mark }: Omit<LegendEntry, "label">, size: number) {
  // A large box is faint, so that what lies under it shows.
  const isLarge = (box: Box) => longerSide(box) * pen.lens.scale > 14;
  const small = boxes.filter((box) => !isLarge(box));
  drawBoxes(pen, boxes.filter(isLarge), { fill: color, tint: 0.16, stroke: color, width: 1.4 });
  drawBoxes(
    pen,
    small,
    mark === "frame"
      ? { fill: "paper", stroke: color, width: 2 }
      : { fill: color, alpha: color === ITEM.color ? 0.65 : 1 },
  );
  if (dots.length > 2 * MOST_MARKS) drawDust(pen, dots, color, { opacity: 0.8 });
  else pen.marks(dots, size < 2 ? "square" : mark, color, size);
}

/** While a guess is asked for, what the search did is left out. */
export function draw(pen: Pen, { shapes, outline, search, circle }: Picture, asking: boolean): void {
  const shown = asking ? undefined : search;
  // Among boxes, a dot is one that is too small to see.
  const size = clamp(70 / Math.sqrt(shapes?.dots.length ?? 0), 0.6, shapes?.boxes.length ? 1.5 : 3.5);
  if (shown) drawBoxes(pen, shown.leaves, { fill: LEGEND.entered.color, tint: 0.3 });
  if (shapes) drawShapes(pen, shapes, ITEM, size);
  for (const level of outline?.levels ?? []) {
    const isBold = level.length <= 16;
    drawBoxes(pen, level, { stroke: LEGEND.node.color, width: isBold ? 2 : 1.2, alpha: isBold ? 0.8 : 0.4 });
  }
  if (shown) {
    const room = (circle.radius * pen.lens.scale) / Math.sqrt(shown.count + 1);
    const larger = clamp(0.6 * room, size, 3.5);
    drawShapes(pen, shown.missed, LEGEND.tested, larger);
    drawShapes(pen, shown.found, LEGEND.found, larger);
  }
  pen.circle(circle.x, circle.y, circle.radius, SEARCH_AREA);
}

export function drawInvitation(pen: Pen, title: string, promise: string): void {
  const { x, y } = centerOf(CANVAS);
  pen.box(grown(CANVAS, -20), { stroke: "grey", width: 1.5, dashed: true });
  pen.label(title, x, y, { size: 26, bold: true, dy: -16, room: 640 });
  pen.label(promise, x, y, { size: 18, color: "muted", dy: 16, room: 640 });
}
