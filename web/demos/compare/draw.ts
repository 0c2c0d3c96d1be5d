import { SEARCH_AREA } from "../../kit/cell-search.ts";
import { grown } from "../../kit/shapes.ts";
import {
  type Box,
  CANVAS,
  centerOf,
  clamp,
  drawDust,
  type LegendEntry,
  type Pen,
  type Style,
} from "../../player/index.ts";
import { longerSide } from "./files/items.ts";
import type { Picture } from "./viewer.ts";
import { LEGEND } from "./words.ts";
import type { Circle, Shapes } from "./work/picture.ts";

const MOST_MARKS = 5000;
/** In canvas units. */
const [LARGEST_SOLID, LARGEST_RADIUS] = [14, 300_000];
/** In green, the search would look like one more circle that it found. */
const SEARCH_AMONG_CIRCLES: Style = { ...SEARCH_AREA, stroke: "ink", dashed: true };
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

/** Likewise a circle. A huge one is replaced by one whose edge is the same within the picture. */
function drawCircles(pen: Pen, circles: Circle[], style: Style): void {
  const [middle, largest] = [centerOf(pen.visible), LARGEST_RADIUS / pen.lens.scale];
  const cropped = circles.flatMap(({ x, y, radius }) => {
    if (radius <= largest) return [x, y, radius];
    const distance = Math.hypot(x - middle.x, y - middle.y);
    const share = Math.max(0, distance - radius + largest) / (distance || 1);
    return [middle.x + share * (x - middle.x), middle.y + share * (y - middle.y), largest];
  });
  pen.circles(cropped, style);
}

function drawShapes(pen: Pen, shapes: Shapes, { color, mark }: Omit<LegendEntry, "label">, size: number) {
  const { boxes, circles, dots } = shapes;
  // A large item is faint, so that what lies under it shows.
  const faint: Style = { fill: color, tint: 0.16, stroke: color, width: 1.4 };
  const solid: Style =
    mark === "frame" || mark === "ring"
      ? { fill: "paper", stroke: color, width: 2 }
      : { fill: color, alpha: color === ITEM.color ? 0.65 : 1 };
  for (const style of [faint, solid]) {
    const suits = (extent: number) => style === (extent * pen.lens.scale > LARGEST_SOLID ? faint : solid);
    drawBoxes(
      pen,
      boxes.filter((box) => suits(longerSide(box))),
      style,
    );
    drawCircles(
      pen,
      circles.filter(({ radius }) => suits(2 * radius)),
      style,
    );
  }
  if (dots.length > 2 * MOST_MARKS) drawDust(pen, dots, color, { opacity: 0.8 });
  else pen.marks(dots, size < 2 ? "square" : mark, color, size);
}

/** While a guess is asked for, what the search did is left out. */
export function draw(pen: Pen, { shapes, outline, search, circle, stride }: Picture, asking: boolean): void {
  const shown = asking ? undefined : search;
  // Among circles or boxes, a dot is one that is too small to see.
  const size = clamp(70 / Math.sqrt(shapes?.dots.length ?? 0), 0.6, stride === 2 ? 3.5 : 1.5);
  if (shown) drawBoxes(pen, shown.leaves, { fill: LEGEND.entered.color, tint: 0.3 });
  if (shapes) drawShapes(pen, shapes, ITEM, size);
  for (const level of outline?.levels ?? []) {
    const isBold = level.length <= 16;
    drawBoxes(pen, level, { stroke: LEGEND.node.color, width: isBold ? 2 : 1.2, alpha: isBold ? 0.8 : 0.4 });
  }
  if (shown) {
    const room = (circle.radius * pen.lens.scale) / Math.sqrt(shown.count + 1);
    const larger = clamp(0.6 * room, size, 3.5);
    drawShapes(pen, shown.missed, stride === 3 ? LEGEND.testedCircle : LEGEND.tested, larger);
    drawShapes(pen, shown.found, stride === 3 ? LEGEND.foundCircle : LEGEND.found, larger);
  }
  pen.circle(circle.x, circle.y, circle.radius, stride === 3 ? SEARCH_AMONG_CIRCLES : SEARCH_AREA);
}

export function drawInvitation(pen: Pen, title: string, promise: string): void {
  const { x, y } = centerOf(CANVAS);
  pen.box(grown(CANVAS, -20), { stroke: "grey", width: 1.5, dashed: true });
  pen.label(title, x, y, { size: 26, bold: true, dy: -16, room: 640 });
  pen.label(promise, x, y, { size: 18, color: "muted", dy: 16, room: 640 });
}
