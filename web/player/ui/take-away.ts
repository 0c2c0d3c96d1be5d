// The current state as a tag, an iframe, a link or a picture.

import type { PlayerContext } from "../element/context.ts";
import { WORDS } from "../player-words.ts";
import { COMMON } from "../state/config.ts";
import type { Control } from "../state/controls.ts";
import type { Show } from "../state/stage.ts";
import type { Text } from "../words.ts";
import { button, h, setAttribute } from "./dom.ts";
import { savePng } from "./snapshot.ts";

type Attributes = [name: string, text: string][];

/** Known only while the script is first running. */
const scriptUrl = typeof document === "undefined" ? "" : (document.currentScript as HTMLScriptElement | null)?.src;

/** Every attribute that differs from its default. */
function attributesNow({ steps, pointer }: PlayerContext, { config }: Show): Attributes {
  const values: Record<string, unknown> = {
    ...config,
    ...config.settings,
    step: steps.position,
    pointer: pointer.placed,
  };
  const controls: Record<string, Control> = { ...config.demoControls, ...COMMON };
  const changed = Object.entries(controls).flatMap(([name, control]): Attributes => {
    if (values[name] === undefined) return [];
    const text = control.format(values[name]);
    return control.value !== undefined && text === control.format(control.value) ? [] : [[name, text]];
  });
  const isFirstScene = config.sceneName === Object.keys(config.demo.scenes)[0];
  return isFirstScene ? changed : [["scene", config.sceneName], ...changed];
}

/** The page itself, or else the one that the package keeps beside the script. */
function pageUrl({ element }: PlayerContext): string {
  if (element.dataset.page) return location.href.replace(/[?#].*/, "");
  const path = (scriptUrl ?? "").replace(/[^/?]*(\?.*)?$/, "index.html");
  return h("a", { href: path }).href;
}

export function linkTo(player: PlayerContext, show: Show, ...extra: Attributes): string {
  const all: Attributes = [["demo", show.config.demo.name], ...attributesNow(player, show), ...extra];
  const encode = (text: string) => encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%20", "+");
  return `${pageUrl(player)}?${all.map(([name, text]) => (text ? `${name}=${encode(text)}` : name)).join("&")}`;
}

function markup(tag: string, attributes: Attributes): string {
  const quote = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  return `<${tag} ${attributes.map(([name, text]) => (text ? `${name}="${quote(text)}"` : name)).join(" ")}></${tag}>`;
}

const tagFor = (player: PlayerContext, show: Show): string =>
  markup("spacepart-demo", [["name", show.config.demo.name], ...attributesNow(player, show)]);

const iframeFor = (player: PlayerContext, show: Show): string =>
  markup("iframe", [
    ["src", linkTo(player, show, ["embed", ""])],
    ["title", show.stage.say(show.config.demo.title)],
    ["width", "900"],
    ["height", "620"],
  ]);

export function takeAway(player: PlayerContext, { stage }: Show): { toggle: HTMLElement; drawer: HTMLElement } {
  const text = h("input", { type: "text", readonly: "", hidden: "", "aria-label": stage.say(WORDS.textToCopy) });
  const status = h("span", { role: "status" });

  const copier = (name: string, label: Text, make: (player: PlayerContext, show: Show) => string) => {
    const copy = async () => {
      if (!player.show) return;
      text.value = make(player, player.show);
      text.hidden = false;
      try {
        await navigator.clipboard.writeText(text.value);
        status.textContent = stage.say(WORDS.copied);
      } catch {
        status.textContent = stage.say(WORDS.copyByHand);
        text.focus();
        text.select();
      }
    };
    return button(stage.say(label), copy, { name });
  };

  const drawer = h(
    "div",
    { class: "row drawer", hidden: "" },
    copier("copy-tag", WORDS.copyTag, tagFor),
    copier("copy-iframe", WORDS.copyIframe, iframeFor),
    copier("copy-link", WORDS.copyLink, linkTo),
    button(stage.say(WORDS.savePng), () => savePng(player), { name: "save-png" }),
    text,
    status,
  );
  const flip = () => {
    drawer.hidden = !drawer.hidden;
    setAttribute(toggle, "aria-expanded", String(!drawer.hidden));
  };
  const toggle = button(stage.say(WORDS.takeAway), flip, { name: "take-away", "aria-expanded": "false" });
  return { toggle, drawer };
}
