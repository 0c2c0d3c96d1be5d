import type { PlayerContext } from "../element/context.ts";
import { WORDS } from "../player-words.ts";
import type { Show } from "../state/stage.ts";
import { h } from "./dom.ts";
import { actionParts, presetButtons, presetList, settingsParts } from "./settings-row.ts";
import { linkTo, takeAway } from "./take-away.ts";
import { toolbarParts } from "./toolbar.ts";
import type { Part } from "./widgets.ts";

function fullPageLink(player: PlayerContext, { stage }: Show): Part {
  const element = h("a", { class: "full-page", target: "_blank", rel: "noopener" }, stage.say(WORDS.fullPage));
  return {
    element,
    refresh() {
      const href = player.show ? linkTo(player, player.show) : "";
      if (element.getAttribute("href") !== href) element.href = href;
    },
  };
}

/** Everything under the sentence. It is rebuilt only for another scene, so a slider survives its own drag. */
export class ControlArea {
  readonly element = h("div", { class: "controls" });
  private parts: Part[] = [];
  private key = "";

  constructor(private readonly player: PlayerContext) {}

  configure(show: Show): void {
    const { demo, sceneName, lang, controls } = show.config;
    const key = [demo.name, sceneName, lang, controls, this.player.host.kind, show.run.actions?.length].join();
    if (key === this.key) return;
    this.key = key;
    const focused = this.element.querySelector(":focus")?.getAttribute("name");
    this.parts = [];
    this.element.replaceChildren(...(controls === "none" ? [] : this.build(show)));
    if (focused && !this.player.host.focus.byPointer) {
      this.element.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
    }
  }

  refresh(): void {
    for (const part of this.parts) part.refresh?.();
  }

  private build(show: Show): HTMLElement[] {
    const { player } = this;
    const { kind } = player.host;
    const { toggle, drawer } = takeAway(player, show);
    const tools = [...actionParts(player, show), ...toolbarParts(player, show)];
    const hasPresets = show.config.demo.presets.length > 0;
    if (hasPresets && kind !== "page") tools.push(presetList(player, show));
    tools.push({ element: toggle });
    if (kind === "embed") tools.push(fullPageLink(player, show));
    const rows = [this.row("settings", settingsParts(player, show)), this.row("tools", tools), drawer];
    return hasPresets && kind === "page" ? [...rows, presetButtons(player, show)] : rows;
  }

  private row(name: string, parts: Part[]): HTMLElement {
    this.parts.push(...parts);
    return h("div", { class: `row ${name}` }, ...parts.map(({ element }) => element));
  }
}
