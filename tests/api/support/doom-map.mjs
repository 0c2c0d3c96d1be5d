// Just enough of the WAD format to compare a map's walls with its stored BLOCKMAP.
import { range } from "./indexes.mjs";

const ENTRY_BYTES = 16;
const LINEDEF_WORDS = 7;

function lumpsOf(wad) {
  return range(wad.readInt32LE(4)).map((i) => {
    const entry = wad.readInt32LE(8) + ENTRY_BYTES * i;
    const name = wad.toString("latin1", entry + 8, entry + ENTRY_BYTES).replace(/\0.*/, "");
    return { name, start: wad.readInt32LE(entry), bytes: wad.readInt32LE(entry + 4) };
  });
}

/** `walls` are [x0, y0, x1, y1]; `cells` has each cell's wall numbers, row after row. */
export function readMap(wad, mapName) {
  const lumps = lumpsOf(wad);
  const ofMap = lumps.slice(lumps.findIndex((lump) => lump.name === mapName));
  const [lines, vertices, blockmap] = ["LINEDEFS", "VERTEXES", "BLOCKMAP"].map((name) => {
    const { start, bytes } = ofMap.find((lump) => lump.name === name);
    return range(bytes / 2).map((i) => wad.readInt16LE(start + 2 * i));
  });
  const vertex = (i) => vertices.slice(2 * i, 2 * i + 2);
  const walls = range(lines.length / LINEDEF_WORDS).map((i) =>
    lines.slice(LINEDEF_WORDS * i, LINEDEF_WORDS * i + 2).flatMap(vertex),
  );
  const [minX, minY, columns, rows] = blockmap;
  // A list starts with a 0 that is no wall, and ends with -1.
  const cells = blockmap
    .slice(4, 4 + columns * rows)
    .map((start) => blockmap.slice(start + 1, blockmap.indexOf(-1, start)));
  return { walls, minX, minY, columns, rows, cells };
}
