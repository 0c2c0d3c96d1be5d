// From bytes to text, in whichever encoding the file was saved.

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
  ["\xff\xfe\0\0", "UTF-32"],
  ["\0\0\xfe\xff", "UTF-32"],
];

const HEAD_BYTES = 2048;

/** Without a byte order mark, UTF-16 still shows: digits and commas have a zero in every other byte. */
function wideEncoding(head: Uint8Array): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  const zeros = (parity: number) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > head.length / 4) return "utf-16le";
  return zeros(0) > head.length / 4 ? "utf-16be" : undefined;
}

function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Windows-1252 with Turkish letters in place of Icelandic ones. Digits are the same in every code page.
    return new TextDecoder("windows-1254").decode(bytes).replace(/^ï»¿/, "");
  }
}

/** The text, with no byte order mark and "\n" for every line break. */
export function decode(bytes: Uint8Array): string {
  const head = bytes.subarray(0, HEAD_BYTES);
  const opening = String.fromCharCode(...head.subarray(0, 16));
  const known = SIGNATURES.find(([start]) => opening.startsWith(start));
  if (known) throw new Refusal("otherFormat", { format: known[1] });

  const wide = wideEncoding(head);
  const decoded = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  // DOS programs end a file with Ctrl-Z.
  const text = (decoded.endsWith("\x1a") ? decoded.slice(0, -1) : decoded)
    .replace(/^\ufeff+/, "")
    .replace(/\r\r?\n|\r/g, "\n");
  if (text.slice(0, HEAD_BYTES).includes("\0")) throw new Refusal("notText");
  if (/^\s*<[?!a-z]/i.test(text)) throw new Refusal("otherFormat", { format: "XML / HTML" });
  // Text pasted from a chat or a README may still have its code fence.
  const bare = /^\s*```/.test(text) ? text.replace(/^ *```.*/gm, "") : text;
  if (!/\S/.test(bare)) throw new Refusal("empty");
  return bare;
}
