// Numbers as people write them. Only one form can mean two things: 1.234 or 1,234.

export type DecimalMark = "." | ",";

/** The value if the decimal mark is a point, and if it is a comma; NaN where that makes no sense. */
export type Meanings = Record<DecimalMark, number>;

const NO_NUMBER: Meanings = { ".": Number.NaN, ",": Number.NaN };
const LONGEST = 400;
const PLAIN = /^-?\d+\.(\d\d?|\d{4,})$/;
/** (2.5) and 2.5- */
const ACCOUNTING_NEGATIVE = /^\(([\d.,\s]+)\)$|^([\d.,\s]+)-$/;
const DEGREES = /^([^\u00b0]+)\u00b0\s*([NSEW])?$/i;

function readerFor(mark: DecimalMark, grouping: DecimalMark): (text: string) => number {
  const separator = `[${grouping}\\s'’]`;
  const simple = `(\\d+(\\${mark}\\d*)?|\\${mark}\\d+)(e[-+]?\\d+)?`;
  const grouped = `[1-9]\\d{0,2}(${separator}\\d{3})+(\\${mark}\\d*)?`;
  const form = new RegExp(`^[-+]?(${simple}|${grouped})$`.replaceAll("\\,", ","), "i");
  const separators = new RegExp(separator, "g");
  return (text) => (form.test(text) ? Number(text.replace(separators, "").replace(",", ".")) : Number.NaN);
}

const withPoint = readerFor(".", ",");
const withComma = readerFor(",", ".");

export function meaningsOf(cell: unknown): Meanings {
  if (typeof cell === "number") return { ".": cell, ",": cell };
  if (typeof cell !== "string" || cell.length > LONGEST) return NO_NUMBER;
  if (PLAIN.test(cell)) return { ".": Number(cell), ",": Number.NaN };
  // Word processors change the minus sign, and spreadsheets keep a cell as text with ' or ="…".
  const tidy = cell
    .replace(/[\u200b-\u200f\ufeff]/g, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .trim()
    .replace(/^'|^=?"(.*)"$/, "$1")
    .replace(/[\u2212\u2013\u2010\u2011]/g, "-")
    .replace(ACCOUNTING_NEGATIVE, "-$1$2");
  const [, text = tidy, side = ""] = DEGREES.exec(tidy) ?? [];
  const sign = /[SW]/i.test(side) && !text.startsWith("-") ? -1 : 1;
  return { ".": sign * withPoint(text.trim()), ",": sign * withComma(text.trim()) };
}

/** The cell's value, taking `mark` only where either would do. */
export function valueWith(meanings: Meanings, mark: DecimalMark = "."): number {
  return Number.isNaN(meanings[mark]) ? meanings[mark === "." ? "," : "."] : meanings[mark];
}

export const roughValue = (cell: unknown): number => valueWith(meaningsOf(cell));
export const isNumeric = (cell: unknown): boolean => !Number.isNaN(roughValue(cell));
