// A chapter's check: a question of its own, or a task that is done in its demo.

import { button, h } from "../../player/ui/dom.ts";
import type { Language } from "../../player/words.ts";
import type { Answer, Question, Task } from "./chapters/chapter.ts";
import { hasPassed, setPassed } from "./progress.ts";
import { prose } from "./prose.ts";
import { WORDS } from "./words.ts";

/** Kept across chapters and a change of language. */
const chosen = new Map<Question, Answer>();

export const forgetAnswers = (): void => chosen.clear();

function questionParts(id: string, question: Question, language: Language): HTMLElement[] {
  const feedback = h("p", { role: "status" });
  const buttons = question.answers.map((answer) => {
    const label = typeof answer.label === "string" ? answer.label : answer.label[language];
    return button(h("span", {}, ...prose(label)), () => {
      chosen.set(question, answer);
      refresh();
      if (answer.right) setPassed(id, true);
      feedback.scrollIntoView({ block: "nearest" });
    });
  });
  function refresh(): void {
    const answer = chosen.get(question) ?? question.answers.find(({ right }) => right && hasPassed(id));
    for (const [at, one] of buttons.entries()) one.setAttribute("aria-pressed", `${question.answers[at] === answer}`);
    if (!answer) return;
    const verdict = answer.right ? "right" : "wrong";
    choices.className = `answers ${verdict}`;
    feedback.replaceChildren(h("b", { class: verdict }, WORDS[verdict][language]), " ", ...prose(answer.why[language]));
  }
  const choices = h("div", { class: "answers", role: "group", "aria-labelledby": "question" }, ...buttons);
  refresh();
  return [h("p", { id: "question" }, ...prose(question.ask[language])), choices, feedback];
}

export function checkOf(id: string, check: Question | Task, language: Language): HTMLElement {
  const parts = "ask" in check ? questionParts(id, check, language) : [h("p", {}, check.task[language])];
  const heading = h("h2", {}, WORDS.check[language], " ", h("span", { class: "stamp" }, WORDS.passed[language]));
  return h("div", { class: "check" }, heading, ...parts);
}
