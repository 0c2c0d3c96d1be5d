// The objects of a map from the Tiled editor, as geometries where Tiled draws them, in pixels.

import { quoted, Unusable } from "./problems.ts";
import { isContainer, type List } from "./table.ts";

type Fields = Record<string, unknown>;
type Vector = [x: number, y: number];

/** The top four bits of a tile's id say how it is flipped. */
const TILE_ID = 0x0fffffff;

const objectsIn = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isContainer) : []);
/** Tiled may leave out a number that is 0. */
const numberIn = (value: unknown = 0): number => (typeof value === "number" ? value : Number.NaN);

export const isTiledMap = (document: Fields): boolean => Array.isArray(document.layers) && "tilewidth" in document;

const UNPROJECTED = [undefined, "orthogonal", "staggered", "hexagonal"];

/** An isometric map measures along its two slanted axes, in units of a tile's height. */
function projected(map: Fields, [x, y]: Vector): Vector {
  if (map.orientation !== "isometric") return [x, y];
  return [((x - y) * numberIn(map.tilewidth)) / numberIn(map.tileheight) / 2, (x + y) / 2];
}

const cornersOf = ([left, top]: Vector, [width, height]: Vector): Vector[] =>
  [left, left + width].flatMap((x) => [top, top + height].map((y): Vector => [x, y]));

/** A tile's corners, from its object's place. It stands upright on any map. */
function tileCorners(object: Fields, map: Fields): Vector[] | Unusable {
  // Tiled gives such an object its tile's size, or does not draw it, depending on the tileset.
  if (!object.width || !object.height) return new Unusable("sizelessTile");
  const gid = numberIn(object.gid) & TILE_ID;
  const tileset = objectsIn(map.tilesets).findLast(({ firstgid }) => numberIn(firstgid) <= gid);
  if (!tileset || tileset.source) return new Unusable("tileset");
  // In a collection of images, each tile has its own size.
  const tile = objectsIn(tileset.tiles).find(({ id }) => id === gid - numberIn(tileset.firstgid));
  const { objectalignment: given } = tileset;
  const usual = map.orientation === "isometric" ? "bottom" : "bottomleft";
  const side = typeof given === "string" && given !== "unspecified" ? given : usual;

  const along = (axis: string, extent: string, near: RegExp, far: RegExp) => {
    const natural = numberIn(tile?.[extent] ?? tile?.[`image${extent}`] ?? tileset[`tile${extent}`]);
    const size = numberIn(object[extent]);
    const offset = numberIn(isContainer(tileset.tileoffset) ? tileset.tileoffset[axis] : 0);
    const anchor = near.test(side) ? 0 : far.test(side) ? 1 : 0.5;
    // The offset is stretched with the tile.
    return [(offset && (offset * size) / natural) - anchor * size, size];
  };
  const [across, down] = [along("x", "width", /left/, /right/), along("y", "height", /top/, /bottom/)];
  return cornersOf([across[0], down[0]], [across[1], down[1]]);
}

/** Two corners of the box around an ellipse that is given by its two half axes, from the object's place. */
function ellipseCorners([ux, uy]: Vector, [vx, vy]: Vector): Vector[] {
  return [-1, 1].map((side) => [ux + vx + side * Math.hypot(ux, vx), uy + vy + side * Math.hypot(uy, vy)]);
}

/** Positions with the same box as the object, from its place. Tiled rotates a shape after projecting it. */
function outlineOf(object: Fields, map: Fields): Vector[] | Unusable {
  const [width, height, degrees] = ["width", "height", "rotation"].map((key) => numberIn(object[key]));
  // Rounded, so that boxes turned by a right angle still touch exactly.
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Number(of((degrees * Math.PI) / 180).toFixed(15)));
  const turned = ([x, y]: Vector): Vector => [x * cos - y * sin, x * sin + y * cos];
  const drawn = (vector: Vector) => turned(projected(map, vector));

  if (object.gid !== undefined) {
    const upright = tileCorners(object, map);
    return upright instanceof Unusable ? upright : upright.map(turned);
  }
  const corners = object.polygon ?? object.polyline;
  if (corners) return objectsIn(corners).map(({ x, y }) => drawn([numberIn(x), numberIn(y)]));
  if (object.ellipse) return ellipseCorners(drawn([width / 2, 0]), drawn([0, height / 2]));
  return cornersOf([0, 0], [width, height]).map(object.text ? turned : drawn);
}

function geometryOf(object: Fields, map: Fields, [left, top]: number[]): unknown {
  const isIsometric = map.orientation === "isometric";
  if (!isIsometric && !UNPROJECTED.includes(map.orientation as string))
    return new Unusable("orientation", { text: quoted(map.orientation) });
  // Even when it has its own size, its tile, kind and rotation are the template's.
  if (object.template) return new Unusable("template");
  const outline = outlineOf(object, map);
  if (outline instanceof Unusable) return outline;
  const [x, y] = projected(map, [numberIn(object.x), numberIn(object.y)]);
  // An isometric map's origin is its top corner.
  const origin = isIsometric ? (numberIn(map.height) * numberIn(map.tilewidth)) / 2 : 0;
  return { type: "LineString", coordinates: outline.map(([dx, dy]) => [left + origin + x + dx, top + y + dy]) };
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
