// The rows of a file that could not be used.

import { button, download, h } from "../../../player/index.ts";
import type { CompareStage } from "../controls.ts";
import type { Account } from "../files/read.ts";
import { FAULTS } from "../files/words.ts";
import { FORM } from "./file-words.ts";

const LINES_IN_SUMMARY = 5;

export function rejectionList(
  stage: CompareStage,
  account: Account,
  nameOf: (column: number) => string,
  open: boolean,
): HTMLElement {
  const { say } = stage;
  const { rejections, rejectedLines } = account;
  const count = rejectedLines.length;
  const unit = FORM[account.unit];
  const items = rejections.map(({ line, reason, column = 0, facts }) => {
    const place = `${say(unit)} ${line}`.replace(/^./, (letter) => letter.toUpperCase());
    return h("li", {}, `${place}: ${say(FAULTS[reason], { ...facts, column: nameOf(column) })}`);
  });
  const first = [...new Set(rejectedLines.subarray(0, LINES_IN_SUMMARY))];
  const lines = first.join(", ") + (count > LINES_IN_SUMMARY ? "…" : "");
  const saveAll = () =>
    download("unused-lines.txt", new Blob([`${rejectedLines.join("\n")}\n`], { type: "text/plain" }));
  const rest =
    count > items.length &&
    h(
      "p",
      { class: "row" },
      say(FORM.more, { count: count - items.length }),
      button(say(FORM.saveLines, { unit }), saveAll),
    );
  return h(
    "details",
    { class: "remark rejections", ...(open && { open: "" }) },
    h("summary", {}, say(first.length === 1 ? FORM.rejectedOne : FORM.rejected, { count, unit, lines })),
    h("ul", { tabindex: "0" }, ...items),
    rest,
  );
}
