// Names the format of a file that no reader here can open.

import { Refusal } from "./problems.ts";

const SIGNATURES: [start: string, format: string][] = [
  ["PK\x03\x04", "Excel / ZIP"],
  ["\xd0\xcf\x11\xe0", "Excel"],
  ["\x1f\x8b", "gzip"],
  ["%PDF", "PDF"],
  ["\x89PNG", "PNG"],
  ["\xff\xd8\xff", "JPEG"],
  ["PAR1", "Parquet"],
  ["\0\0\x27\x0a", "Shapefile"],
  ["SQLite format", "SQLite / GeoPackage"],
];

export function refuseOtherFormats(bytes: Uint8Array, text: string): void {
  const opening = String.fromCharCode(...bytes.subarray(0, 16));
  const known = SIGNATURES.find(([start]) => opening.startsWith(start));
  if (known) throw new Refusal("otherFormat", { format: known[1] });
  if (/\0.{0,3}\0/s.test(text.slice(0, 2048))) throw new Refusal("notText");
  if (/^\s*<[?!a-z]/i.test(text)) throw new Refusal("otherFormat", { format: "XML / HTML" });
}
