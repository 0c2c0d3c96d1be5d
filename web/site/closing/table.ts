// A table that a chapter and a slide both show.

import { h } from "../../player/ui/dom.ts";
import type { Language, Text } from "../../player/words.ts";
import { prose } from "../page/prose.ts";

/** Its address on the page is a chapter's anchor, or the query of a demo's own page. */
export type Link = [address: `#${string}` | `?demo=${string}`, label: Text];

/** A string is the same in every language. Code stands between backticks. */
export type Cell = Text | string | Link[];

export interface Table {
  title: Text;
  /** The one thing to remember. */
  advice: Text;
  /** Their headings, after the first column, which names the rows. */
  columns: Text[];
  rows: Cell[][];
}

export type HrefOf = (address: Link[0]) => string;

export function tableOf({ columns, rows }: Table, language: Language, hrefOf: HrefOf): HTMLElement {
  const content = (cell: Cell) => {
    if (!Array.isArray(cell)) return prose(typeof cell === "string" ? cell : cell[language]);
    return cell.map(([address, label]) => h("a", { href: hrefOf(address) }, label[language]));
  };
  const head = h("tr", {}, h("td"), ...columns.map((column) => h("th", { scope: "col" }, column[language])));
  const body = rows.map(([name, ...facts]) => {
    // A phone has no room for columns, and shows each one's name in its cells.
    const cells = facts.map((fact, at) => h("td", { "data-column": columns[at][language] }, ...content(fact)));
    return h("tr", {}, h("th", { scope: "row" }, ...content(name)), ...cells);
  });
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
}
