// The objects of a map from the Tiled editor, as geometries in the map's pixels.

import { Unusable } from "./problems.ts";
import { isContainer, type List } from "./table.ts";

type Fields = Record<string, unknown>;

/** The top four bits of a tile's id say how it is flipped. */
const TILE_ID = 0x0fffffff;

const objectsIn = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isContainer) : []);
/** Tiled may leave out a number that is 0. */
const numberIn = (value: unknown = 0): number => (typeof value === "number" ? value : Number.NaN);

export const isTiledMap = (document: Fields): boolean => Array.isArray(document.layers) && "tilewidth" in document;

/** Where in an object its x and y lie, as shares of its size. A tile stands on them, unless its tileset says otherwise. */
function anchorOf({ gid }: Fields, map: Fields): [number, number] {
  if (gid === undefined) return [0, 0];
  const tileset = objectsIn(map.tilesets).findLast(({ firstgid }) => numberIn(firstgid) <= (numberIn(gid) & TILE_ID));
  let side = tileset?.objectalignment;
  if (typeof side !== "string" || side === "unspecified")
    side = map.orientation === "isometric" ? "bottom" : "bottomleft";
  const share = (near: RegExp, far: RegExp) => (near.test(side as string) ? 0 : far.test(side as string) ? 1 : 0.5);
  return [share(/left/, /right/), share(/top/, /bottom/)];
}

function geometryOf(object: Fields, map: Fields, [left, top]: number[]): unknown {
  const outline = object.polygon ?? object.polyline;
  if (object.template && !outline && object.width === undefined) return new Unusable("template");
  const [x, y, width, height, degrees] = ["x", "y", "width", "height", "rotation"].map((key) => numberIn(object[key]));
  // Rounded, so that boxes turned by a right angle still touch exactly.
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Number(of((degrees * Math.PI) / 180).toFixed(15)));
  const placed = (dx: number, dy: number) => [left + x + dx * cos - dy * sin, top + y + dx * sin + dy * cos];

  let coordinates: number[][];
  if (outline) {
    coordinates = objectsIn(outline).map((corner) => placed(numberIn(corner.x), numberIn(corner.y)));
  } else if (object.ellipse) {
    const [centerX, centerY] = placed(width / 2, height / 2);
    const [across, down] = [Math.hypot(width * cos, height * sin), Math.hypot(width * sin, height * cos)];
    coordinates = [-0.5, 0.5].map((side) => [centerX + side * across, centerY + side * down]);
  } else {
    const [anchorX, anchorY] = anchorOf(object, map);
    coordinates = [0, 1].flatMap((u) => [0, 1].map((v) => placed((u - anchorX) * width, (v - anchorY) * height)));
  }
  return { type: "LineString", coordinates };
}

/** The object layers that hold anything, inside groups too, each moved by its own offset and its groups'. */
export function objectLayers(map: Fields, group = map, offset = [0, 0]): List[] {
  return objectsIn(group.layers).flatMap((layer): List[] => {
    const moved = [offset[0] + numberIn(layer.offsetx), offset[1] + numberIn(layer.offsety)];
    const records = objectsIn(layer.objects).map((object) => geometryOf(object, map, moved));
    const name = typeof layer.name === "string" ? layer.name : "";
    return records.length > 0 ? [{ name, records, axes: "down" }] : objectLayers(map, layer, moved);
  });
}
