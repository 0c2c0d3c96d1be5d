// A multiple-choice question, the reason for the chosen answer, and a button for each proof.

import { button, h, type Part, type Stage, setAttribute, setText } from "../../player/index.ts";
import type { Question } from "./questions.ts";
import { WORDS } from "./words.ts";

/** What is on screen. Options and proofs are known by their positions. */
export interface Sheet {
  chosen: number | undefined;
  /** Whether the right option is marked, chosen or not. */
  revealed: boolean;
  proof: number | undefined;
  /** The proof's sentence, if the player is not announcing it already. */
  spoken: string;
}

interface Handlers {
  sheet(): Sheet;
  choose(option: number): void;
  prove(proof: number): void;
}

const LETTERS = "ABCD";
const SIGNS = { right: "✓", wrong: "✗" };

export function quizPanel({ say }: Stage, question: Question, { sheet, choose, prove }: Handlers): Part {
  const letters = question.options.map(() => h("b"));
  const options = question.options.map(({ text }, at) => {
    const option = button(letters[at], () => choose(at), { name: `option-${at}` });
    option.append(" ", say(text));
    return option;
  });
  const [verdict, reason] = [h("b"), h("span")];
  const why = h("p", { class: "why", role: "status" }, verdict, " ", reason);
  const proofs = question.proofs.map((label, at) => button(say(label), () => prove(at), { name: `proof-${at}` }));
  const proofRow = h("div", { class: "row proofs", role: "group", "aria-label": say(WORDS.proofs) }, ...proofs);
  const spoken = h("p", { class: "spoken", role: "status" });
  const asked = h(
    "div",
    { class: "aside" },
    h("p", { id: "question" }, say(question.text)),
    h("div", { class: "options", role: "group", "aria-labelledby": "question" }, ...options),
    why,
  );

  function refresh(): void {
    const { chosen, revealed, proof, spoken: sentence } = sheet();
    const { right } = question;
    const verdictOn = (at: number | undefined) => (at === right ? "right" : "wrong");
    for (const [at, option] of options.entries()) {
      const mark = at === chosen || (revealed && at === right) ? verdictOn(at) : "";
      setAttribute(option, "aria-pressed", String(at === chosen));
      setAttribute(option, "data-verdict", mark);
      setText(letters[at], mark ? SIGNS[mark] : LETTERS[at]);
    }
    const explained = chosen ?? (revealed ? right : undefined);
    // Where there is only one proof, it has shown the answer.
    const isOpen = explained !== right && !revealed && proofs.length > 1;
    const opening = chosen === undefined ? WORDS.answer : WORDS[verdictOn(chosen)];
    const reasons = explained === undefined ? [] : [question.options[explained].why, ...(isOpen ? [WORDS.again] : [])];
    setAttribute(why, "data-verdict", verdictOn(explained));
    setText(verdict, explained === undefined ? "" : say(opening, { letter: LETTERS[right] }));
    setText(reason, reasons.map((text) => say(text)).join(" "));
    setAttribute(proofRow, "hidden", proof === undefined || proofs.length < 2);
    for (const [at, one] of proofs.entries()) setAttribute(one, "aria-pressed", String(at === proof));
    setText(spoken, sentence);
  }

  return { element: h("div", {}, asked, proofRow, spoken), refresh };
}
