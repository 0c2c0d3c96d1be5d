import { button, h, setAttribute, setText } from "../../player/index.ts";
import type { CompareStage } from "../controls.ts";
import { PANEL } from "./words.ts";

export interface Activity {
  text: string;
  /** From 0 to 1, if it can be known. */
  done?: number;
  cancel(): void;
}

export class Progress {
  readonly element: HTMLElement;
  private readonly bar = h("progress");
  private readonly text = h("span");
  private activity: Activity | undefined;

  constructor(stage: CompareStage, kind: "reading" | "measuring") {
    const cancel = () => {
      this.activity?.cancel();
      stage.redraw();
    };
    this.element = h(
      "div",
      { class: `row progress ${kind}` },
      h("label", { class: "row" }, this.bar, this.text),
      button(stage.say(PANEL.cancel), cancel, { name: `cancel-${kind}` }),
    );
  }

  show(activity: Activity | undefined): void {
    this.activity = activity;
    setAttribute(this.element, "hidden", !activity);
    setAttribute(this.bar, "value", activity?.done ? String(activity.done) : false);
    setText(this.text, activity?.text ?? "");
  }
}
