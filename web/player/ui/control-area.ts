// Which controls are in view, which are folded away, and which are left out.

import type { Host } from "../hosts/host.ts";
import type { Focus } from "../input/focus.ts";
import { LESSON_WIDGETS } from "../lesson.ts";
import { WORDS } from "../player-words.ts";
import type { State } from "../state/state.ts";
import { actionButtons, filePicker, presetButtons, settingWidgets } from "./demo-controls.ts";
import { disclosure, h, type Part } from "./dom.ts";
import { exportDrawer, fullPageLink } from "./export.ts";
import { guessButton, resetButton, transportParts } from "./toolbar.ts";

/** It is rebuilt only for another scene, so a slider survives its own drag. */
export class ControlArea {
  /** The buttons that belong with the sentence. */
  readonly transport = h("div", { class: "row transport" });
  readonly element = h("div", { class: "controls" });
  private parts: Part[] = [];
  private key = "";

  constructor(
    private readonly state: State,
    private readonly host: Host,
    private readonly focus: Focus,
    private readonly savePng: () => void,
  ) {}

  configure(): void {
    const { sceneName, lang, controls } = this.state.config;
    const key = [sceneName, lang, controls, this.host.kind, this.state.playback.current.run.actions?.length].join();
    if (key === this.key) return;
    this.key = key;
    const find = (selector: string) =>
      this.element.querySelector<HTMLElement>(selector) ?? this.transport.querySelector<HTMLElement>(selector);
    const focused = find(":focus")?.getAttribute("name");
    const wasUnfolded = find('[name="more"][aria-expanded="true"]');
    this.parts = [];
    this.build();
    if (wasUnfolded) find('[name="more"]')?.click();
    if (focused && !this.focus.byPointer) find(`[name="${focused}"]`)?.focus();
  }

  refresh(): void {
    for (const part of this.parts) part.refresh?.();
  }

  private build(): void {
    const { state, host } = this;
    const { controls } = state.config;
    const reset = resetButton(state, host);
    const [played, pressed] = actionButtons(state);
    if (controls === "none" || controls === "picture") {
      this.transport.replaceChildren(...this.use([...played, reset]));
      this.element.replaceChildren();
      return;
    }
    const settings = settingWidgets(state);
    this.transport.replaceChildren(...this.use([...played, ...transportParts(state)]));
    if (controls === "all") this.element.replaceChildren(...this.rows(settings, pressed, reset));
    else
      this.element.replaceChildren(
        this.row("settings", [...controls.flatMap((name) => settings.get(name) ?? []), reset]),
      );
  }

  /** The few controls that matter, and the fold that holds the rest. */
  private rows(settings: Map<string, Part>, actions: Part[], reset: Part): HTMLElement[] {
    const { state, host } = this;
    const { demo, scene, lang, demoControls } = state.config;
    const onPage = host.kind === "page";
    const take = (names: string[]) =>
      names.flatMap((name) => {
        const part = settings.get(name);
        settings.delete(name);
        return part ?? [];
      });
    const typedIn = (isLong: boolean) =>
      [...settings.keys()].filter((name) => {
        const widget = demoControls[name]?.widget;
        return widget?.kind === "text" && Boolean(widget.isLong) === isLong;
      });
    const typed = take([...typedIn(true), ...typedIn(false)]);
    const ways = take(LESSON_WIDGETS);
    const main = take([...(onPage ? ["scene"] : []), ...(scene.main ?? demo.main)]);
    // A scene with text fields is there to be edited, and so are its buttons.
    const editor = typed.length > 0 ? [...typed, ...actions.splice(0)] : [];
    const drawer = exportDrawer(state, host, this.savePng);
    const exportButton = disclosure("export", WORDS.export[lang], drawer.element, drawer.refresh);
    const presets = presetButtons(state);
    const fold = h(
      "div",
      { class: "fold" },
      this.row("settings", [...settings.values(), ...actions, guessButton(state)]),
      this.row("settings", ways),
      presets,
    );
    const more = disclosure("more", WORDS.more[lang], fold);
    this.use([drawer]);

    if (onPage) {
      const tools = { element: this.row("tools", [reset, more, exportButton]) };
      return [this.row("settings", [...main, ...editor, ...filePicker(state), tools]), drawer.element, fold];
    }
    const links = host.kind === "embed" ? [fullPageLink(state, host)] : [];
    // A preset is there to be looked at, and on a slide the fold is in the way.
    presets.addEventListener("click", () => more.element.click());
    fold.prepend(this.row("settings", editor));
    fold.append(this.row("tools", [...filePicker(state), exportButton]), drawer.element);
    return [this.row("settings", [...main, reset, more, ...links]), fold];
  }

  private use(parts: Part[]): HTMLElement[] {
    this.parts.push(...parts);
    return parts.map(({ element }) => element);
  }

  private row(name: string, parts: Part[]): HTMLElement {
    return h("div", { class: `row ${name}` }, ...this.use(parts));
  }
}
