import { pointAt, turned } from "../../kit/shapes.ts";
import { aabb, type Separation, type TileMap, type TileRange } from "../../lib/index.ts";
import {
  type Box,
  type Color,
  centerOf,
  HEIGHT,
  type LegendEntry,
  type Pen,
  type Stage,
  WIDTH,
} from "../../player/index.ts";

export const LEGENDS = {
  push: [
    { label: { en: "overlap", tr: "çakışma" }, mark: "tint", color: "red" },
    { label: { en: "after the push", tr: "itmeden sonra" }, mark: "dashed", color: "green" },
  ],
  platformer: [
    { label: { en: "covered", tr: "kaplanan" }, mark: "tint", color: "amber" },
    { label: { en: "within reach", tr: "menzildeki" }, mark: "dashed", color: "purple" },
    { label: { en: "hit", tr: "çarpılan" }, mark: "cross", color: "red" },
  ],
  tunnel: [
    { label: { en: "the bullet after a step", tr: "adım sonunda mermi" }, mark: "frame", color: "blue" },
    { label: { en: "swept path", tr: "süpürülen yol" }, mark: "tint", color: "amber" },
    { label: { en: "wall", tr: "duvar" }, mark: "square", color: "grey" },
  ],
  chain: [
    { label: { en: "crate", tr: "sandık" }, mark: "frame", color: "blue" },
    { label: { en: "fixed wall", tr: "sabit duvar" }, mark: "square", color: "grey" },
    { label: { en: "overlap (may be very thin)", tr: "çakışma (çok ince olabilir)" }, mark: "diamond", color: "red" },
  ],
  sprite: [
    { label: { en: "bounding box", tr: "sınırlayıcı kutu" }, mark: "frame", color: "amber" },
    { label: { en: "before rotation", tr: "dönmeden önce" }, mark: "dashed", color: "muted" },
    { label: { en: "the sprite", tr: "görsel" }, mark: "tint", color: "blue" },
  ],
} satisfies Record<string, LegendEntry[]>;

export const AXIS_COLORS = ["purple", "teal"] as const;
const BOLD = { bold: true, size: 17 };

export const sharedPart = (a: Box, b: Box): Box => ({
  minX: Math.max(a.minX, b.minX),
  minY: Math.max(a.minY, b.minY),
  maxX: Math.min(a.maxX, b.maxX),
  maxY: Math.min(a.maxY, b.maxY),
});

/** Draws in one of `lanes` equal strips of the canvas, with y = 0 along its middle. */
export function inLane(pen: Pen, lane: number, lanes: number, draw: (pen: Pen) => void): void {
  const height = HEIGHT / lanes;
  pen.inset(aabb.fromRect(0, -height / 2, WIDTH, height), aabb.fromRect(0, lane * height, WIDTH, height), draw);
}

export function drawNamedBox(pen: Pen, name: "A" | "B", box: Box): void {
  const [x, y, side, color] =
    name === "A" ? ([box.minX, box.minY, 1, "blue"] as const) : ([box.maxX, box.maxY, -1, "grey"] as const);
  pen.box(box, { fill: color, tint: 0.2, stroke: color, width: 2, inside: true });
  pen.label(name, x, y, { ...BOLD, dx: (box.maxX - box.minX > 60 ? 12 : -12) * side, dy: 15 * side });
}

/** An arrow from A's edge to B's, on a side of the overlap that has room for its label. */
export function drawDepth(pen: Pen, stage: Stage, a: Box, shared: Box, { normalX, normalY, depth }: Separation): void {
  const [right, below] = [shared.maxX < WIDTH - 80, shared.maxY < HEIGHT - 50];
  const x = normalX ? (normalX < 0 ? a.maxX : a.minX) : right ? shared.maxX + 14 : shared.minX - 14;
  const y = normalY ? (normalY < 0 ? a.maxY : a.minY) : below ? shared.maxY + 14 : shared.minY - 14;
  const color = AXIS_COLORS[normalX ? 0 : 1];
  const offset = normalX ? { dy: below ? 15 : -15 } : { dx: right ? 24 : -24 };
  pen.arrow(x, y, x + normalX * depth, y + normalY * depth, color, 2.5);
  pen.label(stage.number(depth), x + (normalX * depth) / 2, y + (normalY * depth) / 2, { ...BOLD, color, ...offset });
}

export function drawPush(pen: Pen, before: Box, after: Box): void {
  const [from, to] = [centerOf(before), centerOf(after)];
  pen.growing(before).box(after, { stroke: "green", width: 2.5, inside: true, dashed: true });
  pen.growing(from).arrow(from.x, from.y, to.x, to.y, "green", 3);
}

/** What a step of the platformer has looked at. */
export interface Tiles {
  covered: TileRange;
  reach: TileRange;
  hits: { column: number; row: number }[];
}

