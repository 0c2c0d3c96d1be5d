// Small WAD files, made by hand, and Freedoom's real ones.

import { join } from "node:path";

const { FREEDOOM_DIR } = process.env;
export const freedoom = (name) => join(FREEDOOM_DIR, name);
export const needsFreedoom = { skip: !FREEDOOM_DIR && "FREEDOOM_DIR is not set" };

export const shorts = (...values) => Buffer.from(Int16Array.from(values).buffer);

/** `lumps` are [name, bytes]. */
export function wadOf(lumps) {
  const header = Buffer.from("PWAD\0\0\0\0\0\0\0\0");
  let offset = header.length;
  const entries = lumps.map(([name, bytes]) => {
    const entry = Buffer.alloc(16);
    entry.writeUInt32LE(offset, 0);
    entry.writeUInt32LE(bytes.length, 4);
    entry.write(name, 8, "latin1");
    offset += bytes.length;
    return entry;
  });
  header.writeUInt32LE(lumps.length, 4);
  header.writeUInt32LE(offset, 8);
  return Buffer.concat([header, ...lumps.map(([, bytes]) => bytes), ...entries]);
}

/** A room from (0, 0) to (400, 400). Walls 0 to 3 are south, east, north and west; wall 4 is a step across it. */
export function roomLumps(name, changes = {}) {
  const wall = (from, to, back = -1) => [from, to, 0, 0, 0, 0, back];
  const lumps = {
    THINGS: shorts(300, 300, 0, 3001, 0, 200, 100, 0, 1, 0),
    LINEDEFS: shorts(...wall(0, 1), ...wall(1, 2), ...wall(2, 3), ...wall(3, 0), ...wall(4, 5, 1)),
    VERTEXES: shorts(0, 0, 400, 0, 400, 400, 0, 400, 0, 200, 400, 200),
    ...changes,
  };
  return [[name, Buffer.alloc(0)], ...Object.entries(lumps).filter(([, bytes]) => bytes)];
}
