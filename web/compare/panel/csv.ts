import Papa from "papaparse";
import type { Language } from "../../player/words.ts";

export type Cell = string | number | undefined;

/**
 * CSV as that language's spreadsheets expect it: in Turkish they would take 1.234 for a thousand and more. The byte
 * order mark tells them that it is UTF-8, and text that could run as a formula gets a leading quote.
 */
export function toCsv(rows: Cell[][], language: Language): string {
  const [delimiter, mark] = language === "tr" ? [";", ","] : [",", "."];
  const written = (cell: Cell) =>
    typeof cell === "number" ? String(Number(cell.toFixed(4))).replace(".", mark) : (cell ?? "");
  const text = Papa.unparse(
    rows.map((row) => row.map(written)),
    { delimiter, escapeFormulae: /^\s*[=+\-@\t\r]/ },
  );
  return `\ufeff${text}\r\n`;
}

export const csvBlob = (rows: Cell[][], language: Language): Blob =>
  new Blob([toCsv(rows, language)], { type: "text/csv" });
