// GeoJSON as rows. A point stays a point; a line or a polygon becomes the box round it.

import { roughValue } from "./numbers.ts";
import type { Layout } from "./table.ts";

interface GeoJson {
  type?: unknown;
  geometry?: GeoJson | null;
  geometries?: unknown;
  coordinates?: unknown;
  properties?: unknown;
}

const TYPES = /^(Feature|(Multi)?(Point|LineString|Polygon)|GeometryCollection)$/i;
const HAS_EXTENT = /"type"\s*:\s*"((Multi)?(LineString|Polygon)|GeometryCollection)"/i;

export function isGeoJson(record: unknown): boolean {
  const { type, geometry, geometries, coordinates } = (record ?? {}) as GeoJson;
  return (
    typeof type === "string" &&
    TYPES.test(type) &&
    [geometry, geometries, coordinates].some((part) => part !== undefined)
  );
}

/** Every position, however deeply it is nested, in order. */
function positionsOf(geometry: unknown): unknown[][] {
  const positions: unknown[][] = [];
  const waiting = [geometry];
  while (waiting.length > 0) {
    const next = waiting.pop();
    if (!Array.isArray(next)) {
      if (next) waiting.push((next as GeoJson).coordinates ?? (next as GeoJson).geometries);
    } else if (next[0] === null || typeof next[0] !== "object") {
      if (next.length > 0) positions.push(next);
    } else {
      for (let at = next.length - 1; at >= 0; at--) waiting.push(next[at]);
    }
  }
  return positions;
}

function extentOf(positions: unknown[][]) {
  const extreme = (axis: number, choose: typeof Math.min, from: number) =>
    positions.reduce((best, position) => choose(best, roughValue(position[axis])), from);
  return {
    west: extreme(0, Math.min, Infinity),
    south: extreme(1, Math.min, Infinity),
    east: extreme(0, Math.max, -Infinity),
    north: extreme(1, Math.max, -Infinity),
  };
}

/** Returns what turns a feature into records: none if it has no geometry, several for a MultiPoint. */
export function featureReader(text: string): (feature: unknown) => object[] {
  const asBoxes = HAS_EXTENT.test(text);
  return (given) => {
    const feature = (given ?? {}) as GeoJson;
    const { properties, geometry = feature } = feature;
    const positions = positionsOf(geometry);
    if (!asBoxes)
      return positions.map(([longitude, latitude, altitude]) => ({ longitude, latitude, altitude, properties }));
    const parts = geometry?.type === "MultiPoint" ? positions.map((position) => [position]) : [positions];
    return positions.length === 0 ? [] : parts.map((part) => ({ ...extentOf(part), properties }));
  };
}

/** Older files may hold projected coordinates, which are not degrees. */
export function featureLayout(names: string[], sample: unknown[][]): Layout {
  const isProjected = sample.some((row) => Math.abs(roughValue(row[0])) > 360 || Math.abs(roughValue(row[1])) > 90);
  const axes = isProjected ? "up" : "degrees";
  return names[0] === "west"
    ? { shape: "min-max", columns: [0, 1, 2, 3], axes }
    : { shape: "points", columns: [0, 1], axes };
}
