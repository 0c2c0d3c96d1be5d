// Sliders, choices, switches and text fields for a demo's controls.

import type { Stage } from "../demo.ts";
import type { Widget } from "../state/controls.ts";
import type { Text } from "../words.ts";
import { button, h, type Part, setAttribute, setText } from "./dom.ts";

export interface Binding<T> {
  name: string;
  get(): T;
  set(value: T): void;
}

type Of<K extends Widget["kind"]> = Extract<Widget, { kind: K }>;
type Formatter = Pick<Stage, "say" | "number">;

const MOST_SEGMENTS = 3;

function slider(
  stage: Formatter,
  { label, min, max, step, stops }: Of<"range">,
  { name, get, set }: Binding<number>,
): Part {
  const limits = stops ? { min: 0, max: stops.length - 1, step: 1 } : { min, max, step };
  const input = Object.assign(h("input", { type: "range", name, "aria-label": stage.say(label) }), limits);
  const shown = h("b", { "aria-hidden": "true" });
  input.addEventListener("input", () => set(stops?.[input.valueAsNumber] ?? input.valueAsNumber));
  // Room for the longest value, so that the slider does not move under the finger.
  shown.style.minWidth = `${Math.max(...[min, max, max - step].map((value) => stage.number(value).length))}ch`;
  let latest: number | undefined;
  return {
    element: h("label", { class: "field slider" }, h("span", {}, stage.say(label)), input, shown),
    refresh() {
      const value = get();
      if (value === latest) return;
      latest = value;
      input.valueAsNumber = stops
        ? Math.max(
            0,
            stops.findLastIndex((stop) => stop <= value),
          )
        : value;
      input.setAttribute("aria-valuetext", stage.number(value));
      setText(shown, stage.number(value));
    },
  };
}

/** An option that is a plain string is the user's own text, and is shown as it is. */
export function list(
  stage: Formatter,
  label: Text,
  options: [string, Text | string][],
  { name, get, set }: Binding<string>,
): Part {
  const items = options.map(([value, text]) =>
    h("option", { value }, typeof text === "string" ? text : stage.say(text)),
  );
  const select = h("select", { name, "aria-label": stage.say(label) }, ...items);
  let latest: string | undefined;
  select.addEventListener("change", () => {
    latest = select.value;
    set(latest);
  });
  return {
    element: h("label", { class: "field" }, h("span", {}, stage.say(label)), select),
    refresh() {
      if (get() !== latest) select.value = latest = get();
    },
  };
}

function segments(stage: Formatter, { label, options }: Of<"choice">, { name, get, set }: Binding<string>): Part {
  const buttons = Object.entries(options).map(([value, text]) =>
    button(stage.say(text), () => set(value), { name, value }),
  );
  return {
    element: h("div", { class: "joined", role: "group", "aria-label": stage.say(label) }, ...buttons),
    refresh() {
      for (const one of buttons) setAttribute(one, "aria-pressed", String(one.value === get()));
    },
  };
}

function checkbox(stage: Formatter, { label }: Of<"toggle">, { name, get, set }: Binding<boolean>): Part {
  const input = h("input", { type: "checkbox", name });
  input.addEventListener("change", () => set(input.checked));
  let latest: boolean | undefined;
  return {
    element: h("label", { class: "field" }, input, h("span", {}, stage.say(label))),
    refresh() {
      if (get() !== latest) input.checked = latest = get();
    },
  };
}

/** The picture follows each key that leaves sense in the field. A mistake waits for Enter, or for leaving the field. */
export function textField(
  stage: Formatter,
  { label, isLong }: Of<"text">,
  { name, get, set }: Binding<string>,
  makesSense: (text: string) => boolean,
): Part {
  const input = h("input", { type: "text", name, spellcheck: "false", autocomplete: "off", autocapitalize: "off" });
  let latest: string | undefined;
  const apply = () => {
    latest = input.value;
    set(latest);
  };
  input.addEventListener("input", () => input.value.trim() && makesSense(input.value) && apply());
  input.addEventListener("change", apply);
  return {
    element: h("label", { class: isLong ? "field typed long" : "field typed" }, h("span", {}, stage.say(label)), input),
    refresh() {
      if (get() === latest) return;
      latest = get();
      // A field drops line breaks, which would run two entries together.
      input.value = latest.replace(/\s*\n\s*/g, " ");
    },
  };
}

export function makeWidget(stage: Formatter, widget: Exclude<Widget, Of<"text">>, binding: Binding<unknown>): Part {
  if (widget.kind === "range") return slider(stage, widget, binding as Binding<number>);
  if (widget.kind === "toggle") return checkbox(stage, widget, binding as Binding<boolean>);
  const options = Object.entries(widget.options);
  return options.length > MOST_SEGMENTS
    ? list(stage, widget.label, options, binding as Binding<string>)
    : segments(stage, widget, binding as Binding<string>);
}
