import { h } from "./dom.ts";

/** What was wrong with the attributes, and the demo's own message. */
export class Notices {
  readonly element = h("div", { class: "notices", role: "status" });
  private problems: string[] = [];
  private message = "";

  setProblems(problems: string[]): void {
    this.problems = problems;
    this.render();
  }

  setMessage(message: string): void {
    this.message = message;
    this.render();
  }

  private render(): void {
    const lines = [...this.problems, this.message].filter(Boolean);
    if (lines.join("") === this.element.textContent) return;
    this.element.replaceChildren(...lines.map((line) => h("p", {}, line)));
  }
}
