// Which controls are in view, which are folded away, and which are left out.

import type { Host } from "../hosts/host.ts";
import type { Focus } from "../input/focus.ts";
import { LESSON_WIDGETS } from "../lesson.ts";
import { WORDS } from "../player-words.ts";
import type { State } from "../state/state.ts";
import { actionButtons, filePicker, presetButtons, settingWidgets } from "./demo-controls.ts";
import { disclosure, h, type Part } from "./dom.ts";
import { fullPageLink, takeAway } from "./take-away.ts";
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
    const find = (selector: string) => this.element.parentElement?.querySelector<HTMLElement>(selector);
    const focused = find(":is(.controls, .transport) :focus")?.getAttribute("name");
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
    if (controls === "all")
      this.element.replaceChildren(...this.rows(settings, [...pressed, ...filePicker(state)], reset));
    else
      this.element.replaceChildren(
        this.row("settings", [...controls.flatMap((name) => settings.get(name) ?? []), reset]),
      );
  }

  /** A page has room for the demo's buttons and presets. On a slide they are folded away too. */
  private rows(settings: Map<string, Part>, actions: Part[], reset: Part): HTMLElement[] {
    const { state, host } = this;
    const { demo, scene, lang, demoControls } = state.config;
    const onPage = host.kind === "page";
    const main = [...(onPage ? ["scene"] : []), ...(scene.main ?? demo.main)];
    const typedIn = (isLong: boolean) =>
      [...settings.keys()].filter((name) => {
        const widget = demoControls[name]?.widget;
        return widget?.kind === "text" && Boolean(widget.isLong) === isLong;
      });
    const typed = [...typedIn(true), ...typedIn(false)];
    const fields = this.row(
      "settings",
      typed.flatMap((name) => settings.get(name) ?? []),
    );
    const pick = (wanted: boolean) =>
      [...settings]
        .filter(([name]) => main.includes(name) === wanted && ![...LESSON_WIDGETS, ...typed].includes(name))
        .map(([, part]) => part);
    const ways = LESSON_WIDGETS.flatMap((name) => settings.get(name) ?? []);
    const study = this.row("settings", ways.length > 0 ? [{ element: h("span", {}, WORDS.study[lang]) }, ...ways] : []);
    const drawer = takeAway(state, host, this.savePng);
    const [takeAwayButton] = this.use([disclosure("take-away", WORDS.takeAway[lang], drawer.element, drawer.refresh)]);
    const fold = h(
      "div",
      { class: "fold" },
      this.row("settings", [...pick(false), ...(onPage ? [] : actions), guessButton(state)]),
    );
    const more = disclosure("more", WORDS.more[lang], fold);
    const presets = presetButtons(state);
    this.use([drawer]);

    if (onPage) {
      const tools = { element: this.row("tools", [reset, more, { element: takeAwayButton }]) };
      return [fields, this.row("settings", [...pick(true), ...actions, tools]), fold, drawer.element, study, presets];
    }
    const links = host.kind === "embed" ? [fullPageLink(state, host)] : [];
    // A preset is there to be looked at, and the fold is in the way.
    presets.addEventListener("click", () => more.element.click());
    fold.prepend(fields);
    fold.append(study, presets, this.row("tools", [{ element: takeAwayButton }]), drawer.element);
    return [this.row("settings", [...pick(true), reset, more, ...links]), fold];
  }

  private use(parts: Part[]): HTMLElement[] {
    this.parts.push(...parts);
    return parts.map(({ element }) => element);
  }

  private row(name: string, parts: Part[]): HTMLElement {
    return h("div", { class: `row ${name}` }, ...this.use(parts));
  }
}
