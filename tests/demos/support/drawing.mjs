// The shapes that a demo hands to the pen, in its own units, and plain geometry to judge them by.

import { importSource } from "../../support/source.mjs";
import { recordingContext } from "./canvas.mjs";

export const { Pen } = await importSource("player/draw/pen.ts");

let shapes = [];

const chosen = (flat, stride, ids) =>
  [...(ids ?? Array(flat.length / stride).keys())].map((id) => flat.slice(id * stride, (id + 1) * stride));

const RECORDED = {
  boxes: (boxes, style) => [...boxes].map(({ minX, minY, maxX, maxY }) => ({ minX, minY, maxX, maxY, ...style })),
  circle: (x, y, radius, style) => [{ x, y, radius, ...style }],
  circles: (flat, style, ids) => chosen(flat, 3, ids).map(([x, y, radius]) => ({ x, y, radius, ...style })),
  marks: (flat, mark, color, _, ids) => chosen(flat, 2, ids).map(([x, y]) => ({ x, y, mark, color })),
  segments: (flat, style, ids) => chosen(flat, 4, ids).map((xy) => ({ xy: [...xy], ...style })),
  path: (xy, style) => [{ xy: [...xy], ...style }],
};
const KINDS = { boxes: "box", circle: "circle", circles: "circle", marks: "mark", segments: "line", path: "line" };

// On the prototype, since a pen makes further pens for its insets.
for (const [method, record] of Object.entries(RECORDED)) {
  const draw = Pen.prototype[method];
  Pen.prototype[method] = function (...given) {
    for (const shape of record(...given)) shapes.push({ kind: KINDS[method], ...shape });
    draw.apply(this, given);
  };
}

/** Draws a demo again. Returns a function that lists, in order, its shapes of a kind that have some properties. */
export function drawingOf({ state }) {
  const drawn = [];
  shapes = drawn;
  state.playback.draw(new Pen(recordingContext(), {}, state.camera.lens));
  return (kind, properties = {}) =>
    drawn.filter((one) => one.kind === kind && Object.entries(properties).every(([key, value]) => one[key] === value));
}

/** How far a shape's outline is painted beyond it, in canvas units. */
export const overhangOf = ({ stroke, inside, width = 1 }) => (stroke && !inside ? width / 2 : 0);

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export const distanceToBox = ({ x, y }, { minX, minY, maxX, maxY }) =>
  Math.hypot(Math.max(minX - x, 0, x - maxX), Math.max(minY - y, 0, y - maxY));

export const boxAround = ({ x, y, radius }) => ({
  minX: x - radius,
  minY: y - radius,
  maxX: x + radius,
  maxY: y + radius,
});

export const padded = ({ minX, minY, maxX, maxY }, by) => ({
  minX: minX - by,
  minY: minY - by,
  maxX: maxX + by,
  maxY: maxY + by,
});

/** The shorter side of what two boxes share: 0 if they touch, and less if they are apart. */
export const sharedBy = (a, b) =>
  Math.min(Math.min(a.maxX, b.maxX) - Math.max(a.minX, b.minX), Math.min(a.maxY, b.maxY) - Math.max(a.minY, b.minY));

/** How far along a segment it enters a box, or Infinity. */
export function entryInto({ minX, minY, maxX, maxY }, [x0, y0, x1, y1]) {
  const slab = (min, max, start, end) => {
    if (start === end) return min <= start && start <= max ? [-Infinity, Infinity] : [Infinity, -Infinity];
    return [min, max].map((side) => (side - start) / (end - start)).sort((a, b) => a - b);
  };
  const [x, y] = [slab(minX, maxX, x0, x1), slab(minY, maxY, y0, y1)];
  return Math.max(0, x[0], y[0]) <= Math.min(1, x[1], y[1]) ? Math.max(0, x[0], y[0]) : Infinity;
}
