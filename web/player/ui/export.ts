// The current state as a tag, an iframe, a link or a picture.

import type { Host } from "../hosts/host.ts";
import { WORDS } from "../player-words.ts";
import type { Attributes } from "../state/config.ts";
import { linkAttributes, linkCaveats, tagAttributes, toMarkup, toQuery } from "../state/links.ts";
import type { State } from "../state/state.ts";
import { say, type Text } from "../words.ts";
import { button, h, type Part, setAttribute, setText } from "./dom.ts";
import { bringIntoView } from "./in-view.ts";

const SCRIPT = toMarkup("script", { src: "spacepart-demos.js" });

/** A link names its language, or it would open in the browser's. */
const queryFor = (state: State, extra: Attributes = {}): string =>
  `?${toQuery({ demo: state.demo.name, ...linkAttributes(state), lang: state.config.lang, ...extra })}`;

const linkFor = (state: State, host: Host): string => host.pageUrl + queryFor(state);

const tagFor = (state: State): string => toMarkup("spacepart-demo", { name: state.demo.name, ...tagAttributes(state) });

function iframeFor(state: State, { pageUrl }: Host): string {
  // A path on this disk is of no use on another, so the page goes beside the deck.
  const page = pageUrl.replace(/^file:.*\//, "");
  const title = state.demo.title[state.config.lang];
  return toMarkup("iframe", { src: page + queryFor(state, { embed: "" }), title, width: "900", height: "460" });
}

export function fullPageLink(state: State, host: Host): Part {
  const element = h("a", { class: "full-page", target: "_blank", rel: "noopener" }, WORDS.fullPage[state.config.lang]);
  return { element, refresh: () => setAttribute(element, "href", linkFor(state, host)) };
}

export function exportDrawer(state: State, host: Host, savePng: () => void): Required<Part> {
  const { lang } = state.config;
  const text = h("input", { type: "text", readonly: "", hidden: "", "aria-label": WORDS.textToCopy[lang] });
  const status = h("span", { role: "status" });
  const caveats = h("p", { class: "caveats" });
  let chosen: typeof iframeFor | undefined;

  function refresh(): void {
    if (element.hidden) return;
    const beside = chosen === iframeFor && host.pageUrl.startsWith("file:") ? [WORDS.besideDeck[lang]] : [];
    const script = chosen === tagFor ? [say(lang, WORDS.needsScript, { script: SCRIPT })] : [];
    setText(caveats, [...script, ...linkCaveats(state), ...beside].join(" "));
    const now = chosen?.(state, host) ?? "";
    if (now === text.value) return;
    text.value = now;
    text.hidden = false;
    status.textContent = "";
  }

  const copier = (name: string, label: Text, make: typeof iframeFor) => {
    const copy = async () => {
      chosen = make;
      refresh();
      bringIntoView(element);
      const copied = text.value;
      try {
        await navigator.clipboard.writeText(copied);
        if (copied === text.value) status.textContent = WORDS.copied[lang];
      } catch {
        status.textContent = WORDS.copyByHand[lang];
        text.focus();
        text.select();
      }
    };
    return button(label[lang], copy, { name });
  };

  const element = h(
    "div",
    { class: "row drawer" },
    copier("copy-tag", WORDS.copyTag, tagFor),
    copier("copy-iframe", WORDS.copyIframe, iframeFor),
    copier("copy-link", WORDS.copyLink, linkFor),
    button(WORDS.savePng[lang], savePng, { name: "save-png" }),
    text,
    status,
    caveats,
  );
  return { element, refresh };
}
