// In practice: the buttons that answer the question, and what is said of the latest answer.

import { WORDS } from "../player-words.ts";
import { askAnother, giveAnswer } from "../state/commands.ts";
import { feedback, THAT_IS_ALL, takesMany } from "../state/practice.ts";
import type { State } from "../state/state.ts";
import { button, h, setAttribute, setProse } from "./dom.ts";

export class Answers {
  private readonly buttons = h("div", { class: "row" });
  private readonly verdict = h("p", { role: "status" });
  readonly element = h("div", { class: "answers", hidden: "" }, this.buttons, this.verdict);
  private shown = "";

  constructor() {
    // The next question's buttons appear under the pointer at once. A double click or a held key must not press them.
    this.buttons.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
    this.buttons.addEventListener(
      "keydown",
      (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    );
  }

  refresh(state: State): void {
    const [{ marks }, { lang }] = [state.study, state.config];
    this.element.hidden = !marks;
    if (!marks) return;
    const said = feedback(marks, lang);
    setProse(this.verdict, said?.text ?? "");
    setAttribute(this.verdict, "class", said ? (said.isRight ? "right" : "wrong") : "");

    const question = marks.open?.question;
    const closing = question && takesMany(question) ? [{ name: THAT_IS_ALL, label: WORDS.thatIsAll[lang] }] : [];
    const options = [...(question?.options.filter(({ label }) => label) ?? []), ...closing];
    const key = [lang, ...options.map(({ name, label }) => name + label)].join();
    if (key === this.shown) return;
    this.shown = key;
    const hadFocus = this.buttons.querySelector(":focus-visible");
    this.buttons.replaceChildren(
      ...options.map(({ name, label = "" }) =>
        button(label, () => giveAnswer(state, name), { name: "answer", value: name }),
      ),
      button(WORDS.newQuestion[lang], () => askAnother(state), {
        name: "new-question",
        class: question ? "" : "primary",
      }),
    );
    if (hadFocus) this.buttons.querySelector("button")?.focus();
  }
}
