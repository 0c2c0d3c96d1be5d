// From bytes to text, or to the name of the format that the file has instead.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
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

/** The text, with "\n" for every line break. */
export function decode(bytes: Uint8Array): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 16));
  const known = SIGNATURES.find(([start]) => opening.startsWith(start));
  if (known) throw new Refusal("otherFormat", { format: known[1] });

  // The Encoding Standard's "decode". A Windows code page loses its own letters here, but no digit.
  const text = legacyHookDecode(bytes, "utf-8").replace(/\r\r?\n|\r/g, "\n");
  if (/\0.{0,3}\0/s.test(text.slice(0, 2048))) throw new Refusal("notText");
  if (/^\s*<[?!a-z]/i.test(text)) throw new Refusal("otherFormat", { format: "XML / HTML" });
  // Text pasted from a chat or a README may still have its code fence.
  const bare = /^\s*```/.test(text) ? text.replace(/^ *```.*/gm, "") : text;
  if (!/\S/.test(bare)) throw new Refusal("empty");
  return bare;
}
