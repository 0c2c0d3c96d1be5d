// The fields above the sheets. Each is named after its parameter in the address.

import type { Attributes } from "../../player/state/config.ts";
import { button, h } from "../../player/ui/dom.ts";
import type { Language } from "../../player/words.ts";
import { type Choices, LAST_SEED, MOST_GROUPS } from "./choices.ts";
import { EXERCISES } from "./exercises.ts";
import { OPTIONS, WORDS } from "./words.ts";

export function choicesForm(choices: Choices, language: Language, onChange: (fields: Attributes) => void): HTMLElement {
  const checkboxes = EXERCISES.map(({ name, title }) => {
    const checked = choices.exercises.includes(name) && { checked: "" };
    return h(
      "label",
      {},
      h("input", { type: "checkbox", name: "exercises", value: name, ...checked }),
      title[language],
    );
  });
  const field = (input: HTMLElement & { name: string }) =>
    h("label", { class: "field" }, WORDS[input.name as keyof typeof WORDS][language], input);
  const number = (name: "groups" | "seed", min: number, max: number) =>
    field(h("input", { type: "number", name, min: String(min), max: String(max), value: String(choices[name]) }));
  const list = (name: keyof typeof OPTIONS, chosen: string) => {
    const options = Object.entries(OPTIONS[name]).map(([value, label]) =>
      h("option", { value, ...(value === chosen && { selected: "" }) }, label[language]),
    );
    return field(h("select", { name }, ...options));
  };

  const form = h(
    "form",
    { class: "choices" },
    h("fieldset", {}, h("legend", {}, WORDS.exercises[language]), ...checkboxes),
    field(h("textarea", { name: "own", rows: "2", spellcheck: "false" }, choices.own)),
    number("groups", 1, MOST_GROUPS),
    number("seed", 0, LAST_SEED),
    list("lang", language),
    list("paper", choices.paper),
    list("print", choices.print),
    button(WORDS.printNow[language], () => print(), { class: "primary" }),
  );
  form.addEventListener("change", () => {
    const data = new FormData(form);
    onChange({ ...(Object.fromEntries(data) as Attributes), exercises: data.getAll("exercises").join(" ") });
  });
  return form;
}
