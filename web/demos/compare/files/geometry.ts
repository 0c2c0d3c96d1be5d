// A cell that holds a whole geometry, as GeoJSON or as WKT, and the box around it.

import { roughValue } from "./numbers.ts";
import type { Fault } from "./problems.ts";
import { isBlank, isContainer } from "./table.ts";

const TYPE = "(Multi)?(Point|LineString|Polygon)|GeometryCollection";
const GEOJSON_TYPE = new RegExp(`^(${TYPE})$`, "i");
const ONLY_IN_WKT =
  "Multi(Curve|Surface)|CompoundCurve|CurvePolygon|CircularString|PolyhedralSurface|Triangle|TIN|LinearRing";
const SRID_PREFIX = "SRID *= *\\d+ *; *";
export const SRID = new RegExp(SRID_PREFIX, "gi");
/** A position or a part must follow, so that a name such as "Triangle (2)" is no geometry. */
const CONTENTS = /\([\s(]*([-+.\dE]+\s+[-+.\d]|[a-z][a-z ]{0,30}(\(|EMPTY))|EMPTY/.source;
const WKT = new RegExp(`^\\s*(?:${SRID_PREFIX})?(${TYPE}|${ONLY_IN_WKT})[ ZM]*(?=${CONTENTS})`, "i");

export const isGeoJson = (cell: unknown): cell is Record<string, unknown> =>
  isContainer(cell) &&
  typeof cell.type === "string" &&
  GEOJSON_TYPE.test(cell.type) &&
  Boolean(cell.coordinates ?? cell.geometries);

export const isGeometry = (cell: unknown): boolean => (typeof cell === "string" ? WKT.test(cell) : isGeoJson(cell));

/** Every position, however deeply it is nested, in order. */
function geoJsonPositions(geometry: unknown): unknown[][] {
  const positions: unknown[][] = [];
  const waiting = [geometry];
  while (waiting.length > 0) {
    const next = waiting.pop();
    if (Array.isArray(next) && next.length > 0 && !isContainer(next[0])) positions.push(next);
    else if (Array.isArray(next)) for (const part of next.toReversed()) waiting.push(part);
    else if (isContainer(next)) waiting.push(next.coordinates ?? next.geometries);
  }
  return positions;
}

const unclosedBrackets = (text: string): number => text.split("(").length - text.split(")").length;

/** WKT is often written without quotes, and its commas then split it over several cells. */
export function rejoinWkt(cells: string[]): string[] {
  const joined: string[] = [];
  let unclosed = 0;
  for (const cell of cells) {
    const continues = unclosed > 0;
    joined.push(continues ? `${joined.pop()},${cell}` : cell);
    if (continues || (cell.includes("(") && WKT.test(cell))) unclosed += unclosedBrackets(cell);
  }
  return joined;
}

/** Undefined unless its brackets close, since spreadsheets cut a long cell short. */
function wktPositions(text: string): string[][] | undefined {
  if (unclosedBrackets(text) !== 0) return undefined;
  const tuples = text.replace(WKT, "").split(/[(),]/);
  return tuples.filter((tuple) => /\d/.test(tuple)).map((tuple) => tuple.trim().split(/\s+/));
}

function boxAround(positions: unknown[][]): number[] {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const position of positions) {
    for (const axis of [0, 1]) {
      const value = roughValue(position[axis]);
      box[axis] = Math.min(box[axis], value);
      box[axis + 2] = Math.max(box[axis + 2], value);
    }
  }
  return box;
}

/** The name of a kind of geometry that cannot be read. An arc bulges past its positions, so they do not give its box. */
function unsupportedType(cell: unknown): string | undefined {
  if (typeof cell !== "string") return undefined;
  if (/CircularString/i.test(cell)) return "CIRCULARSTRING";
  if (/^(\\x|0x)?0[01][\da-f]{16}/i.test(cell)) return "WKB";
  if (cell.startsWith("{")) return "JSON";
  return WKT.test(cell) ? undefined : /^(BOX|BBOX|ENVELOPE|CIRCLE)(?=\w{0,2} *\()/i.exec(cell)?.[0];
}

/** One box, or one for each point of a MultiPoint. */
export function boxesOf(cell: unknown): number[][] | Fault {
  if (isBlank(cell)) return { reason: "noGeometry" };
  const unsupported = unsupportedType(cell);
  if (unsupported) return { reason: "unsupportedGeometry", facts: { type: unsupported } };
  if (!isGeometry(cell)) return { reason: "damagedGeometry" };
  const type = isGeoJson(cell) ? cell.type : WKT.exec(cell as string)?.[1];
  const positions = isGeoJson(cell) ? geoJsonPositions(cell) : wktPositions(cell as string);
  if (!positions?.length) return { reason: positions ? "noGeometry" : "damagedGeometry" };
  const parts = /^MultiPoint$/i.test(type as string) ? positions.map((position) => [position]) : [positions];
  const boxes = parts.map(boxAround);
  return boxes.some((box) => box.some(Number.isNaN)) ? { reason: "damagedGeometry" } : boxes;
}
