// A level of eight rooms with cut corners, joined by corridors, with a pillar here and there.

import type { Box, Point } from "../../player/geometry.ts";
import { BLOCK, type Level } from "./level.ts";

const [COLUMNS, ROWS] = [4, 2];
const [SLOT_WIDTH, SLOT_HEIGHT] = [4 * BLOCK, 3.5 * BLOCK];
const THINGS_PER_ROOM = 12;
const HALF_DOOR = 50;
/** Keeps things clear of the cut corners. */
const MARGIN = 52;

/** Gives a random number in the range. */
type Between = (min: number, max: number) => number;

interface Room extends Box {
  middle: Point;
  column: number;
  row: number;
}

function roomAt(column: number, row: number, between: Between): Room {
  const middle = { x: (column + 0.5) * SLOT_WIDTH, y: (row + 0.5) * SLOT_HEIGHT };
  const reach = (slot: number) => Math.round(slot / 2 - between(20, 62));
  const [minX, maxX] = [middle.x - reach(SLOT_WIDTH), middle.x + reach(SLOT_WIDTH)];
  const [minY, maxY] = [middle.y - reach(SLOT_HEIGHT), middle.y + reach(SLOT_HEIGHT)];
  return { minX, minY, maxX, maxY, middle, column, row };
}

/** The walls along x, y pairs. */
const wallsAlong = (xy: number[]): number[] => xy.slice(2).flatMap((_, at) => (at % 2 ? [] : xy.slice(at, at + 4)));

/** A quarter of a room's outline. Where there is a door it turns into half of a corridor's wall. */
function quarterOf({ middle, column, row, ...box }: Room, east: 1 | -1, north: 1 | -1, between: Between): number[] {
  const [x, y] = [east > 0 ? box.maxX : box.minX, north > 0 ? box.maxY : box.minY];
  const cut = Math.round(between(30, 90));
  const [doorX, doorY] = [middle.x + east * HALF_DOOR, middle.y + north * HALF_DOOR];
  const hasSideDoor = column + east >= 0 && column + east < COLUMNS;
  const hasEndDoor = row + north >= 0 && row + north < ROWS;
  return wallsAlong([
    ...(hasSideDoor ? [middle.x + (east * SLOT_WIDTH) / 2, doorY, x, doorY] : [x, middle.y]),
    ...[x, y - north * cut, x - east * cut, y],
    ...(hasEndDoor ? [doorX, y, doorX, middle.y + (north * SLOT_HEIGHT) / 2] : [middle.x, y]),
  ]);
}

function pillarIn({ middle, row }: Room, between: Between): number[] {
  const x = middle.x + Math.round(between(-90, 90));
  const y = middle.y + (row === 0 ? -95 : 95);
  const reach = 36;
  return wallsAlong([x - reach, y, x, y + reach, x + reach, y, x, y - reach, x - reach, y]);
}

export function generateLevel(between: Between): Level {
  const rooms = Array.from({ length: COLUMNS * ROWS }, (_, at) =>
    roomAt(at % COLUMNS, Math.floor(at / COLUMNS), between),
  );
  const sides = [1, -1] as const;
  const walls = rooms.flatMap((room) => [
    ...sides.flatMap((east) => sides.flatMap((north) => quarterOf(room, east, north, between))),
    ...pillarIn(room, between),
  ]);
  const things = rooms.flatMap(({ minX, minY, maxX, maxY, middle, row }) => {
    // The pillar has the other end of the room.
    const [south, north] = row === 0 ? [middle.y - 50, maxY - MARGIN] : [minY + MARGIN, middle.y + 50];
    return Array.from({ length: THINGS_PER_ROOM }, () => [
      between(minX + MARGIN, maxX - MARGIN),
      between(south, north),
    ]).flat();
  });
  return {
    walls: Float64Array.from(walls),
    solid: new Array(walls.length / 4).fill(true),
    things: Float64Array.from(things),
    start: { x: 180, y: 170 },
    bounds: { minX: 0, minY: 0, maxX: COLUMNS * SLOT_WIDTH, maxY: ROWS * SLOT_HEIGHT },
  };
}
