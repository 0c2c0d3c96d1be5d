import { grown } from "../../kit/shapes.ts";
import { aabb, type LodTile } from "../../lib/index.ts";
import {
  type Box,
  CANVAS,
  centerOf,
  clamp,
  contains,
  HEIGHT,
  keepInside,
  type Pen,
  type Point,
  WIDTH,
} from "../../player/index.ts";

/** In canvas units. A narrower tile's name could not be read from the back of a hall. */
const NARROWEST_NAMED = 80;
const MAGNIFIER = { tiles: 3, width: 261, height: (261 * HEIGHT) / WIDTH, margin: 8 };

export const nameOf = ({ z, x, y }: Omit<LodTile, "box">): string => `${z}/${x}/${y}`;

const widthOn = (pen: Pen, { minX, maxX }: Box): number => (maxX - minX) * pen.lens.scale;

/** Only tiles whose middle `isClear` get their name. */
function drawTiles(pen: Pen, tiles: LodTile[], under: Box, isClear: (middle: Point) => boolean): void {
  for (const { z, box } of tiles) {
    const width = clamp(widthOn(pen, box) / 14, 0.5, 1.8);
    pen.box(box, { fill: "blue", tint: 0.02 + 0.012 * z * (z / 1.5 + 2), stroke: "blue", width });
  }
  pen.box(under, { stroke: "red", width: 3, inside: true });
  for (const tile of tiles) {
    const [middle, width] = [centerOf(tile.box), widthOn(pen, tile.box)];
    if (width < NARROWEST_NAMED || !isClear(middle)) continue;
    pen.label(nameOf(tile), middle.x, middle.y, { size: Math.min(24, 10 + width / 14), bold: true, room: width - 10 });
  }
}

/** The box of that many tiles a side round `tile`, on the map. */
function neighborhoodOf({ z, x, y }: LodTile, count: number): Box {
  const [width, height] = [WIDTH / 2 ** z, HEIGHT / 2 ** z];
  const [column, row] = [x, y].map((place) => clamp(place - (count >> 1), 0, 2 ** z - count));
  return { minX: column * width, minY: row * height, maxX: (column + count) * width, maxY: (row + count) * height };
}

function drawMagnifier(pen: Pen, tiles: LodTile[], under: LodTile, area: Box): void {
  const { lens, screen } = pen;
  const near = neighborhoodOf(under, MAGNIFIER.tiles);
  const frame = { stroke: "ink", width: 2.5 } as const;
  const { x, y } = keepInside(near, lens.toWorld(centerOf(area)));
  const corner = keepInside(area, { x: lens.x(x), y: lens.y(y) });
  pen.box(near, frame);
  screen.line(lens.x(x), lens.y(y), corner.x, corner.y, { stroke: "ink", width: 1.5, dashed: true });
  screen.box(area, { fill: "paper" });
  const shown = tiles.filter(({ box }) => aabb.overlaps(box, near));
  pen.inset(near, area, (large) => drawTiles(large, shown, under.box, (middle) => contains(grown(near, -0.1), middle)));
  screen.box(area, frame);
}

/** With `magnifies`, tiles at the camera that are too small to name are shown again, larger, in the farthest corner. */
export function drawMap(pen: Pen, tiles: LodTile[], under: LodTile, camera: Point, magnifies: boolean): void {
  const { lens } = pen;
  const { width, height, margin } = MAGNIFIER;
  const minX = lens.x(camera.x) < WIDTH / 2 ? WIDTH - width - margin : margin;
  const minY = lens.y(camera.y) < HEIGHT / 2 ? HEIGHT - height - margin : margin;
  const area = { minX, minY, maxX: minX + width, maxY: minY + height };
  const isMagnified = magnifies && widthOn(pen, under.box) < NARROWEST_NAMED;
  drawTiles(pen, tiles, under.box, (middle) => {
    const [x, y] = [lens.x(middle.x), lens.y(middle.y)];
    const name = { minX: x - 34, minY: y - 12, maxX: x + 34, maxY: y + 12 };
    return contains(grown(CANVAS, -14), { x, y }) && !(isMagnified && aabb.overlaps(area, name));
  });
  if (isMagnified) drawMagnifier(pen, tiles, under, area);
  pen.mark(camera.x, camera.y, "target", "red", 6);
}