export function drawLevel(pen: Pen, map: TileMap, player: Box, tiles?: Tiles): void {
  const [{ visible }, size] = [pen, map.tileSize];
  const boxOf = ({ minColumn, minRow, maxColumn, maxRow }: TileRange): Box =>
    aabb.fromRect(minColumn * size, minRow * size, (maxColumn - minColumn + 1) * size, (maxRow - minRow + 1) * size);
  const number = (at: number, x: number, y: number, first = -1, last = -1) =>
    pen.label(String(at), x, y, { room: size - 6, ...(at >= first && at <= last ? { ...BOLD, color: "purple" } : {}) });
  const { minColumn, maxColumn } = map.range(visible);
  for (let column = minColumn; column <= maxColumn; column++) {
    for (let row = 0; row < map.rows; row++) {
      if (map.get(column, row))
        pen.box(aabb.fromRect(column * size, row * size, size, size), { fill: "grey", alpha: 0.5 });
    }
    // Half of "21" would read as another number.
    const isWhole = column * size >= visible.minX && (column + 1) * size <= visible.maxX;
    if (isWhole) number(column, (column + 0.5) * size, size / 2, tiles?.reach.minColumn, tiles?.reach.maxColumn);
  }
  if (tiles) pen.box(boxOf(tiles.covered), { fill: "amber", alpha: 0.4 });
  pen.cells(size, { stroke: "grey", alpha: 0.5 });
  if (tiles) {
    pen.box(boxOf(tiles.reach), { stroke: "purple", width: 3, dashed: true });
    for (const { column, row } of tiles.hits) {
      const { minX, minY, maxX, maxY } = aabb.fromCenter((column + 0.5) * size, (row + 0.5) * size, 9, 9);
      pen.segments([minX, minY, maxX, maxY, minX, maxY, maxX, minY], { stroke: "red", width: 3.5 });
    }
  }
  pen.box(player, { fill: "blue" });
  for (let row = 1; row < map.rows; row++) {
    number(row, visible.minX + size / 2, (row + 0.5) * size, tiles?.reach.minRow, tiles?.reach.maxRow);
  }
}

/** The bullet before the first step and after each, with the colour of what has become of it there. */
export function drawFlight(pen: Pen, title: string, wall: Box, places: [Box, Color][], swept: boolean): void {
  const [[first], [last]] = [places[0], places[places.length - 1]];
  pen.label(title, first.minX, -52, { ...BOLD, align: "left" });
  if (swept) pen.box({ ...first, maxX: last.maxX }, { fill: "amber", alpha: 0.3 });
  else pen.line(0, HEIGHT / 4, WIDTH, HEIGHT / 4, { stroke: "line", width: 2 });
  pen.box(wall, { fill: "grey", stroke: "muted", inside: true });
  const room = pen.measure("00", { size: 15 }) + 4;
  let labelled = -room;
  for (const [step, [box, color]] of places.entries()) {
    pen
      .growing(places[step - 1]?.[0])
      .box(box, { fill: color, tint: box === last ? 1 : 0.15, stroke: color, width: 2, inside: true });
    const next = places[step + 1]?.[0];
    if (!swept && next && next.minX - box.maxX > 24) pen.arrow(box.maxX + 5, 0, next.minX - 6, 0, "muted", 1.5);
    if (next && Math.min(box.minX - labelled, last.minX - box.minX) < room) continue;
    labelled = box.minX;
    pen.label(String(step), centerOf(box).x, wall.maxY, { size: 15, dy: 12 });
  }
}

export interface Pass {
  crates: Box[];
  overlaps: Box[];
  settled: boolean;
}

export function drawPass(pen: Pen, name: string, walls: Box[], { crates, overlaps, settled }: Pass): void {
  const color = settled ? "green" : "blue";
  pen.boxes(walls, { fill: "grey", alpha: 0.6 });
  pen.boxes(crates, { fill: color, tint: 0.14, stroke: color, width: 1.5, inside: true });
  pen.boxes(overlaps, { fill: "red", alpha: 0.5 });
  // Repeated pushes leave overlaps that are far thinner than a line, and those are counted too.
  for (const overlap of overlaps) pen.mark(centerOf(overlap).x, overlap.minY, "diamond", "red", 4);
  for (const [i, { x }] of crates.map(centerOf).entries()) pen.label(String(i + 1), x, 0, { size: 15, room: 24 });
  pen.label(name, 5, 0, { bold: true, size: 14, align: "left", room: walls[0].minX - 10 });
}

/** Outlines as x, y pairs, from -1 to 1 across the sprite. */
const FRAME = [-1, -1, 1, -1, 1, 1, -1, 1];
const SHIP = [1, 0, 0.55, -0.42, -0.35, -0.42, -0.75, -1, -1, -1, -0.8, 0, -1, 1, -0.75, 1, -0.35, 0.42, 0.55, 0.42];

export function drawSprite(pen: Pen, stage: Stage, unturned: Box, radians: number, box?: Box): void {
  const middle = aabb.toCenter(unturned);
  const placed = (outline: number[]) =>
    Array.from({ length: outline.length / 2 }, (_, id) => pointAt(outline, id))
      .map(({ x, y }) => turned({ x: x * middle.halfWidth, y: y * middle.halfHeight }, radians))
      .flatMap(({ x, y }) => [middle.x + x, middle.y + y]);
  if (box) {
    const { width, height } = aabb.toRect(box);
    pen.box(box, { fill: "amber", tint: 0.12, stroke: "amber", width: 2.5 });
    pen.label(stage.number(width, 0), middle.x, box.minY, { ...BOLD, color: "amber", dy: -12 });
    pen.label(stage.number(height, 0), box.maxX, box.minY + height / 5, {
      ...BOLD,
      color: "amber",
      dx: 9,
      align: "left",
    });
  }
  pen.path(placed(FRAME), { fill: "blue", tint: 0.15, stroke: "blue", width: 1.5 });
  pen.path(placed(SHIP), { fill: "blue", alpha: 0.85 });
  pen.box(unturned, { stroke: "muted", width: 2, dashed: true });
}
