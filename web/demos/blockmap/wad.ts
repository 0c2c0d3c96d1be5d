// Reads the maps of a DOOM WAD. The file is a header, named lumps of bytes, and a directory of them.
// A map is a lump with the map's name, followed by THINGS, LINEDEFS, VERTEXES and a few more.

import type { Box, Point } from "../../player/geometry.ts";
import { BLOCK, type Level } from "./level.ts";
import { WadError } from "./wad-errors.ts";

const MOST_MEGABYTES = 100;
const MOST_LUMPS = 2 ** 17;
/** The format refers to walls and vertexes by 16-bit numbers. */
const MOST_RECORDS = 2 ** 16;
const HEADER_BYTES = 12;
const ENTRY_BYTES = 16;
const MAP_LUMP = /^(THINGS|LINEDEFS|SIDEDEFS|VERTEXES|SEGS|SSECTORS|NODES|SECTORS|REJECT|BLOCKMAP|BEHAVIOR|TEXTMAP)$/;
const MOST_MAP_LUMPS = 12;
const NO_SIDE = 0xffff;
const PLAYER_START = 1;
/** DOOM's own tools start the blockmap this far before the first vertex. */
const PADDING = 8;

/** Record sizes and offsets in bytes. A wall's back side is its last field in both formats. */
const DOOM = { wall: 14, thing: 10, thingX: 0, thingType: 6 };
const HEXEN = { wall: 16, thing: 20, thingX: 2, thingType: 10 };
/** A thing's first argument. */
const HEXEN_ENTRANCE = 15;

interface Lump {
  name: string;
  offset: number;
  size: number;
}

export interface WadMap {
  name: string;
  /** Throws a WadError if this map is damaged. The others may still be sound. */
  read(): Level;
}

function nameAt(file: DataView, offset: number, length: number): string {
  const text = String.fromCharCode(...new Uint8Array(file.buffer, offset, length));
  return text
    .split("\0")[0]
    .replace(/[^ -~]/g, "?")
    .toUpperCase();
}

function readDirectory(file: DataView): Lump[] {
  const magic = file.byteLength < HEADER_BYTES ? "" : nameAt(file, 0, 4);
  if (magic !== "IWAD" && magic !== "PWAD") throw new WadError(magic.startsWith("PK") ? "archive" : "notWad");
  const [count, first] = [file.getUint32(4, true), file.getUint32(8, true)];
  if (first + count * ENTRY_BYTES > file.byteLength) throw new WadError("directory", { size: file.byteLength });
  if (count > MOST_LUMPS) throw new WadError("tooManyLumps", { count, limit: MOST_LUMPS });
  return Array.from({ length: count }, (_, position) => {
    const at = first + position * ENTRY_BYTES;
    return { offset: file.getUint32(at, true), size: file.getUint32(at + 4, true), name: nameAt(file, at + 8, 8) };
  });
}

class MapReader {
  private readonly format: typeof DOOM;

  constructor(
    private readonly file: DataView,
    private readonly map: string,
    private readonly lumps: Lump[],
  ) {
    this.format = this.find("BEHAVIOR") ? HEXEN : DOOM;
  }

  read(): Level {
    if (this.find("TEXTMAP")) throw new WadError("textMap", { map: this.map });
    const { wall, thing, thingX } = this.format;
    const records = this.records("LINEDEFS", wall);
    const ends = this.endsOf(records);
    const things = this.find("THINGS")?.size === 0 ? [] : this.records("THINGS", thing);
    const player = this.playerAmong(things);
    const positions = things.map((at) => this.pointAt(at + thingX));
    const flat = (points: Point[]) => Float64Array.from(points.flatMap(({ x, y }) => [x, y]));
    return {
      walls: flat(ends),
      solid: records.map((at) => this.file.getUint16(at + wall - 2, true) === NO_SIDE),
      things: flat(positions),
      start: player === undefined ? ends[0] : this.pointAt(player + thingX),
      bounds: this.boundsRound(ends),
    };
  }

  /** The game puts the player at the last start. Hexen numbers a map's entrances, and a new game uses number 0. */
  private playerAmong(things: number[]): number | undefined {
    const starts = things.filter((at) => this.file.getUint16(at + this.format.thingType, true) === PLAYER_START);
    const isMainEntrance = (at: number) => this.format === HEXEN && this.file.getUint8(at + HEXEN_ENTRANCE) === 0;
    return starts.findLast(isMainEntrance) ?? starts.at(-1) ?? things[0];
  }

  private find(name: string): Lump | undefined {
    return this.lumps.find((lump) => lump.name === name);
  }

  private pointAt(at: number): Point {
    return { x: this.file.getInt16(at, true), y: this.file.getInt16(at + 2, true) };
  }

  /** Where each record of a lump starts. */
  private records(name: string, record: number): number[] {
    const { offset, size } = this.find(name) ?? { offset: 0, size: 0 };
    const count = size / record;
    const facts = { map: this.map, lump: name, size, record, count, limit: MOST_RECORDS };
    if (size === 0) throw new WadError("missing", facts);
    if (offset + size > this.file.byteLength) throw new WadError("outside", facts);
    if (!Number.isInteger(count)) throw new WadError("ragged", facts);
    if (count > MOST_RECORDS) throw new WadError("tooManyRecords", facts);
    return Array.from({ length: count }, (_, position) => offset + position * record);
  }

  private endsOf(walls: number[]): Point[] {
    const vertexes = this.records("VERTEXES", 4);
    return walls.flatMap((at, wall) =>
      [at, at + 2].map((field) => {
        const vertex = this.file.getUint16(field, true);
        if (vertex >= vertexes.length)
          throw new WadError("vertex", { map: this.map, wall, vertex, count: vertexes.length });
        return this.pointAt(vertexes[vertex]);
      }),
    );
  }

  /** The cells start where the stored blockmap's do. Many maps have none, or a wrong one, and leave it to the game. */
  private boundsRound(ends: Point[]): Box {
    const lump = this.find("BLOCKMAP");
    const stored = lump && lump.size >= 4 && lump.offset + 4 <= this.file.byteLength && this.pointAt(lump.offset);
    const [[minX, maxX], [minY, maxY]] = (["x", "y"] as const).map((axis) => {
      const least = ends.reduce((value, end) => Math.min(value, end[axis]), Infinity);
      const most = ends.reduce((value, end) => Math.max(value, end[axis]), -Infinity);
      const origin = stored && stored[axis] <= least && least - stored[axis] < BLOCK ? stored[axis] : least - PADDING;
      return [origin, origin + (Math.floor((most - origin) / BLOCK) + 1) * BLOCK];
    });
    return { minX, minY, maxX, maxY };
  }
}

export function readWad(bytes: ArrayBuffer): WadMap[] {
  const file = new DataView(bytes);
  const lumps = readDirectory(file);
  const maps = lumps.flatMap(({ name }, position) => {
    if (MAP_LUMP.test(name) || !/^(THINGS|TEXTMAP)$/.test(lumps[position + 1]?.name ?? "")) return [];
    const following = lumps.slice(position + 1, position + 1 + MOST_MAP_LUMPS);
    const end = following.findIndex((lump) => !MAP_LUMP.test(lump.name));
    return { name, read: () => new MapReader(file, name, end < 0 ? following : following.slice(0, end)).read() };
  });
  if (maps.length === 0) throw new WadError("noMaps");
  return maps;
}

export async function openWad(file: Blob): Promise<WadMap[]> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new WadError("tooLarge", { limit: MOST_MEGABYTES });
  return readWad(await file.arrayBuffer());
}
